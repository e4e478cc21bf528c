//! Other programs' files: move lists, opening books, PSQ and SGF.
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
pub mod move_list;
mod options;
pub mod psq;
mod replay;
pub mod sgf;

pub use grid_core::{Finish, Info, Property, Verdict};
pub use options::Options;

use crate::{Gomoku, PlayError, RulesError, SetupError};
use alloc::vec::Vec;
use grid_core::text::{self, ParseError};
use grid_core::{Color, SizeError, sgf::SgfError};

/// A game with its players, date and result.
pub type Scoresheet = grid_core::Scoresheet<Gomoku>;

/// A fault in a file, with where it is.
pub type ReadError = grid_core::ReadError<Cause>;

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Some text is not what the format has there.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// A move is illegal.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// The rules are impossible.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The first position is impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The size is that of no board.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The SGF syntax is broken.
    #[error(transparent)]
    Sgf(#[from] SgfError),
    /// A pair of numbers is no point of the board.
    #[error("the point is off the board")]
    OffBoard,
    /// This colour moves in the other's turn.
    #[error("it is not {0}'s turn")]
    WrongColor(Color),
    /// The record is of another game.
    #[error("this is not a game of gomoku")]
    OtherGame,
}

/// Reads a file of games, and tells its format from its content.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    let text = text::decode(bytes);
    if psq::recognize(&text) && !grid_core::sgf::opens(&text) {
        psq::read(bytes, options)
    } else if text::lines(&text).any(|line| line.text.starts_with('(') || line.text.contains("(;"))
    {
        sgf::read(bytes, options)
    } else if book::recognize(&text) {
        book::read(bytes, options)
    } else {
        move_list::read(bytes, options)
    }
}

/// Names the game in each error.
fn numbered(
    games: impl Iterator<Item = Result<Scoresheet, ReadError>>,
) -> Vec<Result<Scoresheet, ReadError>> {
    games.zip(1..).map(|(game, number)| game.map_err(|error| error.in_game(number))).collect()
}

/// The whole numbers between the commas of a line, if it has nothing else.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let clean = text::normalize(line);
    clean.trim_end_matches(',').split(',').map(|number| number.trim().parse().ok()).collect()
}
