//! What a book knows a position by.

use crate::{Cell, Color, Size};
use grid_core::scramble;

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
        let (mut mirrored, mut turned) = ([0_u64; 4], [0_u64; 4]);
        pieces.filter(|&(cell, _)| size.contains(cell)).for_each(|(cell, kind)| {
            let (top, left) = (cell.row(), cell.column());
            let (bottom, right) = (size.height() - 1 - top, size.width() - 1 - left);
            let key = |row: u8, column: u8| {
                CELLS[usize::from(row)][usize::from(column)].rotate_left(kind.into())
            };
            let images = [(top, left), (top, right), (bottom, left), (bottom, right)];
            for (index, (row, column)) in images.into_iter().enumerate() {
                mirrored[index] ^= key(row, column);
                turned[index] ^= key(column, row);
            }
        });
        let is_square = size.width() == size.height();
        let least = mirrored.into_iter().chain(turned.into_iter().filter(|_| is_square));
        let others = [size.width(), size.height(), mover.map_or(2, |color| color as u8), rest];
        let others = scramble(u64::from(u32::from_le_bytes(others)) | 1 << 32);
        Self { hash: least.min().unwrap_or_default() ^ others, mover }
    }

    /// Enough of it to tell the moves of one position apart.
    pub(super) fn reply(self) -> u32 {
        self.hash as u32
    }
}
