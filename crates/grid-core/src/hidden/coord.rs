//! The coordinates of a sheet.

use crate::text::{self, ParseError};
use crate::{Cell, Coordinate};
use core::{fmt, str::FromStr};

/// A cell of a sheet, and the action of shooting at it: a letter for the row, from the top, and a
/// number for the column.
///
/// ```
/// let at: grid_core::hidden::Coord = "c6".parse()?;
/// assert_eq!((at.row(), at.column(), at.to_string()), (2, 5, "C6".into()));
/// # Ok::<(), grid_core::text::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord(Cell);

impl Coord {
    /// The cell with these indices from 0, or `None` if no sheet reaches that far.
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

    /// The cell so many rows down and columns to the right, if some sheet has it.
    #[inline]
    pub fn offset(self, rows: i8, columns: i8) -> Option<Self> {
        self.0.offset(rows, columns).map(Self)
    }
}

impl From<Cell> for Coord {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(cell)
    }
}

impl From<Coord> for Cell {
    #[inline]
    fn from(at: Coord) -> Self {
        at.0
    }
}

impl Coordinate for Coord {
    #[inline]
    fn from_indices(indices: Cell) -> Self {
        Self(indices)
    }

    #[inline]
    fn indices(self) -> Cell {
        self.0
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_label(f, b'A', self.row(), self.column())
    }
}

impl fmt::Debug for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Coord {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        text::letter_and_number(input)
            .and_then(|(row, column)| Self::new(row, column))
            .ok_or_else(|| ParseError::new(input, "a cell such as C6"))
    }
}

crate::serde_as_text!(Coord);
