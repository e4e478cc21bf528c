//! The weights, and their fit by Adam.

use crate::network::{self, *};
use crate::{row::ZERO, samples::Sample, slopes::Batch};
use anyhow::{Result, ensure};
use gomoku_rules::Generator;

const BATCH: usize = 1024;
/// The first step size. It falls to nothing in a straight line.
const RATE: f32 = 0.005;
const DECAY: f32 = 0.02;
/// Of so many runs of 200 positions, one is held out.
const HELD_OUT: usize = 40;

pub struct Model {
    weights: Vec<Row>,
}

impl Model {
    pub fn random(generator: &mut Generator) -> Self {
        let mut weights = vec![ZERO; ROWS];
        let shared = POINT_IN.start..POINT_IN.end / (1 + ROLES);
        for (part, spread) in [
            (shared, 0.3),
            (POINT_OUT, 0.02),
            (FIRST, 0.05),
            (SECOND, 0.2),
            (ODDS, 0.1),
            (FOCUS_BIAS, 0.3),
            (GATES, 0.3),
        ] {
            let draw = || spread * (generator.below(2001) as f32 / 1000.0 - 1.0);
            weights[part].as_flattened_mut().fill_with(draw);
        }
        Self { weights }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() == 2 * CHANNELS * ROWS, "weights take {} bytes", 2 * CHANNELS * ROWS);
        Ok(Self { weights: network::read(bytes).collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights.as_flattened().iter();
        weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect()
    }

    pub fn fit(&mut self, samples: &[Sample], epochs: usize, generator: &mut Generator) {
        let (held, mut taught): (Vec<_>, Vec<_>) =
            (0..samples.len()).partition(|index| (index / 200).is_multiple_of(HELD_OUT));
        let (steps, mut step) = (epochs * taught.len().div_ceil(BATCH), 0);
        let mut moments = vec![(0.0, 0.0); CHANNELS * ROWS];
        for epoch in 1..=epochs {
            generator.shuffle(&mut taught);
            let mut losses = [0.0; 2];
            for batch in taught.chunks(BATCH) {
                let (loss, slopes) = self.pass(samples, batch);
                (0..2).for_each(|kind| losses[kind] += loss[kind] / taught.len() as f32);
                step += 1;
                let rate = RATE * (1.0 - step as f32 / steps as f32).min(step as f32 / 100.0);
                self.descend(slopes.as_flattened(), &mut moments, rate);
            }
            let count = taught.len();
            let held = self.pass(samples, &held).0.map(|loss| loss / held.len() as f32);
            eprintln!(
                "epoch {epoch}: losses {losses:.4?} on {count} positions, {held:.4?} held out"
            );
        }
    }

    /// The summed losses on the winner and the move, and their slopes.
    fn pass(&self, samples: &[Sample], indices: &[usize]) -> ([f32; 2], Vec<Row>) {
        let mut batch = Batch::new(&self.weights);
        let losses = indices.iter().map(|&index| batch.add(&samples[index]));
        (losses.fold([0.0; 2], |all, one| [all[0] + one[0], all[1] + one[1]]), batch.finish())
    }

    fn descend(&mut self, slopes: &[f32], moments: &mut [(f32, f32)], rate: f32) {
        let weights = self.weights.as_flattened_mut().iter_mut();
        for ((weight, slope), (mean, square)) in weights.zip(slopes).zip(moments) {
            // The tiny terms keep the moments from becoming subnormal, which is slow.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += 0.01 * (slope * slope + 1e-12 - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + DECAY * *weight);
        }
        for (part, [least, most]) in [(FLOORS, [-8.0, 0.0]), (GATES, [-0.99, 0.99])] {
            let weights = self.weights[part].as_flattened_mut();
            weights.iter_mut().for_each(|weight| *weight = weight.clamp(least, most));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{self, Played};
    use crate::samples::Reader;
    use gomoku_rules::{Analyst, Engine, Game, Gomoku, Limits, Viewer};

    #[test]
    fn the_trainer_sees_positions_as_the_engine_does() {
        let weights =
            include_bytes!("../../../crates/gomoku-rules/src/bot/expert/evaluation/weights.bin");
        let (model, generator) = (Model::from_bytes(weights).unwrap(), &mut Generator::new(1));
        let mut compared = 0;
        for _ in 0..40 {
            let Played { rules, mut moves } = games::play(100, generator).unwrap();
            moves.truncate(moves.len() / 2 + 1);
            let (last, _) = moves.pop().unwrap();
            let mut game = Gomoku::new(rules);
            for (point, score) in &mut moves {
                game.play((*point).into()).unwrap();
                *score = None;
            }
            moves.push((last, Some(0)));
            for sample in Reader::default().samples(&Played { rules, moves }) {
                let odds = Batch::new(&model.weights).judge(&sample).odds;
                let view = game.view(Viewer::Spectator);
                let found = Engine::default().analyze(&view, &mut Limits::new(0)).unwrap();
                let gap = found.moves[0].value.number() as f32 - odds * SCORE_UNIT;
                assert!(gap.abs() < 20.0, "{gap} in {rules:?} {}", game.position());
                compared += 1;
            }
        }
        assert!(compared > 20);
    }

    #[test]
    fn each_slope_is_how_fast_the_loss_changes() {
        let generator = &mut Generator::new(2);
        let samples = Reader::default().samples(&games::play(100, generator).unwrap());
        let (mut model, all) = (Model::random(generator), Vec::from_iter(0..samples.len().min(8)));
        // At 0 the sum of a quiet line is on a kink, where it has no one slope.
        model.weights[FLOORS].fill([-0.01; CHANNELS]);
        let slopes = model.pass(&samples, &all).1;
        for part in [POINT_IN, POINT_OUT, FLOORS, FIRST, SECOND, ODDS, FOCUS, GATES, NEARNESS] {
            let flat = slopes.as_flattened();
            let range = part.start * CHANNELS..part.end * CHANNELS;
            let steepest = range.max_by(|&a, &b| flat[a].abs().total_cmp(&flat[b].abs())).unwrap();
            let mut loss_after = |change: f32| {
                model.weights.as_flattened_mut()[steepest] += change;
                let [winner, choice] = model.pass(&samples, &all).0;
                winner + crate::slopes::MOVE_SHARE * choice
            };
            let measured = (loss_after(1e-3) - loss_after(-1e-3)) / 1e-3;
            assert!(
                (measured / flat[steepest] - 1.0).abs() < 0.15,
                "{part:?}: {measured}, {}",
                flat[steepest]
            );
        }
    }
}
