//! What the module asks of JavaScript.

use grid_games::Refusal;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    /// The time in milliseconds, or a negative number if the search is to stop.
    pub fn now() -> f64;

    /// Hands the caller of a search its progress.
    pub fn report(json: &str);

    fn refusal(json: &str) -> JsValue;
}

/// A refusal on its way to being thrown.
#[derive(Debug)]
pub struct Thrown(Refusal);

impl<E: Into<Refusal>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        refusal(&crate::write(&thrown.0).unwrap_or_default())
    }
}
