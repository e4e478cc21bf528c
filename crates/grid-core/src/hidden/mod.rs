//! Games in which one side hides pieces on a sheet and the other shoots at it.
//!
//! A game describes its pieces and answers with a [`Ruleset`], and exports aliases of these types:
//!
//! | Type | Job |
//! |---|---|
//! | [`Layout`], [`Builder`] | One side's secret, finished or not |
//! | [`Chart`] | The shooter's second sheet: shots and answers, in order |
//! | [`Solo`], [`Duel`] | The games, which share a [`View`] and an [`Event`] |
//! | [`Sampler`] | Uniform draws from the layouts that agree with a chart |
//! | `Odds`, `Bot`, `SelfPlay` | Analysis and computer players, with the `bot` feature |
//!
//! The crates `plane-rules` and `sea-battle-rules` have examples of each.

#[cfg(feature = "bot")]
mod bot;
mod builder;
mod chart;
mod coord;
mod encode;
mod error;
mod event;
mod games;
mod layout;
mod notation;
#[cfg(feature = "bot")]
mod odds;
mod packing;
mod puzzle;
mod ruleset;
mod sample;
mod sampler;
#[cfg(feature = "bot")]
mod self_play;
mod setup;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod view;

#[cfg(feature = "bot")]
pub use bot::{Bot, Strategy};
pub use builder::Builder;
pub use chart::{Chart, Mark};
pub use coord::Coord;
pub use error::{AuditError, ChartError, DrawError, PlaceError, PlayError, SetupError};
pub use event::{Event, Reason, Shot};
pub use games::{Duel, Solo};
pub use layout::Layout;
#[cfg(feature = "bot")]
pub use odds::Odds;
pub use puzzle::Count;
pub use ruleset::{Impact, MAX_PIECES, Repeats, Ruleset, Touching, Turns};
pub use sampler::Sampler;
#[cfg(feature = "bot")]
pub use self_play::{SelfPlay, Tally};
pub use setup::{DuelSetup, SoloSetup};
pub use view::View;
