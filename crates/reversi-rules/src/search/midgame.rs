//! The tuned search of 8×8 Othello to a depth short of the end: principal variation search.
//!
//! A score at or below `alpha` is an upper bound, and one at or above `beta` a lower bound.

use super::claims::SHARED_DEPTH;
use super::cuts::MIDGAME_CAUTION;
use super::evaluate::DISC;
use super::tuned::{Node, Tuned};
use crate::kernel::Kernel;
use crate::score::final_lead;
use grid_core::Stop;

impl<K: Kernel> Tuned<'_, '_, K> {
    /// The score after `depth` more discs, which are fewer than the empty squares.
    #[inline(always)]
    pub(super) fn midgame(
        &mut self,
        node: &mut Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stop> {
        if depth == 0 {
            return Ok(self.estimate(node));
        }
        let kernel = self.kernel;
        kernel.enter(
            #[inline(always)]
            move || self.look_ahead(node, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn look_ahead(
        &mut self,
        node: &mut Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stop> {
        if node.moves == 0 {
            return Ok(match self.after_pass(node) {
                Some(mut passed) => -self.midgame(&mut passed, depth, -beta, -alpha)?,
                None => DISC * final_lead(node.own.count_ones(), node.opp.count_ones(), 64),
            });
        }
        let is_null_window = alpha + 1 == beta;
        if depth == 1 {
            let cut = is_null_window.then(|| self.futility(node, alpha)).flatten();
            return Ok(cut.unwrap_or_else(
                #[inline(always)]
                || self.last_ply(node, beta),
            ));
        }
        self.pay()?;
        let entry = self.table.get(node.key());
        if is_null_window {
            if let Some(score) = entry.and_then(|entry| entry.settles(alpha, depth)) {
                return Ok(score);
            }
            if let Some(is_above) = self.prob_cut(node, depth, alpha, MIDGAME_CAUTION)? {
                return Ok(alpha + i32::from(is_above));
            }
        }
        let favourite = entry.map(|entry| entry.best);
        let (score, square) = self.best_ahead(node, depth, alpha, beta, favourite)?;
        self.table.store_between(node.key(), depth, (alpha, beta), score, square);
        Ok(score)
    }

    #[inline(always)]
    fn last_ply(&mut self, node: &Node, beta: i32) -> i32 {
        let (empties, mut left, mut best) = (node.empty().count_ones(), node.moves, i32::MIN);
        while left != 0 && best < beta {
            let square = self.notes.history.likeliest(empties, left);
            left ^= 1 << square;
            let mut child = self.after(node, square);
            best = best.max(-self.estimate(&mut child));
            if best >= beta {
                self.notes.history.reward(empties, square, node.moves ^ left);
            }
        }
        best
    }

    /// The table's favourite goes first, and often spares the ordering of the others.
    #[inline(always)]
    fn best_ahead(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
        favourite: Option<u8>,
    ) -> Result<(i32, u8), Stop> {
        let first = favourite.map_or(0, |square| 1 << square) & node.moves;
        let (base, mut best, mut tried) = (self.stack.len(), (i32::MIN, 0), 0);
        for group in [first, node.moves ^ first] {
            self.push_ahead(node, group, depth, alpha)?;
            while let Some((mut child, _claim)) =
                self.claim_next(base, depth >= SHARED_DEPTH && tried != 0)
            {
                let floor = alpha.max(best.0);
                let mut ceiling = if tried == 0 { beta } else { floor + 1 };
                tried |= 1u64 << child.square;
                let score = loop {
                    let score = -self.midgame(&mut child, depth - 1, -ceiling, -floor)?;
                    if score < ceiling || score >= beta {
                        break score;
                    }
                    ceiling = beta;
                };
                if score > best.0 {
                    best = (score, child.square);
                }
                if score >= beta {
                    self.notes.history.reward(
                        node.empty().count_ones(),
                        child.square.into(),
                        tried,
                    );
                    self.stack.truncate(base);
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }
}
