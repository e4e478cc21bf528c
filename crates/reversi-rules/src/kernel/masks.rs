//! The squares that the vector kernel looks at, with a lane for each of [`SHIFTS`].

use super::{INSIDE, RAYS, SHIFTS};

/// Rows 2 to 7.
const BETWEEN: u64 = 0x00ff_ffff_ffff_ff00;

/// The squares that are at neither end of their line.
pub(super) const INNER: [u64; 4] = [INSIDE, BETWEEN, INSIDE & BETWEEN, INSIDE & BETWEEN];

/// Those for a move on one square.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Masks {
    pub(super) up: [u64; 4],
    /// The ray down without its last square, which cannot be flipped.
    pub(super) down_inner: [u64; 4],
    /// The squares of the ray down that can close a run.
    pub(super) down_from_second: [u64; 4],
    pub(super) down_from_third: [u64; 4],
    /// The square itself, if it is [`INNER`].
    pub(super) disc: [u64; 4],
}

pub(super) static MASKS: [Masks; 64] = {
    let none = [0; 4];
    let mut all = [Masks {
        up: none,
        down_inner: none,
        down_from_second: none,
        down_from_third: none,
        disc: none,
    }; 64];
    let mut index = 0;
    while index < 4 * 64 {
        let (square, line) = (index / 4, index % 4);
        let (masks, down, shift) = (&mut all[square], RAYS[square].down[line], SHIFTS[line]);
        masks.up[line] = RAYS[square].up[line];
        masks.down_inner[line] = down & INNER[line];
        masks.down_from_second[line] = down & down >> shift;
        masks.down_from_third[line] = down & down >> (2 * shift);
        masks.disc[line] = 1 << square & INNER[line];
        index += 1;
    }
    all
};
