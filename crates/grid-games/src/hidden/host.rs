//! A duel and a solo game as hosted games.

use super::{HiddenRules, Sheets, builder, sheets};
use crate::batch::{Batched, Batches};
use crate::catalogue::GameInfo;
use crate::snapshot::{Event, texts};
#[cfg(feature = "bot")]
use crate::{Analyst, AnyEngine, Budget, Heat, Player};
use crate::{Game, Generator, Host, Refusal, Size, Snapshot, Start};
use alloc::{string::String, vec::Vec};
use grid_core::hidden::{self, Coord, Dealer, Duel, DuelSetup, Solo, SoloSetup, View};
use grid_core::{Meter, text::ParseError};

/// What a solo game and a duel do alike.
macro_rules! on_sheets {
    () => {
        const INFO: GameInfo = R::INFO;
        const BATCHES: Option<Batches<Self>> = Some(Batches::new());
        const NOTATION: &'static str = "hidden";
        type Rules = R;

        fn preset(name: &str) -> Result<R, ParseError> {
            name.parse()
        }

        fn size(rules: &R) -> Size {
            rules.size()
        }

        fn explain(rules: &R) -> Vec<String> {
            rules.explain(Self::NAME == R::SOLO)
        }

        #[inline]
        fn number(at: Coord) -> u32 {
            u32::from_le_bytes([at.row(), at.column(), 0, 0])
        }

        #[inline]
        fn action(number: u32) -> Option<Coord> {
            let [row, column, ..] = number.to_le_bytes();
            Coord::new(row, column)
        }

        fn event(event: &hidden::Event<R>) -> Event {
            sheets::event(event)
        }

        fn draw(view: &View<R>, snapshot: &mut Snapshot) {
            sheets::draw(view, snapshot);
        }

        fn sheets(rules: &R) -> Option<Sheets<'_>> {
            Some(Sheets(rules))
        }

        #[cfg(feature = "bot")]
        fn engine(engines: &mut AnyEngine) -> &mut impl Analyst<View = View<R>, Action = Coord> {
            engines.get::<hidden::Engine<R>>()
        }

        #[cfg(feature = "bot")]
        fn heat(view: &View<R>, shooter: Player, budget: &mut Budget) -> Result<Heat, Refusal> {
            Heat::new(view.chart(shooter), budget)
        }
    };
}

impl<R: HiddenRules> Host for Duel<R> {
    on_sheets!();

    fn setup(rules: &R, start: &Start) -> Result<DuelSetup<R>, Refusal> {
        let [first, second] = start.layouts.each_ref().map(|pieces| builder(rules, pieces));
        Ok(DuelSetup::new([first?.finish()?, second?.finish()?], start.first))
    }

    fn rules_of(setup: &DuelSetup<R>) -> R {
        *setup.layouts[0].rules()
    }

    fn start_of(setup: &DuelSetup<R>) -> Start {
        let layouts = setup.layouts.each_ref().map(|layout| texts(layout.pieces()));
        Start { layouts, first: setup.first, position: None }
    }

    fn random_setup(
        rules: &R,
        _: usize,
        generator: &mut Generator,
    ) -> Result<Option<DuelSetup<R>>, Refusal> {
        Ok(Some(DuelSetup::random(rules, generator)?))
    }
}

impl<R: HiddenRules> Host for Solo<R> {
    on_sheets!();

    fn setup(rules: &R, start: &Start) -> Result<SoloSetup<R>, Refusal> {
        Ok(SoloSetup::new(builder(rules, &start.layouts[1])?.finish()?))
    }

    fn rules_of(setup: &SoloSetup<R>) -> R {
        *setup.layout.rules()
    }

    fn start_of(setup: &SoloSetup<R>) -> Start {
        Start { layouts: [Vec::new(), texts(setup.layout.pieces())], ..Start::default() }
    }

    fn random_setup(
        rules: &R,
        _: usize,
        generator: &mut Generator,
    ) -> Result<Option<SoloSetup<R>>, Refusal> {
        Ok(Some(SoloSetup::random(rules, generator)?))
    }
}

/// What both do alike in a batch. The argument is the dealer's method.
macro_rules! dealt_by {
    ($deal:ident) => {
        fn has_rules_of(&self, other: &Self) -> bool {
            self.rules() == other.rules()
        }

        fn dealer(
            rules: &R,
            meter: &mut Meter,
        ) -> Result<impl Fn(&dyn Fn() -> Generator) -> Self::Setup + Send + Sync + use<R>, Refusal>
        {
            let dealer = Dealer::new(rules, meter)?;
            Ok(move |generator: &dyn Fn() -> Generator| dealer.$deal(&mut generator()))
        }
    };
}

impl<R: HiddenRules> Batched for Duel<R> {
    dealt_by!(duel_setup);
}

impl<R: HiddenRules> Batched for Solo<R> {
    dealt_by!(solo_setup);
}
