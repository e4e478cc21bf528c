//! The parts that every game shares.

mod connect_four;
mod dress;
mod geometry;
mod history;
mod laws;
mod pastes;
mod random;
mod text;
mod tree;
