#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod action;
mod analysis;
mod batch;
mod encode;
mod error;
pub mod formats;
mod game;
mod kernel;
mod notation;
mod plain;
mod position;
mod rules;
#[cfg(feature = "bot")]
mod search;
mod square;
mod square_set;
mod stability;

pub use action::{Action, Event, Reason};
pub use batch::Tally;
pub use error::{PlayError, SetupError};
pub use game::{Reversi, View};
pub use kernel::Backend;
pub use position::{Position, Score};
pub use rules::{Centre, Goal, Rules, Setup};
#[cfg(feature = "bot")]
pub use search::{Analysis, Bot, Solution, Solver, Value};
pub use square::Square;
pub use square_set::{SquareSet, SquareSetIter};

pub use grid_core;
#[cfg(feature = "bot")]
pub use grid_core::Level;
pub use grid_core::{
    Budget, Color, Encode, Ending, Game, GameView, Generator, History, Outcome, Player, Record,
    Sample, Seed, Size, Status, Stop, Symmetry, TurnError, Viewer, playout,
};
