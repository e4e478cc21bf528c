//! Between the full search to the end and the last squares: moves are ordered by their promise alone.

use super::endgame::{CERTAIN, FULL};
use super::ordering::promise_to_end;
use super::tuned::{Node, Tuned};
use crate::kernel::{Kernel, squares};
use grid_core::Stop;

/// A power of two that is at least the number of moves.
const ROOM: usize = FULL.next_power_of_two() as usize;
/// The rank of no move.
const NONE: i32 = i32::MIN;

impl<K: Kernel> Tuned<'_, '_, K> {
    /// A bound on the margin with its move, for fewer than [`FULL`] empty squares.
    #[inline(always)]
    pub(super) fn fastest_first(
        &mut self,
        node: &Node,
        alpha: i32,
        favourite: u64,
    ) -> Result<(i32, u8), Stop> {
        let first = if node.moves.is_power_of_two() { node.moves } else { favourite };
        let mut best = (i32::MIN, 0);
        if first != 0 {
            let mut child = self.after(node, first.trailing_zeros());
            best = (-self.endgame(&mut child, !alpha, CERTAIN)?, child.square);
            if best.0 > alpha {
                return Ok(best);
            }
        }
        // A rank is a move's promise above its square and its place, so the next is found with no branch.
        let (mut children, mut ranks, mut top) = ([[0; 2]; ROOM], [NONE; ROOM], NONE);
        for (place, square) in squares(node.moves ^ first).enumerate() {
            let (child, place) = (self.after(node, square), place % ROOM);
            children[place] = [child.own, child.moves];
            ranks[place] =
                (promise_to_end(node, &child) * 64 + square as i32) * ROOM as i32 + place as i32;
            top = top.max(ranks[place]);
        }
        while top != NONE {
            let (place, square) = (top as usize % ROOM, (top as usize / ROOM % 64) as u32);
            let [own, moves] = children[place];
            let mut child = Node::with_moves(own, (!node.empty() | 1 << square) ^ own, moves);
            let margin = -self.endgame(&mut child, !alpha, CERTAIN)?;
            if margin > best.0 {
                best = (margin, square as u8);
            }
            if margin > alpha {
                break;
            }
            top = ranks
                .iter()
                .fold(NONE, |next, &rank| next.max(if rank < top { rank } else { NONE }));
        }
        Ok(best)
    }
}
