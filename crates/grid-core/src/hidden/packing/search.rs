//! Backtracking with forward checking: pieces one by one, with the placements still possible.

use super::bits::{count, intersect, ones_of};
use super::{Bits, Choice, Detail, Packing, Shares};
use crate::{Meter, Stop};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Above this many placements, a table of every pair would outweigh what it saves.
const MOST_TABULATED: usize = 2048;

/// Which placements lie on each cell, and which can stand together.
pub struct Index<'a, const W: usize> {
    pub packing: &'a Packing<W>,
    pub words: usize,
    on_cell: Vec<u64>,
    compatible: Vec<u64>,
    /// The nodes that one placement costs.
    pub step: u64,
}

impl<'a, const W: usize> Index<'a, W> {
    pub fn new(packing: &'a Packing<W>) -> Self {
        let words = packing.word_kinds.len();
        let mut on_cell = vec![0; packing.size.area() * words];
        for id in packing.ids() {
            let body = packing.places[id].body;
            body.iter().for_each(|cell| on_cell[cell * words + id / 64] |= 1 << (id % 64));
        }
        let mut index = Self { packing, words, on_cell, compatible: Vec::new(), step: 0 };
        let mut rows = 1;
        if packing.places.len() <= MOST_TABULATED {
            let mut table = vec![u64::MAX; packing.places.len() * words];
            packing.ids().for_each(|id| index.exclude(id, &mut table[id * words..][..words], 0));
            index.compatible = table;
        } else {
            rows = packing.places.iter().map(|place| place.halo.len()).max().unwrap_or(1);
        }
        Self { step: 4 + (rows * words / 8) as u64, ..index }
    }

    #[inline]
    pub fn on_cell(&self, cell: usize) -> &[u64] {
        &self.on_cell[cell * self.words..][..self.words]
    }

    /// Takes what clashes with a placement out of a set that starts at word `first`.
    #[inline]
    pub fn exclude(&self, id: usize, set: &mut [u64], first: usize) {
        if !self.compatible.is_empty() {
            return intersect(set, &self.compatible[id * self.words + first..]);
        }
        self.packing.places[id].halo.iter().for_each(|cell| {
            set.iter_mut().zip(&self.on_cell(cell)[first..]).for_each(|(word, on)| *word &= !on);
        });
    }

    /// How many of the placements in some words of a set can stand beside this one.
    #[inline]
    fn count_beside(
        &self,
        id: usize,
        set: &[u64],
        words: Range<usize>,
        spare: &mut [u64],
    ) -> usize {
        if self.compatible.is_empty() {
            spare[words.clone()].copy_from_slice(&set[words.clone()]);
            self.exclude(id, &mut spare[words.clone()], words.start);
            return count(&spare[words]);
        }
        let row = &self.compatible[id * self.words + words.start..];
        set[words].iter().zip(row).map(|(word, row)| (word & row).count_ones() as usize).sum()
    }
}

