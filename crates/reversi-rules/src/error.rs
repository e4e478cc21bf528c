//! Refusals.

use crate::Square;
use grid_core::{DiagramError, Explain, Refusal, Size, TurnError};

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game is over, or it is the other player's turn.
    #[error(transparent)]
    Turn(#[from] TurnError),
    /// The board has no such square.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// A disc is there already.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// The disc would close no line.
    #[error("{0} flips nothing")]
    FlipsNothing(Square),
    /// The player can place a disc.
    #[error("a player who can move may not pass")]
    CannotPass,
}

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Reversi is not played on this size.
    #[error("a reversi board is 4, 6, 8 or 10 squares a side, not {0}")]
    Size(Size),
}

/// Why there is no such position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No rules have its size.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A disc is not on the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// A square is given both colours.
    #[error("{0} holds two discs")]
    Overlap(Square),
    /// A board string has this many characters that are not blank.
    #[error(
        "a board string has 16, 36, 64 or 100 squares and then the side to move, not {0} marks in all"
    )]
    Length(usize),
    /// A board string has a strange square.
    #[error(transparent)]
    Diagram(#[from] DiagramError),
    /// A board string ends in this character.
    #[error("the side to move is X or O, not `{0}`")]
    Side(char),
}

impl Explain for PlayError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Turn(error) => error.refusal(),
            Self::OffBoard(square) => Refusal::new("off-board", self).at([square]),
            Self::Occupied(square) => Refusal::new("occupied", self).at([square]),
            Self::FlipsNothing(square) => Refusal::new("flips-nothing", self).at([square]),
            Self::CannotPass => Refusal::new("cannot-pass", self),
        }
    }
}

impl Explain for RulesError {
    fn refusal(&self) -> Refusal {
        let Self::Size(size) = self;
        Refusal::new("bad-size", self).with("size", size)
    }
}

impl Explain for SetupError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Rules(error) => error.refusal(),
            Self::OffBoard(square) => Refusal::new("off-board", self).at([square]),
            Self::Overlap(square) => Refusal::new("overlaps", self).at([square]),
            Self::Length(marks) => Refusal::new("bad-diagram", self).with("marks", marks),
            Self::Diagram(error) => error.refusal(),
            Self::Side(mark) => Refusal::new("bad-side", self).with("text", mark.escape_debug()),
        }
    }
}
