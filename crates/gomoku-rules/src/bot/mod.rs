//! The computer players and the analysis.

mod engine;
mod even;
mod expert;
mod level;
mod opening;
mod root;
mod search;
mod survey;

pub use engine::Engine;

use crate::{Action, View};
use grid_core::{Analyst, Budget, Generator, Level, Seed};

/// What the expert spends on a move when it is given no budget: a few seconds' work.
const EXPERT_NODES: u64 = 3_000_000;

/// A computer player for every variant and opening rule.
///
/// | Level | Plays |
/// |---|---|
/// | Easy | a win, a block, or else one of the points that look best, with no search |
/// | Medium | short runs of fours, and a search two moves deep |
/// | Hard | long runs of fours, and a search that deepens for 300,000 nodes |
/// | Expert | the best move of the [`Engine`], on the whole budget |
///
/// No level misses a win in one or a legal block, or plays on a forbidden point. The same seed and
/// the same views give the same moves within a release. At a length other than five, the
/// levels are those of [`Mcts`](grid_core::Mcts).
///
/// ```
/// use gomoku_rules::{Bot, Game, Gomoku, Level, Rules, Setup, Viewer};
///
/// let start = "g8 a1 a3 a5 / h8 i8 j8 k8 / black".parse()?;
/// let game = Gomoku::start(&Setup::new(Rules::RENJU, start))?;
/// let action = Bot::new(Level::Hard, 1).choose(&game.view(Viewer::Spectator));
/// assert_eq!(action, Some("l8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    generator: Generator,
}

impl Bot {
    /// A bot whose choices among like moves follow from the seed.
    pub fn new(level: Level, seed: impl Into<Seed>) -> Self {
        Self { level, generator: Generator::new(seed) }
    }

    /// A legal action for the player whose turn it is, or `None` if the game is over. The expert
    /// spends three million nodes.
    ///
    /// ```
    /// use gomoku_rules::{Bot, Game, Gomoku, Level, Player};
    ///
    /// let view = Gomoku::default().view(Player::First);
    /// assert_eq!(Bot::new(Level::Easy, 1).choose(&view), Some("h8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(&mut self, view: &View) -> Option<Action> {
        self.choose_within(view, &mut Budget::new(EXPERT_NODES))
    }

    /// Like [`choose`](Self::choose), but it also stops when the budget does, and then gives the
    /// best action so far. The expert has no other limit.
    ///
    /// ```
    /// use gomoku_rules::{Bot, Budget, Game, Gomoku, Level, Player};
    ///
    /// let mut game = Gomoku::default();
    /// game.play("h8".parse()?)?;
    /// let mut bot = Bot::new(Level::Expert, 1);
    /// game.play(bot.choose_within(&game.view(Player::Second), &mut Budget::new(5_000)).unwrap())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_within(&mut self, view: &View, budget: &mut Budget) -> Option<Action> {
        budget.as_limits(|limits| {
            Engine::default().choose(view, self.level, &mut self.generator, limits)
        })
    }
}
