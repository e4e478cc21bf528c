//! What a chart says about the layout behind it.
//!
//! Backtracking over sets of placements counts planes, and any chart with few layouts left. Tables,
//! built by broken-profile dynamic programming, count Russian rules from the blank chart on. What passes
//! the budget or 128 bits is estimated by sequential importance sampling.

use super::packing::{Detail, Shares, Weights};
use super::puzzle::Puzzle;
use super::{Chances, Chart, Coord, Count, Ruleset};
use crate::{Budget, Generator, Stop};
use alloc::{vec, vec::Vec};

/// With fewer effective samples, the likeliest cells are mostly those that the noise favoured.
const FEWEST_SAMPLES: f64 = 40.0;

/// The layouts that agree with a chart, counted in all and for each cell.
///
/// Chances take each of those layouts as equally likely. They are 0 where there is none.
/// An estimate gives 1 only to a cell that is certain, and may be [rough](Self::is_rough).
#[derive(Clone, Debug)]
pub struct Odds<R: Ruleset> {
    layouts: Count,
    chances: Chances<R>,
    /// Where the count is exact, each cell's layouts with a piece on it and with a head on it.
    counts: Vec<[u128; 2]>,
    is_rough: bool,
    contradiction: Option<usize>,
}

impl<R: Ruleset> Odds<R> {
    /// The odds under a budget of 80 million nodes and 128 MB. That is mostly well under a second,
    /// but a blank chart that fills the tables can take over two on a busy machine. For a deadline,
    /// give [`Self::new_within`] a hook.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Count, Odds, Rules};
    /// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
    /// let odds = Odds::new(&Chart::parse(&rules, "A1=hit")?)?;
    /// assert_eq!(odds.layouts(), Count::Exact(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget finds neither a layout nor the proof that there is none.
    pub fn new(chart: &Chart<R>) -> Result<Self, Stop> {
        Self::new_within(chart, &mut Budget::new(80_000_000))
    }

