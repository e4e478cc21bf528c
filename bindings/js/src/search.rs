//! The engine and the limits of a search.

use crate::{Reply, host};
use grid_games::reversi_rules::{Engine, Weights};
use grid_games::{AnyEngine, Generator, Millis, calls::Caller};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// A module has 4 GB in all, and traps when an allocation fails.
const MOST_MEMORY: usize = 1 << 29;

thread_local! {
    static WEIGHTS: RefCell<Option<Weights>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub fn set_weights(bytes: Vec<u8>) -> Reply<()> {
    Weights::from_bytes(bytes.clone())?;
    // Every engine borrows this one copy.
    WEIGHTS.set(Some(Weights::from_bytes(&*bytes.leak())?));
    Ok(())
}

/// The engine is a new one for each call, so that no answer depends on an earlier one.
pub fn with_caller<T>(generator: &mut Generator, work: impl FnOnce(&mut Caller) -> T) -> T {
    let trained = |weights| AnyEngine::default().with(Engine::default().with_weights(weights));
    let engine = &mut WEIGHTS.with_borrow(Clone::clone).map(trained).unwrap_or_default();
    let mut caller = Caller::new(engine, generator, &clock);
    caller.report = Some(&host::report);
    caller.most_memory = MOST_MEMORY;
    work(&mut caller)
}

fn clock() -> Option<Millis> {
    Some(host::now()).filter(|&now| now >= 0.0).map(|now| Millis(now as u64))
}
