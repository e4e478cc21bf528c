//! A guess at the final margin from mobility, stability, corners and frontier.

use crate::kernel::Kernel;
use crate::stability::{neighbours, stable_bits};
use crate::{Goal, Position, Square, SquareSet};

/// One disc of margin, in the unit of estimates.
pub(super) const DISC: i32 = 32;

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The squares diagonally next to empty corners, which tend to give those corners away.
#[inline(always)]
pub(super) const fn risky_squares(empty: u64) -> u64 {
    neighbours(empty & CORNERS) & 0x0042_0000_0000_4200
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
pub(super) fn evaluate_bits(kernel: impl Kernel, own: u64, opp: u64, goal: Goal) -> i32 {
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
        let (own, opp) = (position.own.bits(), position.opp.bits());
        return crate::kernel::with_kernel!(crate::Backend::Fastest, |kernel| evaluate_bits(
            kernel, own, opp, goal
        ));
    }
    let (mut corners, mut risky) = (SquareSet::new(), SquareSet::new());
    for symmetry in
        grid_core::Symmetry::ALL.into_iter().filter(|symmetry| !symmetry.is_reflection())
    {
        let on_diagonal = |at| {
            SquareSet::from_iter(
                Square::new(at, at).and_then(|square| square.transformed(symmetry, size)),
            )
        };
        corners = corners | on_diagonal(0);
        if !(on_diagonal(0) & empty).is_empty() {
            risky = risky | on_diagonal(1);
        }
    }
    let worth = |color: grid_core::Color| {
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
