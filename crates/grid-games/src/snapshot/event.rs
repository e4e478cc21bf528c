//! An action of any game, in plain values.

use crate::{Color, Player};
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
    /// A seat's action, with the rest of the sentence that begins with the player, such as `plays h8`.
    pub fn new(seat: Player, action: impl ToString, text: impl ToString) -> Self {
        let (action, text) = (action.to_string(), text.to_string());
        Self {
            seat,
            action,
            color: None,
            flipped: Vec::new(),
            shots: Vec::new(),
            swapped: false,
            text,
        }
    }

    /// Says which colour joined the board.
    #[must_use]
    pub fn with_color(self, color: impl Into<Option<Color>>) -> Self {
        Self { color: color.into(), ..self }
    }
}
