//! Moves and flips square by square, for the board that does not fit 64 bits.

use crate::{Square, SquareSet};
use grid_core::{Direction, Size};

pub(crate) fn flips(size: Size, own: SquareSet, opp: SquareSet, square: Square) -> SquareSet {
    let line = |direction| {
        let mut run = SquareSet::new();
        for next in size.ray(square.into(), direction).map(Square::from) {
            if !opp.contains(next) {
                return own.contains(next).then_some(run);
            }
            run = run | next.into();
        }
        None
    };
    Direction::ALL.into_iter().filter_map(line).fold(SquareSet::new(), |all, run| all | run)
}

pub(crate) fn moves(size: Size, own: SquareSet, opp: SquareSet) -> SquareSet {
    let empty = SquareSet::board(size.width()) - own - opp;
    empty.iter().filter(|&square| !flips(size, own, opp, square).is_empty()).collect()
}
