//! The fit: Adam on the cross-entropy of the winner and of the chosen move.

use crate::network::{
    self, BOARD_BIAS, BOARD_IN, BOARD_OUT, HIDDEN, NEARNESS, OFFSETS, OUTPUTS, POINT_IN, POINT_OUT,
    ROLES, TRAITS, UNIT, WEIGHTS,
};
use crate::samples::{Kind, Sample, logistic};
use crate::shape::{MIXES, mixes};
use anyhow::{Result, ensure};
use gomoku_rules::Generator;

const BATCH: usize = 512;
/// The first step size. It falls to nothing in a straight line.
const RATE: f32 = 0.004;
const DECAY: f32 = 0.02;
/// How much the chosen move counts beside the winner.
const MOVE_SHARE: f32 = 0.15;
/// Of so many runs of 100 positions, one is held out.
const HELD_OUT: usize = 25;

pub struct Model {
    weights: Vec<f32>,
    slopes: Vec<f32>,
    shapes: Vec<[usize; 4]>,
    /// The first part's work on each kind of point that the batch has met, and where that is kept.
    met: Vec<Met>,
    places: Vec<Option<u16>>,
}

struct Met {
    kind: usize,
    hidden: [f32; HIDDEN],
    outputs: [f32; OUTPUTS],
    slopes: [f32; OUTPUTS],
}

fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

/// Adds the slopes of a layer's weights, and returns those of its inputs.
fn back<const I: usize, const O: usize>(
    weights: &[f32],
    slopes: &mut [f32],
    inputs: &[f32; I],
    outputs: &[f32; O],
) -> [f32; I] {
    let mut sums = [0.0; I];
    for (output, slope) in outputs.iter().enumerate().filter(|&(_, &slope)| slope != 0.0) {
        sums.iter_mut()
            .zip(weights.as_chunks::<O>().0)
            .for_each(|(sum, row)| *sum += row[output] * slope);
    }
    slopes
        .as_chunks_mut::<O>()
        .0
        .iter_mut()
        .zip(inputs)
        .for_each(|(row, &input)| add(row, outputs, input));
    sums
}

/// Slopes pass only through the units that were on.
fn gated(slopes: [f32; HIDDEN], hidden: &[f32; HIDDEN]) -> [f32; HIDDEN] {
    std::array::from_fn(|unit| if hidden[unit] > 0.0 { slopes[unit] } else { 0.0 })
}

impl Model {
    fn new(weights: Vec<f32>) -> Self {
        let shapes = mixes().map(|mix| mix.map(|shape| shape as usize)).collect();
        let (slopes, places) = (vec![0.0; WEIGHTS], vec![None; ROLES * MIXES]);
        Self { weights, slopes, shapes, met: Vec::new(), places }
    }

