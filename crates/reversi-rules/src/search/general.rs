//! A null-window search to a given depth, for every size and goal.

use super::evaluate::{DISC, Evaluator};
use super::table::Table;
use crate::{Action, Goal, Position};
use alloc::vec::Vec;
use grid_core::{Meter, Size, Stop, scramble};

/// Above every estimate, so that a won game is preferred to any promise of one.
const WIN: i32 = 400 * DISC;

/// A final margin as a score.
pub(super) fn score_of(margin: i32) -> i32 {
    margin + margin.signum() * WIN
}

/// The final margin of a score.
pub(super) fn margin_of(score: i32) -> i32 {
    score - score.signum() * WIN
}

/// A score in discs, within what the board allows.
pub(super) fn discs(score: i32, size: Size) -> f64 {
    let (area, score) = (
        size.area() as i32 * DISC,
        if score.abs() > WIN { margin_of(score) * DISC } else { score },
    );
    f64::from(score.clamp(-area, area)) / f64::from(DISC)
}

pub(super) struct Search<'a, 'b> {
    pub(super) goal: Goal,
    pub(super) table: &'a Table,
    pub(super) meter: &'a mut Meter<'b>,
    pub(super) evaluator: Evaluator<'a>,
}

impl Search<'_, '_> {
    /// The score with no search.
    pub(super) fn leaf(&self, position: &Position) -> i32 {
        match position.after(Action::Pass) {
            _ if position.is_over() => score_of(position.margin(self.goal)),
            Ok(passed) => -self.leaf(&passed),
            Err(_) => self.evaluator.score(position, self.goal).clamp(1 - WIN, WIN - 1),
        }
    }

    /// Asks whether the score is above `alpha` after `depth` more discs. Returns a lower bound on
    /// the score if so, and otherwise an upper bound.
    pub(super) fn probe(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: i32,
    ) -> Result<i32, Stop> {
        self.meter.spend(1)?;
        if let Ok(passed) = position.after(Action::Pass) {
            return Ok(-self.probe(&passed, depth, !alpha)?);
        }
        if depth == 0 || position.is_over() {
            return Ok(self.leaf(position));
        }
        let key = key(position);
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| entry.settles(alpha, depth)) {
            return Ok(score);
        }
        let mut children: Vec<(Position, u8)> =
            position.children().map(|(_, child)| child).zip(0..).collect();
        let is_favourite = |index| entry.is_some_and(|entry| entry.best == index);
        children.sort_by_cached_key(|(child, index)| match depth {
            _ if is_favourite(*index) => i32::MIN,
            ..3 => child.moves().len() as i32,
            _ => self.evaluator.score(child, self.goal),
        });
        let mut best = (i32::MIN, 0);
        for (child, index) in &children {
            best = best.max((-self.probe(child, depth - 1, !alpha)?, *index));
            if best.0 > alpha {
                break;
            }
        }
        self.table.store(key, depth, alpha, best.0, best.1);
        Ok(best.0)
    }
}

/// The discs themselves up to 8×8, and a 128-bit hash of them on 10×10.
pub(super) fn key(position: &Position) -> [u64; 2] {
    let ([own, own_rim], [opp, opp_rim]) = (position.own().words(), position.opp().words());
    [own ^ scramble(own_rim), opp ^ scramble(!opp_rim)]
}

/// Steps for [`narrow`] that grow by half each time.
pub(super) fn growing(first: i32) -> impl Iterator<Item = i32> {
    core::iter::successors(Some(first), |step| step.checked_add(step / 2 + 1))
}

/// MTD(f): finds a score from questions of the kind "is it above this?", starting at a guess.
/// It takes the steps away from the guess until the score is bracketed.
pub(super) fn narrow(
    guess: i32,
    mut steps: impl Iterator<Item = i32>,
    mut probe: impl FnMut(i32) -> Result<i32, Stop>,
) -> Result<i32, Stop> {
    let (mut lower, mut upper) = (None, None);
    let mut alpha = guess - 1;
    loop {
        let (bound, step) = (probe(alpha)?, steps.next().unwrap_or(1));
        *(if bound > alpha { &mut lower } else { &mut upper }) = Some(bound);
        alpha = match (lower, upper) {
            (Some(lower), Some(upper)) if lower >= upper => return Ok(bound),
            (Some(lower), Some(upper)) => lower + (upper - lower - 1) / 2,
            (Some(lower), None) => lower + step - 1,
            _ => bound - step,
        };
    }
}
