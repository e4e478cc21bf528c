//! The parts that every game shares.

mod connect_four;
mod dress;
mod geometry;
mod history;
mod laws;
#[cfg(feature = "bot")]
mod mcts;
mod pastes;
mod random;
mod text;
mod tree;
