//! What a move has, beside its point's features: its lines, and its nearness to the last two stones.

use super::features::{Features, Halves, MOVE_UNIT, SUM_UNIT, added, halves, positive};
use super::kernel::Kernel;
use super::network::{self, FAR, GATES, NEARNESS, OFFSETS, Row, SHAPES, SUMMED};
use super::sums::Board;
use crate::Point;
use crate::patterns::{PLACES, Patterns, boxed, place};
use alloc::boxed::Box;
use core::array::from_fn;

/// A gate is so many times its value, so that scaling a sum by it gives the unit of a move.
const GATE_UNIT: f32 = 65536.0 * MOVE_UNIT / SUM_UNIT;

#[derive(Clone)]
pub(super) struct Traits {
    /// By a [pair of shapes](Patterns::shape_pairs).
    gates: Box<[Halves; 256]>,
    nearness: Box<[[Halves; OFFSETS]; 2]>,
    /// By the difference in place from a stone, and from none.
    offsets: Box<[[u8; PLACES]; 2]>,
}

impl Traits {
    pub(super) fn new(weights: &[Row]) -> Self {
        let mut gates: Box<[Halves; 256]> = boxed(Halves::default());
        for (own, other) in (0..SHAPES * SHAPES).map(|pair| (pair / SHAPES, pair % SHAPES)) {
            let mut sum = [weights[GATES][own]];
            network::add(&mut sum, &weights[GATES][SHAPES + other..], 1.0);
            gates[own << 4 | other] = halves(&sum[0], GATE_UNIT);
        }
        let near = |age, offset| halves(&weights[NEARNESS][age * OFFSETS + offset], MOVE_UNIT);
        let nearness = Box::new(from_fn(|age| from_fn(|offset| near(age, offset))));
        let mut offsets: Box<[[u8; PLACES]; 2]> = boxed([FAR as u8; PLACES]);
        for (rows, columns) in (0..121).map(|index: i32| (index / 11 - 5, index % 11 - 5)) {
            let offset = network::offset(rows.unsigned_abs() as u8, columns.unsigned_abs() as u8);
            offsets[0][(rows * 32 + columns) as usize % PLACES] = offset as u8;
        }
        Self { gates, nearness, offsets }
    }

    /// Gives what each move of a position has, given the last stone and the one before.
    #[inline(always)]
    pub(super) fn of_moves<'a>(
        &'a self,
        kernel: impl Kernel + 'a,
        (features, board): (&'a Features, &'a Board),
        patterns: &'a Patterns,
        recent: [Option<Point>; 2],
    ) -> impl Fn(Point) -> Halves + 'a {
        let (mover, sums) = (patterns.position().to_move(), board.last().0);
        let (side, other) = (mover as usize, mover.other());
        let recent = recent.map(|stone| match stone {
            Some(stone) => (&self.offsets[0], place(stone)),
            None => (&self.offsets[1], 0),
        });
        core::convert::identity(
            #[inline(always)]
            move |point| {
                let own = features.of(side, patterns.mix(point, mover))[SUMMED];
                let theirs = features.of(1 - side, patterns.mix(point, other))[SUMMED + 1];
                let mut traits = added(kernel, own, theirs);
                for (nearness, (offsets, stone)) in self.nearness.iter().zip(recent) {
                    let offset = offsets[place(point).wrapping_sub(stone) % PLACES];
                    traits = added(kernel, traits, nearness[usize::from(offset)]);
                }
                let (lines, pairs) = (board.lines_of(point), patterns.shape_pairs(point, mover));
                for way in 0..4 {
                    let (line, gate) =
                        (&sums[usize::from(lines[way])], self.gates[usize::from(pairs[way])]);
                    let line = positive(kernel, [line[side], line[1 - side]]);
                    let gated = [kernel.scale(line[0], gate[0]), kernel.scale(line[1], gate[1])];
                    traits = added(kernel, traits, gated);
                }
                positive(kernel, traits)
            },
        )
    }
}
