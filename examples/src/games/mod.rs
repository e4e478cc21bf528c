//! How each game is set up from flags, drawn and typed.

pub mod gomoku;
pub mod reversi;

fn names<R>(presets: &[(&'static str, R)]) -> Vec<&'static str> {
    presets.iter().map(|(name, _)| *name).collect()
}
