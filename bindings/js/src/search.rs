//! The engine and the limits of a search.

use crate::{Reply, host, read};
use grid_games::reversi_rules::Weights;
use grid_games::{Allowance, AnyEngine, Budget, Limits, Millis};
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

/// A new one for each call, so that no answer depends on an earlier one.
pub fn engine() -> AnyEngine {
    WEIGHTS.with_borrow(Clone::clone).map(AnyEngine::with_weights).unwrap_or_default()
}

pub fn allowance(json: &str) -> Reply<Allowance> {
    let mut allowance: Allowance = read(json)?;
    allowance.memory = allowance.memory.map(|bytes| bytes.min(MOST_MEMORY));
    Ok(allowance)
}

pub fn clock() -> Option<Millis> {
    Some(host::now()).filter(|&now| now >= 0.0).map(|now| Millis(now as u64))
}

pub fn hint_limits(json: &str) -> Reply<Limits<'static>> {
    Ok(allowance(json)?.or_time(Allowance::HINT_TIME).limits(clock))
}

pub fn budget(json: &str) -> Reply<Budget<'static>> {
    Ok(allowance(json)?.budget(clock))
}
