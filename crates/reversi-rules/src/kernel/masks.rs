//! The squares that the vector kernel looks at, with a lane for each of [`SHIFTS`].

use super::{INSIDE, RAYS, SHIFTS};

/// Rows 2 to 7.
const BETWEEN: u64 = 0x00ff_ffff_ffff_ff00;

/// The squares that are at neither end of their line.
pub(super) const INNER: [u64; 4] = [INSIDE, BETWEEN, INSIDE & BETWEEN, INSIDE & BETWEEN];

type BySquare = [[u64; 4]; 64];

/// Those for a move on each square. Each has its own table, so that one shift of the square finds them all.
#[repr(align(32))]
pub(super) struct Masks {
    pub(super) up: BySquare,
    /// The ray down without its last square, which cannot be flipped.
    pub(super) down_inner: BySquare,
    /// The squares of the ray down that can close a run.
    pub(super) down_from_second: BySquare,
    pub(super) down_from_third: BySquare,
    pub(super) disc: BySquare,
}

pub(super) static MASKS: Masks = {
    let none = [[0; 4]; 64];
    let mut masks = Masks {
        up: none,
        down_inner: none,
        down_from_second: none,
        down_from_third: none,
        disc: none,
    };
    let mut index = 0;
    while index < 4 * 64 {
        let (square, line) = (index / 4, index % 4);
        let (down, shift) = (RAYS[square].down[line], SHIFTS[line]);
        masks.up[square][line] = RAYS[square].up[line];
        masks.down_inner[square][line] = down & INNER[line];
        masks.down_from_second[square][line] = down & down >> shift;
        masks.down_from_third[square][line] = down & down >> (2 * shift);
        masks.disc[square][line] = 1 << square;
        index += 1;
    }
    masks
};
