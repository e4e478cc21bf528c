//! The tuned search to the end of an 8×8 Othello game.
//!
//! Every search asks only whether the score is above `alpha`. It returns a lower bound on the
//! score if so, and otherwise an upper bound.

use super::ordering::Child;
use super::table::Table;
use crate::kernel::Kernel;
use crate::position::final_lead;
use crate::stability::stable_bits;
use grid_core::{Budget, Stop};

/// With so few empty squares, sorting moves costs more than it saves.
const UNSORTED: u32 = 6;
/// From so many empty squares, the table is worth its cache misses.
const TABLED: u32 = 9;
/// From so many empty squares, the children are looked up before any is searched.
const LOOK_AHEAD: u32 = 12;

pub(super) struct Endgame<'a, 'b, K> {
    pub(super) kernel: K,
    table: &'a mut Table,
    budget: &'a mut Budget<'b>,
    /// Positions visited that the budget has not been told of.
    pub(super) nodes: u64,
}

impl<'a, 'b, K: Kernel> Endgame<'a, 'b, K> {
    #[inline(always)]
    pub(super) fn run(
        kernel: K,
        table: &'a mut Table,
        budget: &'a mut Budget<'b>,
        own: u64,
        opp: u64,
        alpha: i32,
    ) -> Result<i32, Stop> {
        let mut search = Self { kernel, table, budget, nodes: 1 };
        let score = search.search(own, opp, kernel.moves(own, opp), alpha)?;
        search.budget.spend(search.nodes).map(|()| score)
    }

    #[inline(always)]
    fn search(&mut self, own: u64, opp: u64, moves: u64, alpha: i32) -> Result<i32, Stop> {
        let kernel = self.kernel;
        if (own | opp).count_zeros() <= UNSORTED {
            return Ok(self.unsorted(own, opp, moves, alpha));
        }
        kernel.enter(
            #[inline(always)]
            move || self.sorted(own, opp, moves, alpha),
        )
    }

    #[inline(always)]
    fn sorted(&mut self, own: u64, opp: u64, moves: u64, alpha: i32) -> Result<i32, Stop> {
        if moves == 0 {
            self.nodes += 1;
            return match self.kernel.moves(opp, own) {
                0 => Ok(final_lead(own.count_ones(), opp.count_ones(), 64)),
                replies => Ok(-self.search(opp, own, replies, !alpha)?),
            };
        }
        let empties = (own | opp).count_zeros();
        if let Some(bound) = stability_bound(own, opp, alpha, empties) {
            return Ok(bound);
        }
        let mut favourite = None;
        if empties >= TABLED {
            self.budget.spend(core::mem::take(&mut self.nodes))?;
            if let Some(entry) = self.table.get([own, opp]) {
                if let Some(score) = entry.settles(alpha, 0) {
                    return Ok(score);
                }
                favourite = Some(u32::from(entry.best));
            }
        }
        let (score, square) = self.best_child(own, opp, moves, alpha, favourite)?;
        if empties >= TABLED {
            self.table.store([own, opp], empties, alpha, score, square as u8);
        }
        Ok(score)
    }

    #[inline(always)]
    fn best_child(
        &mut self,
        own: u64,
        opp: u64,
        moves: u64,
        alpha: i32,
        favourite: Option<u32>,
    ) -> Result<(i32, u32), Stop> {
        let empties = (own | opp).count_zeros();
        let mut children = [Child::default(); 64];
        let mut children = &mut children[..moves.count_ones() as usize];
        for (child, square) in children.iter_mut().zip(crate::kernel::squares(moves)) {
            *child = self.child(own, opp, square);
            if empties > TABLED {
                self.kernel.prefetch(self.table.slots([child.own, child.opp]));
            }
            if favourite == Some(square) {
                child.promise = i32::MAX;
            }
        }
        if empties >= LOOK_AHEAD {
            for child in &*children {
                let known = self
                    .table
                    .get([child.own, child.opp])
                    .and_then(|entry| entry.settles(!alpha, 0));
                if let Some(score) = known.filter(|score| -score > alpha) {
                    return Ok((-score, child.square));
                }
            }
        }
        let (mut best, mut refined) = ((i32::MIN, 0), false);
        while !children.is_empty() {
            if !refined && children.iter().all(|child| child.promise != i32::MAX) {
                self.refine(children, alpha, empties);
                refined = true;
            }
            let next =
                (0..children.len()).max_by_key(|&index| children[index].promise).unwrap_or(0);
            children.swap(0, next);
            let child = children[0];
            children = &mut children[1..];
            let score = -self.search(child.own, child.opp, child.moves, !alpha)?;
            if score > best.0 {
                best = (score, child.square);
                if score > alpha {
                    break;
                }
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
    if cap(opp) > alpha || alpha < 2 * empties as i32 - 4 {
        return None;
    }
    Some(cap(stable_bits(opp, !(own | opp)))).filter(|&cap| cap <= alpha)
}
