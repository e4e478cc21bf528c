//! How the levels of play are built from a game's ways to score cells.

use super::{Chart, Coord, Count, Odds, Ruleset, Survey};
use crate::{Generator, Level, Meter};
use alloc::vec::Vec;
use core::ops::ControlFlow;

/// Cells worth a shot, each with a score. More is better.
pub type Scores = Vec<(Coord, f64)>;

/// A game's ways to score cells, from the quickest to the best.
///
/// The hard level, the expert and the analysis take them in turn and keep the last that finished,
/// so that work which is cut short is never worse than less work.
pub trait Tactics: Ruleset {
    /// The easy level.
    fn easy(chart: &Chart<Self>) -> Scores;

    /// The medium level.
    fn medium(chart: &Chart<Self>, generator: &mut Generator, meter: &mut Meter) -> Scores;

    /// Scores that need no budget, roughly in proportion to each cell's [`chance`](Self::chance).
    fn density(chart: &Chart<Self>) -> Scores;

    /// As much of a survey as the hard level makes, or the meter allows.
    fn survey(chart: &Chart<Self>, generator: &mut Generator, meter: &mut Meter) -> Survey<Self>;

    /// The chance that a shot finds what the game is won by.
    fn chance(odds: &Odds<Self>, at: Coord) -> f64;

    /// Scores for the open cells, from odds that some layout agrees with.
    fn judge(chart: &Chart<Self>, odds: &Odds<Self>, generator: &mut Generator) -> Scores;

    /// Scores for the best few cells, from a search of the shots to come, or none. The survey is
    /// exact. After each pass of the search, `on_pass` gets the scores and the nodes spent, and may
    /// end it.
    fn look_ahead(
        _chart: &Chart<Self>,
        _survey: &Survey<Self>,
        _effort: Effort,
        _generator: &mut Generator,
        _meter: &mut Meter,
        _on_pass: &mut dyn FnMut(&Scores, u64) -> ControlFlow<()>,
    ) -> Scores {
        Scores::new()
    }

    /// The scores of a level. A bot shoots at the open cell that scores most.
    fn aim(
        chart: &Chart<Self>,
        level: Level,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Scores {
        aim(chart, level, u32::MAX, generator, meter)
    }
}

/// How far [`Tactics::look_ahead`] should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// One pass for the best cell, if a person can wait for it.
    Hard,
    /// Ever wider passes.
    Expert {
        /// How many of the best cells must be in order.
        top: usize,
    },
}

pub(super) fn aim<R: Tactics>(
    chart: &Chart<R>,
    level: Level,
    depth: u32,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Scores {
    let effort = match level {
        Level::Easy => return R::easy(chart),
        Level::Medium => return R::medium(chart, generator, meter),
        Level::Hard => Effort::Hard,
        Level::Expert => Effort::Expert { top: 1 },
    };
    let Findings { searched, judged, .. } =
        deepen(chart, effort, depth, generator, meter, &mut |_| ());
    if searched.is_empty() { judged } else { searched }
}

/// What the passes so far have found.
pub(super) struct Findings<R: Tactics> {
    /// The passes that were finished.
    pub depth: u32,
    /// What the meter had spent by then.
    pub spent: u64,
    pub odds: Option<Odds<R>>,
    /// These cells come before all others.
    pub searched: Scores,
    pub judged: Scores,
}

impl<R: Tactics> Findings<R> {
    pub fn is_contradiction(&self) -> bool {
        self.odds.as_ref().is_some_and(|odds| odds.layouts() == Count::Exact(0))
    }

    fn update(&mut self, chart: &Chart<R>, survey: &Survey<R>, generator: &mut Generator) {
        self.odds = survey.odds().cloned();
        self.judged = match survey.odds().filter(|_| !self.is_contradiction()) {
            Some(odds) => R::judge(chart, odds, generator),
            None => R::density(chart),
        };
    }
}

/// Iterative deepening: the hard level's odds, better odds until they are exact, then a search.
pub(super) fn deepen<R: Tactics>(
    chart: &Chart<R>,
    effort: Effort,
    depth: u32,
    generator: &mut Generator,
    meter: &mut Meter,
    report: &mut dyn FnMut(&Findings<R>),
) -> Findings<R> {
    let mut finish_pass = |found: &mut Findings<R>, spent| {
        (found.depth, found.spent) = (found.depth + 1, spent);
        report(found);
        if found.depth < depth { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let (searched, judged) = Default::default();
    let mut found = Findings { depth: 0, spent: 0, odds: None, searched, judged };
    let mut survey = R::survey(chart, generator, meter);
    let mut is_whole = survey.odds().is_some();
    loop {
        found.update(chart, &survey, generator);
        if found.is_contradiction()
            || (is_whole && finish_pass(&mut found, meter.spent()).is_break())
        {
            return found;
        }
        if survey.is_exact() {
            break;
        }
        if effort == Effort::Hard || meter.spend(0).is_err() {
            return found;
        }
        is_whole = survey.refine(generator, meter).is_ok();
    }
    let mut on_pass = |scores: &Scores, spent| {
        found.searched.clone_from(scores);
        finish_pass(&mut found, spent)
    };
    found.searched = R::look_ahead(chart, &survey, effort, generator, meter, &mut on_pass);
    found
}
