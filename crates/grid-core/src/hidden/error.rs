//! Refusals.

use super::{Coord, Ruleset, Shot};
use crate::text::ParseError;
use crate::{Stop, TurnError};

/// Why a shot is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game is over, or it is the other player's turn.
    #[error(transparent)]
    Turn(#[from] TurnError),
    /// The sheet has no such cell.
    #[error("{0} is off the board")]
    OffBoard(Coord),
    /// The cell was shot before, and the rules refuse repeats.
    #[error("{0} is already shot")]
    AlreadyShot(Coord),
    /// The cell is in this salvo already.
    #[error("{0} is already called in this salvo")]
    AlreadyCalled(Coord),
    /// A layout was asked to answer for a chart with other rules.
    #[error("the layout and the chart have different rules")]
    DifferentRules,
    /// A chart has no shot with this number, from 1.
    #[error("the chart has no shot {0}")]
    NoSuchShot(usize),
}

/// Why a piece may not be placed, or pieces are no layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// Some of the piece is not on the sheet.
    #[error("the piece runs off the sheet")]
    OffBoard,
    /// Another piece has this cell.
    #[error("the piece overlaps another at {0}")]
    Overlaps(Coord),
    /// Another piece has this cell, which is too near.
    #[error("the piece touches another at {0}")]
    Touches(Coord),
    /// Every piece of this length is placed, or the rules have none.
    #[error("no piece of size {0} is left to place")]
    NoneLeft(usize),
    /// So many pieces are not placed yet.
    #[error("the layout lacks {0} of its pieces")]
    Unfinished(usize),
    /// There is nothing to move or turn on this cell.
    #[error("no piece is on {0}")]
    NoPiece(Coord),
}

/// Why no layout was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// The pieces do not fit the sheet.
    #[error("these rules have no layout")]
    NoLayout,
    /// No layout has the pieces already placed, or gives the answers on the chart.
    #[error("no layout agrees with what is on the sheet")]
    NoneAgrees,
    /// A solo game was asked for from the view of a duel, or the reverse.
    #[error("the view is of another kind of game")]
    OtherGame,
    /// The budget ran out first.
    #[error(transparent)]
    Stop(#[from] Stop),
}

/// Why a duel cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The two layouts were made under different rules.
    #[error("the two layouts have different rules")]
    DifferentRules,
}

/// Why a text is not a chart. Shots are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChartError {
    /// A shot cannot be read.
    #[error("shot {number}: {cause}")]
    Parse {
        /// Its place in the text.
        number: usize,
        /// What is wrong with it.
        cause: ParseError,
    },
    /// The chart refuses a shot.
    #[error("shot {number}: {cause}")]
    Refused {
        /// Its place in the text.
        number: usize,
        /// Why it is refused.
        cause: PlayError,
    },
}

/// Why a layout does not bear a chart out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum AuditError<R: Ruleset> {
    /// The layout was made under other rules, such as with a smaller fleet.
    #[error("the layout and the chart have different rules")]
    DifferentRules,
    /// The first answer that the layout does not give.
    #[error("shot {number} was answered {told}, and the truth is {truth}")]
    FalseAnswer {
        /// The shot's place on the chart, from 1.
        number: usize,
        /// What the chart has.
        told: Shot<R>,
        /// What the layout gives.
        truth: Shot<R>,
    },
}
