//! The Generic Game Format of the GGS server: `(;GM[Othello]...BO[8 ... *]B[d3]W[c5];)`.
//!
//! A game starts from its `BO`, and is anti if its `TY` says so. Komi changes the stated result
//! and not the game. Evaluations, clocks and ratings are skipped.

use super::{Cause, Finish, Info, ReadError, Reading, Scoresheet, Source, Verdict};
use crate::{Action, Goal, Position, Reversi, Setup};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use grid_core::text::{self, ParseError};
use grid_core::{Color, Ending, Size};
use grid_formats::sgf;
use grid_formats::{Found, Items};

/// Reads a file of games.
pub fn read(bytes: &[u8]) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(games(bytes.into()))
}

pub(super) fn games(source: Source) -> Items<Reversi> {
    let (mut offset, mut counted, mut line) = (0, 0, 1);
    Box::new(core::iter::from_fn(move || {
        let (bytes, start) = (source.bytes(), source.find("(;", offset)? + 2);
        line += bytes[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        let fields = Fields(&bytes[start..]);
        let mut end = fields.clone();
        end.by_ref().for_each(drop);
        (offset, counted) = (bytes.len() - end.0.len(), start);
        let game = match end.0.starts_with(b";)") {
            true => game(&source, &fields).map(Found::Game),
            false => Err(ReadError::new(Cause::Missing("the closing `;)`"))
                .with_text(&source.decode(&end.0[..end.0.len().min(200)]))),
        };
        Some(game.map_err(|error| error.on_line(line)))
    }))
}

/// The keys and values of a record, up to whatever is no field.
#[derive(Clone)]
struct Fields<'a>(&'a [u8]);

impl<'a> Iterator for Fields<'a> {
    type Item = (&'a [u8], &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        self.0 = self.0.trim_ascii_start();
        let (key, rest) =
            self.0.split_at(self.0.iter().take_while(|byte| byte.is_ascii_uppercase()).count());
        let rest = rest.strip_prefix(b"[")?;
        // A value also stops at `(;`, so that a record that is cut off does not swallow the next.
        let end = (0..rest.len()).find(|&at| rest[at] == b']' || rest[at..].starts_with(b"(;"))?;
        self.0 = rest[end..].strip_prefix(b"]")?;
        Some((key, rest[..end].trim_ascii()))
    }
}

fn game(source: &Source, fields: &Fields) -> Result<Reading, ReadError> {
    let field = |name: &str| {
        fields.clone().find(|field| field.0 == name.as_bytes()).map(|field| source.decode(field.1))
    };
    let known = |name| field(name).filter(|value| !matches!(&**value, "" | "?")).map(String::from);
    let is_reversi = |name: &str| ["othello", "reversi"].contains(&&*text::normalize(name));
    if let Some(other) = field("GM").filter(|name| !is_reversi(name)) {
        return Err(ReadError::new(Cause::OtherGame).with_text(&other));
    }
    let start = board(&field("BO").ok_or(ReadError::new(Cause::Missing("the board, BO,")))?)
        .map_err(ReadError::new)?;
    let goal =
        if field("TY").is_some_and(|kind| kind.contains('a')) { Goal::Fewest } else { Goal::Most };
    let mut history = super::start(Setup::new(goal, start));
    let mover =
        |key| Color::ALL.iter().copied().find(|&color| sgf::letter(color).as_bytes() == key);
    let moves = fields.clone().filter_map(|(key, value)| Some((mover(key)?, source.decode(value))));
    for ((color, value), number) in moves.zip(1..) {
        let action =
            value.split('/').next().unwrap_or(&value).parse::<Action>().map_err(Cause::from);
        let played =
            action.and_then(|action| grid_formats::play(&mut history, Some(color), action));
        played.map_err(|cause| ReadError::new(cause).at_move(number).with_text(&value))?;
    }
    let mut info = Info::default();
    (info.black, info.white, info.event, info.date) =
        (known("PB"), known("PW"), known("PC"), known("DT"));
    info.result = field("RE").as_deref().and_then(result);
    let mut reading = Reading::new(Scoresheet::new(history, info));
    // Komi is in the stated result and not on the board.
    reading.remarks.retain(|_| field("KM").is_none());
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

/// Writes a game on one line. GGF has no escapes, so in names brackets become braces, and line
/// breaks and other control characters spaces.
pub fn write(sheet: &Scoresheet) -> String {
    let (info, Setup { goal, start }) = (&sheet.info, sheet.history.setup());
    let mut out = String::from("(;GM[Othello]");
    for (key, value) in
        [("PC", &info.event), ("DT", &info.date), ("PB", &info.black), ("PW", &info.white)]
    {
        out.extend(value.iter().map(|value| format!("{key}[{}]", plain(value))));
    }
    let side = start.size().width();
    let text = |verdict| result_text(verdict, sheet.history.ending(), start.size());
    let result = super::verdict(sheet).map_or("?".into(), text);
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

fn plain(name: &str) -> String {
    let name = text::one_line(name).replace('[', "{").replace(']', "}");
    name.replace("(;", "{;").replace(";)", ";}")
}

/// A win with no stated margin is written as one by every square.
fn result_text(verdict: Verdict, ending: Option<Ending>, size: Size) -> String {
    let margin = verdict.margin.unwrap_or(size.area() as f64);
    let margin =
        verdict.winner.map_or(0.0, |winner| if winner == Color::Black { margin } else { -margin });
    let how = match (verdict.finish, ending) {
        (Finish::Timeout, _) => ":t",
        (Finish::Resignation | Finish::Forfeit, _) | (_, Some(Ending::Resign(_))) => ":r",
        (Finish::Agreement, _) | (_, Some(Ending::AgreedDraw)) => ":s",
        _ => "",
    };
    format!("{margin:+.3}{how}")
}
