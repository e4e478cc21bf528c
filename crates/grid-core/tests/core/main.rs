//! The parts that every game shares.

mod connect_four;
mod geometry;
mod history;
mod laws;
mod random;
mod text;
