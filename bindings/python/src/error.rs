//! Refusals as exceptions.

use grid_games::{Explain, Refusal};
use pyo3::PyErr;
use std::collections::BTreeMap;

mod python {
    pyo3::import_exception!(grid_games._refusal, Refusal);
}

/// An exception, which `?` also makes from a refusal.
pub(crate) struct Error(PyErr);

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// For `map_err`, from an error of any game.
    pub fn explained(error: impl Explain) -> Self {
        error.refusal().into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let values: BTreeMap<String, String> =
            refusal.values().map(|(name, value)| (name.into(), value.into())).collect();
        let (code, cells) = (refusal.code().to_owned(), refusal.cells().to_vec());
        Self(python::Refusal::new_err((refusal.to_string(), code, cells, values)))
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for PyErr {
    fn from(Error(error): Error) -> Self {
        error
    }
}
