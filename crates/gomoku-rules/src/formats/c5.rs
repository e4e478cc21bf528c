//! The record of Chinese computer-games contests:
//! `{[C5][first team][second team][result][date and place][event];B(H,8)MARK[1];W(G,7)}`.
//!
//! The first team is black. A move's `MARK` is kept as a property of that name.

use super::{Cause, Info, Options, Property, ReadError, Reading, Remark, Scoresheet};
use crate::{Action, Gomoku};
use alloc::{boxed::Box, string::String, vec, vec::Vec};
use grid_core::{
    Color,
    text::{self, ParseError},
};
use grid_formats::{Cursor, File, Found, Items};

pub(super) fn games(file: File, options: Options) -> Items<Gomoku> {
    let (mut offset, mut cursor) = (0, Cursor::default());
    Box::new(core::iter::from_fn(move || {
        let text = file.text();
        let start = offset + text[offset..].find("{[")? + 1;
        offset = text[start..].find("{[").map_or(text.len(), |next| start + next);
        let line = cursor.seek(text, start);
        Some(
            game(&text[start..offset], line, &options)
                .map(Found::Game)
                .map_err(|error| error.on_line(line)),
        )
    }))
}

fn game(mut record: &str, line: usize, options: &Options) -> Result<Reading, ReadError> {
    let mut fields = Vec::new();
    while let Some((field, rest)) =
        record.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'))
    {
        fields.push(field.trim());
        record = rest;
    }
    if !fields.first().is_some_and(|game| game.eq_ignore_ascii_case("c5")) {
        return Err(
            ReadError::new(Cause::OtherGame("gomoku")).with_text(fields.first().unwrap_or(&record))
        );
    }
    let (moves, _) = record
        .split_once('}')
        .ok_or(ReadError::new(Cause::Missing("end-of-game", "the closing `}`")))?;
    let known = |index: usize| fields.get(index).copied().filter(|field| !field.is_empty());
    let mut info = Info::default();
    [info.black, info.white, info.event] = [1, 2, 5].map(|index| known(index).map(String::from));
    info.result = known(3).and_then(grid_formats::parse_result);
    let unread =
        known(3).filter(|_| info.result.is_none()).map(|result| Remark::passed_over(line, result));
    let when = known(4).unwrap_or_default();
    let place = when.trim_start_matches(|c: char| c.is_ascii_digit() || " ./-:年月日".contains(c));
    info.date = Some(when[..when.len() - place.len()].trim().into())
        .filter(|date: &String| !date.is_empty());
    info.properties.extend((!place.is_empty()).then(|| Property::new(0, "PC", vec![place.into()])));

    let (moves, rules) =
        (text::normalize(moves), options.over(Options::default()).map_err(ReadError::new)?);
    let mut reading =
        Reading::new(grid_formats::replay(rules.into(), Some(options), |mut history| {
            let mut info = info.clone();
            for (text, number) in
                moves.split(';').map(str::trim).filter(|text| !text.is_empty()).zip(1..)
            {
                let (color, action, mark) = stone(text).ok_or_else(|| {
                    ReadError::new(ParseError::new(text, "a move such as B(H,8)")).at_move(number)
                })?;
                let played = grid_formats::play(&mut history, Some(color), action);
                played.map_err(|cause| ReadError::new(cause).at_move(number).with_text(text))?;
                info.properties.extend(
                    mark.map(|mark| {
                        Property::new(history.actions().len(), "MARK", vec![mark.into()])
                    }),
                );
            }
            Ok(Scoresheet::new(history, info))
        })?);
    reading.remarks.extend(unread);
    Ok(reading)
}

/// Reads `b(h,8)`, and any `mark[1]` after it.
fn stone(text: &str) -> Option<(Color, Action, Option<&str>)> {
    let (color, rest) = text.split_once('(')?;
    let (point, mark) = rest.split_once(')')?;
    let color = match color.trim() {
        "b" => Color::Black,
        "w" => Color::White,
        _ => return None,
    };
    let mark = match mark.trim() {
        "" => None,
        mark => {
            Some(mark.strip_prefix("mark[")?.strip_suffix(']').filter(|mark| !mark.contains(']'))?)
        }
    };
    Some((color, point.replace(',', "").parse().ok()?, mark))
}
