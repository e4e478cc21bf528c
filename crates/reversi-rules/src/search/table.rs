//! What earlier searches found out about positions.

use alloc::vec::Vec;

/// Bounds on a position's score, from a search of some depth.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: [u64; 2],
    lower: i16,
    upper: i16,
    depth: u8,
    /// The move that did best, in the searcher's own numbering.
    pub(super) best: u8,
}

impl Entry {
    /// The score to return, if the bounds settle whether it is above `alpha`.
    #[inline(always)]
    pub(super) fn settles(&self, alpha: i32, depth: u32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        let bound = if lower > alpha { lower } else { upper };
        (u32::from(self.depth) >= depth && (lower > alpha || upper <= alpha)).then_some(bound)
    }
}

/// Each position has two slots: one keeps the deepest search, and the other the latest.
#[derive(Clone)]
pub(super) struct Table {
    buckets: Vec<[Entry; 2]>,
}

impl Table {
    /// Takes at most about so many bytes, and fewer if the allocator has not so many.
    pub(super) fn new(bytes: usize) -> Self {
        let mut length = (bytes / size_of::<[Entry; 2]>()).clamp(1, u32::MAX as usize);
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(length).is_err() && length > 1 {
            length /= 2;
        }
        buckets.resize(length, Default::default());
        Self { buckets }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill(Default::default());
    }

    #[inline(always)]
    fn index(&self, [a, b]: [u64; 2]) -> usize {
        let mixed = a.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31)
            ^ b.wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (((mixed.wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) * self.buckets.len() as u64) >> 32)
            as usize
    }

    /// Where a position's slots are, to fetch them ahead of need.
    #[inline(always)]
    pub(super) fn slots(&self, key: [u64; 2]) -> &[Entry; 2] {
        &self.buckets[self.index(key)]
    }

    #[inline(always)]
    pub(super) fn get(&self, key: [u64; 2]) -> Option<&Entry> {
        self.slots(key).iter().find(|entry| entry.key == key)
    }

    /// Keeps the result of asking whether the score is above `alpha`.
    #[inline(always)]
    pub(super) fn store(&mut self, key: [u64; 2], depth: u32, alpha: i32, score: i32, best: u8) {
        let (index, depth) = (self.index(key), depth.min(255) as u8);
        let [deep, late] = &mut self.buckets[index];
        let entry = if deep.key == key {
            deep
        } else if late.key == key || deep.depth > depth {
            late
        } else {
            *late = *deep;
            deep
        };
        if entry.key != key || entry.depth != depth {
            let best = if entry.key == key { entry.best } else { best };
            *entry = Entry { key, lower: i16::MIN, upper: i16::MAX, depth, best };
        }
        if score > alpha {
            (entry.lower, entry.best) = (score as i16, best);
        } else {
            entry.upper = score as i16;
        }
    }
}
