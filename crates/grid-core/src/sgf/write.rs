//! From a game to SGF text.

use super::point;
use crate::{Color, Diagram, Finish, Info, Verdict};
use alloc::{format, string::String, vec::Vec};

/// Writes one game.
///
/// `root` has the game's own first properties, such as `GM` and `SZ`. `actions` has a property for
/// each action, or `None` for one that is left out. `result` stands in for `info.result`.
pub fn write(
    root: &[(&str, String)],
    set_up: Option<(Diagram, Color)>,
    info: &Info,
    result: Option<Verdict>,
    actions: impl Iterator<Item = Option<(&'static str, String)>>,
) -> String {
    let mut out = String::from("(;FF[4]CA[UTF-8]");
    let result = result.map(result_text);
    let known = [
        ("PB", &info.black),
        ("PW", &info.white),
        ("EV", &info.event),
        ("DT", &info.date),
        ("RE", &result),
    ];
    root.iter().for_each(|(name, value)| push(&mut out, name, [value]));
    known.iter().for_each(|(name, value)| push(&mut out, name, *value));
    if let Some((diagram, to_move)) = set_up {
        for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
            push(
                &mut out,
                name,
                diagram.pieces().filter(|piece| piece.1 == color).map(|(cell, _)| point(cell)),
            );
        }
        push(&mut out, "PL", [letter(to_move)]);
    }

    let mut kept: Vec<_> = info.properties.iter().collect();
    kept.sort_by_key(|property| property.after);
    let mut kept = kept.into_iter().peekable();
    for (played, action) in actions.enumerate() {
        while let Some(property) = kept.next_if(|property| property.after <= played) {
            push(&mut out, &property.name, &property.values);
        }
        if let Some((name, value)) = action {
            out += if played % 10 == 0 { "\n;" } else { ";" };
            push(&mut out, name, [value]);
        }
    }
    kept.for_each(|property| push(&mut out, &property.name, &property.values));
    out + ")\n"
}

fn push(out: &mut String, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
    for (index, value) in values.into_iter().enumerate() {
        let escaped = value.as_ref().replace('\\', "\\\\").replace(']', "\\]");
        *out += &format!("{}[{escaped}]", if index == 0 { name } else { "" });
    }
}

/// The name of a colour's move, and its mark in `PL` and `RE`.
pub const fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn result_text(verdict: Verdict) -> String {
    let Some(winner) = verdict.winner.map(letter) else {
        return if verdict.finish == Finish::Agreement { "Draw" } else { "0" }.into();
    };
    match (verdict.finish, verdict.margin) {
        (Finish::Resignation, _) => format!("{winner}+R"),
        (Finish::Timeout, _) => format!("{winner}+T"),
        (_, Some(margin)) => format!("{winner}+{margin}"),
        (_, None) => format!("{winner}+"),
    }
}
