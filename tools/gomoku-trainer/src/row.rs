//! Arithmetic on rows, written so that the compiler gives it vector instructions.

use crate::network::{CHANNELS, Row};

pub const ZERO: Row = [0.0; CHANNELS];
pub const HALF: usize = CHANNELS / 2;

#[inline(always)]
fn each(mut one: Row, other: &Row, combine: impl Fn(f32, f32) -> f32) -> Row {
    for channel in 0..CHANNELS {
        one[channel] = combine(one[channel], other[channel]);
    }
    one
}

#[inline(always)]
pub fn sum(one: &Row, other: &Row) -> Row {
    each(*one, other, |one, other| one + other)
}

#[inline(always)]
pub fn product(one: &Row, other: &Row) -> Row {
    each(*one, other, |one, other| one * other)
}

#[inline(always)]
pub fn scaled(row: &Row, factor: f32) -> Row {
    product(row, &[factor; CHANNELS])
}

#[inline(always)]
pub fn add(to: &mut Row, term: &Row) {
    *to = sum(to, term);
}

/// Keeps the channels whose unit is on.
#[inline(always)]
pub fn gated(row: &Row, units: &Row) -> Row {
    each(*row, units, |value, unit| if unit > 0.0 { value } else { 0.0 })
}

#[inline(always)]
pub fn positive(row: &Row) -> Row {
    gated(row, row)
}

/// Inlined in a loop, it would be vectorised across that loop, which is far slower.
#[inline(never)]
pub fn dot(one: &Row, other: &Row) -> f32 {
    let (products, mut eight) = (product(one, other), [0.0; 8]);
    for part in products.as_chunks::<8>().0 {
        (0..8).for_each(|lane| eight[lane] += part[lane]);
    }
    (0..4).map(|lane| eight[lane] + eight[lane + 4]).sum()
}

/// The row as the other colour has it.
#[inline(always)]
pub fn swapped(row: &Row) -> Row {
    let mut swapped = ZERO;
    swapped[..HALF].copy_from_slice(&row[HALF..]);
    swapped[HALF..].copy_from_slice(&row[..HALF]);
    swapped
}

/// A dense layer's outputs.
pub fn forward(weights: &[Row], inputs: &[f32], mut outputs: Row) -> Row {
    weights.iter().zip(inputs).for_each(|(row, &input)| add(&mut outputs, &scaled(row, input)));
    outputs
}

/// From the slopes of a dense layer's outputs, adds to those of its weights and of its inputs.
pub fn back(
    weights: &[Row],
    inputs: &[f32],
    outputs: &Row,
    (of_weights, of_inputs): (&mut [Row], &mut [f32]),
) {
    for (index, &input) in inputs.iter().enumerate().filter(|&(_, &input)| input > 0.0) {
        add(&mut of_weights[index], &scaled(outputs, input));
        of_inputs[index] += dot(&weights[index], outputs);
    }
}
