//! SGF with `GM[4]`, or with the `GM[1]` and `GM[5]` that some Renju programs write.
//!
//! `RU` gives the variant, by name or by its number in the Gomocup protocol. A rule that is not
//! known is an error, unless rules are given. What SGF has no property for is written in private
//! ones, so that any game reads back the same.

use super::{Options, ReadError, Scoresheet, Tree};
use alloc::{string::String, vec::Vec};
use grid_formats::sgf;

/// Reads the main line of each game in a file. [`games`](super::games) gives the variations too.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, |file| sgf::games(file, options))
}

/// Writes a game.
pub fn write(sheet: &Scoresheet) -> String {
    sgf::write_sheet(sheet)
}

/// Writes a game with all its variations, comments and marks.
///
/// ```
/// use gomoku_rules::formats::{self, Options, sgf};
///
/// let read = |text: &str| formats::games(text, &Options::default()).next().unwrap();
/// let tree = read("(;GM[4];B[hh]LB[ig:A](;W[hg])(;W[ig]C[Indirect]))")?.into_tree();
/// assert_eq!(read(&sgf::write_tree(&tree))?.into_tree(), tree);
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn write_tree(tree: &Tree) -> String {
    sgf::write_tree(tree)
}
