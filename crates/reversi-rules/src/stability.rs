//! Discs that can never flip.
//!
//! A disc is safe along a line if the line is full, or if on one side it has the edge or a stable
//! disc of its own colour: a flip along that line would have to take the neighbour too.
//! A disc that is safe along all four lines is stable, which may make its neighbours so.

use crate::kernel::SHIFTS;
use crate::{Square, SquareSet};
use grid_core::{Direction, Size};

/// On a board of any size.
pub(crate) fn stable(size: Size, own: SquareSet, empty: SquareSet) -> SquareSet {
    let mut stable = SquareSet::new();
    loop {
        let is_safe = |square: Square, axis: Direction| {
            let sides = [axis, axis.opposite()]
                .map(|direction| size.ray(square.into(), direction).map(Square::from));
            sides.iter().any(|side| side.clone().next().is_none_or(|next| stable.contains(next)))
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
    let mut stable = 0;
    loop {
        // A shift that wraps round lands on an end, which is safe anyway.
        let grown = (0..4).fold(own, |all, line| {
            all & (safe[line] | stable << SHIFTS[line] | stable >> SHIFTS[line])
        });
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The squares of an 8×8 set, and those next to them.
#[inline(always)]
pub(crate) const fn neighbours(squares: u64) -> u64 {
    let across = squares | (squares & !RIGHT) << 1 | (squares & !LEFT) >> 1;
    across | across << 8 | across >> 8
}

#[cfg(test)]
mod tests {
    use crate::{Color, Game, Generator, Reversi};

    #[test]
    fn the_bitboard_finds_what_the_walk_finds() {
        let mut generator = Generator::new(1);
        for _ in 0..100 {
            let mut game = Reversi::default();
            while let Some(action) = generator.pick(game.legal_actions()) {
                game.play(action).unwrap();
                let position = game.position();
                let walked =
                    super::stable(position.size(), position.discs(Color::Black), position.empty());
                assert_eq!(position.stable(Color::Black), walked, "{position}");
            }
        }
    }
}
