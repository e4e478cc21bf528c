//! SGF with `GM[2]`, in Quarry's dialect (`B[cd]`) and in Edax's (`B[c4]`).
//!
//! Without set-up discs a game begins from the usual centre. `RU[anti]` marks the anti game.

use super::{ReadError, Scoresheet, Tree};
use crate::Rules;
use alloc::{string::String, vec::Vec};
use grid_formats::sgf;

/// Reads the main line of each game in a file. `rules` give what a game does not state.
/// [`games`](super::games) gives the variations too.
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, |file| sgf::games(file, &rules))
}

/// Writes a game in Quarry's dialect, with the first position set up.
pub fn write(sheet: &Scoresheet) -> String {
    sgf::write_sheet(sheet)
}

/// Writes a game with all its variations, comments and marks.
///
/// ```
/// use reversi_rules::{Rules, formats::{self, sgf}};
///
/// let read = |text: &str| formats::games(text, Rules::OTHELLO).next().unwrap();
/// let tree = read("(;GM[2];B[f5](;W[d6])(;W[f6]C[Diagonal]))")?.into_tree();
/// assert_eq!(read(&sgf::write_tree(&tree))?.into_tree(), tree);
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn write_tree(tree: &Tree) -> String {
    sgf::write_tree(tree)
}
