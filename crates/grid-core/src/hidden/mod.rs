//! Games in which one side hides pieces on a sheet and the other shoots at it.
//!
//! A game describes its pieces and answers with a [`Ruleset`], and exports aliases of these types:
//!
//! | Type | Job |
//! |---|---|
//! | [`Layout`], [`Builder`] | One side's secret, finished or not |
//! | [`Pose`], [`Preview`] | A piece held over a builder's sheet, and what is in its way |
//! | [`Chart`] | The shooter's second sheet: shots and answers, in order |
//! | [`Solo`], [`Duel`] | The games, which share a [`View`] and an [`Event`] |
//! | [`Sampler`] | Uniform draws from the layouts that agree with a chart |
//! | [`Dealer`] | Game after game under one set of rules |
//! | `Odds`, `Engine`, `Bot`, `SelfPlay` | Analysis and computer players, with the `bot` feature |
//! | `Tactics`, `Chances`, `Hiding` | How a game's bots aim and hide, with the `bot` feature |
//! | `peers` | A duel with no referee, with the `peers` feature |
//!
//! The crates `plane-rules` and `sea-battle-rules` have examples of each.

#[cfg(feature = "bot")]
mod bot;
mod builder;
#[cfg(feature = "bot")]
mod chances;
mod chart;
mod contradiction;
mod coord;
mod corrections;
mod count;
mod dealer;
mod encode;
#[cfg(feature = "bot")]
mod engine;
mod error;
mod event;
mod explain;
mod games;
#[cfg(feature = "bot")]
mod hide;
mod layout;
#[cfg(target_has_atomic = "ptr")]
mod log;
mod notation;
#[cfg(feature = "bot")]
mod odds;
mod packing;
#[cfg(feature = "peers")]
pub mod peers;
mod pose;
mod puzzle;
mod ruleset;
mod sample;
mod sampler;
#[cfg(feature = "bot")]
mod self_play;
mod setup;
#[cfg(feature = "bot")]
mod signs;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "bot")]
mod style;
#[cfg(feature = "bot")]
mod survey;
mod table;
#[cfg(feature = "bot")]
mod tactics;
mod view;

#[cfg(feature = "bot")]
pub use bot::Bot;
pub use builder::Builder;
#[cfg(feature = "bot")]
pub use chances::Chances;
pub use chart::{CellState, Chart};
pub use coord::Coord;
pub use count::Count;
pub use dealer::Dealer;
#[cfg(feature = "bot")]
pub use engine::Engine;
pub use error::{AuditError, ChartError, DrawError, PlaceError, PlayError, SetupError};
pub use event::{Event, Reason, Shot};
pub use games::{Duel, Solo};
pub use layout::Layout;
#[cfg(feature = "bot")]
pub use odds::Odds;
pub use pose::{Oriented, Pose, Preview};
pub use ruleset::{Impact, MAX_PIECES, Repeats, Ruleset, Touching, Turns};
pub use sampler::Sampler;
#[cfg(feature = "bot")]
pub use self_play::{SelfPlay, Tally};
pub use setup::{DuelSetup, SoloSetup};
#[cfg(feature = "bot")]
pub use style::{Hiding, Style, Styles};
#[cfg(feature = "bot")]
pub use survey::Survey;
#[cfg(feature = "bot")]
pub use tactics::{Effort, Scores, Tactics};
pub use view::View;
