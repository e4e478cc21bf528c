//! Telling a file's kind from its content.

use super::{Cursor, Items, Notation, Source, TextError};
use crate::ReadError;
use alloc::boxed::Box;
use core::{fmt, iter};

/// A kind of file. Its `Display` is its name in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Text with no grammar of its own, for [`scan`](super::scan).
    Text,
    /// Smart Game Format.
    Sgf,
    /// The Generic Game Format of the GGS server.
    Ggf,
    /// Piskvork's and Gomocup's format.
    Psq,
    /// A RenLib library.
    RenLib,
    /// RenjuNet's XML database.
    RenjuNet,
    /// A file of the WTHOR base.
    Wthor,
    /// Bytes that are no text, and of no known kind.
    Binary,
    /// A file that holds no games in the open, with its name.
    Other(&'static str),
}

/// How files begin that people hand over by mistake.
const SIGNATURES: [(&[u8], &str); 16] = [
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"7z\xbc\xaf", "a 7-Zip archive"),
    (b"Rar!\x1a", "a RAR archive"),
    (b"BZh91AY", "a bzip2 archive"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive"),
    (b"\x04\x22\x4d\x18", "an LZ4 archive, such as a Yixin or Rapfi database"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel document"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"RIFF", "a WebP picture or another RIFF file"),
    (b"SQLite format 3", "an SQLite database"),
];

impl Kind {
    /// The kind of a file. What opens it counts first, since a comment can look like any format.
    ///
    /// ```
    /// use grid_formats::{Kind, Source};
    ///
    /// assert_eq!(Kind::of(&Source::new("The final:\n(;GM[4];B[hh])")), Kind::Sgf);
    /// assert_eq!(Kind::of(&Source::new(b"\x89PNG")).to_string(), "a PNG picture");
    /// ```
    pub fn of(source: &Source) -> Self {
        let bytes = source.bytes();
        if let Some((_, name)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Self::Other(name);
        }
        let has_zero = bytes.iter().take(16).any(|&byte| byte == 0);
        match bytes {
            [0xff, b'R', b'e', b'n', b'L', b'i', b'b', ..] => Self::RenLib,
            [19..=21, ..] => Self::Wthor,
            [b' '..=b'~', 0, 9..=b'~', 0, ..] | [0, b' '..=b'~', 0, 9..=b'~', ..]
                if bytes[0] != 0x78 =>
            {
                Self::Other("UTF-16 text without its byte-order mark")
            }
            // The oldest libraries have no header, and begin with the move h8.
            [0x78, flags, ..] if flags & 7 == 0 && has_zero => Self::RenLib,
            _ if has_zero => Self::Binary,
            _ => Self::of_text(source),
        }
    }

    fn of_text(source: &Source) -> Self {
        let mut cursor = Cursor::default();
        let mut lines = iter::from_fn(|| source.line(&mut cursor)).map(|(_, line)| line);
        let first = lines.next().unwrap_or_default();
        let is_psq =
            |line: &str| line.get(..9).is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"));
        let has = |text| source.find(text, 0).is_some();
        let opens_tree = first.strip_prefix('(').is_some_and(|rest| {
            rest.is_empty() || rest.trim_start().starts_with([';', '(']) || rest.starts_with("B[")
        });
        match () {
            _ if is_psq(&first) => Self::Psq,
            _ if first.starts_with('<') && has("<games") && has("<game ") => Self::RenjuNet,
            _ if first.starts_with('[') && first.ends_with("\"]") => Self::Text,
            _ if source.bytes().trim_ascii_start().starts_with(b";B[") => Self::Sgf,
            _ if opens_tree || holds_tree(source) => {
                // GGF names its game, where SGF numbers it.
                let game = source.find("GM[", 0).and_then(|at| source.bytes().get(at + 3));
                let named =
                    game.map_or_else(|| has("]BO[") || has(";BO["), u8::is_ascii_alphabetic);
                if named { Self::Ggf } else { Self::Sgf }
            }
            _ if lines.take(8).any(|line| is_psq(&line)) => Self::Psq,
            _ => Self::Text,
        }
    }

    /// The one result of a reader that does not read this kind: an error that names it.
    pub fn refuse<'a, G: Notation>(self) -> Items<'a, G> {
        Box::new(iter::once(Err(ReadError::new(TextError::Unsupported(self)))))
    }
}

/// Whether `(`, `;` and a property follow one another somewhere.
fn holds_tree(source: &Source) -> bool {
    let starts = iter::successors(source.find("(", 0), |at| source.find("(", at + 1));
    starts.into_iter().any(|at| {
        let Some(node) = source.bytes()[at + 1..].trim_ascii_start().strip_prefix(b";") else {
            return false;
        };
        let mut rest = node.iter().filter(|&&byte| !byte.is_ascii_whitespace() && byte != b';');
        rest.find(|byte| !byte.is_ascii_alphabetic()) == Some(&b'[')
    })
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "text",
            Self::Sgf => "an SGF file",
            Self::Ggf => "a GGF file of reversi games",
            Self::Psq => "a PSQ file of gomoku",
            Self::RenLib => "a RenLib library of Renju",
            Self::RenjuNet => "a RenjuNet database of Renju",
            Self::Wthor => "a WTHOR file of reversi",
            Self::Binary => "a binary file of an unknown kind",
            Self::Other(name) => name,
        })
    }
}
