//! Limits as people give them.

use crate::{Budget, Level, Limits, Millis};
use core::ops::ControlFlow;
use serde::Deserialize;

/// The limits of a search in plain values, time among them. What is left out is not limited.
///
/// Time is an argument: the search is given a clock, which returns the time now, or `None` to stop.
///
/// ```
/// use grid_games::{Allowance, AnyEngine, AnyRules, Match, Millis, Player};
///
/// let (game, origin) = (Match::new(AnyRules::new("reversi")?, 1)?, std::time::Instant::now());
/// let limits = &mut Allowance::default().or_time(Millis(20)).limits(|| Some(origin.elapsed().into()));
/// assert_eq!(game.hint(Player::First, &mut AnyEngine::default(), limits)?.moves.len(), 1);
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Allowance {
    /// How many moves to rank. The default is one.
    pub top: Option<usize>,
    /// How many actions to look ahead.
    pub depth: Option<u32>,
    /// How many nodes to spend.
    pub nodes: Option<u64>,
    /// How many milliseconds to spend.
    pub time: Option<Millis>,
    /// How many bytes tables may take. The default is 128 MB.
    pub memory: Option<usize>,
    /// The most threads for one search, in a build that has them. The default is one.
    pub threads: Option<usize>,
}

impl Allowance {
    /// What a hint or an expert's move takes, unless it is limited otherwise.
    pub const HINT_TIME: Millis = Millis(1000);
    /// The same for each search of a review.
    pub const REVIEW_TIME: Millis = Millis(100);

    /// Sets the time, unless there is a depth, a number of nodes or a time already.
    #[must_use]
    pub fn or_time(self, time: Millis) -> Self {
        match self {
            Self { depth: None, nodes: None, time: None, .. } => Self { time: Some(time), ..self },
            _ => self,
        }
    }

    /// Gives the expert [`HINT_TIME`](Self::HINT_TIME) unless it is limited. The other levels stop
    /// by themselves.
    #[must_use]
    pub fn for_level(self, level: Level) -> Self {
        if level == Level::Expert { self.or_time(Self::HINT_TIME) } else { self }
    }

    /// The limits of a search that begins now.
    pub fn limits<'a>(self, clock: impl FnMut() -> Option<Millis> + 'a) -> Limits<'a> {
        let limits = Limits::new(self.nodes.unwrap_or(u64::MAX))
            .with_top(self.top.unwrap_or(1))
            .with_depth(self.depth.unwrap_or(u32::MAX));
        let memory = self.memory.unwrap_or(limits.memory());
        limits
            .with_memory(memory)
            .with_threads(self.threads.unwrap_or(1))
            .with_hook(self.hook(clock))
    }

    /// The budget of a solver or a count that begins now. With neither nodes nor a time, it has the
    /// nodes of [`Budget::default`].
    pub fn budget<'a>(self, clock: impl FnMut() -> Option<Millis> + Send + 'a) -> Budget<'a> {
        let nodes = self.nodes.or(self.time.map(|_| u64::MAX));
        let budget = nodes.map_or_else(Budget::default, Budget::new);
        let memory = self.memory.unwrap_or(budget.memory());
        budget
            .with_memory(memory)
            .with_threads(self.threads.unwrap_or(1))
            .with_hook(self.hook(clock))
    }

    fn hook<C: FnMut() -> Option<Millis>>(
        self,
        mut clock: C,
    ) -> impl FnMut(u64) -> ControlFlow<()> + use<C> {
        let end =
            clock().map(|now| now.0.saturating_add(self.time.map_or(u64::MAX, |time| time.0)));
        move |_| match clock().zip(end) {
            Some((now, end)) if now.0 < end => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }
}
