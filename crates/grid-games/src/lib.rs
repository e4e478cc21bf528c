#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]
// With no game there is nothing to play.
#![cfg(any(feature = "reversi", feature = "gomoku", feature = "planes", feature = "sea-battle"))]

extern crate alloc;

#[macro_use]
mod table;

#[cfg(feature = "bot")]
mod analysis;
mod any;
pub mod batch;
pub mod catalogue;
mod error;
mod games;
mod matches;
#[cfg(feature = "schema")]
mod schema;
pub mod snapshot;

#[cfg(feature = "bot")]
pub use analysis::{AnyEngine, Heat, Hint, Hints, Unit};
pub use any::{AnyAction, AnyEvent, AnyGame, AnyReason, AnyRules, AnySetup, AnyView};
pub use matches::{Match, Millis, Offer, Passes, Request, Settings, TimeControl};
#[cfg(feature = "schema")]
pub use schema::schema;
pub use snapshot::Snapshot;

#[cfg(feature = "gomoku")]
pub use gomoku_rules;
pub use grid_core;
#[cfg(feature = "bot")]
pub use grid_core::{Analysis, AnalysisError, Analyst, Level, Limits, RankedMove, Value};
pub use grid_core::{
    Budget, Cell, Color, Ending, Explain, Game, GameView, Generator, History, Outcome, Player,
    Refusal, Seed, Size, Status, Viewer,
};
#[cfg(feature = "planes")]
pub use plane_rules;
#[cfg(feature = "reversi")]
pub use reversi_rules;
#[cfg(feature = "sea-battle")]
pub use sea_battle_rules;
pub use serde_json;
