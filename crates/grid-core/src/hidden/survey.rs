//! Odds that get better with more work.

use super::packing::{Detail, Samples, Weights, unless_over_budget};
use super::puzzle::Puzzle;
use super::{Chances, Chart, Count, Layout, Odds, Ruleset};
use crate::{Generator, Meter, Stop};
use core::fmt;

/// A count of the layouts that agree with a chart, made step by step, for a game's
/// [`Tactics`](super::Tactics). It can be stopped at any moment and keeps what it has.
///
/// ```
/// use grid_core::{Generator, Limits, hidden::Survey};
/// use sea_battle_rules::{Chart, Rules};
///
/// let mut survey = Survey::new(&Chart::new(&Rules::RUSSIAN));
/// let (generator, limits) = (&mut Generator::new(1), &mut Limits::new(500_000));
/// while !survey.is_exact() && survey.refine(generator, limits).is_ok() {}
/// assert!(survey.odds().is_some_and(|odds| !odds.is_exact()));
/// ```
pub struct Survey<R: Ruleset> {
    chart: Chart<R>,
    puzzle: Puzzle<R>,
    samples: Samples,
    odds: Option<Odds<R>>,
    /// What the next try at an exact count may spend.
    nodes: u64,
}

impl<R: Ruleset> Survey<R> {
    /// Enough to count a blank planes chart.
    const FIRST_NODES: u64 = 32_000;
    /// The tries that fail then cost a seventh of the one that succeeds.
    const GROWTH: u64 = 8;
    /// With fewer, the noise in the odds costs a bot more shots than the odds save it.
    const FIRST_SAMPLES: u32 = 300;

    /// A survey that has done no work yet.
    pub fn new(chart: &Chart<R>) -> Self {
        let puzzle = Puzzle::new(chart.rules(), chart.shots(), &[]);
        Self {
            chart: chart.clone(),
            puzzle,
            samples: Samples::default(),
            odds: None,
            nodes: Self::FIRST_NODES,
        }
    }

    /// The best odds so far. There are none until a count has finished or the samples are good enough,
    /// so they are never [rough](Odds::is_rough).
    pub fn odds(&self) -> Option<&Odds<R>> {
        self.odds.as_ref()
    }

    /// The chances of those odds, or [rough](Chances::rough) ones while there are none or no layout agrees.
    pub fn chances(&self) -> Chances<R> {
        let odds = self.odds().filter(|odds| odds.layouts() != Count::Exact(0));
        odds.map_or_else(|| Chances::rough(&self.chart), |odds| odds.chances().clone())
    }

    /// Whether the odds are exact, so that no more work can improve them.
    pub fn is_exact(&self) -> bool {
        self.odds().is_some_and(Odds::is_exact)
    }

    /// Adds a batch of weighted samples to the estimate.
    ///
    /// # Errors
    /// When the meter stops it.
    pub fn sample(
        &mut self,
        samples: u32,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        if self.is_exact() {
            return Ok(());
        }
        let batch = self.puzzle.packer.sample(&mut self.samples, samples, generator, meter);
        let odds =
            self.samples.mean().map(|mean| Odds::from_weights(&self.chart, &self.puzzle, &mean));
        // One heavy sample can spoil a sum that was good.
        self.odds = odds.filter(|odds| !odds.is_rough()).or(self.odds.take());
        batch
    }

    /// Tries for the exact odds, and adds samples if that fails. Each call may spend eight times
    /// what the last did.
    ///
    /// # Errors
    /// When the meter stops it.
    pub fn refine(&mut self, generator: &mut Generator, meter: &mut Meter) -> Result<(), Stop> {
        if self.is_exact() {
            return Ok(());
        }
        let nodes = self.nodes;
        self.nodes = nodes.saturating_mul(Self::GROWTH);
        let counted = meter.share(nodes, |meter| self.puzzle.packer.count(Detail::Each, meter));
        if let Some(shares) = unless_over_budget(counted)? {
            self.odds =
                Some(Odds::from_weights(&self.chart, &self.puzzle, &Weights::Exact(shares)));
            return Ok(());
        }
        if self.odds.is_none() {
            self.sample(Self::FIRST_SAMPLES, generator, meter)?;
        }
        let batch = meter.share(nodes / 2, |meter| self.sample(u32::MAX, generator, meter));
        unless_over_budget(batch).and_then(|_| meter.spend(0))
    }

    /// Every layout that agrees with the chart, in a fixed order.
    ///
    /// # Errors
    /// When the meter's nodes or memory cannot list them, or its hook stops it.
    pub fn layouts(
        &self,
        meter: &mut Meter,
    ) -> Result<impl ExactSizeIterator<Item = Layout<R>> + use<'_, R>, Stop> {
        Puzzle::layouts(&self.puzzle, meter)
    }
}

impl<R: Ruleset> fmt::Debug for Survey<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").field("odds", &self.odds).finish_non_exhaustive()
    }
}
