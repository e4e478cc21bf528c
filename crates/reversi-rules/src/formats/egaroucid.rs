//! Egaroucid's saved game: JSON with an object for each position, under its number of discs.

use super::{Cause, Info, ReadError, Scoresheet};
use crate::{Position, Reversi, Rules, Setup, Square, SquareSet};
use alloc::{boxed::Box, string::ToString};
use grid_core::{Color, Size, text::ParseError};
use grid_formats::{File, Items, TextError};
use serde_json::Value;

pub(super) fn recognize(file: &File) -> bool {
    file.text().contains("\"board_player\"") && file.text().contains("\"policy\"")
}

pub(super) fn games<'a>(file: &File, rules: &Rules) -> Items<'a, Reversi> {
    Box::new(core::iter::once(game(file.text(), rules).map(Into::into)))
}

fn game(text: &str, rules: &Rules) -> Result<Scoresheet, ReadError> {
    // It may be pasted inside a code fence.
    let text = text.find('{').and_then(|start| text.get(start..=text.rfind('}')?)).unwrap_or(text);
    let game: Value = serde_json::from_str(text)
        .map_err(|error| ReadError::new(TextError::syntax("JSON", error)))?;
    let mut nodes = (0..=64).filter_map(|discs: u8| game.get(discs.to_string()));
    let missing = || ReadError::new(Cause::Missing("board", "the first position"));
    let mut history = super::start(Setup::new(
        rules.goal(),
        nodes.next().and_then(position).ok_or_else(missing)?,
    ));
    for (node, number) in nodes.zip(1..) {
        let fault =
            |expected| ReadError::new(ParseError::new(&node.to_string(), expected)).at_move(number);
        let square = node["policy"]
            .as_u64()
            .and_then(square)
            .ok_or_else(|| fault("a position with its move"))?;
        grid_formats::play(&mut history, None, square.into())
            .map_err(|cause| ReadError::new(cause).at_move(number))?;
        if position(node)
            .is_none_or(|stated| stated.diagram() != history.game().position().diagram())
        {
            return Err(fault("the position that its move leads to"));
        }
    }
    let known = |key| {
        game[key]
            .as_str()
            .map(str::trim)
            .filter(|value| !matches!(*value, "" | "?"))
            .map(Into::into)
    };
    let mut info = Info::default();
    (info.black, info.white, info.date) =
        (known("black_player"), known("white_player"), known("date"));
    info.properties
        .extend(known("memo").map(|memo| grid_core::Property::new(0, "C", [memo].into())));
    Ok(Scoresheet::new(history, info))
}

/// Bit 63 is a1, and bit 0 is h8.
fn square(bit: u64) -> Option<Square> {
    let index = 63_u64.checked_sub(bit)? as u8;
    Square::new(index / 8, index % 8)
}

fn position(node: &Value) -> Option<Position> {
    let discs = |key| {
        let bits = node[key].as_u64()?;
        Some((0..64).filter(|bit| bits >> bit & 1 == 1).filter_map(square).collect::<SquareSet>())
    };
    let (own, other, size) = (discs("board_player")?, discs("board_opponent")?, Size::of::<8, 8>());
    match node["player"].as_u64()? {
        0 => Position::new(size, own, other, Color::Black).ok(),
        _ => Position::new(size, other, own, Color::White).ok(),
    }
}
