#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(all(feature = "std", feature = "bot", target_arch = "x86_64"))]
extern crate std;

mod action;
mod analysis;
mod board;
#[cfg(feature = "bot")]
mod bot;
mod encode;
mod error;
mod forbidden;
#[cfg(feature = "formats")]
pub mod formats;
mod game;
mod line;
mod notation;
mod opening;
#[cfg(feature = "bot")]
mod patterns;
mod point;
mod position;
mod reach;
#[cfg(feature = "bot")]
mod review;
mod rules;
mod setup;
#[cfg(feature = "serde")]
mod stored;
mod threats;
mod variant;
#[cfg(feature = "bot")]
mod vcf;
#[cfg(feature = "bot")]
mod vct;
mod zobrist;

pub use action::{Action, Event, Reason};
#[cfg(feature = "bot")]
pub use bot::{Bot, Engine};
pub use error::{PlayError, RulesError, SetupError};
pub use game::{Gomoku, View};
pub use line::WinningLine;
pub use opening::{Area, Decision, NamedOpening, Opening};
pub use point::{Point, PointSet};
pub use position::Position;
pub use rules::{Passing, Penalty, Rules};
pub use setup::Setup;
pub use threats::{Threat, Threats};
pub use variant::{Foul, Variant};
#[cfg(feature = "bot")]
pub use vct::VctSolver;

pub use grid_core;
#[cfg(feature = "bot")]
pub use grid_core::{
    Analysis, AnalysisError, Analyst, Backend, Level, Limits, RankedMove, ReviewedMove, Value,
};
pub use grid_core::{
    Budget, Cell, Color, Encode, EncodeError, Encoding, Ending, Explain, Game, GameView, Generator,
    HeaderError, History, Outcome, Player, Record, RecordHeader, Refusal, ReplayError, Sample,
    Seed, SeedError, Size, SizeError, Status, Stop, Symmetry, TurnError, Viewer, playout,
    text::ParseError,
};
#[cfg(feature = "formats")]
pub use grid_formats;
