//! The computer player.

use super::evaluate::{DISC, evaluate};
use super::general::{Search, WIN, margin_of, narrow};
use super::{Solver, table::Table};
use crate::{Action, Goal, Position, View};
use alloc::vec::Vec;
use grid_core::{Budget, GameView, Generator, Level, Seed, Size, Stop};

/// The final margin for the side to move, in tournament score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Proved by the solver.
    Exact(i32),
    /// Guessed by a search that may not have reached the end.
    Estimate(i32),
}

impl Value {
    /// The margin, exact or not.
    pub const fn margin(self) -> i32 {
        let (Self::Exact(margin) | Self::Estimate(margin)) = self;
        margin
    }

    pub(super) fn of(score: i32, size: Size) -> Self {
        let area = size.area() as i32;
        Self::Estimate(
            if score.abs() > WIN { margin_of(score) } else { score / DISC }.clamp(-area, area),
        )
    }
}

/// A move, and what the bot expects of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Analysis {
    /// The move.
    pub action: Action,
    /// How the game should end after it.
    pub value: Value,
}

/// A computer player. The seed breaks its ties.
///
/// ```
/// use reversi_rules::{Bot, Game, Level, Reversi, Viewer};
///
/// let (mut game, mut bot) = (Reversi::default(), Bot::new(Level::Easy, 1));
/// while let Some(action) = bot.choose(&game.view(Viewer::Spectator)) {
///     game.play(action)?;
/// }
/// assert!(game.status().is_over());
/// # Ok::<(), reversi_rules::PlayError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    generator: Generator,
}

/// How far a level looks.
struct Reach {
    depth: u32,
    nodes: u64,
    /// The solver is tried with so many empty squares or fewer, on 50 times the nodes.
    solves: usize,
}

impl Bot {
    /// A bot of some strength.
    pub fn new(level: Level, seed: impl Into<Seed>) -> Self {
        Self { level, generator: Generator::new(seed) }
    }

    /// A move for the side to move, or `None` if the game is over.
    pub fn choose(&mut self, view: &View) -> Option<Action> {
        self.choose_within(view, &mut Budget::unlimited())
    }

    /// Like [`Self::choose`]. If the budget ends first, it gives the best move found so far.
    pub fn choose_within(&mut self, view: &View, budget: &mut Budget) -> Option<Action> {
        view.status().turn()?;
        self.analyze(view.position(), view.goal(), budget).map(|analysis| analysis.action)
    }

    /// A move with its value, or `None` if the game is over.
    ///
    /// ```
    /// use reversi_rules::{Bot, Budget, Goal, Level, Position, Value};
    ///
    /// let position: Position = "XOO- XXXX XXXX XXXX X".parse()?;
    /// let analysis = Bot::new(Level::Hard, 1).analyze(&position, Goal::Most, &mut Budget::default());
    /// assert_eq!(analysis.unwrap().value, Value::Exact(16));
    /// # Ok::<(), reversi_rules::SetupError>(())
    /// ```
    pub fn analyze(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let mut children: Vec<_> = position.children().collect();
        self.generator.shuffle(&mut children);
        let mut score = -evaluate(&children.first()?.1, goal);
        let reach = self.reach(position.size(), goal);
        let empties = position.empty().len();

        budget.share(reach.nodes, |budget| {
            let mut search =
                Search { goal, table: &mut Table::new(8 * reach.nodes as usize), budget };
            // Running out of nodes is the usual end, and leaves the best move so far in front.
            let _ = (0..reach.depth.min(empties as u32))
                .try_for_each(|depth| deepen(&mut search, &mut children, depth, &mut score));
        });
        let exact = |budget: &mut Budget| {
            let solution = Solver::new(64 << empties.min(16)).solve(position, goal, budget).ok()?;
            Some(Analysis { action: solution.best()?, value: Value::Exact(solution.margin) })
        };
        let exact =
            (empties <= reach.solves).then(|| budget.share(50 * reach.nodes, exact)).flatten();
        exact.or(Some(Analysis { action: children[0].0, value: Value::of(score, position.size()) }))
    }

    fn reach(&self, size: Size, goal: Goal) -> Reach {
        let (depth, nodes, solves) = match self.level {
            Level::Easy => (1, 1_000, 2),
            Level::Medium => (3, 20_000, 10),
            _ => (u32::MAX, 400_000, 18),
        };
        // Nodes cost more, and the solver is slower, off the tuned path.
        match (size.width(), goal) {
            (8, Goal::Most) => Reach { depth, nodes, solves },
            (10, _) => Reach { depth, nodes: (nodes / 20).max(5_000), solves: solves.min(10) },
            _ => Reach { depth, nodes: nodes / 4, solves: solves.min(13) },
        }
    }
}

/// Searches each move `depth` discs further, and brings each new best one to the front.
fn deepen(
    search: &mut Search,
    children: &mut [(Action, Position)],
    depth: u32,
    best: &mut i32,
) -> Result<(), Stop> {
    for index in 0..children.len() {
        let child = children[index].1;
        if index == 0 || -search.probe(&child, depth, !*best)? > *best {
            *best = -narrow(-*best, DISC / 2, |alpha| search.probe(&child, depth, alpha))?;
            children[..=index].rotate_right(1);
        }
    }
    Ok(())
}
