//! The transposition table: what earlier searches found out about positions.

use crate::kernel::Kernel;
use alloc::vec::Vec;
use grid_core::{Meter, SharedWord, Stop};

/// A position may be in so many buckets, times two for each empty square.
const FRONT: u64 = 32;

/// Bounds on a position's score, from a search of some depth.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    key: [u64; 2],
    lower: i16,
    upper: i16,
    depth: u8,
    /// The move that did best, in the searcher's own numbering.
    pub(super) best: u8,
    age: u8,
}

impl Entry {
    /// Whether its search was at least so deep.
    #[inline(always)]
    pub(super) fn reaches(&self, depth: u32) -> bool {
        u32::from(self.depth) >= depth
    }

    /// The score to return, if the bounds settle whether it is above `alpha`.
    #[inline(always)]
    pub(super) fn settles(&self, alpha: i32, depth: u32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        let bound = if lower > alpha { lower } else { upper };
        (self.reaches(depth) && (lower > alpha || upper <= alpha)).then_some(bound)
    }
}

/// An entry as threads share it. Each word of its key is mixed with its data, so that words from two
/// writes read as an entry for no position.
#[derive(Clone, Default)]
struct Slot([SharedWord; 3]);

impl Slot {
    #[inline(always)]
    fn get(&self) -> Entry {
        let [own, opp, data] = [self.0[0].get(), self.0[1].get(), self.0[2].get()];
        let [.., depth, best, age, _] = data.to_le_bytes();
        let (lower, upper) = (data as i16, (data >> 16) as i16);
        Entry { key: [own ^ data, opp ^ data], lower, upper, depth, best, age }
    }

    #[inline(always)]
    fn set(&self, Entry { key, lower, upper, depth, best, age }: Entry) {
        let bounds = u64::from(lower as u16) | u64::from(upper as u16) << 16;
        let data = bounds | u64::from_le_bytes([0, 0, 0, 0, depth, best, age, 0]);
        self.0[0].set(key[0] ^ data);
        self.0[1].set(key[1] ^ data);
        self.0[2].set(data);
    }
}

/// Each position has two slots: one keeps the deepest search, and the other the latest.
#[derive(Clone)]
pub(super) struct Table {
    buckets: Vec<[Slot; 2]>,
    /// Counts questions, so that the deep entries of earlier ones give way.
    age: u8,
}

impl Table {
    /// Takes at most about so many bytes, and fewer if the allocator has not so many.
    pub(super) fn new(bytes: usize) -> Self {
        let (mut buckets, length) = Self::reserve(bytes);
        buckets.resize(length, Default::default());
        Self { buckets, age: 0 }
    }

    fn reserve(bytes: usize) -> (Vec<[Slot; 2]>, usize) {
        let mut length = (bytes / size_of::<[Slot; 2]>()).clamp(1, u32::MAX as usize);
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(length).is_err() && length > 1 {
            length /= 2;
        }
        (buckets, length)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.buckets.as_slice())
    }

    /// Moves the entries to a larger table, in steps that are short enough for a deadline. If the
    /// meter stops it, the table stays as it was.
    pub(super) fn grow(&mut self, bytes: usize, meter: &mut Meter) -> Result<(), Stop> {
        const STEP: usize = 64;
        const STEP_NODES: u64 = 8;
        let (buckets, length) = Self::reserve(bytes);
        let mut grown = Self { buckets, age: self.age };
        while grown.buckets.len() < length {
            meter.spend(STEP_NODES)?;
            grown.buckets.resize(length.min(grown.buckets.len() + STEP), Default::default());
        }
        for buckets in self.buckets.chunks(STEP) {
            meter.spend(STEP_NODES)?;
            for entry in
                buckets.as_flattened().iter().map(Slot::get).filter(|entry| entry.depth > 0)
            {
                grown.slot_for(entry.key, entry.depth).0.set(entry);
            }
        }
        *self = grown;
        Ok(())
    }

    /// Begins a new question.
    pub(super) fn age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill(Default::default());
    }

    /// Positions near the end are many, and are soon met again or never. They keep to the front of the
    /// table, which the processor's caches hold.
    #[inline(always)]
    fn index(&self, key: [u64; 2]) -> usize {
        let reach = FRONT << (key[0] | key[1]).count_zeros().min(32);
        (((hash(key) >> 32) * reach.min(self.buckets.len() as u64)) >> 32) as usize
    }

    /// Fetches a position's slots ahead of need. They may lie on two cache lines.
    #[inline(always)]
    pub(super) fn prefetch(&self, kernel: impl Kernel, key: [u64; 2]) {
        let [deep, late] = &self.buckets[self.index(key)];
        kernel.prefetch(deep);
        kernel.prefetch(&late.0[2]);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: [u64; 2]) -> Option<Entry> {
        self.buckets[self.index(key)].iter().map(Slot::get).find(|entry| entry.key == key)
    }

    /// Keeps the result of asking whether the score is above `alpha`.
    #[inline(always)]
    pub(super) fn store(&self, key: [u64; 2], depth: u32, alpha: i32, score: i32, best: u8) {
        self.store_between(key, depth, (alpha, alpha + 1), score, best);
    }

    /// Keeps the result of a search in a window, unless a deeper one is known.
    #[inline(always)]
    pub(super) fn store_between(
        &self,
        key: [u64; 2],
        depth: u32,
        (alpha, beta): (i32, i32),
        score: i32,
        best: u8,
    ) {
        let (depth, age) = (depth.min(255) as u8, self.age);
        let (slot, mut entry) = self.slot_for(key, depth);
        if entry.key != key || entry.depth < depth {
            let best = if entry.key == key { entry.best } else { best };
            entry = Entry { key, lower: i16::MIN, upper: i16::MAX, depth, best, age };
        }
        entry.age = age;
        if entry.depth > depth {
            return slot.set(entry);
        }
        // Selective searches can contradict each other, and then the later one stands.
        let bound = score as i16;
        if score > alpha {
            (entry.lower, entry.best) = (bound, best);
            entry.upper = if entry.upper < bound { i16::MAX } else { entry.upper };
        }
        if score < beta {
            entry.upper = bound;
            entry.lower = if entry.lower > bound { i16::MIN } else { entry.lower };
        }
        slot.set(entry);
    }

    /// The slot to write, with what it holds.
    #[inline(always)]
    fn slot_for(&self, key: [u64; 2], depth: u8) -> (&Slot, Entry) {
        let [deep_slot, late_slot] = &self.buckets[self.index(key)];
        let (deep, late) = (deep_slot.get(), late_slot.get());
        if deep.key == key {
            (deep_slot, deep)
        } else if late.key == key || (deep.depth > depth && deep.age == self.age) {
            (late_slot, late)
        } else {
            late_slot.set(deep);
            (deep_slot, deep)
        }
    }
}

#[inline(always)]
pub(super) fn hash([a, b]: [u64; 2]) -> u64 {
    let mixed = a.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31)
        ^ b.wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed.wrapping_mul(0x94d0_49bb_1331_11eb)
}
