//! Yixin's saves: the height, the width and the count of moves, then a row and a column for each.

use super::{Cause, Options, ReadError, Scoresheet, notation};
use crate::Gomoku;
use alloc::{boxed::Box, vec::Vec};
use core::iter;
use grid_core::Size;
use grid_core::text::{self, ParseError};
use grid_formats::{Cursor, File, Items};

/// The numbers of a line, if it has so many and nothing else.
fn numbers<const COUNT: usize>(line: &str) -> Option<[u16; COUNT]> {
    let clean = text::normalize(line);
    let numbers: Option<Vec<_>> = clean.split_whitespace().map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

fn header(file: &File, cursor: &mut Cursor) -> Option<(Size, usize)> {
    let mut next = || numbers(file.line(cursor)?.1).map(|[number]| usize::from(number));
    let (height, width, moves) = (next()?, next()?, next()?);
    Size::new(width, height).ok().filter(|_| width.min(height) >= 5).zip(Some(moves))
}

pub(super) fn recognize(file: &File) -> bool {
    let cursor = &mut Cursor::default();
    header(file, cursor).is_some()
        && file.line(cursor).is_none_or(|(_, line)| numbers::<1>(line).is_none())
}

pub(super) fn games<'a>(file: &File, options: &Options) -> Items<'a, Gomoku> {
    Box::new(iter::once(game(file, options).map(Into::into)))
}

fn game(file: &File, options: &Options) -> Result<Scoresheet, ReadError> {
    let mut start = Cursor::default();
    let (size, count) =
        header(file, &mut start).ok_or(ReadError::new(Cause::Missing("size", "the size")))?;
    let rules = options.over(Options::default().with_size(size)).map_err(ReadError::new)?;
    grid_formats::replay(rules.into(), Some(options), |mut history| {
        let mut cursor = start;
        for number in 1..=count {
            let missing =
                ReadError::new(Cause::Missing("move", "a move that the third line counts"));
            let (line, text) = file.line(&mut cursor).ok_or(missing.at_move(number))?;
            let point =
                numbers(text).ok_or_else(|| ParseError::new(text, "a row and a column").into());
            let played = point.and_then(|[row, column]| {
                notation::play_at(&mut history, column.into(), row.into())
            });
            played.map_err(|cause| {
                ReadError::new(cause).on_line(line).at_move(number).with_text(text)
            })?;
        }
        match file.line(&mut cursor) {
            Some((line, text)) => Err(ReadError::new(ParseError::new(
                text,
                "among the moves that the third line counts",
            ))
            .on_line(line)),
            None => Ok(history.into()),
        }
    })
}
