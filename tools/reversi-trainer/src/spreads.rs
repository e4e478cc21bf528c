//! The margins of selective cuts: how far shallow searches lie from deep ones.

use crate::patterns::{TERMS, spread_terms};
use crate::samples::Sample;
use anyhow::{Context, Result};
use reversi_rules::{Analyst, Engine, Game, Goal, Limits, Reversi, Setup, Viewer, Weights};

/// The factors of [`spread_terms`] in discs, for searches that stop short and that reach the end.
pub type Spreads = [[f32; TERMS]; 2];

/// Wide enough that the searches which are measured make few cuts.
pub const ROUGH: Spreads = [[6.0, 0.0, 0.0, 0.0]; 2];

/// A spread's terms, and the difference in discs that was seen.
type Observation = ([f64; TERMS], f64);

/// Measures so many close positions of each kind.
pub fn fit(weights: &Weights, samples: &[Sample], positions: usize) -> Result<Spreads> {
    let mut spreads = ROUGH;
    for (spread, (squares, solves)) in spreads.iter_mut().zip([(14..52, false), (10..19, true)]) {
        let is_wanted =
            |sample: &&Sample| squares.contains(&sample.empties()) && sample.target.abs() < 20.0;
        let mut observations = Vec::new();
        for sample in samples.iter().filter(is_wanted).take(positions.clamp(50, 1000)) {
            observe(weights, sample, solves, &mut observations)?;
        }
        *spread = least_squares(&observations).map(|factor| factor as f32);
        eprintln!("spreads from {} pairs of searches: {spread:.2?}", observations.len());
    }
    Ok(spreads)
}

fn observe(
    weights: &Weights,
    sample: &Sample,
    solves: bool,
    seen: &mut Vec<Observation>,
) -> Result<()> {
    let (position, empties) = (sample.position()?, sample.empties());
    let view = Reversi::new(Setup::new(Goal::Most, position)).view(Viewer::Spectator);
    let mut values = vec![(0, weights.evaluate(&position).context("not 8×8")?)];
    let mut limits = Limits::unlimited().with_depth(if solves { empties } else { 9 });
    let last = Engine::default().with_weights(weights.clone()).analyze_with(
        &view,
        &mut limits,
        &mut |found| {
            values.extend(
                (found.depth < empties).then(|| (found.depth, found.moves[0].value.number())),
            );
        },
    )?;
    let deeps =
        if solves { vec![(empties, last.moves[0].value.number())] } else { values[1..].to_vec() };
    for (deep, truth) in deeps {
        for &(shallow, value) in values.iter().filter(|&&(shallow, _)| 2 * shallow <= deep) {
            let terms = spread_terms(empties, shallow, deep).map(|term| f64::from(term) / 16.0);
            // A normal distribution's standard deviation is this multiple of its mean deviation.
            seen.push((terms, std::f64::consts::FRAC_PI_2.sqrt() * (truth - value).abs()));
        }
    }
    Ok(())
}

/// Gauss–Jordan on the normal equations, with a ridge that tames terms that move together.
fn least_squares(observations: &[Observation]) -> [f64; TERMS] {
    let mut rows: [[f64; TERMS + 1]; TERMS] =
        std::array::from_fn(|row| std::array::from_fn(|column| f64::from(row == column)));
    for (terms, value) in observations {
        for (row, factor) in rows.iter_mut().zip(terms) {
            row.iter_mut()
                .zip(terms.iter().chain([value]))
                .for_each(|(sum, term)| *sum += factor * term);
        }
    }
    for pivot in 0..TERMS {
        let unit = rows[pivot].map(|entry| entry / rows[pivot][pivot]);
        rows =
            rows.map(|row| std::array::from_fn(|column| row[column] - row[pivot] * unit[column]));
        rows[pivot] = unit;
    }
    rows.map(|row| row[TERMS])
}
