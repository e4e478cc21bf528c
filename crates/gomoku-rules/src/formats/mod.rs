//! Other programs' files and people's pastes: move lists, boards, opening books, PSQ, SGF, PGN, C5,
//! RenLib, `.pos`, Yixin's saves and RenjuNet's database.
//!
//! A reader gives one result for each game, so one bad game does not lose the rest. Every game is
//! replayed, and forced passes that a file leaves out are put in.
//!
//! ```
//! use gomoku_rules::formats::{self, Options};
//!
//! let games = formats::read(b"h8i9j10\nh8h8\n", &Options::default());
//! let error = games[1].as_ref().unwrap_err();
//! assert_eq!(error.to_string(), "game 2, line 2, move 2, `h8`: h8 is occupied");
//!
//! let sheet = games[0].as_ref().unwrap();
//! let sgf = formats::sgf::write(sheet);
//! assert_eq!(formats::read(sgf.as_bytes(), &Options::default())[0].as_ref(), Ok(sheet));
//! ```

pub mod book;
mod c5;
pub mod move_list;
mod notation;
mod options;
mod pgn;
mod pos;
pub mod psq;
mod renjunet;
pub mod renlib;
mod rule_names;
pub mod sgf;
mod yixin;

pub use grid_core::{Finish, Info, Markup, NodeId, Notes, Property, TreeError, Verdict};
pub use grid_formats::{
    Charset, Format, LeftOut, Remark, Source, Split, TextError, WriteError, WriteOptions, Written,
    formats_for, write,
};
pub use options::Options;

use crate::{Gomoku, PlayError, RulesError, SetupError};
use alloc::vec::Vec;
use grid_core::text;
use grid_formats::Notation;

/// A game with its players, date and result.
pub type Scoresheet = grid_formats::Scoresheet<Gomoku>;

/// A game with its variations, comments and marks.
pub type Tree = grid_core::Tree<Gomoku>;

/// A game as a reader found it: its main line, its tree and any remarks.
pub type Reading = grid_formats::Reading<Gomoku>;

/// A position as a reader found it.
pub type PositionReading = grid_formats::PositionReading<Gomoku>;

/// A fault in a file, with where it is.
pub type ReadError = grid_formats::ReadError<PlayError>;

/// What is wrong with a file.
pub type Cause = grid_formats::Cause<PlayError>;

impl From<RulesError> for Cause {
    fn from(error: RulesError) -> Self {
        Self::refused(error)
    }
}

impl From<SetupError> for Cause {
    fn from(error: SetupError) -> Self {
        Self::refused(error)
    }
}

/// Reads the main line of each game in a file, and tells its format from its content.
/// [`games`] gives variations and remarks too, and holds one game at a time.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, |file| Gomoku::read(file, options))
}

/// The games of any file or paste, one at a time.
///
/// ```
/// use gomoku_rules::{Game, formats::{self, Options}};
///
/// let paste = "Ada vs Bo\n1. H8 H9\n2. I8 resign";
/// let game = formats::games(paste, &Options::default()).next().unwrap()?;
/// assert!(game.sheet.history.status().is_over() && game.remarks.is_empty());
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn games<'a, S: Into<Source<'a>>>(
    source: S,
    options: &Options,
) -> impl Iterator<Item = Result<Reading, ReadError>> + use<'a, S> {
    grid_formats::games(source.into(), options)
}

/// The positions of any file or paste, one at a time. A game stands for the position at its end.
///
/// ```
/// use gomoku_rules::{Variant, formats::{self, Options}};
///
/// let read = formats::positions("f8 a1 g8 a3 h6 a5 h7 o15", &Options::default()).next().unwrap()?;
/// assert_eq!(read.position.forbidden(Variant::Renju).len(), 1);
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn positions<'a, S: Into<Source<'a>>>(
    source: S,
    options: &Options,
) -> impl Iterator<Item = Result<PositionReading, ReadError>> + use<'a, S> {
    grid_formats::positions(source.into(), options)
}

/// The whole numbers between the commas of a line, if it has nothing else.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let parsed = |line: &str| {
        line.trim_end_matches(',').split(',').map(|number| number.trim().parse().ok()).collect()
    };
    if line.is_ascii() { parsed(line) } else { parsed(&text::normalize(line)) }
}
