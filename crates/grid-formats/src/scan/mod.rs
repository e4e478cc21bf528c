//! The tolerant scanner: boards, runs of moves and results, in whatever style.
//!
//! Text passes through four stages, each with a bounded view ahead:
//!
//! 1. [`lex`] and [`word`] cut a line into moves, numbers and words.
//! 2. [`pieces`] makes of each line a run of moves ([`mod@line`], [`run`]), part of a board ([`board`],
//!    [`grid`]), a row of a table ([`table`]), a tag, a result ([`claim`]) or a heading.
//!    [`json`] does the same for JSON.
//! 3. [`units`] joins the pieces that must be one game, such as lines whose numbers run on.
//! 4. [`split`] lets the rules decide about the rest, and [`playing`] replays each game.

mod board;
mod claim;
mod grid;
mod json;
mod lex;
mod line;
mod meta;
mod pieces;
mod playing;
mod run;
mod split;
mod table;
mod unit;
mod units;
mod word;

pub(crate) use claim::stated_verdict;

use super::{Cursor, Found, Header, Items, Notation, Read, Source, Split, TextError};
use crate::ReadError;
use alloc::boxed::Box;
use core::iter;
use grid_core::History;

/// Items the games and boards in text that has no grammar of its own, one at a time.
///
/// Text that holds none, and is not blank, gives one error.
pub fn scan<'a, G: Notation>(source: Source<'a>, options: &G::Options) -> Items<'a, G> {
    let mut cursor = Cursor::default();
    let first = iter::from_fn(|| source.line(&mut cursor)).find(|(_, line)| !line.starts_with('%'));
    let mut nothing = first
        .map(|(number, line)| ReadError::new(TextError::NoGame).on_line(number).with_text(&line));
    let split = source.split;
    let pieces: Box<dyn Iterator<Item = unit::Piece<G>>> = match json::recognize(&source) {
        true => Box::new(json::Records::new(source)),
        false => Box::new(pieces::Pieces::new(source, options.clone())),
    };
    let mut games = split::Games::new(units::Units::new(pieces, split), options.clone(), split);
    Box::new(iter::from_fn(move || {
        let nothing = nothing.take();
        games.next().or_else(|| nothing.map(Err))
    }))
}

/// Reads a text as one game, on any number of lines. Blank text is a game of no moves.
///
/// # Errors
///
/// If the text has a slip, an illegal move, no game or a second one.
pub fn one_game<G: Notation>(text: &str, options: &G::Options) -> Read<History<G>, G> {
    let mut finds = scan::<G>(Source::new(text).with_split(Split::Never), options);
    let found = finds.next().unwrap_or_else(|| {
        let setup = G::setup(options, &Header::default()).map_err(ReadError::new)?;
        Ok(Found::Board { setup, line: 1, remarks: alloc::vec::Vec::new() })
    })?;
    match finds.next().transpose()? {
        Some(_) => Err(ReadError::new(grid_core::text::ParseError::new(text, "one game"))),
        None => Ok(found.into_reading()?.sheet.history),
    }
}
