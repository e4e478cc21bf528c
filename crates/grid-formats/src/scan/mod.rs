//! The scanner of free text: boards, runs of moves, tags and results, in whatever style.
//!
//! Text passes through four stages, each with a bounded view ahead:
//!
//! 1. [`lex`] and [`word`] cut a line into moves, numbers and words.
//! 2. [`pieces`] makes of each line a run of moves ([`mod@line`], [`run`]), part of a board ([`board`],
//!    [`grid`]), a tag, a result ([`claim`]) or a heading.
//! 3. [`join`] joins the pieces that must be one game, such as lines whose numbers run on.
//! 4. [`split`] lets the rules decide about the rest, and replays each game.

mod board;
pub(crate) mod claim;
mod grid;
mod join;
pub(crate) mod lex;
pub(crate) mod line;
mod pieces;
mod run;
mod split;
pub(crate) mod word;

pub(crate) use board::{Form, board_on};
pub(crate) use claim::Claim;
pub use claim::parse_result;
pub(crate) use lex::Lex;

use crate::{Cause, File, Header, Items, Notation, Read, ReadError, Source, Split};
use alloc::boxed::Box;
use grid_core::{History, text::ParseError};

/// Finds the games and boards in text that has no grammar of its own, one at a time.
pub fn scan<'a, G: Notation>(file: File<'a>, options: &G::Options) -> Items<'a, G> {
    let split = file.source().split;
    let drafts =
        join::Drafts::new(pieces::Pieces::new(file, options.clone()), options.clone(), split);
    Box::new(split::Games::new(drafts, options.clone(), split))
}

/// Reads a text as one game, on any number of lines. Blank text is a game of no moves.
///
/// # Errors
///
/// If the text has a slip, an illegal move, no game or a second one.
pub fn one_game<G: Notation>(text: &str, options: &G::Options) -> Read<History<G>, G> {
    let mut games = crate::games::<G>(Source::new(text).with_split(Split::Never), options);
    let Some(game) = games.next().filter(|_| grid_core::text::lines(text).next().is_some()) else {
        let setup = G::setup(options, &Header::default());
        return setup
            .and_then(|setup| History::new(setup).map_err(Cause::refused))
            .map_err(ReadError::new);
    };
    let game = game.map_err(|error| ReadError { game: None, ..error })?;
    match games.next().transpose()? {
        Some(_) => Err(ReadError::new(ParseError::new(text, "one game"))),
        None => Ok(game.sheet.history),
    }
}
