//! The laws of stored data.

use super::{Checked, Lawful, Plain, VIEWERS};
use crate::{Ending, Game, History, Player};
use alloc::{format, string::ToString};
use serde_json::{Value, json};

pub(super) fn round_trips<G: Lawful>(history: &History<G>) -> Checked {
    let mut resigned = history.clone();
    let resigned = resigned.end(Ending::Resign(Player::Second)).map(|()| resigned).ok();
    for history in [history].into_iter().chain(&resigned) {
        round_trip("the record", history)?;
        round_trip("the status", &history.status())?;
        VIEWERS.into_iter().try_for_each(|viewer| round_trip("a view", &history.view(viewer)))?;
    }
    if let Some(Ok(event)) = history.steps().last().map(|(mut game, action)| game.play(action)) {
        round_trip("an event", &event)?;
    }

    let record = json!(history);
    for (key, value) in [("version", json!(u32::MAX)), ("game", json!("another game"))] {
        let mut changed = record.clone();
        changed[key] = value;
        law!(
            serde_json::from_value::<History<G>>(changed).is_err(),
            "a record with a strange {key} loads"
        );
    }
    refuses_unknown_fields::<G>(&record["setup"], "")
}

fn round_trip<T: Plain>(what: &str, value: &T) -> Checked {
    let failed =
        |error: &dyn ToString| format!("{what} is not stored and read: {}", error.to_string());
    let text = serde_json::to_string(value).map_err(|error| failed(&error))?;
    let read: T = serde_json::from_str(&text).map_err(|error| failed(&error))?;
    law!(read == *value, "{what} reads back from JSON as another value");
    law!(suits_javascript(&json!(value)), "{what} holds a number that JavaScript rounds");
    let bytes = postcard::to_allocvec(value).map_err(|error| failed(&error))?;
    let read: T = postcard::from_bytes(&bytes).map_err(|error| failed(&error))?;
    law!(read == *value, "{what} reads back from a binary format as another value");
    Ok(())
}

fn suits_javascript(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_i128().is_none_or(|whole| whole.abs() < 1 << 53),
        Value::Array(items) => items.iter().all(suits_javascript),
        Value::Object(fields) => fields.values().all(suits_javascript),
        _ => true,
    }
}

/// Adds a field to the object at `pointer`, and to each one inside it, in turn.
fn refuses_unknown_fields<G: Lawful>(setup: &Value, pointer: &str) -> Checked {
    let inside = |key: &dyn ToString| {
        refuses_unknown_fields::<G>(setup, &format!("{pointer}/{}", key.to_string()))
    };
    let mut changed = setup.clone();
    match changed.pointer_mut(pointer) {
        Some(Value::Array(items)) => (0..items.len()).try_for_each(|index| inside(&index)),
        Some(Value::Object(fields)) => {
            fields.keys().try_for_each(|key| inside(key))?;
            fields.insert("a_later_rule".into(), json!(true));
            let refused = serde_json::from_value::<G::Setup>(changed).is_err();
            law!(refused, "the setup accepts an unknown field at `{pointer}/`");
            Ok(())
        }
        _ => Ok(()),
    }
}
