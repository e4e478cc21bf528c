//! An action of any game, in plain values.

use crate::games::Kind;
use crate::{AnyEvent, Color, Player};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// An action and what it changed, to list or to animate. Everyone may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Event {
    /// Who acted.
    pub seat: Player,
    /// The action: a cell, or a word such as `pass`.
    pub action: String,
    /// The colour of the disc or stone that joined the board.
    pub color: Option<Color>,
    /// The discs that changed colour.
    pub flipped: Vec<String>,
    /// The shots that were answered: this one, or a whole salvo at its last call.
    pub shots: Vec<Shot>,
    /// Whether the players exchanged colours.
    pub swapped: bool,
    /// The rest of an English sentence that begins with the player.
    pub text: String,
}

/// A shot with its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shot {
    /// Where it fell.
    pub cell: String,
    /// The answer, such as `miss`, `kill` or `sunk3`.
    pub answer: String,
    /// The piece that it brought down, where the rules show it.
    pub shown: Option<String>,
}

impl Event {
    pub(crate) fn new(seat: Player, action: impl ToString, text: String) -> Self {
        let (action, flipped, shots) = (action.to_string(), Vec::new(), Vec::new());
        Self { seat, action, color: None, flipped, shots, swapped: false, text }
    }
}

impl From<&AnyEvent> for Event {
    fn from(event: &AnyEvent) -> Self {
        each!(event, AnyEvent(event): G => G::event(event))
    }
}
