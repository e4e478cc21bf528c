//! Refusals.

use crate::{Area, Decision, Foul, Opening, Point, Variant};
use grid_core::text::ParseError;
use grid_core::{Color, Explain, Refusal, Size, SizeError, TurnError};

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
    /// So many in a row are too few, or do not fit the board.
    #[error("a winning row on {size} is 3 to {} long, not {length}", size.width().max(size.height()))]
    Length {
        /// The length.
        length: u8,
        /// The size.
        size: Size,
    },
    /// The variant is for five in a row.
    #[error("{variant} is played to five in a row, not {length}")]
    VariantLength {
        /// The variant.
        variant: Variant,
        /// The length.
        length: u8,
    },
    /// The opening rule is not played to this length.
    #[error("the {opening} opening is not for {length} in a row")]
    OpeningLength {
        /// The opening rule.
        opening: Opening,
        /// The length.
        length: u8,
    },
    /// Threats were asked for in a game of this length.
    #[error("threats are found only for five in a row, not {0}")]
    NotFive(u8),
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

impl Explain for PlayError {
    fn refusal(&self) -> Refusal {
        let at = |code, point: Point| Refusal::new(code, self).at([point]);
        match *self {
            Self::Turn(error) => error.refusal(),
            Self::OffBoard(point) => at("off-board", point),
            Self::Occupied(point) => at("occupied", point),
            Self::Forbidden { point, color, foul } => {
                let code = match foul {
                    Foul::Overline => "overline",
                    Foul::DoubleFour => "double-four",
                    Foul::DoubleThree => "double-three",
                };
                at(code, point).with("color", color)
            }
            Self::CannotPass => Refusal::new("cannot-pass", self),
            Self::EarlyPass => Refusal::new("early-pass", self),
            Self::Misplaced { point, area } => match area {
                Area::Inside(side) => at("outside-centre", point).with("side", side),
                Area::Outside(side) => at("inside-centre", point).with("side", side),
                Area::Anywhere => at("off-board", point),
            },
            Self::AlreadyOffered(point) => at("already-offered", point),
            Self::Symmetric { point, offered } => at("symmetric-offer", point).at([offered]),
            Self::NotOffered(point) => at("not-offered", point),
            Self::NotDue(decision) => {
                Refusal::new("not-due", self).with("decision", decision.name())
            }
        }
    }
}

impl Explain for RulesError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Size(size) => Refusal::new("bad-size", self).with("size", size),
            Self::OpeningSize { opening, size } => {
                Refusal::new("opening-size", self).with("opening", opening).with("size", size)
            }
            Self::Length { length, size } => {
                Refusal::new("row-length", self).with("length", length).with("size", size)
            }
            Self::VariantLength { length, .. }
            | Self::OpeningLength { length, .. }
            | Self::NotFive(length) => Refusal::new("needs-five", self).with("length", length),
        }
    }
}

impl Explain for SetupError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Rules(error) => error.refusal(),
            Self::OpeningStart(opening) => {
                Refusal::new("opening-start", self).with("opening", opening)
            }
            Self::OtherSize { found, expected } => {
                Refusal::new("other-size", self).with("size", found).with("expected", expected)
            }
            Self::OffBoard(point) => Refusal::new("off-board", self).at([point]),
            Self::Overlap(point) => Refusal::new("overlaps", self).at([point]),
            Self::Won(point) => Refusal::new("already-won", self).at([point]),
            Self::Parse(error) => error.refusal(),
            Self::ParseSize(error) => error.refusal(),
        }
    }
}
