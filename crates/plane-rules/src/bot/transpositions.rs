//! A transposition table: the same bombs in another order leave the same set of layouts.

use grid_core::scramble;
use hashbrown::HashMap;

/// A Zobrist hash of the members of a set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

impl Key {
    #[inline]
    pub fn of(set: &[u32]) -> Self {
        Self(set.iter().fold(0, |hash, &layout| hash ^ scramble(layout.into())))
    }
}

pub(super) struct Transpositions {
    /// The least waste, where every bomb was tried.
    solved: HashMap<Key, u64>,
    /// The waste that this pass reached with a choice at so many bombs.
    bounds: HashMap<(Key, usize), u64>,
    /// How many entries each of the two may have.
    room: usize,
}

impl Transpositions {
    pub fn new(bytes: usize) -> Self {
        // A pair of entries has 42 bytes, in tables that may be half empty and about to double.
        Self { solved: HashMap::new(), bounds: HashMap::new(), room: bytes / 150 }
    }

    #[inline]
    pub fn solved(&self, key: Key) -> Option<u64> {
        self.solved.get(&key).copied()
    }

    pub fn bound(&self, key: Key, depth: usize) -> Option<u64> {
        self.bounds.get(&(key, depth)).copied()
    }

    /// Keeps the waste of a search to some depth, or to the end, if there is room.
    pub fn insert(&mut self, key: Key, depth: Option<usize>, waste: u64) {
        match depth {
            None if self.solved.len() < self.room => self.solved.insert(key, waste),
            Some(depth) if self.bounds.len() < self.room => self.bounds.insert((key, depth), waste),
            _ => None,
        };
    }

    pub fn forget_bounds(&mut self) {
        self.bounds.clear();
    }
}
