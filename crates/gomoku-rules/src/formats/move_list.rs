//! Lists of moves, such as `h8i9j10`, bare or in any site's style.
//!
//! A pass is `pass` or `--`, and opening decisions are words such as `take-black`. A position and
//! a `;` before the moves give another start, as in `h8 / i9 / black; j10`.

use super::{Options, ReadError, Scoresheet};
use crate::{Action, Gomoku};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use grid_core::History;

/// Reads the games of a text.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, |file| grid_formats::scan(file, options))
}

/// Reads one game, on any number of lines.
///
/// ```
/// use gomoku_rules::{Rules, formats::move_list};
///
/// let game = move_list::parse("1. H8 I9\n2. J10", &Rules::RENJU.into())?;
/// assert_eq!(move_list::write(&game), "h8i9j10");
/// # Ok::<(), gomoku_rules::formats::ReadError>(())
/// ```
///
/// # Errors
///
/// If the text has a slip or an illegal move, or is not blank and holds no game.
pub fn parse(text: &str, options: &Options) -> Result<History<Gomoku>, ReadError> {
    grid_formats::one_game(text, options)
}

/// Writes a game on one line. It cannot hold the rules or an early ending.
pub fn write(history: &History<Gomoku>) -> String {
    let start = history.setup().start.as_ref().map(|start| format!("{start}; "));
    let only_points = history.actions().iter().all(|action| action.point().is_some());
    let words: Vec<String> = history.actions().iter().map(Action::to_string).collect();
    start.unwrap_or_default() + &words.join(if only_points { "" } else { " " })
}
