//! The readers and writers that the board games share.

mod pastes;
mod sgf;
mod styles;
mod trees;
