//! What this crate refuses, beyond what the games do.

use crate::{Offer, Refusal};
use alloc::string::{String, ToString};
use grid_core::{Explain, text::ParseError};

/// Callers see each of these as a [`Refusal`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    UnknownGame(ParseError),
    #[error(transparent)]
    UnknownPreset(ParseError),
    #[error(transparent)]
    UnknownOption(ParseError),
    #[error("{option}: {cause}")]
    BadOption { option: String, text: String, cause: String },
    #[error("in {0} the first seat begins")]
    FirstBegins(&'static str),
    #[error("a clock gives from 1 to 2^53 - 1 milliseconds")]
    BadClock,
    #[error("a name is at most 100 characters, with no line break or other control character")]
    BadName,
    #[error("the other seat has that name")]
    NameTaken,
    #[error("{0} has no batches or observations")]
    NoBatch(&'static str),
    #[error("{0} has no opening books")]
    #[cfg(feature = "bot")]
    NoBook(&'static str),
    #[error("the book has no first move under these rules")]
    #[cfg(feature = "bot")]
    NoLine,
    #[error("{0} has no even openings")]
    #[cfg(feature = "bot")]
    NoEvenOpening(&'static str),
    #[error("the action belongs to another game")]
    OtherGame,
    #[error("the game begins when both layouts are in")]
    StillPlacing,
    #[error("the game has begun, and takes no layout")]
    NotPlacing,
    #[error("nobody sits in the second seat of a solo game")]
    NoOpponent,
    #[error("there is no undo in this game, since an answer cannot be forgotten")]
    NoTakeback,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("the game is not over yet")]
    NotOver,
    #[error("no {0} is on offer")]
    NoOffer(Offer),
    #[error("the other player's offer of a {0} waits for an answer")]
    OfferPending(Offer),
    #[error("nothing is hidden in this game")]
    NothingHidden,
    #[error("only {0} has this")]
    #[cfg(all(feature = "bot", any(feature = "reversi", feature = "gomoku")))]
    OnlyIn(&'static str),
    #[error("{game} is written as {formats}")]
    NoSuchFormat { game: &'static str, formats: String },
}

/// Serde's messages quote their input as it is.
pub(crate) fn printable(message: impl ToString) -> String {
    grid_core::text::printable(&message.to_string()).into()
}

impl Explain for Fault {
    fn refusal(&self) -> Refusal {
        let coded = |code| Refusal::new(code, self);
        match self {
            Self::UnknownGame(error) => coded("unknown-game").with("text", error.text()),
            Self::UnknownPreset(error) => coded("unknown-preset").with("text", error.text()),
            Self::UnknownOption(error) => coded("unknown-option").with("text", error.text()),
            Self::BadOption { option, text, .. } => {
                coded("bad-option").with("option", option).with("text", text)
            }
            Self::FirstBegins(_) => coded("first-begins"),
            Self::BadClock => coded("bad-clock"),
            Self::BadName => coded("bad-name"),
            Self::NameTaken => coded("name-taken"),
            Self::NoBatch(game) => coded("no-batch").with("game", game),
            #[cfg(feature = "bot")]
            Self::NoBook(game) => coded("no-book").with("game", game),
            #[cfg(feature = "bot")]
            Self::NoLine => coded("no-line"),
            #[cfg(feature = "bot")]
            Self::NoEvenOpening(game) => coded("no-even-opening").with("game", game),
            Self::OtherGame => coded("other-game"),
            Self::StillPlacing => coded("still-placing"),
            Self::NotPlacing => coded("not-placing"),
            Self::NoOpponent => coded("no-opponent"),
            Self::NoTakeback => coded("no-takeback"),
            Self::NothingToUndo => coded("nothing-to-undo"),
            Self::NotOver => coded("not-over"),
            Self::NoOffer(offer) => coded("no-offer").with("offer", offer),
            Self::OfferPending(offer) => coded("offer-pending").with("offer", offer),
            Self::NothingHidden => coded("nothing-hidden"),
            #[cfg(all(feature = "bot", any(feature = "reversi", feature = "gomoku")))]
            Self::OnlyIn(game) => coded("other-game").with("game", game),
            Self::NoSuchFormat { formats, .. } => coded("no-such-format").with("formats", formats),
        }
    }
}
