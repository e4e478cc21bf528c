//! Which move to try first: the one that is likely to settle the question with the smallest tree.

use super::endgame::Endgame;
use super::evaluate::{CORNERS, DISC, evaluate_bits, risky_squares};
use super::last_squares::odd_quadrants;
use crate::kernel::{Kernel, squares};
use crate::position::final_lead;
use crate::stability::neighbours;

/// From so many empty squares, moves are ordered by a search.
const REFINED: u32 = 14;

/// The position after a move, from the side that replies.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub(super) own: u64,
    pub(super) opp: u64,
    pub(super) moves: u64,
    pub(super) square: u32,
    /// The higher, the sooner it is tried.
    pub(super) promise: i32,
}

impl<K: Kernel> Endgame<'_, '_, K> {
    /// A move promises much if it leaves few replies, now and later, and none in a corner.
    #[inline(always)]
    pub(super) fn child(&mut self, own: u64, opp: u64, square: u32) -> Child {
        self.nodes += 1;
        let (disc, flips) = (1 << square, self.kernel.flips(own, opp, square));
        let (own, opp) = (opp ^ flips, own | flips | disc);
        let (moves, empty) = (self.kernel.moves(own, opp), !(own | opp));
        let count = |set: u64| set.count_ones() as i32;
        let promise =
            -64 * count(moves) - 85 * count(moves & CORNERS) - 12 * count(neighbours(opp) & empty)
                + 43 * count(disc & CORNERS)
                - 48 * count(disc & risky_squares(empty))
                + 24 * count(disc & !odd_quadrants(empty));
        Child { own, opp, moves, square, promise }
    }

    /// Far from the end, a shallow search of each move is cheap beside a wrong first choice.
    #[inline(always)]
    pub(super) fn refine(&mut self, children: &mut [Child], alpha: i32, empties: u32) {
        if empties < REFINED || children.len() < 2 {
            return;
        }
        let depth = ((empties - REFINED) / 3).min(6);
        // Scores far from the aim need not be told apart.
        let (low, high) = ((alpha - 21) * DISC, (alpha + 12) * DISC);
        for child in children {
            let score = -self.shallow(child.own, child.opp, depth, -high, -low);
            child.promise += score * (depth as i32 + 1) / 2;
        }
    }

    /// An estimate of the score, held within a window.
    #[inline(always)]
    fn shallow(&mut self, own: u64, opp: u64, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        let kernel = self.kernel;
        if depth == 0 {
            return evaluate_bits(kernel, own, opp, crate::Goal::Most).clamp(alpha, beta);
        }
        let moves = kernel.moves(own, opp);
        if moves == 0 && kernel.moves(opp, own) == 0 {
            return (DISC * final_lead(own.count_ones(), opp.count_ones(), 64)).clamp(alpha, beta);
        }
        let mut reply = |own, opp, alpha: i32| {
            self.nodes += 1;
            -kernel.enter(
                #[inline(always)]
                || self.shallow(own, opp, depth - 1, -beta, -alpha),
            )
        };
        if moves == 0 {
            return reply(opp, own, alpha);
        }
        let risky = risky_squares(!(own | opp));
        for group in [moves & CORNERS, moves & !CORNERS & !risky, moves & risky] {
            for square in squares(group) {
                let flips = kernel.flips(own, opp, square);
                alpha = reply(opp ^ flips, own | flips | 1 << square, alpha);
                if alpha >= beta {
                    return beta;
                }
            }
        }
        alpha
    }
}
