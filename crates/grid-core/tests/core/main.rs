//! The parts that every game shares.

mod connect_four;
mod geometry;
mod history;
mod laws;
#[cfg(feature = "bot")]
mod mcts;
mod random;
mod text;
mod tree;
