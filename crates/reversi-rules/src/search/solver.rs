//! Exact results.

use super::endgame::Endgame;
use super::general::{Search, margin_of, narrow, score_of};
use super::table::Table;
use crate::kernel::with_kernel;
use crate::{Action, Backend, Goal, Position};
use alloc::vec::Vec;
use core::{cmp::Ordering, cmp::Reverse, fmt};
use grid_core::{Budget, Size, Stop};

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
    table: Table,
    backend: Backend,
    /// The game that the table's entries are of.
    game: Option<(Size, Goal)>,
}

impl Solver {
    /// A solver whose table takes so many bytes. 64 MB suits up to 28 empty squares.
    pub fn new(table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), backend: Backend::Fastest, game: None }
    }

    /// Chooses the backend for 8×8 Othello.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// The margin and a best line.
    pub fn solve(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Solution, Stop> {
        let margin = self.margin(position, goal, budget)?;
        let (mut position, mut due, mut line) = (*position, margin, Vec::new());
        while let Some((action, child)) = self.move_that_gets(due, &position, goal, budget)? {
            line.push(action);
            (position, due) = (child, -due);
        }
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
    pub fn win_draw_loss(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Ordering, Stop> {
        Ok(match self.probe(position, goal, 0, budget)? {
            0 => self.probe(position, goal, -1, budget)?,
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
    pub fn margins(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Vec<(Action, i32)>, Stop> {
        let scored = position
            .children()
            .map(|(action, child)| Ok((action, -self.margin(&child, goal, budget)?)));
        let mut margins = scored.collect::<Result<Vec<_>, _>>()?;
        margins.sort_by_key(|&(_, margin)| Reverse(margin));
        Ok(margins)
    }

    /// Every board has an even number of squares, so margins are even and are searched for in halves.
    fn margin(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<i32, Stop> {
        let guess = match position.empty().len() as u32 {
            empties @ 14.. => estimate(position, goal, empties.min(30) / 3, budget)?,
            _ => 0,
        };
        Ok(2 * narrow(guess / 2, 1, |half| {
            Ok(self.probe(position, goal, 2 * half + 1, budget)? / 2)
        })?)
    }

    /// A move that gets the margin, which the position is known to be worth.
    fn move_that_gets(
        &mut self,
        margin: i32,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Option<(Action, Position)>, Stop> {
        let mut children: Vec<_> = position.children().collect();
        let is_known_to = |child: &Position| {
            let entry = self.table.get([child.own.bits(), child.opp.bits()]);
            entry.and_then(|entry| entry.settles(-margin, 0)).is_some_and(|bound| bound <= -margin)
        };
        children.sort_by_key(|(_, child)| (!is_known_to(child), child.moves().len()));
        for (action, child) in children {
            if self.probe(&child, goal, -margin, budget)? <= -margin {
                return Ok(Some((action, child)));
            }
        }
        Ok(None)
    }

    /// A lower bound on the margin if it is above `alpha`, and otherwise an upper bound.
    fn probe(
        &mut self,
        position: &Position,
        goal: Goal,
        alpha: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stop> {
        let (game, table) = ((position.size(), goal), &mut self.table);
        if self.game.replace(game).is_some_and(|before| before != game) {
            table.clear();
        }
        if position.size().width() == 8 && goal == Goal::Most {
            let (own, opp) = (position.own.bits(), position.opp.bits());
            return with_kernel!(self.backend, |kernel| Endgame::run(
                kernel, table, budget, own, opp, alpha
            ));
        }
        Search { goal, table, budget }
            .probe(position, position.empty().len() as u32, score_of(alpha))
            .map(margin_of)
    }
}

/// A first guess at the margin.
fn estimate(position: &Position, goal: Goal, depth: u32, budget: &mut Budget) -> Result<i32, Stop> {
    let mut search = Search { goal, table: &mut Table::new(1 << 18), budget };
    let score = narrow(0, 64, |alpha| search.probe(position, depth, alpha))?;
    Ok(super::Value::of(score, position.size()).margin())
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("backend", &self.backend).finish_non_exhaustive()
    }
}
