//! Uniform draws.
//!
//! A draw throws all the pieces at random and starts again on any clash. After a fixed number of
//! failed tries it draws from the counting tables. Either way every layout is equally likely, and
//! the draw ends with a layout, with the proof that there is none, or over budget.

use super::puzzle::Puzzle;
use super::{Chart, DrawError, Layout, Ruleset, Shot};
use crate::{Budget, Generator, Meter};
use core::fmt;

/// Draws from the layouts that agree with a chart, each exactly as likely as any other.
///
/// It makes a fixed number of tries by rejection sampling. If they all fail, it builds counting tables, which it
/// keeps for later draws. A draw ends with a layout, with the proof that there is none, or over
/// budget.
pub struct Sampler<R: Ruleset> {
    pub(super) puzzle: Puzzle<R>,
    if_none: DrawError,
}

impl<R: Ruleset> Sampler<R> {
    /// A sampler for a chart. With a blank one it draws from all layouts.
    pub fn new(chart: &Chart<R>) -> Self {
        Self::around(chart.rules(), chart.shots(), &[])
    }

    pub(super) fn around(rules: &R, shots: &[Shot<R>], placed: &[R::Piece]) -> Self {
        let is_blank = shots.is_empty() && placed.is_empty();
        let if_none = if is_blank { DrawError::NoLayout } else { DrawError::NoneAgrees };
        Self { puzzle: Puzzle::new(rules, shots, placed), if_none }
    }

    /// Draws a layout under the default budget.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Generator, Rules, Sampler};
    /// let mut sampler = Sampler::new(&Chart::parse(&Rules::RUSSIAN, "E5=hit")?);
    /// assert!(sampler.draw(&mut Generator::new(1))?.get("E5".parse()?).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When no layout agrees with the chart, or the budget ends first.
    pub fn draw(&mut self, generator: &mut Generator) -> Result<Layout<R>, DrawError> {
        self.draw_within(generator, &mut Budget::default())
    }

    /// Like [`Self::draw`]. The budget decides whether the draw ends, never what it draws.
    ///
    /// # Errors
    /// When no layout agrees with the chart, or the budget ends first.
    pub fn draw_within(
        &mut self,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<Layout<R>, DrawError> {
        let chosen = self.puzzle.packer.draw(generator, meter)?.ok_or(self.if_none)?;
        Ok(self.puzzle.layout(chosen))
    }
}

impl<R: Ruleset> fmt::Debug for Sampler<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("rules", &self.puzzle.rules).finish_non_exhaustive()
    }
}
