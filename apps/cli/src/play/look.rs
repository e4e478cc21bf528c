//! The player's own names for cells and colours.

use anyhow::Result;
use grid_core::hidden::Coord;
use sea_battle_rules::Labels;

/// How a match's words are put to the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    /// The letters on the edge of a sheet.
    pub labels: Labels,
    /// Whether black is shown as red, and white as black.
    pub red: bool,
}

impl Look {
    /// A text with its cells and colours renamed.
    pub(crate) fn say(&self, text: &str) -> String {
        let is_in_a_word = |c: char| c.is_alphanumeric() || c == '-' || c == '`';
        let rename = |part: &str| {
            let word = part.trim_end_matches(|c| !is_in_a_word(c));
            let renamed = match (word, word.parse::<Coord>()) {
                ("black", _) if self.red => "red".into(),
                ("white", _) if self.red => "black".into(),
                (_, Ok(at)) if self.labels != Labels::Latin => self.labels.show(at),
                _ => word.into(),
            };
            renamed + &part[word.len()..]
        };
        text.split_inclusive(|c| !is_in_a_word(c)).map(rename).collect()
    }

    /// A typed cell or action in the match's notation.
    pub(crate) fn read(&self, typed: &str) -> Result<String> {
        match self.labels.parse(typed) {
            Ok(at) if self.labels != Labels::Latin || !typed.is_ascii() => Ok(at.to_string()),
            Err(error) if self.labels != Labels::Latin => Err(error.into()),
            _ => Ok(typed.into()),
        }
    }

    /// The labels of a board's columns and rows.
    pub(crate) fn edges(&self, board: &grid_games::snapshot::Board) -> [Vec<String>; 2] {
        let count = |labels: &[String]| 0..labels.len() as u8;
        match self.labels {
            Labels::Latin => [board.columns.clone(), board.rows.clone()],
            labels => [
                count(&board.columns).map(|column| labels.column(column)).collect(),
                count(&board.rows).map(|row| labels.row(row)).collect(),
            ],
        }
    }

    /// The boards of a snapshot in plain text.
    pub(crate) fn picture(&self, snapshot: &grid_games::Snapshot) -> String {
        let mut shown = snapshot.clone();
        for board in shown.boards.iter_mut().filter(|_| self.labels != Labels::Latin) {
            [board.columns, board.rows] = self.edges(board);
            board.naming = grid_games::snapshot::Naming::ColumnRow;
            let cells = board.pieces.iter_mut().flat_map(|piece| &mut piece.cells);
            cells.for_each(|cell| *cell = self.say(cell));
        }
        shown.to_string()
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
