//! Analysis, and the computer players behind the same contract.
//!
//! - 8×8 Othello, with weights: Trained patterns. Principal variation search with Multi-ProbCut,
//!   two selective searches to the end, then the solver.
//! - 8×8 Othello, without: Mobility, corners, stability and frontier. The same with no selective
//!   cuts.
//! - Other sizes, and anti: The same as without weights. MTD(f), which is much slower.

use super::candidates::Candidates;
use super::evaluate::Custom;
use super::notes::Notes;
use super::ranking::Ranking;
use super::searcher::Memory;
use super::table::Table;
use super::{Weights, bot};
use crate::{Action, Backend, Goal, Position, View};
use alloc::{boxed::Box, vec::Vec};
use core::fmt;
use grid_core::{
    Analysis, AnalysisError, Analyst, GameView, Generator, Level, Limits, Meter, RankedMove,
};

/// The table begins with so many bytes, and grows with the work that it is given.
const FIRST_TABLE: usize = 1 << 16;

/// Ranks moves on every size and under either goal. Ask it through the [`Analyst`] trait.
///
/// It deepens until the limits end or the game is solved, and keeps its transposition table for
/// the next question. Values are margins in discs. In 8×8 Othello it is far stronger with
/// [`Weights`], which the `weights` feature gives it.
///
/// ```
/// use reversi_rules::{Analyst, Engine, Game, Limits, Reversi, Viewer};
///
/// let mut game = Reversi::default();
/// game.play("f5".parse()?)?;
/// let mut limits = Limits::new(20_000).with_top(3);
/// let analysis = Engine::default().analyze(&game.view(Viewer::Spectator), &mut limits)?;
/// for ranked in &analysis.moves {
///     println!("{} {} {:?}", ranked.action, ranked.value, ranked.line);
/// }
/// assert!(analysis.moves.len() == 3 && !analysis.moves[0].exact);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    memory: Memory,
    custom: Option<Box<Custom>>,
}

impl Engine {
    /// Evaluates 8×8 Othello by these weights.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        let memory = Memory { table: Table::new(0), ..self.memory.with_weights(weights) };
        Self { memory, custom: None }
    }

    /// The trained weights that it evaluates by. Without them it is far weaker at 8×8 Othello.
    ///
    /// ```
    /// assert_eq!(reversi_rules::Engine::default().weights().is_some(), cfg!(feature = "weights"));
    /// ```
    pub fn weights(&self) -> Option<&Weights> {
        self.memory.weights.as_ref().filter(|_| self.custom.is_none())
    }

    /// Evaluates by a function of the caller's, which guesses the final margin in discs for the
    /// side to move. The colours that it is shown may be exchanged.
    ///
    /// The search then makes no selective cuts, and its exact results do not depend on the function.
    ///
    /// ```
    /// use reversi_rules::{Analyst, Engine, Game, Limits, Reversi, Viewer};
    ///
    /// let mut engine = Engine::default().with_evaluation(|position| position.moves().len() as f64);
    /// let view = Reversi::default().view(Viewer::Spectator);
    /// let analysis = engine.analyze(&view, &mut Limits::unlimited().with_depth(1))?;
    /// assert_eq!(analysis.moves[0].value.number(), -3.0);
    /// # Ok::<(), reversi_rules::AnalysisError>(())
    /// ```
    #[must_use]
    pub fn with_evaluation(
        self,
        evaluate: impl Fn(&Position) -> f64 + Send + Sync + 'static,
    ) -> Self {
        Self {
            memory: Memory { table: Table::new(0), ..self.memory },
            custom: Some(Box::new(evaluate)),
        }
    }

    /// Chooses the backend for 8×8 Othello. The answers are the same.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { memory: Memory { backend, ..self.memory }, ..self }
    }

    /// Makes the next answer independent of earlier questions.
    pub(super) fn forget(&mut self) {
        (self.memory.table, *self.memory.notes) = (Table::new(0), Notes::new());
    }

    pub(super) fn ranking<'a, 'b>(
        &'a mut self,
        position: &Position,
        goal: Goal,
        children: impl IntoIterator<Item = (Action, Position)>,
        top: usize,
        meter: &'a mut Meter<'b>,
    ) -> Option<Ranking<'a, 'b>> {
        let (memory, first) = (&mut self.memory, FIRST_TABLE.min(meter.memory()));
        let is_same_game = memory.game == Some((position.size(), goal));
        if !is_same_game || !(first / 2..=meter.memory()).contains(&memory.table.bytes()) {
            memory.table = Table::new(first);
        }
        let (memory, custom) = (memory.begin(position, goal), self.custom.as_deref());
        Some(Ranking { memory, custom, meter, candidates: Candidates::new(children, top)? })
    }

    /// The expert's move. The generator breaks ties.
    fn best(
        &mut self,
        position: &Position,
        goal: Goal,
        generator: &mut Generator,
        depth: u32,
        meter: &mut Meter,
    ) -> Option<RankedMove<Action>> {
        let mut children: Vec<_> = position.children().collect();
        generator.shuffle(&mut children);
        self.ranking(position, goal, children, 1, meter)?
            .run(position, depth, &mut |_| ())
            .moves
            .pop()
    }
}

/// With the built-in weights if the `weights` feature is on.
impl Default for Engine {
    fn default() -> Self {
        let engine = Self { memory: Memory::new(0), custom: None };
        #[cfg(feature = "weights")]
        let engine = engine.with_weights(Weights::built_in());
        engine
    }
}

impl Analyst for Engine {
    type View = View;
    type Action = Action;

    fn analyze_with(
        &mut self,
        view: &View,
        limits: &mut Limits,
        report: &mut dyn FnMut(&Analysis<Action>),
    ) -> Result<Analysis<Action>, AnalysisError> {
        let (position, top, depth) = (view.position(), limits.top(), limits.depth());
        let children = position.children().filter(|_| !view.status().is_over());
        let ranking = self.ranking(position, view.goal(), children, top, limits);
        Ok(ranking.ok_or(AnalysisError::GameOver)?.run(position, depth, report))
    }

    fn choose(
        &mut self,
        view: &View,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<Action> {
        view.status().turn()?;
        let (position, goal, depth) = (view.position(), view.goal(), limits.depth());
        if level != Level::Expert {
            return Some(bot::play(position, goal, level, generator, depth, limits)?.action);
        }
        if position.legal_actions().len() == 1 {
            return position.legal_actions().next();
        }
        // Where medium plays perfectly, doing as it does is sure to take no more work.
        if position.empty().len() <= bot::MEDIUM_SOLVES.min(depth as usize) {
            let found = bot::play(position, goal, Level::Medium, generator, depth, limits)?;
            if found.is_perfect || limits.spend(0).is_err() {
                return Some(found.action);
            }
        }
        Some(self.best(position, goal, generator, depth, limits)?.action)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("weights", &self.memory.weights).finish_non_exhaustive()
    }
}
