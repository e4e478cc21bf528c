//! Games that were read, as arrays to learn from.

use crate::arrays::{Dtype, helper, shaped};
use crate::{error::Result, search::Watch, tree::Tree};
use grid_games::batch::{Examples, Observations};
use numpy::{Element, PyArray1};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

/// A row for each action in the main lines of some games, which are all under the same rules.
///
/// It takes what `read` gives. A Refusal among the games gives a warning and no row.
///
/// >>> to_arrays(read("f5 d6 c3", "reversi")).action.tolist()
/// [37, 43, 18]
#[pyfunction]
#[pyo3(signature = (games, *, dtype=None))]
pub(crate) fn to_arrays<'py>(
    games: &Bound<'py, PyAny>,
    dtype: Option<Dtype>,
) -> Result<Bound<'py, PyAny>> {
    let py = games.py();
    let refusal = py.import("grid_games")?.getattr("Refusal")?;
    let (mut places, mut held) = (Vec::new(), Vec::new());
    for (place, game) in games.try_iter()?.enumerate() {
        let game = game?;
        if game.is_instance(&refusal)? {
            let warning =
                (format!("game {place} is left out: {game}"), py.get_type::<PyUserWarning>());
            py.import("warnings")?.call_method1("warn", warning)?;
        } else {
            held.push(game.extract::<PyRef<Tree>>().map_err(PyErr::from)?);
            places.push(place as i64);
        }
    }
    let trees: Vec<_> = held.iter().map(|tree| &tree.0).collect();
    match dtype.unwrap_or(Dtype::Uint8) {
        Dtype::Uint8 => arrays::<u8>(py, &trees, &places),
        Dtype::Float32 => arrays::<f32>(py, &trees, &places),
    }
}

fn arrays<'py, T>(
    py: Python<'py>,
    trees: &[&grid_games::Tree],
    places: &[i64],
) -> Result<Bound<'py, PyAny>>
where
    T: Element + Copy + Default,
    for<'a> &'a mut [T]: Into<Observations<'a>>,
{
    let all =
        Watch::over(py, |watch| Examples::<T>::new(trees.iter().copied(), &mut watch.unlimited()))?;
    let (rows, [planes, height, width]) = (all.action.len(), all.encoding.shape());
    Ok(helper(py, "Examples")?.call1((
        shaped(py, all.observation, &[rows, planes, height, width])?,
        shaped(py, all.mask, &[rows, all.encoding.actions()])?,
        PyArray1::from_vec(py, all.player),
        PyArray1::from_iter(py, all.action.into_iter().map(|index| index as i64)),
        PyArray1::from_vec(py, all.result),
        PyArray1::from_iter(py, all.game.into_iter().map(|game| places[game])),
    ))?)
}
