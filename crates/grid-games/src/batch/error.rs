//! What a batch refuses, beyond what its games do.

use super::MAX_GAMES;
use crate::{Explain, Refusal};
use alloc::format;
use alloc::string::{String, ToString};
use grid_core::Encoding;

/// Callers see each of these as a [`Refusal`].
#[derive(Debug, thiserror::Error)]
pub(super) enum BatchFault {
    #[error("a batch has 1 to {MAX_GAMES} games, not {0}")]
    Count(u64),
    #[error("there is no memory for {0} games")]
    Memory(usize),
    #[error("{array} has {found} values, not {expected}")]
    Length { array: &'static str, found: usize, expected: usize },
    #[error("{index} is not an action: they go from 0 to {last}")]
    NoAction { index: String, last: usize },
    #[error("the batch has no game {0}")]
    NoGame(String),
    #[error("the game has other rules than the batch")]
    OtherRules,
    #[cfg(feature = "search")]
    #[error("the network gave {0}")]
    Network(&'static str),
    #[cfg(feature = "search")]
    #[error(
        "games × simulations × actions may be at most {}: split the batch",
        super::search::MOST_EDGES
    )]
    SearchTooLarge,
}

impl BatchFault {
    pub(super) fn no_action(index: impl ToString, encoding: &Encoding) -> Self {
        Self::NoAction { index: index.to_string(), last: encoding.actions() - 1 }
    }

    pub(super) fn expect_length(
        array: &'static str,
        found: usize,
        expected: usize,
    ) -> Result<(), Self> {
        if found == expected { Ok(()) } else { Err(Self::Length { array, found, expected }) }
    }
}

impl Explain for BatchFault {
    fn refusal(&self) -> Refusal {
        let coded = |code| Refusal::new(code, self);
        match self {
            Self::Count(games) => coded("bad-count").with("games", games),
            Self::Memory(games) => coded("no-memory").with("games", games),
            Self::Length { array, expected, .. } => {
                coded("bad-length").with("array", array).with("expected", expected)
            }
            Self::NoAction { index, .. } => coded("no-action").with("action", index),
            Self::NoGame(place) => coded("no-game").with("game", place),
            Self::OtherRules => coded("different-rules"),
            #[cfg(feature = "search")]
            Self::Network(_) => coded("bad-evaluation"),
            #[cfg(feature = "search")]
            Self::SearchTooLarge => coded("too-large"),
        }
    }
}

/// Names the game that refused.
#[cold]
pub(super) fn in_game(place: usize, refusal: Refusal) -> Refusal {
    let sentence = format!("game {place}: {refusal}");
    refusal.with("game", place).worded(sentence)
}
