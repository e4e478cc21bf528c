//! What a seat can ask for, and what a host sets beforehand.

use super::fields::Fields;
use crate::{Player, Refusal, TimeControl};
use alloc::{string::String, vec::Vec};
use core::fmt;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

/// Something that a seat asks of a [`Match`](crate::Match). In JSON, `type` names it.
///
/// Changing a sheet makes its seat not ready, until it says so again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Request {
    /// Sets the player's name.
    Name {
        /// At most 100 characters, none of them a control character.
        name: String,
    },
    /// Puts a piece on the seat's sheet.
    Place {
        /// Where its head or its first deck goes.
        cell: String,
        /// How many times it is turned.
        #[serde(default)]
        turns: u32,
        /// Its number of cells. The default is that of the longest piece left.
        length: Option<u32>,
    },
    /// Lifts a piece.
    Remove {
        /// Any of its cells.
        cell: String,
    },
    /// Moves a piece.
    Move {
        /// Any of its cells.
        from: String,
        /// Where its head or its first deck goes.
        to: String,
        /// How many times it is turned from the way that it lies.
        #[serde(default)]
        turns: u32,
    },
    /// Turns a piece about its head or its first deck, the next way round that fits.
    Turn {
        /// Any of its cells.
        cell: String,
    },
    /// Replaces the whole sheet, which need not be finished.
    Sheet {
        /// The pieces in the game's notation. None clears it.
        pieces: Vec<String>,
    },
    /// Places the rest of the pieces at random.
    Fill {},
    /// Says that the sheet is finished. The game begins when both are.
    Ready {},
    /// Replaces the whole sheet, and says that it is finished.
    Layout {
        /// The pieces in the game's notation, or `None` for a random layout.
        pieces: Option<Vec<String>>,
    },
    /// Takes a turn.
    Action {
        /// The action in the game's notation.
        action: String,
    },
    /// Gives up, in turn or not, and also while placing.
    Resign {},
    /// Makes an offer. If the other seat has offered the same draw or rematch, this accepts it.
    Offer {
        /// What is offered.
        offer: Offer,
    },
    /// Accepts the other seat's offer.
    Accept {
        /// What is accepted, so that an offer cannot be changed under the answer.
        offer: Offer,
    },
    /// Declines an offer, or withdraws one's own.
    Decline {
        /// What is declined.
        offer: Offer,
    },
}

impl Request {
    /// Reads a request that came as JSON.
    ///
    /// ```
    /// use grid_games::{Request, serde_json::json};
    ///
    /// assert_eq!(Request::from_json(&json!({"type": "resign"})), Ok(Request::Resign {}));
    /// assert_eq!(Request::from_json(&json!({"type": "dance"})).unwrap_err().code(), "malformed");
    /// ```
    ///
    /// # Errors
    /// When it is no request, or has a field too many or too few.
    pub fn from_json(request: &Value) -> Result<Self, Refusal> {
        // A derived reader would not say which field is wrong, and is several times the size.
        let mut given = Fields::of(request)?;
        let request = match given.take("type")? {
            "name" => Self::Name { name: given.take("name")? },
            "place" => Self::Place {
                cell: given.take("cell")?,
                turns: given.or_default("turns")?,
                length: given.take("length")?,
            },
            "remove" => Self::Remove { cell: given.take("cell")? },
            "move" => Self::Move {
                from: given.take("from")?,
                to: given.take("to")?,
                turns: given.or_default("turns")?,
            },
            "turn" => Self::Turn { cell: given.take("cell")? },
            "sheet" => Self::Sheet { pieces: given.take("pieces")? },
            "fill" => Self::Fill {},
            "ready" => Self::Ready {},
            "layout" => Self::Layout { pieces: given.take("pieces")? },
            "action" => Self::Action { action: given.take("action")? },
            "resign" => Self::Resign {},
            "offer" => Self::Offer { offer: given.take("offer")? },
            "accept" => Self::Accept { offer: given.take("offer")? },
            "decline" => Self::Decline { offer: given.take("offer")? },
            other => {
                return Err(Refusal::malformed(format_args!("`{other}` is no type of request")));
            }
        };
        given.finish().map(|()| request)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Offer {
    /// Taking back the asker's last choice and all that followed. It lapses with the next action.
    Takeback,
    /// A draw. It lapses when the other player acts.
    Draw,
    /// Another game after this one has ended. **The players change seats**, names and all, so that
    /// the other one begins. In a solo game it needs no answer.
    Rematch,
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Takeback => "takeback",
            Self::Draw => "draw",
            Self::Rematch => "rematch",
        })
    }
}

/// Who passes for a player who has no other action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Passes {
    /// The match.
    #[default]
    Automatic,
    /// The player.
    Manual,
}

/// What a host sets before a match begins.
///
/// ```
/// use grid_games::{AnyRules, Match, Millis, Player, Settings, TimeControl};
///
/// let settings = Settings::default().with_clock(TimeControl::PerMove(Millis(30_000)));
/// let duel = Match::with_settings(AnyRules::new("planes")?, 1, settings.with_first(Player::Second))?;
/// assert_eq!(duel.snapshot(Player::First).seats[0].time_left, Some(Millis(30_000)));
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The seat that shoots first in a duel. The default is the first, as in every other game.
    pub first: Option<Player>,
    /// The clocks. The default is none.
    pub clock: Option<TimeControl>,
    /// Who makes forced passes.
    #[serde(default)]
    pub passes: Passes,
}

impl Settings {
    /// Sets the seat that shoots first.
    #[must_use]
    pub fn with_first(self, first: impl Into<Option<Player>>) -> Self {
        Self { first: first.into(), ..self }
    }

    /// Sets the clocks.
    #[must_use]
    pub fn with_clock(self, clock: impl Into<Option<TimeControl>>) -> Self {
        Self { clock: clock.into(), ..self }
    }

    /// Sets who makes forced passes.
    #[must_use]
    pub fn with_passes(self, passes: Passes) -> Self {
        Self { passes, ..self }
    }
}
