//! A batch of games, with NumPy arrays in and out.

mod thinking;

use crate::arrays::{Dtype, Shapes, read_actions};
use crate::convert::{GivenSeed, action_names, or_fresh};
use crate::error::Result;
use crate::matches::Match;
use crate::relay;
use crate::rules::{Rules, Spec, arguments};
use crate::search::Watch;
use grid_games::batch::{Batch, Buffers};
use grid_games::{AnyGame, Game, Refusal, Viewer};
use numpy::{PyArray1, PyArray2, PyArray3, PyArrayDescr, PyArrayMethods};
use pyo3::exceptions::{PyIndexError, PyOverflowError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyType};

/// Many games under one set of rules that take a turn together, and begin again when they end.
///
/// The games have the indices from `first_index` on. A game's course depends only on the seed, its
/// index and its actions, so a run gives the same games however it is split. Observations are
/// uint8 unless `dtype` is float32. A forced pass is an action like any other.
///
/// >>> env = VectorEnv("reversi", num_envs=2, seed=1)
/// >>> step = env.reset()
/// >>> step = env.step(step.mask.argmax(axis=1))
/// >>> step.observation.shape, step.player.tolist()
/// ((2, 3, 8, 8), [1, 1])
#[pyclass(module = "grid_games")]
pub(crate) struct VectorEnv {
    batch: Batch,
    values: Dtype,
    /// Whether the games are still the seed's first, so that `reset` has nothing to drop.
    is_fresh: bool,
    shapes: Shapes,
    actions: Vec<i64>,
}

impl VectorEnv {
    fn around(batch: Batch, values: Dtype, is_fresh: bool) -> Self {
        Self { shapes: Shapes::of(&batch), batch, values, is_fresh, actions: Vec::new() }
    }

    /// Has `work` fill a `Step` without the interpreter's lock.
    fn fill<'py>(
        &mut self,
        py: Python<'py>,
        out: Option<Bound<'py, PyAny>>,
        work: impl FnOnce(&mut Self, &mut Buffers) -> std::result::Result<(), Refusal> + Send,
    ) -> Result<Bound<'py, PyAny>> {
        let step = out.map_or_else(|| self.shapes.new_step(py, self.values), Ok)?;
        let mut arrays = self.shapes.borrow(&step, self.values)?;
        let buffers = &mut arrays.buffers()?;
        relay::detach(py, || work(self, buffers))?;
        Ok(step)
    }

    fn game(&self, place: usize) -> PyResult<AnyGame> {
        self.batch.game(place).ok_or_else(|| PyIndexError::new_err(format!("no game {place}")))
    }
}

#[pymethods]
impl VectorEnv {
    #[new]
    #[pyo3(signature = (game, num_envs, rules=None, *, seed=None, first_index=0, dtype=None))]
    fn new(
        py: Python<'_>,
        game: &str,
        num_envs: u64,
        rules: Option<Spec>,
        seed: Option<GivenSeed>,
        first_index: u64,
        dtype: Option<Dtype>,
    ) -> Result<Self> {
        let end = first_index.checked_add(num_envs);
        let end = end.ok_or_else(|| PyOverflowError::new_err("indices must be below 2**64"))?;
        let (rules, seed) = (Spec::of(game, rules)?, or_fresh(seed)?);
        let batch = Watch::over(py, |watch| {
            Batch::new_within(rules, seed, first_index..end, &mut watch.unlimited())
        })?;
        Ok(Self::around(batch, dtype.unwrap_or(Dtype::Uint8), true))
    }

