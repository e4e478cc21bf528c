//! How the levels of play are built from a game's ways to score cells.
//!
//! The hard level takes the first of the engine's passes, and in planes the first search. The
//! expert takes all that its limits allow, so `Bot::choose` and `SelfPlay` at that level spend up
//! to 200 million nodes a shot. A level that is stopped plays by the last pass that it finished,
//! which is never less than medium has for the same work.

use super::hide::weighted;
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

    /// Where a bot's best shot should not be foreseen, the cells that it draws from, each with its weight.
    /// The scores are of open cells.
    fn lots(_chart: &Chart<Self>, _scores: &Scores) -> Option<Scores> {
        None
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
        aim(chart, level, None, u32::MAX, generator, meter)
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

/// A level's shot: drawn by lot, or else one of the open cells that score most, or else any. A bot that
/// has been `told` how the opponent hides draws no lots.
pub(super) fn shoot<R: Tactics>(
    chart: &Chart<R>,
    level: Level,
    told: Option<&Hiding>,
    depth: u32,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Option<Coord> {
    let (mut scores, open) = (aim(chart, level, told, depth, generator, meter), chart.open());
    scores.retain(|&(at, _)| open.contains(at));
    let drawn = match lots(chart, &scores, told) {
        Some(lots) => weighted(&lots, generator),
        None => generator.pick(best(scores, |&(_, score)| score)).map(|(at, _)| at),
    };
    drawn.or_else(|| generator.pick(open))
}

fn lots<R: Tactics>(chart: &Chart<R>, scores: &Scores, told: Option<&Hiding>) -> Option<Scores> {
    if told.is_some() {
        return None;
    }
    R::lots(chart, scores).filter(|lots| lots.len() > 1)
}

fn aim<R: Tactics>(
    chart: &Chart<R>,
    level: Level,
    told: Option<&Hiding>,
    depth: u32,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Scores {
    let expected = &told.cloned().unwrap_or_else(|| chart.rules().expected());
    let effort = match level {
        Level::Easy => return R::easy(chart),
        Level::Medium => return R::medium(chart, expected, generator, meter),
        Level::Hard => Effort::Hard,
        Level::Expert => Effort::Expert { top: 1 },
    };
    let found = deepen(chart, effort, expected, depth, generator, meter, &mut |_| ());
    // A search would give one cell where the bot must not be foreseen.
    let must_vary = || lots(chart, &found.judged, told).is_some();
    if found.searched.is_empty() || must_vary() { found.judged } else { found.best_searched() }
}

/// The cells that score most.
fn best(mut cells: Scores, score: impl Fn(&(Coord, f64)) -> f64) -> Scores {
    let most = cells.iter().map(&score).fold(f64::MIN, f64::max);
    // Sums that are equal on paper can differ in their last bits.
    cells.retain(|cell| score(cell) >= most - most.abs() * 1e-9);
    cells
}

/// What the passes so far have found.
pub(super) struct Findings<R: Tactics> {
    /// The passes that were finished.
    pub depth: u32,
    /// What the meter had spent by then.
    pub spent: u64,
    pub odds: Option<Odds<R>>,
    /// The chances to aim by.
    pub chances: Chances<R>,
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
        best(best(self.searched.clone(), |&(_, score)| score), |&(at, _)| judged(at))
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
    let mut survey = R::survey(chart, generator, meter);
    let (mut is_whole, mut passes) = (survey.odds().is_some(), (0, 0));
    let mut found = loop {
        let (odds, chances) = (survey.odds().cloned(), survey.chances().expecting(chart, expected));
        let (judged, searched) = (R::judge(chart, &chances, generator), Scores::new());
        let mut found =
            Findings { depth: passes.0, spent: passes.1, odds, chances, searched, judged };
        if found.is_contradiction()
            || (is_whole && finish_pass(&mut found, meter.spent()).is_break())
        {
            return found;
        }
        if survey.is_exact() {
            break found;
        }
        if effort == Effort::Hard || meter.spend(0).is_err() {
            return found;
        }
        passes = (found.depth, found.spent);
        is_whole = survey.refine(generator, meter).is_ok();
    };
    let chances = found.chances.clone();
    let mut on_pass = |scores: &Scores, spent| {
        found.searched.clone_from(scores);
        finish_pass(&mut found, spent)
    };
    found.searched =
        R::look_ahead(chart, &survey, &chances, effort, generator, meter, &mut on_pass);
    found
}