    pub fn random(generator: &mut Generator) -> Self {
        let mut weights = vec![0.0; WEIGHTS];
        let shared = POINT_IN.start..POINT_IN.end / (1 + ROLES);
        for (part, spread) in [(shared, 0.3), (POINT_OUT, 0.02), (BOARD_IN, 0.15), (BOARD_OUT, 0.1)]
        {
            weights[part].fill_with(|| spread * (generator.below(2001) as f32 / 1000.0 - 1.0));
        }
        Self::new(weights)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() == 2 * WEIGHTS, "weights take {} bytes", 2 * WEIGHTS);
        let weight = |&pair: &[u8; 2]| f32::from(i16::from_le_bytes(pair)) / UNIT;
        Ok(Self::new(bytes.as_chunks().0.iter().map(weight).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights
            .iter()
            .flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    pub fn fit(&mut self, samples: &[Sample], epochs: usize, generator: &mut Generator) {
        let (held, mut taught): (Vec<_>, Vec<_>) =
            (0..samples.len()).partition(|index| (index / 100).is_multiple_of(HELD_OUT));
        let (steps, mut step) = (epochs * taught.len().div_ceil(BATCH), 0);
        let mut moments = vec![(0.0, 0.0); WEIGHTS];
        for epoch in 1..=epochs {
            generator.shuffle(&mut taught);
            let mut losses = [0.0; 2];
            for batch in taught.chunks(BATCH) {
                add(
                    &mut losses,
                    &self.pass(samples, batch),
                    batch.len() as f32 / taught.len() as f32,
                );
                step += 1;
                let rate = RATE * (1.0 - step as f32 / steps as f32).min(step as f32 / 100.0);
                for ((weight, slope), (mean, square)) in
                    self.weights.iter_mut().zip(&self.slopes).zip(&mut moments)
                {
                    *mean += 0.1 * (slope + 1e-12 - *mean);
                    *square += 0.01 * (slope * slope + 1e-12 - *square);
                    *weight -= rate * (*mean / (f32::sqrt(*square) + 1e-3) + DECAY * *weight);
                }
            }
            let (count, held) = (taught.len(), self.pass(samples, &held));
            eprintln!(
                "epoch {epoch}: losses {losses:.4?} on {count} positions, {held:.4?} held out"
            );
        }
    }

    /// Finds the slopes for a batch, and its mean losses on the winner and the move.
    fn pass(&mut self, samples: &[Sample], batch: &[usize]) -> [f32; 2] {
        self.slopes.fill(0.0);
        let mut losses = [0.0; 2];
        for sample in batch.iter().map(|&index| &samples[index]) {
            add(&mut losses, &[self.winner(sample), self.choice(sample)], 1.0 / batch.len() as f32);
        }
        for Met { kind, hidden, slopes, .. } in self.met.drain(..) {
            self.places[kind] = None;
            let inner =
                back(&self.weights[POINT_OUT], &mut self.slopes[POINT_OUT], &hidden, &slopes);
            let inner = gated(inner, &hidden);
            for shape in self.shapes[kind % MIXES] {
                for row in network::shape_rows(kind / MIXES, shape) {
                    add(&mut self.slopes[row..], &inner, 1.0);
                }
            }
        }
        losses
    }

    #[inline]
    fn meet(&mut self, kind: Kind) -> &mut Met {
        let kind = usize::from(kind);
        let place = *self.places[kind].get_or_insert_with(|| {
            let (hidden, outputs) =
                network::point(&self.weights, kind / MIXES, self.shapes[kind % MIXES]);
            self.met.push(Met { kind, hidden, outputs, slopes: [0.0; OUTPUTS] });
            self.met.len() as u16 - 1
        });
        &mut self.met[usize::from(place)]
    }

    fn winner(&mut self, sample: &Sample) -> f32 {
        let mut traits = [0.0; 2 * TRAITS];
        for (half, counts) in traits.as_chunks_mut::<TRAITS>().0.iter_mut().zip(&sample.counts) {
            counts
                .iter()
                .for_each(|&(kind, count)| add(half, &self.meet(kind).outputs, count.into()));
        }
        let (hidden, odds) = network::board(&self.weights, sample.role, &traits);
        let error = logistic(odds) - sample.chance;
        let inner = back(&self.weights[BOARD_OUT], &mut self.slopes[BOARD_OUT], &hidden, &[error]);
        let inner = gated(inner, &hidden);
        add(&mut self.slopes[BOARD_BIAS][sample.role * HIDDEN..], &inner, 1.0);
        let slopes = back(&self.weights[BOARD_IN], &mut self.slopes[BOARD_IN], &traits, &inner);
        for (half, counts) in slopes.as_chunks::<TRAITS>().0.iter().zip(&sample.counts) {
            counts
                .iter()
                .for_each(|&(kind, count)| add(&mut self.meet(kind).slopes, half, count.into()));
        }
        odds.max(0.0) + (-odds.abs()).exp().ln_1p() - sample.chance * odds
    }

    fn choice(&mut self, sample: &Sample) -> f32 {
        let output = |whose: usize| TRAITS + 2 * sample.danger as usize + whose;
        let near = |age: usize, offset: u8| NEARNESS.start + age * OFFSETS + usize::from(offset);
        let mut odds = Vec::with_capacity(sample.moves.len());
        for choice in &sample.moves {
            let prior = |half: usize| {
                self.meet(choice.kinds[half]).outputs[output(half)]
                    + self.weights[near(half, choice.offsets[half])]
            };
            odds.push([0, 1].map(prior).iter().sum::<f32>().clamp(-40.0, 40.0).exp());
        }
        let total: f32 = odds.iter().sum();
        for (index, (choice, odds)) in sample.moves.iter().zip(&odds).enumerate() {
            let error = MOVE_SHARE * (odds / total - f32::from(index == 0));
            for half in 0..2 {
                self.meet(choice.kinds[half]).slopes[output(half)] += error;
                self.slopes[near(half, choice.offsets[half])] += error;
            }
        }
        odds.first().map_or(0.0, |chosen| (total / chosen).ln())
    }
}

#[cfg(test)]
mod tests {
    use super::Model;
    use crate::games::{self, Played};
    use crate::network::SCORE_UNIT;
    use crate::samples::{Reader, Sample};
    use gomoku_rules::{Analyst, Engine, Game, Generator, Gomoku, Limits, Rules, Viewer};

    #[test]
    fn the_trainer_sees_positions_as_the_engine_does() {
        let weights = include_bytes!("../../../crates/gomoku-rules/src/bot/expert/weights.bin");
        let (mut model, generator) = (Model::from_bytes(weights).unwrap(), &mut Generator::new(1));
        let mut compared = 0;
        for _ in 0..40 {
            let Played { variant, mut moves } = games::play(100, generator).unwrap();
            moves.truncate(moves.len() / 2 + 1);
            let (last, _) = moves.pop().unwrap();
            let mut game = Gomoku::new(Rules::from(variant));
            for (point, score) in &mut moves {
                game.play((*point).into()).unwrap();
                *score = None;
            }
            moves.push((last, Some(0)));
            for sample in Reader::default().samples(&Played { variant, moves }) {
                // The loss falls by the log-odds from a lost game to a won one.
                let lost = Sample { chance: 0.0, ..sample };
                let odds = model.winner(&lost) - model.winner(&Sample { chance: 1.0, ..lost });
                let view = game.view(Viewer::Spectator);
                let found = Engine::default().analyze(&view, &mut Limits::new(0)).unwrap();
                let gap = found.moves[0].value.number() as f32 - odds * SCORE_UNIT;
                assert!(gap.abs() < 20.0, "{gap} in {variant} {}", game.position());
                compared += 1;
            }
        }
        assert!(compared > 20);
    }
}
