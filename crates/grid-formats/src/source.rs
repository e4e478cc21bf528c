//! A file's bytes, and how the caller wants them read.

use crate::{Charset, Kind};
use alloc::{borrow::Cow, vec::Vec};
use encoding_rs::Encoding;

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

/// A file or a paste.
///
/// ```
/// use reversi_rules::{Rules, formats::{self, Source, Split}};
///
/// let games = |split| formats::games(Source::new("f5\nd6").with_split(split), Rules::OTHELLO);
/// assert_eq!([Split::Auto, Split::Lines].map(|split| games(split).count()), [1, 2]);
/// ```
#[derive(Clone, Debug)]
pub struct Source<'a> {
    bytes: &'a [u8],
    pub(crate) charset: Option<Charset>,
    pub(crate) split: Split,
    name_lists: Vec<&'a [u8]>,
}

impl<'a> Source<'a> {
    /// The most bytes of a file that is read.
    pub const LIMIT: usize = 256 << 20;

    /// Takes bytes or text, with or without a byte-order mark.
    pub fn new(bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { bytes: bytes.as_ref(), charset: None, split: Split::Auto, name_lists: Vec::new() }
    }

    /// Gives the encoding, which only a byte-order mark outranks.
    #[must_use]
    pub fn with_charset(self, charset: Charset) -> Self {
        Self { charset: Some(charset), ..self }
    }

    /// Says where games end in a list of moves.
    #[must_use]
    pub fn with_split(self, split: Split) -> Self {
        Self { split, ..self }
    }

    /// Adds a file of the names that this one's games give by number: WTHOR's `.JOU` or `.TRN`.
    #[must_use]
    pub fn with_names(mut self, list: &Self) -> Self {
        self.name_lists.push(list.bytes);
        self
    }

    /// Whether this is a file for [`with_names`](Self::with_names).
    pub fn is_name_list(&self) -> bool {
        Kind::of_bytes(self.bytes) == Some(Kind::WthorNames)
    }

    /// The files that [`with_names`](Self::with_names) has added.
    pub fn name_lists(&self) -> &[&'a [u8]] {
        &self.name_lists
    }

    /// The bytes as they were given.
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The caller's charset, or else the one that is detected in some pieces of the file.
    pub fn charset_of<'b>(&self, pieces: impl IntoIterator<Item = &'b [u8]>) -> Charset {
        self.charset.unwrap_or_else(|| Charset::detect(pieces))
    }

    /// The whole text, without a byte-order mark. UTF-8 is not copied.
    pub fn text(&self) -> Cow<'a, str> {
        match (Encoding::for_bom(self.bytes), self.charset, str::from_utf8(self.bytes)) {
            (Some((marked, _)), ..) => marked.decode(self.bytes).0,
            (None, None, Ok(text)) => text.into(),
            _ => self.charset_of([self.bytes]).decode(self.bytes),
        }
    }

    /// Whether neither a byte-order mark nor the caller gives the encoding, and it is not UTF-8.
    pub(crate) fn is_in_unknown_charset(&self) -> bool {
        self.charset.is_none()
            && Encoding::for_bom(self.bytes).is_none()
            && str::from_utf8(self.bytes).is_err()
    }
}

impl<'a, B: AsRef<[u8]> + ?Sized> From<&'a B> for Source<'a> {
    fn from(bytes: &'a B) -> Self {
        Self::new(bytes)
    }
}
