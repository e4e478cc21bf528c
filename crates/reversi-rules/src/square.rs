//! The name of a square.

use core::{fmt, str::FromStr};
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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(Cell);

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
        Cell::new(row, column).map(Self)
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0.row()
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0.column()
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
        size.contains(self.0).then_some(self.0)
    }

    /// The square that is drawn at a cell, or `None` if that is not on a board of that size.
    pub fn from_cell(cell: Cell, size: Size) -> Option<Self> {
        size.contains(cell).then_some(Self(cell))
    }

    /// Where a symmetry takes the square, or `None` if it is not on a board of that size.
    pub fn transformed(self, symmetry: Symmetry, size: Size) -> Option<Self> {
        symmetry.apply(self.0, size).map(Self)
    }

    /// The square of a bit in an 8×8 bitboard.
    #[inline]
    pub(crate) fn from_bit(index: u32) -> Self {
        Self(Cell::new(index as u8 / 8 % 8, index as u8 % 8).unwrap_or_default())
    }

    /// The square's bit in an 8×8 bitboard, if it has one.
    #[inline]
    pub(crate) fn bit(self) -> Option<u32> {
        (self.row() | self.column() < 8).then(|| u32::from(self.row() * 8 + self.column()))
    }
}

impl From<Cell> for Square {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(cell)
    }
}

impl From<Square> for Cell {
    #[inline]
    fn from(square: Square) -> Self {
        square.0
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
