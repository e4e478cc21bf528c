//! The WebAssembly module of the npm package `grid-games`. Values cross as JSON text, and the classes
//! in `lib` give them their types.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "the package documents its classes")]

mod book;
mod chart;
mod host;
mod matches;
mod peer;
mod search;
mod snapshot;
mod tree;

use grid_games::serde_json::Value;
use grid_games::{AnyRules, Generator, Refusal, Seed, Snapshot};
use host::Thrown;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

type Reply<T = String> = Result<T, Thrown>;

fn value(json: &str) -> Reply<Value> {
    Ok(json.parse().map_err(Refusal::malformed)?)
}

fn read<T: DeserializeOwned>(json: &str) -> Reply<T> {
    Ok(grid_games::from_json(&value(json)?)?)
}

fn write(value: &impl Serialize) -> Reply {
    Ok(serde_json::to_string(value).map_err(Refusal::malformed)?)
}

/// Rules cross as a game's name and what `AnyRules::from_json` takes.
fn rules(json: &str) -> Reply<AnyRules> {
    let (game, rules): (String, Value) = read(json)?;
    Ok(AnyRules::from_json(&game, &rules)?)
}

fn write_rules(rules: &AnyRules) -> Reply {
    write(&(rules.name(), rules.options()))
}

fn seed(text: &str) -> Reply<Seed> {
    Ok(text.parse::<Seed>()?)
}

#[wasm_bindgen]
pub fn catalogue() -> Reply {
    write(&grid_games::catalogue::GAMES)
}

#[wasm_bindgen]
pub fn describe(json: &str) -> Reply {
    let rules = rules(json)?;
    let facts = (rules.name(), rules.preset_name(), rules.info().hides, rules.is_solo());
    write(&(facts, rules.options(), rules.explain()))
}

#[wasm_bindgen]
pub fn random_layout(json: &str, placed: &str, from: &str) -> Reply {
    let generator = &mut Generator::new(seed(from)?);
    write(&rules(json)?.random_layout(&read::<Vec<String>>(placed)?, generator)?)
}

#[wasm_bindgen]
pub fn draw(snapshot: &str, drawing: &str) -> Reply {
    Ok(read::<Snapshot>(snapshot)?.draw(&read(drawing)?))
}
