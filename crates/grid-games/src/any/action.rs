//! The actions of any game.

use crate::json::{only_entry, or_text};
use crate::{Games, Host, Refusal, error::Fault};
use core::{fmt, hash::Hash, hash::Hasher};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Value, json};

/// An action of any game. `Display` writes it, and [`AnyGame::parse`](crate::AnyGame::parse) reads it,
/// since `c6` is another cell in each game.
#[derive(Clone, Copy)]
pub struct AnyAction {
    notation: &'static Notation,
    number: u32,
}

struct Notation {
    name: &'static str,
    write: fn(u32, &mut fmt::Formatter<'_>) -> fmt::Result,
    to_json: fn(u32) -> Value,
}

impl AnyAction {
    /// An action of the game `G`.
    #[inline]
    pub fn of<G: Host>(action: G::Action) -> Self {
        let notation = &const {
            Notation {
                name: G::NOTATION,
                write: |number, f| {
                    G::action(number).map_or(Ok(()), |own| fmt::Display::fmt(&own, f))
                },
                to_json: |number| json!(G::action(number)),
            }
        };
        Self { notation, number: G::number(action) }
    }

    #[cfg(feature = "bot")]
    pub(crate) fn number(self) -> u32 {
        self.number
    }

    /// The action in its own type.
    ///
    /// # Errors
    /// When it belongs to another game.
    #[inline]
    pub fn get<G: Host>(self) -> Result<G::Action, Refusal> {
        let action = (self.notation.name == G::NOTATION).then(|| G::action(self.number));
        action.flatten().ok_or_else(|| super::game::refused(Fault::OtherGame))
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        (self.number, self.notation.name) == (other.number, other.notation.name)
    }
}

impl Eq for AnyAction {}

impl Hash for AnyAction {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl fmt::Display for AnyAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.notation.write)(self.number, f)
    }
}

impl fmt::Debug for AnyAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", self.notation.name)
    }
}

impl Serialize for AnyAction {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        or_text::serialize(&json!({self.notation.name: (self.notation.to_json)(self.number)}), to)
    }
}

/// It is read among the [default games](Games).
impl<'de> Deserialize<'de> for AnyAction {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let named = or_text::deserialize(from)?;
        let read = only_entry(&named).and_then(|(notation, action)| {
            let found =
                Games::default().iter().find_map(|rules| rules.own.action(notation, action));
            found.ok_or(Fault::OtherGame)?
        });
        read.map_err(Error::custom)
    }
}
