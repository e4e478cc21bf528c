//! Python's plain values, in and out.
//!
//! Dictionaries and lists cross as JSON text, so they are exactly what the referee sends, and no
//! depth of nesting can overflow the stack.

use crate::error::{Error, Result};
use grid_games::serde_json::{self, Value};
use grid_games::snapshot::Drawing;
use grid_games::{AnyEvent, Explain, Refusal, Seed, Snapshot, snapshot::Event};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyString};
use serde::{Serialize, de::DeserializeOwned};
use std::str::FromStr;

/// A value that Python gets as dictionaries, lists, strings and numbers.
pub(crate) struct Plain<T>(pub T);

impl<'py, T: Serialize> IntoPyObject<'py> for Plain<T> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Json(json_text(&self.0)?).into_pyobject(py)
    }
}

/// The same, from its JSON text.
pub(crate) struct Json(pub String);

impl<'py> IntoPyObject<'py> for Json {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static DECODE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        DECODE.import(py, "grid_games._plain", "decode")?.call1((self.0,))
    }
}

/// What an action returns. It goes to Python directly, since by way of text it would be most of a
/// move's time. Other values cannot, or their arrays would become tuples.
pub(crate) struct Events(Vec<Event>);

impl Events {
    pub(crate) fn new(events: &[AnyEvent]) -> Self {
        Self(events.iter().map(Event::from).collect())
    }
}

impl<'py> IntoPyObject<'py> for Events {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(pythonize::pythonize(py, &self.0)?)
    }
}

pub(crate) fn json_text(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(Refusal::malformed)?)
}

pub(crate) fn from_json_text<T: DeserializeOwned>(text: &[u8]) -> Result<T> {
    Ok(serde_json::from_slice(text).map_err(Refusal::malformed)?)
}

/// A value that Python gives as dictionaries, lists, strings and numbers.
pub(crate) struct Given<T = Value>(pub T);

impl<T: DeserializeOwned> FromPyObject<'_, '_> for Given<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        static ENCODE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let text = ENCODE.import(value.py(), "grid_games._plain", "encode")?.call1((value,))?;
        let value: Value = from_json_text(text.extract::<&str>()?.as_bytes())?;
        Ok(Self(grid_games::from_json(&value).map_err(Error::from)?))
    }
}

/// What was stored, as a dictionary or as its JSON text.
pub(crate) struct Stored(pub Value);

impl FromPyObject<'_, '_> for Stored {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(if value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>() {
            from_json_text(bytes_of(&value)?)?
        } else {
            value.extract::<Given>()?.0
        }))
    }
}

/// Bytes as they are, or a string in UTF-8.
pub(crate) fn bytes_of<'a>(data: &'a Bound<'_, PyAny>) -> PyResult<&'a [u8]> {
    match data.cast::<PyString>() {
        Ok(text) => Ok(text.to_str()?.as_bytes()),
        Err(_) => data.extract::<&[u8]>().map_err(Into::into),
    }
}

/// A seat, a level or the like, given by its name.
pub(crate) struct Named<T>(pub T);

impl<T: FromStr<Err: Explain>> FromPyObject<'_, '_> for Named<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(value.extract::<&str>()?.parse().map_err(Error::explained)?))
    }
}

/// A whole number, or 64 hex digits.
pub(crate) struct GivenSeed(pub Seed);

impl FromPyObject<'_, '_> for GivenSeed {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return Ok(Self(value.extract::<Named<Seed>>()?.0));
        }
        Ok(Self(value.extract::<u64>()?.into()))
    }
}

pub(crate) fn or_fresh(seed: Option<GivenSeed>) -> PyResult<Seed> {
    let fresh = || {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|cause| PyOSError::new_err(cause.to_string()))?;
        Ok(bytes.into())
    };
    seed.map_or_else(fresh, |GivenSeed(seed)| Ok(seed))
}

/// What `__reduce__` returns: the class method that makes the object again, and its argument.
pub(crate) type Reduced<'py> = (Bound<'py, PyAny>, (String,));

pub(crate) fn reduced<'py, Class: pyo3::PyTypeInfo>(
    py: Python<'py>,
    method: &str,
    value: &impl Serialize,
) -> Result<Reduced<'py>> {
    Ok((py.get_type::<Class>().getattr(method)?, (json_text(value)?,)))
}

/// The text of a snapshot's SVG file.
#[pyfunction]
pub(crate) fn draw_snapshot(snapshot: Given<Snapshot>, drawing: Given<Drawing>) -> String {
    snapshot.0.draw(&drawing.0)
}

/// Every action of a game's rules as text, by its index.
pub(crate) fn action_names(view: &grid_games::AnyView) -> Result<Vec<String>> {
    Ok(view.arrays()?.actions.iter().map(ToString::to_string).collect())
}
