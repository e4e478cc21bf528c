//! Long calls, which let other threads run and stop on Ctrl-C.

use crate::error::Result;
use grid_games::{Allowance, Budget, Millis, Refusal};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// A look for signals needs the interpreter's lock, for which a busy thread makes it wait 5 ms.
const MILLIS_BETWEEN_LOOKS: u64 = 50;

/// The `**limits` of a call.
pub(crate) type Keywords<'a, 'py> = &'a Bound<'py, PyDict>;

pub(crate) fn allowance(keywords: Option<Keywords>) -> PyResult<Allowance> {
    let mut limits = Allowance::default();
    for (name, value) in keywords.into_iter().flatten() {
        match name.extract()? {
            "top" => limits.top = value.extract()?,
            "depth" => limits.depth = value.extract()?,
            "nodes" => limits.nodes = value.extract()?,
            "time" => limits.time = value.extract::<Option<u64>>()?.map(Millis),
            "memory" => limits.memory = value.extract()?,
            "threads" => limits.threads = value.extract()?,
            other => {
                let known = "the limits are top, depth, nodes, time, memory and threads";
                return Err(PyTypeError::new_err(format!("unexpected keyword {other:?}: {known}")));
            }
        }
    }
    Ok(limits)
}

/// The clock of a long call. It stops the call at the first exception, from a signal or a callback.
pub(crate) struct Watch {
    origin: Instant,
    last_look: AtomicU64,
    exception: OnceLock<PyErr>,
}

impl Watch {
    /// Does the work without the interpreter's lock.
    pub fn over<T: Send>(
        py: Python<'_>,
        work: impl FnOnce(&Self) -> std::result::Result<T, Refusal> + Send,
    ) -> Result<T> {
        let watch =
            Self { origin: Instant::now(), last_look: 0.into(), exception: OnceLock::new() };
        let result = py.detach(|| work(&watch));
        watch.exception.into_inner().map_or_else(|| Ok(result?), |raised| Err(raised.into()))
    }

    /// The time, or `None` once the call must stop.
    pub fn now(&self) -> Option<Millis> {
        let now = Millis::from(self.origin.elapsed());
        if now.0 >= self.last_look.load(Relaxed) + MILLIS_BETWEEN_LOOKS {
            self.last_look.store(now.0, Relaxed);
            self.call(|py| py.check_signals());
        }
        self.exception.get().is_none().then_some(now)
    }

    /// Runs Python code from within the work.
    pub fn call(&self, code: impl FnOnce(Python<'_>) -> PyResult<()>) {
        if self.exception.get().is_none()
            && let Some(Err(raised)) = Python::try_attach(code)
        {
            self.exception.get_or_init(|| raised);
        }
    }

    /// A budget that only an exception ends.
    pub fn unlimited(&self) -> Budget<'_> {
        let mut allowance = Allowance::default();
        allowance.nodes = Some(u64::MAX);
        self.budget(allowance)
    }

    pub fn budget(&self, allowance: Allowance) -> Budget<'_> {
        allowance.budget(|| self.now())
    }
}
