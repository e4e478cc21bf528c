//! From a game to GGF.

use super::{ABORT, ENDED, EVALUATION, OTHER_KEYS, PROPERTIES};
use crate::formats::{Finish, Property, Scoresheet};
use crate::{Goal, Setup};
use alloc::{format, string::String, vec::Vec};
use grid_core::{Color, Diagram, Ending, text};
use grid_formats::sgf;

/// Writes a game on one line. GGF has no escapes, so in text brackets become braces, and line
/// breaks and other control characters spaces.
pub fn write(sheet: &Scoresheet) -> String {
    let (info, setup, mut out) =
        (&sheet.info, sheet.history.setup(), String::from("(;GM[Othello]"));
    let mut field = |key: &str, value: &str| out.extend([key, "[", &plain(value), "]"]);
    for (key, value) in
        [("PC", &info.event), ("DT", &info.date), ("PB", &info.black), ("PW", &info.white)]
    {
        value.iter().for_each(|value| field(key, value));
    }
    let mut notes: Vec<&Property> = info.properties.iter().collect();
    notes.sort_by_key(|note| note.after);
    let at = |after| {
        &notes[notes.partition_point(|note| note.after < after)
            ..notes.partition_point(|note| note.after <= after)]
    };
    let others: Vec<_> = named(at(0), OTHER_KEYS).collect();
    // A kind that was kept says more than ours, unless the game has changed since.
    let is_true = |kept: &str| kept.contains('a') == (setup.goal == Goal::Fewest);
    let kept = others.chunks_exact(2).find(|pair| pair[0] == "TY" && is_true(pair[1]));
    let is_other = |key: &str| {
        !["", "GM", "PC", "DT", "PB", "PW", "TY", "RE", "BO", "B", "W", "CO"].contains(&key)
            && key.bytes().all(|byte| byte.is_ascii_uppercase())
    };
    known_keys(at(0)).for_each(|(key, value)| field(key, value));
    field("TY", &kept.map_or_else(|| kind(setup), |pair| pair[1].into()));
    others
        .chunks_exact(2)
        .filter(|pair| is_other(pair[0]))
        .for_each(|pair| field(pair[0], pair[1]));
    let (result, ended) = result(sheet);
    field("RE", &result);
    ended.into_iter().for_each(|how| field("CO", &format!("{ENDED}{how}")));
    let (rows, side) =
        (setup.start.diagram().rows().join(" "), Diagram::mark(Some(setup.start.to_move())));
    field("BO", &format!("{} {rows} {side}", setup.start.size().width()).replace('X', "*"));
    for ((game, action), after) in sheet.history.steps().zip(1..) {
        let square = action.square().map_or("PA".into(), |square| format!("{square}"));
        let [evaluation, seconds] = [EVALUATION, sgf::SECONDS]
            .map(|name| named(at(after), name).next().unwrap_or_default());
        field(
            sgf::letter(game.position().to_move()),
            format!("{square}/{evaluation}/{seconds}").trim_end_matches('/'),
        );
        known_keys(at(after)).for_each(|(key, value)| field(key, value));
    }
    out + ";)\n"
}

/// The values of the properties with a name.
fn named<'a>(notes: &[&'a Property], name: &str) -> impl Iterator<Item = &'a str> {
    notes
        .iter()
        .filter(move |note| note.name == name)
        .flat_map(|note| &note.values)
        .map(|value| &**value)
}

/// The ratings and comments, under GGF's keys. A comment of ours would end the game.
fn known_keys<'a>(notes: &[&'a Property]) -> impl Iterator<Item = (&'static str, &'a str)> {
    let values = PROPERTIES
        .iter()
        .flat_map(|&(key, name)| named(notes, name).map(move |value| (key, value)));
    let lines = values.flat_map(|(key, value)| value.lines().map(move |line| (key, line)));
    lines.filter(|(_, line)| !plain(line).starts_with(ENDED))
}

/// The value of `TY`.
pub(super) fn kind(Setup { goal, start }: &Setup) -> String {
    format!("{}{}", start.size().width(), if *goal == Goal::Fewest { "a" } else { "" })
}

fn plain(name: &str) -> String {
    let name = text::one_line(name).replace('[', "{").replace(']', "}");
    name.replace("(;", "{;").replace(";)", ";}")
}

/// The value of `RE`, and the name of an ending that it cannot hold. A win with no stated margin
/// is written as one by every square.
fn result(sheet: &Scoresheet) -> (String, Option<&'static str>) {
    let ending = sheet.history.ending();
    let Some(verdict) = sheet.result().filter(|_| ending != Some(Ending::Abort)) else {
        return ("?".into(), ending.map(|_| ABORT));
    };
    // The sign names the winner, so the margin must not round to nothing.
    let margin = verdict
        .margin
        .filter(|&margin| margin >= 0.001)
        .unwrap_or(sheet.history.setup().start.size().area() as f64);
    let margin =
        verdict.winner.map_or(0.0, |winner| if winner == Color::Black { margin } else { -margin });
    let how = match (verdict.finish, ending) {
        (Finish::Timeout, _) => ":t",
        (Finish::Resignation | Finish::Forfeit, _) | (_, Some(Ending::Resign(_))) => ":r",
        _ => "",
    };
    let finish =
        if ending == Some(Ending::AgreedDraw) { Finish::Agreement } else { verdict.finish };
    (
        format!("{margin:+.3}{how}"),
        matches!(finish, Finish::Agreement | Finish::Forfeit).then(|| finish.name()),
    )
}
