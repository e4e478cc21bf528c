//! What an action changed in any game, and why one ends.

use super::erased::{Erased, Own, stored_by_name};
use crate::{Host, Status, snapshot::Event};
use alloc::string::{String, ToString};
use core::fmt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use smallbox::{SmallBox, smallbox};

/// Enough for a salvo of ten shots, so that a move allocates nothing.
type Room = [u128; 8];

/// What an action changed in any game. [`Event`] is its plain form.
#[derive(Debug)]
pub struct AnyEvent(SmallBox<dyn OfEvent, Room>);

trait OfEvent: Erased {
    fn copy(&self) -> AnyEvent;

    fn plain(&self) -> Event;
}

impl<G: Host> OfEvent for Own<G, G::Event> {
    fn copy(&self) -> AnyEvent {
        AnyEvent::of::<G>(self.0.clone())
    }

    fn plain(&self) -> Event {
        G::event(&self.0)
    }
}

stored_by_name!(AnyEvent, event);

impl AnyEvent {
    #[inline(always)]
    pub(crate) fn of<G: Host>(event: G::Event) -> Self {
        Self(smallbox!(Own::<G, _>::new(event)))
    }
}

impl Clone for AnyEvent {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

impl From<&AnyEvent> for Event {
    fn from(event: &AnyEvent) -> Self {
        event.0.plain()
    }
}

/// Why any game ended. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnyReason {
    text: String,
    #[serde(with = "crate::json::or_text")]
    stored: Value,
}

impl AnyReason {
    /// A game's status, with its reason as one of these.
    pub(crate) fn within(status: Status<impl fmt::Display + Serialize>) -> Status<Self> {
        match status {
            Status::Turn(player) => Status::Turn(player),
            Status::Over { outcome, reason } => {
                let reason = Self { text: reason.to_string(), stored: json!(reason) };
                Status::Over { outcome, reason }
            }
        }
    }

    /// A name such as `five`, `all-down` or `timeout`.
    pub fn code(&self) -> &str {
        match self.stored.get("early").unwrap_or(&self.stored) {
            Value::Object(fields) => fields.keys().next().map_or("", String::as_str),
            plain => plain.as_str().unwrap_or_default(),
        }
    }

    /// As its game's own crate stores it.
    pub fn to_json(&self) -> Value {
        self.stored.clone()
    }
}

impl fmt::Display for AnyReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
