//! Further threads (lazy SMP). Each searches the same moves, and the leader finds their results in the
//! table that they share.

use super::{Line, Search};
use alloc::vec::Vec;
use core::mem;
use grid_core::{Meter, Stop};

/// A search that has spent fewer nodes is too short to repay the start of a thread.
const SHORT: u64 = 2_000;
/// About how many times its nodes so far a search has spent after one more depth.
const GROWTH: u64 = 2;

/// Copies of the leader's search, which stand at its root.
#[derive(Default)]
pub(super) struct Helpers(Vec<Search>);

impl Helpers {
    /// As [`Search::rank`], for a search that has spent so many nodes.
    pub(super) fn rank(
        &mut self,
        leader: &mut Search,
        lines: &mut [Line],
        reach: [usize; 2],
        depth: u16,
        (meter, spent): (&mut Meter, u64),
    ) -> Result<(), Stop> {
        if spent < SHORT {
            return leader.rank(lines, reach, depth, meter);
        }
        let mut table = mem::take(&mut leader.table);
        self.0.resize_with(meter.threads() - 1, || leader.clone());
        let expected = meter.spent().saturating_add((GROWTH * spent).min(meter.left()));
        for search in self.0.iter_mut().chain([&mut *leader]) {
            search.table = table.shared(expected);
        }
        let helpers = self.0.iter_mut().map(|search| {
            let mut lines = lines.to_vec();
            move |meter: &mut Meter| {
                _ = (depth..=depth + 1)
                    .try_for_each(|depth| search.rank(&mut lines, reach, depth, meter));
            }
        });
        let helpers: Vec<_> = helpers.collect();
        let ranked = meter.helped_by(helpers, |meter| leader.rank(lines, reach, depth, meter));
        self.0.iter_mut().for_each(|search| search.table.clear());
        leader.table = table;
        ranked
    }
}
