//! The transposition table.

use crate::Point;
use alloc::vec::Vec;
use grid_core::SharedWord;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: i32,
    /// At least 1.
    pub(super) depth: i32,
    pub(super) best: Option<Point>,
    pub(super) bound: Bound,
    /// Whether a win or a loss holds against every defence.
    pub(super) is_proved: bool,
}

/// An entry with its key. It is vacant if its depth is 0.
#[derive(Clone, Copy, Default)]
struct Kept {
    key: u64,
    score: i16,
    depth: i16,
    best: [u8; 2],
    bound: Bound,
    /// The number of the search that stored it, above a bit for a proof.
    stamp: u8,
}

/// That in 16 bytes, as threads share it. The key is mixed with the rest, so that words from two
/// writes read as an entry for no position.
#[derive(Clone, Default)]
struct Slot([SharedWord; 2]);

impl Slot {
    #[inline(always)]
    fn get(&self) -> Kept {
        let (mixed, data) = (self.0[0].get(), self.0[1].get());
        let [.., row, column, bound, stamp] = data.to_le_bytes();
        let bound = [Bound::AtMost, Bound::AtLeast, Bound::Exact][usize::from(bound).min(2)];
        let (score, depth) = (data as i16, (data >> 16) as i16);
        Kept { key: mixed ^ data, score, depth, best: [row, column], bound, stamp }
    }

    #[inline(always)]
    fn set(&self, Kept { key, score, depth, best: [row, column], bound, stamp }: Kept) {
        let numbers = u64::from(score as u16) | u64::from(depth as u16) << 16;
        let data = numbers | u64::from_le_bytes([0, 0, 0, 0, row, column, bound as u8, stamp]);
        self.0[0].set(key ^ data);
        self.0[1].set(data);
    }
}

/// A cache line, on every target.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

#[cfg(feature = "threads")]
type Buckets = alloc::sync::Arc<Vec<Bucket>>;
#[cfg(not(feature = "threads"))]
type Buckets = alloc::boxed::Box<Vec<Bucket>>;

/// The table doubles when one search has spent so many nodes for each bucket. So a short search
/// takes little memory, and growing never holds a search up for long beside the time it has run.
const NODES_A_BUCKET: u64 = 8;
const NO_POINT: [u8; 2] = [u8::MAX; 2];

#[derive(Default)]
pub(super) struct Table {
    /// None, or a power of two.
    buckets: Buckets,
    most_buckets: usize,
    stamp: u8,
    /// The count of nodes at the start of the search.
    began: u64,
}

/// A copy has entries of its own.
impl Clone for Table {
    fn clone(&self) -> Self {
        Self { buckets: self.buckets.to_vec().into(), ..*self }
    }
}

impl Table {
    pub(super) fn clear(&mut self) {
        self.buckets = Vec::new().into();
    }

    /// A table with the very same entries. Neither grows while the other has them.
    #[cfg(feature = "threads")]
    pub(super) fn shared(&self) -> Self {
        Self { buckets: self.buckets.clone(), most_buckets: 0, began: 0, ..*self }
    }

    /// Grows as far as a search needs that has come to so many nodes.
    #[inline]
    pub(super) fn grow_for(&mut self, spent: u64) {
        while self.is_due_to_grow(spent) && !self.is_shared() {
            self.grow();
        }
    }

    fn is_shared(&self) -> bool {
        #[cfg(feature = "threads")]
        return Buckets::strong_count(&self.buckets) > 1;
        #[cfg(not(feature = "threads"))]
        return false;
    }

    pub(super) fn is_due_to_grow(&self, spent: u64) -> bool {
        let count = self.buckets.len();
        (spent - self.began) / NODES_A_BUCKET >= count as u64 && count < self.most_buckets / 2
    }

    /// Starts a search, after so many nodes.
    pub(super) fn begin(&mut self, memory: usize, spent: u64) {
        // While it doubles, the old half is there too.
        self.most_buckets = memory.min(isize::MAX as usize) / size_of::<Bucket>() / 3 * 2;
        (self.stamp, self.began) = (self.stamp.wrapping_add(2), spent);
        if self.buckets.len() > self.most_buckets {
            self.clear();
        }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let Bucket(slots) = self.buckets.get(key as usize & self.buckets.len().wrapping_sub(1))?;
        let slot = slots.iter().map(Slot::get).find(|slot| slot.key == key && slot.depth > 0)?;
        Some(Entry {
            score: slot.score.into(),
            depth: slot.depth.into(),
            best: Point::new(slot.best[0], slot.best[1]),
            bound: slot.bound,
            is_proved: slot.stamp & 1 != 0,
        })
    }

    /// Replaces the position's own entry, or else the least use of its bucket.
    pub(super) fn put(&mut self, key: u64, entry: Entry, spent: u64) {
        self.grow_for(spent);
        let (home, stamp) = (key as usize & self.buckets.len().wrapping_sub(1), self.stamp);
        let Some(Bucket(slots)) = self.buckets.get(home) else { return };
        let worth = |slot: Kept| match slot.key == key {
            true => i32::MIN,
            false => i32::from(slot.depth) - 8 * i32::from(stamp.wrapping_sub(slot.stamp & !1)),
        };
        let Some(slot) = slots.iter().min_by_key(|slot| worth(slot.get())) else { return };
        let kept = Some(slot.get()).filter(|old| old.key == key).map_or(NO_POINT, |old| old.best);
        slot.set(Kept {
            key,
            score: entry.score as i16,
            depth: entry.depth as i16,
            best: entry.best.map_or(kept, |point| [point.row(), point.column()]),
            bound: entry.bound,
            stamp: stamp | u8::from(entry.is_proved),
        });
    }

    /// Where there is no memory to be had, it stays as it is.
    #[cold]
    fn grow(&mut self) {
        let (count, mut buckets) = (self.buckets.len(), Vec::new());
        if buckets.try_reserve_exact((2 * count).max(1)).is_err() {
            self.most_buckets = count;
            return;
        }
        for half in [0, count as u64] {
            let stays = |slot: &Slot| match slot.get().key & count as u64 == half {
                true => slot.clone(),
                false => Slot::default(),
            };
            buckets
                .extend(self.buckets.iter().map(|bucket| Bucket(bucket.0.each_ref().map(stays))));
        }
        buckets.resize((2 * count).max(1), Bucket::default());
        self.buckets = buckets.into();
    }
}
