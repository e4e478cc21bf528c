//! The best shots on a chart, in order.
//!
//! It works in passes, and when the limits end it answers from the best that it has.
//!
//! - Depth 0: A ranking that takes each piece by itself, and needs no nodes. Until the samples are
//!   good enough, values are `Value::Rank`.
//! - Depth 1: The hard level's odds.
//! - Next: A try for the exact odds and more samples, with eight times the nodes each pass.
//! - Once the odds are exact: Planes: ever wider searches of the bombs to come, until every bomb
//!   was tried or a head is certain. Sea battle: two searches that play every fleet out, if the
//!   nodes and memory allow and shots are not in salvos.

use super::tactics::{Findings, deepen, shoot};
use super::{Chart, Coord, Effort, Scores, Tactics, View};
use crate::{Analysis, AnalysisError, Analyst, GameView, Generator, Level, Limits};
use crate::{RankedMove, Value};
use alloc::vec::Vec;
use core::marker::PhantomData;

/// Analysis and computer players, for a view through [`Analyst`] or for a bare chart.
///
/// The shots are ranked by how soon they should end the game, so one that tells more may come before
/// one with a better [`Value::Chance`]. The order allows for an opponent who hides well, and the
/// chance takes all layouts as equally likely. A shot is `exact` when its chance is counted over every
/// layout, and has only a [`Value::Rank`] when the limits gave no odds worth showing. Its line is the shot alone, since the next depends on the answer.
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
        require_target(chart)?;
        let (top, depth, start) = (limits.top(), limits.depth(), limits.spent());
        let answer = |found: &Findings<R>, spent: u64| {
            Analysis::new(ranked(chart, found, top), found.depth, spent - start)
        };
        let mut on_pass = |found: &Findings<R>| report(&answer(found, found.spent));
        let (effort, generator) = (Effort::Expert { top }, &mut Generator::new(0));
        let found = deepen(
            chart,
            effort,
            &chart.rules().expected(),
            depth,
            generator,
            limits,
            &mut on_pass,
        );
        if found.is_contradiction() || chart.legal().is_empty() {
            return Err(AnalysisError::Contradiction);
        }
        Ok(answer(&found, limits.spent()))
    }

    /// Advises a whole salvo of [`Limits::top`] shots. Unlike the best shots one by one, they do not
    /// hunt twice for one piece.
    ///
    /// ```
    /// use sea_battle_rules::{Chart, Engine, Limits, Rules};
    ///
    /// let limits = &mut Limits::new(100_000).with_top(5);
    /// assert_eq!(Engine::default().analyze_salvo(&Chart::new(&Rules::SALVO), limits)?.moves.len(), 5);
    /// # Ok::<(), sea_battle_rules::AnalysisError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::analyze_chart`].
    pub fn analyze_salvo(
        &mut self,
        chart: &Chart<R>,
        limits: &mut Limits,
    ) -> Result<Analysis<Coord>, AnalysisError> {
        require_target(chart)?;
        let (start, expected, generator) =
            (limits.spent(), chart.rules().expected(), &mut Generator::new(0));
        let mut found = deepen(
            chart,
            Effort::Expert { top: 1 },
            &expected,
            limits.depth(),
            generator,
            limits,
            &mut |_| (),
        );
        if found.is_contradiction() || chart.legal().is_empty() {
            return Err(AnalysisError::Contradiction);
        }
        let (chances, mut called, mut salvo) = (found.chances.clone(), chart.clone(), Vec::new());
        while salvo.len() < limits.top()
            && let Some(mut shot) = ranked(&called, &found, 1).pop()
            && called.call(shot.action).is_ok()
        {
            if let Value::Rank(place) = &mut shot.value {
                *place += salvo.len() as u32;
            }
            salvo.push(shot);
            (found.searched, found.judged) =
                (Scores::new(), R::judge(&called, &chances, generator));
        }
        Ok(Analysis::new(salvo, found.depth, limits.spent() - start))
    }
}

fn require_target<R: Tactics>(chart: &Chart<R>) -> Result<(), AnalysisError> {
    match chart.pieces_left() {
        0 if chart.is_finished() => Err(AnalysisError::GameOver),
        0 => Err(AnalysisError::Contradiction),
        _ => Ok(()),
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
    let rank = |(place, at)| match &found.odds {
        Some(odds) => {
            let chance = if open.contains(at) { odds.chances().target(at) } else { 0.0 };
            RankedMove { exact: odds.is_exact(), ..RankedMove::new(at, Value::Chance(chance)) }
        }
        None => RankedMove::new(at, Value::Rank(place)),
    };
    (1..).zip(cells.take(top)).map(rank).collect()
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
        shoot(chart, level, None, limits.depth(), generator, limits)
    }
}
