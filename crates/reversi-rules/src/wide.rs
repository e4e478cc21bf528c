//! Boards of any size as 128-bit bitboards, for what the 64-bit code does not serve.
//!
//! Bit `11 * row + column` is a square. The eleventh column is never on the board, so a step off
//! one side cannot land on the other.

use crate::SquareSet;
use grid_core::Size;

const STRIDE: u32 = 11;
/// A step along each of the four lines through a square.
pub(crate) const STEPS: [u32; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

pub(crate) fn widen(squares: SquareSet) -> u128 {
    (0..10).fold(0, |all, index| all | u128::from(squares.row(index)) << (STRIDE * index))
}

pub(crate) fn narrow(bits: u128) -> SquareSet {
    let (mut inner, mut rim) = (0, 0);
    for index in 0..10 {
        let row = (bits >> (STRIDE * index)) as u64 & 0x3ff;
        match index {
            ..8 => {
                (inner, rim) = (inner | (row & 0xff) << (8 * index), rim | row >> 8 << (2 * index))
            }
            _ => rim |= row << (16 + 10 * (index - 8)),
        }
    }
    SquareSet::from_words([inner, rim])
}

/// Some squares, and those that `through` joins to them in the direction of `step`.
pub(crate) fn flood(mut squares: u128, through: u128, step: impl Fn(u128) -> u128) -> u128 {
    let mut front = squares;
    while front != 0 {
        front = step(front) & through;
        squares |= front;
    }
    squares
}

/// The union of what `find` gives for each of the eight directions.
#[inline(always)]
fn all_ways(find: impl Fn(&dyn Fn(u128) -> u128) -> u128) -> u128 {
    STEPS.iter().fold(0, |all, step| all | find(&|bits| bits << step) | find(&|bits| bits >> step))
}

pub(crate) fn flips(own: SquareSet, opp: SquareSet, disc: SquareSet) -> SquareSet {
    let [own, opp, disc] = [own, opp, disc].map(widen);
    narrow(all_ways(|step| {
        let run = flood(step(disc) & opp, opp, step);
        if step(run) & own == 0 { 0 } else { run }
    }))
}

pub(crate) fn moves(size: Size, own: SquareSet, opp: SquareSet) -> SquareSet {
    let empty = SquareSet::board(size.width()) - own - opp;
    let [own, opp] = [own, opp].map(widen);
    narrow(all_ways(|step| step(flood(step(own) & opp, opp, step)))) & empty
}

/// The squares next to some others, up to j10.
pub(crate) fn neighbours(squares: SquareSet) -> SquareSet {
    let squares = widen(squares);
    narrow(all_ways(|step| step(squares)))
}
