//! Tables whose header names a column of moves or of boards: CSV, TSV and Markdown.

use crate::draft::{Draft, Key, finish};
use crate::scan::{line, word};
use crate::{Cause, Cursor, File, Items, Notation, ReadError, Remark, TextError};
use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::iter;
use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use grid_core::text::{self, ParseError};

/// The rows of a text, from some place on.
struct Rows {
    reader: Box<Reader>,
    cursor: Cursor,
}

struct Row {
    line: usize,
    fields: Vec<String>,
    /// Whether a quote is never closed, so that the row has taken the rest of the file.
    is_open: bool,
}

impl Rows {
    fn new(delimiter: u8, cursor: Cursor) -> Self {
        Self {
            reader: ReaderBuilder::new()
                .delimiter(delimiter)
                .quoting(delimiter != b'|')
                .build()
                .into(),
            cursor,
        }
    }

    /// The next row that is not blank, a comment or a rule of dashes.
    fn next(&mut self, text: &str) -> Option<Row> {
        let is_blank = |field: &String| field.chars().all(|c| "-: ".contains(c));
        let is_comment = |row: &Row| row.fields[0].starts_with("# ");
        iter::from_fn(|| self.any(text))
            .find(|row| !row.fields.iter().all(is_blank) && !is_comment(row))
    }

    fn any(&mut self, text: &str) -> Option<Row> {
        let start = text.len() - text[self.cursor.offset..].trim_start_matches(['\r', '\n']).len();
        let line = self.cursor.seek(text, start);
        let (mut bytes, mut ends, mut at, mut written, mut count) =
            (vec![0; 256], vec![0; 16], start, 0, 0);
        loop {
            let (result, read, more, fields) = self.reader.read_record(
                &text.as_bytes()[at..],
                &mut bytes[written..],
                &mut ends[count..],
            );
            (at, written, count) = (at + read, written + more, count + fields);
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => bytes.resize(2 * bytes.len(), 0),
                ReadRecordResult::OutputEndsFull => ends.resize(2 * ends.len(), 0),
                ReadRecordResult::Record => break,
                ReadRecordResult::End => return None,
            }
        }
        // The cursor stays before the line's end, so that it counts a CR LF once.
        let row = text[start..at].trim_end_matches(['\r', '\n']);
        self.cursor.seek(text, start + row.len());
        let field = |(&start, &end): (&usize, &usize)| {
            String::from_utf8_lossy(&bytes[start..end]).trim().into()
        };
        let fields = iter::once(&0).chain(&ends).zip(&ends[..count]).map(field).collect();
        let is_open =
            at == text.len() && row.contains(['\r', '\n']) && row.matches('"').count() % 2 == 1;
        Some(Row { line, fields, is_open })
    }
}

/// What a row holds, and in which column.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Game(usize),
    Position(usize),
    Move(usize),
}

struct Table {
    rows: Rows,
    names: Vec<String>,
    keys: Vec<Key>,
    content: Content,
}

/// Whether a column's name ends in a word of some kind, and is not one of a count or a choice.
fn is_named(name: &str, is_kind: fn(&str) -> bool) -> bool {
    let words: Vec<_> = name.split([' ', '_']).take(3).collect();
    let others = ["num", "n", "total", "count", "number", "no", "best", "last", "legal"];
    words.len() <= 2
        && !words.iter().any(|part| word::is_one_of(part, &others))
        && words.last().is_some_and(|last| is_kind(last))
}

impl Table {
    /// The table whose header is the line at a place, if the row under it bears that out.
    fn at(file: &File, cursor: Cursor) -> Option<Self> {
        let (_, line) = file.any_line(&mut cursor.clone())?;
        let is_board = |name: &str| matches!(Key::of(name), Key::Board | Key::Fen);
        let mut words = line.split(|c: char| !c.is_alphanumeric());
        words.find(|part| word::names_moves(part) || word::names_move(part) || is_board(part))?;
        b"\t;,|".iter().filter(|&&mark| line.contains(char::from(mark))).find_map(|&delimiter| {
            let mut rows = Rows::new(delimiter, cursor);
            let names = rows.any(file.text())?.fields;
            let first = Rows::new(delimiter, rows.cursor).next(file.text())?.fields;
            let keys: Vec<_> = names.iter().map(|name| Key::of(name)).collect();
            // A column of numbers counts the moves, or names the table.
            let column = |is_kind: &dyn Fn(&str) -> bool| {
                names
                    .iter()
                    .zip(&first)
                    .position(|(name, value)| is_kind(name) && value.parse::<u32>().is_err())
            };
            let by_color = keys.iter().any(|key| matches!(key, Key::Black | Key::White));
            let content = (column(&|name| is_named(name, word::names_moves)).map(Content::Game))
                .or(column(&is_board).filter(|&at| first[at].len() > 5).map(Content::Position))
                .or(column(&|name| is_named(name, word::names_move) && !by_color)
                    .map(Content::Move))?;
            let is_table = names.len() > 1 && first.len() > 1 && !names[0].starts_with("# ");
            is_table.then_some(Self { rows, names, keys, content })
        })
    }

