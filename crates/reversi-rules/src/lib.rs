#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod action;
mod analysis;
mod batch;
mod encode;
mod error;
#[cfg(feature = "formats")]
pub mod formats;
mod game;
mod kernel;
mod notation;
mod openings;
mod packed;
mod position;
mod rules;
mod score;
#[cfg(feature = "bot")]
mod search;
mod square;
mod square_set;
mod stability;
mod wide;

pub use action::{Action, Event, Reason};
pub use batch::Playouts;
pub use error::{PlayError, RulesError, SetupError};
pub use game::{Reversi, View};
pub use openings::opening_name;
pub use position::Position;
pub use rules::{Centre, Goal, Rules, Setup};
pub use score::Score;
#[cfg(feature = "bot")]
pub use search::{Bot, Engine, Solution, Solver, Weights, WeightsError};
pub use square::Square;
pub use square_set::{SquareSet, SquareSetIter};

pub use grid_core;
#[cfg(feature = "bot")]
pub use grid_core::{
    Analysis, AnalysisError, Analyst, Level, Limits, RankedMove, ReviewedMove, Value,
};
pub use grid_core::{
    Backend, Budget, Cell, Color, Encode, EncodeError, Encoding, Ending, Explain, Game, GameView,
    Generator, HeaderError, History, Outcome, Player, Record, RecordHeader, Refusal, ReplayError,
    Sample, Seed, SeedError, Size, SizeError, Status, Stop, Symmetry, TurnError, Viewer, playout,
    text::ParseError,
};
#[cfg(feature = "formats")]
pub use grid_formats;
