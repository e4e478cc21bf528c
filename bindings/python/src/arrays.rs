//! The NumPy arrays of a step.

use crate::error::Result;
use grid_games::batch::{Batch, Buffers, Observations};
use numpy::{Element, PyArray1, PyArrayDescr, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods};
use numpy::{PyReadwriteArrayDyn, PyUntypedArray, PyUntypedArrayMethods, dtype};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

/// The type of an observation's values.
#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Dtype {
    Uint8,
    Float32,
}

impl Dtype {
    pub fn descr(self, py: Python<'_>) -> Bound<'_, PyArrayDescr> {
        match self {
            Self::Uint8 => dtype::<u8>(py),
            Self::Float32 => dtype::<f32>(py),
        }
    }
}

impl FromPyObject<'_, '_> for Dtype {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let given = PyArrayDescr::new(value.py(), value)?;
        let mut known = [Self::Uint8, Self::Float32].into_iter();
        known.find(|known| known.descr(value.py()).is_equiv_to(&given)).ok_or_else(|| {
            PyValueError::new_err(format!("observations are uint8 or float32, not {given}"))
        })
    }
}

/// A class or a function of the package's own Python.
pub(crate) fn helper<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("grid_games._step")?.getattr(name)
}

pub(crate) fn shaped<'py, T: Element>(
    py: Python<'py>,
    values: Vec<T>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyAny>> {
    Ok(PyArray1::from_vec(py, values).reshape(shape)?.into_any())
}

/// Copies actions from an array or a list of whole numbers, so that no thread can change them
/// while the games step.
pub(crate) fn read_actions(given: &Bound<'_, PyAny>, actions: &mut Vec<i64>) -> PyResult<()> {
    static AS_ACTIONS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let mut copy = |given: &Bound<'_, PyAny>| {
        let array = given.cast::<PyArray1<i64>>().ok()?.try_readonly().ok()?;
        array.as_slice().ok()?.clone_into(actions);
        Some(())
    };
    if copy(given).is_some() {
        return Ok(());
    }
    let plain = AS_ACTIONS.import(given.py(), "grid_games._step", "as_actions")?.call1((given,))?;
    copy(&plain).ok_or_else(|| PyValueError::new_err("the actions are in use by another step"))
}

enum Observation<'py> {
    Bytes(PyReadwriteArrayDyn<'py, u8>),
    Floats(PyReadwriteArrayDyn<'py, f32>),
}

/// The arrays of a `Step`, borrowed for writing.
pub(crate) struct Arrays<'py> {
    observation: Observation<'py>,
    mask: PyReadwriteArrayDyn<'py, bool>,
    player: PyReadwriteArrayDyn<'py, u8>,
    rewards: PyReadwriteArrayDyn<'py, f32>,
    done: PyReadwriteArrayDyn<'py, bool>,
}

/// The shapes of a step's arrays, in order.
pub(crate) struct Shapes([Vec<usize>; 5]);

impl Shapes {
    pub fn of(batch: &Batch) -> Self {
        let (games, encoding) = (batch.indices().len(), batch.encoding());
        let inner: [&[usize]; 5] = [&encoding.shape(), &[encoding.actions()], &[], &[2], &[]];
        Self(inner.map(|inner| [&[games], inner].concat()))
    }

    /// A `Step` of arrays that are not filled in yet. NumPy makes them, and raises if it cannot.
    pub fn new_step<'py>(&self, py: Python<'py>, values: Dtype) -> PyResult<Bound<'py, PyAny>> {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        static STEP: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let (empty, zeros) =
            (EMPTY.import(py, "numpy", "empty")?, ZEROS.import(py, "numpy", "zeros")?);
        let array = |index: usize, make: &Bound<'py, PyAny>, values| {
            make.call1((PyTuple::new(py, &self.0[index])?, values))
        };
        // Any bytes are a number, but not any are a `bool`.
        STEP.import(py, "grid_games._step", "Step")?.call1((
            array(0, empty, values.descr(py))?,
            array(1, zeros, dtype::<bool>(py))?,
            array(2, empty, dtype::<u8>(py))?,
            array(3, empty, dtype::<f32>(py))?,
            array(4, zeros, dtype::<bool>(py))?,
        ))
    }

    pub fn borrow<'py>(&self, step: &Bound<'py, PyAny>, values: Dtype) -> PyResult<Arrays<'py>> {
        let step = step.cast::<PyTuple>().ok().filter(|step| step.len() == self.0.len());
        let step = step.ok_or_else(|| PyTypeError::new_err("out must be a Step"))?;
        Ok(Arrays {
            observation: match values {
                Dtype::Uint8 => Observation::Bytes(self.array(step, 0)?),
                Dtype::Float32 => Observation::Floats(self.array(step, 0)?),
            },
            mask: self.array(step, 1)?,
            player: self.array(step, 2)?,
            rewards: self.array(step, 3)?,
            done: self.array(step, 4)?,
        })
    }

    fn array<'py, T: Element>(
        &self,
        step: &Bound<'py, PyTuple>,
        index: usize,
    ) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
        let (item, shape) = (step.get_item(index)?, &self.0[index]);
        let fits = |array: &Bound<'_, PyUntypedArray>| {
            array.shape() == shape && array.is_c_contiguous() && array.is_aligned()
        };
        let array = item.cast::<PyArrayDyn<T>>().ok().filter(|array| fits(array.as_untyped()));
        array.and_then(|array| array.try_readwrite().ok()).ok_or_else(|| {
            let name = ["observation", "mask", "player", "rewards", "done"][index];
            PyValueError::new_err(format!(
                "out.{name} must be a writable C-contiguous array of {} with shape {shape:?}, and overlap no other",
                dtype::<T>(step.py())
            ))
        })
    }
}

impl Arrays<'_> {
    pub fn buffers(&mut self) -> Result<Buffers<'_>> {
        fn flat<'a, T: Element>(
            array: &'a mut PyReadwriteArrayDyn<'_, T>,
        ) -> PyResult<&'a mut [T]> {
            Ok(array.as_slice_mut()?)
        }
        let observations = match &mut self.observation {
            Observation::Bytes(array) => Observations::Bytes(flat(array)?),
            Observation::Floats(array) => Observations::Floats(flat(array)?),
        };
        let (mask, player) = (flat(&mut self.mask)?, flat(&mut self.player)?);
        Ok(Buffers::new(
            observations,
            mask,
            player,
            flat(&mut self.rewards)?,
            flat(&mut self.done)?,
        ))
    }
}
