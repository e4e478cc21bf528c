//! The outline of a plane.

use crate::{Heading, RulesError};
use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};
use grid_core::{Size, text};

const SIDE: usize = Size::MAX_SIDE as usize;

/// The cells of a plane that points up.
///
/// It parses from a drawing with `H` for the head, `x` or `#` for the body and `.` for the gaps.
/// A line break or `/` ends a row, and spaces are skipped. `Display` uses `/`.
///
/// ```
/// use plane_rules::Shape;
///
/// let dart: Shape = ". H .
///                    x x x".parse()?;
/// assert_eq!((dart.cell_count(), dart.to_string()), (4, ".H./xxx".into()));
/// assert_eq!("..H../xxxxx/..x../.xxx.".parse(), Ok(Shape::STANDARD));
/// # Ok::<(), plane_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Bit 0 is the left column. The shape touches the top row and the left column.
    rows: [u32; SIDE],
    head: (i8, i8),
    height: u8,
    cells: u16,
    /// How many headings give different planes: 1, 2 or 4.
    headings: u8,
}

impl Shape {
    /// A wing of five cells and a tail of three: ten cells in all.
    pub const STANDARD: Self = {
        let mut rows = [0; SIDE];
        (rows[0], rows[1], rows[2], rows[3]) = (0b00100, 0b11111, 0b00100, 0b01110);
        Self { rows, head: (0, 2), height: 4, cells: 10, headings: 4 }
    };

    /// The number of cells, with the head.
    pub const fn cell_count(&self) -> usize {
        self.cells as usize
    }

    /// Each cell as rows down and columns right of the head.
    #[inline]
    pub(crate) fn offsets(&self) -> impl Iterator<Item = (i8, i8)> {
        let (mut row, mut bits) = (0, self.rows[0]);
        core::iter::from_fn(move || {
            while bits == 0 {
                row += 1;
                bits = *self.rows[..self.height.into()].get(row)?;
            }
            let column = bits.trailing_zeros();
            bits &= bits - 1;
            Some((row as i8 - self.head.0, column as i8 - self.head.1))
        })
    }

    #[inline]
    pub(crate) fn contains(&self, (down, right): (i8, i8)) -> bool {
        let row = self.rows.get((self.head.0 + down) as usize).unwrap_or(&0);
        row.checked_shr((self.head.1 + right) as u32).is_some_and(|bits| bits & 1 == 1)
    }

    /// The headings, without those that a symmetry about the head makes the same as an earlier one.
    pub(crate) fn headings(&self) -> &'static [Heading] {
        &Heading::ALL[..self.headings.into()]
    }

    /// Whether its mirror image is the shape itself, turned some way.
    pub(crate) fn is_own_mirror_image(&self) -> bool {
        let fits = |heading: &Heading| {
            self.offsets().all(|(down, right)| self.contains(heading.turn((down, -right))))
        };
        Heading::ALL.iter().any(fits)
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl FromStr for Shape {
    type Err = RulesError;

    fn from_str(drawing: &str) -> Result<Self, RulesError> {
        let (mut cells, mut heads) = (Vec::new(), Vec::new());
        let lines = drawing.split(['\n', '\r', '/']).map(text::normalize);
        for (row, line) in lines.filter(|line| !line.is_empty()).enumerate() {
            for (column, mark) in line.chars().filter(|&mark| mark != ' ').enumerate() {
                match mark {
                    _ if row.max(column) >= SIDE => return Err(RulesError::TooLarge),
                    '.' => continue,
                    'h' => heads.push((row, column)),
                    'x' | '#' => {}
                    _ => return Err(RulesError::Mark(mark)),
                }
                cells.push((row, column));
            }
        }
        let [head] = heads[..] else { return Err(RulesError::Heads(heads.len())) };
        let (top, bottom) = (cells[0].0, cells[cells.len() - 1].0);
        let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
        let mut shape = Self {
            rows: [0; SIDE],
            head: ((head.0 - top) as i8, (head.1 - left) as i8),
            height: (bottom + 1 - top) as u8,
            cells: cells.len() as u16,
            headings: 4,
        };
        cells.iter().for_each(|(row, column)| shape.rows[row - top] |= 1 << (column - left));
        let same = |turns: &u8| {
            shape
                .offsets()
                .all(|offset| shape.contains(Heading::ALL[usize::from(*turns)].turn(offset)))
        };
        Ok(Self { headings: [1, 2].into_iter().find(same).unwrap_or(4), ..shape })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = 32 - self.rows.iter().fold(0, |all, row| all | row).leading_zeros() as i8;
        let mark = |row, column| match (row - self.head.0, column - self.head.1) {
            (0, 0) => 'H',
            offset if self.contains(offset) => 'x',
            _ => '.',
        };
        let row = |row| (0..width).map(|column| mark(row, column)).collect();
        f.pad(&(0..self.height as i8).map(row).collect::<Vec<String>>().join("/"))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}

grid_core::serde_as_text!(Shape);
