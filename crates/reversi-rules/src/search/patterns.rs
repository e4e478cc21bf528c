//! What the trained evaluation looks at, and how its file is laid out.
//!
//! The board is seen from eight sides, one for each symmetry. From each side, the discs on each
//! shape pick a row of [`WIDTH`] weights. Those rows are added to three that all sides share, for
//! the two players' mobility and the phase. The sums are clipped and squared, which lets patterns
//! depend on each other, and the phase's own output weights turn them into a margin.
//!
//! The trainer compiles this file too, so it uses nothing else of the crate.

use alloc::{boxed::Box, vec::Vec};

/// The squares of each shape, as seen from the side that has a1 first and row 1 on top.
const SHAPES: [&[u8]; 10] = [
    // An edge with its X-square, the 3×3 corner, and a block along the edge.
    b"a1b1c1d1e1f1g1h1b2",
    b"a1b1c1a2b2c2a3b3c3",
    b"a1b1c1d1e1b2c2d2e2",
    // The inner rows.
    b"a2b2c2d2e2f2g2h2",
    b"a3b3c3d3e3f3g3h3",
    b"a4b4c4d4e4f4g4h4",
    // The diagonals through a1, b1, c1 and d1.
    b"a1b2c3d4e5f6g7h8",
    b"b1c2d3e4f5g6h7a2",
    b"c1d2e3f4g5h6b2a3",
    b"d1e2f3g4h5c2b3a4",
];

pub(crate) const SIDES: usize = 8;
pub(crate) const SHAPE_COUNT: usize = SHAPES.len();
/// The weights in a row.
pub(crate) const WIDTH: usize = 16;
/// A phase for each number of empty squares.
pub(crate) const PHASES: usize = 65;
/// More moves than this count as this many.
const MOST_MOVES: usize = 23;

/// The first row of each shape, and then that of the shared rows.
const STARTS: [usize; SHAPE_COUNT + 1] = {
    let (mut starts, mut shape) = ([0; SHAPE_COUNT + 1], 0);
    while shape < SHAPE_COUNT {
        starts[shape + 1] = starts[shape] + 3usize.pow(SHAPES[shape].len() as u32 / 2);
        shape += 1;
    }
    starts
};
pub(crate) const ROWS: usize = STARTS[SHAPE_COUNT] + 2 * (MOST_MOVES + 1) + PHASES;

/// A row's weights are stored in units of one in this many.
pub(crate) const ROW_UNIT: i32 = 128;
/// Sums are clipped to the range from 0 to this, in the same units.
pub(crate) const CLIP: i16 = 255;
/// Output weights and the terms of a spread are stored in units of one in this many of a disc.
pub(crate) const OUTPUT_UNIT: i32 = 256;
/// The terms of [`spread_terms`].
pub(crate) const TERMS: usize = 4;

/// A file begins with this, and has, in little-endian order: the rows as `i8`; each phase's output
/// weights and its constant as `i16`; the factors of [`spread_terms`] as `i16`, for searches that
/// stop short and then for those that reach the end; and the [`checksum`] of all that.
pub(crate) const MAGIC: &[u8; 16] = b"reversi-weights1";

/// The row that a shape's index picks.
#[inline(always)]
pub(crate) fn row(shape: usize, index: u16) -> usize {
    // The mask changes no index, but shows the compiler that the row needs no bounds check.
    let mask = (STARTS[shape + 1] - STARTS[shape]).next_power_of_two() - 1;
    STARTS[shape] + (usize::from(index) & mask)
}

/// The rows that all sides share.
#[inline(always)]
pub(crate) fn shared_rows(moves: u32, replies: u32, empties: u32) -> [usize; 3] {
    let first = STARTS[SHAPE_COUNT];
    [
        first + MOST_MOVES.min(moves as usize),
        first + MOST_MOVES + 1 + MOST_MOVES.min(replies as usize),
        first + 2 * (MOST_MOVES + 1) + (PHASES - 1).min(empties as usize),
    ]
}

/// How far a shallow search's score lies from a deep one's is modelled as linear in these
/// terms, which are in sixteenths.
#[inline(always)]
pub(crate) fn spread_terms(empties: u32, shallow: u32, deep: u32) -> [i32; TERMS] {
    // A move more matters less as a search deepens.
    let reach = |depth: u32| 256 * depth / (depth + 4);
    [16, empties, reach(shallow) / 4, reach(deep) / 4].map(|term| term as i32)
}

/// FNV-1a.
pub(crate) fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// For each side and shape, the discs on it as a number in base three.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Indices(pub(crate) [u16; SIDES * SHAPE_COUNT]);

/// What each of a board row's 256 sets of discs adds to the indices. Summing these has no branch,
/// and vector code does it as fast as it could update the indices disc by disc.
#[derive(Clone)]
pub(crate) struct Indexer(Box<[Indices; 8 * 256]>);

impl Indexer {
    pub(crate) fn new() -> Self {
        let mut table: Vec<_> = alloc::vec![Indices([0; SIDES * SHAPE_COUNT]); 8 * 256];
        for lane in 0..SIDES * SHAPE_COUNT {
            let side = lane / SHAPE_COUNT;
            for (digit, name) in SHAPES[lane % SHAPE_COUNT].chunks(2).enumerate() {
                let mirror = |at: u8, bit| usize::from(if side & bit == 0 { at } else { 7 - at });
                let (x, y) = (mirror(name[0] - b'a', 1), mirror(name[1] - b'1', 2));
                let (column, row) = if side & 4 == 0 { (x, y) } else { (y, x) };
                table[256 * row + (1 << column)].0[lane] = 3u16.pow(digit as u32);
            }
        }
        for at in 0..table.len() {
            let lowest = (at % 256) & (at % 256).wrapping_neg();
            if lowest != at % 256 {
                let (one, rest) = (table[at / 256 * 256 + lowest].0, table[at - lowest].0);
                table[at].0 = core::array::from_fn(|lane| one[lane] + rest[lane]);
            }
        }
        Self(table.try_into().unwrap_or_else(|_| unreachable!("the length is the array's")))
    }

    /// An empty square is the digit 0, the mover's disc 1 and the opponent's 2.
    #[inline(always)]
    pub(crate) fn indices(&self, own: u64, opp: u64) -> Indices {
        let mut sums = [0u16; SIDES * SHAPE_COUNT];
        for row in 0..8 {
            let [own, opp] = [own, opp]
                .map(|discs| &self.0[256 * row + usize::from((discs >> (8 * row)) as u8)].0);
            for lane in 0..sums.len() {
                sums[lane] = sums[lane].wrapping_add(own[lane]).wrapping_add(opp[lane] << 1);
            }
        }
        Indices(sums)
    }
}
