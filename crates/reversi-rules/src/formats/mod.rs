//! Other programs' files and people's pastes: move lists, boards, WTHOR, GGF, SGF, PGN and OBF.
//!
//! A reader gives one result for each game, so one bad game does not lose the rest. Every game
//! is replayed, and passes that a format leaves out are put in.
//!
//! ```
//! use reversi_rules::{Rules, formats};
//!
//! let games = formats::read(b"f5d6c3\nf5f5\n", Rules::OTHELLO);
//! assert_eq!(games[1].as_ref().unwrap_err().to_string(), "game 2, line 2, move 2, `f5`: f5 is occupied");
//!
//! let ggf = formats::ggf::write(games[0].as_ref().unwrap());
//! assert_eq!(formats::read(ggf.as_bytes(), Rules::OTHELLO)[0], games[0]);
//! ```

mod egaroucid;
pub mod ggf;
pub mod move_list;
mod notation;
pub mod obf;
pub mod sgf;
pub mod wthor;

pub use grid_core::{Finish, Info, Markup, NodeId, Notes, Property, TreeError, Verdict};
pub use grid_formats::{
    Charset, Format, LeftOut, Remark, Source, Split, TextError, WriteError, WriteOptions, Written,
    formats_for, write,
};

use crate::{PlayError, Reversi, Rules, RulesError, Setup, SetupError};
use alloc::vec::Vec;
use grid_core::{Game, History};
use grid_formats::Notation;

/// A game with its players, date and result.
pub type Scoresheet = grid_formats::Scoresheet<Reversi>;

/// A game with its variations, comments and marks.
pub type Tree = grid_core::Tree<Reversi>;

/// A game as a reader found it: its main line, its tree and any remarks.
pub type Reading = grid_formats::Reading<Reversi>;

/// A position as a reader found it.
pub type PositionReading = grid_formats::PositionReading<Reversi>;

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
///
/// `rules` give what the file does not: all of them for a move list, and the goal for SGF
/// and PGN. [`games`] gives variations and remarks too, and holds one game at a time.
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, |file| Reversi::read(file, &rules))
}

/// The games of any file or paste, one at a time. `rules` give what it does not.
///
/// ```
/// use reversi_rules::{Game, Rules, formats};
///
/// let game = formats::games("Our game: f5-d6-c3, white resigns", Rules::OTHELLO).next().unwrap()?;
/// assert!(game.sheet.history.status().is_over() && game.remarks.is_empty());
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn games<'a>(
    source: impl Into<Source<'a>>,
    rules: Rules,
) -> impl Iterator<Item = Result<Reading, ReadError>> + 'a {
    grid_formats::games(source.into(), &rules)
}

/// The positions of any file or paste, one at a time. A game stands for the position at its end.
///
/// ```
/// use reversi_rules::{Color, Rules, formats::{self, Remark}};
///
/// let read = formats::positions("----\n-OX-\n-XXX\n----", Rules::OTHELLO).next().unwrap()?;
/// assert_eq!(read.remarks, [Remark::SideInferred(Color::White)]);
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn positions<'a>(
    source: impl Into<Source<'a>>,
    rules: Rules,
) -> impl Iterator<Item = Result<PositionReading, ReadError>> + 'a {
    grid_formats::positions(source.into(), &rules)
}

fn start(setup: Setup) -> History<Reversi> {
    let Ok(history) = History::start(&setup);
    history
}
