//! The network's judgement of a position and its moves, kept up to date move by move.

use super::network::{self, Danger, FAR, NEARNESS, OFFSETS, PRIORS, TRAITS, UNIT, WEIGHTS};
use crate::patterns::{PLACES, Patterns, boxed, place, shape::MIXES, shape::mixes};
use crate::{Point, Variant};
use alloc::{boxed::Box, vec::Vec};
use grid_core::Color;

/// Made by self-play, with the trainer among the repository's tools.
static STORED: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");

/// No estimate is larger.
const MOST: f32 = 4000.0;
/// A trait is kept as a whole number, so many times its value.
const TRAIT_UNIT: f32 = 512.0;
/// A prior is so many times the logarithm of a move's odds of being best.
pub(super) const PRIOR_UNIT: i32 = 256;

type Traits = [i16; TRAITS];

#[derive(Clone)]
pub(super) struct Evaluation {
    weights: Box<[f32; WEIGHTS]>,
    roles: [usize; 2],
    shapes: Vec<[u8; 4]>,
    /// By colour and mix. A game meets few mixes, so each is worked out when it first appears.
    known: Box<[[bool; 2]; MIXES]>,
    traits: Box<[[Traits; 2]; MIXES]>,
    priors: Box<[[[i16; PRIORS]; 2]; MIXES]>,
    /// By the difference in place from the last stone, from the one before, and from none.
    nearness: Box<[[i16; PLACES]; 3]>,
    /// Each colour's traits over the whole board, now and before each move.
    sums: [Traits; 2],
    earlier: Vec<[Traits; 2]>,
}

fn whole(value: f32, unit: f32) -> i16 {
    (value * unit + 0.5f32.copysign(value)) as i16
}

impl Evaluation {
    pub(super) fn new(variant: Variant) -> Self {
        let mut weights: Box<[f32; WEIGHTS]> = boxed(0.0);
        for (weight, &bytes) in weights.iter_mut().zip(STORED.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / UNIT;
        }
        let role =
            |color| network::role(variant.restricts(color), variant.restricts(color.other()));
        let mut nearness: Box<[[i16; PLACES]; 3]> = boxed([0; PLACES]);
        for (priors, weights) in nearness.iter_mut().zip(weights[NEARNESS].as_chunks::<OFFSETS>().0)
        {
            priors.fill(whole(weights[FAR], PRIOR_UNIT as f32));
            for (rows, columns) in (0..121).map(|index: i32| (index / 11 - 5, index % 11 - 5)) {
                let offset =
                    network::offset(rows.unsigned_abs() as u8, columns.unsigned_abs() as u8);
                priors[(rows * 32 + columns) as usize % PLACES] =
                    whole(weights[offset], PRIOR_UNIT as f32);
            }
        }
        let mut shapes = Vec::with_capacity(MIXES);
        mixes().for_each(|mix| shapes.push(mix.map(|shape| shape as u8)));
        Self {
            roles: [Color::Black, Color::White].map(role),
            shapes,
            known: boxed([false; 2]),
            traits: boxed([[0; TRAITS]; 2]),
            priors: boxed([[0; PRIORS]; 2]),
            nearness,
            sums: [[0; TRAITS]; 2],
            earlier: Vec::new(),
            weights,
        }
    }

    pub(super) fn reset(&mut self, patterns: &Patterns) {
        self.earlier.clear();
        self.sums = [[0; TRAITS]; 2];
        for point in patterns.position().empty() {
            for color in [Color::Black, Color::White] {
                let (side, mix) = (color as usize, patterns.mix(point, color));
                self.sums[side] = self.changed(self.sums[side], side, [0, mix]);
            }
        }
    }

    /// Follows the stone that was just put.
    pub(super) fn put(&mut self, patterns: &Patterns) {
        self.earlier.push(self.sums);
        let [mut black, mut white] = self.sums;
        for change in patterns.changes() {
            (black, white) = (self.changed(black, 0, change[0]), self.changed(white, 1, change[1]));
        }
        self.sums = [black, white];
    }

    pub(super) fn undo(&mut self) {
        self.sums = self.earlier.pop().unwrap_or(self.sums);
    }

    /// Only a board that is crowded with threats on purpose can wrap a sum round.
    #[inline(always)]
    fn changed(&mut self, mut sums: Traits, side: usize, [before, after]: [usize; 2]) -> Traits {
        if !self.known[after][side] {
            self.learn(side, after);
        }
        let (before, after) = (&self.traits[before][side], &self.traits[after][side]);
        for index in 0..TRAITS {
            sums[index] = sums[index].wrapping_sub(before[index]).wrapping_add(after[index]);
        }
        sums
    }

    #[cold]
    fn learn(&mut self, side: usize, mix: usize) {
        let shapes = self.shapes[mix].map(usize::from);
        let (_, outputs) = network::point(&*self.weights, self.roles[side], shapes);
        if mix >= network::FIRST_TELLING_MIX {
            self.traits[mix][side] = core::array::from_fn(|at| whole(outputs[at], TRAIT_UNIT));
        }
        self.priors[mix][side] =
            core::array::from_fn(|at| whole(outputs[TRAITS + at], PRIOR_UNIT as f32));
        self.known[mix][side] = true;
    }

    /// How well the side to move stands, if it has no win by fours.
    pub(super) fn score(&self, mover: Color) -> i32 {
        let mut traits = [0.0; 2 * TRAITS];
        for (half, color) in
            traits.as_chunks_mut::<TRAITS>().0.iter_mut().zip([mover, mover.other()])
        {
            for (value, &sum) in half.iter_mut().zip(&self.sums[color as usize]) {
                *value = f32::from(sum) / TRAIT_UNIT;
            }
        }
        let (_, odds) = network::board(&*self.weights, self.roles[mover as usize], &traits);
        (odds * network::SCORE_UNIT).clamp(-MOST, MOST) as i32
    }

    /// How much each point looks like the best move, given the last stone and the one before.
    #[inline(always)]
    pub(super) fn priors<'a>(
        &'a self,
        patterns: &'a Patterns,
        danger: Danger,
        recent: [Option<Point>; 2],
    ) -> impl Fn(Point) -> i32 + 'a {
        let mover = patterns.position().to_move();
        let [last, before] = [0, 1].map(|age| match recent[age] {
            Some(stone) => (&self.nearness[age], place(stone)),
            None => (&self.nearness[2], 0),
        });
        move |point| {
            let shaped = |color: Color, whose: usize| {
                let priors = &self.priors[patterns.mix(point, color)][color as usize];
                i32::from(priors[2 * danger as usize + whose])
            };
            let near = |(priors, stone): (&[i16; PLACES], usize)| {
                i32::from(priors[place(point).wrapping_sub(stone) % PLACES])
            };
            shaped(mover, 0) + shaped(mover.other(), 1) + near(last) + near(before)
        }
    }
}
