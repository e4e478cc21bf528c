#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

#[cfg(feature = "bot")]
mod analysis;
mod any;
pub mod batch;
#[cfg(feature = "bot")]
mod book;
#[cfg(feature = "bot")]
pub mod calls;
pub mod catalogue;
mod error;
pub mod files;
mod games;
pub mod hidden;
mod host;
mod json;
mod matches;
#[cfg(feature = "bot")]
mod referee;
#[cfg(feature = "schema")]
mod schema;
mod set;
pub mod snapshot;
mod tree;

#[cfg(all(feature = "bot", feature = "reversi"))]
pub use analysis::Solution;
#[cfg(feature = "bot")]
pub use analysis::{
    Allowance, AnyEngine, Heat, Hint, Hints, Losses, Review, ReviewedAction, Series, Unit,
};
#[cfg(all(feature = "bot", feature = "gomoku"))]
pub use analysis::{Threat, Threats};
pub use any::{AnyAction, AnyEvent, AnyGame, AnyReason, AnyRules, AnySetup, AnyView};
#[cfg(feature = "bot")]
pub use book::{Book, BookBuilder, BookFilter, BookGame, BookKey, BookMove, Explored};
pub use hidden::{Chart, ChartShot, HiddenRules};
#[cfg(feature = "peers")]
pub use hidden::{Peer, PeerFoul, PeerPhase, PeerVerdict};
pub use host::{Data, Host, Start};
pub use json::from_json;
pub use matches::{Match, Millis, Offer, Passes, Request, Settings, TimeControl};
#[cfg(feature = "bot")]
pub use referee::referee;
#[cfg(feature = "schema")]
pub use schema::schema;
pub use set::Games;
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
