//! A file's bytes, and how the caller wants them read.

use crate::Charset;
use alloc::borrow::Cow;
use grid_core::text;

/// No game needs a longer line, and the cap keeps junk from filling memory.
pub(super) const LONGEST_LINE: usize = 1 << 16;

/// Where one game ends and the next begins, in text that has only moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// The rules and the move numbers decide.
    #[default]
    Auto,
    /// Each line is a game, unless its move numbers run on from the last.
    Lines,
    /// All the moves are one game.
    Never,
}

grid_core::named!(Split, "a way to split games": Auto => "auto", Lines => "lines", Never => "never");

/// A file or a paste. It is decoded a line or a value at a time, so reading copies none of it,
/// unless it is UTF-16.
///
/// ```
/// use reversi_rules::{Rules, formats::{self, Source, Split}};
///
/// let games = |split| formats::games(Source::new("f5\nd6").with_split(split), Rules::OTHELLO);
/// assert_eq!([Split::Auto, Split::Lines].map(|split| games(split).count()), [1, 2]);
/// ```
#[derive(Clone, Debug)]
pub struct Source<'a> {
    bytes: Cow<'a, [u8]>,
    pub(crate) charset: Option<Charset>,
    pub(super) split: Split,
}

/// The start of a line in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    offset: usize,
    lines: usize,
}

impl<'a> Source<'a> {
    /// Takes bytes or text, with or without a byte-order mark.
    pub fn new(bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let bytes = match bytes.as_ref() {
            wide @ ([0xff, 0xfe, ..] | [0xfe, 0xff, ..]) => {
                crate::decode(wide).into_owned().into_bytes().into()
            }
            [0xef, 0xbb, 0xbf, rest @ ..] | rest => rest.into(),
        };
        Self { bytes, charset: None, split: Split::Auto }
    }

    /// Gives the encoding of names and comments, for a file that is not UTF-8.
    #[must_use]
    pub fn with_charset(self, charset: Charset) -> Self {
        Self { charset: str::from_utf8(&self.bytes).is_err().then_some(charset), ..self }
    }

    /// Says where games end in a list of moves.
    #[must_use]
    pub fn with_split(self, split: Split) -> Self {
        Self { split, ..self }
    }

    /// The same text between two marks, for a fragment of a file.
    pub(crate) fn enclosed(self, open: u8, close: u8) -> Self {
        Self { bytes: [&[open], &*self.bytes, &[close]].concat().into(), ..self }
    }

    /// The bytes after any byte-order mark. UTF-16 has become UTF-8.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A part of the file as text: in the given charset, or else as UTF-8, or else as Latin-1.
    pub fn decode<'b>(&self, part: &'b [u8]) -> Cow<'b, str> {
        self.charset
            .map_or_else(|| crate::charset::utf8_or_latin1(part), |charset| charset.decode(part))
    }

    /// Where some bytes next occur, at or after an offset.
    pub fn find(&self, wanted: &str, from: usize) -> Option<usize> {
        let (rest, wanted) = (self.bytes.get(from..)?, wanted.as_bytes());
        let first = *wanted.first()?;
        let found = |window: &[u8]| window[0] == first && window == wanted;
        rest.windows(wanted.len()).position(found).map(|at| from + at)
    }

    /// The next line that is neither blank nor a `#` comment, trimmed, with its number.
    pub fn line(&self, cursor: &mut Cursor) -> Option<(usize, Cow<'_, str>)> {
        loop {
            let (number, line) = self.any_line(cursor)?;
            if text::lines(&line).next().is_some() {
                return Some((number, line));
            }
        }
    }

    /// The next line, trimmed, and cut just past [`LONGEST_LINE`].
    pub(super) fn any_line(&self, cursor: &mut Cursor) -> Option<(usize, Cow<'_, str>)> {
        let rest = self.bytes.get(cursor.offset..).filter(|rest| !rest.is_empty())?;
        let length = rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len());
        // Text that was converted twice ends its lines in CR CR LF.
        let ending = match rest[length..] {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        (cursor.offset, cursor.lines) = (cursor.offset + length + ending, cursor.lines + 1);
        let line = rest[..length].trim_ascii();
        let line = match self.decode(&line[..line.len().min(2 * LONGEST_LINE)]) {
            Cow::Borrowed(line) => trimmed(line).into(),
            Cow::Owned(line) => Cow::Owned(trimmed(&line).into()),
        };
        Some((cursor.lines, line))
    }
}

fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

impl<'a, B: AsRef<[u8]> + ?Sized> From<&'a B> for Source<'a> {
    fn from(bytes: &'a B) -> Self {
        Self::new(bytes)
    }
}
