#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod aliases;
mod answer;
#[cfg(feature = "bot")]
mod bot;
mod error;
mod plane;
mod rank;
mod rules;
mod shape;

#[cfg(feature = "bot")]
pub use aliases::{Bot, Odds, SelfPlay};
pub use aliases::{Builder, Chart, Duel, DuelSetup, Event, FalseAnswer, Layout, Sampler, Shot};
pub use aliases::{Solo, SoloSetup, View};
pub use answer::Answer;
pub use error::RulesError;
pub use plane::{Heading, Plane};
pub use rank::Rank;
pub use rules::{Reveal, Rules};
pub use shape::Shape;

pub use grid_core;
pub use grid_core::hidden::{
    ChartError, Coord, Count, DrawError, Impact, Mark, PlaceError, PlayError, Reason, Repeats,
    Ruleset, SetupError,
};
pub use grid_core::{
    Budget, CellSet, Encode, Ending, Game, GameView, Generator, History, Outcome, Player, Record,
    Sample, Seed, Size, Status, Stop, Symmetry, TurnError, Viewer, playout,
};
#[cfg(feature = "bot")]
pub use grid_core::{Level, hidden::Tally};
