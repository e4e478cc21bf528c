//! A set of cells on any board.

use crate::{Cell, Coordinate, Size};
use core::{fmt, marker::PhantomData, ops};

const ROWS: usize = Size::MAX_SIDE as usize;

/// A set of cells, or of a game's coordinates, that never allocates. It iterates row by row.
///
/// ```
/// use grid_core::{Cell, CellSet, Size};
///
/// let mut free: CellSet = CellSet::full(Size::of::<3, 3>());
/// free.remove(Cell::default());
/// assert_eq!((free.len(), free.iter().next()), (8, Cell::new(0, 1)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellSet<C = Cell> {
    rows: [u32; ROWS],
    of: PhantomData<C>,
}

impl<C: Coordinate> CellSet<C> {
    /// The empty set.
    #[inline]
    pub const fn new() -> Self {
        Self { rows: [0; ROWS], of: PhantomData }
    }

    /// The set whose rows have these bits. It is for constant functions, which cannot `insert`.
    pub const fn from_words(rows: [u32; ROWS]) -> Self {
        Self { rows, of: PhantomData }
    }

    /// Every cell of a board.
    ///
    /// ```
    /// # use grid_core::{CellSet, Size};
    /// assert_eq!(<CellSet>::full(Size::of::<7, 6>()).len(), 42);
    /// ```
    #[inline]
    pub fn full(size: Size) -> Self {
        Self::from_rows(size, |_| u32::MAX)
    }

    /// The cells of a board whose bits are set, where bit 0 of `bits(row)` is column 0.
    ///
    /// ```
    /// # use grid_core::{Cell, CellSet, Size};
    /// let diagonal: CellSet = CellSet::from_rows(Size::of::<3, 3>(), |row| 1 << row);
    /// assert_eq!(diagonal.iter().last(), Cell::new(2, 2));
    /// ```
    #[inline]
    pub fn from_rows(size: Size, mut bits: impl FnMut(usize) -> u32) -> Self {
        let mut set = Self::new();
        for (index, row) in set.rows.iter_mut().enumerate().take(size.height().into()) {
            *row = bits(index) & ((1 << size.width()) - 1);
        }
        set
    }

    #[inline]
    fn locate(member: C) -> (usize, u32) {
        let cell = member.indices();
        (cell.row().into(), 1 << cell.column())
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, cell: C) -> bool {
        let (row, bit) = Self::locate(cell);
        self.rows[row] & bit != 0
    }

    /// A word for each row, in which bit 0 is column 0: what [`from_rows`](Self::from_rows) takes.
    #[inline]
    pub fn words(&self) -> &[u32] {
        &self.rows
    }

    /// Adds a cell.
    ///
    /// ```
    /// # use grid_core::{Cell, CellSet};
    /// let mut set = CellSet::new();
    /// set.insert(Cell::default());
    /// assert!(set.contains(Cell::default()));
    /// ```
    #[inline]
    pub fn insert(&mut self, cell: C) {
        let (row, bit) = Self::locate(cell);
        self.rows[row] |= bit;
    }

    /// Takes a cell out.
    ///
    /// ```
    /// # use grid_core::{Cell, CellSet, Size};
    /// let mut set = CellSet::full(Size::of::<1, 1>());
    /// set.remove(Cell::default());
    /// assert!(set.is_empty());
    /// ```
    #[inline]
    pub fn remove(&mut self, cell: C) {
        let (row, bit) = Self::locate(cell);
        self.rows[row] &= !bit;
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    /// Whether there are no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows == [0; ROWS]
    }

    /// The cells, row by row. The iterator owns a copy of the set.
    ///
    /// ```
    /// # use grid_core::{CellSet, Size};
    /// let size = Size::of::<3, 2>();
    /// assert!(<CellSet>::full(size).iter().eq(size.cells()));
    /// ```
    #[inline]
    pub fn iter(&self) -> CellSetIter<C> {
        CellSetIter { set: *self, row: 0, left: self.len() }
    }

    #[inline]
    fn combine(mut self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        for row in 0..ROWS {
            self.rows[row] = operation(self.rows[row], other.rows[row]);
        }
        self
    }
}

impl<C: Coordinate> Default for CellSet<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Coordinate> ops::BitOr for CellSet<C> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<C: Coordinate> ops::BitAnd for CellSet<C> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<C: Coordinate> ops::Sub for CellSet<C> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<C: Coordinate> Extend<C> for CellSet<C> {
    fn extend<I: IntoIterator<Item = C>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl<C: Coordinate> FromIterator<C> for CellSet<C> {
    fn from_iter<I: IntoIterator<Item = C>>(cells: I) -> Self {
        let mut set = Self::new();
        set.extend(cells);
        set
    }
}

impl<C: Coordinate> IntoIterator for CellSet<C> {
    type Item = C;
    type IntoIter = CellSetIter<C>;

    #[inline]
    fn into_iter(self) -> CellSetIter<C> {
        self.iter()
    }
}

impl<C: Coordinate + fmt::Debug> fmt::Debug for CellSet<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
impl<C: Coordinate + serde::Serialize> serde::Serialize for CellSet<C> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(feature = "serde")]
impl<'de, C: Coordinate + serde::Deserialize<'de>> serde::Deserialize<'de> for CellSet<C> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::vec::Vec::<C>::deserialize(deserializer).map(Self::from_iter)
    }
}

/// The cells of a [`CellSet`], row by row.
#[derive(Clone, Debug)]
pub struct CellSetIter<C: Coordinate> {
    set: CellSet<C>,
    row: usize,
    left: usize,
}

impl<C: Coordinate> Iterator for CellSetIter<C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        self.left = self.left.checked_sub(1)?;
        while self.set.rows[self.row] == 0 {
            self.row += 1;
        }
        let bits = &mut self.set.rows[self.row];
        let column = bits.trailing_zeros();
        *bits &= *bits - 1;
        Some(C::from_indices(Cell::at(self.row as u8, column as u8)))
    }

    /// Skips whole rows, which makes a random pick cheap.
    #[inline]
    fn nth(&mut self, mut skip: usize) -> Option<C> {
        self.left = self.left.saturating_sub(skip);
        if self.left == 0 {
            return None;
        }
        while let Some(rest) = skip.checked_sub(self.set.rows[self.row].count_ones() as usize) {
            (skip, self.row) = (rest, self.row + 1);
        }
        let bits = &mut self.set.rows[self.row];
        (0..skip).for_each(|_| *bits &= *bits - 1);
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<C: Coordinate> ExactSizeIterator for CellSetIter<C> {}
