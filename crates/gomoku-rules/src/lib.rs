#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod analysis;
mod board;
#[cfg(feature = "bot")]
mod bot;
mod encode;
mod error;
pub mod formats;
mod game;
mod notation;
mod opening;
mod point;
mod position;
mod rules;
mod setup;
#[cfg(feature = "serde")]
mod stored;
mod variant;
#[cfg(feature = "bot")]
mod vcf;

pub use action::{Action, Event, Reason};
#[cfg(feature = "bot")]
pub use bot::Bot;
pub use error::{PlayError, RulesError, SetupError};
pub use game::{Gomoku, View};
pub use opening::{Area, Decision, NamedOpening, Opening};
pub use point::{Point, PointSet};
pub use position::Position;
pub use rules::{Passing, Penalty, Rules};
pub use setup::Setup;
pub use variant::{Foul, Variant};

pub use grid_core;
#[cfg(feature = "bot")]
pub use grid_core::Level;
pub use grid_core::{
    Budget, Cell, Color, Encode, EncodeError, Encoding, Ending, Game, GameView, Generator,
    HeaderError, History, Outcome, Player, Record, RecordHeader, ReplayError, Sample, Seed,
    SeedError, Size, SizeError, Status, Stop, Symmetry, TurnError, Viewer, playout,
    text::ParseError,
};
