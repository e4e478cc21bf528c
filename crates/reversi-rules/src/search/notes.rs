//! What one thread's search learns besides the table.

use super::ordering::History;
use alloc::{vec, vec::Vec};
use grid_core::scramble;

const SLOTS: usize = 1 << 14;
const CHECK: u64 = u64::MAX >> 16;

#[derive(Clone)]
pub(super) struct Notes {
    pub(super) history: History,
    /// The latest trained evaluations, each under the low bits of its position's hash. Deepening and
    /// selective cuts ask for many again. It is empty until the first.
    estimates: Vec<u64>,
}

impl Notes {
    pub(super) fn new() -> Self {
        Self { history: History::new(), estimates: Vec::new() }
    }

    /// A position's evaluation, which is worked out only if it is not among the latest.
    #[inline(always)]
    pub(super) fn estimate(&mut self, [own, opp]: [u64; 2], evaluate: impl FnOnce() -> i16) -> i16 {
        if self.estimates.is_empty() {
            self.estimates = vec![0; SLOTS];
        }
        let hash = scramble(scramble(own) ^ opp);
        let slot = &mut self.estimates[(hash >> (64 - SLOTS.ilog2())) as usize];
        if *slot >> 16 != hash & CHECK {
            *slot = hash << 16 | u64::from(evaluate() as u16);
        }
        *slot as i16
    }
}
