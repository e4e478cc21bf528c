//! What the games of hiding pieces and shooting at them share.

mod chart;
mod charting;
mod host;
#[cfg(feature = "peers")]
mod peer;
mod placing;
mod sheets;

pub use chart::{Chart, ChartShot};
#[cfg(feature = "peers")]
pub use peer::{Peer, PeerFoul, PeerPhase, PeerVerdict};

use crate::catalogue::{GameInfo, OptionInfo, choice, option};
use crate::snapshot::{Preview, texts};
use crate::{AnyRules, Budget, Generator, Refusal, Request, Snapshot, host::Data};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::{fmt, str::FromStr};
#[cfg(not(feature = "bot"))]
use grid_core::hidden::Ruleset as Tactics;
#[cfg(not(feature = "peers"))]
use grid_core::hidden::Ruleset as Terms;
#[cfg(feature = "bot")]
use grid_core::hidden::Tactics;
#[cfg(feature = "peers")]
use grid_core::hidden::peers::Terms;
use grid_core::hidden::{self, Oriented, Solo};
use grid_core::text::ParseError;
use placing::builder;

/// The option `size` of a hidden game.
pub const SIZE: OptionInfo =
    option("size", "The sheet, 1 to 26 cells a side, such as 10 or 12x8.", &[]);

/// The option `repeats`.
pub const REPEATS: OptionInfo = option(
    "repeats",
    "What becomes of a second shot at a cell.",
    &[
        choice("refused", "A second shot at a cell is refused."),
        choice("wasted", "A second shot at a cell is allowed, and wasted."),
    ],
);

/// The rules of a hidden game. They make its `Duel` and its `Solo` a [`Host`](crate::Host), with
/// placing, odds, batches, charts and peers. `FromStr` reads a preset's name. It needs `Tactics` under
/// the feature `bot`, and `Terms` under `peers`.
pub trait HiddenRules:
    Oriented + Tactics + Terms + Data + Default + FromStr<Err = ParseError>
{
    /// Its entry in the catalogue, which says what it `hides` and names its `solo` form.
    const INFO: GameInfo;

    /// The rules in a few English sentences.
    fn explain(&self, is_solo: bool) -> Vec<String>;

    /// What a solo chart has earned.
    fn rank(_chart: &hidden::Chart<Self>) -> Option<String> {
        None
    }
}

/// What a match asks of a hidden game beyond its turns. [`HiddenRules`] provide it.
#[derive(Debug)]
pub struct Sheets<'a>(pub(crate) &'a dyn OfSheets);

pub(crate) trait OfSheets: fmt::Debug {
    fn solo(&self) -> AnyRules;

    /// A seat's pieces after a request.
    fn arrange(
        &self,
        pieces: &[String],
        request: &Request,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<String>, Refusal>;

    fn check(&self, pieces: &[String], is_finished: bool) -> Result<(), Refusal>;

    fn preview(&self, pieces: &[String], request: &Request) -> Result<Preview, Refusal>;

    /// Adds the sheets, given the viewer's own pieces.
    fn draw_placing(&self, own: &[String], snapshot: &mut Snapshot);

    fn chart(&self, shots: &str) -> Result<Box<dyn charting::OfChart>, Refusal>;

    #[cfg(feature = "peers")]
    fn peer(
        &self,
        pieces: &[String],
        seat: crate::Player,
        secret: crate::Seed,
    ) -> Result<Peer, Refusal>;

    #[cfg(feature = "peers")]
    fn stored_peer(&self, stored: &serde_json::Value) -> Result<Peer, Refusal>;
}

impl<R: HiddenRules> OfSheets for R {
    fn solo(&self) -> AnyRules {
        AnyRules::of::<Solo<R>>(*self)
    }

    fn arrange(
        &self,
        pieces: &[String],
        request: &Request,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<String>, Refusal> {
        Ok(texts(placing::arrange(builder(self, pieces)?, request, generator, budget)?.pieces()))
    }

    fn check(&self, pieces: &[String], is_finished: bool) -> Result<(), Refusal> {
        let sheet = builder(self, pieces)?;
        if is_finished { Ok(sheet.finish().map(drop)?) } else { Ok(()) }
    }

    fn preview(&self, pieces: &[String], request: &Request) -> Result<Preview, Refusal> {
        placing::preview(&builder(self, pieces)?, request)
    }

    fn draw_placing(&self, own: &[String], snapshot: &mut Snapshot) {
        if let Ok(own) = builder(self, own) {
            sheets::draw_placing(&own, snapshot);
        }
    }

    fn chart(&self, shots: &str) -> Result<Box<dyn charting::OfChart>, Refusal> {
        Ok(Box::new(charting::parse(self, shots)?))
    }

    #[cfg(feature = "peers")]
    fn peer(
        &self,
        pieces: &[String],
        seat: crate::Player,
        secret: crate::Seed,
    ) -> Result<Peer, Refusal> {
        let side = hidden::peers::Peer::new(builder(self, pieces)?.finish()?, seat, secret);
        Ok(Peer(Box::new(peer::Side::new(side))))
    }

    #[cfg(feature = "peers")]
    fn stored_peer(&self, stored: &serde_json::Value) -> Result<Peer, Refusal> {
        Ok(Peer(Box::new(peer::Side::<R>::new(crate::from_json(stored)?))))
    }
}
