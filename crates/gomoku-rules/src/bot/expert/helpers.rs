//! Further threads (lazy SMP). Each searches the same moves, and the leader finds their results in the
//! table that they share.

use super::{Expert, Memory, Search};
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use grid_core::Meter;

/// The table cannot grow while it is shared, so it is made ready for so many times the nodes so far.
const HEADROOM: u64 = 4;
/// And for at least so many.
const LEAST: u64 = 8_000;

impl<'a> Expert<'a> {
    /// The work of each further thread, which keeps what it learns in one of the memories.
    pub(crate) fn helpers<'b>(
        &mut self,
        memories: &'b mut [Memory],
        depths: RangeInclusive<u16>,
        meter: &Meter,
    ) -> Vec<impl FnOnce(&mut Meter) + Send + use<'a, 'b>> {
        let nodes = (meter.spent() - self.spent_before).saturating_mul(HEADROOM).max(LEAST);
        self.search.table.grow_for(meter.spent().saturating_add(nodes.min(meter.left())));
        let helper = |memory: &'b mut Memory| {
            let (game, top, mut lines) = (self.game, self.top, self.lines.clone());
            let (table, mut depths) = (self.search.table.shared(), depths.clone());
            move |meter: &mut Meter| {
                let search = Search::resume(memory, game, meter);
                search.table = table;
                _ = depths.try_for_each(|depth| search.rank(&mut lines, top, depth, meter));
                search.table.clear();
            }
        };
        memories.iter_mut().map(helper).collect()
    }

    /// Whether the helpers should stop, so that the table can grow.
    pub(crate) fn is_cramped(&self, meter: &Meter) -> bool {
        self.search.table.is_due_to_grow(meter.spent())
    }
}
