//! A dense layer in whole numbers.

use super::features::{Halves, SUM_UNIT, halves};
use super::kernel::{Kernel, Lanes, Sums};
use super::network::{Row, UNIT};
use alloc::vec::Vec;
use core::array::from_fn;

/// A sum of products is so many times its value.
pub(super) const PRODUCT_UNIT: i32 = (SUM_UNIT * UNIT) as i32;

#[derive(Clone)]
pub(super) struct Dense {
    /// For each two inputs, their two weights side by side for each output.
    weights: Vec<[Lanes; 4]>,
    biases: Vec<[Sums; 4]>,
}

impl Dense {
    /// From a row for each input, and the biases to choose from.
    pub(super) fn new(weights: &[Row], biases: &[Row]) -> Self {
        let interleaved = |pair: &[Row; 2]| {
            let pair = pair.each_ref().map(|row| halves(row, UNIT));
            let weight = |output: usize, input: usize| pair[input][output / 16].0[output % 16];
            from_fn(|part| Lanes(from_fn(|lane| weight(8 * part + lane / 2, lane % 2))))
        };
        let sums = |row: &Row| {
            from_fn(|part| Sums(from_fn(|at| (row[8 * part + at] * PRODUCT_UNIT as f32) as i32)))
        };
        Self {
            weights: weights.as_chunks().0.iter().map(interleaved).collect(),
            biases: biases.iter().map(sums).collect(),
        }
    }

    /// The outputs, each as `SUM_UNIT` times its value.
    #[inline(always)]
    pub(super) fn apply(&self, kernel: impl Kernel, bias: usize, inputs: &[Lanes]) -> Halves {
        let [mut a, mut b, mut c, mut d] = self.biases[bias];
        for (lanes, weights) in inputs.iter().zip(self.weights.as_chunks::<8>().0) {
            for (&pair, weights) in lanes.0.as_chunks().0.iter().zip(weights) {
                let pair = kernel.repeat(pair);
                (a, b) = (kernel.dot(a, pair, weights[0]), kernel.dot(b, pair, weights[1]));
                (c, d) = (kernel.dot(c, pair, weights[2]), kernel.dot(d, pair, weights[3]));
            }
        }
        [narrowed([a, b]), narrowed([c, d])]
    }
}

#[inline(always)]
fn narrowed(sums: [Sums; 2]) -> Lanes {
    let mut lanes = Lanes::default();
    for (lane, value) in lanes.0.iter_mut().enumerate() {
        let sum = sums[lane / 8].0[lane % 8] >> (UNIT as i32).ilog2();
        *value = sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
    lanes
}

/// The dot product of two rows.
#[inline(always)]
pub(super) fn dot(kernel: impl Kernel, one: Halves, other: Halves) -> i32 {
    let sums = kernel.dot(kernel.dot(Sums::default(), one[0], other[0]), one[1], other[1]);
    sums.0.iter().fold(0, |total, &sum| total.wrapping_add(sum))
}
