//! Random openings that favour neither side.

use super::Engine;
use crate::{Action, Reversi, Rules, Setup};
use alloc::vec::Vec;
use grid_core::{Analyst, Budget, Game, Generator, Limits, Stop, Viewer};

/// An opening must pass each of these: a search of so many nodes finds it within so many discs.
const TRIALS: [(u64, f64); 2] = [(2_000, 3.0), (100_000, 2.0)];
/// Some rules have no even opening of some lengths.
const MOST_DRAWS: u32 = 200;

impl Engine {
    /// Draws openings of so many random discs until one is even: within two discs, by a search of
    /// 100,000 nodes. If none of 200 is, it gives the nearest.
    ///
    /// A seed gives the same opening for as long as the evaluation and the release are the same.
    /// The budget decides only whether the draw finishes.
    ///
    /// ```
    /// use reversi_rules::{Budget, Engine, Generator, Reversi, Rules};
    ///
    /// let (generator, budget) = (&mut Generator::new(1), &mut Budget::default());
    /// let setup = Engine::default().even_opening(Rules::OTHELLO, 8, generator, budget)?;
    /// assert_eq!(Reversi::new(setup).position().empty().len(), 52);
    /// # Ok::<(), reversi_rules::Stop>(())
    /// ```
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn even_opening(
        &mut self,
        rules: Rules,
        moves: usize,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Setup, Stop> {
        Ok(Setup::after(rules, &self.even_moves(rules, moves, generator, budget)?))
    }

    /// The actions that lead to an [`even_opening`](Self::even_opening), forced passes included.
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn even_moves(
        &mut self,
        rules: Rules,
        moves: usize,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<Action>, Stop> {
        self.forget();
        let mut nearest = (f64::MAX, Vec::new());
        // With no moves to draw, every opening is the same.
        for _ in 0..if moves == 0 { 0 } else { MOST_DRAWS } {
            let drawn = Setup::random_moves(rules, moves, generator);
            match self.unevenness(Setup::after(rules, &drawn), budget)? {
                None => return Ok(drawn),
                Some(lead) if lead < nearest.0 => nearest = (lead, drawn),
                Some(_) => {}
            }
        }
        Ok(nearest.1)
    }

    /// The lead that fails a trial, if any does.
    fn unevenness(&mut self, setup: Setup, budget: &mut Budget) -> Result<Option<f64>, Stop> {
        let view = Reversi::new(setup).view(Viewer::Spectator);
        for (nodes, most) in TRIALS {
            let mut paid = 0;
            let mut limits = Limits::new(nodes).with_hook(|spent| {
                let verdict = budget.spend(spent - core::mem::replace(&mut paid, spent));
                verdict.map_or(core::ops::ControlFlow::Break(()), core::ops::ControlFlow::Continue)
            });
            let found = self.analyze(&view, &mut limits);
            drop(limits);
            budget.spend(0)?;
            let lead = found.map_or(f64::MAX, |found| found.moves[0].value.number().abs());
            if lead > most {
                return Ok(Some(lead));
            }
        }
        Ok(None)
    }
}
