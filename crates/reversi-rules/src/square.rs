//! The name of a square.

use core::{cmp::Ordering, fmt, str::FromStr};
use grid_core::text::{self, ParseError};
use grid_core::{Cell, Size, Symmetry};

/// A square: a letter for the column from the left, and a number for the row from the top.
///
/// Parsing checks the syntax, and playing checks that the square is on the board.
///
/// ```
/// let square: reversi_rules::Square = "F5".parse()?;
/// assert_eq!((square.row(), square.column(), square.to_string()), (4, 5, "f5".into()));
/// assert_eq!(format!("{square:>4}"), "  f5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    /// From the top: the eights of the row and of the column, in two bits each, and the rest of
    /// each in three. So on 8×8 it is the square's bit.
    index: u16,
}

impl Square {
    /// The square with a row and a column counted from 0, each below 26.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Square::new(0, 7), Some("h1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn new(row: u8, column: u8) -> Option<Self> {
        Cell::new(row, column).map(Self::from)
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        ((self.index >> 8) * 8 + self.index / 8 % 8) as u8
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        (self.index / 64 % 4 * 8 + self.index % 8) as u8
    }

    /// Where the square is drawn, or `None` if it is not on a board of that size.
    ///
    /// ```
    /// use reversi_rules::{Size, Square};
    ///
    /// let (square, size): (Square, _) = ("f5".parse()?, Size::of::<8, 8>());
    /// assert_eq!(square.to_cell(size).and_then(|cell| Square::from_cell(cell, size)), Some(square));
    /// assert_eq!(square.to_cell(Size::of::<4, 4>()), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_cell(self, size: Size) -> Option<Cell> {
        Some(self.into()).filter(|&cell| size.contains(cell))
    }

    /// The square that is drawn at a cell, or `None` if that is not on a board of that size.
    pub fn from_cell(cell: Cell, size: Size) -> Option<Self> {
        size.contains(cell).then_some(cell.into())
    }

    /// Where a symmetry takes the square, or `None` if it is not on a board of that size.
    pub fn transformed(self, symmetry: Symmetry, size: Size) -> Option<Self> {
        symmetry.apply(self.into(), size).map(Self::from)
    }

    /// The square of a bit in an 8×8 bitboard.
    #[inline]
    pub(crate) fn from_bit(index: u32) -> Self {
        Self { index: index as u16 % 64 }
    }

    /// The square's bit in an 8×8 bitboard, if it has one.
    #[inline]
    pub(crate) fn bit(self) -> Option<u32> {
        (self.index < 64).then_some(self.index.into())
    }
}

impl From<Cell> for Square {
    #[inline]
    fn from(cell: Cell) -> Self {
        let (row, column) = (u16::from(cell.row()), u16::from(cell.column()));
        Self { index: (row / 8) << 8 | (column / 8) << 6 | (row % 8) << 3 | (column % 8) }
    }
}

impl From<Square> for Cell {
    #[inline]
    fn from(square: Square) -> Self {
        Self::new(square.row(), square.column()).unwrap_or_default()
    }
}

/// Row by row.
impl Ord for Square {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.row(), self.column()).cmp(&(other.row(), other.column()))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_label(f, b'a', self.column(), self.row())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        let square =
            text::letter_and_number(input).and_then(|(column, row)| Self::new(row, column));
        square.ok_or_else(|| ParseError::new(input, "a square such as f5"))
    }
}

grid_core::serde_as_text!(Square);
