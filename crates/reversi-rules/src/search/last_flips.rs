//! How many discs a move on the last empty square flips. With no other square empty, one side's discs
//! tell all, and each line is a look-up.

use crate::kernel::diagonals;

const COLUMN: u64 = 0x0101_0101_0101_0101;

/// By a disc's place on a line and the mover's discs there. Any other square counts as the opponent's,
/// which does no harm past the end of a short line, since no disc closes a run there.
static COUNTS: [[u8; 256]; 8] = {
    let (mut counts, mut index) = ([[0; 256]; 8], 0);
    while index < 8 * 256 {
        let (place, own) = (index / 256, index % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { usize::trailing_zeros(above) };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][own] = (up + down) as u8;
        index += 1;
    }
    counts
};

#[inline(always)]
pub(super) fn last_flips(own: u64, square: u32) -> i32 {
    let (row, column) = (square / 8 % 8, square % 8);
    let count = |place: u32, line: u64| i32::from(COUNTS[place as usize][usize::from(line as u8)]);
    // Each product gathers a line's discs in its top byte.
    let down = (own >> column & COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let [left, right] = diagonals(square);
    let slant = |line: u64| count(column, (own & line).wrapping_mul(COLUMN) >> 56);
    count(column, own >> (8 * row)) + count(row, down) + slant(left) + slant(right)
}

#[cfg(test)]
mod tests {
    use crate::kernel::{Kernel, Portable};

    #[test]
    fn the_count_is_that_of_the_discs_that_flip() {
        for draw in 0..20_000 {
            let square = (draw % 64) as u32;
            let own = grid_core::scramble(draw) & grid_core::scramble(!draw) & !(1 << square);
            let flips = Portable.flips(own, !(own | 1 << square), square);
            assert_eq!(super::last_flips(own, square), flips.count_ones() as i32);
        }
    }
}
