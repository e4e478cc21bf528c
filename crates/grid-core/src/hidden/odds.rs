//! What a chart says about the layout behind it.

use super::packing::{Detail, Shares, Weights};
use super::puzzle::Puzzle;
use super::{Chart, Coord, Count, Ruleset};
use crate::{Budget, Generator, Stop};
use alloc::{vec, vec::Vec};
use core::ops::AddAssign;

/// The layouts that agree with a chart, counted in all and for each cell.
///
/// Chances take each of those layouts as equally likely. They are 0 where there is none.
#[derive(Clone, Debug)]
pub struct Odds<R: Ruleset> {
    rules: R,
    layouts: Count,
    pieces: Vec<(R::Piece, f64)>,
    /// For each cell, the layouts with a piece on it and those with a head on it.
    cells: Vec<[Count; 2]>,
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
        let mut odds = Self::from_weights(&puzzle, &puzzle.packer.weigh(Detail::Each, budget)?);
        if odds.layouts == Count::Exact(0) {
            odds.contradiction = match first_impossible_shot(chart, budget) {
                Err(Stop::OverBudget) => None,
                other => other?,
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
        let shares = puzzle.packer.estimate(samples, generator, budget)?;
        Ok(Self::from_weights(&puzzle, &Weights::Estimate(shares)))
    }

    pub(super) fn from_weights(puzzle: &Puzzle<R>, weights: &Weights) -> Self {
        match weights {
            Weights::Exact(shares) => Self::from_shares(puzzle, shares, Count::Exact),
            Weights::Estimate(shares) => Self::from_shares(puzzle, shares, Count::Estimate),
        }
    }

    fn from_shares<N: Copy + Default + AddAssign>(
        puzzle: &Puzzle<R>,
        shares: &Shares<N>,
        count: impl Fn(N) -> Count,
    ) -> Self {
        let (rules, layouts) = (puzzle.rules, count(shares.total));
        let index = |at: Coord| rules.size().index_unchecked(at.into());
        let (mut cells, mut pieces) = (vec![[N::default(); 2]; rules.size().area()], Vec::new());
        for (&piece, &share) in puzzle.pieces.iter().zip(&shares.each) {
            if let Some(piece) = piece.filter(|_| count(share).to_f64() > 0.0) {
                rules.cells(piece).for_each(|at| cells[index(at)][0] += share);
                rules.head(piece).into_iter().for_each(|at| cells[index(at)][1] += share);
                pieces.push((piece, count(share).to_f64() / layouts.to_f64()));
            }
        }
        let cells = cells.into_iter().map(|cell| cell.map(&count)).collect();
        Self { rules, layouts, pieces, cells, contradiction: None }
    }

    /// The number of layouts that agree with the chart.
    pub const fn layouts(&self) -> Count {
        self.layouts
    }

    /// Whether every number here is exact.
    pub const fn is_exact(&self) -> bool {
        self.layouts.exact().is_some()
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

    fn cell(&self, at: Coord) -> [Count; 2] {
        self.rules.size().index(at.into()).map_or([Count::Exact(0); 2], |index| self.cells[index])
    }

    fn chance(&self, layouts: Count) -> f64 {
        let all = self.layouts.to_f64();
        if all > 0.0 { (layouts.to_f64() / all).min(1.0) } else { 0.0 }
    }

    /// The layouts with any part of a piece on a cell.
    pub fn layouts_with_piece(&self, at: Coord) -> Count {
        self.cell(at)[0]
    }

    /// The layouts with a head on a cell.
    pub fn layouts_with_head(&self, at: Coord) -> Count {
        self.cell(at)[1]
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
        self.chance(self.layouts_with_piece(at))
    }

    /// The chance that a head is on a cell. Ships have none.
    pub fn head(&self, at: Coord) -> f64 {
        self.chance(self.layouts_with_head(at))
    }

    /// The chance that a piece is on a cell, but not its head.
    pub fn body(&self, at: Coord) -> f64 {
        (self.piece(at) - self.head(at)).max(0.0)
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
        self.pieces.iter().copied()
    }
}

/// Bisects a chart that no layout agrees with, since further shots never bring a layout back.
fn first_impossible_shot<R: Ruleset>(
    chart: &Chart<R>,
    budget: &mut Budget,
) -> Result<Option<usize>, Stop> {
    let (mut unknown, mut impossible) = (0, chart.shots().len());
    while unknown < impossible {
        let middle = unknown.midpoint(impossible);
        let puzzle = Puzzle::new(chart.rules(), &chart.shots()[..middle], &[]);
        let is_possible = puzzle.has_layout(budget)?;
        (unknown, impossible) =
            if is_possible { (middle + 1, impossible) } else { (unknown, middle) };
    }
    Ok((impossible > 0).then_some(impossible))
}
