//! Discs that can never flip.
//!
//! A disc is safe along a line if the line is full, or if on one side it has the edge or a stable
//! disc of its own colour: a flip along that line would have to take the neighbour too.
//! A disc that is safe along all four lines is stable, which may make its neighbours so.

use crate::SquareSet;
use crate::kernel::SHIFTS;
use crate::wide::{STEPS, flood, narrow, widen};
use core::ops::{BitAnd, BitOr, Shl, Shr};
use grid_core::Size;

/// On a board of any size.
pub(crate) fn stable(size: Size, own: SquareSet, empty: SquareSet) -> SquareSet {
    let [board, own, empty] = [SquareSet::board(size.width()), own, empty].map(widen);
    let safe = STEPS.map(|step| {
        let open =
            flood(empty, board, |bits| bits << step) | flood(empty, board, |bits| bits >> step);
        !(open & board << step & board >> step)
    });
    narrow(grow(own, safe, STEPS))
}

/// The discs that are safe along all four lines, in themselves or through a stable neighbour.
#[inline(always)]
fn grow<T>(own: T, safe: [T; 4], steps: [u32; 4]) -> T
where
    T: Copy
        + Default
        + Eq
        + BitAnd<Output = T>
        + BitOr<Output = T>
        + Shl<u32, Output = T>
        + Shr<u32, Output = T>,
{
    let mut stable = T::default();
    loop {
        let grown = (0..4).fold(own, |all, line| {
            all & (safe[line] | stable << steps[line] | stable >> steps[line])
        });
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;
const TOP: u64 = 0xff;
const BOTTOM: u64 = TOP << 56;

/// For each of [`SHIFTS`], where lines begin and where they end.
const ENDS: [(u64, u64); 4] =
    [(LEFT, RIGHT), (TOP, BOTTOM), (TOP | LEFT, BOTTOM | RIGHT), (TOP | RIGHT, BOTTOM | LEFT)];

/// On 8×8.
#[inline(always)]
pub(crate) fn stable_bits(own: u64, empty: u64) -> u64 {
    let mut safe = [0; 4];
    for line in 0..4 {
        // Spread the empty squares along the line, doubling the step. The rest is on full lines.
        let ((first, last), mut shift) = (ENDS[line], SHIFTS[line]);
        let (mut open, mut up, mut down) = (empty, !first, !last);
        for _ in 0..3 {
            open |= open << shift & up | open >> shift & down;
            (up, down, shift) = (up & up << shift, down & down >> shift, 2 * shift);
        }
        safe[line] = !open | first | last;
    }
    // A shift that wraps round lands on an end, which is safe anyway.
    grow(own, safe, SHIFTS)
}

/// The squares of an 8×8 set, and those next to them.
#[inline(always)]
pub(crate) const fn neighbours(squares: u64) -> u64 {
    let across = squares | (squares & !RIGHT) << 1 | (squares & !LEFT) >> 1;
    across | across << 8 | across >> 8
}

/// The squares of an 8×8 set that have none of it next to them.
#[cfg(feature = "bot")]
#[inline(always)]
pub(crate) const fn lone_squares(squares: u64) -> u64 {
    let beside = (squares & !RIGHT) << 1 | (squares & !LEFT) >> 1;
    squares & !(beside | (beside | squares) << 8 | (beside | squares) >> 8)
}

#[cfg(test)]
mod tests {
    use crate::{Color, Game, Generator, Reversi, Rules, Square, SquareSet};
    use grid_core::{Direction, Size};

    fn walk(size: Size, own: SquareSet, empty: SquareSet) -> SquareSet {
        let mut stable = SquareSet::new();
        loop {
            let is_safe = |square: Square, axis: Direction| {
                let sides = [axis, axis.opposite()]
                    .map(|direction| size.ray(square.into(), direction).map(Square::from));
                sides
                    .iter()
                    .any(|side| side.clone().next().is_none_or(|next| stable.contains(next)))
                    || sides.into_iter().flatten().all(|other| !empty.contains(other))
            };
            let grown = own
                .iter()
                .filter(|&square| Direction::AXES.into_iter().all(|axis| is_safe(square, axis)))
                .collect();
            if core::mem::replace(&mut stable, grown) == grown {
                return stable;
            }
        }
    }

    #[test]
    fn the_bitboard_finds_what_the_walk_finds() {
        let mut generator = Generator::new(1);
        for side in [[8; 100].as_slice(), &[4, 6, 10].repeat(8)].concat() {
            let rules = Rules::OTHELLO.with_size(Size::new(side, side).unwrap()).unwrap();
            let mut game = Reversi::new(rules);
            while let Some(action) = generator.pick(game.legal_actions()) {
                game.play(action).unwrap();
                let position = game.position();
                let walked = walk(position.size(), position.discs(Color::Black), position.empty());
                assert_eq!(position.stable(Color::Black), walked, "{position}");
            }
        }
    }
}