/// Some pieces placed, and what may follow.
pub struct Search<'a, const W: usize> {
    pub index: &'a Index<'a, W>,
    pub chosen: Choice,
    /// The pieces of each kind that are not placed.
    pub left: Vec<usize>,
    /// The possible placements after each number of pieces.
    alive: Vec<u64>,
    covered: Bits<W>,
    /// The hits, those with the fewest placements first.
    hits: Vec<usize>,
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(index: &'a Index<'a, W>) -> Self {
        let packing = index.packing;
        let mut alive = vec![0; (packing.pieces() + 1) * index.words];
        packing.ids().for_each(|id| alive[id / 64] |= 1 << (id % 64));
        let mut hits: Vec<usize> = packing.hits.iter().collect();
        hits.sort_by_cached_key(|&cell| count(index.on_cell(cell)));
        let left = packing.kinds.iter().map(|kind| kind.count).collect();
        Self { index, chosen: Choice::new(), left, alive, covered: Bits::EMPTY, hits }
    }

    #[inline]
    pub fn alive(&self) -> &[u64] {
        &self.alive[self.chosen.len() * self.index.words..][..self.index.words]
    }

    #[inline]
    pub fn push(&mut self, id: usize) {
        let (packing, words) = (self.index.packing, self.index.words);
        let (before, after) =
            self.alive[self.chosen.len() * words..][..2 * words].split_at_mut(words);
        after.copy_from_slice(before);
        self.index.exclude(id, after, 0);
        let kind = packing.kind_of(id);
        self.left[kind] -= 1;
        if self.left[kind] == 0 {
            after[packing.kinds[kind].words()].fill(0);
        }
        self.covered |= packing.places[id].body;
        self.chosen.push(id);
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(id) = self.chosen.pop() {
            self.left[self.index.packing.kind_of(id)] += 1;
            self.covered = self.covered & !self.index.packing.places[id].body;
        }
    }

    #[inline]
    pub fn open_hit(&self) -> Option<usize> {
        self.hits.iter().copied().find(|&cell| !self.covered.contains(cell))
    }

    #[inline]
    pub fn next_kind(&self) -> Option<usize> {
        self.left.iter().position(|&left| left > 0)
    }

    /// Visits each set of placements that covers the hits and has no piece off them.
    pub fn each_cover(
        &mut self,
        meter: &mut Meter,
        visit: &mut impl FnMut(&mut Self, &mut Meter) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        meter.spend(self.index.step)?;
        let Some(hit) = self.open_hit() else { return visit(self, meter) };
        for word in 0..self.index.words {
            for bit in ones_of(self.alive()[word] & self.index.on_cell(hit)[word]) {
                self.push(word * 64 + bit);
                self.each_cover(meter, visit)?;
                self.pop();
            }
        }
        Ok(())
    }

    /// Visits each way to place all but `spare` pieces. Alike pieces go in rising order.
    fn each_rest(
        &mut self,
        spare: usize,
        meter: &mut Meter,
        visit: &mut impl FnMut(&mut Self, &mut Meter) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let kind = self.next_kind().filter(|_| self.left.iter().sum::<usize>() > spare);
        let Some(kind) = kind else { return visit(self, meter) };
        for word in self.index.packing.kinds[kind].words() {
            for bit in ones_of(self.alive()[word]) {
                meter.spend(self.index.step)?;
                self.alive[self.chosen.len() * self.index.words + word] &= !(1 << bit);
                self.push(word * 64 + bit);
                self.each_rest(spare, meter, visit)?;
                self.pop();
            }
        }
        Ok(())
    }

    /// Every layout's placements, one layout after another.
    pub fn list(mut self, meter: &mut Meter) -> Result<Vec<u16>, Stop> {
        let mut all = Vec::new();
        self.each_cover(meter, &mut |search, meter| {
            search.each_rest(0, meter, &mut |search, meter| {
                all.extend(search.chosen.iter().map(|&id| id as u16));
                // A vector that grows holds its old and its new buffer for a moment.
                if 3 * size_of_val(&all[..]) > meter.memory() {
                    Err(Stop::OverBudget)
                } else {
                    Ok(())
                }
            })
        })?;
        Ok(all)
    }

    /// Counts the layouts, the last two pieces in bulk.
    pub fn tally(mut self, detail: Detail, meter: &mut Meter) -> Result<Shares<u128>, Stop> {
        let mut shares = Shares { total: 0, each: vec![0; self.index.packing.places.len()] };
        let mut spare = vec![0; self.index.words];
        self.each_cover(meter, &mut |search, meter| {
            search.each_rest(2, meter, &mut |search, meter| {
                meter.spend(search.bulk_cost(detail))?;
                let layouts = search.last_two(detail, &mut shares.each, &mut spare) as u128;
                search.chosen.iter().for_each(|&id| shares.each[id] += layouts);
                shares.total += layouts;
                Ok(())
            })
        })?;
        Ok(shares)
    }

    /// The nodes that [`Self::last_two`] costs.
    pub fn bulk_cost(&self, detail: Detail) -> u64 {
        let rows = count(self.alive()) as u64;
        let passes = if detail == Detail::Each { 2 } else { 1 };
        if self.index.compatible.is_empty() {
            rows * self.index.step / 4
        } else {
            // Up to four words, a row takes as long as its loop.
            let words = self.index.words / self.index.packing.kinds.len();
            rows * passes * words.max(4) as u64 / 16
        }
    }

    fn last_two(&self, detail: Detail, each: &mut [u128], spare: &mut [u64]) -> usize {
        let Some(first) = self.next_kind() else { return 1 };
        let last = self.left.iter().rposition(|&left| left > 0).unwrap_or(first);
        let (kinds, alive) = (&self.index.packing.kinds, self.alive());
        let is_alone = first == last && self.left[first] == 1;
        let mut pairs = |one: usize, other: usize| {
            let mut sum = 0;
            for word in kinds[one].words() {
                for id in ones_of(alive[word]).map(|bit| word * 64 + bit) {
                    let words = kinds[other].words();
                    let layouts =
                        if is_alone { 1 } else { self.index.count_beside(id, alive, words, spare) };
                    each[id] += layouts as u128;
                    sum += layouts;
                }
            }
            sum
        };
        let sum = pairs(last, first);
        if first != last && detail == Detail::Each {
            pairs(first, last);
        }
        if self.left[first] == 2 { sum / 2 } else { sum }
    }
}
