//! Layouts as teaching programs keep them.

use crate::{Builder, Coord, Layout, MatrixError, Orientation, Rules, Ship, Touching};
use alloc::vec::Vec;
use grid_core::{Cell, Direction};

/// A layout as integers: each deck holds its ship's length, water next to a ship (diagonals
/// included) holds -1, and other water holds 0. Only ships that do not touch have this form.
///
/// ```
/// use sea_battle_rules::{DeckMatrix, Layout, Rules};
///
/// let rules = Rules::RUSSIAN.with_size("4x2".parse()?).with_fleet("2".parse()?);
/// let layout = Layout::new(&rules, ["A1-A2".parse()?])?;
/// let matrix = DeckMatrix::new(&layout)?;
/// assert_eq!(matrix.rows(), [[2, 2, -1, 0], [-1, -1, -1, 0]]);
/// assert_eq!(DeckMatrix::read(&rules, matrix.rows())?, layout);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DeckMatrix(Vec<Vec<i8>>);

impl DeckMatrix {
    /// The matrix of a layout.
    ///
    /// # Errors
    /// When two ships touch, even at a corner.
    pub fn new(layout: &Layout) -> Result<Self, MatrixError> {
        let apart = layout.rules().with_touching(Touching::Forbidden);
        Layout::new(&apart, layout.pieces().iter().copied())?;
        let size = apart.size();
        let number = |cell: Cell| {
            let mut around = Direction::ALL.into_iter().filter_map(|way| size.step(cell, way));
            match layout.get(cell.into()) {
                Some(ship) => ship.length() as i8,
                None => -i8::from(around.any(|next| layout.get(next.into()).is_some())),
            }
        };
        Ok(Self(size.rows().map(|row| row.map(number).collect()).collect()))
    }

    /// The numbers, row by row.
    pub fn rows(&self) -> &[Vec<i8>] {
        &self.0
    }

    /// The layout that has exactly this matrix.
    ///
    /// # Errors
    /// When the matrix has another size, its ships are no layout, or a number does not fit them.
    pub fn read(rules: &Rules, rows: &[impl AsRef<[i8]>]) -> Result<Layout, MatrixError> {
        let size = rules.size();
        if rows.len() != usize::from(size.height())
            || rows.iter().any(|row| row.as_ref().len() != usize::from(size.width()))
        {
            return Err(MatrixError::Size(size));
        }
        let number =
            |cell: Cell| rows[usize::from(cell.row())].as_ref()[usize::from(cell.column())];
        let mut builder = Builder::new(rules);
        for cell in size.cells().filter(|&cell| number(cell) > 0) {
            let bow = Coord::from(cell);
            if builder.get(bow).is_none() {
                let across = size.step(cell, Direction::Right).is_some_and(|next| number(next) > 0);
                let orientation = if across { Orientation::Across } else { Orientation::Down };
                let ship = Ship::new(bow, number(cell) as usize, orientation);
                builder.place(ship.ok_or(MatrixError::Number(bow))?)?;
            }
        }
        let layout = builder.finish()?;
        let expected = Self::new(&layout)?.0.concat();
        match size.cells().zip(expected).find(|&(cell, due)| number(cell) != due) {
            Some((cell, _)) => Err(MatrixError::Number(cell.into())),
            None => Ok(layout),
        }
    }
}
