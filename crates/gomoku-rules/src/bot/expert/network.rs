//! The small network behind the evaluation and the order of moves, and the layout of its weights.
//!
//! It has two parts. The first turns the four shapes that a colour has on an empty point into
//! *traits* and *priors*, and is run once for each mix. The second turns each colour's traits,
//! summed over the board, into the log-odds that the side to move wins.
//!
//! It only adds and multiplies, in a fixed order, so every target gets the same bits. The trainer
//! includes this file, so it uses nothing else of the crate.

use core::ops::Range;

/// The units of each part's hidden layer.
pub(crate) const HIDDEN: usize = 32;
pub(crate) const TRAITS: usize = 16;
/// For each [`Danger`], the prior of playing on a point for one's own shapes, and for the opponent's.
pub(crate) const PRIORS: usize = 6;
pub(crate) const OUTPUTS: usize = TRAITS + PRIORS;
pub(crate) const SHAPES: usize = 15;
pub(crate) const ROLES: usize = 4;
/// The mixes below this one have no second stone in any line. They have no traits, so that the
/// size of the board does not count.
pub(crate) const FIRST_TELLING_MIX: usize = 15;

/// A weight is stored as so many times its value, in two bytes with the low one first.
pub(crate) const UNIT: f32 = 2048.0;
/// A score is so many times the log-odds.
pub(crate) const SCORE_UNIT: f32 = 200.0;

/// By role and shape, after a block that all roles share.
pub(crate) const POINT_IN: Range<usize> = 0..(1 + ROLES) * SHAPES * HIDDEN;
pub(crate) const POINT_OUT: Range<usize> = after(POINT_IN, HIDDEN * OUTPUTS);
pub(crate) const BOARD_IN: Range<usize> = after(POINT_OUT, 2 * TRAITS * HIDDEN);
/// By the role of the side to move.
pub(crate) const BOARD_BIAS: Range<usize> = after(BOARD_IN, ROLES * HIDDEN);
pub(crate) const BOARD_OUT: Range<usize> = after(BOARD_BIAS, HIDDEN);
/// The prior of a move by its [`offset`] from the last stone, and from the one before.
pub(crate) const NEARNESS: Range<usize> = after(BOARD_OUT, 2 * OFFSETS);
pub(crate) const WEIGHTS: usize = NEARNESS.end;

const fn after(before: Range<usize>, length: usize) -> Range<usize> {
    before.end..before.end + length
}

/// Which of the four sets of weights a colour has, by who has forbidden points.
pub(crate) fn role(is_restricted: bool, opponent_is: bool) -> usize {
    usize::from(is_restricted) + 2 * usize::from(opponent_is)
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

/// Where the two rows of [`POINT_IN`] for a shape begin.
pub(crate) fn shape_rows(role: usize, shape: usize) -> [usize; 2] {
    [0, 1 + role].map(|block| POINT_IN.start + (block * SHAPES + shape) * HIDDEN)
}

/// The first part's hidden layer, and the traits followed by the priors.
pub(crate) fn point(
    weights: &[f32],
    role: usize,
    shapes: [usize; 4],
) -> ([f32; HIDDEN], [f32; OUTPUTS]) {
    let rows = shapes.into_iter().flat_map(|shape| shape_rows(role, shape));
    let sums = rows.fold([0.0; HIDDEN], |sums, row| layer(&weights[row..], &[1.0], sums));
    let hidden = sums.map(rectified);
    (hidden, layer(&weights[POINT_OUT], &hidden, [0.0; OUTPUTS]))
}

/// The second part's hidden layer and the log-odds, from the mover's traits and then the other's.
#[inline]
pub(crate) fn board(
    weights: &[f32],
    role: usize,
    traits: &[f32; 2 * TRAITS],
) -> ([f32; HIDDEN], f32) {
    let bias = weights[BOARD_BIAS].as_chunks().0[role];
    let mut hidden = layer(&weights[BOARD_IN], traits, bias);
    let mut lanes = [0.0; 4];
    for (index, (unit, weight)) in hidden.iter_mut().zip(&weights[BOARD_OUT]).enumerate() {
        *unit = rectified(*unit);
        lanes[index % 4] += *unit * weight;
    }
    (hidden, lanes.iter().sum())
}

#[inline(always)]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// Adds a row of weights for each input.
#[inline(always)]
pub(crate) fn layer<const N: usize>(
    weights: &[f32],
    inputs: &[f32],
    mut sums: [f32; N],
) -> [f32; N] {
    for (row, input) in weights.as_chunks::<N>().0.iter().zip(inputs) {
        for unit in 0..N {
            sums[unit] += row[unit] * input;
        }
    }
    sums
}
