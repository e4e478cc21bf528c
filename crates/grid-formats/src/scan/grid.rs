//! A board with each move's number on its cell.

use super::{board, lex};
use crate::ReadError;
use crate::draft::{Draft, Step, Token};
use crate::notation::label_at;
use crate::{Cursor, File, Notation, TextError};
use alloc::{vec, vec::Vec};
use grid_core::Size;

/// The longest series of cells in a line: numbers, or `None` for what marks any other cell.
fn row(line: &str) -> Option<Vec<Option<usize>>> {
    line.get(6..)?;
    let cell = |word: &str| match word.parse() {
        Ok(number) if word.len() <= 3 && !word.starts_with('+') => {
            Some(Some(number).filter(|&number| number > 0))
        }
        _ => (word.chars().count() <= 2
            && word.chars().all(|c| "()[]".contains(c) || board::mark(c).is_some()))
        .then_some(None),
    };
    let words = line.split([' ', '\t', '|', '│', '"', ',', ';']).filter(|word| !word.is_empty());
    let (mut longest, mut series) = (Vec::new(), Vec::new());
    for cell in words.take(64).map(cell).chain([None]) {
        match cell {
            Some(cell) => series.push(cell),
            None if series.len() > longest.len() => longest = core::mem::take(&mut series),
            None => series.clear(),
        }
    }
    (longest.len() >= 4).then_some(longest)
}

/// Reads a grid that begins with this line, and moves the cursor past it. Otherwise gives the last
/// line that is known to begin none.
pub(super) fn read<G: Notation>(
    line: usize,
    first: &str,
    file: &File,
    cursor: &mut Cursor,
) -> Result<Draft<G>, usize> {
    let mut rows = vec![row(first).ok_or(line)?];
    let (width, mut ahead, mut end, mut last) = (rows[0].len(), *cursor, *cursor, line);
    let is_frame = |text: &str| text.len() > 8 && text.chars().all(|c| "+-=|─┼├┤".contains(c));
    while rows.len() < width.min(Size::MAX_SIDE.into()) {
        let Some((number, text)) = file.line(&mut ahead) else { break };
        match row(&lex::narrowed(text)) {
            Some(row) if row.len() == width => rows.push(row),
            None if is_frame(text) && number == last + 1 => continue,
            _ => break,
        }
        (end, last) = (ahead, number);
    }
    let side = rows.len();
    let labels = || rows.iter().map(|row| row[0]);
    let (down, up) = (labels().eq((1..=side).map(Some)), labels().eq((1..=side).rev().map(Some)));
    let skip = usize::from(width > side);
    let cells = || rows.iter().flat_map(|row| row[skip..].iter().take(side).copied());
    let is_board = width == side || width <= side + 2 && (down || up);
    if side < 4 || !is_board || cells().all(|cell| cell.is_none()) {
        return Err(if side < 4 { line } else { last });
    }
    // A picture's labels are no moves, though they fill a column of a grid one row short.
    if width == side && (down || up) && cells().flatten().count() <= 2 * side {
        return Err(last);
    }
    *cursor = end;

    let size = Size::new(side, side).map_err(|_| last)?;
    let mut moves: Vec<_> =
        cells().zip(size.cells()).filter_map(|(number, cell)| Some((number?, cell))).collect();
    moves.sort_unstable();
    let mut draft = Draft::new(line);
    if let Some(((number, _), due)) = moves.iter().zip(1..).find(|((number, _), due)| number != due)
    {
        return Ok(draft.faulty(ReadError::new(TextError::Numbering(due.min(*number)))));
    }
    let label = |cell| match skip {
        0 => label_at::<G>(cell, size),
        _ if up => grid_core::Symmetry::FlipRows.apply(cell, size),
        _ => Some(cell),
    };
    let step = |label| Token { line, step: Step::Move { action: G::named(label), color: None } };
    draft.tokens = moves.into_iter().filter_map(|(_, cell)| label(cell)).map(step).collect();
    (draft.tags.header.size, draft.opened, draft.closed) = (Some(size), true, true);
    Ok(draft)
}
