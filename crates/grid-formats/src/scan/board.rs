//! Boards: a string of marks on one line, or a picture on several.

use super::{claim, lex};
use crate::notation::Board;
use crate::{Cursor, File, Header, Notation, TextError};
use alloc::{format, vec::Vec};
use grid_core::text::ParseError;
use grid_core::{Cell, Color, Diagram, DiagramError, Size};

/// How a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// In the game's own notation, in which black moves unless a side is given.
    Written,
    Line,
    Picture,
}

/// What a character stands for, if it is a mark.
pub(crate) fn mark(character: char) -> Option<Option<Color>> {
    match character {
        'x' | 'X' | '*' | 'b' | 'B' | '#' | '@' | '●' | '⚫' | '■' | '⬤' => {
            Some(Some(Color::Black))
        }
        'o' | 'O' | 'w' | 'W' | '○' | '⚪' | '◯' | '〇' => Some(Some(Color::White)),
        '-' | '.' | '_' | '+' | '!' | '?' | '·' | '・' | '□' | '🟩' | '🟫' | '🟨' | '➕' | '╋' => {
            Some(None)
        }
        '┌' | '┬' | '┐' | '├' | '┼' | '┤' | '└' | '┴' | '┘' | '┏' | '┯' | '┓' | '┠' | '┨' | '┗'
        | '┷' | '┛' => Some(None),
        _ => None,
    }
}

fn content(marks: &[char]) -> Result<Vec<Option<Color>>, DiagramError> {
    let read = |(&found, place): (&char, usize)| {
        mark(found).ok_or(DiagramError::Mark { place, found: found.to_ascii_lowercase() })
    };
    marks.iter().zip(1..).map(read).collect()
}

fn has(marks: &[char], color: Color) -> bool {
    marks.iter().any(|&found| mark(found) == Some(Some(color)))
}

fn fits<G: Notation>(side: usize, options: &G::Options) -> bool {
    Size::new(side, side).is_ok_and(|size| {
        G::setup(options, &Header { size: Some(size), ..Header::default() }).is_ok()
    })
}

fn header(size: Size, cells: &[Option<Color>], to_move: Option<Color>) -> Header {
    let board = Diagram::new(size, |cell| size.index(cell).and_then(|index| cells[index]));
    Header { board: Some(board), to_move, ..Header::default() }
}

/// Finds a board that is all on one line, and gives the rest of the line.
pub(crate) fn board_on<'a, G: Notation>(
    line: &'a str,
    options: &G::Options,
) -> Option<(Board<G>, Form, &'a str)> {
    let written =
        G::written_position(line, options).map(|(board, rest)| (board, Form::Written, rest));
    written.or_else(|| string::<G>(line, options).map(|(board, rest)| (board, Form::Line, rest)))
}

