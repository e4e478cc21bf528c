//! How the levels of play are built from a game's ways to score cells.
//!
//! The hard level takes the first of the engine's passes, and in planes the first search. The
//! expert takes all that its limits allow, so `Bot::choose` and `SelfPlay` at that level spend up
//! to 200 million nodes a shot. A level that is stopped plays by the last pass that it finished,
//! which is never less than medium has for the same work.

use super::{Chances, Chart, Coord, Count, Hiding, Odds, Ruleset, Survey};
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
    /// How the hard and expert levels place their pieces.
    fn hiding(&self) -> Hiding;

    /// How the bots expect an opponent to place theirs.
    fn expected(&self) -> Hiding;

    /// Among how many of the best cells a bot chooses, so that its shots cannot be foreseen.
    fn choices(_chart: &Chart<Self>, _scores: &Scores) -> usize {
        1
    }

    /// The easy level.
    fn easy(chart: &Chart<Self>) -> Scores;

    /// The medium level, against an opponent who is expected to hide in some way.
    fn medium(
        chart: &Chart<Self>,
        expected: &Hiding,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Scores;

    /// As much of a survey as the hard level makes, or the meter allows.
    fn survey(chart: &Chart<Self>, generator: &mut Generator, meter: &mut Meter) -> Survey<Self>;

    /// Scores for the open cells.
    fn judge(chart: &Chart<Self>, chances: &Chances<Self>, generator: &mut Generator) -> Scores;

    /// Scores for the best few cells, from a search of the shots to come, or none. The survey is
    /// exact, and the chances are those that were judged. After each pass of the search, `on_pass` gets the scores and the nodes spent, and may
    /// end it.
    fn look_ahead(
        _chart: &Chart<Self>,
        _survey: &Survey<Self>,
        _expected: &Chances<Self>,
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
        aim(chart, level, &chart.rules().expected(), u32::MAX, generator, meter)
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
    expected: &Hiding,
    depth: u32,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Scores {
    let effort = match level {
        Level::Easy => return R::easy(chart),
        Level::Medium => return R::medium(chart, expected, generator, meter),
        Level::Hard => Effort::Hard,
        Level::Expert => Effort::Expert { top: 1 },
    };
    let found = deepen(chart, effort, expected, depth, generator, meter, &mut |_| ());
    // A search would give one cell where the bot must not be foreseen.
    let must_vary = R::choices(chart, &found.judged) > 1;
    if found.searched.is_empty() || must_vary { found.judged } else { found.best_searched() }
}

/// So many of the best cells, and any that are as good as the last of them.
pub(super) fn best(
    mut cells: Scores,
    count: usize,
    score: impl Fn(&(Coord, f64)) -> f64,
) -> Scores {
    let mut scores: Vec<f64> = cells.iter().map(&score).collect();
    scores.sort_unstable_by(|one, other| other.total_cmp(one));
    let least = scores.into_iter().take(count).next_back().unwrap_or(f64::MIN);
    // Sums that are equal on paper can differ in their last bits.
    cells.retain(|cell| score(cell) >= least - least.abs() * 1e-9);
    cells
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

    /// A search often ends in a tie. Where it takes all layouts as equally likely, breaking that by the
    /// judged scores allows for good hiding at no cost against uniform layouts.
    fn best_searched(self) -> Scores {
        let judged =
            |at| self.judged.iter().find(|(cell, _)| *cell == at).map_or(0.0, |&(_, score)| score);
        best(best(self.searched.clone(), 1, |&(_, score)| score), 1, |&(at, _)| judged(at))
    }

    /// The chances to aim by.
    pub fn chances(&self, chart: &Chart<R>, expected: &Hiding) -> Chances<R> {
        match self.odds.as_ref().filter(|_| !self.is_contradiction()) {
            Some(odds) => odds.chances().expecting(chart, expected),
            None => Chances::rough(chart).expecting(chart, expected),
        }
    }
}

/// Iterative deepening: the hard level's odds, better odds until they are exact, then a search.
pub(super) fn deepen<R: Tactics>(
    chart: &Chart<R>,
    effort: Effort,
    expected: &Hiding,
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
    let chances = loop {
        found.odds = survey.odds().cloned();
        let chances = found.chances(chart, expected);
        found.judged = R::judge(chart, &chances, generator);
        if found.is_contradiction()
            || (is_whole && finish_pass(&mut found, meter.spent()).is_break())
        {
            return found;
        }
        if survey.is_exact() {
            break chances;
        }
        if effort == Effort::Hard || meter.spend(0).is_err() {
            return found;
        }
        is_whole = survey.refine(generator, meter).is_ok();
    };
    let mut on_pass = |scores: &Scores, spent| {
        found.searched.clone_from(scores);
        finish_pass(&mut found, spent)
    };
    found.searched =
        R::look_ahead(chart, &survey, &chances, effort, generator, meter, &mut on_pass);
    found
}
