//! The PGN-like files of Edax, Cassio, PlayOK and WTHOR conversions: tags, then numbered moves.
//!
//! Results name black first, so `1-0` and `34-30` are wins for black.

use super::{ReadError, Scoresheet, move_list};
use crate::Rules;
use alloc::vec::Vec;

/// Reads a file of games. `rules` give the goal, and the start of a game without a `FEN` tag.
///
/// ```
/// let pgn = b"[Black \"Ada\"]\n1. F5 D6 {Perpendicular} 2. C3 *";
/// let sheet = reversi_rules::formats::pgn::read(pgn, Default::default()).remove(0)?;
/// assert_eq!(sheet.info.black.as_deref(), Some("Ada"));
/// # Ok::<(), reversi_rules::formats::ReadError>(())
/// ```
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    move_list::read(bytes, rules)
}
