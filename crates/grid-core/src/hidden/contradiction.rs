//! Finding the answer that cannot be true.

use super::puzzle::Puzzle;
use super::{Chart, Ruleset};
use crate::{Budget, Meter, Stop};

impl<R: Ruleset> Chart<R> {
    /// The number, from 1, of the first shot after which no layout agrees with the chart. It is 0 if
    /// the rules have no layout at all, and `None` if some layout agrees with every answer.
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, Chart, Rules};
    /// let chart = Chart::parse(&Rules::RUSSIAN, "A1=hit B2=hit C5=miss")?;
    /// assert_eq!(chart.contradiction(&mut Budget::default())?, Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget cannot settle it.
    pub fn contradiction(&self, meter: &mut Meter) -> Result<Option<usize>, Stop> {
        match self.is_possible_until(self.shots().len(), meter)? {
            true => Ok(None),
            false => self.first_impossible_shot(meter).map(Some),
        }
    }

    /// Whether every piece is down, and the answers can all be true.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Rules};
    /// let rules = Rules::RUSSIAN.with_fleet("1".parse()?);
    /// assert!(Chart::parse(&rules, "A1=sunk")?.is_finished());
    /// assert!(!Chart::parse(&rules, "C3=hit A1=sunk")?.is_finished());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_finished(&self) -> bool {
        // With every piece down there is little to search. What is not settled is taken on trust.
        let is_possible =
            || self.is_possible_until(self.shots().len(), &mut Budget::new(10_000_000));
        self.pieces_left() == 0 && is_possible() != Ok(false)
    }

    /// Bisects a chart that no layout agrees with, since further shots never bring a layout back.
    pub(super) fn first_impossible_shot(&self, meter: &mut Meter) -> Result<usize, Stop> {
        let (mut unknown, mut impossible) = (0, self.shots().len());
        while unknown < impossible {
            let middle = unknown.midpoint(impossible);
            (unknown, impossible) = match self.is_possible_until(middle, meter)? {
                true => (middle + 1, impossible),
                false => (unknown, middle),
            };
        }
        Ok(impossible)
    }

    fn is_possible_until(&self, shots: usize, meter: &mut Meter) -> Result<bool, Stop> {
        Puzzle::new(self.rules(), &self.shots()[..shots], &[]).has_layout(meter)
    }
}
