//! The programs `grid` and `pbrain-grid`: flags, files, drawing and input. The rules are all in
//! the libraries.
#![allow(clippy::missing_errors_doc, reason = "its errors are messages for the player")]

mod analyze;
mod book;
pub mod cli;
mod convert;
mod engines;
mod limits;
mod output;
mod play;
mod programs;
mod replay;
mod review;
mod screen;
mod selfplay;
mod solo_games;
mod spread;

pub use programs::{main, main_of, play_script};
pub use screen::{Script, Step};
