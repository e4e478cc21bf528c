//! Work on the items of a file, spread over threads.

use crate::limits::LimitFlags;
use std::{iter, panic::resume_unwind, thread};

/// The answer to each item, in order. Several items are worked on at once, and share the threads.
pub(crate) fn spread<T: Send, U: Send>(
    mut items: impl Iterator<Item = T>,
    limits: LimitFlags,
    answer: &(impl Fn(T, LimitFlags) -> U + Sync),
) -> impl Iterator<Item = U> {
    let rounds = iter::from_fn(move || {
        let mut round: Vec<_> = items.by_ref().take(limits.threads()).collect();
        let each = LimitFlags {
            threads: Some(limits.threads().checked_div(round.len())? as u16),
            ..limits
        };
        let last = round.pop()?;
        thread::scope(|scope| {
            let others: Vec<_> =
                round.into_iter().map(|item| scope.spawn(move || answer(item, each))).collect();
            let last = answer(last, each);
            let others = others
                .into_iter()
                .map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic)));
            Some(others.chain([last]).collect::<Vec<_>>())
        })
    });
    rounds.flatten()
}
