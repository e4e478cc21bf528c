//! The programs `grid` and `pbrain-grid`: flags, files, drawing and input. The rules are all in
//! the libraries.
#![allow(clippy::missing_errors_doc, reason = "its errors are messages for the player")]

pub mod analyze;
pub mod cli;
pub mod convert;
pub mod games;
pub mod limits;
pub mod output;
pub mod play;
mod programs;
pub mod replay;
pub mod review;
pub mod screen;
pub mod selfplay;

pub use programs::{main, main_of};
