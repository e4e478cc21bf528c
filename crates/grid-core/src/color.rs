//! Black and white, and boards of them written as rows of text.

use crate::{Cell, Size, SizeError};
use alloc::{string::String, vec::Vec};

/// The colour of a disc or a stone. A colour is not a seat: see [`Player`](crate::Player).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// Written `X`.
    Black,
    /// Written `O`.
    White,
}

crate::named!(Color, "a colour": Black => "black", White => "white");

impl Color {
    /// The other colour.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// Why rows of text are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// There are no rows, or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// This row, counted from 1, differs in length from the first.
    #[error("row {0} is not as long as the first row")]
    Ragged(usize),
    /// A character is neither a colour nor an empty cell.
    #[error("cell {place} is `{}`, not X, O or -", found.escape_debug())]
    Mark {
        /// The cell's place in row-by-row order, from 1.
        place: usize,
        /// The character there.
        found: char,
    },
}

/// A board of black, white and empty cells as rows of `X`, `O` and `-`, top row first.
/// This is how boards are stored.
///
/// ```
/// use grid_core::{Cell, Color, Diagram};
///
/// let diagram = Diagram::from_rows(&["X-", "--"])?;
/// assert!(diagram.pieces().eq([(Cell::default(), Color::Black)]));
/// assert_eq!(diagram.rows(), ["X-", "--"]);
/// # Ok::<(), grid_core::DiagramError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    size: Size,
    cells: Vec<Option<Color>>,
}

impl Diagram {
    /// The board that has `content(cell)` on each cell.
    pub fn new(size: Size, content: impl FnMut(Cell) -> Option<Color>) -> Self {
        Self { size, cells: size.cells().map(content).collect() }
    }

    /// Reads rows. Black is also `*` or `b`, white `w` and empty `.`, in either case.
    /// Blanks are skipped.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, have a strange mark, or are the size of no board.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, DiagramError> {
        let mut cells = Vec::new();
        let mut width = 0;
        for (index, row) in rows.iter().enumerate() {
            for found in crate::text::chars(row.as_ref()).filter(|&mark| mark != ' ') {
                cells.push(match found {
                    'x' | '*' | 'b' => Some(Color::Black),
                    'o' | 'w' => Some(Color::White),
                    '-' | '.' => None,
                    _ => return Err(DiagramError::Mark { place: cells.len() + 1, found }),
                });
            }
            if index == 0 {
                width = cells.len();
            } else if cells.len() != width * (index + 1) {
                return Err(DiagramError::Ragged(index + 1));
            }
        }
        Ok(Self { size: Size::new(width, rows.len())?, cells })
    }

    /// The character for a cell's content.
    pub const fn mark(content: Option<Color>) -> char {
        match content {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '-',
        }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The occupied cells, row by row.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Color)> {
        self.size.cells().zip(&self.cells).filter_map(|(cell, &color)| Some((cell, color?)))
    }

    /// The rows of text.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.cells.chunks(self.size.width().into());
        rows.map(|row| row.iter().copied().map(Self::mark).collect()).collect()
    }
}

#[cfg(feature = "serde")]
mod stored {
    use super::*;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Position {
        rows: Vec<String>,
        to_move: Color,
    }

    impl Diagram {
        /// Stores a position as its `rows` and the side `to_move`.
        ///
        /// # Errors
        /// Those of the serializer.
        pub fn serialize_position<S: Serializer>(
            &self,
            to_move: Color,
            serializer: S,
        ) -> Result<S::Ok, S::Error> {
            Position { rows: self.rows(), to_move }.serialize(serializer)
        }

        /// Reads what [`Self::serialize_position`] stores.
        ///
        /// # Errors
        /// When the value has another form, or the rows are no board.
        pub fn deserialize_position<'de, D: Deserializer<'de>>(
            deserializer: D,
        ) -> Result<(Self, Color), D::Error> {
            let Position { rows, to_move } = Position::deserialize(deserializer)?;
            Ok((Self::from_rows(&rows).map_err(Error::custom)?, to_move))
        }
    }
}
