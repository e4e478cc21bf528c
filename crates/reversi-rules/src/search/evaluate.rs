//! Guesses at the final margin.

use super::Weights;
use crate::kernel::Kernel;
use crate::score::final_lead;
use crate::stability::{neighbours, stable_bits};
use crate::{Goal, Position, Square, SquareSet};
use grid_core::{Color, Size};

/// One disc of margin, in the unit of estimates.
pub(super) const DISC: i32 = 32;

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The squares diagonally next to empty corners, which tend to give those corners away.
#[inline(always)]
pub(super) const fn risky_squares(empty: u64) -> u64 {
    neighbours(empty & CORNERS) & 0x0042_0000_0000_4200
}

/// A caller's own evaluation: the margin in discs for the side to move.
pub(super) type Custom = dyn Fn(&Position) -> f64 + Send + Sync;

/// Who makes the guesses.
#[derive(Clone, Copy)]
pub(super) enum Evaluator<'a> {
    /// From mobility, stability, corners and frontier.
    Plain,
    /// From patterns, in 8×8 Othello.
    Trained(&'a Weights),
    Custom(&'a Custom),
}

impl Evaluator<'_> {
    /// For a side that can move, on any board.
    pub(super) fn score(self, position: &Position, goal: Goal) -> i32 {
        match self {
            Self::Custom(custom) => (custom(position) * f64::from(DISC)) as i32,
            _ => evaluate(position, goal),
        }
    }

    /// For the side to move in 8×8 Othello. Only a finished game gets the whole board.
    #[inline(always)]
    pub(super) fn score_bits(self, kernel: impl Kernel, own: u64, opp: u64, moves: u64) -> i32 {
        kernel.enter(
            #[inline(always)]
            move || {
                let (sign, own, opp, moves, replies) = match (moves, kernel.moves(opp, own)) {
                    (0, 0) => return DISC * final_lead(own.count_ones(), opp.count_ones(), 64),
                    (0, replies) => (-1, opp, own, replies, 0),
                    (_, replies) => (1, own, opp, moves, replies),
                };
                let score = match self {
                    Self::Plain => evaluate_bits(kernel, own, opp, Goal::Most),
                    Self::Trained(weights) => {
                        weights.score(own, opp, moves.count_ones(), replies.count_ones())
                    }
                    Self::Custom(_) => self.score(&black_to_move(own, opp), Goal::Most),
                };
                sign * score.clamp(1 - 64 * DISC, 64 * DISC - 1)
            },
        )
    }
}

fn black_to_move(own: u64, opp: u64) -> Position {
    let [own, opp] = [own, opp].map(SquareSet::from_bits);
    Position::assemble(Size::of::<8, 8>(), own, opp, Color::Black)
}

/// What one side has.
struct Assets {
    moves: u32,
    corner_moves: u32,
    corners: u32,
    stable: u32,
    risky: u32,
    frontier: u32,
}

impl Assets {
    /// The weights are tuned for the solver to visit few positions in self-played endgames.
    #[inline(always)]
    fn worth(&self, goal: Goal) -> i32 {
        let [moves, corner_moves, corners, stable, risky, frontier] =
            [self.moves, self.corner_moves, self.corners, self.stable, self.risky, self.frontier]
                .map(|count| count as i32);
        // The first few moves are worth more than further ones.
        let freedom = 28 * moves + 20 * moves.min(4) - 12 * frontier;
        freedom + goal.score(20 * corner_moves + 80 * corners + 36 * stable - 87 * risky)
    }
}

/// For the side to move on 8×8.
#[inline(always)]
fn evaluate_bits(kernel: impl Kernel, own: u64, opp: u64, goal: Goal) -> i32 {
    assets_of_bits(kernel, own, opp).worth(goal) - assets_of_bits(kernel, opp, own).worth(goal)
}

#[inline(always)]
fn assets_of_bits(kernel: impl Kernel, own: u64, opp: u64) -> Assets {
    let (moves, empty) = (kernel.moves(own, opp), !(own | opp));
    Assets {
        moves: moves.count_ones(),
        corner_moves: (moves & CORNERS).count_ones(),
        corners: (own & CORNERS).count_ones(),
        stable: if own & CORNERS == 0 { 0 } else { stable_bits(own, empty).count_ones() },
        risky: (own & risky_squares(empty)).count_ones(),
        frontier: (own & neighbours(empty)).count_ones(),
    }
}

/// For the side to move on any board.
pub(super) fn evaluate(position: &Position, goal: Goal) -> i32 {
    let (size, empty) = (position.size(), position.empty());
    if size.width() == 8 {
        let [own, opp] = position.bitboards();
        return crate::kernel::with_kernel!(crate::Backend::Fastest, |kernel| evaluate_bits(
            kernel, own, opp, goal
        ));
    }
    let (mut corners, mut risky) = (SquareSet::new(), SquareSet::new());
    let last = size.width() - 1;
    for (row, inner_row) in [(0, 1), (last, last - 1)] {
        for (column, inner_column) in [(0, 1), (last, last - 1)] {
            let corner = SquareSet::from_iter(Square::new(row, column));
            corners = corners | corner;
            if !(corner & empty).is_empty() {
                risky = risky | SquareSet::from_iter(Square::new(inner_row, inner_column));
            }
        }
    }
    let worth = |color: Color| {
        let (own, count) = (position.discs(color), |set: SquareSet| set.len() as u32);
        let moves = crate::position::find_moves(size, own, position.discs(color.other()));
        let assets = Assets {
            moves: count(moves),
            corner_moves: count(moves & corners),
            corners: count(own & corners),
            stable: if (own & corners).is_empty() { 0 } else { count(position.stable(color)) },
            risky: count(own & risky),
            frontier: count(position.frontier(color)),
        };
        assets.worth(goal)
    };
    worth(position.to_move()) - worth(position.to_move().other())
}
