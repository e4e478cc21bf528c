//! The codes and cells of the refusals.

use super::{AuditError, ChartError, DrawError, PlaceError, PlayError, Ruleset, SetupError};
use crate::{Explain, Refusal};

impl Explain for PlayError {
    fn refusal(&self) -> Refusal {
        let new = |code| Refusal::new(code, self);
        match self {
            Self::Turn(cause) => cause.refusal(),
            Self::OffBoard(at) => new("off-board").at([at]),
            Self::AlreadyShot(at) => new("already-shot").at([at]),
            Self::AlreadyCalled(at) => new("already-called").at([at]),
            Self::DifferentRules => new("different-rules"),
            Self::NoSuchShot(number) => new("no-such-shot").with("shot", number),
        }
    }
}

impl Explain for PlaceError {
    fn refusal(&self) -> Refusal {
        let new = |code| Refusal::new(code, self);
        match self {
            Self::OffBoard => new("off-board"),
            Self::Overlaps(at) => new("overlaps").at([at]),
            Self::Touches(at) => new("touches").at([at]),
            Self::NoneLeft(length) => new("none-left").with("length", length),
            Self::Unfinished(pieces) => new("unfinished").with("pieces", pieces),
            Self::NoPiece(at) => new("no-piece").at([at]),
        }
    }
}

impl Explain for DrawError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::NoLayout => Refusal::new("no-layout", self),
            Self::NoneAgrees => Refusal::new("contradiction", self),
            Self::OtherGame => Refusal::new("other-game", self),
            Self::Stop(cause) => cause.refusal(),
        }
    }
}

impl Explain for SetupError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::DifferentRules => Refusal::new("different-rules", self),
        }
    }
}

/// The code is that of the cause, and `number` is the shot's place in the text.
impl Explain for ChartError {
    fn refusal(&self) -> Refusal {
        let (number, cause) = match self {
            Self::Parse { number, cause } => (number, cause.refusal()),
            Self::Refused { number, cause } => (number, cause.refusal()),
        };
        cause.with("number", number).worded(self)
    }
}

impl<R: Ruleset> Explain for AuditError<R> {
    fn refusal(&self) -> Refusal {
        match self {
            Self::DifferentRules => Refusal::new("different-rules", self),
            Self::FalseAnswer { number, told, truth } => Refusal::new("false-answer", self)
                .at([told.at])
                .with("number", number)
                .with("told", told)
                .with("truth", truth),
        }
    }
}