    /// Exact odds if the budget allows, and otherwise an estimate.
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, Chart, Odds, Rules};
    /// let odds = Odds::new_within(&Chart::new(&Rules::RUSSIAN), &mut Budget::new(500_000))?;
    /// assert!(!odds.is_exact() && format!("{:#}", odds.layouts()).starts_with("about "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget finds neither a layout nor the proof that there is none, or its hook stops it.
    pub fn new_within(chart: &Chart<R>, budget: &mut Budget) -> Result<Self, Stop> {
        let puzzle = Puzzle::new(chart.rules(), chart.shots(), &[]);
        let mut odds =
            Self::from_weights(chart, &puzzle, &puzzle.packer.weigh(Detail::Each, budget)?);
        if odds.layouts == Count::Exact(0) {
            odds.contradiction = match chart.first_impossible_shot(budget) {
                Err(Stop::OverBudget) => None,
                shot => Some(shot?).filter(|&shot| shot > 0),
            };
        }
        Ok(odds)
    }

    /// An estimate by sequential importance sampling, for when speed matters more than the last digits.
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, Chart, Generator, Odds, Rules};
    /// let (chart, generator) = (Chart::new(&Rules::AMERICAN), &mut Generator::new(1));
    /// let odds = Odds::estimate(&chart, 500, generator, &mut Budget::default())?;
    /// assert!(odds.piece("E5".parse()?) > odds.piece("A1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When no sample finds a layout, or the hook stops it.
    pub fn estimate(
        chart: &Chart<R>,
        samples: u32,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let puzzle = Puzzle::new(chart.rules(), chart.shots(), &[]);
        Ok(Self::from_weights(chart, &puzzle, &puzzle.packer.estimate(samples, generator, budget)?))
    }

    pub(super) fn from_weights(chart: &Chart<R>, puzzle: &Puzzle<R>, weights: &Weights) -> Self {
        let (chances, is_rough) = match *weights {
            Weights::Exact(ref shares) => return Self::counted(puzzle, shares),
            Weights::Estimate { ref shares, effective_samples }
                if effective_samples >= FEWEST_SAMPLES =>
            {
                let pieces =
                    puzzle.found(&shares.each).map(|(piece, share)| (piece, share / shares.total));
                let possible: Vec<_> = puzzle.pieces.iter().flatten().copied().collect();
                (Chances::estimated(chart, pieces.collect(), &possible), false)
            }
            Weights::Estimate { .. } => (Chances::rough(chart), true),
        };
        Self {
            layouts: weights.total(),
            chances,
            counts: Vec::new(),
            is_rough,
            contradiction: None,
        }
    }

    fn counted(puzzle: &Puzzle<R>, shares: &Shares<u128>) -> Self {
        let (rules, chance) =
            (puzzle.rules, |count: u128| count as f64 / shares.total.max(1) as f64);
        let index = |at: Coord| rules.size().index_unchecked(at.into());
        let (mut counts, mut pieces) = (vec![[0; 2]; rules.size().area()], Vec::new());
        for (piece, share) in puzzle.found(&shares.each) {
            rules.cells(piece).for_each(|at| counts[index(at)][0] += share);
            rules.head(piece).into_iter().for_each(|at| counts[index(at)][1] += share);
            pieces.push((piece, chance(share)));
        }
        let cells = counts.iter().map(|cell| cell.map(chance)).collect();
        let (layouts, chances) = (Count::Exact(shares.total), Chances { rules, pieces, cells });
        Self { layouts, chances, counts, is_rough: false, contradiction: None }
    }

    /// The number of layouts that agree with the chart.
    pub const fn layouts(&self) -> Count {
        self.layouts
    }

    /// Whether every number here is exact.
    pub const fn is_exact(&self) -> bool {
        self.layouts.exact().is_some()
    }

    /// Whether the samples were too few or too uneven to use, as on a large crowded sheet. The
    /// chances are then [`Chances::rough`]: they rank the cells, and should not be shown as numbers.
    pub const fn is_rough(&self) -> bool {
        self.is_rough
    }

    /// The chances alone, for a bot to aim by.
    pub const fn chances(&self) -> &Chances<R> {
        &self.chances
    }

    /// The number, from 1, of the first shot after which no layout was left. It is `None` if some
    /// layout agrees, if the rules have none at all, or if the budget could not settle it.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Odds, Rules};
    /// let chart = Chart::parse(&Rules::RUSSIAN, "A1=hit B2=hit C5=miss")?;
    /// assert_eq!(Odds::new(&chart)?.contradiction(), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn contradiction(&self) -> Option<usize> {
        self.contradiction
    }

    fn layouts_on(&self, at: Coord, part: usize) -> Count {
        match (self.layouts, self.chances.rules.size().index(at.into())) {
            (_, None) => Count::Exact(0),
            (Count::Exact(_), Some(index)) => Count::Exact(self.counts[index][part]),
            (Count::Estimate(all), _) => Count::Estimate(all * self.chances.cell(at)[part]),
        }
    }

    /// The layouts with any part of a piece on a cell.
    pub fn layouts_with_piece(&self, at: Coord) -> Count {
        self.layouts_on(at, 0)
    }

    /// The layouts with a head on a cell.
    pub fn layouts_with_head(&self, at: Coord) -> Count {
        self.layouts_on(at, 1)
    }

    /// The chance that any part of a piece is on a cell.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Odds, Rules};
    /// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
    /// let odds = Odds::new(&Chart::parse(&rules, "A1=hit")?)?;
    /// assert_eq!(odds.piece("A2".parse()?), 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece(&self, at: Coord) -> f64 {
        self.chances.piece(at)
    }

    /// The chance that a head is on a cell. Ships have none.
    pub fn head(&self, at: Coord) -> f64 {
        self.chances.head(at)
    }

    /// The chance that a piece is on a cell, but not its head.
    pub fn body(&self, at: Coord) -> f64 {
        self.chances.body(at)
    }

    /// Each piece that may be on the sheet, with the chance that it is.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Odds, Rules};
    /// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
    /// let odds = Odds::new(&Chart::parse(&rules, "A1=hit")?)?;
    /// assert!(odds.placements().eq([("A1-A2".parse()?, 0.5), ("A1-B1".parse()?, 0.5)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn placements(&self) -> impl ExactSizeIterator<Item = (R::Piece, f64)> {
        self.chances.placements()
    }
}
