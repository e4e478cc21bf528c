//! How each game is set up from flags, drawn and typed.

pub mod gomoku;
pub mod hidden;
pub mod planes;
pub mod reversi;
pub mod sea_battle;

fn names<R>(presets: &[(&'static str, R)]) -> Vec<&'static str> {
    presets.iter().map(|(name, _)| *name).collect()
}
