//! The last few empty squares, where moves are tried in order of parity and nothing is stored.

use super::endgame::stability_bound;
use super::evaluate::CORNERS;
use super::last_flips::last_flips;
use super::tuned::Tuned;
use crate::kernel::{Kernel, squares};
use crate::score::final_lead;
use crate::stability::{lone_squares, neighbours};

/// The quadrants with an odd number of empty squares. Whoever moves first in one tends to move
/// last in it, and so keeps what they flip there.
#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    let odd = |shift: u32| {
        let quadrant = 0x0f0f_0f0f << shift;
        quadrant * u64::from((empty & quadrant).count_ones() & 1)
    };
    odd(0) | odd(4) | odd(32) | odd(36)
}

impl<K: Kernel> Tuned<'_, '_, K> {
    #[inline(always)]
    pub(super) fn unsorted(&mut self, own: u64, opp: u64, moves: u64, alpha: i32) -> i32 {
        let kernel = self.kernel;
        kernel.enter(
            #[inline(always)]
            move || self.by_parity(own, opp, moves, alpha),
        )
    }

    #[inline(always)]
    fn by_parity(&mut self, own: u64, opp: u64, moves: u64, alpha: i32) -> i32 {
        let (kernel, empty) = (self.kernel, !(own | opp));
        if moves == 0 {
            self.nodes += 1;
            return match kernel.moves(opp, own) {
                0 => final_lead(own.count_ones(), opp.count_ones(), 64),
                replies => -self.unsorted(opp, own, replies, !alpha),
            };
        }
        let empties = empty.count_ones();
        if empties > 4
            && let Some(bound) = stability_bound(own, opp, alpha, empties)
        {
            return bound;
        }
        let (odd, mut left, mut best) = (odd_quadrants(empty), moves, -64);
        let alone = lone_squares(empty);
        while left != 0 && best <= alpha {
            let prefer = |set: u64, part: u64| if set & part != 0 { set & part } else { set };
            let square = prefer(prefer(prefer(left, alone), odd), CORNERS).trailing_zeros();
            left ^= 1 << square;
            let flips = kernel.flips(own, opp, square);
            let (own, opp) = (opp ^ flips, own | flips | 1 << square);
            self.nodes += 1;
            best = best.max(-match empties {
                4 => self.last_three(own, opp, !alpha),
                _ => self.unsorted(own, opp, kernel.moves(own, opp), !alpha),
            });
        }
        best
    }

    #[inline(always)]
    fn last_three(&mut self, own: u64, opp: u64, alpha: i32) -> i32 {
        let empty = !(own | opp);
        // Of three squares, one or all are in odd quadrants.
        let first = (empty & odd_quadrants(empty)).trailing_zeros() % 64;
        let mut others = squares(empty ^ 1 << first);
        let order = [first, others.next().unwrap_or(0), others.next().unwrap_or(0)];
        let (mut own, mut opp, mut alpha) = (own, opp, alpha);
        for sign in [1, -1] {
            let (near, mut best) = (neighbours(opp), i32::MIN);
            for [square, a, b] in
                [order, [order[1], order[0], order[2]], [order[2], order[0], order[1]]]
            {
                let flips =
                    if near >> square & 1 != 0 { self.kernel.flips(own, opp, square) } else { 0 };
                if flips != 0 {
                    best = best.max(-self.last_two(
                        opp ^ flips,
                        own | flips | 1 << square,
                        !alpha,
                        a,
                        b,
                    ));
                    if best > alpha {
                        break;
                    }
                }
            }
            if best != i32::MIN {
                return sign * best;
            }
            self.nodes += 1;
            (own, opp, alpha) = (opp, own, !alpha);
        }
        final_lead(own.count_ones(), opp.count_ones(), 64)
    }

    #[inline(always)]
    fn last_two(&mut self, mut own: u64, mut opp: u64, mut alpha: i32, a: u32, b: u32) -> i32 {
        for sign in [1, -1] {
            self.nodes += 1;
            let mut best = i32::MIN;
            for (square, last) in [(a, b), (b, a)] {
                let flips = self.kernel.flips(own, opp, square);
                if flips != 0 {
                    best = best.max(-self.last_one(opp ^ flips, own | flips | 1 << square, last));
                    if best > alpha {
                        break;
                    }
                }
            }
            if best != i32::MIN {
                return sign * best;
            }
            (own, opp, alpha) = (opp, own, !alpha);
        }
        final_lead(own.count_ones(), opp.count_ones(), 64)
    }

    /// Both sides' flips are found at once, which is cheaper than a branch that is hard to predict.
    #[inline(always)]
    fn last_one(&mut self, own: u64, opp: u64, square: u32) -> i32 {
        self.nodes += 1;
        let lead = 2 * own.count_ones() as i32 - 63;
        let gained = last_flips(own, square);
        let lost = last_flips(opp, square);
        let passed = if lost > 0 { -1 - 2 * lost } else { lead.signum() };
        lead + if gained > 0 { 1 + 2 * gained } else { passed }
    }
}
