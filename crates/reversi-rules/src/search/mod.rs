//! The engine, the endgame solver and the bot.

mod bot;
mod candidates;
mod claims;
mod cuts;
mod endgame;
mod engine;
mod evaluate;
mod even;
mod fastest_first;
mod general;
mod last_flips;
mod last_squares;
mod midgame;
mod notes;
mod ordering;
mod patterns;
mod ranking;
mod review;
mod searcher;
mod solver;
mod table;
mod tuned;
mod weights;

pub use bot::Bot;
pub use engine::Engine;
pub use solver::{Solution, Solver};
pub use weights::{Weights, WeightsError};
