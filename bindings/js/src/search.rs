//! The engine and the limits of a search.

use crate::{Reply, host};
use grid_games::reversi_rules::{Engine, Weights};
use grid_games::{AnyEngine, Generator, Millis, calls::Caller};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

/// A module has 4 GB in all, and traps when an allocation fails.
const MOST_MEMORY: usize = 1 << 29;

thread_local! {
    static WEIGHTS: RefCell<Option<Weights>> = const { RefCell::new(None) };
    static KEPT: Cell<Option<AnyEngine>> = const { Cell::new(None) };
}

#[wasm_bindgen]
pub fn set_weights(bytes: Vec<u8>) -> Reply<()> {
    Weights::from_bytes(bytes.clone())?;
    // Every engine borrows this one copy.
    WEIGHTS.set(Some(Weights::from_bytes(&*bytes.leak())?));
    KEPT.set(None);
    Ok(())
}

pub fn fresh_engine() -> AnyEngine {
    let trained = |weights| AnyEngine::default().with(Engine::default().with_weights(weights));
    WEIGHTS.with_borrow(Clone::clone).map(trained).unwrap_or_default()
}

/// A timed search builds on the last one. Any other gets a new engine, so that it can be repeated.
pub fn with_caller<T>(
    generator: &mut Generator,
    is_timed: bool,
    work: impl FnOnce(&mut Caller) -> T,
) -> T {
    let mut engine = is_timed.then(|| KEPT.take()).flatten().unwrap_or_else(fresh_engine);
    let had_weights = WEIGHTS.with_borrow(Option::is_some);
    let mut caller = Caller::new(&mut engine, generator, &clock);
    caller.report = Some(&host::report);
    caller.most_memory = MOST_MEMORY;
    let answer = work(&mut caller);
    // A callback may have brought the weights.
    if is_timed && had_weights == WEIGHTS.with_borrow(Option::is_some) {
        KEPT.set(Some(engine));
    }
    answer
}

fn clock() -> Option<Millis> {
    Some(host::now()).filter(|&now| now >= 0.0).map(|now| Millis(now as u64))
}
