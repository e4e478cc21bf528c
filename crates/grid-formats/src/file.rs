//! A file that is decoded and named, ready for its format's reader.

use crate::{Items, Kind, Notation, ReadError, Source, TextError, csv, json, pgn, scan, sgf};
use alloc::borrow::Cow;
use core::iter;
use grid_core::text;

/// No game needs a longer line, and the cap keeps junk from filling memory.
pub(crate) const LONGEST_LINE: usize = 1 << 16;

/// What a format's reader is given: a [`Source`] with its text and its [`Kind`].
#[derive(Clone, Debug)]
pub struct File<'a> {
    source: Source<'a>,
    text: Cow<'a, str>,
    kind: Kind,
}

/// A place in a [`File`]'s text that knows its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub(crate) offset: usize,
    /// The lines that end before it.
    lines: usize,
}

impl Cursor {
    /// Moves forward to an offset in a text, and gives the number of the line there.
    pub fn seek(&mut self, text: &str, offset: usize) -> usize {
        let passed = text.get(self.offset..offset);
        self.lines += iter::successors(passed, |rest| text::split_line(rest).1).skip(1).count();
        self.offset = self.offset.max(offset);
        self.lines + 1
    }
}

impl<'a> File<'a> {
    /// Turns the bytes into text, unless they are of a binary format, and names the format.
    ///
    /// # Errors
    ///
    /// If there are more bytes than [`Source::LIMIT`].
    pub fn open(source: Source<'a>) -> Result<Self, TextError> {
        if source.bytes().len() > Source::LIMIT {
            return Err(TextError::TooLarge);
        }
        if let Some(kind) = Kind::of_bytes(source.bytes()) {
            return Ok(Self { source, text: Cow::default(), kind });
        }
        let mut file = Self { text: source.text(), source, kind: Kind::Text };
        file.kind = Kind::of_text(&file);
        if file.kind == Kind::Sgf && file.source.is_in_unknown_charset() {
            file.text = sgf::decode(file.source.bytes()).into();
        }
        Ok(file)
    }

    /// The format.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The bytes, and how the caller wants them read.
    pub fn source(&self) -> &Source<'a> {
        &self.source
    }

    /// The text. A binary file has none.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Runs the reader of a format that all games share, and refuses any other by name.
    pub fn read<G: Notation>(self, options: &G::Options) -> Items<'a, G> {
        match self.kind {
            Kind::Sgf => sgf::games(self, options),
            Kind::Pgn => pgn::games(self, options, |_| Ok(())),
            Kind::Csv => csv::games(self, options),
            Kind::Json => json::games(self, options),
            Kind::Text => scan(self, options),
            other => TextError::Unsupported(other).into_items(),
        }
    }

    /// The lines that are neither blank nor `#` comments, trimmed, with their numbers.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut cursor = Cursor::default();
        iter::from_fn(move || self.line(&mut cursor))
    }

    /// The next of [`lines`](Self::lines).
    pub fn line(&self, cursor: &mut Cursor) -> Option<(usize, &str)> {
        iter::from_fn(|| self.any_line(cursor)).find(|(_, line)| !text::is_blank_or_comment(line))
    }

    /// The next line, trimmed, and cut well past [`LONGEST_LINE`].
    pub(crate) fn any_line(&self, cursor: &mut Cursor) -> Option<(usize, &str)> {
        let rest = self.text.get(cursor.offset..).filter(|rest| !rest.is_empty())?;
        let (line, rest) = text::split_line(rest);
        (cursor.offset, cursor.lines) =
            (self.text.len() - rest.map_or(0, str::len), cursor.lines + 1);
        let line = line.trim_start_matches('\u{feff}').trim();
        let end = (0..=line.len().min(2 * LONGEST_LINE)).rfind(|&end| line.is_char_boundary(end));
        Some((cursor.lines, &line[..end.unwrap_or(0)]))
    }

    /// Whether the text was decoded from a charset other than UTF-8.
    pub(crate) fn is_transcoded(&self) -> bool {
        matches!(self.text, Cow::Owned(_))
    }

    /// The error for when no game is found, which quotes the first line.
    pub(crate) fn no_game<E>(&self) -> ReadError<E> {
        let error = ReadError::new(if self.kind == Kind::Json {
            TextError::NoKey
        } else {
            TextError::NoGame
        });
        match self.lines().find(|(_, line)| !line.starts_with('%')) {
            Some((number, line)) if self.kind != Kind::Json => {
                error.on_line(number).with_text(line)
            }
            _ => error,
        }
    }
}
