//! Dense sets of cells and of placements.

use core::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// Cells by their place in row-by-row order. A small sheet takes two words and the largest eleven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; W];
        words.iter_mut().enumerate().for_each(|(index, slot)| *slot = word(index));
        Self(words)
    }

    /// Every index from this one up.
    #[inline]
    pub fn starting_at(first: usize) -> Self {
        let skipped = |word: usize| first.saturating_sub(word * 64) as u32;
        Self::from_words(|word| u64::MAX.checked_shl(skipped(word)).unwrap_or(0))
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        if W <= 2 {
            // Without a variable index, the words can stay in registers.
            *self |= Self::from_words(|word| u64::from(word == index / 64) << (index % 64));
        } else {
            self.0[index / 64] |= 1 << (index % 64);
        }
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn len(&self) -> usize {
        count(&self.0)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        ones(&self.0)
    }

    /// Each cell with those 1 to 63 places before it that are in `before`, and after it in `after`.
    #[inline]
    pub fn spread(self, by: u32, before: Self, after: Self) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let lower = Self::from_words(|index| word(index) >> by | word(index + 1) << (64 - by));
        let higher =
            Self::from_words(|index| word(index) << by | word(index.wrapping_sub(1)) >> (64 - by));
        self | (lower & before) | (higher & after)
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut bits = Self::EMPTY;
        indices.into_iter().for_each(|index| bits.insert(index));
        bits
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|word| self.0[word] & other.0[word])
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|word| self.0[word] | other.0[word])
    }
}

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|word| !self.0[word])
    }
}

#[inline]
pub fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The indices of a word's set bits.
#[inline]
pub fn ones_of(mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let index = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        index
    })
}

#[inline]
pub fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    (words.iter().enumerate()).flat_map(|(at, &word)| ones_of(word).map(move |bit| at * 64 + bit))
}

/// The index of the set bit that has `skip` others before it.
#[inline]
pub fn select(words: &[u64], mut skip: usize) -> Option<usize> {
    for (at, &word) in words.iter().enumerate() {
        match skip.checked_sub(word.count_ones() as usize) {
            Some(rest) => skip = rest,
            None => return ones_of(word).nth(skip).map(|bit| at * 64 + bit),
        }
    }
    None
}

#[inline]
pub fn intersect(words: &mut [u64], other: &[u64]) {
    words.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
}