    /// The game and its options.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.batch.rules().clone())
    }

    /// The number of games.
    #[getter]
    fn num_envs(&self) -> usize {
        self.batch.indices().len()
    }

    /// The number of action indices.
    #[getter]
    fn num_actions(&self) -> usize {
        self.batch.encoding().actions()
    }

    /// The planes, rows and columns of one game's observation.
    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        self.batch.encoding().shape().into()
    }

    /// The type of an observation's values.
    #[getter]
    fn dtype<'py>(&self, py: Python<'py>) -> Bound<'py, PyArrayDescr> {
        self.values.descr(py)
    }

    /// What to multiply observations by, to have every plane from 0 to 1.
    ///
    /// Most planes hold flags, which are 0 or 1. In uint8 the others hold 255ths.
    #[getter]
    fn observation_scale<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        let planes = self.observation_shape().0;
        let in_255ths = |plane| self.values == Dtype::Uint8 && self.batch.holds_shares(plane);
        let scales = (0..planes).map(|plane| if in_255ths(plane) { 1.0 / 255.0 } else { 1.0 });
        PyArray1::from_iter(py, scales).reshape([planes, 1, 1])
    }

    /// Every action as text, by its index.
    ///
    /// >>> VectorEnv("reversi", 1).action_names()[63:]
    /// ['h8', 'pass']
    fn action_names(&self) -> Result<Vec<String>> {
        action_names(&self.game(0)?.view(Viewer::Spectator))
    }

    /// A row for each symmetry of the rules, the identity first, with the index that each action
    /// goes to. A cell of an observation goes where its action does.
    ///
    /// >>> VectorEnv("reversi", 1).symmetries().shape
    /// (8, 65)
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i64>>> {
        let encoding = self.batch.encoding();
        let images = encoding.symmetries().flat_map(|symmetry| {
            (0..).map_while(move |index| Some(encoding.map_action(symmetry, index)? as i64))
        });
        PyArray1::from_iter(py, images).reshape([encoding.symmetries().count(), encoding.actions()])
    }

    /// Drops any games under way and shows new ones. With a seed, they are that seed's first.
    #[pyo3(signature = (*, seed=None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<GivenSeed>,
    ) -> Result<Bound<'py, PyAny>> {
        if let Some(GivenSeed(seed)) = seed {
            Watch::over(py, |watch| self.batch.reset(seed, &mut watch.unlimited()))?;
        } else if !self.is_fresh {
            py.detach(|| self.batch.restart())?;
        }
        self.is_fresh = false;
        self.observe(py, None)
    }

    /// Shows the games as they stand, with no reward and no ending.
    #[pyo3(signature = (*, out=None))]
    fn observe<'py>(
        &mut self,
        py: Python<'py>,
        out: Option<Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        self.fill(py, out, |env, buffers| env.batch.observe(buffers))
    }

    /// Plays one action index in each game, and returns new arrays, or `out` with its arrays filled.
    ///
    /// A game that ends is done and has its rewards, and its observation, mask and player are
    /// already those of its next game. An illegal action raises a Refusal with the game's place in
    /// `values["game"]`, and then no game has changed.
    #[pyo3(signature = (actions, *, out=None))]
    fn step<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
        out: Option<Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        read_actions(actions, &mut self.actions)?;
        let step =
            self.fill(actions.py(), out, |env, buffers| env.batch.step(&env.actions, buffers))?;
        self.is_fresh = false;
        Ok(step)
    }

    /// Goes on from a match's game in one place. Call `observe` for its arrays.
    ///
    /// >>> env = VectorEnv("gomoku", 8)
    /// >>> env.set_game(0, Match.random("gomoku", moves=4))
    /// >>> env.observe().mask.sum(axis=1)[:2].tolist()
    /// [221, 225]
    fn set_game(&mut self, place: usize, r#match: &Match) -> Result<()> {
        self.batch.set_game(place, &r#match.game)?;
        self.is_fresh = false;
        Ok(())
    }

    /// The game in one place as a Match with all its actions, in which passes are manual.
    ///
    /// >>> env = VectorEnv("reversi", 2)
    /// >>> step = env.step([19, 37])
    /// >>> env.get_game(1).record()["actions"]
    /// ['f5']
    #[pyo3(signature = (place, *, seed=None))]
    fn get_game(&self, py: Python<'_>, place: usize, seed: Option<GivenSeed>) -> Result<Match> {
        Match::seeded(py, seed, |seed| self.batch.get_game(place, seed))
    }

    /// A new VectorEnv of the games in some places, which may be repeated.
    ///
    /// Each goes on just as it would here. With a seed they are numbered from 0 under that seed
    /// instead, so that copies of one game differ in their searches, their bots and their next games.
    ///
    /// >>> VectorEnv("reversi", 2).take([1, 1, 0]).num_envs
    /// 3
    #[pyo3(signature = (indices, *, seed=None))]
    fn take(&self, indices: &Bound<'_, PyAny>, seed: Option<GivenSeed>) -> Result<Self> {
        let mut places = Vec::new();
        read_actions(indices, &mut places)?;
        let batch = relay::detach(indices.py(), || {
            let mut batch = self.batch.take(&places)?;
            seed.into_iter().for_each(|GivenSeed(seed)| batch.reseed(seed));
            Ok::<_, Refusal>(batch)
        })?;
        Ok(Self::around(batch, self.values, self.is_fresh))
    }

    /// The last board of each game that the last step ended, as the seat that made that step sees it.
    ///
    /// It has the shape of an observation, with zeros for the other games.
    fn final_observation<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let step = self.shapes.new_step(py, self.values)?;
        self.batch
            .final_observation(self.shapes.borrow(&step, self.values)?.buffers()?.observations)?;
        Ok(step.get_item(0)?)
    }

    /// The game in one place as a spectator sees it, in text.
    fn render(&self, place: usize) -> PyResult<String> {
        Ok(self.game(place)?.to_string())
    }

    #[classmethod]
    fn _restore(class: &Bound<'_, PyType>, stored: &[u8]) -> Result<Self> {
        let read = class.py().detach(|| postcard::from_bytes(stored));
        let (batch, values, is_fresh) = read.map_err(Refusal::malformed)?;
        Ok(Self::around(batch, values, is_fresh))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<impl IntoPyObject<'py> + use<'py>> {
        let stored =
            py.detach(|| postcard::to_allocvec(&(&self.batch, self.values, self.is_fresh)));
        let stored = PyBytes::new(py, &stored.map_err(Refusal::malformed)?);
        Ok((py.get_type::<Self>().getattr("_restore")?, (stored,)))
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        Self::around(py.detach(|| self.batch.clone()), self.values, self.is_fresh)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__(_memo.py())
    }

    fn __repr__(&self) -> String {
        format!("<VectorEnv {}, {} games>", arguments(self.batch.rules()), self.num_envs())
    }
}