    /// The next row with its moves and tags. A header that is repeated and a footer are passed over.
    fn row<G: Notation>(
        &mut self,
        text: &str,
        options: &G::Options,
    ) -> Option<(Draft<G>, Vec<String>)> {
        let (Content::Game(column) | Content::Position(column) | Content::Move(column)) =
            self.content;
        let has_moves = |field: &String| line::field::<G>(field, 0).placements() > 0;
        let is_footer = |row: &Row| {
            let is_short = row.fields.len() <= column.max(1) && row.fields.len() < self.names.len();
            (is_short || word::is_one_of(&row.fields[0], &["total", "sum"]))
                && !row.is_open
                && !row.fields.iter().any(has_moves)
        };
        let Row { line, mut fields, is_open } = iter::from_fn(|| self.rows.next(text))
            .find(|row| row.fields != self.names && !is_footer(row))?;
        // Commas may part the moves of the last column too.
        if column + 1 == self.names.len()
            && fields.len() > self.names.len()
            && has_moves(&fields[column])
        {
            fields[column] = fields
                .split_off(column + 1)
                .iter()
                .fold(fields[column].clone(), |moves, more| moves + " " + more);
        }
        let mut draft = Draft::new(line);
        if is_open {
            draft.fail(ReadError::new(Cause::Missing("closing-quote", "a closing quote")));
        } else if fields.len() <= column
            || fields.iter().skip(self.names.len()).any(|field| !field.is_empty())
        {
            draft.fail(ReadError::new(ParseError::new(
                &fields.join(","),
                "a row with the header's columns",
            )));
        } else if self.content != Content::Position(column) {
            draft = line::field(&fields[column], line);
        }
        for ((&key, name), value) in self.keys.iter().zip(&self.names).zip(&fields) {
            draft.field(key, value, options);
            if self.content == Content::Position(column)
                && is_named(name, word::names_move)
                && has_moves(value)
            {
                draft.remark(Remark::passed_over(line, value));
            }
        }
        if !draft.has_body() && draft.tags.shown.is_none() {
            draft.fail(ReadError::new(TextError::NoGame).with_text(&fields.join(",")));
        }
        Some((draft, fields))
    }

    /// Whether a row of one move begins another game: it names another, or its number is no higher.
    fn begins_game(&self, last: &[String], row: &[String]) -> bool {
        self.names.iter().zip(last.iter().zip(row)).any(|(name, (last, value))| {
            match &*text::normalize(name).replace([' ', '_', '.'], "") {
                "game" | "gameid" | "gameno" => !value.is_empty() && value != last,
                "#" | "n" | "no" | "ply" | "number" | "moveno" | "movenumber" => {
                    value == "1" && last != "1" && last != "0"
                }
                _ => false,
            }
        })
    }
}

/// Whether the line at a place is the header of a table.
pub(crate) fn is_header(file: &File, cursor: Cursor) -> bool {
    Table::at(file, cursor).is_some()
}

pub(crate) fn games<'a, G: Notation>(file: File<'a>, options: &G::Options) -> Items<'a, G> {
    let mut places = iter::successors(Some(Cursor::default()), |&(mut cursor)| {
        file.any_line(&mut cursor).map(|_| cursor)
    });
    let (mut table, options, mut ahead) =
        (places.find_map(|cursor| Table::at(&file, cursor)), options.clone(), None);
    Box::new(iter::from_fn(move || {
        let table = table.as_mut()?;
        let (mut draft, mut last) =
            ahead.take().or_else(|| table.row::<G>(file.text(), &options))?;
        while matches!(table.content, Content::Move(_))
            && let Some((next, fields)) = table.row(file.text(), &options)
        {
            if table.begins_game(&last, &fields) {
                ahead = Some((next, fields));
                break;
            }
            draft.append(next);
            last = fields;
        }
        Some(finish(draft, &options))
    }))
}
