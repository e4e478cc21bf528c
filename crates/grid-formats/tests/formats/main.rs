//! The readers and writers that the board games share.

mod charsets;
mod limits;
mod named;
mod pastes;
mod sgf;
mod styles;
mod trees;
mod writing;
