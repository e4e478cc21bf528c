//! Sets of squares.

use crate::Square;
use core::{fmt, ops};

/// A set of squares from a1 to j10. It iterates row by row.
///
/// The squares a1 to h8 are an ordinary 64-bit bitboard, and only a 10×10 board has others.
///
/// ```
/// let moves = reversi_rules::Position::default().moves();
/// assert_eq!(format!("{moves:?}"), "{d3, c4, f5, e6}");
/// assert_eq!(moves.bits().count_ones(), 4);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareSet {
    inner: u64,
    /// Columns i and j of rows 1 to 8, then rows 9 and 10.
    rim: u64,
}

impl SquareSet {
    /// The empty set.
    pub const fn new() -> Self {
        Self::from_bits(0)
    }

    /// The set of a bitboard, in which bit 0 is a1, bit 7 is h1 and bit 63 is h8.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(format!("{:?}", SquareSet::from_bits(0x181)), "{a1, h1, a2}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self { inner: bits, rim: 0 }
    }

    /// The bitboard of the squares from a1 to h8.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.inner
    }

    pub(crate) const fn from_words([inner, rim]: [u64; 2]) -> Self {
        Self { inner, rim }
    }

    /// One of the ten rows, with column a in bit 0.
    #[inline(always)]
    pub(crate) const fn row(self, row: u32) -> u64 {
        match row {
            ..8 => self.inner >> (8 * row) & 0xff | (self.rim >> (2 * row) & 3) << 8,
            _ => self.rim >> (16 + 10 * (row - 8)) & 0x3ff,
        }
    }

    pub(crate) const fn words(self) -> [u64; 2] {
        [self.inner, self.rim]
    }

    /// Every square of a board with this side.
    #[inline]
    pub(crate) const fn board(side: u8) -> Self {
        match side {
            4 => Self::from_bits(0x0f0f_0f0f),
            6 => Self::from_bits(0x3f3f_3f3f_3f3f),
            8 => Self::from_bits(u64::MAX),
            _ => Self { inner: u64::MAX, rim: (1 << 36) - 1 },
        }
    }

    /// Whether the square is in the set.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    /// The number of squares.
    #[inline]
    pub const fn len(self) -> usize {
        if self.rim == 0 { self.inner.count_ones() as usize } else { self.len_with_rim() }
    }

    /// Out of line, or both words would always be counted.
    #[cold]
    #[inline(never)]
    const fn len_with_rim(self) -> usize {
        (self.inner.count_ones() + self.rim.count_ones()) as usize
    }

    /// Whether there are no squares.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.inner | self.rim == 0
    }

    /// The squares, row by row.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let names = Position::default().moves().iter().map(|square| square.to_string());
    /// assert!(names.eq(["d3", "c4", "f5", "e6"]));
    /// ```
    #[inline]
    pub const fn iter(self) -> SquareSetIter {
        SquareSetIter(self)
    }

    #[cold]
    #[inline(never)]
    fn split_first(self) -> Option<(Square, Self)> {
        let inner = (self.inner != 0).then(|| Square::from_bit(self.inner.trailing_zeros()));
        let rim = match self.rim.trailing_zeros() as u8 {
            64 => None,
            index @ ..16 => Square::new(index / 2, 8 + index % 2),
            index => Square::new(8 + (index - 16) / 10, (index - 16) % 10),
        };
        let first = inner.into_iter().chain(rim).min()?;
        Some((first, self - first.into()))
    }
}

/// The set of one square, or the empty set for a square beyond j10.
impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> Self {
        match (square.bit(), square.row(), square.column()) {
            (Some(bit), ..) => Self::from_bits(1 << bit),
            (_, row @ ..8, column @ 8..10) => Self { inner: 0, rim: 1 << (2 * row + column - 8) },
            (_, row @ 8..10, column @ ..10) => {
                Self { inner: 0, rim: 1 << (16 + (row - 8) * 10 + column) }
            }
            _ => Self::new(),
        }
    }
}

impl ops::BitOr for SquareSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { inner: self.inner | other.inner, rim: self.rim | other.rim }
    }
}

impl ops::BitAnd for SquareSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { inner: self.inner & other.inner, rim: self.rim & other.rim }
    }
}

impl ops::Sub for SquareSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { inner: self.inner & !other.inner, rim: self.rim & !other.rim }
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::new(), |set, square| set | square.into())
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = SquareSetIter;

    #[inline]
    fn into_iter(self) -> SquareSetIter {
        self.iter()
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for SquareSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for SquareSet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let squares = alloc::vec::Vec::<Square>::deserialize(deserializer)?;
        match squares.iter().find(|&&square| Self::from(square).is_empty()) {
            Some(&square) => Err(serde::de::Error::custom(crate::PlayError::OffBoard(square))),
            None => Ok(squares.into_iter().collect()),
        }
    }
}

/// The squares of a [`SquareSet`], row by row.
#[derive(Clone, Debug)]
pub struct SquareSetIter(SquareSet);

impl Iterator for SquareSetIter {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let SquareSet { inner, rim } = self.0;
        if rim == 0 {
            self.0.inner &= inner.wrapping_sub(1);
            return (inner != 0).then(|| Square::from_bit(inner.trailing_zeros()));
        }
        let square;
        (square, self.0) = self.0.split_first()?;
        Some(square)
    }

    #[inline]
    fn nth(&mut self, skip: usize) -> Option<Square> {
        if self.0.rim == 0 {
            self.0.inner = crate::kernel::without_lowest(self.0.inner, skip);
        } else {
            self.by_ref().take(skip).for_each(drop);
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for SquareSetIter {}
