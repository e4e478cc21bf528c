//! Selective cuts (Multi-ProbCut): a shallow search that is far enough from the aim stands in for
//! a deep one. How far is enough comes from the spreads that were fitted to the weights, so no
//! other evaluation makes cuts.

use super::evaluate::{DISC, Evaluator};
use super::tuned::{Node, Tuned};
use crate::kernel::Kernel;
use grid_core::Stop;

/// How many sixteenths of a standard deviation are far enough, short of the end. Timed
/// self-play found 20 and 28 as good as each other, and 12 worse.
pub(super) const MIDGAME_CAUTION: i32 = 24;
/// The same for the selective searches to the end, from the boldest. These solved self-played
/// endgames in the least time.
pub(super) const ENDGAME_CAUTIONS: [i32; 2] = [14, 44];

impl<K: Kernel> Tuned<'_, '_, K> {
    /// Whether a search of some depth would be above `alpha`, if that is plain without making it.
    #[inline(always)]
    pub(super) fn prob_cut(
        &mut self,
        node: &mut Node,
        depth: u32,
        alpha: i32,
        caution: i32,
    ) -> Result<Option<bool>, Stop> {
        let Evaluator::Trained(weights) = self.evaluator else { return Ok(None) };
        let (empties, estimate) = (node.empty().count_ones(), self.estimate(node));
        let margin = |shallow| weights.spread(empties, shallow, depth) * caution / 16;
        let shallow = if depth >= empties { depth.saturating_sub(8) / 2 } else { depth * 2 / 5 };
        let shallow = if depth <= 3 { 0 } else { shallow };
        let (lead, is_above) = (estimate - alpha, estimate > alpha);
        // The evaluation alone decides, on a margin that is wider the more search it replaces.
        if lead.abs() > margin(0) * (4 + shallow as i32) / 4 {
            return Ok(Some(is_above));
        }
        // A shallow search seldom gets past its margin unless the evaluation leans that way.
        let margin = margin(shallow);
        let bar = if is_above { alpha + margin } else { alpha - margin };
        if shallow == 0 || lead.abs() < margin / 4 || bar.abs() >= 63 * DISC {
            return Ok(None);
        }
        let score = self.midgame(node, shallow, bar, bar + 1)?;
        Ok(((score > bar) == is_above).then_some(is_above))
    }

    /// Futility pruning: an upper bound, if one more move is unlikely to get above `alpha`.
    #[inline(always)]
    pub(super) fn futility(&mut self, node: &mut Node, alpha: i32) -> Option<i32> {
        let Evaluator::Trained(weights) = self.evaluator else { return None };
        let margin = weights.spread(node.empty().count_ones(), 0, 1) * MIDGAME_CAUTION / 16;
        Some(self.estimate(node) + margin).filter(|&bound| bound <= alpha)
    }
}
