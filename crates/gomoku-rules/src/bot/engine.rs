//! Analysis: the best moves, their values and their lines.

use super::expert::Memory;
use super::level::Strength;
use super::root::Root;
use crate::{Action, Gomoku, View};
use alloc::vec::Vec;
use core::{fmt, ops::RangeInclusive};
use grid_core::{Analysis, AnalysisError, Analyst, Backend, Generator, Level, Limits, Mcts, Meter};

/// Ranks the moves of any game of gomoku, opening decisions included. Use it through [`Analyst`].
///
/// The search is alpha-beta with iterative deepening, and an evaluation learnt by self-play. Depth
/// counts the quiet moves of the main line: threats are followed beyond it, and unlikely moves
/// less far. It ends at the limits, or when the moves asked for are proved to win, or when every
/// move is proved to win or lose. Keep one engine for a game, since it keeps its tables.
///
/// A value is a score, in which 200 is a factor of e in the odds of winning, or a win or a loss
/// within so many moves. It is `exact` only when it is proved against every defence, though a
/// quicker win may exist.
///
/// At a [length](crate::Rules::with_length) other than five, [`Mcts`] answers instead.
///
/// ```
/// use gomoku_rules::{Analyst, Engine, Game, Gomoku, Limits, Rules, Setup, Value, Viewer};
///
/// let start = "e8 f8 g8 h6 h7 / d8 a1 a3 a5 a7 / black".parse()?;
/// let view = Gomoku::start(&Setup::new(Rules::RENJU, start))?.view(Viewer::Spectator);
/// let analysis = Engine::default().analyze(&view, &mut Limits::new(10_000).with_top(3))?;
/// let best = &analysis.moves[0];
/// assert_eq!((best.action, best.value, best.exact), ("h8".parse()?, Value::WinIn(3), true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Engine {
    memory: Memory,
    /// One for each further thread of the last search.
    helpers: Vec<Memory>,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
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
        if view.rules().length() != 5 {
            return Mcts::<Gomoku>::default().analyze_with(view, limits, report);
        }
        view.decision().ok_or(AnalysisError::GameOver)?;
        let (top, deepest, spent) = (limits.top(), limits.depth(), limits.spent());
        self.prepare_helpers(limits);
        let mut root = Root::new(view, top, &mut self.memory, &mut Generator::new(0), limits);
        let mut finished = 0;
        root.search(depths(view, deepest), &mut self.helpers, limits, &mut |root, depth, meter| {
            finished = depth.into();
            report(&root.analysis(finished, meter.spent() - spent));
            !matches!(root, Root::Move(expert) if expert.is_settled())
        });
        Ok(root.analysis(finished, limits.spent() - spent))
    }

    fn choose(
        &mut self,
        view: &View,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<Action> {
        if view.rules().length() != 5 {
            return Mcts::<Gomoku>::default().choose(view, level, generator, limits);
        }
        self.play(view, level, limits.depth(), generator, limits)
    }
}

impl Engine {
    /// Chooses the backend for the network, and forgets earlier searches. Each gives the same answers.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { memory: Memory { backend, search: None }, helpers: Vec::new() }
    }

    fn prepare_helpers(&mut self, meter: &Meter) {
        let count = if cfg!(feature = "threads") { meter.threads() - 1 } else { 0 };
        self.helpers.resize_with(count, || Memory { backend: self.memory.backend, search: None });
    }

    /// Drops what earlier searches left.
    pub(super) fn forget(&mut self) {
        self.memory.search = None;
        self.helpers.clear();
    }

    /// A level's action in five in a row, or `None` if the game is over.
    fn play(
        &mut self,
        game: &Gomoku,
        level: Level,
        deepest: u32,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Option<Action> {
        game.decision()?;
        if let Some(strength) = Strength::of(level) {
            return strength.at_most(deepest).choose(game, generator, meter);
        }
        self.prepare_helpers(meter);
        let mut root = Root::new(game, 1, &mut self.memory, generator, meter);
        if !root.is_clear() {
            let goes_on = &mut |root: &Root, _, _: &Meter| !root.is_clear();
            root.search(depths(game, deepest), &mut self.helpers, meter, goes_on);
        }
        root.analysis(0, 0).best()
    }
}

/// No line is longer than the board has empty points, or the rules have moves.
fn depths(game: &Gomoku, deepest: u32) -> RangeInclusive<u16> {
    let left = game.rules().move_limit().map(|limit| usize::from(limit) - game.move_count());
    let longest = game.position().empty().len().min(left.unwrap_or(usize::MAX));
    1..=deepest.min(longest as u32) as u16
}
