//! SGF with `GM[4]`, or with the `GM[1]` and `GM[5]` that some Renju programs write.
//!
//! `RU` gives the variant, by name or by its number in the Gomocup protocol. What SGF has no
//! property for is written in private ones, so that any game reads back the same:
//!
//! | Property | Holds |
//! |---|---|
//! | `XO`, `XF`, `XP`, `XL` | the opening rule, the penalty for a forbidden move, the rule for passing and the move limit |
//! | `XA` | a node's opening decision or offered fifth move, as the text of its [`Action`] |
//! | `RE[Void]`, `XV` | a game that was called off |

use super::{Cause, Info, Options, ReadError, Scoresheet, replay};
use crate::{Action, Decision, Gomoku, Opening, Point, Position, Rules, Setup, Variant};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::str::FromStr;
use grid_core::sgf::{self, Entry, SgfError};
use grid_core::text::ParseError;
use grid_core::{Color, Ending, Game, History, Size};

const PRIVATE: [&str; 5] = ["XO", "XF", "XP", "XL", "XV"];

/// Reads the main line of each game in a file.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    super::numbered(sgf::read(bytes).into_iter().map(|entries| game(&entries?, options)))
}

fn game(entries: &[Entry], options: &Options) -> Result<Scoresheet, ReadError> {
    let is_gomoku = |entry: &&Entry| matches!(entry.value(), "1" | "4" | "5");
    if let Some(other) = sgf::find(entries, "GM").filter(|entry| !is_gomoku(entry)) {
        return Err(other.error(Cause::OtherGame));
    }
    let rules = options.over(stated_rules(entries)?).map_err(ReadError::new)?;
    let settled = options.rules.is_some() || sgf::find(entries, "XP").is_some();
    let setup = Setup::new(rules, start(entries, rules)?);
    let (mut history, info) = replay::replay(setup, settled, |history| moves(entries, history))?;
    if let Some(entry) = sgf::find(entries, "XV") {
        history.end(Ending::Abort).map_err(|cause| entry.error(cause))?;
    }
    Ok(Scoresheet::new(history, info).with_stated_ending(Gomoku::player_of))
}

fn moves(entries: &[Entry], history: &mut History<Gomoku>) -> Result<Info, ReadError> {
    let (mut info, mut number) = (Info::default(), 0);
    for entry in entries.iter().filter(|entry| !PRIVATE.contains(&entry.name.as_str())) {
        let action = match entry.mover() {
            Some(_) => action(entry.value(), history.game().rules().size()),
            None if entry.name == "XA" => entry.value().parse().map_err(Cause::Parse),
            None => {
                entry.keep_in(&mut info, history.actions().len())?;
                continue;
            }
        };
        number += 1;
        let played = action.and_then(|action| replay::play(history, entry.mover(), action));
        played.map_err(|cause| entry.error(cause).at_move(number))?;
    }
    Ok(info)
}

fn action(value: &str, size: Size) -> Result<Action, Cause> {
    // A letter and a number is a point's own name, which counts rows from the bottom.
    let point = value.parse().ok().or_else(|| Point::from_cell(sgf::cell(value)?, size));
    match point {
        Some(point) => Ok(Action::Place(point)),
        None if matches!(value, "" | "tt") => Ok(Action::Pass),
        None => Err(SgfError::Point.into()),
    }
}

fn stated<T>(entries: &[Entry], name: &str) -> Result<Option<T>, ReadError>
where
    T: FromStr<Err: Into<Cause>>,
{
    let parse = |entry: &Entry| entry.value().parse().map_err(|cause| entry.error(cause));
    sgf::find(entries, name).map(parse).transpose()
}

fn stated_rules(entries: &[Entry]) -> Result<Options, ReadError> {
    let limit = sgf::find(entries, "XL").map(|entry| {
        let refusal = |_| entry.error(ParseError::new(entry.value(), "a number of moves"));
        entry.value().parse().map_err(refusal)
    });
    let variant = sgf::find(entries, "RU").and_then(|entry| variant(entry.value()));
    let rules = Rules::default()
        .with_variant(variant.unwrap_or_default())
        .with_penalty(stated(entries, "XF")?.unwrap_or_default())
        .with_passing(stated(entries, "XP")?.unwrap_or_default())
        .with_move_limit(limit.transpose()?);
    Ok(Options {
        rules: Some(rules),
        size: stated(entries, "SZ")?,
        opening: stated(entries, "XO")?,
    })
}

fn variant(name: &str) -> Option<Variant> {
    match name {
        "0" => Some(Variant::Freestyle),
        "1" => Some(Variant::Standard),
        "4" => Some(Variant::Renju),
        "8" => Some(Variant::CaroOverline),
        "9" => Some(Variant::Caro),
        _ => name.parse().ok(),
    }
}

fn start(entries: &[Entry], rules: Rules) -> Result<Position, ReadError> {
    if let Some((diagram, to_move)) = sgf::set_up(entries, rules.size())? {
        return Position::from_diagram(&diagram, to_move).map_err(ReadError::new);
    }
    let white_begins = sgf::find(entries, "PL").is_some_and(|entry| entry.value() == "W");
    Ok(rules.start().with_to_move(if white_begins { Color::White } else { Color::Black }))
}

/// Writes a game.
pub fn write(sheet: &Scoresheet) -> String {
    let Setup { rules, start } = sheet.history.setup();
    let (size, result) = (rules.size(), sheet.verdict(Gomoku::color_of));
    let (width, height) = (size.width(), size.height());
    let mut root = vec![
        ("GM", "4".into()),
        ("SZ", if size.is_square() { format!("{width}") } else { format!("{width}:{height}") }),
        ("RU", rules.variant().to_string()),
        ("XF", rules.penalty().to_string()),
        ("XP", rules.passing().to_string()),
    ];
    root.extend((rules.opening() != Opening::Free).then(|| ("XO", rules.opening().to_string())));
    root.extend(rules.move_limit().map(|limit| ("XL", limit.to_string())));
    if sheet.history.ending() == Some(Ending::Abort) {
        root.push(("XV", "1".into()));
        root.extend(result.is_none().then(|| ("RE", "Void".into())));
    }
    let nodes = sheet.history.steps().map(|(game, action)| {
        let mover = sgf::letter(game.position().to_move());
        Some(match (game.decision(), action) {
            (Some(Decision::Offer { .. }), _) => ("XA", action.to_string()),
            (_, Action::Place(point)) => (mover, sgf::point(point.to_cell(size)?)),
            (_, Action::Pass) => (mover, String::new()),
            _ => ("XA", action.to_string()),
        })
    });
    let set_up = start.as_ref().map(|start| (start.diagram(), start.to_move()));
    sgf::write(&root, set_up, &sheet.info, result, nodes)
}
