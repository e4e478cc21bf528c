//! The Generic Game Format of the GGS server: `(;GM[Othello]...BO[8 ... *]B[d3]W[c5];)`.
//!
//! A game starts from its `BO`, and is anti if its `TY` says so. Komi changes the stated result
//! and not the game. Evaluations, clocks and ratings are skipped.

use super::{Cause, Finish, Info, ReadError, Scoresheet, Verdict};
use crate::{Action, Goal, Position, Reversi, Setup};
use alloc::{format, string::String, vec::Vec};
use grid_core::text::{self, ParseError};
use grid_core::{Color, Size, sgf};

/// GGF names its game, where SGF numbers it.
pub(super) fn recognize(text: &str) -> bool {
    match text.split_once("GM[") {
        Some((_, game)) => game.starts_with(char::is_alphabetic),
        None => text.contains("]BO["),
    }
}

/// Reads a file of games.
pub fn read(bytes: &[u8]) -> Vec<Result<Scoresheet, ReadError>> {
    let text = text::decode(bytes);
    let (mut rest, mut line, mut games) = (&*text, 1, Vec::new());
    while let Some((before, record)) = rest.split_once("(;") {
        line += before.matches('\n').count();
        let (fields, after) = fields(record);
        games.push(
            fields
                .and_then(|fields| game(&fields))
                .map_err(|error| error.on_line(line).in_game(games.len() + 1)),
        );
        line += record[..record.len() - after.len()].matches('\n').count();
        rest = after;
    }
    games
}

/// A key and its value.
type Field<'a> = (&'a str, &'a str);

/// The fields of a record, and the text after them.
fn fields(mut rest: &str) -> (Result<Vec<Field<'_>>, ReadError>, &str) {
    let mut fields = Vec::new();
    loop {
        rest = rest.trim_start();
        if let Some(after) = rest.strip_prefix(";)") {
            return (Ok(fields), after);
        }
        let (key, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_uppercase()).unwrap_or(rest.len()));
        // A value also stops at `(;`, so that a record that is cut off does not swallow the next.
        let value = after.strip_prefix('[').and_then(|value| {
            value
                .match_indices([']', '('])
                .map(|(end, _)| value.split_at(end))
                .find(|(_, after)| after.starts_with(']') || after.starts_with("(;"))
        });
        match value.and_then(|(value, after)| Some((value, after.strip_prefix(']')?))) {
            Some((value, after)) => {
                fields.push((key, value.trim()));
                rest = after;
            }
            None => {
                return (
                    Err(ReadError::new(Cause::Missing("the closing `;)`")).with_text(rest)),
                    rest,
                );
            }
        }
    }
}

fn game(fields: &[(&str, &str)]) -> Result<Scoresheet, ReadError> {
    let field = |name: &str| fields.iter().find(|field| field.0 == name).map(|field| field.1);
    let known = |name| field(name).filter(|value| !matches!(*value, "" | "?")).map(String::from);
    if let Some(other) = field("GM").filter(|name| !name.eq_ignore_ascii_case("othello")) {
        return Err(ReadError::new(Cause::OtherGame).with_text(other));
    }
    let start = board(field("BO").ok_or(ReadError::new(Cause::Missing("the board, BO,")))?)
        .map_err(ReadError::new)?;
    let goal =
        if field("TY").is_some_and(|kind| kind.contains('a')) { Goal::Fewest } else { Goal::Most };
    let mut history = super::start(Setup::new(goal, start));
    let mover = |key| Color::ALL.iter().copied().find(|&color| sgf::letter(color) == key);
    for ((color, value), number) in
        fields.iter().filter_map(|&(key, value)| Some((mover(key)?, value))).zip(1..)
    {
        let action =
            value.split('/').next().unwrap_or(value).parse::<Action>().map_err(Cause::from);
        let played = action.and_then(|action| super::play(&mut history, Some(color), action));
        played.map_err(|cause| ReadError::new(cause).at_move(number).with_text(value))?;
    }
    let mut info = Info::default();
    (info.black, info.white, info.event, info.date) =
        (known("PB"), known("PW"), known("PC"), known("DT"));
    info.result = field("RE").and_then(result);
    Ok(Scoresheet::new(history, info).with_stated_ending(Reversi::player_of))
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

fn result(value: &str) -> Option<Verdict> {
    let (margin, how) = value.split_once(':').unwrap_or((value, ""));
    let finish = match how {
        "r" => Finish::Resignation,
        "t" => Finish::Timeout,
        "s" => Finish::Agreement,
        _ => Finish::Played,
    };
    // Edax writes -127 for a game that has no result.
    let margin =
        margin.parse().ok().filter(|&margin: &f64| margin.is_finite() && margin != -127.0)?;
    Some(Verdict::from_black_margin(margin, finish))
}

/// Writes a game on one line. GGF has no escapes, so brackets in names become braces.
pub fn write(sheet: &Scoresheet) -> String {
    let (info, Setup { goal, start }) = (&sheet.info, sheet.history.setup());
    let mut out = String::from("(;GM[Othello]");
    for (key, value) in
        [("PC", &info.event), ("DT", &info.date), ("PB", &info.black), ("PW", &info.white)]
    {
        out.extend(value.iter().map(|value| {
            format!("{key}[{}]", value.replace("(;", "{;").replace('[', "{").replace(']', "}"))
        }));
    }
    let side = start.size().width();
    let result =
        super::verdict(sheet).map_or("?".into(), |verdict| result_text(verdict, start.size()));
    let squares = format!(
        "{} {}",
        start.diagram().rows().join(" "),
        grid_core::Diagram::mark(Some(start.to_move()))
    );
    let anti = if *goal == Goal::Fewest { "a" } else { "" };
    out += &format!("TY[{side}{anti}]RE[{result}]BO[{side} {}]", squares.replace('X', "*"));
    for (game, action) in sheet.history.steps() {
        let square = action.square().map_or("PA".into(), |square| format!("{square}"));
        out += &format!("{}[{square}]", sgf::letter(game.position().to_move()));
    }
    out + ";)\n"
}

/// A win with no stated margin is written as one by every square.
fn result_text(verdict: Verdict, size: Size) -> String {
    let margin = verdict.margin.unwrap_or(size.area() as f64);
    let margin =
        verdict.winner.map_or(0.0, |winner| if winner == Color::Black { margin } else { -margin });
    let how = match verdict.finish {
        Finish::Resignation => ":r",
        Finish::Timeout => ":t",
        Finish::Agreement => ":s",
        _ => "",
    };
    format!("{margin:+.3}{how}")
}
