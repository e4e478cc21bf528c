//! The player's own names for cells and colours.

use anyhow::Result;
use grid_games::snapshot::{self, Board, Naming};
use grid_games::{Size, Snapshot};
use std::{fmt::Debug, sync::Arc};

/// Letters for the edge of a board, in place of those in the match's notation.
pub(crate) trait Lettering: Debug + Send + Sync {
    /// Refuses a board that it has too few letters for.
    fn check(&self, size: Size) -> Result<()>;

    /// The labels of the columns and the rows, unless they are the usual ones.
    fn edges(&self, size: Size) -> Option<[Vec<String>; 2]>;

    /// Its name for a cell, if the word is one and the name is another.
    fn rename(&self, cell: &str) -> Option<String>;

    /// A typed cell in the match's notation.
    fn read(&self, typed: &str) -> Result<String>;
}

/// How a match is put to the player.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    pub(crate) boards: snapshot::Look,
    pub(crate) lettering: Option<Arc<dyn Lettering>>,
}

impl Look {
    /// A text with its cells and colours renamed.
    pub(crate) fn say(&self, text: &str) -> String {
        let is_in_a_word = |c: char| c.is_alphanumeric() || c == '-' || c == '`';
        let rename = |part: &str| {
            let word = part.trim_end_matches(|c| !is_in_a_word(c));
            let renamed = match word {
                "black" => Some(self.boards.black.to_string()),
                "white" => Some(self.boards.white.to_string()),
                _ => self.lettering.as_ref().and_then(|lettering| lettering.rename(word)),
            };
            renamed.unwrap_or_else(|| word.into()) + &part[word.len()..]
        };
        text.split_inclusive(|c| !is_in_a_word(c)).map(rename).collect()
    }

    /// A typed cell or action in the match's notation.
    pub(crate) fn read(&self, typed: &str) -> Result<String> {
        self.lettering.as_ref().map_or_else(|| Ok(typed.into()), |lettering| lettering.read(typed))
    }

    fn own_edges(&self, board: &Board) -> Option<[Vec<String>; 2]> {
        self.lettering.as_ref()?.edges(Size::new(board.columns.len(), board.rows.len()).ok()?)
    }

    /// The labels of a board's columns and rows.
    pub(crate) fn edges(&self, board: &Board) -> [Vec<String>; 2] {
        self.own_edges(board).unwrap_or_else(|| [board.columns.clone(), board.rows.clone()])
    }

    /// The boards of a snapshot in plain text.
    pub(crate) fn picture(&self, snapshot: &Snapshot) -> String {
        let mut shown = snapshot.clone();
        for board in &mut shown.boards {
            let Some(edges) = self.own_edges(board) else { continue };
            ([board.columns, board.rows], board.naming) = (edges, Naming::ColumnRow);
            let cells = board.pieces.iter_mut().flat_map(|piece| &mut piece.cells);
            cells.for_each(|cell| *cell = self.say(cell));
        }
        shown.to_string()
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
