//! Writing a tree in any format, with an account of what the format could not hold.

mod left_out;
mod lines;

pub use left_out::LeftOut;

use crate::{Charset, Notation, Reading, Scoresheet, Source, Split, sgf};
use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};
use grid_core::{Explain, Game, History, Outcome, Refusal, Size, Tree};

/// What a tree can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Format {
    /// SGF, with variations, comments and marks.
    Sgf,
    /// Our record, or our tree if there is more than the moves. `grid-games` writes it.
    Json,
    /// The main line's moves on one line.
    Moves,
    /// The position at the end of the main line, on one line.
    Position,
    /// GGF, for reversi's main line.
    Ggf,
    /// PSQ, for gomoku's main line.
    Psq,
    /// A RenLib library, for gomoku. It is binary.
    Lib,
}

impl Format {
    const NAMES: [(&str, Self); 7] = [
        ("sgf", Self::Sgf),
        ("json", Self::Json),
        ("moves", Self::Moves),
        ("position", Self::Position),
        ("ggf", Self::Ggf),
        ("psq", Self::Psq),
        ("lib", Self::Lib),
    ];
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(text::name_of(self, &Self::NAMES).unwrap_or_default())
    }
}

impl FromStr for Format {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::lookup(name, "a format", &Self::NAMES)
    }
}

/// How to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WriteOptions {
    /// The encoding of a RenLib library's text, which the file cannot state. It is UTF-8 unless
    /// given, as every other format always is.
    pub charset: Option<Charset>,
}

impl WriteOptions {
    /// Sets the charset.
    #[must_use]
    pub const fn with_charset(self, charset: Charset) -> Self {
        Self { charset: Some(charset) }
    }
}

/// A file, and what of the tree is not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file.
    pub bytes: Vec<u8>,
    /// What reading it does not give back.
    pub left_out: Vec<LeftOut>,
}

/// A file that holds all of its tree.
impl From<Vec<u8>> for Written {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, left_out: Vec::new() }
    }
}

/// Why a format cannot hold a game's moves. SGF holds any.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The game is never written in this format.
    #[error("this game is not written as {0}")]
    NoSuchFormat(Format),
    /// The board has this size.
    #[error("{0} cannot hold a board of {1}")]
    Size(Format, Size),
    /// The game does not begin from the usual position.
    #[error("{0} cannot hold a set-up position")]
    SetUp(Format),
    /// The game has this action.
    #[error("{0} holds only stones, and not `{1}`")]
    Action(Format, String),
    /// The moves would make another game under the rules that the file is read by.
    #[error("{0} cannot state these rules, and without them the moves make another game")]
    Rules(Format),
}

impl Explain for WriteError {
    fn refusal(&self) -> Refusal {
        let coded = |format, reason| {
            Refusal::new("unwritable", self).with("format", format).with("reason", reason)
        };
        match self {
            Self::NoSuchFormat(format) => {
                Refusal::new("no-such-format", self).with("format", format)
            }
            Self::Size(format, size) => coded(format, "size").with("size", size),
            Self::SetUp(format) => coded(format, "set-up"),
            Self::Action(format, action) => coded(format, "action").with("action", action),
            Self::Rules(format) => coded(format, "rules"),
        }
    }
}

/// Writes a tree. The file reads back as the same game, less what [`Written::left_out`] names.
///
/// ```
/// use grid_formats::{Format, LeftOut};
/// use reversi_rules::{Rules, formats};
///
/// let tree = formats::games("(;GM[2]PB[Ada];B[f5])", Rules::OTHELLO).next().unwrap()?.into_tree();
/// let written = grid_formats::write(&tree, Format::Moves, &Default::default())?;
/// assert_eq!((&written.bytes[..], &written.left_out[..]), (&b"f5\n"[..], &[LeftOut::Players][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the game has no such format, or the format cannot hold this tree's moves.
pub fn write<G: Notation>(
    tree: &Tree<G>,
    format: Format,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    if !G::FORMATS.contains(&format) {
        return Err(WriteError::NoSuchFormat(format));
    } else if format == Format::Sgf {
        return Ok(sgf::write_tree(tree).into_bytes().into());
    }
    let sheet = Scoresheet::new(tree.main_line(), tree.info.clone());
    let history = &sheet.history;
    let is_same =
        |again: &History<G>| again.actions() == history.actions() && ends_alike(again, history);
    let found = match format {
        Format::Moves => first_that(lines::moves(history), is_same),
        Format::Position => {
            let positions = lines::positions(history);
            // No position shows a draw by passing, or by a limit of moves.
            first_that(positions.clone(), |again| ends_alike(again, history))
                .or_else(|| first_that(positions, |again| same_board(again.game(), history.game())))
        }
        _ => {
            let bytes = G::write(tree, format, options)?;
            let charset = options.charset.filter(|_| format == Format::Lib);
            read_back(&bytes, charset)
                .filter(|again| is_same(&again.sheet.history))
                .map(|again| (bytes, again))
        }
    };
    let (bytes, again) = found.ok_or(WriteError::Rules(format))?;
    Ok(Written { bytes, left_out: left_out::between(tree, &sheet, again) })
}

/// The formats that hold a tree's moves: those for which [`write()`] gives a file.
pub fn formats_for<G: Notation>(tree: &Tree<G>) -> Vec<Format> {
    let holds = |&format: &Format| {
        format == Format::Sgf || write(tree, format, &WriteOptions::default()).is_ok()
    };
    G::FORMATS.iter().copied().filter(holds).collect()
}

/// The first of some files whose game passes a test, with that game.
fn first_that<G: Notation>(
    files: Vec<String>,
    test: impl Fn(&History<G>) -> bool,
) -> Option<(Vec<u8>, Reading<G>)> {
    files.into_iter().find_map(|file| {
        let again = read_back(file.as_bytes(), None).filter(|again| test(&again.sheet.history))?;
        Some((file.into(), again))
    })
}

fn read_back<G: Notation>(bytes: &[u8], charset: Option<Charset>) -> Option<Reading<G>> {
    let source =
        Source::new(bytes).with_charset(charset.unwrap_or(Charset::UTF_8)).with_split(Split::Never);
    crate::games(source, &G::Options::default()).next()?.ok()
}

fn same_board<G: Notation>(one: &G, other: &G) -> bool {
    one.diagram() == other.diagram() && one.to_move() == other.to_move()
}

/// Whether two games' moves lead to the same board, with the same result on it.
fn ends_alike<G: Notation>(one: &History<G>, other: &History<G>) -> bool {
    let result = |history: &History<G>| {
        let mover = history.game().seat(history.game().to_move());
        let outcome = history.status().outcome().filter(|_| history.ending().is_none());
        outcome.map(|outcome| (outcome == Outcome::Draw, outcome == Outcome::Win(mover)))
    };
    same_board(one.game(), other.game()) && result(one) == result(other)
}
