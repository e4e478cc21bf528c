//! The best shots on a chart, in order.

use super::bot::best_open;
use super::tactics::{Findings, aim, deepen};
use super::{Chart, Coord, Effort, Odds, Scores, Tactics, View};
use crate::{Analysis, AnalysisError, Analyst, CellSet, GameView, Generator, Level, Limits};
use crate::{RankedMove, Value};
use alloc::vec::Vec;
use core::marker::PhantomData;

/// Analysis and computer players, for a view through [`Analyst`] or for a bare chart.
///
/// The shots are ranked by how soon they should end the game, so one that tells more may come before
/// one with a better [`Value::Chance`]. A shot is `exact` when its chance is counted over every
/// layout. Its line is the shot alone, since the next depends on the answer.
///
/// A depth is a pass: first the hard level's odds, then better ones until they are exact, then ever
/// wider searches of the shots to come, where the game has such a search.
#[derive(Clone, Copy, Debug)]
pub struct Engine<R: Tactics>(PhantomData<R>);

impl<R: Tactics> Default for Engine<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<R: Tactics> Engine<R> {
    /// Ranks the best shots on a chart.
    ///
    /// ```
    /// use sea_battle_rules::{Chart, Engine, Limits, Rules, Value};
    ///
    /// let chart = Chart::parse(&Rules::BEGINNER, "A1=hit A2=miss")?;
    /// let analysis = Engine::default().analyze_chart(&chart, &mut Limits::new(9_000_000).with_top(5))?;
    /// let best = &analysis.moves[0];
    /// assert_eq!((best.value, best.exact, analysis.moves.len()), (Value::Chance(1.0), true, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When every piece is down, or the limits sufficed to show that no layout agrees with the chart.
    pub fn analyze_chart(
        &mut self,
        chart: &Chart<R>,
        limits: &mut Limits,
    ) -> Result<Analysis<Coord>, AnalysisError> {
        self.analyze_chart_with(chart, limits, &mut |_| ())
    }

    /// Like [`Self::analyze_chart`], and reports each depth as it is finished.
    ///
    /// # Errors
    /// As for [`Self::analyze_chart`].
    pub fn analyze_chart_with(
        &mut self,
        chart: &Chart<R>,
        limits: &mut Limits,
        report: &mut dyn FnMut(&Analysis<Coord>),
    ) -> Result<Analysis<Coord>, AnalysisError> {
        if chart.pieces_left() == 0 {
            return Err(AnalysisError::GameOver);
        }
        let (top, depth, start) = (limits.top(), limits.depth(), limits.spent());
        let answer = |found: &Findings<R>, spent: u64| {
            Analysis::new(ranked(chart, found, top), found.depth, spent - start)
        };
        let mut on_pass = |found: &Findings<R>| report(&answer(found, found.spent));
        let (effort, generator) = (Effort::Expert { top }, &mut Generator::new(0));
        let found = deepen(chart, effort, depth, generator, limits, &mut on_pass);
        if found.is_contradiction() || chart.legal().is_empty() {
            return Err(AnalysisError::Contradiction);
        }
        Ok(answer(&found, limits.spent()))
    }
}

/// The searched cells, the judged ones, any other open cell, and last the wasted repeats.
fn ranked<R: Tactics>(chart: &Chart<R>, found: &Findings<R>, top: usize) -> Vec<RankedMove<Coord>> {
    let in_order = |scores: &Scores| {
        let mut scores = scores.clone();
        scores.sort_by(|one, other| other.1.total_cmp(&one.1));
        scores.into_iter().map(|(at, _)| at)
    };
    let (open, mut unlisted) = (chart.open(), chart.legal());
    let scored = in_order(&found.searched).chain(in_order(&found.judged));
    let cells = scored.filter(|&at| open.contains(at)).chain(open).chain(unlisted).filter(|&at| {
        let is_new = unlisted.contains(at);
        unlisted.remove(at);
        is_new
    });
    let rank = |at| {
        let chance = match &found.odds {
            _ if !open.contains(at) => 0.0,
            Some(odds) => R::chance(odds, at),
            None => guessed_chance(chart, &found.judged, &open, at),
        };
        let exact = found.odds.as_ref().is_some_and(Odds::is_exact);
        RankedMove { exact, ..RankedMove::new(at, Value::Chance(chance)) }
    };
    cells.take(top).map(rank).collect()
}

/// Scales a guess so that the chances add up to the heads or decks that are still to be found.
fn guessed_chance<R: Tactics>(
    chart: &Chart<R>,
    guess: &Scores,
    open: &CellSet<Coord>,
    at: Coord,
) -> f64 {
    let rules = chart.rules();
    let mut pieces = rules.lengths().flat_map(|length| rules.pieces_at(length, Coord::default()));
    let targets = match pieces.any(|piece| rules.head(piece).is_some()) {
        true => chart.pieces_left(),
        false => rules.lengths().sum::<usize>().saturating_sub(chart.hits.len()),
    };
    let sum = |counts: &dyn Fn(Coord) -> bool| {
        guess.iter().filter(|(cell, _)| counts(*cell)).fold(0.0, |sum, (_, score)| sum + score)
    };
    let (own, all) = (sum(&|cell| cell == at), sum(&|cell| open.contains(cell)));
    if all > 0.0 { (own / all * targets as f64).min(1.0) } else { 0.0 }
}

impl<R: Tactics> Analyst for Engine<R> {
    type View = View<R>;
    type Action = Coord;

    fn analyze_with(
        &mut self,
        view: &View<R>,
        limits: &mut Limits,
        report: &mut dyn FnMut(&Analysis<Coord>),
    ) -> Result<Analysis<Coord>, AnalysisError> {
        let shooter = view.status().turn().ok_or(AnalysisError::GameOver)?;
        self.analyze_chart_with(view.chart(shooter), limits, report)
    }

    fn choose(
        &mut self,
        view: &View<R>,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<Coord> {
        let chart = view.chart(view.status().turn()?);
        let scores = aim(chart, level, limits.depth(), generator, limits);
        best_open(chart, scores, generator)
    }
}
