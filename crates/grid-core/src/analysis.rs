//! The question that every game answers: given a view and limits, which moves are best?

use crate::{Explain, GameView, Generator, Level, Meter, Refusal};
use alloc::{boxed::Box, vec::Vec};
use core::fmt;
use core::ops::{ControlFlow, Deref, DerefMut};

/// How many moves to rank, and the depth, nodes, memory and stop hook to do it within.
///
/// More of them buys a better answer. The hook need not be `Send`, so it can read a flag that a
/// browser sets.
///
/// ```
/// use grid_core::{Limits, Stop};
/// use std::{cell::Cell, rc::Rc};
///
/// let cancelled = Rc::new(Cell::new(true));
/// let mut limits = Limits::unlimited().with_top(3).with_depth(8).until(|| cancelled.get());
/// assert_eq!(limits.spend(1), Err(Stop::Cancelled));
/// ```
#[derive(Debug)]
pub struct Limits<'a> {
    top: usize,
    depth: u32,
    meter: Meter<'a, Box<dyn FnMut(u64) -> ControlFlow<()> + 'a>>,
}

impl<'a> Limits<'a> {
    /// The best move, on so many nodes and 128 MB, to any depth.
    pub fn new(nodes: u64) -> Self {
        let go_on: Box<dyn FnMut(u64) -> _> = Box::new(|_| ControlFlow::Continue(()));
        Self { top: 1, depth: u32::MAX, meter: Meter::new(nodes, go_on) }
    }

    /// No limit on nodes. Give it a depth or a hook, or it runs until the game is solved.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Asks for so many moves, and at least one.
    #[must_use]
    pub fn with_top(self, moves: usize) -> Self {
        Self { top: moves.max(1), ..self }
    }

    /// Looks at most so many actions ahead, and at least one.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: depth.max(1), ..self }
    }

    /// Sets the bytes that tables may take.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.meter.memory = bytes;
        self
    }

    /// Sets the most threads that the search may use. It has one unless its crate has the feature
    /// `threads`. With more, proved results are the same, and the others vary from run to run.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.meter.threads = threads;
        self
    }

    /// Sets a hook that is given the nodes spent so far, at the first node and then about every
    /// thousand. Once it breaks, the search gives the best answer so far.
    #[must_use]
    pub fn with_hook(self, hook: impl FnMut(u64) -> ControlFlow<()> + 'a) -> Self {
        Self { meter: self.meter.with_hook(Box::new(hook)), ..self }
    }

    /// Sets a hook that stops the search once `is_done` holds, as for a deadline.
    #[must_use]
    pub fn until(self, mut is_done: impl FnMut() -> bool + 'a) -> Self {
        self.with_hook(move |_| match is_done() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    }

    /// How many moves are asked for.
    pub fn top(&self) -> usize {
        self.top
    }

    /// The greatest depth, which is `u32::MAX` unless one was set.
    pub fn depth(&self) -> u32 {
        self.depth
    }
}

impl<'a> Deref for Limits<'a> {
    type Target = Meter<'a>;

    #[inline]
    fn deref(&self) -> &Meter<'a> {
        &self.meter
    }
}

impl<'a> DerefMut for Limits<'a> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Meter<'a> {
        &mut self.meter
    }
}

/// What a move is worth to the side that makes it, in its game's own unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// The final margin in discs.
    Discs(f64),
    /// A heuristic score, where 0 is even. Its size is below 900,000.
    Score(i32),
    /// The mover wins within so many moves of their own, this one included.
    WinIn(u32),
    /// The opponent wins within so many moves of their own.
    LossIn(u32),
    /// The chance, from 0 to 1, that a shot finds what the game is won by: a deck, or a head.
    /// It is 1 only for a shot that is certain.
    Chance(f64),
    /// The move's place in the order, from 1, where the work allowed gave no number worth showing.
    Rank(u32),
}

impl Value {
    /// The value as one number, where more is better. A win in `n` is 1,000,000 − `n`, and rank
    /// `n` is −`n`.
    ///
    /// ```
    /// use grid_core::Value;
    ///
    /// assert!(Value::WinIn(2).number() > Value::WinIn(3).number());
    /// assert!(Value::Score(-500).number() > Value::LossIn(9).number());
    /// ```
    pub fn number(self) -> f64 {
        match self {
            Self::Discs(number) | Self::Chance(number) => number,
            Self::Score(score) => score.into(),
            Self::WinIn(moves) => 1e6 - f64::from(moves),
            Self::LossIn(moves) => f64::from(moves) - 1e6,
            Self::Rank(place) => -f64::from(place),
        }
    }
}

