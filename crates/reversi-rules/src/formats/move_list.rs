//! Lists of moves, such as `f5d6c3`, bare or in any site's style.
//!
//! A board before the moves gives another start. On a board smaller than 8×8, the squares may also
//! be named as the middle of an 8×8 board, from b2 to g7.

use super::{ReadError, Scoresheet};
use crate::{Action, Position, Reversi, Rules};
use alloc::{format, string::String, vec::Vec};
use grid_core::History;

/// Reads the games of a text.
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, |file| grid_formats::scan(file, &rules))
}

/// Reads one game, on any number of lines.
///
/// ```
/// use reversi_rules::{Game, Rules, formats::move_list};
///
/// let game = move_list::parse("1. D3 C3 2. B3 D2 3. E1 D6 4. D7 E3 5. F4", Rules::OTHELLO)?;
/// assert!(game.status().is_over());
/// assert_eq!(move_list::write(&game), "d3c3b3d2e1d6d7e3f4");
/// # Ok::<(), reversi_rules::formats::ReadError>(())
/// ```
///
/// # Errors
///
/// If the text has a slip or an illegal move, or is not blank and holds no game.
pub fn parse(text: &str, rules: Rules) -> Result<History<Reversi>, ReadError> {
    grid_formats::one_game(text, &rules)
}

/// Writes a game on one line. It has the first position unless that is Othello's, and a pass only
/// if that is the last move. It cannot hold the goal or an early ending.
pub fn write(history: &History<Reversi>) -> String {
    let (start, actions) = (history.setup().start, history.actions());
    let board = (start != Position::default()).then(|| format!("{start};"));
    let written =
        |&(&action, played): &(&Action, usize)| action != Action::Pass || played == actions.len();
    let moves = actions.iter().zip(1..).filter(written).map(|(action, _)| format!("{action}"));
    board.into_iter().chain(moves).collect()
}
