//! The actions of each game so far. With its setup they give its history, and its stored form.

use alloc::{vec, vec::Vec};

/// The index of an action. The largest board has fewer than a thousand.
pub(super) type Index = u16;

/// A row for each game, all in one allocation, so that a step needs none.
#[derive(Clone)]
pub(crate) struct Log {
    width: usize,
    rows: Vec<Index>,
    lengths: Vec<u32>,
}

impl Log {
    pub(super) fn new(games: usize, width: usize) -> Self {
        Self { width, rows: vec![0; games * width], lengths: vec![0; games] }
    }

    #[inline]
    pub(super) fn get(&self, place: usize) -> &[Index] {
        &self.rows[place * self.width..][..self.lengths[place] as usize]
    }

    #[inline]
    pub(super) fn push(&mut self, place: usize, action: usize) {
        let length = self.lengths[place] as usize;
        if length == self.width {
            self.widen();
        }
        self.rows[place * self.width + length] = action as Index;
        self.lengths[place] += 1;
    }

    #[cold]
    fn widen(&mut self) {
        *self = self.gathered(0..self.lengths.len(), 2 * self.width);
    }

    #[inline]
    pub(super) fn clear(&mut self, place: usize) {
        self.lengths[place] = 0;
    }

    pub(super) fn take(&self, places: &[usize]) -> Self {
        self.gathered(places.iter().copied(), self.width)
    }

    fn gathered(&self, places: impl ExactSizeIterator<Item = usize>, width: usize) -> Self {
        let mut log = Self::new(places.len(), width);
        for (to, from) in places.enumerate() {
            log.rows[to * width..][..self.get(from).len()].copy_from_slice(self.get(from));
            log.lengths[to] = self.lengths[from];
        }
        log
    }
}
