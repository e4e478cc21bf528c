//! The features of each mix, in whole numbers.

use super::kernel::{Kernel, Lanes};
use super::network::{self, FEATURES, Row, SUMMED};
use crate::patterns::{boxed, shape::MIXES, shape::mixes};
use alloc::{boxed::Box, vec::Vec};
use core::array::from_fn;

/// What is summed, and a dense layer's unit, is kept as so many times its value.
pub(super) const SUM_UNIT: f32 = 512.0;
/// The same for what a move has.
pub(super) const MOVE_UNIT: f32 = 128.0;

/// A row in whole numbers, as its two halves.
pub(super) type Halves = [Lanes; 2];

pub(super) fn halves(row: &Row, unit: f32) -> Halves {
    let whole = |value: f32| (value * unit + 0.5f32.copysign(value)) as i16;
    from_fn(|half| Lanes(from_fn(|lane| whole(row[16 * half + lane]))))
}

#[inline(always)]
pub(super) fn added(kernel: impl Kernel, one: Halves, other: Halves) -> Halves {
    [kernel.add(one[0], other[0]), kernel.add(one[1], other[1])]
}

#[inline(always)]
pub(super) fn positive(kernel: impl Kernel, row: Halves) -> Halves {
    [kernel.positive(row[0]), kernel.positive(row[1])]
}

/// A game meets few mixes, so each is worked out when it first appears.
#[derive(Clone)]
pub(super) struct Features {
    weights: Vec<Row>,
    pub(super) roles: [usize; 2],
    shapes: Vec<[u8; 4]>,
    /// By mix and colour, the place in `known`.
    places: Box<[[u16; 2]; MIXES]>,
    known: Vec<[Halves; FEATURES]>,
}

const UNKNOWN: u16 = u16::MAX;

impl Features {
    pub(super) fn new(weights: Vec<Row>, roles: [usize; 2]) -> Self {
        let mut shapes = Vec::with_capacity(MIXES);
        mixes().for_each(|mix| shapes.push(mix.map(|shape| shape as u8)));
        // Room for all, most of which is never touched, so that none is ever moved.
        let known = Vec::with_capacity(if roles[0] == roles[1] { MIXES } else { 2 * MIXES });
        let mut features = Self { weights, roles, shapes, places: boxed([UNKNOWN; 2]), known };
        (0..2).for_each(|side| features.meet(side, 0));
        features
    }

    #[inline(always)]
    pub(super) fn meet(&mut self, side: usize, mix: usize) {
        if self.places[mix][side] == UNKNOWN {
            self.learn(side, mix);
        }
    }

    #[cold]
    fn learn(&mut self, side: usize, mix: usize) {
        let (role, shapes) = (self.roles[side], self.shapes[mix].map(usize::from));
        for side in (0..2).filter(|&side| self.roles[side] == role) {
            self.places[mix][side] = self.known.len() as u16;
        }
        let (_, rows) = network::point(&self.weights, role, (mix, shapes));
        let unit = |feature| if feature < SUMMED { SUM_UNIT } else { MOVE_UNIT };
        self.known.push(from_fn(|feature| halves(&rows[feature], unit(feature))));
    }

    /// Those of a mix that was met.
    #[inline(always)]
    pub(super) fn of(&self, side: usize, mix: usize) -> &[Halves; FEATURES] {
        &self.known[usize::from(self.places[mix][side])]
    }
}
