//! Random openings that favour neither side.

use crate::{Analyst, Budget, Limits, Stop};
use core::{mem, ops::ControlFlow};

/// Some rules have no even opening of some lengths.
const MOST_DRAWS: u32 = 200;

/// Draws openings until an engine finds one even. If none of 200 is, it gives the nearest.
///
/// `draw` gives an opening with the view after it. It is even if it passes each trial: a search of
/// so many nodes gives a value no further than so much from 0. The budget decides only whether
/// the draw finishes.
///
/// # Errors
/// When the budget ends first.
pub fn draw_even<E: Analyst, T: Default>(
    trials: &[(u64, f64)],
    engine: &mut E,
    budget: &mut Budget,
    mut draw: impl FnMut() -> (T, E::View),
) -> Result<T, Stop> {
    let mut nearest = (f64::MAX, T::default());
    for _ in 0..MOST_DRAWS {
        let (drawn, view) = draw();
        match unevenness(trials, engine, &view, budget)? {
            None => return Ok(drawn),
            Some(lead) if lead < nearest.0 => nearest = (lead, drawn),
            Some(_) => {}
        }
    }
    Ok(nearest.1)
}

/// The lead that fails a trial, if any does.
fn unevenness<E: Analyst>(
    trials: &[(u64, f64)],
    engine: &mut E,
    view: &E::View,
    budget: &mut Budget,
) -> Result<Option<f64>, Stop> {
    for &(nodes, most) in trials {
        let mut paid = 0;
        let mut limits = Limits::new(nodes).with_hook(|spent| {
            let verdict = budget.spend(spent - mem::replace(&mut paid, spent));
            verdict.map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        let found = engine.analyze(view, &mut limits);
        drop(limits);
        budget.spend(0)?;
        let best = found.ok().and_then(|found| Some(found.moves.first()?.value));
        let lead = best.map_or(f64::MAX, |value| value.number().abs());
        if lead > most {
            return Ok(Some(lead));
        }
    }
    Ok(None)
}
