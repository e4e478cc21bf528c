//! Opening books: `dx,dy, dx,dy, ...` from the middle of the board, one opening a line.
//!
//! Each offset is added to half the side, rounded down, and the sum counts from 0 at the top left.
//!
//! ```
//! use gomoku_rules::formats::{Options, book, move_list};
//!
//! let openings = book::read(b"0,0, 1,-1, -2,0", &Options::default());
//! assert_eq!(move_list::write(&openings[0].as_ref().unwrap().history), "h8i9f8");
//! ```

use super::{Options, ReadError, Scoresheet, notation};
use crate::Gomoku;
use alloc::{boxed::Box, format, vec::Vec};
use core::iter;
use grid_core::text::ParseError;
use grid_formats::{Cursor, File, Items};

/// The count of numbers on each line, or 0 for a line that has anything else.
fn counts<'a>(file: &'a File) -> impl Iterator<Item = usize> + 'a {
    file.lines().map(|(_, line)| super::numbers(line).map_or(0, |numbers| numbers.len()))
}

pub(super) fn recognize(file: &File) -> bool {
    counts(file).next().is_some_and(|count| count > 1)
}

/// Reads each opening as a game.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, |file| openings(file, *options))
}

/// A point a line is more likely one game, in numbers whose origin nothing tells.
pub(super) fn games(file: File, options: Options) -> Items<Gomoku> {
    let is_a_column =
        counts(&file).nth(1).is_some() && counts(&file).all(|count| matches!(count, 2 | 3));
    let first = file.lines().next().filter(|_| is_a_column);
    match first {
        Some((number, line)) => {
            let expected = "a move without a line such as Piskvorky 15x15 over it, to say where its numbers count from";
            Box::new(iter::once(Err(
                ReadError::new(ParseError::new(line, expected)).on_line(number)
            )))
        }
        None => openings(file, options),
    }
}

fn openings(file: File, options: Options) -> Items<Gomoku> {
    let mut cursor = Cursor::default();
    Box::new(iter::from_fn(move || {
        let (number, line) = file.line(&mut cursor)?;
        Some(opening(line, &options).map(Into::into).map_err(|error| error.on_line(number)))
    }))
}

fn opening(line: &str, options: &Options) -> Result<Scoresheet, ReadError> {
    let rules = options.over(Options::default()).map_err(ReadError::new)?;
    let offsets =
        super::numbers(line).filter(|numbers| numbers.len() % 2 == 0).ok_or_else(|| {
            ReadError::new(ParseError::new(line, "a list of offsets such as 0,0, 1,-1"))
        })?;
    let [x, y] = [rules.size().width(), rules.size().height()].map(|side| i64::from(side / 2));
    grid_formats::replay(rules.into(), Some(options), |mut history| {
        for (pair, number) in offsets.chunks_exact(2).zip(1..) {
            let (dx, dy) = (pair[0], pair[1]);
            let played =
                notation::play_at(&mut history, x.saturating_add(dx), y.saturating_add(dy));
            played.map_err(|cause| {
                ReadError::new(cause).at_move(number).with_text(&format!("{dx},{dy}"))
            })?;
        }
        Ok(history.into())
    })
}
