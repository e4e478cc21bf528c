//! How the bots aim.

mod lookahead;

use crate::{Budget, Chart, Coord, Generator, Level, Odds, Rules, Stop};
use alloc::vec::Vec;
use grid_core::hidden::Strategy;
use lookahead::Lookahead;

/// What the chance of a kill is worth, in bits of information.
const KILL_BITS: f64 = 1.25;
/// The nodes for the odds of one move.
const ODDS_NODES: u64 = 5_000_000;
/// The nodes for playing the layouts out, beyond which the hard level goes by [`promise`].
const LOOKAHEAD_NODES: u64 = 60_000_000;

/// | Level | Bombs |
/// |---|---|
/// | Easy | any cell where a head could be, taking each plane by itself |
/// | Medium | the most likely head |
/// | Hard | the cell that wastes the fewest bombs when every agreeing layout is played out |
impl Strategy for Rules {
    fn scores(
        chart: &Chart,
        level: Level,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<(Coord, f64)>, Stop> {
        if level == Level::Easy {
            return Ok(chart.placements().map(|plane| (plane.head(), 1.0)).collect());
        }
        let odds = budget.share(ODDS_NODES, |budget| Odds::new_within(chart, budget))?;
        let is_certain = |&at: &Coord| odds.head(at) > 1.0 - 1e-9;
        if level == Level::Medium || chart.open().iter().any(|at| is_certain(&at)) {
            return Ok(chart.open().iter().map(|at| (at, odds.head(at))).collect());
        }
        let planes = odds.layouts().to_f64() * chart.rules().planes() as f64;
        if odds.is_exact() && (1.0..=Lookahead::MOST_PLANES).contains(&planes) {
            match budget.share(LOOKAHEAD_NODES, |it| Lookahead::scores(chart, generator, it)) {
                Err(Stop::OverBudget) => {}
                scores => return scores,
            }
        }
        Ok(chart.open().iter().map(|at| (at, promise(&odds, at))).collect())
    }
}

/// The information in a cell's answer, and the worth of its chance to kill.
fn promise(odds: &Odds, at: Coord) -> f64 {
    let chances = [odds.head(at), odds.body(at), 1.0 - odds.piece(at)];
    let bits: f64 = chances.iter().filter(|&&it| it > 0.0).map(|&it| -it * libm::log2(it)).sum();
    bits + KILL_BITS * odds.head(at)
}
