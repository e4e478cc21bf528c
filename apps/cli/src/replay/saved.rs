//! Our own records, of any game.

use super::records;
use crate::cli::Files;
use crate::output::{Output, Report, result_sentence};
use crate::play::{self, Table};
use anyhow::Result;
use grid_games::{Match, Player, Settings, Viewer};
use serde_json::json;

/// Answers each saved game of each file.
pub(crate) fn each_saved(
    files: &Files,
    table: &Table,
    output: &mut Output,
    answer: impl Fn(&Match) -> Result<Report>,
) -> Result<()> {
    let open = |record: &_| {
        let game = Match::resume(&play::history(record, &table.rules)?, 0, Settings::default())?;
        answer(&game.with_look(table.rules.look()))
    };
    output.each_file(files, |bytes, output| {
        records(&bytes, open).try_for_each(|game| output.item(game))
    })
}

/// Checks each saved game, and prints its result.
pub(crate) fn saved(files: &Files, table: &Table, output: &mut Output) -> Result<()> {
    each_saved(files, table, output, |game| {
        let (shown, look) = (game.snapshot(Viewer::Spectator), table.look_of(game.rules())?);
        let verdict = match &shown.result {
            None => format!("{} to move", shown.turn.unwrap_or(Player::First)),
            Some(result) => result_sentence(result.outcome, &result.text, |seat| seat),
        };
        let moves = shown.events.len();
        Ok(Report {
            json: json!({"moves": moves, "over": game.is_over(), "winner": game.winner()}),
            text: format!("{}\nAfter {moves} moves: {verdict}.\n", look.picture(&shown)),
        })
    })
}
