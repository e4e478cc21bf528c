//! What a search on several threads needs. Without the feature `threads`, every search has one.

#[cfg(target_has_atomic = "64")]
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A word of a table that threads share with no lock. It costs no more than a plain one.
///
/// ```
/// let word = grid_core::SharedWord::default();
/// word.set(7);
/// assert_eq!(word.clone().get(), 7);
/// ```
#[derive(Debug, Default)]
pub struct SharedWord(
    #[cfg(target_has_atomic = "64")] AtomicU64,
    #[cfg(not(target_has_atomic = "64"))] core::cell::Cell<u64>,
);

impl SharedWord {
    /// What some thread has set it to.
    #[inline(always)]
    pub fn get(&self) -> u64 {
        #[cfg(target_has_atomic = "64")]
        return self.0.load(Relaxed);
        #[cfg(not(target_has_atomic = "64"))]
        return self.0.get();
    }

    /// Sets it. Other threads may see several words change in any order.
    #[inline(always)]
    pub fn set(&self, value: u64) {
        #[cfg(target_has_atomic = "64")]
        self.0.store(value, Relaxed);
        #[cfg(not(target_has_atomic = "64"))]
        self.0.set(value);
    }
}

impl Clone for SharedWord {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.get().into())
    }
}

#[cfg(feature = "threads")]
impl crate::Meter<'_> {
    /// Runs `lead` here, and each helper on a thread of its own until `lead` returns. The nodes that
    /// are left are shared out, and all are charged here.
    ///
    /// ```
    /// use grid_core::{Budget, Meter};
    ///
    /// let endless = |meter: &mut Meter| while meter.spend(1).is_ok() {};
    /// let mut budget = Budget::unlimited();
    /// assert_eq!(budget.helped_by([endless], |meter| meter.spend(5)), Ok(()));
    /// assert!(budget.spent() > 5);
    /// ```
    pub fn helped_by<T>(
        &mut self,
        helpers: impl IntoIterator<Item: FnOnce(&mut crate::Meter) + Send, IntoIter: ExactSizeIterator>,
        lead: impl FnOnce(&mut Self) -> T,
    ) -> T {
        use core::ops::ControlFlow::{Break, Continue};
        use std::{sync::Arc, thread, vec::Vec};
        /// As much as a main thread has, for the searches' recursion.
        const STACK: usize = 8 << 20;
        /// The leader waits while a helper spends up to so many more nodes.
        const LAG: u64 = 16;

        let helpers = helpers.into_iter();
        let nodes = self.left() / (helpers.len() as u64 + 1);
        thread::scope(|scope| {
            // It is dropped even if `lead` panics.
            let leading = Arc::new(());
            // A thread that the system refuses is only help that is missed.
            let running: Vec<_> = helpers
                .flat_map(|help| {
                    let leader = Arc::downgrade(&leading);
                    thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                        let hook =
                            |_| if leader.strong_count() > 0 { Continue(()) } else { Break(()) };
                        let mut budget = crate::Budget::new(nodes).with_hook(hook);
                        budget.hook_interval = LAG;
                        help(&mut budget);
                        budget.spent()
                    })
                })
                .collect();
            let found = self.share(nodes, lead);
            drop(leading);
            for helper in running {
                _ = self
                    .spend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            found
        })
    }
}
