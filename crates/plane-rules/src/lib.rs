#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]

extern crate alloc;

mod aliases;
mod answer;
#[cfg(feature = "bot")]
mod bot;
mod error;
#[cfg(feature = "peers")]
pub mod peers;
mod plane;
mod rank;
mod rules;
mod shape;

pub use aliases::{AuditError, Builder, Chart, Duel, DuelSetup, Event, Layout, Sampler, Shot};
#[cfg(feature = "bot")]
pub use aliases::{Bot, Engine, Odds, SelfPlay};
pub use aliases::{Pose, Preview, Solo, SoloSetup, View};
pub use answer::Answer;
pub use error::RulesError;
pub use plane::{Heading, Plane};
pub use rank::Rank;
pub use rules::{Reveal, Rules};
pub use shape::Shape;

pub use grid_core;
pub use grid_core::hidden::{
    CellState, ChartError, Coord, Count, DrawError, Impact, Oriented, PlaceError, PlayError,
    Reason, Repeats, Ruleset, SetupError, Touching, Turns,
};
#[cfg(feature = "bot")]
pub use grid_core::{
    Analysis, AnalysisError, Analyst, Level, Limits, RankedMove, Value, hidden::Tally,
};
pub use grid_core::{
    Budget, Cell, CellSet, Encode, EncodeError, Encoding, Ending, Explain, Game, GameView,
    Generator, HeaderError, History, Outcome, Player, Record, RecordHeader, Refusal, ReplayError,
    Sample, Seed, SeedError, Size, SizeError, Status, Stop, Symmetry, TurnError, Viewer, playout,
    text::ParseError,
};
