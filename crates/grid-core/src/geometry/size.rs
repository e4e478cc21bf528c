//! The size of a board, and its cells.

use super::{Cell, Direction};
use crate::text::{self, ParseError};
use core::{fmt, str::FromStr};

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
    ///
    /// ```
    /// # use grid_core::{Size, SizeError};
    /// assert_eq!(Size::new(7, 6)?.area(), 42);
    /// assert_eq!(Size::new(7, 27), Err(SizeError::Side(27)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When a side is 0 or above 26.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let side = |length| match length {
            1..=26 => Ok(length as u8),
            _ => Err(SizeError::Side(length)),
        };
        Ok(Self { width: side(width)?, height: side(height)? })
    }

    /// A size for a constant, checked when the program is compiled.
    ///
    /// ```
    /// # use grid_core::Size;
    /// const BOARD: Size = Size::of::<8, 8>();
    /// assert!(BOARD.is_square());
    /// ```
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
    ///
    /// ```
    /// # use grid_core::{Cell, Size};
    /// assert!(!Size::of::<7, 6>().contains(Cell::new(6, 0).unwrap()));
    /// ```
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The cell's place in row-by-row order, if it is on the board.
    ///
    /// ```
    /// # use grid_core::{Cell, Size};
    /// assert_eq!(Size::of::<7, 6>().index(Cell::new(1, 2).unwrap()), Some(9));
    /// ```
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index_unchecked(cell))
    }

    #[inline]
    pub(crate) const fn index_unchecked(self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.column as usize
    }

    /// The cell at a place in row-by-row order.
    ///
    /// ```
    /// # use grid_core::{Cell, Size};
    /// assert_eq!(Size::of::<7, 6>().cell(9), Cell::new(1, 2));
    /// ```
    #[inline]
    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.area()).then(|| self.cell_unchecked(index))
    }

    #[inline]
    pub(crate) const fn cell_unchecked(self, index: usize) -> Cell {
        Cell::at((index / self.width as usize) as u8, (index % self.width as usize) as u8)
    }

    /// Every cell, row by row.
    ///
    /// ```
    /// # use grid_core::{Cell, Size};
    /// assert_eq!(Size::of::<7, 6>().cells().last(), Cell::new(5, 6));
    /// ```
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.rows().flatten()
    }

    /// Each row's cells, from row 0.
    ///
    /// ```
    /// # use grid_core::Size;
    /// assert!(Size::of::<7, 6>().rows().map(Iterator::count).eq([7; 6]));
    /// ```
    #[inline]
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> + Clone {
        (0..self.height).map(move |row| (0..self.width).map(move |column| Cell::at(row, column)))
    }

    /// The neighbour in a direction, if it is on the board.
    ///
    /// ```
    /// # use grid_core::{Cell, Direction, Size};
    /// assert_eq!(Size::of::<7, 6>().step(Cell::default(), Direction::Right), Cell::new(0, 1));
    /// ```
    #[inline]
    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (rows, columns) = direction.offset();
        cell.offset(rows, columns).filter(|&next| self.contains(next))
    }

    /// The cells from the next one in a direction to the edge.
    ///
    /// ```
    /// # use grid_core::{Cell, Direction, Size};
    /// assert_eq!(Size::of::<7, 6>().ray(Cell::default(), Direction::Down).count(), 5);
    /// ```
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
