//! The name of a point.

use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};
use grid_core::{Cell, CellSet, Coordinate, Size, Symmetry};

/// A point: a letter for the column from the left, and a number for the row from the bottom.
///
/// Parsing checks the syntax, and playing checks that the point is on the board.
///
/// ```
/// use gomoku_rules::{Cell, Point, Rules};
///
/// let corner: Point = "A1".parse()?;
/// assert_eq!((corner.row(), corner.column()), (0, 0));
/// assert_eq!(corner.to_cell(Rules::RENJU.size()), Cell::new(14, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(Cell);

/// A set of points that never allocates. It iterates row by row from a1.
pub type PointSet = CellSet<Point>;

impl Point {
    /// The point with a row from the bottom and a column, counted from 0 and each below 26.
    ///
    /// ```
    /// # use gomoku_rules::Point;
    /// assert_eq!(Point::new(0, 2), "c1".parse().ok());
    /// ```
    #[inline]
    pub fn new(row: u8, column: u8) -> Option<Self> {
        Cell::new(row, column).map(Self)
    }

    /// The middle of a board, or the point above and to the right of it on an even side.
    ///
    /// ```
    /// # use gomoku_rules::{Point, Size};
    /// assert_eq!(Point::centre(Size::new(15, 15)?), "h8".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn centre(size: Size) -> Self {
        Self(Cell::new(size.height() / 2, size.width() / 2).unwrap_or_default())
    }

    /// The row, from 0 at the bottom.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0.row()
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0.column()
    }

    /// Where the point is drawn, with row 0 on top, or `None` if it is not on the board.
    ///
    /// ```
    /// # use gomoku_rules::{Cell, Point, Size};
    /// let point: Point = "c15".parse()?;
    /// assert_eq!(point.to_cell(Size::new(15, 15)?), Cell::new(0, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_cell(self, size: Size) -> Option<Cell> {
        Symmetry::FlipRows.apply(self.0, size)
    }

    /// The point that is drawn at a cell, or `None` if that is not on the board.
    ///
    /// ```
    /// # use gomoku_rules::{Cell, Point, Size};
    /// assert_eq!(Point::from_cell(Cell::default(), Size::new(15, 15)?), "a15".parse().ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_cell(cell: Cell, size: Size) -> Option<Self> {
        Symmetry::FlipRows.apply(cell, size).map(Self)
    }

    /// Where a symmetry takes the point, or `None` if it is not on a board of that size.
    ///
    /// ```
    /// # use gomoku_rules::{Point, Size, Symmetry};
    /// let corner: Point = "a1".parse()?;
    /// assert_eq!(corner.transformed(Symmetry::Rotate180, Size::new(15, 15)?), "o15".parse().ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transformed(self, symmetry: Symmetry, size: Size) -> Option<Self> {
        Self::from_cell(symmetry.apply(self.to_cell(size)?, size)?, symmetry.size(size))
    }

    #[inline]
    pub(crate) fn offset(self, rows: i8, columns: i8) -> Option<Self> {
        self.0.offset(rows, columns).map(Self)
    }

    /// The steps of a chess king between two points.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()).max(self.column().abs_diff(other.column()))
    }
}

impl Coordinate for Point {
    #[inline]
    fn from_indices(indices: Cell) -> Self {
        Self(indices)
    }

    #[inline]
    fn indices(self) -> Cell {
        self.0
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_label(f, b'a', self.column(), self.row())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        let point = text::letter_and_number(input).and_then(|(column, row)| Self::new(row, column));
        point.ok_or_else(|| ParseError::new(input, "a point such as h8"))
    }
}

grid_core::serde_as_text!(Point);
