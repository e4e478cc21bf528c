//! How a position is stored.

use crate::SquareSet;
use grid_core::{Color, Size};

/// Two bits for each square, one in each number. The first says that it has a disc. The second says that
/// it is the mover's: their disc, or else a legal move. The side and the turn lie above the first's squares.
///
/// The compiler keeps a pair of numbers in registers. A struct of three sets it copies through
/// memory, which takes a fifth of a move's time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Packed {
    filled: u128,
    movers: u128,
}

const WHITE_TO_MOVE: u128 = 1 << 112;
const SIDE_AT: u32 = 120;

impl Packed {
    /// The three sets have no square in common.
    pub(crate) fn new(size: Size, [own, opp, moves]: [SquareSet; 3], to_move: Color) -> Self {
        let turn = if to_move == Color::White { WHITE_TO_MOVE } else { 0 };
        let top = u128::from(size.width()) << SIDE_AT | turn;
        Self { filled: number(own | opp) | top, movers: number(own | moves) }
    }

    /// The next position, on 8×8 or less. `movers` are the discs and the moves of the side to move.
    #[inline(always)]
    pub(crate) fn next(self, filled: u64, movers: u64) -> Self {
        let top = (self.filled ^ WHITE_TO_MOVE) >> 64 << 64;
        Self { filled: u128::from(filled) | top, movers: u128::from(movers) }
    }

    #[inline(always)]
    pub(crate) const fn filled(self) -> SquareSet {
        set(self.filled % WHITE_TO_MOVE)
    }

    #[inline(always)]
    pub(crate) const fn own(self) -> SquareSet {
        set(self.filled & self.movers)
    }

    #[inline(always)]
    pub(crate) const fn opp(self) -> SquareSet {
        set((self.filled % WHITE_TO_MOVE) & !self.movers)
    }

    #[inline(always)]
    pub(crate) const fn moves(self) -> SquareSet {
        set(self.movers & !self.filled)
    }

    #[inline(always)]
    pub(crate) const fn side(self) -> u8 {
        (self.filled >> SIDE_AT) as u8
    }

    #[inline(always)]
    pub(crate) const fn to_move(self) -> Color {
        if self.filled & WHITE_TO_MOVE == 0 { Color::Black } else { Color::White }
    }
}

#[inline(always)]
fn number(set: SquareSet) -> u128 {
    let [inner, rim] = set.words();
    u128::from(inner) | u128::from(rim) << 64
}

#[inline(always)]
const fn set(number: u128) -> SquareSet {
    SquareSet::from_words([number as u64, (number >> 64) as u64])
}