/// Finds a board string, with the side to move if that follows, and gives the rest of the line.
fn string<'a, G: Notation>(line: &'a str, options: &G::Options) -> Option<(Board<G>, &'a str)> {
    const FEWEST: usize = 12;
    line.chars().filter_map(mark).nth(FEWEST - 1)?;
    let parts = |c: char| " \t/|[]\",:=;".contains(c);
    let (mut marks, mut rest, mut lengths) = (Vec::new(), line, [0, 0]);
    loop {
        let start = rest.trim_start_matches(|c| parts(c) && (c != ';' || marks.len() < FEWEST));
        let (chunk, after) = start.split_at(start.find(parts).unwrap_or(start.len()));
        let mut strangers = chunk.chars().filter(|&c| mark(c).is_none());
        let is_marks = match (strangers.next(), strangers.next()) {
            (None, _) => !chunk.is_empty(),
            (Some(stranger), None) => chunk.len() >= if stranger.is_ascii_digit() { 8 } else { 4 },
            _ => chunk.len() >= 32 && strangers.count() < chunk.len() / 16,
        };
        // A pass may follow the side to move.
        if is_marks && !(chunk == "--" && lengths[0] > 2) {
            marks.extend(chunk.chars());
            lengths = [lengths[0].max(lengths[1]), chunk.chars().count()];
        } else if marks.len() >= FEWEST || start.is_empty() {
            break;
        } else {
            (marks, lengths) = (Vec::new(), [0, 0]);
        }
        rest = after;
    }
    let is_square = |count: usize| count.isqrt().pow(2) == count;
    let side_apart = lengths[1] == 1 && lengths[0] > 1;
    let has_side = side_apart || !is_square(marks.len());
    let count = marks.len().saturating_sub(has_side.into());
    let colors = usize::from(has(&marks[..count], Color::Black))
        + usize::from(has(&marks[..count], Color::White));
    let whole =
        is_square(count) && (side_apart || colors > 0 && marks.iter().any(|&c| c != marks[0]));
    if marks.len() < FEWEST || fits::<G>(marks.len(), options) || !(whole || colors == 2) {
        return None;
    }
    let board = || {
        if !is_square(count) {
            Err(ParseError::new(
                line,
                format!("a square board, with its {count} marks and the side to move"),
            ))?;
        }
        let cells = content(&marks).map_err(TextError::from)?;
        let to_move = match cells.get(count) {
            Some(&side) => Some(side.ok_or_else(|| {
                ParseError::new(line, "a board that ends in X or O, the side to move")
            })?),
            None => None,
        };
        Ok(header(Size::new(count.isqrt(), count.isqrt())?, &cells, to_move))
    };
    Some((board(), rest))
}

struct Row {
    label: Option<usize>,
    marks: Vec<char>,
    /// The side to move, if the text beside the row names it.
    side: Option<Color>,
}

impl Row {
    fn of(line: &str) -> Option<Self> {
        line.chars().nth(2)?;
        // Between bars, a blank is an empty cell.
        let filled = (line.matches('|').count() >= 4).then(|| {
            let blank = |field: &str| !field.is_empty() && field.trim().is_empty();
            line.split('|')
                .map(|field| if blank(field) { "." } else { field })
                .collect::<Vec<_>>()
                .join("|")
        });
        let line =
            filled.as_deref().unwrap_or(line).trim_start_matches(['|', '│', '"', '[', '>', ' ']);
        let (label, cells) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
        let cells = cells.strip_prefix(". ").filter(|_| !label.is_empty()).unwrap_or(cells);
        let (mut marks, mut strangers, mut beside) = (Vec::new(), 0, "");
        // A gap that is much wider than those between the cells parts them from what stands beside.
        let blanks = |text: &str| text.bytes().take_while(|&byte| byte == b' ').count();
        let after_first = cells.trim_start().get(1..).unwrap_or_default();
        let wide = 4.max(blanks(after_first) + 3);
        for (at, next) in cells.char_indices().take(256) {
            let rest = &cells[at..];
            let word = rest.chars().take(8).take_while(|&c| c != ' ');
            let is_word = word.filter(|&c| c.is_alphabetic() && mark(c).is_none()).count() > 1;
            if marks.len() >= 4
                && (next.is_ascii_digit() && cells[..at].ends_with([' ', '|'])
                    || is_word
                    || blanks(rest) >= wide && !rest.trim_start().starts_with('|'))
            {
                beside = rest;
                break;
            } else if next == ',' && cells[..at].ends_with(' ') {
                // Go's boards draw their star points so.
                marks.push('.');
            } else if !" \t|│║─()[]\",:".contains(next) {
                strangers += usize::from(mark(next).is_none());
                marks.push(next);
            }
            if strangers > 1 {
                return None;
            }
        }
        (marks.len() >= 3).then(|| Self {
            label: label.parse().ok(),
            side: beside_row(beside),
            marks,
        })
    }

    fn is_blank(&self) -> bool {
        self.label.is_none() && self.marks.iter().all(|&found| mark(found) == Some(None))
    }
}

fn beside_row(text: &str) -> Option<Color> {
    claim::side_to_move(text).filter(|_| text.contains("to ") || text.contains("turn"))
}

