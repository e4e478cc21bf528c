//! What a seat can ask for, and what a host sets beforehand.

use crate::{Player, Refusal, TimeControl, json::from_typed, json::only_entry};
use alloc::{string::String, vec::Vec};
use core::fmt;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;

/// Something that a seat asks of a [`Match`](crate::Match). In JSON, `type` names it.
///
/// Changing a sheet makes its seat not ready, until it says so again.
///
/// In a solo game the second seat is the host's. Until the first shot it may replace the hidden
/// layout, by `Layout`, or by `Hide` with `ready`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(tag = "type", rename = "Request")
)]
#[serde(remote = "Self", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Request {
    /// Sets the player's name.
    Name {
        /// At most 100 characters, none of them a control character, and not the other seat's name.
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
    /// Places the rest of the pieces so that they take many shots to find, as the hard bot does.
    #[cfg(feature = "bot")]
    Hide {
        /// Whether it also says that the sheet is finished.
        #[serde(default)]
        ready: bool,
    },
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
    /// Whether it makes a layout and says that it is finished.
    pub(super) fn is_whole_layout(&self) -> bool {
        match *self {
            #[cfg(feature = "bot")]
            Self::Hide { ready } => ready,
            Self::Layout { .. } => true,
            _ => false,
        }
    }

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
        #[derive(Deserialize)]
        struct Derived(#[serde(with = "Request")] Request);
        from_typed(request).map(|Derived(request)| request)
    }
}

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let variant =
            Self::serialize(self, serde_json::value::Serializer).map_err(ser::Error::custom)?;
        let (name, fields) = only_entry(&variant).map_err(ser::Error::custom)?;
        let named = Value::from(name);
        let fields =
            fields.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value));
        serializer.collect_map([("type", &named)].into_iter().chain(fields))
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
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
