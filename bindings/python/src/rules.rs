//! Rules and the catalogue.

use crate::convert::{Given, GivenSeed, Plain, or_fresh};
use crate::error::Result;
use grid_games::catalogue::{GAMES, GameInfo};
use grid_games::serde_json::{Value, json};
use grid_games::{AnyRules, Generator};
use pyo3::prelude::*;
use pyo3::types::PyType;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

/// The `rules` argument: a preset's name, a dictionary of options, or a `Rules`.
pub(crate) struct Spec(Value);

impl Spec {
    pub fn json(spec: Option<Self>) -> Value {
        spec.map_or(Value::Null, |Self(value)| value)
    }

    pub fn of(game: &str, spec: Option<Self>) -> Result<AnyRules> {
        Ok(AnyRules::from_json(game, &Self::json(spec))?)
    }
}

impl FromPyObject<'_, '_> for Spec {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(match value.cast::<Rules>() {
            Ok(rules) => json!(rules.get().options()),
            Err(_) => value.extract::<Given>()?.0,
        }))
    }
}

/// The games, each with its presets and options and a line about each.
#[pyfunction]
pub(crate) fn catalogue() -> Plain<&'static [GameInfo]> {
    Plain(GAMES)
}

/// A game with its options.
///
/// `rules` is a preset's name, or a dictionary of options with any preset under "preset".
///
/// >>> Rules("gomoku", {"preset": "renju", "size": 19}).options()["size"]
/// '19x19'
#[pyclass(module = "grid_games", frozen, eq, hash)]
#[derive(PartialEq)]
pub(crate) struct Rules(pub AnyRules);

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.name(), self.0.options()).hash(state);
    }
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (game, rules=None))]
    fn new(game: &str, rules: Option<Spec>) -> Result<Self> {
        Spec::of(game, rules).map(Self)
    }

    /// The game's name.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The preset that has just these options, if any does.
    #[getter]
    fn preset_name(&self) -> Option<&'static str> {
        self.0.preset_name()
    }

    /// What each player hides, "planes" or "ships", or None in a board game.
    #[getter]
    fn hides(&self) -> Option<&'static str> {
        self.0.info().hides
    }

    /// Whether one player shoots at a layout that nobody plays.
    #[getter]
    fn is_solo(&self) -> bool {
        self.0.is_solo()
    }

    /// Every option with its value.
    fn options(&self) -> BTreeMap<String, String> {
        self.0.options()
    }

    /// These rules in a few sentences, for a first-time player.
    fn explain(&self) -> Vec<String> {
        self.0.explain()
    }

    /// A layout that keeps the pieces already placed, and has the rest drawn uniformly.
    ///
    /// >>> len(Rules("planes").random_layout(placed=["A3-up"]))
    /// 3
    #[pyo3(signature = (*, placed=None, seed=None))]
    fn random_layout(
        &self,
        py: Python<'_>,
        placed: Option<Vec<String>>,
        seed: Option<GivenSeed>,
    ) -> Result<Vec<String>> {
        let (placed, generator) =
            (placed.unwrap_or_default(), &mut Generator::new(or_fresh(seed)?));
        Ok(py.detach(|| self.0.random_layout(&placed, generator))?)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (&'static str, BTreeMap<String, String>)) {
        (py.get_type::<Self>(), (self.name(), self.options()))
    }

    fn __repr__(&self) -> String {
        format!("Rules({})", arguments(&self.0))
    }
}

/// The game and its rules, as they would be passed.
pub(crate) fn arguments(rules: &AnyRules) -> String {
    let spec = rules.preset_name().map_or_else(|| json!(rules.options()), Value::from);
    format!("{:?}, rules={spec}", rules.name())
}
