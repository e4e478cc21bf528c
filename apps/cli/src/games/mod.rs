//! Each game's own flags, and the commands of the hidden games.

pub mod gomoku;
pub mod hidden;
pub mod planes;
pub mod reversi;
pub mod sea_battle;
