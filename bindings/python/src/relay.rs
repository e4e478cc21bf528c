//! Passing the interpreter's lock between threads that step batches.
//!
//! A step takes tens of microseconds, and its thread then holds the lock for a few. A thread that
//! asks for the lock just then is put to sleep, and waking it takes longer than a step. So it first
//! spins until the other has let go, or has held on for longer than a loop of steps would.

use pyo3::Python;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// Several times what the Python between two steps takes in a bare loop.
const PATIENCE_MICROS: u64 = 30;

/// When the thread that last came back from a step is taken to have let go, or 0 once it has.
static HELD_UNTIL: AtomicU64 = AtomicU64::new(0);

fn micros() -> u64 {
    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    ORIGIN.elapsed().as_micros() as u64
}

/// [`Python::detach`], for short work that is done over and over.
pub(crate) fn detach<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> T {
    py.detach(|| {
        HELD_UNTIL.store(0, Relaxed);
        let result = work();
        let done = micros();
        let take_turn = |held_until: u64| {
            let now = micros();
            (now >= held_until.min(done + PATIENCE_MICROS)).then_some(now + PATIENCE_MICROS)
        };
        while HELD_UNTIL.fetch_update(Relaxed, Relaxed, take_turn).is_err() {
            std::hint::spin_loop();
        }
        result
    })
}
