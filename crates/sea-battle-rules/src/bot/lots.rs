//! Where a bot draws lots, since someone who knew its best shots could hide at the end of them.

use crate::{Chart, Coord, Impact, Touching};
use alloc::{collections::BTreeMap, vec::Vec};
use grid_core::hidden::Scores;

/// Until its first hit, a bot takes any of so many best cells. It would otherwise open in the
/// corners, where a miss costs least. It is done only where there is plenty of water to choose from.
const OPENING_CHOICES: usize = 16;
/// A single that clears few cells when it sinks costs more shots, unless it is found sooner. Each
/// cell that it would clear takes this share from its lot, less when few other singles are left to
/// find. Then all places for the singles cost within a shot or so of each other.
const CLEARED: f64 = 0.2;
/// Below this share of the best score, the signs are strongly against a cell, and its lot falls with
/// the square of its score.
const DOUBTED: f64 = 0.2;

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
        // Sums that are equal on paper can differ in their last bits.
        let least =
            ranked.into_iter().take(OPENING_CHOICES).next_back().unwrap_or(0.0) * (1.0 - 1e-9);
        scores.iter().filter(|&&(_, score)| score >= least).map(|&(at, _)| (at, 1.0)).collect()
    })
}

/// The best order would save 0.3 shots, and lose 7 to someone who put the singles at its end.
fn for_singles(chart: &Chart, scores: &Scores) -> Scores {
    let most = scores.iter().map(|&(_, score)| score).fold(0.0, f64::max);
    let trust = |score: f64| if most > 0.0 { (score / most / DOUBTED).min(1.0) } else { 1.0 };
    let trusted: BTreeMap<Coord, f64> = scores
        .iter()
        .map(|&(at, score)| (at, trust(score)))
        .filter(|&(_, trust)| trust > 0.0)
        .collect();
    let factor = 1.0 - CLEARED * (1.0 - 1.0 / chart.remaining().count().max(1) as f64);
    let lot = |(&at, trust): (&Coord, &f64)| {
        let near = chart.rules().touching().kept_clear(at);
        let cleared = near.filter(|near| trusted.contains_key(near));
        (at, cleared.fold(trust * trust, |lot, _| lot * factor))
    };
    trusted.iter().map(lot).collect()
}