/// Reads a picture that begins with this line, and moves the cursor past it.
pub(crate) fn picture<G: Notation>(
    first: &str,
    file: &File,
    cursor: &mut Cursor,
) -> Option<Board<G>> {
    let mut rows = alloc::vec![Row::of(first).filter(|row| row.marks.len() >= 4)?];
    let (width, labelled) = (rows[0].marks.len(), rows[0].label.is_some());
    let (mut ahead, mut end, mut rules) = (*cursor, *cursor, 0);
    while rows.len() <= usize::from(Size::MAX_SIDE) && rules < 3 {
        let Some(row) = file.line(&mut ahead).and_then(|(_, line)| Row::of(&lex::narrowed(line)))
        else {
            break;
        };
        let last = rows.last().and_then(|row| row.label);
        let is_unlike = row.marks.len().abs_diff(width) > 1;
        if rows.len() == 1
            && rows[0].is_blank()
            && (row.label.is_some() || row.marks.len() + 1 < width)
        {
            // The first line was the frame.
            return None;
        } else if row.is_blank() && (labelled || is_unlike) {
            rules += 1;
            continue;
        }
        let follows = last.zip(row.label).is_some_and(|(last, label)| last.abs_diff(label) == 1);
        if rows.len() >= width
            && !follows
            && (labelled || is_parted(file, end) || rows.len() > width || has_rows(file, end))
            || labelled && rows.len() > 3 && row.label == rows[0].label
        {
            break;
        }
        (end, rules) = (ahead, 0);
        rows.push(row);
    }
    let marks: Vec<char> = rows.iter().flat_map(|row| row.marks.iter().copied()).collect();
    let has_pieces = has(&marks, Color::Black) || has(&marks, Color::White);
    let alike = rows.iter().filter(|row| row.marks.len().abs_diff(width) <= 1).count();
    if alike < 3
        || !(has_pieces || labelled)
        || marks.iter().all(|&found| found == marks[0]) && !labelled
    {
        return None;
    }
    // Numbered lines of dashes are an empty board only if they are a whole one.
    let board = Some(assemble::<G>(&rows, &marks))
        .filter(|board| has_pieces || board.is_ok() && width > 4)?;
    *cursor = end;
    Some(board)
}

/// Whether enough rows come next to be a picture of their own.
fn has_rows(file: &File, mut cursor: Cursor) -> bool {
    (0..4).all(|_| file.line(&mut cursor).is_some_and(|(_, line)| Row::of(line).is_some()))
}

/// Whether a blank line comes next.
fn is_parted(file: &File, mut cursor: Cursor) -> bool {
    file.any_line(&mut cursor).is_none_or(|(_, line)| line.is_empty())
}

fn assemble<G: Notation>(rows: &[Row], marks: &[char]) -> Board<G> {
    let (width, height) = (rows[0].marks.len(), rows.len());
    if let Some(ragged) = rows.iter().position(|row| row.marks.len() != width) {
        return Err(TextError::from(DiagramError::Ragged(ragged + 1)).into());
    }
    let labels = || rows.iter().map(|row| row.label);
    let counts = |from: usize| (from..from + height).map(Some);
    let (down, up) =
        (labels().eq(counts(1)), [0, 1].iter().any(|&from| labels().eq(counts(from).rev())));
    // Only its labels can vouch that a board which is not square has all its rows.
    let unlabelled = labels().all(|label| label.is_none()) || labels().eq(counts(0));
    if !(down || up || unlabelled && width == height) {
        return Err(TextError::Rows { rows: height, columns: width }.into());
    }
    let (size, cells) = (Size::new(width, height)?, content(marks).map_err(TextError::from)?);
    let turned = if G::ROW_ONE_ON_TOP { up } else { down };
    let at = |cell: Cell| {
        let row = if turned { height - 1 - usize::from(cell.row()) } else { cell.row().into() };
        cells[row * width + usize::from(cell.column())]
    };
    let to_move = rows.iter().find_map(|row| row.side);
    Ok(Header { board: Some(Diagram::new(size, at)), to_move, ..Header::default() })
}
