//! Limits on long computations.

use crate::{Explain, Refusal};
use alloc::boxed::Box;
use core::fmt;
use core::marker::PhantomData;
use core::ops::{ControlFlow, Deref, DerefMut};

/// Why a long computation ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// It needs more work or memory than the budget has.
    #[error("over budget")]
    OverBudget,
    /// The budget's hook asked to stop.
    #[error("stopped at the deadline or on request")]
    Cancelled,
}

impl Explain for Stop {
    fn refusal(&self) -> Refusal {
        match self {
            Self::OverBudget => Refusal::new("over-budget", self),
            Self::Cancelled => Refusal::new("cancelled", self),
        }
    }
}

/// What a search counts its work on. A `&mut` [`Budget`] or `Limits` serves as one.
///
/// ```
/// use grid_core::{Budget, Meter, Stop};
///
/// fn count_to(last: u64, meter: &mut Meter) -> Result<(), Stop> {
///     (0..last).try_for_each(|_| meter.spend(1))
/// }
/// assert_eq!(count_to(11, &mut Budget::new(10)), Err(Stop::OverBudget));
/// ```
pub struct Meter<'a, H: ?Sized = dyn FnMut(u64) -> ControlFlow<()> + 'a> {
    pub(crate) limit: u64,
    pub(crate) memory: usize,
    pub(crate) threads: usize,
    spent: u64,
    /// The count of nodes at which the limit or the hook next needs a look.
    next_look: u64,
    /// The nodes from one call of the hook to the next.
    pub(crate) hook_interval: u64,
    cancelled: bool,
    borrowed: PhantomData<&'a ()>,
    hook: H,
}

impl<H> Meter<'_, H> {
    pub(crate) fn new(nodes: u64, hook: H) -> Self {
        Self {
            limit: nodes,
            memory: 128_000_000,
            threads: 1,
            spent: 0,
            next_look: 0,
            hook_interval: 1024,
            cancelled: false,
            borrowed: PhantomData,
            hook,
        }
    }

    pub(crate) fn with_hook(self, hook: H) -> Self {
        Self { hook, next_look: 0, ..self }
    }
}

impl<H: FnMut(u64) -> ControlFlow<()> + ?Sized> Meter<'_, H> {
    /// The nodes spent so far.
    #[inline]
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// The nodes left.
    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// The bytes that tables may take.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// The most threads that a search may use, from 1 to 256.
    pub fn threads(&self) -> usize {
        self.threads.clamp(1, 256)
    }

    /// Counts work, and says whether to go on.
    ///
    /// # Errors
    /// When the nodes are used up, or the hook has asked to stop.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Stop> {
        self.spent = self.spent.saturating_add(nodes);
        if self.spent < self.next_look { Ok(()) } else { self.look() }
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stop> {
        self.cancelled = self.cancelled || (self.hook)(self.spent).is_break();
        if self.cancelled {
            return Err(Stop::Cancelled);
        }
        if self.spent > self.limit {
            return Err(Stop::OverBudget);
        }
        self.next_look =
            self.spent.saturating_add(self.hook_interval).min(self.limit.saturating_add(1));
        Ok(())
    }

    /// Runs `work` on at most `nodes` of what is left.
    ///
    /// ```
    /// let mut budget = grid_core::Budget::new(100);
    /// assert!(budget.share(10, |part| part.spend(11)).is_err());
    /// assert_eq!(budget.left(), 89);
    /// ```
    pub fn share<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limit;
        self.limit = whole.min(self.spent.saturating_add(nodes));
        self.next_look = self.next_look.min(self.limit);
        let result = work(self);
        self.limit = whole;
        result
    }
}

#[cfg(feature = "bot")]
impl Meter<'_> {
    /// Runs a search for one best move on what is left, and charges its nodes here.
    pub fn as_limits<T>(&mut self, search: impl FnOnce(&mut crate::Limits) -> T) -> T {
        let (limits, begun) = (crate::Limits::new(self.left()), self.spent);
        let limits = limits.with_memory(self.memory).with_threads(self.threads);
        let mut charge = |nodes: u64| match self.spend(begun.saturating_add(nodes) - self.spent) {
            Err(Stop::Cancelled) => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        let mut limits = limits.with_hook(&mut charge);
        let (found, nodes) = (search(&mut limits), limits.spent());
        drop(limits);
        _ = charge(nodes);
        found
    }
}

impl<H: ?Sized> fmt::Debug for Meter<'_, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Meter")
            .field("limit", &self.limit)
            .field("memory", &self.memory)
            .field("spent", &self.spent)
            .finish_non_exhaustive()
    }
}

/// The work and memory that a search or a count may use, and a hook that can stop it.
///
/// Work is counted in nodes: positions visited, or steps of like cost. The libraries read no
/// clock, so a deadline or a progress bar goes in the hook:
///
/// ```
/// use grid_core::{Budget, Stop};
/// use std::{ops::ControlFlow, time::Instant};
///
/// let deadline = Instant::now();
/// let mut budget = Budget::unlimited().with_hook(|_nodes| {
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// assert_eq!(budget.spend(1), Err(Stop::Cancelled));
/// ```
pub struct Budget<'a> {
    meter: Meter<'a, Box<dyn FnMut(u64) -> ControlFlow<()> + Send + 'a>>,
}

impl<'a> Budget<'a> {
    /// So many nodes, and 128 MB.
    pub fn new(nodes: u64) -> Self {
        Self { meter: Meter::new(nodes, Box::new(|_| ControlFlow::Continue(()))) }
    }

    /// No limit on nodes, and 128 MB.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Sets the bytes that tables may take.
    ///
    /// ```
    /// assert_eq!(grid_core::Budget::default().with_memory(1 << 20).memory(), 1 << 20);
    /// ```
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { meter: Meter { memory: bytes, ..self.meter } }
    }

    /// Sets the most threads that a search may use. It has one unless its crate has the feature `threads`.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { meter: Meter { threads, ..self.meter } }
    }

    /// Sets a hook that is given the nodes spent so far, at the first node and then about every
    /// thousand. Once it breaks, all work under this budget ends.
    #[must_use]
    pub fn with_hook(self, hook: impl FnMut(u64) -> ControlFlow<()> + Send + 'a) -> Self {
        Self { meter: self.meter.with_hook(Box::new(hook)) }
    }
}

/// 200 million nodes and 128 MB.
impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new(200_000_000)
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Budget").field(&self.meter).finish()
    }
}

impl<'a> Deref for Budget<'a> {
    type Target = Meter<'a>;

    #[inline]
    fn deref(&self) -> &Meter<'a> {
        &self.meter
    }
}

impl<'a> DerefMut for Budget<'a> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Meter<'a> {
        &mut self.meter
    }
}
