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
#[cfg(any(feature = "planes", feature = "sea-battle"))]
mod chart;
mod error;
pub mod files;
mod games;
mod matches;
mod objects;
#[cfg(all(feature = "peers", any(feature = "planes", feature = "sea-battle")))]
mod peer;
#[cfg(feature = "schema")]
mod schema;
pub mod snapshot;
mod tree;

#[cfg(all(feature = "bot", feature = "reversi"))]
pub use analysis::Solution;
#[cfg(feature = "bot")]
pub use analysis::{Allowance, AnyEngine, Heat, Hint, Hints, Review, ReviewedAction, Unit};
#[cfg(all(feature = "bot", feature = "gomoku"))]
pub use analysis::{Threat, Threats};
pub use any::{AnyAction, AnyEvent, AnyGame, AnyReason, AnyRules, AnySetup, AnyView};
#[cfg(any(feature = "planes", feature = "sea-battle"))]
pub use chart::Chart;
pub use matches::{Match, Millis, Offer, Passes, Request, Settings, TimeControl};
pub use objects::from_json;
#[cfg(all(feature = "peers", any(feature = "planes", feature = "sea-battle")))]
pub use peer::{Peer, PeerFoul, PeerPhase, PeerVerdict};
#[cfg(feature = "schema")]
pub use schema::schema;
pub use snapshot::Snapshot;
pub use tree::{Tree, TreeInfo, TreeMark, TreeNode};

#[cfg(feature = "gomoku")]
pub use gomoku_rules;
pub use grid_core;
#[cfg(feature = "bot")]
pub use grid_core::{Analysis, AnalysisError, Analyst, Level, Limits, RankedMove, Value};
pub use grid_core::{
    Budget, Cell, Color, Ending, Explain, Game, GameView, Generator, History, NodeId, Outcome,
    Player, Refusal, Seed, Size, Status, Viewer,
};
#[cfg(feature = "planes")]
pub use plane_rules;
#[cfg(feature = "reversi")]
pub use reversi_rules;
#[cfg(feature = "sea-battle")]
pub use sea_battle_rules;
pub use serde_json;
