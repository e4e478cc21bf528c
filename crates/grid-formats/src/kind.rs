//! Naming a file's format by what it begins with.

use crate::{Cursor, File, Source, csv, json, pgn};
use core::{fmt, iter};

/// A kind of file. Its `Display` is its name in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Text with no grammar of its own, for [`scan`](crate::scan()).
    Text,
    /// Smart Game Format.
    Sgf,
    /// Tags in brackets, and then moves.
    Pgn,
    /// A table with a header: CSV, TSV or Markdown.
    Csv,
    /// JSON objects.
    Json,
    /// The Generic Game Format of the GGS server.
    Ggf,
    /// Piskvork's and Gomocup's format.
    Psq,
    /// The record of Chinese computer-games contests.
    C5,
    /// A count of moves and a byte for each, from RenLib and Yixin-Board.
    Pos,
    /// A RenLib library.
    RenLib,
    /// RenjuNet's XML database.
    RenjuNet,
    /// Games of the WTHOR base.
    Wthor,
    /// Players or tournaments of the WTHOR base.
    WthorNames,
    /// Bytes that are no text, and of no known kind.
    Binary,
    /// A file that holds no games in the open: its stable name, and its name in a sentence.
    Other(&'static str, &'static str),
}

/// How files begin that people hand over by mistake.
const SIGNATURES: [(&[u8], &str, &str); 16] = [
    (b"PK\x03\x04", "zip", "a ZIP archive or an office document"),
    (b"\x1f\x8b\x08", "gzip", "a gzip archive"),
    (b"7z\xbc\xaf", "7z", "a 7-Zip archive"),
    (b"Rar!\x1a", "rar", "a RAR archive"),
    (b"BZh91AY", "bzip2", "a bzip2 archive"),
    (b"\xfd7zXZ", "xz", "an xz archive"),
    (b"\x28\xb5\x2f\xfd", "zstd", "a Zstandard archive"),
    (b"\x04\x22\x4d\x18", "lz4", "an LZ4 archive, such as a Yixin or Rapfi database"),
    (b"%PDF-", "pdf", "a PDF document"),
    (b"{\\rtf", "rtf", "an RTF document"),
    (b"\xd0\xcf\x11\xe0", "office", "a Word or Excel document"),
    (b"\x89PNG", "png", "a PNG picture"),
    (b"\xff\xd8\xff", "jpeg", "a JPEG picture"),
    (b"GIF8", "gif", "a GIF picture"),
    (b"RIFF", "riff", "a WebP picture or another RIFF file"),
    (b"SQLite format 3", "sqlite", "an SQLite database"),
];

/// How many lines of title may stand over what names a format.
const TITLE_LINES: usize = 64;

impl Kind {
    /// The kind of a file. What comes first counts, since a comment can look like any format.
    ///
    /// ```
    /// use grid_formats::{Kind, Source};
    ///
    /// assert_eq!(Kind::of(&Source::new("The final:\n(;GM[4];B[hh])")), Kind::Sgf);
    /// assert_eq!(Kind::of(&Source::new(b"\x89PNG")).to_string(), "a PNG picture");
    /// ```
    pub fn of(source: &Source) -> Self {
        File::open(source.clone()).map_or(Self::Binary, |file| file.kind())
    }

