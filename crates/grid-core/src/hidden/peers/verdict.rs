//! How a game between peers comes out, and what a peer refuses.

use super::PROTOCOL_VERSION;
use crate::hidden::{AuditError, PlaceError, PlayError, Reason, Ruleset, Shot};
use crate::{Explain, Outcome, Player, Refusal, TurnError};
use alloc::{string::String, string::ToString, vec::Vec};
use core::fmt;

/// How a game between peers came out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Verdict<R: Ruleset> {
    /// The other side's layout is the one it committed to, is legal, and bears out all its answers.
    Fair {
        /// Who won.
        outcome: Outcome,
        /// Why.
        reason: Reason,
    },
    /// A side lied or left.
    Foul {
        /// Which side.
        by: Player,
        /// The first thing that it is known to have done wrong.
        foul: Foul<R>,
    },
}

impl<R: Ruleset> fmt::Display for Verdict<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fair { outcome: Outcome::Win(seat), reason } => {
                write!(f, "a fair win for the {seat} player: {reason}")
            }
            Self::Fair { reason, .. } => write!(f, "a fair draw: {reason}"),
            Self::Foul { by, foul } => write!(f, "a foul by the {by} player: {foul}"),
        }
    }
}

/// What the other side did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Foul<R: Ruleset> {
    /// It speaks this version of the protocol.
    #[error("it speaks version {0} of the protocol, not version {PROTOCOL_VERSION}")]
    OtherVersion(u32),
    /// It names other rules.
    #[error("it plays by other rules")]
    OtherRules,
    /// It claims this side's seat.
    #[error("it claims the same seat")]
    SameSeat,
    /// It sent one of this side's commitments back.
    #[error("it copied a commitment")]
    CopiedCommitment,
    /// Its half of the toss is not the one it committed to.
    #[error("its coin is not the one that it committed to")]
    FalseCoin,
    /// It sent a message that was not due, such as a call out of turn or answers for other cells.
    #[error("it sent a message that was not due")]
    Unexpected,
    /// It called a cell that the rules refuse.
    #[error("it made an illegal call: {0}")]
    IllegalCall(PlayError),
    /// No layout gives these answers after the earlier ones, or they tell more or less than the
    /// rules say.
    #[error("no layout gives the answer {}", list(.0))]
    ImpossibleAnswers(Vec<Shot<R>>),
    /// What it revealed is not what it committed to, for its seat and under these rules.
    #[error("its layout is not the one that it committed to")]
    BrokenCommitment,
    /// The layout that it committed to breaks the rules.
    #[error("its layout is illegal: {0}")]
    IllegalLayout(PlaceError),
    /// Its layout does not bear out this answer, which is the first such.
    #[error(transparent)]
    FalseAnswer(AuditError<R>),
    /// It stopped before the game was over.
    #[error("it fell silent")]
    Silence,
    /// It did not reveal its layout after the game.
    #[error("it did not reveal its layout")]
    NoReveal,
}

fn list<R: Ruleset>(shots: &[Shot<R>]) -> String {
    shots.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl<R: Ruleset> Explain for Foul<R> {
    fn refusal(&self) -> Refusal {
        let new = |code| Refusal::new(code, self);
        match self {
            Self::OtherVersion(version) => new("unknown-version").with("version", version),
            Self::OtherRules => new("different-rules"),
            Self::SameSeat => new("same-seat"),
            Self::CopiedCommitment => new("copied-commitment"),
            Self::FalseCoin => new("false-coin"),
            Self::Unexpected => new("unexpected-message"),
            Self::IllegalCall(cause) => cause.refusal().worded(self),
            Self::ImpossibleAnswers(shots) => {
                new("impossible-answer").at(shots.iter().map(|shot| shot.at))
            }
            Self::BrokenCommitment => new("broken-commitment"),
            Self::IllegalLayout(cause) => cause.refusal().worded(self),
            Self::FalseAnswer(cause) => cause.refusal(),
            Self::Silence => new("silence"),
            Self::NoReveal => new("no-reveal"),
        }
    }
}

/// Why a peer refuses a request or a message. It is as it was before.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PeerError<R: Ruleset> {
    /// This side may not call now, or not that cell.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// The message is neither the next nor one that came before. This many have been received.
    #[error("the next message is number {0}")]
    OutOfOrder(usize),
    /// The message breaks the protocol or the rules. It can be [protested](super::Peer::protest).
    #[error("the other side's message is refused: {0}")]
    Foul(#[from] Foul<R>),
    /// The protested message is in order, or it is this side that is waited for.
    #[error("the other side has done nothing wrong")]
    NoFoul,
}

impl<R: Ruleset> From<TurnError> for PeerError<R> {
    fn from(cause: TurnError) -> Self {
        Self::Play(cause.into())
    }
}

impl<R: Ruleset> Explain for PeerError<R> {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Play(cause) => cause.refusal(),
            Self::OutOfOrder(next) => Refusal::new("out-of-order", self).with("number", next),
            Self::Foul(cause) => cause.refusal().worded(self),
            Self::NoFoul => Refusal::new("no-foul", self),
        }
    }
}
