//! What can be wrong with a file, in any board game.

use crate::{Kind, Source, sgf::SgfError};
use alloc::{boxed::Box, string::ToString};
use core::fmt::Display;
use grid_core::text::{self, ParseError};
use grid_core::{Color, DiagramError, Explain, NodeId, Refusal, SizeError};

/// What is wrong with a file. `E` is the game's error for an illegal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause<E> {
    /// Some text is not what the format has there.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// A move is illegal.
    #[error(transparent)]
    Play(E),
    /// The game refuses the rules or the first position, or a record in a format of its own.
    #[error(transparent)]
    Refused(Refusal),
    /// A file in a format of the game's own is damaged as a whole.
    #[error(transparent)]
    Damaged(Refusal),
    /// The size is that of no board.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The SGF syntax is broken.
    #[error(transparent)]
    Sgf(#[from] SgfError),
    /// The text holds no game that can be read.
    #[error(transparent)]
    Text(#[from] TextError),
    /// This colour moves in the other's turn.
    #[error("it is not {0}'s turn")]
    WrongColor(Color),
    /// The record is not of the game with this name.
    #[error("this is not a game of {0}")]
    OtherGame(&'static str),
    /// A pair of numbers is no point of the board.
    #[error("the point is off the board")]
    OffBoard,
    /// The record lacks a part: its stable name, and its name in a sentence.
    #[error("{1} is missing")]
    Missing(&'static str, &'static str),
}

impl<E> Cause<E> {
    /// One of the game's own errors, other than an illegal move.
    pub fn refused(error: impl Explain) -> Self {
        Self::Refused(error.refusal())
    }

    /// Whether the fault lies in one game, and not in the file as a whole.
    pub(crate) fn is_in_a_game(&self) -> bool {
        use TextError::{NoGame, NoKey, TooLarge, Unsupported};
        !matches!(self, Self::Text(NoGame | NoKey | TooLarge | Unsupported(_)) | Self::Damaged(_))
    }
}

/// Where one code covers several faults, the value `reason` tells them apart.
impl<E: Explain> Explain for Cause<E> {
    fn refusal(&self) -> Refusal {
        let malformed = |reason| Refusal::new("malformed", self).with("reason", reason);
        match self {
            Self::Parse(cause) => cause.refusal(),
            Self::Play(cause) => cause.refusal(),
            Self::Refused(refusal) | Self::Damaged(refusal) => refusal.clone(),
            Self::Size(cause) => cause.refusal(),
            Self::Sgf(cause) => malformed(cause.reason()),
            Self::Text(cause) => cause.refusal(),
            Self::WrongColor(color) => Refusal::new("wrong-color", self).with("color", color),
            Self::OtherGame(name) => Refusal::new("other-game", self).with("expected", name),
            Self::OffBoard => malformed("off-board"),
            Self::Missing(part, _) => malformed("missing").with("part", part),
        }
    }
}

/// Why a text or a file holds no game that can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// Nothing in it is a board or a run of moves.
    #[error("there is no game in this text: no moves and no board")]
    NoGame,
    /// It is JSON, and none of its keys is known to hold moves.
    #[error("no key of this JSON holds moves: name it `moves`, or `board` for a position")]
    NoKey,
    /// It is a kind of file that this reader does not read.
    #[error("this is {0}, which is not read here")]
    Unsupported(Kind),
    /// It has more bytes than [`Source::LIMIT`].
    #[error("the file is larger than {} MB", Source::LIMIT >> 20)]
    TooLarge,
    /// A tree has more nodes than [`NodeId::LIMIT`].
    #[error("the tree has more than {} million nodes", NodeId::LIMIT / 1_000_000)]
    TooManyNodes,
    /// The syntax of JSON or XML is broken: the language, and what its parser says.
    #[error("the {0} is broken: {1}")]
    Syntax(&'static str, Box<str>),
    /// It names rules that are not known. This is what to do about it.
    #[error("these rules are not known; {0}")]
    UnknownRules(&'static str),
    /// A picture of a board is damaged.
    #[error(transparent)]
    Diagram(#[from] DiagramError),
    /// A picture of a board lacks rows, or has too many.
    #[error("the board has {rows} rows of {columns}")]
    Rows {
        /// The rows that were found.
        rows: usize,
        /// The cells in each.
        columns: usize,
    },
    /// A board of move numbers lacks this number, or has it twice.
    #[error("move {0} must stand on the board exactly once")]
    Numbering(usize),
    /// A line is longer than any game.
    #[error("the line is too long to be a game")]
    LongLine,
}

impl TextError {
    /// What the parser of a language says. It may quote the file.
    pub fn syntax(language: &'static str, error: impl Display) -> Self {
        Self::Syntax(language, text::printable(&error.to_string()).into())
    }
}

impl Explain for TextError {
    fn refusal(&self) -> Refusal {
        let coded = |code, reason| Refusal::new(code, self).with("reason", reason);
        match self {
            Self::NoGame => Refusal::new("nothing-to-read", self),
            Self::NoKey => coded("nothing-to-read", "no-key"),
            Self::Unsupported(kind) => coded("unsupported-file", kind.name()).with("kind", kind),
            Self::TooLarge => coded("too-large", "bytes").with("limit", Source::LIMIT),
            Self::TooManyNodes => coded("too-large", "nodes").with("limit", NodeId::LIMIT),
            Self::Syntax(language, _) => coded("malformed", "syntax").with("language", language),
            Self::UnknownRules(_) => Refusal::new("unknown-rules", self),
            Self::Diagram(cause) => cause.refusal(),
            Self::Rows { rows, columns } => {
                coded("bad-diagram", "rows").with("rows", rows).with("columns", columns)
            }
            Self::Numbering(number) => coded("bad-diagram", "numbering").with("number", number),
            Self::LongLine => coded("malformed", "long-line"),
        }
    }
}
