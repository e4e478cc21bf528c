//! Random openings that favour neither side.

use super::Engine;
use crate::{Gomoku, Opening, Point, Rules, Setup};
use alloc::vec::Vec;
use grid_core::{Budget, Game, Generator, Stop, Viewer, draw_even};

/// An opening must pass each of these: a search of so many nodes finds its score within so much.
const TRIALS: [(u64, f64); 3] = [(500, 200.0), (4_000, 120.0), (20_000, 80.0)];

impl Engine {
    /// Draws [random stones](Setup::random_moves) until they are even: a search of 20,000 nodes gives
    /// neither side more than 60%. If none of 200 draws is, it gives the nearest.
    ///
    /// A seed gives the same opening for as long as the evaluation and the release are the same.
    /// The budget decides only whether the draw finishes.
    ///
    /// ```
    /// use gomoku_rules::{Budget, Engine, Generator, Rules};
    ///
    /// let (generator, budget) = (&mut Generator::new(1), &mut Budget::default());
    /// assert_eq!(Engine::default().even_moves(Rules::RENJU, 4, generator, budget)?.len(), 4);
    /// # Ok::<(), gomoku_rules::Stop>(())
    /// ```
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn even_moves(
        &mut self,
        rules: Rules,
        moves: usize,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<Point>, Stop> {
        if moves == 0 || rules.opening() != Opening::Free {
            return Ok(Vec::new());
        }
        self.forget();
        draw_even(&TRIALS, self, budget, || {
            let mut game = Gomoku::new(rules);
            let mut drawn = Setup::random_moves(rules, moves, generator);
            // A limit on the moves may end the game first.
            drawn.retain(|&point| game.play(point.into()).is_ok());
            (drawn, game.view(Viewer::Spectator))
        })
    }
}
