//! Which move to try first: the one that is likely to settle the question with the smallest tree.

use super::evaluate::{CORNERS, DISC, Evaluator, risky_squares};
use super::last_squares::odd_quadrants;
use super::tuned::{Node, Tuned};
use crate::kernel::{Kernel, squares};
use crate::stability::neighbours;
use grid_core::Stop;

/// What each reply takes from a move's promise in a search to the end.
const REPLY: i32 = 64;
/// It puts a move after all those that were searched for their order.
const LAST: i32 = 1 << 20;

/// The history heuristic: for each number of empty squares, how often of late each square has
/// settled a question when it was tried.
#[derive(Clone)]
pub(super) struct History([[u8; 64]; 64]);

impl History {
    pub(super) fn new() -> Self {
        Self([[64; 64]; 64])
    }

    #[inline(always)]
    fn of(&self, empties: u32, square: u32) -> u32 {
        self.0[empties as usize % 64][square as usize % 64].into()
    }

    #[inline(always)]
    pub(super) fn likeliest(&self, empties: u32, moves: u64) -> u32 {
        squares(moves).fold(0, |best, square| best.max(self.of(empties, square) << 6 | square)) % 64
    }

    #[inline(always)]
    pub(super) fn reward(&mut self, empties: u32, square: u32, tried: u64) {
        let rates = &mut self.0[empties as usize % 64];
        for tried in squares(tried) {
            let rate = &mut rates[tried as usize % 64];
            *rate = *rate - *rate / 4 + if tried == square { 62 } else { 0 };
        }
    }
}

impl<K: Kernel> Tuned<'_, '_, K> {
    /// Stacks the positions after some moves, for a search of some depth.
    #[inline(always)]
    pub(super) fn push_ahead(
        &mut self,
        node: &Node,
        moves: u64,
        depth: u32,
        alpha: i32,
    ) -> Result<(), Stop> {
        for square in squares(moves) {
            let mut child = self.after(node, square);
            let replies = child.moves.count_ones() as i32;
            if depth == 2 {
                child.promise =
                    self.notes.history.of(node.empty().count_ones(), square) as i32 - 16 * replies;
            } else if !moves.is_power_of_two() {
                self.table.prefetch(self.kernel, child.key());
                let shallow = depth.saturating_sub(6) / 3;
                child.promise = self.foresee(&mut child, shallow, alpha)? - DISC / 2 * replies;
            }
            self.stack.push(child);
        }
        Ok(())
    }

    /// Stacks the positions after each move, for a search to the end.
    #[inline(always)]
    pub(super) fn push_to_end(&mut self, node: &Node) {
        for square in squares(node.moves) {
            let mut child = self.after(node, square);
            child.promise = promise_to_end(node, &child);
            self.table.prefetch(self.kernel, child.key());
            self.stack.push(child);
        }
    }

    /// Far from the end, a shallow search of each move is cheap beside a wrong first choice.
    #[inline(always)]
    pub(super) fn refine(&mut self, base: usize, alpha: i32, empties: u32) -> Result<(), Stop> {
        // From how many squares, how deep, and how many eighths of the score count beside the
        // promise: tuned for the solver's time on self-played endgames.
        let (least, depth, weight) = match self.evaluator {
            Evaluator::Trained(_) => {
                (11, empties.saturating_sub(16) / 3, empties.saturating_sub(2) * 3 / 8)
            }
            _ => (14, empties.saturating_sub(14) / 3, 4 * (empties.saturating_sub(11) / 3)),
        };
        if empties < least || self.stack.len() < base + 2 {
            return Ok(());
        }
        // A move that leaves far more replies than another is not worth the search.
        let most = self.stack[base..].iter().fold(i32::MIN, |most, child| most.max(child.promise));
        let bar = most - REPLY * (3 + (empties - least) as i32) / 2;
        for index in base..self.stack.len() {
            let mut child = self.stack[index];
            self.stack[index].promise += match child.promise < bar {
                true => -LAST,
                false => self.foresee(&mut child, depth.min(6), alpha * DISC)? * weight as i32 / 8,
            };
            self.stack[index].estimate = child.estimate;
        }
        Ok(())
    }

    /// A move's score by a shallow search. Scores far from the aim need not be told apart.
    #[inline(always)]
    fn foresee(&mut self, child: &mut Node, depth: u32, alpha: i32) -> Result<i32, Stop> {
        let (low, high) = (alpha - 12 * DISC, alpha + 16 * DISC);
        Ok(-self.midgame(child, depth, -high, -low)?)
    }
}

/// A move promises much if it leaves few replies, none in a corner, and few of the mover's discs beside
/// an empty square: "fastest first".
#[inline(always)]
pub(super) fn promise_to_end(node: &Node, child: &Node) -> i32 {
    let (count, disc) = (|set: u64| set.count_ones() as i32, 1 << child.square);
    24 * count(disc & CORNERS) + 24 * count(disc & odd_quadrants(node.empty()))
        - 32 * count(disc & risky_squares(node.empty()))
        - REPLY * count(child.moves)
        - 70 * count(child.moves & CORNERS)
        - 10 * count(child.opp & neighbours(child.empty()))
}
