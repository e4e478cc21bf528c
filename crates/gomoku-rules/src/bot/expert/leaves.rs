//! What is known of positions without a search. Deepening meets many of them again, and then needs
//! neither the network nor a look for fours. None has a five to make or to block, or an evident win.

use crate::patterns::boxed;
use alloc::boxed::Box;

const SLOTS: usize = 1 << 15;

#[derive(Clone, Copy)]
pub(super) struct Leaf {
    pub(super) estimate: i16,
    /// Whether a win by fours was looked for, and not found.
    pub(super) is_quiet: bool,
}

impl Leaf {
    /// The score at the end of a line, unless a win by fours could change which side of `beta` it is on.
    #[inline]
    pub(super) fn score(self, beta: i32) -> Option<i32> {
        Some(self.estimate.into()).filter(|&estimate| self.is_quiet || estimate >= beta)
    }
}

/// A slot has the high bits of a key above a leaf, and keeps the latest.
#[derive(Clone)]
pub(super) struct Leaves(Box<[u64; SLOTS]>);

const LEAF_BITS: u32 = 17;

impl Leaves {
    pub(super) fn new() -> Self {
        Self(boxed(0))
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Leaf> {
        let slot = self.0[key as usize % SLOTS];
        let leaf = Leaf { estimate: slot as i16, is_quiet: slot >> 16 & 1 != 0 };
        (slot != 0 && (slot ^ key) >> LEAF_BITS == 0).then_some(leaf)
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, Leaf { estimate, is_quiet }: Leaf) {
        self.0[key as usize % SLOTS] =
            key >> LEAF_BITS << LEAF_BITS | u64::from(is_quiet) << 16 | u64::from(estimate as u16);
    }
}
