//! Answers from a game on paper.

use crate::convert::{Plain, drawn};
use crate::error::Result;
use crate::rules::{Rules, Spec, arguments};
use crate::search::{Keywords, Watch, allowance};
use grid_games::{Allowance, Heat, Hints, Snapshot};
use pyo3::prelude::*;
use pyo3::types::PyType;

/// The shots of a hidden game that is played elsewhere, with their answers.
///
/// `str` gives the shots as the constructor reads them.
///
/// >>> chart = Chart("planes", shots="C4=miss D5=hurt")
/// >>> chart.record("E6", "kill")
/// >>> chart.heat()["exact"]
/// True
#[pyclass(module = "grid_games", eq)]
#[derive(PartialEq)]
pub(crate) struct Chart(grid_games::Chart);

#[pymethods]
impl Chart {
    #[new]
    #[pyo3(signature = (game, rules=None, shots=""))]
    fn new(game: &str, rules: Option<Spec>, shots: &str) -> Result<Self> {
        Ok(Self(grid_games::Chart::parse(Spec::of(game, rules)?, shots)?))
    }

    /// The game and its options.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules().clone())
    }

    /// The answers that the chart can take on a cell.
    fn answers(&self, cell: &str) -> Result<Vec<String>> {
        Ok(self.0.answers(cell)?)
    }

    /// Writes down a shot's answer.
    fn record(&mut self, cell: &str, answer: &str) -> Result<()> {
        Ok(self.0.record(cell, answer)?)
    }

    /// Rubs out the last shot.
    fn undo(&mut self) -> Result<()> {
        Ok(self.0.undo()?)
    }

    /// The sheet, with the cells that are left as its legal actions and the shots as its events.
    fn snapshot(&self) -> Plain<Snapshot> {
        Plain(self.0.snapshot())
    }

    /// The best shots. With no depth, nodes or time it takes at most a second.
    #[pyo3(signature = (**limits))]
    fn hint(&self, py: Python<'_>, limits: Option<Keywords>) -> Result<Plain<Hints>> {
        let limits = allowance(limits)?.or_time(Allowance::HINT_TIME);
        Watch::over(py, |watch| self.0.hint(&mut limits.limits(|| watch.now())).map(Plain))
    }

    /// The odds of each cell, and the number of layouts that agree with the answers.
    #[pyo3(signature = (**limits))]
    fn heat(&self, py: Python<'_>, limits: Option<Keywords>) -> Result<Plain<Heat>> {
        let limits = allowance(limits)?;
        Watch::over(py, |watch| self.0.heat(&mut watch.budget(limits)).map(Plain))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str, Rules, String)) {
        (py.get_type::<Self>(), (self.0.rules().name(), self.rules(), self.__str__()))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Chart({}, shots={:?})", arguments(self.0.rules()), self.__str__())
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        drawn(py, self.0.snapshot())
    }
}
