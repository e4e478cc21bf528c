//! Tables whose header names the column of moves.

use super::meta::Key;
use super::unit::Unit;
use super::{line, word};
use crate::ReadError;
use crate::{Notation, TextError};
use alloc::vec::Vec;

pub(super) struct Table {
    delimiter: char,
    keys: Vec<Key>,
    moves: usize,
    /// Whether a row holds a game, and not one move.
    whole_games: bool,
}

/// The fields of a line. A delimiter inside quotes is text.
fn fields(line: &str, delimiter: char) -> Vec<&str> {
    let mut quoted = false;
    let splits = |c: char| {
        quoted ^= c == '"';
        c == delimiter && !quoted
    };
    line.split(splits).map(|field| field.trim().trim_matches('"')).collect()
}

impl Table {
    pub(super) fn from_header(line: &str) -> Option<Self> {
        ['\t', ';', ',', '|'].into_iter().filter(|&c| line.contains(c)).find_map(|delimiter| {
            let names = fields(line, delimiter);
            let column = |is_key: fn(&str) -> bool| {
                names.iter().position(|name| {
                    let words: Vec<_> = name.split([' ', '_']).collect();
                    let counts = |word: &&str| {
                        word::is_one_of(
                            word,
                            &["num", "n", "total", "count", "number", "no", "best", "last"],
                        )
                    };
                    words.len() <= 2
                        && !words.iter().any(counts)
                        && words.last().is_some_and(|word| is_key(word))
                })
            };
            let games = column(word::names_moves);
            let moves = games.or_else(|| column(word::names_move))?;
            let keys = names.iter().map(|name| Key::of(name)).collect();
            Some(Self { delimiter, keys, moves, whole_games: games.is_some() })
        })
    }

    /// Reads a row, unless the line is none or its column of moves is not what the header says.
    pub(super) fn row<G: Notation>(&self, text: &str, number: usize) -> Option<Unit<G>> {
        let fields = fields(text, self.delimiter);
        let moves = fields.get(self.moves).filter(|_| fields.len() <= self.keys.len())?;
        let mut unit = line::field::<G>(moves, number);
        let has_moves = |field: &&str| line::field::<G>(field, number).placements() > 0;
        if !self.whole_games {
            let elsewhere = self.keys.iter().any(|key| matches!(key, Key::Black | Key::White));
            return (unit.placements() > 0 && !elsewhere).then_some(unit);
        }
        let spills = unit.moves() == 1 && fields.get(self.moves + 1).is_some_and(has_moves);
        let is_count = moves.parse::<u32>().is_ok();
        if spills
            || is_count
            || unit.placements() == 0
                && fields.iter().all(|field| field.chars().all(|c| "-: ".contains(c)))
        {
            return None;
        }
        if unit.tokens.is_empty() {
            unit = unit.faulty(ReadError::new(TextError::NoGame).with_text(text));
        }
        for (&key, value) in self.keys.iter().zip(fields) {
            // A column named for a colour may hold its score.
            let is_score = matches!(key, Key::Black | Key::White) && value.parse::<u8>().is_ok();
            if let Some(Err(error)) = (!is_score).then(|| unit.meta.tag::<G>(key, value, number)) {
                unit = unit.faulty(error);
            }
        }
        (unit.opened, unit.closed, unit.whole) = (true, true, true);
        Some(unit)
    }
}
