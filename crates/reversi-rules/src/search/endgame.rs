//! The tuned search to the end of an 8×8 Othello game, with null windows.
//!
//! Every search asks only whether the margin is above `alpha`. It returns a lower bound on the
//! margin if so, and otherwise an upper bound.

use super::claims::SHARED_EMPTIES;
use super::cuts::ENDGAME_CAUTIONS;
use super::evaluate::DISC;
use super::tuned::{Node, Tuned, UNKNOWN};
use crate::kernel::Kernel;
use crate::score::final_lead;
use crate::stability::stable_bits;
use grid_core::Stop;

/// With so few empty squares, sorting moves costs more than it saves.
const UNSORTED: u32 = 5;
/// From so many empty squares, the transposition table is worth its cache misses.
const TABLED: u32 = 7;
/// From so many, a selective search makes cuts, and the children are looked up before any is searched
/// (enhanced transposition cut-off).
pub(super) const FULL: u32 = 10;
/// Where the evaluation is so far short of the aim, every move is likely to fail, in whatever order.
const HOPELESS: i32 = 6 * DISC;
/// A side seldom has fewer discs than this that are not stable.
const UNSTABLE: i32 = 6;

/// An index into [`ENDGAME_CAUTIONS`], or [`CERTAIN`].
pub(super) type Certainty = u32;
/// Of a search that makes no selective cuts.
pub(super) const CERTAIN: Certainty = ENDGAME_CAUTIONS.len() as u32;

/// A search to the end counts in the table as deeper than any other, and the more so the more
/// certain it is. That keeps estimates and selective results out of exact ones.
#[inline(always)]
pub(super) fn draft(empties: u32, certainty: Certainty) -> u32 {
    empties + if empties < FULL { CERTAIN } else { certainty }
}

impl<K: Kernel> Tuned<'_, '_, K> {
    #[inline(always)]
    pub(super) fn endgame(
        &mut self,
        node: &mut Node,
        alpha: i32,
        certainty: Certainty,
    ) -> Result<i32, Stop> {
        let kernel = self.kernel;
        if node.empty().count_ones() <= UNSORTED {
            return Ok(self.unsorted(node.own, node.opp, node.moves, alpha));
        }
        kernel.enter(
            #[inline(always)]
            move || self.sorted(node, alpha, certainty),
        )
    }

    #[inline(always)]
    fn sorted(&mut self, node: &mut Node, alpha: i32, certainty: Certainty) -> Result<i32, Stop> {
        if node.moves == 0 {
            return Ok(match self.after_pass(node) {
                Some(mut passed) => -self.endgame(&mut passed, !alpha, certainty)?,
                None => final_lead(node.own.count_ones(), node.opp.count_ones(), 64),
            });
        }
        let empties = node.empty().count_ones();
        if let Some(bound) = stability_bound(node.own, node.opp, alpha, empties) {
            return Ok(bound);
        }
        let (draft, mut favourite) = (draft(empties, certainty), 0);
        if empties >= TABLED {
            self.pay()?;
            if let Some(entry) = self.table.get(node.key()) {
                if let Some(score) = entry.settles(alpha * DISC, draft) {
                    return Ok(score / DISC);
                }
                // A search that stopped short chose its move with no thought of the tree behind it.
                if entry.reaches(empties) {
                    favourite = 1 << entry.best & node.moves;
                }
            }
        }
        // Margins are even, so the question is on which side of an odd number this one lies.
        let odd = alpha | 1;
        if let Some(&caution) = ENDGAME_CAUTIONS.get((draft - empties) as usize)
            && odd.abs() < 64
            && let Some(is_above) = self.prob_cut(node, empties, odd * DISC, caution)?
        {
            return Ok(if is_above { odd + 1 } else { odd - 1 });
        }
        let (margin, square) = match empties {
            ..FULL => self.fastest_first(node, alpha, favourite)?,
            _ => {
                let base = self.stack.len();
                let best = self.best_to_end(node, alpha, certainty, favourite)?;
                self.stack.truncate(base);
                best
            }
        };
        if empties >= TABLED {
            self.table.store(node.key(), draft, alpha * DISC, margin * DISC, square);
        }
        Ok(margin)
    }

    #[inline(always)]
    fn best_to_end(
        &mut self,
        node: &Node,
        alpha: i32,
        certainty: Certainty,
        favourite: u64,
    ) -> Result<(i32, u8), Stop> {
        let (base, empties) = (self.stack.len(), node.empty().count_ones());
        self.push_to_end(node);
        let has_hope =
            node.estimate == UNKNOWN || i32::from(node.estimate) + HOPELESS >= alpha * DISC;
        if has_hope {
            let draft = draft(empties - 1, certainty);
            for child in &self.stack[base..] {
                let entry = self.table.get(child.key());
                let known = entry.and_then(|entry| entry.settles(!alpha * DISC, draft));
                if let Some(margin) = known.map(|score| -score / DISC).filter(|&m| m > alpha) {
                    return Ok((margin, child.square));
                }
            }
        }
        if favourite != 0 {
            self.stack[base + (node.moves & (favourite - 1)).count_ones() as usize].promise =
                i32::MAX;
        }
        // The others are ordered well only once the table's favourite has failed.
        let (mut best, mut until_refined) = ((i32::MIN, 0), i32::from(favourite != 0));
        while best.0 <= alpha {
            if until_refined == 0 && has_hope {
                self.refine(base, alpha, empties)?;
            }
            until_refined -= 1;
            let is_shared = empties >= SHARED_EMPTIES && best.0 > i32::MIN;
            let Some((mut child, _claim)) = self.claim_next(base, is_shared) else { break };
            let margin = -self.endgame(&mut child, !alpha, certainty)?;
            if margin > best.0 {
                best = (margin, child.square);
            }
        }
        Ok(best)
    }
}

/// The opponent keeps its stable discs, which caps the score.
#[inline(always)]
pub(super) fn stability_bound(own: u64, opp: u64, alpha: i32, empties: u32) -> Option<i32> {
    let cap = |kept: u64| 64 - 2 * kept.count_ones() as i32;
    // Finding them seldom pays unless the aim is high for the squares that are left.
    if cap(opp) + 2 * UNSTABLE > alpha || alpha < 2 * empties as i32 - 4 {
        return None;
    }
    Some(cap(stable_bits(opp, !(own | opp)))).filter(|&cap| cap <= alpha)
}
