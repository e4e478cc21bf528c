#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "laws", feature = "threads"))]
extern crate std;

#[cfg(feature = "bot")]
mod analysis;
mod backend;
pub mod batch;
mod budget;
mod cell_set;
mod color;
mod encode;
#[cfg(feature = "bot")]
mod even;
mod game;
mod geometry;
#[cfg(feature = "hidden")]
pub mod hidden;
mod history;
#[cfg(feature = "laws")]
pub mod laws;
#[cfg(feature = "bot")]
mod level;
mod macros;
#[cfg(feature = "bot")]
mod mcts;
mod random;
mod record;
mod refusal;
mod status;
mod symmetry;
pub mod text;
#[cfg(feature = "bot")]
mod threads;
mod tree;
mod view;
mod walk;

#[cfg(feature = "bot")]
pub use analysis::{Analysis, AnalysisError, Analyst, Limits, RankedMove, ReviewedMove, Value};
pub use backend::Backend;
pub use budget::{Budget, Meter, Stop};
pub use cell_set::{CellSet, CellSetIter};
pub use color::{Color, Diagram, DiagramError};
pub use encode::{Encode, EncodeError, Encoding, Planes};
#[cfg(feature = "bot")]
pub use even::draw_even;
pub use game::Game;
pub use geometry::{Cell, Coordinate, Direction, Size, SizeError};
pub use history::History;
#[cfg(feature = "bot")]
pub use level::Level;
#[cfg(feature = "bot")]
pub use mcts::Mcts;
#[cfg(feature = "search")]
pub use mcts::guided;
pub use random::{Generator, Seed, SeedError, scramble};
pub use record::{FORMAT_VERSION, HeaderError, Record, RecordHeader, ReplayError, check_version};
pub use refusal::{Explain, Refusal};
pub use status::{Ending, Outcome, Player, Status, TurnError};
pub use symmetry::Symmetry;
#[cfg(feature = "bot")]
pub use threads::SharedWord;
pub use tree::{Branch, Finish, Info, Markup, NodeId, Notes, Property, Tree, TreeError, Verdict};
pub use view::{GameView, OpenView, Sample, Viewer};
pub use walk::{perft, playout};

#[cfg(feature = "serde")]
#[doc(hidden)]
pub use macros::serde_support as __serde_support;
