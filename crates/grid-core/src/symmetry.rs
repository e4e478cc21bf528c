//! The eight ways to lay a board back on the table.

use crate::{Cell, Size};

/// A rotation or reflection of a board as it is drawn.
///
/// ```
/// use grid_core::{Cell, Size, Symmetry};
///
/// let size = Size::of::<8, 8>();
/// assert_eq!(Symmetry::Rotate90.apply(Cell::default(), size), Cell::new(0, 7));
/// assert_eq!(Symmetry::of(Size::of::<7, 6>()).count(), 4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Left and right change places.
    FlipColumns,
    /// Top and bottom change places.
    FlipRows,
    /// A mirror along the diagonal from the top left.
    Transpose,
    /// A mirror along the diagonal from the top right.
    AntiTranspose,
}

impl Symmetry {
    /// The four rotations, then the four reflections.
    pub const ALL: [Self; 8] = {
        use Symmetry::*;
        [Identity, Rotate90, Rotate180, Rotate270, FlipColumns, FlipRows, Transpose, AntiTranspose]
    };

    /// The symmetries that map a board onto itself: eight for a square and otherwise four.
    ///
    /// ```
    /// # use grid_core::{Size, Symmetry};
    /// assert_eq!(Symmetry::of(Size::of::<8, 8>()).count(), 8);
    /// ```
    pub fn of(size: Size) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |symmetry| symmetry.size(size) == size)
    }

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// # use grid_core::Symmetry;
    /// assert_eq!(Symmetry::Rotate90.inverse(), Symmetry::Rotate270);
    /// ```
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            other => other,
        }
    }

    /// Whether it turns a shape into its mirror image.
    pub const fn is_reflection(self) -> bool {
        self as u8 >= Self::FlipColumns as u8
    }

    /// The size of the board afterwards.
    ///
    /// ```
    /// # use grid_core::{Size, Symmetry};
    /// assert_eq!(Symmetry::Rotate90.size(Size::of::<7, 6>()), Size::of::<6, 7>());
    /// ```
    pub const fn size(self, size: Size) -> Size {
        match self {
            Self::Rotate90 | Self::Rotate270 | Self::Transpose | Self::AntiTranspose => {
                size.transposed()
            }
            _ => size,
        }
    }

    /// Where a cell of the board goes, or `None` if it is not on the board.
    ///
    /// ```
    /// # use grid_core::{Cell, Size, Symmetry};
    /// assert_eq!(Symmetry::FlipRows.apply(Cell::default(), Size::of::<7, 6>()), Cell::new(5, 0));
    /// ```
    #[inline]
    pub fn apply(self, cell: Cell, size: Size) -> Option<Cell> {
        let (top, left) = (cell.row(), cell.column());
        let bottom = size.height().checked_sub(top + 1)?;
        let right = size.width().checked_sub(left + 1)?;
        Some(match self {
            Self::Identity => Cell::at(top, left),
            Self::Rotate90 => Cell::at(left, bottom),
            Self::Rotate180 => Cell::at(bottom, right),
            Self::Rotate270 => Cell::at(right, top),
            Self::FlipColumns => Cell::at(top, right),
            Self::FlipRows => Cell::at(bottom, left),
            Self::Transpose => Cell::at(left, top),
            Self::AntiTranspose => Cell::at(right, bottom),
        })
    }
}
