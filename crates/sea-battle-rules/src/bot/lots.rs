//! Where a bot draws lots, since someone who knew its best shots could hide at the end of them.

use crate::{CellSet, Chart, Coord, Impact, Touching};
use alloc::vec::Vec;
use grid_core::hidden::Scores;

/// Until its first hit, a bot takes any of so many best cells. It would otherwise open in the
/// corners, where a miss costs least. It is done only where there is plenty of water to choose from.
const OPENING_CHOICES: usize = 16;
/// A single that clears few cells when it sinks costs more shots, unless it is found sooner. Each
/// cell that it would clear takes this share from its lot, less when few other singles are left to
/// find. Then all places for the singles cost within a shot or so of each other.
const CLEARED: f64 = 0.2;

pub(super) fn lots(chart: &Chart, scores: &Scores) -> Option<Scores> {
    if chart.remaining().all(|length| length == 1) {
        return Some(for_singles(chart, scores));
    }
    let is_opening = chart.shots().iter().all(|shot| shot.impact() == Impact::Miss)
        && chart.open().len() > 5 * OPENING_CHOICES
        && chart.rules().touching() != Touching::Allowed;
    is_opening.then(|| {
        let mut ranked: Vec<f64> = scores.iter().map(|&(_, score)| score).collect();
        ranked.sort_unstable_by(|one, other| other.total_cmp(one));
        at_least(scores, ranked.into_iter().take(OPENING_CHOICES).next_back().unwrap_or(0.0))
            .map(|at| (at, 1.0))
            .collect()
    })
}

/// The best order would save 0.3 shots, and lose 7 to someone who put the singles at its end.
fn for_singles(chart: &Chart, scores: &Scores) -> Scores {
    let is_judged = scores.iter().any(|&(_, score)| score > 0.0);
    let water: CellSet<Coord> =
        at_least(scores, if is_judged { f64::MIN_POSITIVE } else { 0.0 }).collect();
    let factor = 1.0 - CLEARED * (1.0 - 1.0 / chart.remaining().count().max(1) as f64);
    let lot = |at| {
        let cleared = chart.rules().touching().kept_clear(at).filter(|&near| water.contains(near));
        (at, cleared.map(|_| factor).product())
    };
    water.iter().map(lot).collect()
}

/// Sums that are equal on paper can differ in their last bits.
fn at_least(scores: &Scores, least: f64) -> impl Iterator<Item = Coord> {
    scores.iter().filter(move |&&(_, score)| score >= least * (1.0 - 1e-9)).map(|&(at, _)| at)
}
