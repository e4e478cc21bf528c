//! Answers from a game on paper.

use crate::convert::Plain;
use crate::error::Result;
use crate::rules::{Rules, Spec, arguments};
use crate::search::{Keywords, Watch, allowance};
use grid_games::{Allowance, ChartShot, Heat, Hints, Snapshot, snapshot::Piece};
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

    /// Writes down a shot's answer. The piece that it showed may follow, as in `kill:C5-up`.
    fn record(&mut self, cell: &str, answer: &str) -> Result<()> {
        Ok(self.0.record(cell, answer)?)
    }

    /// The pieces that an answer on a cell may have shown, where the rules show any.
    fn pieces(&self, cell: &str, answer: &str) -> Result<Plain<Vec<Piece>>> {
        Ok(Plain(self.0.pieces(cell, answer)?))
    }

    /// The shots in order. They are numbered from 1.
    fn shots(&self) -> Plain<Vec<ChartShot>> {
        Plain(self.0.shots())
    }

    /// The number of the first shot after which no layout agrees with the chart, or `None`.
    #[pyo3(signature = (**limits))]
    fn contradiction(&self, py: Python<'_>, limits: Option<Keywords>) -> Result<Option<usize>> {
        let limits = allowance(limits)?;
        Watch::over(py, |watch| self.0.contradiction(&mut watch.budget(limits)))
    }

    /// Gives the shot with this number another answer.
    fn change(&mut self, number: usize, answer: &str) -> Result<()> {
        Ok(self.0.change(number, answer)?)
    }

    /// Rubs out the shot with this number.
    fn remove(&mut self, number: usize) -> Result<()> {
        Ok(self.0.remove(number)?)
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

    /// A whole salvo of `top` shots. With no depth, nodes or time it takes at most a second.
    #[pyo3(signature = (**limits))]
    fn salvo(&self, py: Python<'_>, limits: Option<Keywords>) -> Result<Plain<Hints>> {
        let limits = allowance(limits)?.or_time(Allowance::HINT_TIME);
        Watch::over(py, |watch| self.0.salvo(&mut limits.limits(|| watch.now())).map(Plain))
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

    fn _repr_svg_(&self) -> String {
        self.0.snapshot().draw(&Default::default())
    }
}
