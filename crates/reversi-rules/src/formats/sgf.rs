//! SGF with `GM[2]`, in Quarry's dialect (`B[cd]`) and in Edax's (`B[c4]`).
//!
//! Without set-up discs a game begins from the usual centre. `RU[anti]` marks the anti game.

use super::{Cause, Info, ReadError, Scoresheet};
use crate::{Action, Goal, Position, Reversi, Rules, Setup};
use alloc::{format, string::String, vec, vec::Vec};
use grid_core::sgf::{self, Entry, SgfError};

/// Reads the main line of each game in a file. `rules` give what a game does not state.
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    let games = sgf::read(bytes).into_iter().zip(1..);
    games
        .map(|(entries, number)| game(&entries?, rules).map_err(|error| error.in_game(number)))
        .collect()
}

fn game(entries: &[Entry], rules: Rules) -> Result<Scoresheet, ReadError> {
    let mut history = super::start(setup(entries, rules)?);
    let (mut info, mut moves) = (Info::default(), 0);
    for entry in entries {
        let Some(color) = entry.mover() else {
            entry.keep_in(&mut info, history.actions().len())?;
            continue;
        };
        moves += 1;
        let played =
            action(entry.value()).and_then(|action| super::play(&mut history, Some(color), action));
        played.map_err(|cause| entry.error(cause).at_move(moves))?;
    }
    Ok(Scoresheet::new(history, info).with_stated_ending(Reversi::player_of))
}

fn setup(entries: &[Entry], mut rules: Rules) -> Result<Setup, ReadError> {
    if let Some(other) = sgf::find(entries, "GM").filter(|entry| entry.value() != "2") {
        return Err(other.error(Cause::OtherGame));
    }
    if let Some(entry) = sgf::find(entries, "SZ") {
        let size =
            entry.value().parse().map_err(|cause: grid_core::SizeError| entry.error(cause))?;
        rules = rules.with_size(size).map_err(|cause| entry.error(cause))?;
    }
    if let Some(named) =
        sgf::find(entries, "RU").and_then(|entry| entry.value().parse::<Rules>().ok())
    {
        rules = rules.with_goal(named.goal());
    }
    let mut setup = Setup::from(rules);
    if let Some((diagram, to_move)) = sgf::set_up(entries, rules.size())? {
        setup.start = Position::from_diagram(&diagram, to_move).map_err(ReadError::new)?;
    }
    Ok(setup)
}

fn action(value: &str) -> Result<Action, Cause> {
    match value.parse() {
        Ok(action) => Ok(action),
        Err(_) if matches!(value, "" | "tt") => Ok(Action::Pass),
        Err(_) => Ok(Action::Place(sgf::cell(value).ok_or(SgfError::Point)?.into())),
    }
}

/// Writes a game in Quarry's dialect, with the first position set up.
pub fn write(sheet: &Scoresheet) -> String {
    let Setup { goal, start } = sheet.history.setup();
    let mut root = vec![("GM", "2".into()), ("SZ", format!("{}", start.size().width()))];
    root.push(("RU", if *goal == Goal::Fewest { "anti" } else { "othello" }.into()));
    let moves = super::without_implied_passes(&sheet.history).map(|step| {
        let (color, action) = step?;
        Some((
            sgf::letter(color),
            action.square().map(|square| sgf::point(square.into())).unwrap_or_default(),
        ))
    });
    sgf::write(
        &root,
        Some((start.diagram(), start.to_move())),
        &sheet.info,
        super::verdict(sheet),
        moves,
    )
}
