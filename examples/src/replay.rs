//! Reading records and reporting their results.

use crate::output::Report;
use anyhow::{Result, anyhow};
use grid_core::{Game, History, Info, Outcome, Player, RecordHeader, Scoresheet, Status, text};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use std::fmt::Display;

/// Replays one of our records, after its version and its name are checked.
pub fn history<G: Game<Setup: DeserializeOwned, Action: DeserializeOwned>>(
    record: &Value,
) -> Result<History<G>> {
    RecordHeader::deserialize(record)?.check::<G>()?;
    Ok(History::deserialize(record)?)
}

/// What `read` makes of each JSON record in a file.
pub fn records<T>(bytes: &[u8], read: impl Fn(&Value) -> Result<T>) -> Vec<Result<T>> {
    let text = text::decode(bytes);
    let values = serde_json::Deserializer::from_str(&text).into_iter::<Value>().zip(1..);
    let located = |(value, number): (serde_json::Result<Value>, usize)| {
        value
            .map_err(Into::into)
            .and_then(|value| read(&value))
            .map_err(|error| anyhow!("game {number}: {error}"))
    };
    values.map(located).collect()
}

/// The games of a file that holds our records, or else what `other_formats` reads.
pub fn scoresheets<G: Game<Setup: DeserializeOwned, Action: DeserializeOwned>, E: Display>(
    bytes: &[u8],
    other_formats: impl Fn(&[u8]) -> Vec<Result<Scoresheet<G>, E>>,
) -> Vec<Result<Scoresheet<G>>> {
    if text::decode(bytes).trim_start().starts_with('{') {
        return records(bytes, |record| history(record).map(Scoresheet::from));
    }
    other_formats(bytes)
        .into_iter()
        .map(|sheet| sheet.map_err(|error| anyhow!("{error}")))
        .collect()
}

/// The keys that every game reports. `side` names a seat.
pub fn report<G: Game<Reason: Display>>(
    game: &G,
    moves: usize,
    info: &Info,
    picture: impl Display,
    side: impl Fn(Player) -> String,
) -> Report {
    let status = game.status();
    let players = info.black.as_ref().zip(info.white.as_ref()).map(|(black, white)| {
        format!("{}\n", text::printable(&format!("{black} against {white}")))
    });
    let players = players.unwrap_or_default();
    Report {
        json: serde_json::json!({"moves": moves, "over": status.is_over(), "winner": status.winner().map(&side)}),
        text: format!(
            "{players}{picture}\nAfter {moves} moves: {}.\n",
            status_text::<G>(&status, side)
        ),
    }
}

/// Whose turn it is or how the game ended, in words.
pub fn status_text<G: Game<Reason: Display>>(
    status: &Status<G::Reason>,
    side: impl Fn(Player) -> String,
) -> String {
    match status {
        Status::Turn(player) => format!("{} to move", side(*player)),
        Status::Over { outcome: Outcome::Win(player), reason } => {
            format!("{} wins ({reason})", side(*player))
        }
        Status::Over { outcome: Outcome::Draw, reason } => format!("a draw ({reason})"),
        Status::Over { outcome: Outcome::Void, reason } => format!("no result ({reason})"),
    }
}
