//! What a book knows a position by.

use crate::{Cell, Color, Size};
use grid_core::{Symmetry, scramble};

/// A random number for each row and column of the largest board, as in Zobrist hashing.
static CELLS: [[u64; 32]; 32] = {
    let (mut cells, mut index) = ([[0; 32]; 32], 0);
    while index < 32 * 32 {
        cells[index / 32][index % 32] = scramble(index as u64);
        index += 1;
    }
    cells
};

/// What a [`Book`](crate::Book) knows a position by. Its turned and mirrored images have the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BookKey {
    pub(super) hash: u64,
    pub(super) mover: Option<Color>,
}

impl BookKey {
    /// The key of a board whose rules are the same however it is turned or mirrored.
    ///
    /// Each piece is a cell with a number below 64 for its kind. Results are counted for the colour `mover`, or
    /// without one for the seat to move. `rest` tells apart what else differs between equal boards.
    pub fn new(
        size: Size,
        pieces: impl Iterator<Item = (Cell, u8)>,
        mover: Option<Color>,
        rest: u8,
    ) -> Self {
        let mut images = [0_u64; 8];
        pieces.for_each(|(cell, kind)| {
            let keys = Symmetry::ALL.map(|symmetry| {
                let image = symmetry.apply(cell, size).unwrap_or_default();
                CELLS[usize::from(image.row())][usize::from(image.column())]
                    .rotate_left(kind.into())
            });
            images.iter_mut().zip(keys).for_each(|(sum, key)| *sum ^= key);
        });
        let fitting = images.into_iter().zip(Symmetry::ALL);
        let least = fitting.filter(|(_, symmetry)| symmetry.size(size) == size).map(|(sum, _)| sum);
        let others = [size.width(), size.height(), mover.map_or(2, |color| color as u8), rest];
        let others = scramble(u64::from(u32::from_le_bytes(others)) | 1 << 32);
        Self { hash: least.min().unwrap_or_default() ^ others, mover }
    }

    /// Enough of it to tell the moves of one position apart.
    pub(super) fn reply(self) -> u32 {
        self.hash as u32
    }
}
