//! The parts of a position's key.

use crate::Point;
use grid_core::{Color, Size, scramble};

/// There is a key for each row, column and colour.
const COUNT: usize = 32 * 32 * 2;

static KEYS: [u64; COUNT] = {
    let (mut keys, mut index) = ([0; COUNT], 0);
    while index < keys.len() {
        keys[index] = scramble(index as u64);
        index += 1;
    }
    keys
};

#[inline(always)]
pub(crate) fn stone(point: Point, color: Color) -> u64 {
    let place = usize::from(point.row()) * 32 + usize::from(point.column());
    let index = (place * 2 + color as usize) % COUNT;
    KEYS[index]
}

/// The key of the empty board.
#[inline]
pub(crate) fn header(size: Size, to_move: Color) -> u64 {
    scramble(u32::from_le_bytes([to_move as u8, 0, size.width(), size.height()]).into())
}
