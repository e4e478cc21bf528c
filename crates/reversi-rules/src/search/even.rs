//! Random openings that favour neither side.

use super::Engine;
use crate::{Action, Reversi, Rules, Setup};
use alloc::vec::Vec;
use grid_core::{Budget, Game, Generator, Stop, Viewer, draw_even};

/// An opening must pass each of these: a search of so many nodes finds it within so many discs.
const TRIALS: [(u64, f64); 2] = [(2_000, 3.0), (100_000, 2.0)];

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
        if moves == 0 {
            return Ok(Vec::new());
        }
        draw_even(&TRIALS, self, budget, || {
            let drawn = Setup::random_moves(rules, moves, generator);
            let view = Reversi::new(Setup::after(rules, &drawn)).view(Viewer::Spectator);
            (drawn, view)
        })
    }
}
