//! Refusals.

use crate::{Coord, Labels, PlaceError, Size};
use grid_core::{Explain, Refusal, text::ParseError};

/// Why there is no such fleet, or labels do not suit a sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A fleet is empty, or has more than 64 ships.
    #[error("a fleet has 1 to 64 ships")]
    Ships,
    /// No sheet takes a ship of this length.
    #[error("a ship has 1 to 26 decks, not {0}")]
    Length(usize),
    /// The sheet has more columns than the labels have letters.
    #[error("the {0} labels have too few letters for a {1} board")]
    Labels(Labels, Size),
    /// The text is not a fleet.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

/// Why a layout has no deck matrix, or a matrix no layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MatrixError {
    /// The rows and columns are not those of this sheet.
    #[error("the matrix is not {0}")]
    Size(Size),
    /// The number on this cell does not fit the ships around it.
    #[error("the number at {0} does not fit the ships around it")]
    Number(Coord),
    /// The ships touch, or are not the fleet.
    #[error(transparent)]
    Place(#[from] PlaceError),
}

impl Explain for RulesError {
    fn refusal(&self) -> Refusal {
        let new = |code| Refusal::new(code, self);
        match self {
            Self::Ships => new("bad-piece-count"),
            Self::Length(length) => new("bad-ship-length").with("length", length),
            Self::Labels(labels, size) => {
                new("too-few-labels").with("labels", labels).with("size", size)
            }
            Self::Parse(cause) => cause.refusal(),
        }
    }
}

impl Explain for MatrixError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Size(size) => Refusal::new("bad-matrix-size", self).with("size", size),
            Self::Number(at) => Refusal::new("bad-matrix-number", self).at([at]),
            Self::Place(cause) => cause.refusal(),
        }
    }
}
