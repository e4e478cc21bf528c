//! Exact results.
//!
//! The solver runs MTD(f) from a first guess. Near the end it orders moves by quadrant parity;
//! above that by fewest replies, then by shallow searches, with cut-offs from its transposition
//! table and from stable discs. `Solver::with_weights` orders by the trained evaluation, and solves
//! selectively first. Other sizes and the anti game use a plain search that is much slower.

use super::Weights;
use super::searcher::Memory;
use crate::{Action, Backend, Goal, Position};
use alloc::vec::Vec;
use core::{cmp::Ordering, cmp::Reverse, fmt};
use grid_core::{Budget, Stop};

/// How a game ends with perfect play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// By how much the side to move wins, in tournament score.
    pub margin: i32,
    /// Best moves for both sides to the end of the game, passes included.
    pub line: Vec<Action>,
}

impl Solution {
    /// A best move, unless the game is over.
    pub fn best(&self) -> Option<Action> {
        self.line.first().copied()
    }
}

/// An exact endgame solver for every size and goal, tuned for 8×8 Othello.
///
/// Each position visited spends one node of the budget. Twenty empty squares take about a second
/// at most, and each further one about doubles that. What one call learns speeds up the next.
///
/// ```
/// use reversi_rules::{Budget, Goal, Rules, Solver};
///
/// let start = Rules::OTHELLO.with_size("4".parse()?)?.start();
/// let solution = Solver::new(1 << 20).solve(&start, Goal::Most, &mut Budget::default())?;
/// assert_eq!(solution.margin, -10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    memory: Memory,
}

impl Solver {
    /// A solver whose table takes so many bytes. 64 MB suits up to 28 empty squares.
    pub fn new(table_bytes: usize) -> Self {
        Self { memory: Memory::new(table_bytes) }
    }

    /// Chooses the backend for 8×8 Othello.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { memory: Memory { backend, ..self.memory } }
    }

    /// Orders the moves of 8×8 Othello by a trained evaluation. The margins are the same, and are
    /// found several times as fast.
    ///
    /// ```
    /// # #[cfg(feature = "weights")] {
    /// use reversi_rules::{Solver, Weights};
    ///
    /// let solver = Solver::new(1 << 20).with_weights(Weights::built_in());
    /// # }
    /// ```
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { memory: self.memory.with_weights(weights) }
    }

    /// The margin and a best line.
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn solve(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Solution, Stop> {
        let mut searcher = self.memory.begin(position, goal).searcher(None, budget);
        let (margin, mut line) = (searcher.margin(position)?, Vec::new());
        searcher.perfect_line(*position, margin, &mut line)?;
        Ok(Solution { margin, line })
    }

    /// Whether the side to move wins (`Greater`), draws or loses, which is quicker to find than
    /// the margin.
    ///
    /// ```
    /// # use reversi_rules::{Budget, Goal, Rules, Solver};
    /// let start = Rules::ANTI.with_size("4".parse()?)?.start();
    /// assert!(Solver::new(1 << 20).win_draw_loss(&start, Goal::Fewest, &mut Budget::default())?.is_gt());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn win_draw_loss(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Ordering, Stop> {
        let mut searcher = self.memory.begin(position, goal).searcher(None, budget);
        Ok(match searcher.probe_exactly(position, 0)? {
            0 => searcher.probe_exactly(position, -1)?,
            bound => bound,
        }
        .cmp(&0))
    }

    /// The margin that each legal move gets, best first.
    ///
    /// ```
    /// # use reversi_rules::{Budget, Goal, Rules, Solver};
    /// let start = Rules::OTHELLO.with_size("4".parse()?)?.start();
    /// let margins = Solver::new(1 << 20).margins(&start, Goal::Most, &mut Budget::default())?;
    /// assert!(margins.len() == 4 && margins.iter().all(|&(_, margin)| margin == -10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn margins(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Vec<(Action, i32)>, Stop> {
        let mut searcher = self.memory.begin(position, goal).searcher(None, budget);
        let scored =
            position.children().map(|(action, child)| Ok((action, -searcher.margin(&child)?)));
        let mut margins = scored.collect::<Result<Vec<_>, _>>()?;
        margins.sort_by_key(|&(_, margin)| Reverse(margin));
        Ok(margins)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("backend", &self.memory.backend).finish_non_exhaustive()
    }
}
