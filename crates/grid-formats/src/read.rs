//! The calls that read a file of any format.

use crate::{
    File, Found, Notation, PositionReading, ReadError, Reading, Scoresheet, Source, TextError,
};
use alloc::{boxed::Box, vec::Vec};
use core::iter;
use grid_core::Game;

/// A value, or a fault in one of `G`'s files.
pub type Read<T, G> = Result<T, ReadError<<G as Game>::Error>>;

/// What a reader finds, one at a time.
pub type Items<'a, G> = Box<dyn Iterator<Item = Read<Found<G>, G>> + 'a>;

/// The games of a file, one at a time. A board with no moves is a game that begins there, and a
/// file with no game gives one error.
pub fn games<'a, G: Notation>(
    source: Source<'a>,
    options: &G::Options,
) -> impl Iterator<Item = Read<Reading<G>, G>> + use<'a, G> {
    numbered(items(source, |file| G::read(file, options)).map(|found| found?.into_reading()))
}

/// The positions of a file, one at a time. A game stands for the position at its end.
///
/// ```
/// use reversi_rules::{Color, Reversi, Rules};
///
/// let read = grid_formats::positions::<Reversi>("f5d6c3".into(), &Rules::OTHELLO).next().unwrap()?;
/// assert_eq!(read.position.to_move(), Color::White);
/// # Ok::<(), reversi_rules::formats::ReadError>(())
/// ```
pub fn positions<'a, G: Notation>(
    source: Source<'a>,
    options: &G::Options,
) -> impl Iterator<Item = Read<PositionReading<G>, G>> + use<'a, G> {
    let items = items(source, |file| G::read(file, options));
    // A position is known by its line, where it has one.
    let by_line = |mut error: ReadError<_>| {
        error.game = error.game.filter(|_| error.line.is_none());
        error
    };
    numbered(items.map(|found| found.map(Into::into))).map(move |read| read.map_err(by_line))
}

/// The main line of each game that one reader finds in some bytes.
pub fn sheets<'a, G: Notation>(
    bytes: &'a [u8],
    reader: impl FnOnce(File<'a>) -> Items<'a, G>,
) -> Vec<Read<Scoresheet<G>, G>> {
    numbered(items(bytes.into(), reader).map(|found| Ok(found?.into_reading()?.sheet))).collect()
}

fn items<'a, G: Notation>(
    source: Source<'a>,
    reader: impl FnOnce(File<'a>) -> Items<'a, G>,
) -> Items<'a, G> {
    let (mut items, mut nothing) = match File::open(source) {
        Ok(file) => {
            let nothing = file.no_game();
            (reader(file), Some(nothing))
        }
        Err(cause) => (cause.into_items(), None),
    };
    Box::new(iter::from_fn(move || {
        let nothing = nothing.take();
        items.next().or(nothing.map(Err))
    }))
}

/// Names the game in each fault that lies in one.
fn numbered<T, E>(
    items: impl Iterator<Item = Result<T, ReadError<E>>>,
) -> impl Iterator<Item = Result<T, ReadError<E>>> {
    items.zip(1..).map(|(item, number)| {
        item.map_err(|error| if error.cause.is_in_a_game() { error.in_game(number) } else { error })
    })
}

impl TextError {
    /// This fault as all that a reader finds.
    pub fn into_items<'a, G: Notation>(self) -> Items<'a, G> {
        Box::new(iter::once(Err(ReadError::new(self))))
    }
}