/// For people, as in `+2.5`, `win in 3`, `41.0%` or `rank 2`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            // Adding zero turns a negative zero into a plain one.
            Self::Discs(discs) => alloc::format!("{:+}", libm::round(discs * 10.0) / 10.0 + 0.0),
            Self::Score(score) => alloc::format!("{score:+}"),
            Self::WinIn(moves) => alloc::format!("win in {moves}"),
            Self::LossIn(moves) => alloc::format!("loss in {moves}"),
            // Rounding must not promise a hit.
            Self::Chance(chance) if (0.999..1.0).contains(&chance) => "99.9%".into(),
            Self::Chance(chance) => alloc::format!("{:.1}%", chance * 100.0),
            Self::Rank(place) => alloc::format!("rank {place}"),
        })
    }
}

/// One of the best moves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RankedMove<A> {
    /// The move.
    pub action: A,
    /// What it is worth.
    pub value: Value,
    /// Whether the value is proved, and not an estimate.
    pub exact: bool,
    /// The play that is expected, this move first.
    pub line: Vec<A>,
}

impl<A: Copy> RankedMove<A> {
    /// A move with an estimated value, and no line beyond itself.
    pub fn new(action: A, value: Value) -> Self {
        Self { action, value, exact: false, line: alloc::vec![action] }
    }
}

/// A move that was played, and the best one, both searched as far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove<A> {
    /// The move of the game, with its value for the side that made it.
    pub played: RankedMove<A>,
    /// The best move, which is the played one unless another is better.
    pub best: RankedMove<A>,
}

impl<A> ReviewedMove<A> {
    /// A reviewed move from its parts.
    pub fn new(played: RankedMove<A>, best: RankedMove<A>) -> Self {
        Self { played, best }
    }

    /// Whether the mover had a forced win, which is the best move's line, and gave it up.
    pub fn missed_win(&self) -> bool {
        let wins = |ranked: &RankedMove<A>| matches!(ranked.value, Value::WinIn(_));
        wins(&self.best) && !wins(&self.played)
    }

    /// Whether the move allowed a forced win, which is its own line, and the best move would not have.
    pub fn allowed_win(&self) -> bool {
        let loses = |ranked: &RankedMove<A>| matches!(ranked.value, Value::LossIn(_));
        loses(&self.played) && !loses(&self.best)
    }

    /// What the move threw away, in the unit of the values. It is never negative.
    pub fn loss(&self) -> f64 {
        self.best.value.number() - self.played.value.number()
    }
}

/// The best moves in order, and the work that found them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis<A> {
    /// The moves, best first: as many as were asked for, unless fewer are legal.
    pub moves: Vec<RankedMove<A>>,
    /// The last depth that was finished. It is 0 if the search was stopped before any.
    pub depth: u32,
    /// The nodes that were spent.
    pub nodes: u64,
}

impl<A: Copy> Analysis<A> {
    /// An answer from its parts.
    pub fn new(moves: Vec<RankedMove<A>>, depth: u32, nodes: u64) -> Self {
        Self { moves, depth, nodes }
    }

    /// The best move.
    pub fn best(&self) -> Option<A> {
        self.moves.first().map(|ranked| ranked.action)
    }

    /// The same answer with each action converted.
    pub fn map<B>(&self, convert: impl Fn(A) -> B) -> Analysis<B> {
        let moves = self.moves.iter().map(|ranked| RankedMove {
            action: convert(ranked.action),
            value: ranked.value,
            exact: ranked.exact,
            line: ranked.line.iter().copied().map(&convert).collect(),
        });
        Analysis { moves: moves.collect(), depth: self.depth, nodes: self.nodes }
    }
}

/// Why a view has no best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The answers on a chart cannot all be true.
    #[error("no layout agrees with the answers")]
    Contradiction,
}

impl Explain for AnalysisError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::GameOver => crate::TurnError::GameOver.refusal(),
            Self::Contradiction => Refusal::new("contradiction", self),
        }
    }
}

/// A game's analysis and its computer players. Each game crate has one, named `Engine`.
///
/// It sees only a view, and may keep tables from one call to the next. A search can be stopped
/// at any moment, even before its first node, and still gives legal moves.
pub trait Analyst: Default {
    /// What it is shown.
    type View: GameView<Action = Self::Action>;
    /// What it ranks.
    type Action: Copy;

    /// Ranks the best moves of the side to move, and reports each depth as it is finished.
    ///
    /// # Errors
    /// When the game is over, or no game agrees with the view.
    fn analyze_with(
        &mut self,
        view: &Self::View,
        limits: &mut Limits,
        report: &mut dyn FnMut(&Analysis<Self::Action>),
    ) -> Result<Analysis<Self::Action>, AnalysisError>;

    /// Ranks the best moves of the side to move.
    ///
    /// # Errors
    /// When the game is over, or no game agrees with the view.
    fn analyze(
        &mut self,
        view: &Self::View,
        limits: &mut Limits,
    ) -> Result<Analysis<Self::Action>, AnalysisError> {
        self.analyze_with(view, limits, &mut |_| ())
    }

    /// The move of a computer player, or `None` if the game is over.
    ///
    /// Easy, medium and hard do the work of their level, or less if the limits run out. Expert
    /// spends the limits.
    fn choose(
        &mut self,
        view: &Self::View,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<Self::Action>;
}
