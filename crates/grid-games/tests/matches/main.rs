//! Matches of every game, through the public API.

mod any_game;
mod batch;
mod books;
mod catalogue;
mod charts;
mod clocks;
mod codes;
mod drawing;
mod driven;
mod files;
mod hiding;
mod hosting;
mod moves;
mod offers;
mod peers;
mod plain_count;
mod requests;
mod reviews;
mod search;
mod secrecy;
mod stored;
mod threads;

use grid_games::{AnyRules, Match, Player, Request, serde_json::Value};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// Is given all that the random tests show to a viewer or store, with its name in the schema.
/// Here it must survive JSON. `tools/schema` runs the same tests against the schema.
fn shown<T: Serialize + DeserializeOwned + PartialEq + Debug>(_name: &str, value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
}

fn new(game: &str, rules: Value) -> Match {
    Match::new(AnyRules::from_json(game, &rules).unwrap(), 1).unwrap()
}

/// Makes a request that is written as JSON, and returns `ok` or the refusal's code.
fn ask(game: &mut Match, seat: Player, request: Value) -> String {
    let answer =
        Request::from_json(&request).and_then(|request| game.request(seat, request).map(drop));
    answer.map_or_else(|refusal| refusal.code().into(), |()| "ok".into())
}

fn played(mut game: Match, actions: &str) -> Match {
    actions.split_whitespace().for_each(|action| _ = game.play(action).unwrap());
    game
}

/// A sea battle on 4×3 that has begun.
fn small_duel(options: Value) -> Match {
    let mut rules = serde_json::json!({"size": "4x3", "fleet": "2,1"});
    rules.as_object_mut().unwrap().extend(options.as_object().cloned().unwrap_or_default());
    let mut duel = new("sea-battle", rules);
    for (&seat, pieces) in Player::ALL.iter().zip([["A1-A2", "C4"], ["B3-B4", "A1"]]) {
        assert_eq!(
            ask(&mut duel, seat, serde_json::json!({"type": "layout", "pieces": pieces})),
            "ok"
        );
    }
    duel
}
