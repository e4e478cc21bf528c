//! Refusals.

use crate::{Area, Decision, Foul, Opening, Point};
use grid_core::text::ParseError;
use grid_core::{Color, Size, SizeError, TurnError};

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game is over, or it is the other player's turn.
    #[error(transparent)]
    Turn(#[from] TurnError),
    /// The board has no such point.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// A stone is there already.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The variant forbids the point.
    #[error("{point} is forbidden to {color}: {foul}")]
    Forbidden {
        /// The point.
        point: Point,
        /// The side to move.
        color: Color,
        /// Why.
        foul: Foul,
    },
    /// The rules let only a player who has no legal point pass.
    #[error("a player who can move may not pass")]
    CannotPass,
    /// Passing is allowed, but not yet.
    #[error("nobody may pass in the first three moves")]
    EarlyPass,
    /// The opening rule wants the stone elsewhere.
    #[error("{point} is not {area}")]
    Misplaced {
        /// The point.
        point: Point,
        /// Where the stone must go.
        area: Area,
    },
    /// The point is on offer already.
    #[error("{0} is offered already")]
    AlreadyOffered(Point),
    /// The fifth move gives the same shape as one on offer.
    #[error("{point} is symmetric to {offered}, which is offered already")]
    Symmetric {
        /// The point.
        point: Point,
        /// The earlier offer.
        offered: Point,
    },
    /// The fifth move to keep is none of those on offer.
    #[error("{0} was not offered")]
    NotOffered(Point),
    /// The action does not answer this decision, which is the one that is due.
    #[error("the player must {0}")]
    NotDue(Decision),
}

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is too short.
    #[error("a gomoku board is 5 to 26 points a side, not {0}")]
    Size(Size),
    /// The opening rule is not played on this size.
    #[error("the {opening} opening needs {}, not {size}", opening.board())]
    OpeningSize {
        /// The opening rule.
        opening: Opening,
        /// The size.
        size: Size,
    },
}

/// Why there is no such position, or no game can begin from it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No rules have its size.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A position is set up under this opening rule.
    #[error("the {0} opening begins on an empty board with black to move")]
    OpeningStart(Opening),
    /// The position and the rules differ in size.
    #[error("the position is {found}, but the rules are for {expected}")]
    OtherSize {
        /// The position's size.
        found: Size,
        /// The size in the rules.
        expected: Size,
    },
    /// A stone is not on the board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// A point is given twice.
    #[error("{0} holds two stones")]
    Overlap(Point),
    /// A winning run goes through this stone.
    #[error("the position is won already, by the line through {0}")]
    Won(Point),
    /// The text is not a position.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The size in the text is that of no board.
    #[error(transparent)]
    ParseSize(#[from] SizeError),
}