    /// A stable name, such as `sgf` or `zip`.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// The kind of a file that is no text.
    pub(crate) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        if let Some((_, name, phrase)) = SIGNATURES.iter().find(|known| bytes.starts_with(known.0))
        {
            return Some(Self::Other(name, phrase));
        }
        let has_zero = bytes.iter().take(16).any(|&byte| byte == 0);
        let controls = bytes.iter().take(1 << 10).filter(|byte| matches!(byte, 0..=7 | 14..=25));
        Some(match bytes {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return None,
            [0xff, b'R', b'e', b'n', b'L', b'i', b'b', ..] => Self::RenLib,
            _ if is_pos(bytes) => Self::Pos,
            [19..=21, _, _, _, 0, 0, 0, 0, low, high, ..] if low | high != 0 => Self::WthorNames,
            [19..=21, ..] => Self::Wthor,
            // The oldest libraries have no header, and begin with the move h8.
            [0x78, flags, ..] if flags & 7 == 0 && has_zero => Self::RenLib,
            [b' '..=b'~', 0, 9..=b'~', 0, ..] | [0, b' '..=b'~', 0, 9..=b'~', ..] => {
                Self::Other("utf-16", "UTF-16 text without its byte-order mark")
            }
            _ if has_zero || controls.count() >= 16 => Self::Binary,
            _ => return None,
        })
    }

    pub(crate) fn of_text(file: &File) -> Self {
        let text = file.text().trim_start();
        if json::start(file).is_some() {
            return Self::Json;
        } else if text.starts_with('<') && text.contains("<games") && text.contains("<game ") {
            return Self::RenjuNet;
        } else if text.starts_with(";B[") {
            return Self::Sgf;
        }
        let mut cursor = Cursor::default();
        let lines = iter::from_fn(|| Some((cursor, file.any_line(&mut cursor)?.1, cursor)));
        let is_comment =
            |line: &str| line.is_empty() || line.starts_with('%') || line.starts_with("# ");
        for (start, line, end) in lines.filter(|line| !is_comment(line.1)).take(TITLE_LINES) {
            let begins = |word: &str| {
                line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
            };
            let brackets = file.text()[start.offset..end.offset].match_indices('(');
            let mut trees = brackets.map(|(at, _)| &file.text()[start.offset + at + 1..]);
            match () {
                _ if begins("piskvorky") => return Self::Psq,
                _ if begins("{[c5]") => return Self::C5,
                _ if pgn::tag(line).is_some() => return Self::Pgn,
                _ if !line.starts_with("(;") && csv::is_header(file, start) => return Self::Csv,
                _ if line.starts_with('#') => {}
                _ => {
                    if let Some(tree) = trees.find(|tree| opens_tree(tree, line.starts_with('('))) {
                        return if is_ggf(tree) { Self::Ggf } else { Self::Sgf };
                    }
                }
            }
        }
        Self::Text
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("text", "text"),
            Self::Sgf => ("sgf", "an SGF file"),
            Self::Pgn => ("pgn", "a PGN file"),
            Self::Csv => ("csv", "a table"),
            Self::Json => ("json", "JSON"),
            Self::Ggf => ("ggf", "a GGF file of reversi games"),
            Self::Psq => ("psq", "a PSQ file of gomoku"),
            Self::C5 => ("c5", "a C5 record of gomoku"),
            Self::Pos => ("pos", "a .pos file of gomoku"),
            Self::RenLib => ("lib", "a RenLib library of Renju"),
            Self::RenjuNet => ("rif", "a RenjuNet database of Renju"),
            Self::Wthor => ("wthor", "a WTHOR file of reversi"),
            Self::WthorNames => ("wthor-names", "a WTHOR file of names without its file of games"),
            Self::Binary => ("binary", "a binary file of an unknown kind"),
            Self::Other(name, phrase) => (name, phrase),
        }
    }
}

/// `.pos` has no signature: its first byte counts the others, which are distinct points of 15×15.
fn is_pos(bytes: &[u8]) -> bool {
    let [count, points @ ..] = bytes else { return false };
    // A list of moves after a blank could have that shape by chance.
    let is_text = || {
        count.is_ascii_whitespace() && points.is_ascii() && points.iter().any(u8::is_ascii_digit)
    };
    let is_point = |(at, point): (usize, &u8)| *point < 225 && !points[..at].contains(point);
    *count > 0
        && points.len() == usize::from(*count)
        && points.iter().enumerate().all(is_point)
        && !is_text()
}

/// Whether what follows a `(` is a node. Inside a line of words it must show a property too.
fn opens_tree(rest: &str, begins_line: bool) -> bool {
    let node = rest.trim_start().strip_prefix(';');
    let property = |node: &str| {
        node.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c.is_whitespace() || c == ';')
            .starts_with('[')
    };
    node.is_some_and(|node| begins_line || property(node))
        || begins_line && (rest.starts_with("B[") || rest.starts_with("(("))
}

/// GGF names its game, where SGF numbers it.
fn is_ggf(tree: &str) -> bool {
    match tree.split_once("GM[") {
        Some((_, game)) => game.starts_with(|c: char| c.is_ascii_alphabetic()),
        None => tree.contains("]BO[") || tree.starts_with(";BO["),
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().1)
    }
}
