//! Cells, board sizes and directions.

use crate::text::{self, ParseError};
use core::{fmt, str::FromStr};

/// A row and a column, each counted from 0 and below [`Size::MAX_SIDE`].
///
/// Cells order row by row, and are stored as `[row, column]`. Each game has its own coordinate
/// type for notation.
///
/// ```
/// use grid_core::{Cell, Direction, Size};
///
/// let corner = Cell::new(0, 0).unwrap();
/// let size = Size::new(7, 6)?;
/// assert_eq!(size.step(corner, Direction::DownRight), Cell::new(1, 1));
/// assert_eq!(size.step(corner, Direction::Up), None);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell, or `None` if no board reaches that far.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < Size::MAX_SIDE && column < Size::MAX_SIDE {
            Some(Self { row, column })
        } else {
            None
        }
    }

    /// For indices that come from a [`Size`] or from other cells.
    #[inline]
    pub(crate) const fn at(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The cell so many rows and columns away, if some board has it.
    #[inline]
    pub fn offset(self, rows: i8, columns: i8) -> Option<Self> {
        Self::new(self.row.checked_add_signed(rows)?, self.column.checked_add_signed(columns)?)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.column).serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Cell {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (row, column) = serde::Deserialize::deserialize(deserializer)?;
        Self::new(row, column)
            .ok_or_else(|| serde::de::Error::custom("a row or a column is 0 to 25"))
    }
}

/// A game's own coordinate type, which a [`CellSet`](crate::CellSet) can hold.
pub trait Coordinate: Copy {
    /// The coordinate with this row and column, as the game counts them.
    fn from_indices(indices: Cell) -> Self;

    /// The row and column, as the game counts them. That need not be where the cell is drawn:
    /// gomoku counts rows from the bottom.
    fn indices(self) -> Cell;
}

impl Coordinate for Cell {
    #[inline]
    fn from_indices(indices: Cell) -> Self {
        indices
    }

    #[inline]
    fn indices(self) -> Cell {
        self
    }
}

/// One of the eight ways from a cell to a neighbour, with row 0 on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    /// Clockwise from `Up`.
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft]
    };

    /// The four that cross a side of the cell.
    pub const SIDES: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// One direction along each of the four lines through a cell.
    pub const AXES: [Self; 4] = [Self::Right, Self::Down, Self::DownRight, Self::DownLeft];

    /// The change in row and in column.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    /// The other way along the same line.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}

/// The width and height of a board, each from 1 to 26. Its text is `15x20`, or `15` for a square.
///
/// ```
/// let size: grid_core::Size = "7x6".parse()?;
/// assert_eq!((size.width(), size.height(), size.cells().count()), (7, 6, 42));
/// # Ok::<(), grid_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why there is no such [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0 or above 26.
    #[error("a board is 1 to 26 cells a side, not {0}")]
    Side(usize),
    /// The text is not a size.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

impl Size {
    /// The longest side: one cell for each letter.
    pub const MAX_SIDE: u8 = 26;

    /// A board `width` columns wide and `height` rows high.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let side = |length| match length {
            1..=26 => Ok(length as u8),
            _ => Err(SizeError::Side(length)),
        };
        Ok(Self { width: side(width)?, height: side(height)? })
    }

    /// A size for a constant, checked when the program is compiled.
    pub const fn of<const WIDTH: u8, const HEIGHT: u8>() -> Self {
        const { assert!(matches!((WIDTH, HEIGHT), (1..=26, 1..=26))) };
        Self { width: WIDTH, height: HEIGHT }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the width equals the height.
    pub const fn is_square(self) -> bool {
        self.width == self.height
    }

    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// Whether the cell is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The cell's place in row-by-row order, if it is on the board.
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index_unchecked(cell))
    }

    #[inline]
    pub(crate) const fn index_unchecked(self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.column as usize
    }

    /// The cell at a place in row-by-row order.
    #[inline]
    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.area()).then(|| self.cell_unchecked(index))
    }

    #[inline]
    pub(crate) const fn cell_unchecked(self, index: usize) -> Cell {
        Cell::at((index / self.width as usize) as u8, (index % self.width as usize) as u8)
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.rows().flatten()
    }

    /// Each row's cells, from row 0.
    #[inline]
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> + Clone {
        (0..self.height).map(move |row| (0..self.width).map(move |column| Cell::at(row, column)))
    }

    /// The neighbour in a direction, if it is on the board.
    #[inline]
    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (rows, columns) = direction.offset();
        cell.offset(rows, columns).filter(|&next| self.contains(next))
    }

    /// The cells from the next one in a direction to the edge.
    #[inline]
    pub fn ray(self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> + Clone {
        core::iter::successors(self.step(cell, direction), move |&at| self.step(at, direction))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(input: &str) -> Result<Self, SizeError> {
        let clean = text::normalize(input);
        let (width, height) = clean.split_once(['x', '×', ':']).unwrap_or((&clean, &clean));
        let side = |side: &str| {
            side.trim().parse().map_err(|_| ParseError::new(input, "a size such as 15 or 15x20"))
        };
        Self::new(side(width)?, side(height)?)
    }
}

crate::serde_as_text!(Size);
