//! How the bots aim.

use crate::{Budget, Chart, Coord, Generator, Level, Odds, Rules, Stop};
use alloc::vec::Vec;
use grid_core::hidden::Strategy;

impl Strategy for Rules {
    fn scores(
        chart: &Chart,
        level: Level,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<(Coord, f64)>, Stop> {
        if level == Level::Easy {
            return Ok(chart
                .placements()
                .flat_map(|ship| ship.cells())
                .map(|at| (at, 1.0))
                .collect());
        }
        let odds = Odds::estimate(chart, 200, generator, budget)?;
        Ok(chart.open().iter().map(|at| (at, odds.piece(at))).collect())
    }
}
