//! Searches and bots over a whole batch.

use super::VectorEnv;
use crate::arrays::{helper, shaped};
use crate::convert::{Given, Named};
use crate::error::Result;
use crate::relay;
use crate::search::{Keywords, Watch, allowance};
use grid_games::batch::search::{Found, Method, Settings};
use grid_games::{Allowance, Level, Limits, batch::Batch};
use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

/// In a solo game every line wins, so only a discount tells a short one from a long one.
const SOLO_DISCOUNT: f32 = 0.99;

/// What gives each game its limits. The expert's default is in nodes, so that a run can be repeated.
fn each_game<'a>(
    watch: &'a Watch,
    mut limits: Allowance,
    level: Level,
) -> impl FnMut() -> Option<Limits<'a>> {
    if let (Level::Expert, None, None, None) = (level, limits.depth, limits.nodes, limits.time) {
        limits.nodes = Some(Batch::EXPERT_NODES);
    }
    move || watch.now().map(|_| limits.limits(|| watch.now()))
}

#[pymethods]
impl VectorEnv {
    /// Searches every game with a network, and returns the action, the policy target and the value.
    ///
    /// `evaluate(observation, mask)` is called for the roots, and then once for each simulation. It
    /// returns the logits, games by actions, and each position's value for the seat to move there,
    /// from -1 to 1. The games do not change, whatever it returns or raises.
    ///
    /// The method "gumbel" takes `considered` and `noise`, and "puct" takes `exploration`, `noise`,
    /// `alpha` and `temperature`. The discount is 1, or 0.99 in a solo game, unless it is given.
    ///
    /// >>> def evaluate(observation, mask):
    /// ...     return mask * 0.0, mask[:, 0] * 0.0
    /// >>> VectorEnv("reversi", 2).search(evaluate, simulations=8).policy.shape
    /// (2, 65)
    #[pyo3(signature = (evaluate, simulations=64, *, method="gumbel", discount=None, **settings))]
    fn search<'py>(
        &self,
        evaluate: &Bound<'py, PyAny>,
        simulations: u32,
        method: &str,
        discount: Option<f32>,
        settings: Option<Bound<'py, PyDict>>,
    ) -> Result<Bound<'py, PyAny>> {
        let (py, shape) = (evaluate.py(), [self.num_envs(), self.num_actions()]);
        let method = [(method, settings.unwrap_or_else(|| PyDict::new(py)))].into_py_dict(py)?;
        let mut settings =
            Settings::new(simulations).with_method(method.extract::<Given<Method>>()?.0);
        settings.discount =
            discount.unwrap_or(if self.batch.rules().is_solo() { SOLO_DISCOUNT } else { 1.0 });
        let mut search = py.detach(|| self.batch.search(settings))?;
        let as_floats = helper(py, "as_evaluation")?;
        while !search.is_done() {
            py.check_signals()?;
            // They are new each time, since a network may keep what it is given.
            let step = self.shapes.new_step(py, self.values)?;
            {
                let mut arrays = self.shapes.borrow(&step, self.values)?;
                let buffers = arrays.buffers()?;
                relay::detach(py, || search.ask(buffers.observations, buffers.mask))?;
            }
            let answer = evaluate.call1((step.get_item(0)?, step.get_item(1)?))?;
            let (logits, values): (PyReadonlyArray2<f32>, PyReadonlyArray1<f32>) =
                as_floats.call1((answer, shape[0], shape[1]))?.extract()?;
            let logits = logits.as_slice().map_err(PyErr::from)?;
            let values = values.as_slice().map_err(PyErr::from)?;
            relay::detach(py, || search.answer(logits, values))?;
        }
        let Found { action, policy, value, .. } = search.found();
        let action = PyArray1::from_iter(py, action.into_iter().map(|index| index as i64));
        let arrays = (action, shaped(py, policy, &shape)?, PyArray1::from_vec(py, value));
        Ok(helper(py, "Found")?.call1(arrays)?)
    }

    /// The index of the action that a bot takes in each game.
    ///
    /// The limits are for each game. With none, the expert spends 100,000 nodes.
    ///
    /// >>> env = VectorEnv("reversi", 2)
    /// >>> env.step(env.bot_actions("easy")).player.tolist()
    /// [1, 1]
    #[pyo3(signature = (level=None, **limits))]
    fn bot_actions<'py>(
        &self,
        py: Python<'py>,
        level: Option<Named<Level>>,
        limits: Option<Keywords>,
    ) -> Result<Bound<'py, PyArray1<i64>>> {
        let (level, limits) = (level.map_or(Level::Medium, |level| level.0), allowance(limits)?);
        let actions = Watch::over(py, |watch| {
            self.batch.bot_actions(level, &mut each_game(watch, limits, level))
        })?;
        Ok(PyArray1::from_iter(py, actions.into_iter().map(|index| index as i64)))
    }

    /// The expert's value of every action, games by actions, with -inf for the illegal ones.
    ///
    /// A value is that of a hint. The limits are as for `bot_actions`.
    ///
    /// >>> (VectorEnv("reversi", 1).action_values(depth=2) > -64).sum().item()
    /// 4
    #[pyo3(signature = (**limits))]
    fn action_values<'py>(
        &self,
        py: Python<'py>,
        limits: Option<Keywords>,
    ) -> Result<Bound<'py, PyAny>> {
        let limits = allowance(limits)?;
        let values = Watch::over(py, |watch| {
            self.batch.action_values(&mut each_game(watch, limits, Level::Expert))
        })?;
        Ok(shaped(py, values, &[self.num_envs(), self.num_actions()])?)
    }
}
