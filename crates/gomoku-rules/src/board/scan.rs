//! The few points of a board that deserve a close look, found a whole row at a time.
//!
//! A *room* is five points in a line with no opposing stone among them. A stone can make a three
//! only in a room that holds two stones already, a four in one with three, and five in one with
//! four. The loops have fixed lengths and no branches, so that they compile to vector code.

use super::{Board, Words};
use crate::PointSet;
use grid_core::{Color, Size};

impl Board {
    /// The empty points of the rooms that hold at least `STONES` stones of a colour.
    pub(crate) fn in_rooms<const STONES: usize>(&self, color: Color, size: Size) -> PointSet {
        let [a, b, c, d] = self.rooms::<STONES>(color, size);
        PointSet::from_rows(size, |row| (a[row] | b[row] | c[row] | d[row]) & self.empty(row))
    }

    /// For each direction, the rows of points in such rooms.
    #[inline(always)]
    fn rooms<const STONES: usize>(&self, color: Color, size: Size) -> [Words; 4] {
        let usable = &self.usable[color as usize][0];
        let own = &core::array::from_fn(|row| self.stones(color, row));
        if size.height() <= 16 {
            all_directions::<STONES, 16>(usable, own)
        } else {
            all_directions::<STONES, 28>(usable, own)
        }
    }
}

#[inline(always)]
fn all_directions<const STONES: usize, const ROWS: usize>(
    usable: &Words,
    own: &Words,
) -> [Words; 4] {
    [
        along::<STONES, ROWS>(usable, own, 0, 1),
        along::<STONES, ROWS>(usable, own, 1, 0),
        along::<STONES, ROWS>(usable, own, 1, 1),
        along::<STONES, ROWS>(usable, own, 1, -1),
    ]
}

#[inline(always)]
fn along<const STONES: usize, const ROWS: usize>(
    usable: &Words,
    own: &Words,
    up: usize,
    right: i32,
) -> Words {
    let leftwards = |word: u32, columns: i32| match columns {
        0.. => word >> columns,
        _ => word << -columns,
    };
    // The first point of each room, with four blank rows below the board.
    let mut starts = [0; 32];
    for row in 0..ROWS {
        let mut at_least = [u32::MAX, 0, 0, 0, 0];
        let mut free = u32::MAX;
        for step in 0..5 {
            let ahead = |rows: &Words| leftwards(rows[row + step * up], step as i32 * right);
            free &= ahead(usable);
            for count in (1..=STONES).rev() {
                at_least[count] |= at_least[count - 1] & ahead(own);
            }
        }
        starts[row + 4] = free & at_least[STONES];
    }
    let mut points = [0; 32];
    for row in 0..ROWS {
        for step in 0..5 {
            points[row] |= leftwards(starts[row + 4 - step * up], -(step as i32) * right);
        }
    }
    points
}
