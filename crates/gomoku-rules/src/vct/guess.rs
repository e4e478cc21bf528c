//! The first proof and disproof numbers of a move, from its shapes.
//!
//! The weights were set by eye. Fitting them to two thirds of a set of positions saved no nodes on
//! the other third.

use super::search::Search;
use super::table::Standing;
use crate::Point;
use crate::patterns::Shape;

/// The mover's work after a move that makes no shape, in eighths of a doubling.
const ATTACK_WORK: u32 = 36;
const DEFENCE_WORK: u32 = 24;
/// The opponent's work after any move.
const REFUTATION: u32 = 8;

/// The eighths that a shape saves: as the attacker's own, as the defender's on the point of an
/// attack, and as the defender's own.
fn savings(shape: Shape) -> [u32; 3] {
    use Shape::*;
    match shape {
        Dead | One => [0, 0, 0],
        OpenOne => [1, 0, 0],
        Two => [2, 0, 1],
        OpenTwo | WideTwo | WidestTwo => [5, 1, 2],
        Three | WideThree => [7, 1, 3],
        OpenThree | WideOpenThree => [12, 2, 5],
        Four | OpenFour | Five | Foul => [14, 3, 4],
    }
}

/// About 4 × 2^(eighths / 8).
fn work(eighths: u32) -> u32 {
    ((8 + eighths % 8) << (eighths / 8)) / 2
}

impl Search<'_, '_> {
    #[inline]
    pub(super) fn guess(&self, point: Point, attacks: u8) -> Standing {
        let saved = |color, role: usize| -> u32 {
            self.patterns.shapes(point, color).into_iter().map(|shape| savings(shape)[role]).sum()
        };
        let (proof, disproof) = if self.is_attacking() {
            let saved = saved(self.attacker, 0) + saved(self.attacker.other(), 1);
            (work(ATTACK_WORK.saturating_sub(saved)), REFUTATION)
        } else {
            (REFUTATION, work(DEFENCE_WORK.saturating_sub(saved(self.attacker.other(), 2))))
        };
        Standing { proof, disproof, attacks, best: None }
    }
}
