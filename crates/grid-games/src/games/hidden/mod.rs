//! What planes and sea battle share.

mod placing;
pub(crate) mod sheets;

use super::{Kind, Ruled, Start};
use crate::catalogue::{OptionInfo, choice, option};
use crate::snapshot::{Event, Piece, Preview, texts};
use crate::{Generator, Player, Refusal, Request, Snapshot};
use alloc::{string::String, vec::Vec};
#[cfg(not(feature = "bot"))]
use grid_core::hidden::Ruleset as Thinking;
#[cfg(feature = "bot")]
use grid_core::hidden::Tactics as Thinking;
use grid_core::hidden::{self, Chart, Duel, DuelSetup, Oriented, Solo, SoloSetup, View};
pub(crate) use placing::builder;
use serde::de::DeserializeOwned;

pub(super) const SIZE: OptionInfo =
    option("size", "The sheet, 1 to 26 cells a side, such as 10 or 12x8.", &[]);

pub(super) const REPEATS: OptionInfo = option(
    "repeats",
    "What becomes of a second shot at a cell.",
    &[
        choice("refused", "A second shot at a cell is refused."),
        choice("wasted", "A second shot at a cell is allowed, and wasted."),
    ],
);

/// The rules of a hidden game.
pub(crate) trait Hidden: Oriented + Ruled + Thinking + DeserializeOwned {
    /// What a solo chart has earned.
    fn rank(_: &Chart<Self>) -> Option<String> {
        None
    }
}

/// What a solo game and a duel do alike.
macro_rules! on_sheets {
    () => {
        const HIDES: bool = true;
        type Rules = R;
        #[cfg(feature = "bot")]
        type Engine = hidden::Engine<R>;

        fn rules_in(view: &View<R>) -> R {
            *view.rules()
        }

        fn event(event: &hidden::Event<R>) -> Event {
            sheets::event(event)
        }

        fn draw(view: &View<R>, snapshot: &mut Snapshot) {
            sheets::draw(view, snapshot);
        }

        fn pieces(view: &View<R>, owner: Player) -> Vec<Piece> {
            sheets::shaded(view.rules(), &view.pieces(owner).collect::<Vec<_>>())
        }

        fn arrange(
            rules: &R,
            pieces: &[String],
            request: &Request,
            generator: &mut Generator,
        ) -> Result<Vec<String>, Refusal> {
            Ok(texts(placing::arrange(builder(rules, pieces)?, request, generator)?.pieces()))
        }

        #[cfg(feature = "bot")]
        fn heat(
            view: &View<R>,
            shooter: Player,
            budget: &mut crate::Budget,
        ) -> Result<crate::Heat, Refusal> {
            crate::Heat::new(view.chart(shooter), budget)
        }
    };
}

impl<R: Hidden> Kind for Duel<R> {
    on_sheets!();

    fn rules_of(setup: &DuelSetup<R>) -> R {
        *setup.layouts[0].rules()
    }

    fn random_setup(
        rules: &R,
        _: usize,
        generator: &mut Generator,
    ) -> Result<DuelSetup<R>, Refusal> {
        Ok(DuelSetup::random(rules, generator)?)
    }

    fn setup(rules: &R, parts: &Start) -> Result<DuelSetup<R>, Refusal> {
        let [first, second] = parts.layouts.each_ref().map(|pieces| builder(rules, pieces));
        Ok(DuelSetup::new([first?.finish()?, second?.finish()?], parts.first))
    }

    fn parts(setup: &DuelSetup<R>) -> Start {
        let layouts = setup.layouts.each_ref().map(|layout| texts(layout.pieces()));
        Start { layouts, ..Start::new(setup.first) }
    }

    fn check_sheet(rules: &R, pieces: &[String], is_finished: bool) -> Result<(), Refusal> {
        let sheet = builder(rules, pieces)?;
        if is_finished { Ok(sheet.finish().map(drop)?) } else { Ok(()) }
    }

    fn preview(rules: &R, pieces: &[String], request: &Request) -> Result<Preview, Refusal> {
        placing::preview(&builder(rules, pieces)?, request)
    }

    fn draw_placing(rules: &R, own: &[String], snapshot: &mut Snapshot) {
        if let Ok(own) = builder(rules, own) {
            sheets::draw_placing(&own, snapshot);
        }
    }
}

impl<R: Hidden> Kind for Solo<R> {
    on_sheets!();

    fn rules_of(setup: &SoloSetup<R>) -> R {
        *setup.layout.rules()
    }

    fn random_setup(
        rules: &R,
        _: usize,
        generator: &mut Generator,
    ) -> Result<SoloSetup<R>, Refusal> {
        Ok(SoloSetup::random(rules, generator)?)
    }

    fn setup(rules: &R, parts: &Start) -> Result<SoloSetup<R>, Refusal> {
        Ok(SoloSetup::new(builder(rules, &parts.layouts[1])?.finish()?))
    }

    fn parts(setup: &SoloSetup<R>) -> Start {
        Start { layouts: [Vec::new(), texts(setup.layout.pieces())], ..Start::new(Player::First) }
    }
}
