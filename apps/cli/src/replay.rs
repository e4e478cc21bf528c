//! The `replay` command of the board games, and the reading of files for every command.

mod input;
mod recorded;
mod saved;

pub(crate) use input::advice;
pub use input::{Input, each_position, each_reading, records};
pub use recorded::Recorded;
pub(crate) use saved::{each_saved, saved};

use crate::output::{Output, Report, result_sentence};
use anyhow::Result;
use grid_core::{Color, Ending, Finish, Status, text};
use grid_formats::Reading;
use grid_formats::Scoresheet;
use serde_json::json;

/// Checks each game of each file, and prints its result.
pub fn run<G: Recorded>(input: &Input, options: &G::Options, output: &mut Output) -> Result<()> {
    let is_json = output.is_json();
    each_reading::<G>(input, options, Default::default(), output, |reading, _| {
        Ok(report(&reading, is_json))
    })
}

fn report<G: Recorded>(reading: &Reading<G>, is_json: bool) -> Report {
    let Scoresheet { info, history, .. } = &reading.sheet;
    let (game, moves) = (history.game(), G::moves(history));
    let color = |seat| if game.seat(Color::Black) == seat { Color::Black } else { Color::White };
    let (status, tree_moves) = (game.status(), reading.tree_moves());
    let mut json =
        json!({"moves": moves, "over": status.is_over(), "winner": status.winner().map(color)});
    game.add_keys(&mut json);
    (json["black_name"], json["white_name"]) = (json!(info.black), json!(info.white));
    json["tree_moves"] = tree_moves.into();
    // Drawing a board takes as long as reading its game.
    if is_json {
        return Report { json, text: String::new() };
    }

    // The rules know a win that is merely stated only as a resignation.
    let why = |reason: &G::Reason| match (history.ending(), info.result.map(|stated| stated.finish))
    {
        (Some(Ending::Resign(_)), Some(Finish::Forfeit)) => "forfeit".into(),
        (Some(Ending::Resign(_) | Ending::AgreedDraw), Some(Finish::Played)) => "as stated".into(),
        _ => reason.to_string(),
    };
    let standing = match &status {
        Status::Turn(seat) => format!("{} to move", color(*seat)),
        Status::Over { outcome, reason } => result_sentence(*outcome, &why(reason), color),
    };
    let players = info.black.as_ref().zip(info.white.as_ref());
    let players = players.map(|(black, white)| format!("{black} against {white}"));
    let mut text =
        players.map(|players| format!("{}\n", text::printable(&players))).unwrap_or_default();
    text += &format!("{}\nAfter {moves} moves: {standing}.\n", game.picture());
    if tree_moves > history.actions().len() {
        text += &format!("With its variations the tree has {tree_moves} moves.\n");
    }
    Report { json, text }
}
