//! The kernel for any processor.

use super::{INSIDE, Kernel, RAYS, SHIFTS};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    /// Grows runs of opposing discs from each own disc: by one, by one, then twice by two, which
    /// covers the longest run of six. One step past a run is a move.
    #[inline(always)]
    fn moves(self, own: u64, opp: u64) -> u64 {
        let mut moves = 0;
        for shift in SHIFTS {
            let opp = if shift == 8 { opp } else { opp & INSIDE };
            let pairs_up = opp & opp << shift;
            let pairs_down = pairs_up >> shift;
            let (mut up, mut down) = (opp & own << shift, opp & own >> shift);
            up |= opp & up << shift;
            down |= opp & down >> shift;
            for _ in 0..2 {
                up |= pairs_up & up << (2 * shift);
                down |= pairs_down & down >> (2 * shift);
            }
            moves |= up << shift | down >> shift;
        }
        moves & !(own | opp)
    }

    /// On each ray, the nearest square without an opposing disc closes the run if it is own.
    #[inline(always)]
    fn flips(self, own: u64, opp: u64, square: u32) -> u64 {
        let rays = &RAYS[square as usize % 64];
        let mut flips = 0;
        for (up, down) in rays.up.into_iter().zip(rays.down) {
            let stops = up & !opp;
            let closer = stops & stops.wrapping_neg() & own;
            flips |= (closer - u64::from(closer != 0)) & up;

            let nearest = ((down & !opp) | 1).ilog2();
            let closer = 1 << nearest & down & own;
            flips |= (closer << 1).wrapping_neg() & down;
        }
        flips
    }

    #[inline]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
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
