//! The transposition table.

use crate::Point;
use alloc::vec::Vec;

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

/// An entry in 16 bytes. It is vacant if its depth is 0.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    score: i16,
    depth: i16,
    best: [u8; 2],
    bound: Bound,
    /// The number of the search that stored it, above a bit for a proof.
    stamp: u8,
}

/// A cache line, on every target.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// The table doubles when one search has spent so many nodes for each bucket. So a short search
/// takes little memory, and growing never holds a search up for long beside the time it has run.
const NODES_A_BUCKET: u64 = 8;
const NO_POINT: [u8; 2] = [u8::MAX; 2];

#[derive(Clone, Default)]
pub(super) struct Table {
    /// None, or a power of two.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    stamp: u8,
    /// The count of nodes at the start of the search.
    began: u64,
}

impl Table {
    pub(super) fn clear(&mut self) {
        self.buckets = Vec::new();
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
        let slot = slots.iter().find(|slot| slot.key == key && slot.depth > 0)?;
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
        let count = self.buckets.len();
        if (spent - self.began) / NODES_A_BUCKET >= count as u64 && count < self.most_buckets / 2 {
            self.grow();
        }
        let (home, stamp) = (key as usize & self.buckets.len().wrapping_sub(1), self.stamp);
        let Some(Bucket(slots)) = self.buckets.get_mut(home) else { return };
        let worth = |slot: &&mut Slot| match slot.key == key {
            true => i32::MIN,
            false => i32::from(slot.depth) - 8 * i32::from(stamp.wrapping_sub(slot.stamp & !1)),
        };
        let Some(slot) = slots.iter_mut().min_by_key(worth) else { return };
        let kept = if slot.key == key { slot.best } else { NO_POINT };
        *slot = Slot {
            key,
            score: entry.score as i16,
            depth: entry.depth as i16,
            best: entry.best.map_or(kept, |point| [point.row(), point.column()]),
            bound: entry.bound,
            stamp: stamp | u8::from(entry.is_proved),
        };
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
            let stays =
                |slot: Slot| if slot.key & count as u64 == half { slot } else { Slot::default() };
            buckets.extend(self.buckets.iter().map(|bucket| Bucket(bucket.0.map(stays))));
        }
        buckets.resize((2 * count).max(1), Bucket::default());
        self.buckets = buckets;
    }
}
