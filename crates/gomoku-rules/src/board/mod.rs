//! The stones as one word for each line of the board.
//!
//! The board lies in the corner of a 32×32 torus. At least six dead points then part the ends of
//! every line, so a rotated word shows five points to each side and no run can wrap round.

mod foul;
mod scan;
mod star;
mod suspects;

pub(crate) use foul::{Tally, Uncounted};
pub(crate) use star::{Spots, Star};

use crate::{Point, Variant};
use grid_core::{Color, Size};

/// A word for each line in one direction.
pub(crate) type Words = [u32; 32];

/// The change in row and column from one bit of a line to the next, in each direction.
pub(crate) const STEPS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Board {
    /// For each colour and direction, the points that can be part of its five: empty ones and its
    /// own. The edge and opposing stones thus look alike, and a stone clears one bit a direction.
    usable: [[Words; 4]; 2],
}

/// The line through a point in each direction, and the point's bit in it.
#[inline(always)]
pub(crate) fn slots(point: Point) -> [(usize, u32); 4] {
    let (row, column) = (u32::from(point.row()), u32::from(point.column()));
    [(row, column), (column, row), (row.wrapping_sub(column), column), (row + column, column)]
        .map(|(line, bit)| (line as usize % 32, bit))
}

impl Board {
    pub(crate) fn new(size: Size) -> Self {
        let (across, up): (u32, u32) = ((1 << size.width()) - 1, (1 << size.height()) - 1);
        let mut lines = [[0; 32]; 4];
        lines[0][..size.height().into()].fill(across);
        lines[1][..size.width().into()].fill(up);
        lines[2] = core::array::from_fn(|line| across & up.rotate_right(line as u32));
        lines[3] =
            core::array::from_fn(|line| across & up.reverse_bits().rotate_left(line as u32 + 1));
        Self { usable: [lines; 2] }
    }

    /// Puts a stone on an empty point, or takes that stone off again.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, point: Point, color: Color) {
        for (words, (line, bit)) in self.usable[color.other() as usize].iter_mut().zip(slots(point))
        {
            words[line] ^= 1 << (bit % 32);
        }
    }

    /// A colour's stones in a row.
    #[inline(always)]
    pub(crate) fn stones(&self, color: Color, row: usize) -> u32 {
        self.usable[color as usize][0][row % 32] & !self.usable[color.other() as usize][0][row % 32]
    }

    /// The empty points in a row.
    #[inline(always)]
    pub(crate) fn empty(&self, row: usize) -> u32 {
        self.usable[0][0][row % 32] & self.usable[1][0][row % 32]
    }

    /// The four lines through a point, with a stone of the colour imagined on it.
    #[inline(always)]
    pub(crate) fn star(&self, point: Point, color: Color, variant: Variant) -> Star {
        let slots = slots(point);
        let windows = |color: Color| {
            let lines = &self.usable[color as usize];
            Star::pack(core::array::from_fn(|direction| {
                let (line, bit) = slots[direction];
                lines[direction][line].rotate_right(bit.wrapping_sub(star::REACH))
            }))
        };
        Star::new(windows(color), windows(color.other()), color, variant)
    }
}
