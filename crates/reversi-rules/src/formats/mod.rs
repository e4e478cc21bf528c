//! Other programs' files: transcripts, WTHOR, GGF, SGF, PGN and OBF.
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

pub mod ggf;
pub mod move_list;
pub mod obf;
pub mod pgn;
pub mod sgf;
pub mod transcript;
pub mod wthor;

pub use grid_core::{Finish, Info, Property, Verdict};

use crate::{Action, PlayError, Reversi, Rules, RulesError, Setup, SetupError};
use alloc::vec::Vec;
use grid_core::text::{self, ParseError};
use grid_core::{Color, Game, History, SizeError, sgf::SgfError};

/// A game with its players, date and result.
pub type Scoresheet = grid_core::Scoresheet<Reversi>;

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
    /// A WTHOR file is broken.
    #[error(transparent)]
    Wthor(#[from] wthor::WthorError),
    /// This colour moves in the other's turn.
    #[error("it is not {0}'s turn")]
    WrongColor(Color),
    /// The record is of another game.
    #[error("this is not a game of reversi")]
    OtherGame,
    /// The record lacks this part.
    #[error("{0} is missing")]
    Missing(&'static str),
}

/// Reads a file of games, and tells its format from its content.
///
/// `rules` give what the file does not: all of them for a transcript, and the goal for SGF
/// and PGN.
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    if wthor::recognize(bytes) {
        return wthor::read(bytes).into_iter().map(|game| game.map(|game| game.sheet)).collect();
    }
    let text = text::decode(bytes);
    let starts = |wanted: fn(&str) -> bool| text::lines(&text).any(|line| wanted(line.text));
    if text.contains("(;") && ggf::recognize(&text) {
        ggf::read(bytes)
    } else if starts(|line| line.starts_with('[') && line.contains('"'))
        && !grid_core::sgf::opens(&text)
    {
        pgn::read(bytes, rules)
    } else if starts(|line| line.starts_with('(')) {
        sgf::read(bytes, rules)
    } else {
        move_list::read(bytes, rules)
    }
}

fn start(setup: Setup) -> History<Reversi> {
    let Ok(history) = History::start(&setup);
    history
}

/// Plays a move of a file, after the pass that the file may have left out.
fn play(history: &mut History<Reversi>, color: Option<Color>, action: Action) -> Result<(), Cause> {
    let over = history.status().is_over();
    if action == Action::Pass && over {
        // Some programs close a game with passes.
        return Ok(());
    }
    if let Some(pass) = history.forced_pass().filter(|&pass| pass != action) {
        history.play(pass)?;
    }
    match color {
        Some(color) if color != history.game().position().to_move() && !over => {
            Err(Cause::WrongColor(color))
        }
        _ => Ok(history.play(action).map(drop)?),
    }
}

/// The result to write, with the margin if the board gives one.
fn verdict(sheet: &Scoresheet) -> Option<Verdict> {
    let mut verdict = sheet.verdict(Reversi::color_of)?;
    let game = sheet.history.game();
    if sheet.info.result.is_none() && verdict.winner.is_some() && game.position().is_over() {
        verdict.margin = Some(game.position().margin(game.goal()).abs().into());
    }
    Some(verdict)
}

/// Each action with its mover, or `None` for a pass that the next move implies.
fn without_implied_passes(
    history: &History<Reversi>,
) -> impl Iterator<Item = Option<(Color, Action)>> {
    history.steps().enumerate().map(|(index, (game, action))| {
        let implied = action == Action::Pass && index + 1 < history.actions().len();
        (!implied).then(|| (game.position().to_move(), action))
    })
}
