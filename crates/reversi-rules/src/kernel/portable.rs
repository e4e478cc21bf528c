//! The kernel for any processor. It has no loops, since a build for size would not unroll them.

use super::{INSIDE, Kernel, RAYS, Rays, SHIFTS};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn moves(self, own: u64, opp: u64) -> u64 {
        let [across, down, left, right] = SHIFTS;
        let (inside, empty) = (opp & INSIDE, !(own | opp));
        let diagonal = moves_along(own, inside, left) | moves_along(own, inside, right);
        (moves_along(own, inside, across) | moves_along(own, opp, down) | diagonal) & empty
    }

    #[inline(always)]
    fn flips(self, own: u64, opp: u64, square: u32) -> u64 {
        let Rays { up, down } = &RAYS[square as usize % 64];
        flips_along(own, opp, up[0], down[0])
            | flips_along(own, opp, up[1], down[1])
            | flips_along(own, opp, up[2], down[2])
            | flips_along(own, opp, up[3], down[3])
    }

    #[inline]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Grows runs of opposing discs from each own disc: by one, by one, then twice by two, which covers
/// the longest run of six. One step past a run is a move, if that square is empty.
#[inline(always)]
fn moves_along(own: u64, opp: u64, shift: u32) -> u64 {
    let pairs_up = opp & opp << shift;
    let pairs_down = pairs_up >> shift;
    let (mut up, mut down) = (opp & own << shift, opp & own >> shift);
    up |= opp & up << shift;
    down |= opp & down >> shift;
    up |= pairs_up & up << (2 * shift);
    down |= pairs_down & down >> (2 * shift);
    up |= pairs_up & up << (2 * shift);
    down |= pairs_down & down >> (2 * shift);
    up << shift | down >> shift
}

/// On each ray, the nearest square without an opposing disc closes the run if it is own.
#[inline(always)]
fn flips_along(own: u64, opp: u64, up: u64, down: u64) -> u64 {
    let stops = up & !opp;
    let above = stops & stops.wrapping_neg() & own;
    let below = 1 << ((down & !opp) | 1).ilog2() & down & own;
    (above - u64::from(above != 0)) & up | (below << 1).wrapping_neg() & down
}

/// The moves of many positions. Inside [`Kernel::enter`] the compiler gives each position a vector
/// lane, which beats a line to a lane: every shift is a constant, and no lanes need joining.
#[inline(always)]
pub(crate) fn moves_of_each<const N: usize>(own: &[u64; N], opp: &[u64; N]) -> [u64; N] {
    let mut moves = [0; N];
    for index in 0..N {
        moves[index] = Portable.moves(own[index], opp[index]);
    }
    moves
}

/// Clears the lowest `count` set bits. BMI2's `pdep` could, but it is very slow before Zen 3.
#[inline(always)]
pub(crate) fn without_lowest(bits: u64, count: usize) -> u64 {
    // A loop of a random length would cost a mispredicted branch, more than these few steps.
    let mut rests = [bits; 12];
    for index in 1..rests.len() {
        rests[index] = rests[index - 1] & rests[index - 1].wrapping_sub(1);
    }
    match rests.get(count) {
        Some(&rest) => rest,
        None => (0..count.min(64)).fold(bits, |rest, _| rest & rest.wrapping_sub(1)),
    }
}
