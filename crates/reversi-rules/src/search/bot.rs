//! The computer player.
//!
//! Easy, medium and hard never use the weights. They deepen a search over mobility, corners,
//! stability and frontier, then try the solver. Each first does what the weaker ones do, so it is
//! no worse when cut short. Off 8×8 Othello they use fewer nodes and solve later.

use super::evaluate::{DISC, Evaluator, evaluate};
use super::general::{Search, growing, narrow};
use super::{Engine, searcher::Memory, table::Table};
use crate::{Action, Goal, Position, View};
use alloc::vec::Vec;
use grid_core::{Analyst, Budget, Generator, Level, Meter, Seed, Size, Stop};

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

/// Medium solves from so many empty squares.
pub(super) const MEDIUM_SOLVES: usize = 10;

/// A level's move.
pub(super) struct Choice {
    pub(super) action: Action,
    /// Whether the solver proved it best.
    pub(super) is_perfect: bool,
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

    /// A move for the side to move, or `None` if the game is over. An expert, which spends
    /// whatever it is given, gets two million nodes.
    pub fn choose(&mut self, view: &View) -> Option<Action> {
        let nodes = if self.level == Level::Expert { 2_000_000 } else { u64::MAX };
        self.choose_within(view, &mut Budget::new(nodes))
    }

    /// Like [`Self::choose`]. If the budget ends first, it gives the best move found so far.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let view = Reversi::default().view(Viewer::Spectator);
    /// assert!(Bot::new(Level::Hard, 1).choose_within(&view, &mut Budget::new(500)).is_some());
    /// ```
    pub fn choose_within(&mut self, view: &View, budget: &mut Budget) -> Option<Action> {
        budget.as_limits(|limits| {
            Engine::default().choose(view, self.level, &mut self.generator, limits)
        })
    }
}

impl Reach {
    fn of(level: Level, size: Size, goal: Goal) -> Self {
        let (depth, nodes, solves) = match level {
            Level::Easy => (1, 1_000, 2),
            Level::Medium => (3, 20_000, MEDIUM_SOLVES),
            _ => (u32::MAX, 400_000, 18),
        };
        // Nodes cost more, and the solver is slower, off the tuned path.
        match (size.width(), goal) {
            (8, Goal::Most) => Self { depth, nodes, solves },
            (10, _) => Self { depth, nodes: (nodes / 20).max(5_000), solves: solves.min(10) },
            _ => Self { depth, nodes: nodes / 4, solves: solves.min(13) },
        }
    }
}

/// The move of easy, medium or hard.
///
/// Each level first does all that the weaker ones do, so it is no worse when it is cut short.
pub(super) fn play(
    position: &Position,
    goal: Goal,
    level: Level,
    generator: &mut Generator,
    most_depth: u32,
    meter: &mut Meter,
) -> Option<Choice> {
    let mut children: Vec<_> = position.children().collect();
    generator.shuffle(&mut children);
    let mut score = -evaluate(&children.first()?.1, goal);
    let (size, empties) = (position.size(), position.empty().len());
    let mut nodes = Reach::of(level, size, goal).nodes;
    let (mut table, mut depth) = (Table::new(meter.memory().min(8 * nodes as usize)), 0);
    for &step in Level::ALL.iter().filter(|&&step| step <= level) {
        let (reach, before) = (Reach::of(step, size, goal), meter.left());
        // Running out of nodes is the usual end, and leaves the best move so far in front.
        let _ = meter.share(nodes, |meter| {
            let mut search = Search { goal, table: &mut table, meter, evaluator: Evaluator::Plain };
            while depth < reach.depth.min(most_depth).min(empties as u32) {
                deepen(&mut search, &mut children, depth, &mut score)?;
                depth += 1;
            }
            Ok::<(), Stop>(())
        });
        nodes = nodes.saturating_sub(before - meter.left());
        if empties <= reach.solves.min(most_depth as usize)
            && let Some(exact) = meter.share(50 * reach.nodes, |meter| solve(position, goal, meter))
        {
            return Some(exact);
        }
    }
    Some(Choice { action: children[0].0, is_perfect: false })
}

fn solve(position: &Position, goal: Goal, meter: &mut Meter) -> Option<Choice> {
    let mut memory = Memory::new((meter.memory() / 2).min(64 << position.empty().len().min(16)));
    let mut searcher = memory.begin(position, goal).searcher(None, meter);
    let margin = searcher.margin(position).ok()?;
    let (action, _) = searcher.move_that_gets(margin, position).ok()??;
    Some(Choice { action, is_perfect: true })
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
            *best = -narrow(-*best, growing(DISC / 2), |alpha| search.probe(&child, depth, alpha))?;
            children[..=index].rotate_right(1);
        }
    }
    Ok(())
}
