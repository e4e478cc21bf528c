//! The random tests of `grid-games`, with all that they show checked against the schema. A validator
//! takes too long to build for `cargo test` at the root.

#[path = "../../../crates/grid-games/tests/matches/driven.rs"]
mod driven;
#[path = "../../../crates/grid-games/tests/matches/moves.rs"]
mod moves;
#[path = "../../../crates/grid-games/tests/matches/secrecy.rs"]
mod secrecy;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};
use std::{collections::BTreeMap, sync::LazyLock};

fn published() -> Value {
    include_str!("../../../crates/grid-games/schema.json").parse().unwrap()
}

static SCHEMAS: LazyLock<(Schemas, BTreeMap<String, SchemaIndex>)> = LazyLock::new(|| {
    let (mut compiler, mut schemas, whole) = (Compiler::new(), Schemas::new(), published());
    compiler.add_resource("urn:schema", whole.clone()).unwrap();
    let mut compile = |name: &String| {
        compiler.compile(&format!("urn:schema#/$defs/{name}"), &mut schemas).unwrap()
    };
    let names = whole["$defs"]
        .as_object()
        .unwrap()
        .keys()
        .map(|name| (name.clone(), compile(name)))
        .collect();
    (schemas, names)
});

fn validate(name: &str, value: &Value) -> Result<(), String> {
    SCHEMAS.0.validate(value, SCHEMAS.1[name]).map_err(|error| format!("{error:#}"))
}

fn shown(name: &str, value: &impl serde::Serialize) {
    validate(name, &json!(value)).unwrap();
}

#[test]
fn the_published_schema_is_the_one_that_the_types_give() {
    assert!(
        published() == grid_games::schema(),
        "cargo run -p schema --example schema > crates/grid-games/schema.json"
    );
}

#[test]
fn the_catalogue_is_valid_and_a_wrong_snapshot_is_not() {
    grid_games::catalogue::GAMES.iter().for_each(|game| shown("GameInfo", game));
    let game = grid_games::Match::new(moves::tables().remove(0), 1).unwrap();
    for (pointer, wrong) in
        [("/boards/0/marks/0/0", json!("green")), ("/turn", json!(1)), ("/seats", json!([]))]
    {
        let mut snapshot = json!(game.snapshot(grid_games::Viewer::Spectator));
        *snapshot.pointer_mut(pointer).unwrap() = wrong;
        assert!(validate("Snapshot", &snapshot).is_err(), "{pointer}");
    }
}
