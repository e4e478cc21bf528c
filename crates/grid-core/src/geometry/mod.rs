//! Cells, board sizes and directions.

mod size;

pub use size::{Size, SizeError};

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
    ///
    /// ```
    /// # use grid_core::Cell;
    /// assert!(Cell::new(25, 25).is_some() && Cell::new(26, 0).is_none());
    /// ```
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
    ///
    /// ```
    /// # use grid_core::Cell;
    /// assert_eq!(Cell::default().offset(2, 1), Cell::new(2, 1));
    /// assert_eq!(Cell::default().offset(-1, 0), None);
    /// ```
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
    ///
    /// ```
    /// # use grid_core::Direction;
    /// assert_eq!(Direction::UpRight.offset(), (-1, 1));
    /// ```
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    /// The other way along the same line.
    ///
    /// ```
    /// # use grid_core::Direction;
    /// assert_eq!(Direction::UpRight.opposite(), Direction::DownLeft);
    /// ```
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}
