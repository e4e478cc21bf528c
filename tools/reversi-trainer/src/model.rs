//! The evaluation in floating point, fitted by stochastic gradient descent.

use crate::patterns::{
    CLIP, Indexer, MAGIC, OUTPUT_UNIT, PHASES, ROW_UNIT, ROWS, SHAPE_COUNT, SIDES, WIDTH, checksum,
    row, shared_rows,
};
use crate::{samples::Sample, spreads::Spreads};
use anyhow::{Result, ensure};
use reversi_rules::Generator;
use std::array;

// These were chosen by the error on held-out positions.
const ROW_RATE: f32 = 1.6e-5;
const OUTPUT_RATE: f32 = 1.2e-4;
/// A row seen in fewer than this share of the positions learns no faster for being rare.
const RARE: f32 = 1e-3;
/// An error above so many discs pulls no harder (the Huber loss).
const HUBER: f32 = 4.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

impl Row {
    fn add(&mut self, other: &Self, factor: f32) {
        for (weight, other) in self.0.iter_mut().zip(other.0) {
            *weight += factor * other;
        }
    }
}

/// The rows that a position picks.
struct Picks {
    shared: [usize; 3],
    sides: [[usize; SHAPE_COUNT]; SIDES],
}

/// What a guess was made from.
struct Guess {
    clipped: [Row; SIDES],
    pooled: Row,
    margin: f32,
}

pub struct Model {
    indexer: Indexer,
    rows: Vec<Row>,
    outputs: [(Row, f32); PHASES],
}

const TOP: f32 = CLIP as f32 / ROW_UNIT as f32;

impl Model {
    /// Holds the last hundredth of the samples out to report the error on, and shuffles the rest.
    pub fn fit(samples: &mut [Sample], epochs: u32, generator: &mut Generator) -> Result<Self> {
        ensure!(!samples.is_empty(), "there are no games to learn from");
        let (samples, held_out) = samples.split_at_mut(samples.len() - samples.len() / 100);
        let mut model = Self::new(generator);
        generator.shuffle(samples);
        let rates = model.rates(&samples[..samples.len().min(2_000_000)]);
        let (steps, mut step) = (samples.len() as f64 * f64::from(epochs), 0.0);
        for epoch in 1..=epochs {
            let mut blocks: Vec<_> = samples.chunks(1 << 12).collect();
            generator.shuffle(&mut blocks);
            for block in blocks {
                let pace = (1.0 - step / steps) as f32;
                for sample in block {
                    model.learn(sample, &rates, pace);
                }
                step += block.len() as f64;
            }
            model.clamp();
            eprintln!(
                "epoch {epoch} over {} positions: errors {}",
                samples.len(),
                model.errors(held_out)
            );
        }
        Ok(model)
    }

    /// Half of the sums begin as signs of a win and half of a loss, and noise tells them apart.
    fn new(generator: &mut Generator) -> Self {
        let mut noise = || (generator.below(2001) as f32 - 1000.0) / 1000.0;
        let mut rows: Vec<_> = (0..ROWS).map(|_| Row(array::from_fn(|_| 0.02 * noise()))).collect();
        let output = Row(array::from_fn(|unit| if unit % 2 == 0 { 2.0 } else { -2.0 }));
        for empties in 0..PHASES as u32 {
            rows[shared_rows(0, 0, empties)[2]] = Row([0.15; WIDTH]);
        }
        Self { indexer: Indexer::new(), rows, outputs: [(output, 0.0); PHASES] }
    }

    /// Keeps the rows within what the file can hold.
    fn clamp(&mut self) {
        let most = f32::from(i8::MAX) / ROW_UNIT as f32;
        for row in &mut self.rows {
            row.0 = row.0.map(|weight| weight.clamp(-most, most));
        }
    }

