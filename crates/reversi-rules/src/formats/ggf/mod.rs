//! The Generic Game Format of the GGS server: `(;GM[Othello]...BO[8 ... *]B[d3]W[c5];)`.
//!
//! A game starts from its `BO`, and is anti if its `TY` says so. Komi changes the stated result
//! and not the game. Ratings, clocks and evaluations are kept as properties, and written back.

mod write;

pub use write::write;

use super::{Cause, Finish, Info, Property, ReadError, Reading, Scoresheet, Verdict};
use crate::{Action, Goal, Position, Reversi, Setup};
use alloc::{boxed::Box, string::String, vec, vec::Vec};
use grid_core::text::{self, ParseError};
use grid_core::{Color, Ending, Game, Size};
use grid_formats::{Cursor, File, Found, Items, Remark, sgf};

/// The keys that SGF has a property for.
const PROPERTIES: [(&str, &str); 3] = [("RB", "BR"), ("RW", "WR"), ("CO", "C")];
/// The private property that holds any other key and its value, in pairs.
const OTHER_KEYS: &str = "XG";
/// The private property that holds a move's evaluation, for the mover.
const EVALUATION: &str = "XE";
/// Begins a comment that names an ending which `RE` cannot. NBoard refuses `:s` and any new key.
const ENDED: &str = "ended: ";
const ABORT: &str = "abort";

/// Reads a file of games.
pub fn read(bytes: &[u8]) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, games)
}

pub(super) fn games(file: File) -> Items<Reversi> {
    let (mut offset, mut cursor) = (0, Cursor::default());
    Box::new(core::iter::from_fn(move || {
        let text = file.text();
        let start = offset + text[offset..].find("(;")? + 2;
        let (line, mut rest) = (cursor.seek(text, start), &text[start..]);
        let fields: Vec<_> = core::iter::from_fn(|| field(&mut rest)).collect();
        offset = text.len() - rest.len();
        let game =
            match rest.starts_with(";)") {
                true => game(&fields, line).map(Found::Game),
                false => Err(ReadError::new(Cause::Missing("end-of-game", "the closing `;)`"))
                    .with_text(rest)),
            };
        Some(game.map_err(|error| error.on_line(line)))
    }))
}

/// Takes a key and its value off a record.
fn field<'a>(rest: &mut &'a str) -> Option<(&'a str, &'a str)> {
    *rest = rest.trim_start();
    let (key, value) = rest.split_at(rest.bytes().take_while(u8::is_ascii_uppercase).count());
    let value = value.strip_prefix('[')?;
    // A value also stops at `(;`, so that a record that is cut off does not swallow the next.
    let bytes = value.as_bytes();
    let end = (0..bytes.len()).find(|&at| bytes[at] == b']' || bytes[at..].starts_with(b"(;"))?;
    *rest = value[end..].strip_prefix(']')?;
    Some((key, value[..end].trim()))
}

fn game(fields: &[(&str, &str)], line: usize) -> Result<Reading, ReadError> {
    let field = |name: &str| fields.iter().find(|field| field.0 == name).map(|field| field.1);
    let known = |name| field(name).filter(|value| !matches!(*value, "" | "?")).map(String::from);
    let is_reversi = |name: &str| ["othello", "reversi"].contains(&&*text::normalize(name));
    if let Some(other) = field("GM").filter(|name| !is_reversi(name)) {
        return Err(ReadError::new(Cause::OtherGame(Reversi::NAME)).with_text(other));
    }
    let start = field("BO")
        .ok_or(Cause::Missing("board", "the board, BO,"))
        .and_then(board)
        .map_err(ReadError::new)?;
    let goal =
        if field("TY").is_some_and(|kind| kind.contains('a')) { Goal::Fewest } else { Goal::Most };
    let setup = Setup::new(goal, start);
    let (mut history, mut info, mut moves, mut ended) =
        (super::start(setup), Info::default(), 0, None);
    let mut keep = |after, name, values| info.properties.push(Property::new(after, name, values));
    for &(key, value) in fields {
        if let Some(&color) = Color::ALL.iter().find(|&&color| sgf::letter(color) == key) {
            let mut parts = value.splitn(3, '/');
            moves += 1;
            let action = parts.next().unwrap_or(value).parse::<Action>().map_err(Cause::from);
            let played =
                action.and_then(|action| grid_formats::play(&mut history, Some(color), action));
            played.map_err(|cause| ReadError::new(cause).at_move(moves).with_text(value))?;
            for (name, part) in
                [EVALUATION, sgf::SECONDS].into_iter().zip(parts).filter(|part| !part.1.is_empty())
            {
                keep(history.actions().len(), name, vec![part.into()]);
            }
        } else if key == "CO" && value.starts_with(ENDED) {
            ended = value.strip_prefix(ENDED);
        } else if let Some((_, name)) = PROPERTIES.iter().find(|known| known.0 == key) {
            keep(history.actions().len(), name, vec![value.into()]);
        } else if !["GM", "PC", "DT", "PB", "PW", "RE", "BO"].contains(&key)
            && (key, value) != ("TY", &write::kind(&setup))
        {
            keep(0, OTHER_KEYS, vec![key.into(), value.into()]);
        }
    }
    (info.black, info.white, info.event, info.date) =
        (known("PB"), known("PW"), known("PC"), known("DT"));
    let stated = known("RE").filter(|stated| stated.parse() != Ok(NO_RESULT));
    info.result = stated.as_deref().and_then(|stated| result(stated, ended));
    let unread =
        stated.filter(|_| info.result.is_none()).map(|stated| Remark::passed_over(line, &stated));
    if ended == Some(ABORT) {
        history.end(Ending::Abort).map_err(Cause::Play).map_err(ReadError::new)?;
    }
    let mut reading = Reading::new(Scoresheet::new(history, info));
    // Komi is in the stated result and not on the board.
    reading.remarks.retain(|_| field("KM").is_none());
    reading.remarks.extend(unread);
    Ok(reading)
}

fn board(value: &str) -> Result<Position, Cause> {
    let (side, squares) = value.split_at(value.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    let size: Size = side.parse()?;
    crate::rules::check_size(size)?;
    let position: Position = squares.parse()?;
    if position.size() == size {
        Ok(position)
    } else {
        Err(ParseError::new(value, "a board of its stated size").into())
    }
}

/// What Edax writes for a game that has no result.
const NO_RESULT: f64 = -127.0;

fn result(value: &str, ended: Option<&str>) -> Option<Verdict> {
    let (margin, how) = value.split_once(':').unwrap_or((value, ""));
    let finish = match how {
        _ if ended == Some(Finish::Forfeit.name()) => Finish::Forfeit,
        _ if how == "s" || ended == Some(Finish::Agreement.name()) => Finish::Agreement,
        "r" => Finish::Resignation,
        "t" => Finish::Timeout,
        _ => Finish::Played,
    };
    Some(Verdict::from_black_margin(
        margin.parse().ok().filter(|margin: &f64| margin.is_finite())?,
        finish,
    ))
}
