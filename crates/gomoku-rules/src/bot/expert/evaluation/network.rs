//! The network behind the evaluation and the order of moves, and the layout of its weights.
//!
//! 1. The four shapes that a colour has on an empty point give it five rows of *features*. Each has
//!    half of its channels for that colour and half for the other.
//! 2. One row is summed for the point, one for each line and one for each region, over both colours.
//!    So the network sees that two threats share a line, or stand where the opponent is strong.
//! 3. The positive parts of those sums are totalled over the board. Two dense layers turn the totals
//!    into the log-odds that the side to move wins, and into a *focus*: what a move should have.
//! 4. A move's prior is how far it has that, by its own features, its lines and the last two stones.
//!
//! The trainer includes this file, so it uses nothing else of the crate.

use core::ops::Range;

/// Weights and features come in rows of so many.
pub(crate) const CHANNELS: usize = 32;
pub(crate) type Row = [f32; CHANNELS];

/// The rows of the hidden layer that gives the features.
pub(crate) const HIDDEN: usize = 2;
/// The features for the point, its lines and its regions.
pub(crate) const SUMMED: usize = 3;
/// After those come two for the prior of playing there: as that colour, and as the other.
pub(crate) const FEATURES: usize = SUMMED + 2;
pub(crate) const SHAPES: usize = 15;
pub(crate) const ROLES: usize = 5;
/// The mixes below this one have no second stone in any line. They add nothing to any sum, so that
/// the size of the board does not count.
pub(crate) const FIRST_TELLING_MIX: usize = 15;

/// A weight is stored as so many times its value, in two bytes with the low one first.
pub(crate) const UNIT: f32 = 2048.0;
/// A score is so many times the log-odds.
pub(crate) const SCORE_UNIT: f32 = 200.0;

/// By role and shape, after a block that all roles share.
pub(crate) const POINT_IN: Range<usize> = 0..(1 + ROLES) * SHAPES * HIDDEN;
pub(crate) const POINT_OUT: Range<usize> = after(POINT_IN, HIDDEN * CHANNELS * FEATURES);
/// What a line's sum starts from in either half, and then a region's. Neither is above 0.
pub(crate) const FLOORS: Range<usize> = after(POINT_OUT, 1);
pub(crate) const FIRST: Range<usize> = after(FLOORS, SUMMED * CHANNELS);
/// By the role of the side to move.
pub(crate) const FIRST_BIAS: Range<usize> = after(FIRST, ROLES);
pub(crate) const SECOND: Range<usize> = after(FIRST_BIAS, CHANNELS);
pub(crate) const SECOND_BIAS: Range<usize> = after(SECOND, 1);
/// From each of the two dense layers.
pub(crate) const ODDS: Range<usize> = after(SECOND_BIAS, 2);
pub(crate) const FOCUS: Range<usize> = after(ODDS, CHANNELS);
/// By [`Danger`].
pub(crate) const FOCUS_BIAS: Range<usize> = after(FOCUS, 3);
/// How much a line counts for a move: by the mover's shape along it, and by the other's. Each is
/// between −1 and 1.
pub(crate) const GATES: Range<usize> = after(FOCUS_BIAS, 2 * SHAPES);
/// By a move's [`offset`] from the last stone, and from the one before.
pub(crate) const NEARNESS: Range<usize> = after(GATES, 2 * OFFSETS);
pub(crate) const ROWS: usize = NEARNESS.end;

const fn after(before: Range<usize>, length: usize) -> Range<usize> {
    before.end..before.end + length
}

pub(crate) fn read(bytes: &[u8]) -> impl Iterator<Item = Row> {
    let weight = |pair| f32::from(i16::from_le_bytes(pair)) / UNIT;
    bytes.as_chunks::<2>().0.as_chunks::<CHANNELS>().0.iter().map(move |row| row.map(weight))
}

/// Which set of weights a colour has: by who has forbidden points, or Caro's.
pub(crate) fn role(is_restricted: bool, opponent_is: bool, ends_can_be_blocked: bool) -> usize {
    if ends_can_be_blocked { 4 } else { usize::from(is_restricted) + 2 * usize::from(opponent_is) }
}

/// The most that the opponent of the side to move could make with one stone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Danger {
    None,
    /// Two threes, or a four and a three.
    Fork,
    OpenFour,
}

pub(crate) const OFFSETS: usize = 36;
/// The offset from a stone that is far away, or from none.
pub(crate) const FAR: usize = OFFSETS - 1;

/// The number of a distance in rows and columns, up to symmetry.
#[inline]
pub(crate) fn offset(rows: u8, columns: u8) -> usize {
    let (long, short) = (usize::from(rows.max(columns)), usize::from(rows.min(columns)));
    if long > 5 { FAR } else { long * 6 + short }
}

/// The lines and the regions of a board whose longer side is at most 26, numbered with the lines
/// first. A region is 6×6 points, and one begins every three points, from outside the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Groups {
    pub(crate) side: u8,
}

impl Groups {
    pub(crate) fn lines(self) -> usize {
        6 * usize::from(self.side) - 2
    }

    pub(crate) fn count(self) -> usize {
        self.lines() + usize::from(self.regions_across()).pow(2)
    }

    fn regions_across(self) -> u8 {
        self.side.div_ceil(3) + 1
    }

    /// A point's four lines, in the order of its shapes, and its four regions.
    pub(crate) fn of(self, row: u8, column: u8) -> [[u8; 4]; 2] {
        let (side, across) = (self.side, self.regions_across());
        let region = self.lines() as u8 + row / 3 * across + column / 3;
        [
            [row, side + column, 3 * side - 1 + row - column, 4 * side - 1 + row + column],
            [region, region + 1, region + across, region + across + 1],
        ]
    }
}

/// Where the two parts of [`POINT_IN`] for a shape begin.
pub(crate) fn shape_rows(role: usize, shape: usize) -> [usize; 2] {
    [0, 1 + role].map(|block| POINT_IN.start + (block * SHAPES + shape) * HIDDEN)
}

/// The hidden layer and the features of a mix. It only adds and multiplies, in a fixed order, so every
/// target gets the same bits.
pub(crate) fn point(
    weights: &[Row],
    role: usize,
    (mix, shapes): (usize, [usize; 4]),
) -> ([Row; HIDDEN], [Row; FEATURES]) {
    let (mut hidden, mut features) = ([[0.0; CHANNELS]; HIDDEN], [[0.0; CHANNELS]; FEATURES]);
    for start in shapes.into_iter().flat_map(|shape| shape_rows(role, shape)) {
        add(&mut hidden, &weights[start..], 1.0);
    }
    for (&unit, rows) in hidden.as_flattened().iter().zip(weights[POINT_OUT].chunks(FEATURES)) {
        if unit > 0.0 {
            add(&mut features, rows, unit);
        }
    }
    if mix < FIRST_TELLING_MIX {
        features[..SUMMED].fill([0.0; CHANNELS]);
    }
    (hidden, features)
}

#[inline(always)]
pub(crate) fn add(sums: &mut [Row], terms: &[Row], factor: f32) {
    for (sum, term) in sums.as_flattened_mut().iter_mut().zip(terms.as_flattened()) {
        *sum += term * factor;
    }
}