    /// As in AdaGrad, a row's step falls with the root of how often it is picked.
    fn rates(&self, samples: &[Sample]) -> Vec<f32> {
        let mut counts = vec![0u32; ROWS];
        for Picks { shared, sides } in samples.iter().map(|sample| self.picks(sample)) {
            shared.iter().for_each(|&row| counts[row] += (SIDES * SIDES) as u32);
            sides.as_flattened().iter().for_each(|&row| counts[row] += 1);
        }
        let share = |count: u32| count as f32 / samples.len() as f32;
        counts.into_iter().map(|count| ROW_RATE / (share(count) + RARE).sqrt()).collect()
    }

    fn picks(&self, sample: &Sample) -> Picks {
        let indices = self.indexer.indices(sample.own, sample.opp).0;
        Picks {
            shared: shared_rows(sample.moves.into(), sample.replies.into(), sample.empties()),
            sides: array::from_fn(|side| {
                array::from_fn(|shape| row(shape, indices[side * SHAPE_COUNT + shape]))
            }),
        }
    }

    fn guess(&self, picks: &Picks, empties: u32) -> Guess {
        let sum = |mut sum: Row, rows: &[usize]| {
            rows.iter().for_each(|&row| sum.add(&self.rows[row], 1.0));
            sum
        };
        let (shared, mut pooled) = (sum(Row([0.0; WIDTH]), &picks.shared), Row([0.0; WIDTH]));
        let mut clipped = [shared; SIDES];
        for (clipped, rows) in clipped.iter_mut().zip(&picks.sides) {
            *clipped = sum(shared, rows);
            for (pool, sum) in pooled.0.iter_mut().zip(&mut clipped.0) {
                *sum = sum.clamp(0.0, TOP);
                *pool += *sum * *sum;
            }
        }
        let (weights, constant) = &self.outputs[empties as usize];
        let margin = constant + pooled.0.iter().zip(weights.0).map(|(a, b)| a * b).sum::<f32>();
        Guess { clipped, pooled, margin }
    }

    fn learn(&mut self, sample: &Sample, rates: &[f32], pace: f32) {
        let picks = self.picks(sample);
        let Guess { clipped, pooled, margin } = self.guess(&picks, sample.empties());
        let pull = (sample.target - margin).clamp(-HUBER, HUBER);
        let (weights, constant) = &mut self.outputs[sample.empties() as usize];
        let mut total = Row([0.0; WIDTH]);
        for (mut slope, rows) in clipped.into_iter().zip(&picks.sides) {
            for (slope, weight) in slope.0.iter_mut().zip(weights.0) {
                *slope = if *slope < TOP { 2.0 * pace * pull * weight * *slope } else { 0.0 };
            }
            rows.iter().for_each(|&row| self.rows[row].add(&slope, rates[row]));
            total.add(&slope, 1.0);
        }
        picks.shared.iter().for_each(|&row| self.rows[row].add(&total, rates[row]));
        weights.add(&pooled, OUTPUT_RATE * pace * pull);
        *constant += 4.0 * OUTPUT_RATE * pace * pull;
    }

    /// The mean error in discs, for each ten empty squares.
    fn errors(&self, samples: &[Sample]) -> String {
        let mut sums = [(0.0, 0.0); PHASES.div_ceil(10)];
        for sample in samples {
            let margin = self.guess(&self.picks(sample), sample.empties()).margin;
            let (sum, count) = &mut sums[sample.empties() as usize / 10];
            (*sum, *count) = (*sum + f64::from((sample.target - margin).abs()), *count + 1.0);
        }
        let means = sums.iter().filter(|(_, count)| *count > 0.0).map(|(sum, count)| sum / count);
        format!("{:.2?}", means.collect::<Vec<_>>())
    }

    /// The weights file.
    pub fn to_bytes(&self, spreads: Spreads) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        let rows = self.rows.iter().flat_map(|row| row.0);
        bytes.extend(rows.map(|weight| (weight * ROW_UNIT as f32).round() as i8 as u8));
        let outputs =
            self.outputs.iter().flat_map(|(row, constant)| row.0.into_iter().chain([*constant]));
        for discs in outputs.chain(spreads.into_iter().flatten()) {
            bytes.extend(((discs * OUTPUT_UNIT as f32).round() as i16).to_le_bytes());
        }
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }
}
