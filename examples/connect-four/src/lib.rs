//! Connect Four, as someone outside would add it: the rules, and then what hosts them.

mod host;
mod rules;

pub use rules::{Column, ConnectFour, Rules};
