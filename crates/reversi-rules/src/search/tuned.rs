//! What the midgame and endgame searches of 8×8 Othello share.

use super::claims::Claims;
use super::evaluate::Evaluator;
use super::notes::Notes;
use super::table::Table;
use crate::kernel::Kernel;
use alloc::vec::Vec;
use grid_core::{Meter, Stop};

/// A position from the side to move, and the move that led to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) own: u64,
    pub(super) opp: u64,
    pub(super) moves: u64,
    /// The higher, the sooner it is tried.
    pub(super) promise: i32,
    /// Its evaluation, once that is known.
    pub(super) estimate: Estimate,
    pub(super) square: u8,
}

/// An evaluation, or [`UNKNOWN`].
pub(super) type Estimate = i16;
pub(super) const UNKNOWN: Estimate = i16::MIN;

impl Node {
    #[inline(always)]
    pub(super) fn new(kernel: impl Kernel, own: u64, opp: u64) -> Self {
        Self::with_moves(own, opp, kernel.moves(own, opp))
    }

    #[inline(always)]
    pub(super) fn with_moves(own: u64, opp: u64, moves: u64) -> Self {
        Self { own, opp, moves, promise: 0, estimate: UNKNOWN, square: 0 }
    }

    #[inline(always)]
    pub(super) fn key(&self) -> [u64; 2] {
        [self.own, self.opp]
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> u64 {
        !(self.own | self.opp)
    }
}

pub(super) struct Tuned<'a, 'b, K> {
    pub(super) kernel: K,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) table: &'a Table,
    /// Only where other threads search too.
    pub(super) claims: Option<&'a Claims>,
    pub(super) notes: &'a mut Notes,
    /// The untried children of each position on the path, those of the latest on top.
    pub(super) stack: &'a mut Vec<Node>,
    pub(super) meter: &'a mut Meter<'b>,
    /// Positions visited that the meter has not been told of.
    pub(super) nodes: u64,
}

impl<K: Kernel> Tuned<'_, '_, K> {
    #[inline(always)]
    pub(super) fn pay(&mut self) -> Result<(), Stop> {
        self.meter.spend(core::mem::take(&mut self.nodes))
    }

    /// The position after a legal move.
    #[inline(always)]
    pub(super) fn after(&mut self, node: &Node, square: u32) -> Node {
        self.nodes += 1;
        let (opp, movers) = self.kernel.play(node.own, node.opp, square);
        let (own, moves) = (movers & node.opp, movers & !node.opp);
        Node { square: square as u8, ..Node::with_moves(own, opp, moves) }
    }

    /// The position after a pass, or `None` if the game is over.
    #[inline(always)]
    pub(super) fn after_pass(&mut self, node: &Node) -> Option<Node> {
        self.nodes += 1;
        Some(Node::new(self.kernel, node.opp, node.own)).filter(|passed| passed.moves != 0)
    }

    #[inline(always)]
    pub(super) fn estimate(&mut self, node: &mut Node) -> i32 {
        if node.estimate == UNKNOWN {
            let (kernel, evaluator, Node { own, opp, moves, .. }) =
                (self.kernel, self.evaluator, *node);
            let evaluate = || evaluator.score_bits(kernel, own, opp, moves) as i16;
            node.estimate = match evaluator {
                Evaluator::Trained(_) => self.notes.estimate(node.key(), evaluate),
                _ => evaluate(),
            };
        }
        node.estimate.into()
    }

    /// Takes the most promising of the children that lie above `base` on the stack.
    #[inline(always)]
    pub(super) fn next_child(&mut self, base: usize) -> Option<Node> {
        let children = self.stack.get(base..)?.iter().zip(0..);
        let best = children.map(|(child, index)| i64::from(child.promise) << 8 | index).max()?;
        Some(self.stack.swap_remove(base + usize::from(best as u8)))
    }
}
