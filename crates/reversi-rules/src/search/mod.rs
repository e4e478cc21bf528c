//! The endgame solver and the bot.

mod bot;
mod endgame;
mod evaluate;
mod general;
mod last_squares;
mod ordering;
mod solver;
mod table;

pub use bot::{Analysis, Bot, Value};
pub use solver::{Solution, Solver};
