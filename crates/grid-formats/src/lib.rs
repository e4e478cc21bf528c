#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]

extern crate alloc;

mod cause;
mod charset;
mod error;
mod kinds;
mod notation;
mod reading;
mod scan;
mod scoresheet;
pub mod sgf;
mod source;

pub use cause::{Cause, TextError};
pub use charset::{Charset, decode};
pub use error::ReadError;
pub use grid_core;
pub use kinds::Kind;
pub use notation::{Header, Notation, play, replay};
pub(crate) use notation::{label_at, skip_forced_pass};
pub use reading::{Found, PositionReading, Reading, Remark};
pub(crate) use scan::stated_verdict;
pub use scan::{one_game, scan};
pub use scoresheet::Scoresheet;
pub use source::{Cursor, Source, Split};

use alloc::{boxed::Box, vec::Vec};
use grid_core::History;

/// A value, or a fault in one of `G`'s files.
pub type Read<T, G> = Result<T, ReadError<<G as Notation>::Cause>>;

/// What a reader finds, one at a time.
pub type Items<'a, G> = Box<dyn Iterator<Item = Read<Found<G>, G>> + 'a>;

/// The games of a file, one at a time. A board with no moves is a game that begins there.
pub fn games<'a, G: Notation>(
    source: Source<'a>,
    options: &G::Options,
) -> impl Iterator<Item = Read<Reading<G>, G>> + use<'a, G> {
    as_games(G::find(source, options))
}

/// The positions of a file, one at a time. A game stands for the position at its end.
///
/// ```
/// use reversi_rules::{Color, Reversi, Rules};
///
/// let posed = grid_formats::positions::<Reversi>("f5d6c3".into(), &Rules::OTHELLO).next().unwrap()?;
/// assert_eq!(posed.position.to_move(), Color::White);
/// # Ok::<(), reversi_rules::formats::ReadError>(())
/// ```
pub fn positions<'a, G: Notation>(
    source: Source<'a>,
    options: &G::Options,
) -> impl Iterator<Item = Read<PositionReading<G>, G>> + use<'a, G> {
    let posed = G::find(source, options).map(|found| found.map(PositionReading::from));
    // A position is known by its line, where it has one.
    let by_line = |mut error: ReadError<_>| {
        error.game = error.game.filter(|_| error.line.is_none());
        error
    };
    numbered(posed).map(move |posed| posed.map_err(by_line))
}

/// The main line of each game that a reader finds.
pub fn sheets<G: Notation>(finds: Items<G>) -> Vec<Read<Scoresheet<G>, G>> {
    as_games(finds).map(|game| game.map(|game| game.sheet)).collect()
}

fn as_games<G: Notation>(finds: Items<G>) -> impl Iterator<Item = Read<Reading<G>, G>> {
    numbered(finds.map(|found| found?.into_reading()))
}

/// Names the game in each fault that lies in one.
fn numbered<T, C>(
    items: impl Iterator<Item = Result<T, ReadError<C>>>,
) -> impl Iterator<Item = Result<T, ReadError<C>>>
where
    C: Cause,
{
    items.zip(1..).map(|(item, number)| {
        item.map_err(|error| if error.cause.is_in_a_game() { error.in_game(number) } else { error })
    })
}

impl<G: Notation> Found<G> {
    fn into_reading(self) -> Read<Reading<G>, G> {
        match self {
            Self::Game(reading) => Ok(reading),
            Self::Board { setup, line, remarks } => {
                let history = History::new(setup).map_err(G::refused_setup);
                let history = history.map_err(|cause| ReadError::new(cause).on_line(line))?;
                Ok(Reading { remarks, ..Reading::new(history.into()) })
            }
        }
    }
}
