//! A game's own values behind one type, and their way back.

use crate::{Host, host::Data};
use core::{any::Any, fmt, marker::PhantomData};
use dyn_clone::DynClone;
use serde::Serialize;
use serde_json::{Value, json};

/// A value of the game `G`. Two games may have rules or views of one type.
pub(crate) struct Own<G, T>(pub(crate) T, PhantomData<fn() -> G>);

impl<G, T> Own<G, T> {
    #[inline(always)]
    pub(crate) fn new(value: T) -> Self {
        Self(value, PhantomData)
    }
}

impl<G, T: Clone> Clone for Own<G, T> {
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

impl<G: Host, T: fmt::Debug> fmt::Debug for Own<G, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(G::NAME).field(&self.0).finish()
    }
}

/// What every such value can do.
pub(crate) trait Erased: Any + DynClone + fmt::Debug + Send + Sync {
    fn game(&self) -> &'static str;

    fn equals(&self, other: &dyn Any) -> bool;

    fn to_json(&self) -> Value;
}

impl<G: Host, T> Erased for Own<G, T>
where
    T: Clone + fmt::Debug + PartialEq + Serialize + Send + Sync + 'static,
{
    fn game(&self) -> &'static str {
        G::NAME
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }

    fn to_json(&self) -> Value {
        json!(self.0)
    }
}

/// The value in its own type, if it is of the game `G`.
pub(crate) fn own<G: Host, T: Data>(value: &dyn Any) -> Option<&T> {
    value.downcast_ref::<Own<G, T>>().map(|own| &own.0)
}

/// Gives a wrapper of an [`Erased`] value equality, and a stored form under its game's name. The
/// second argument is the method of the game's rules that reads it.
macro_rules! stored_by_name {
    ($Any:ident, $read:ident) => {
        impl $Any {
            /// As its game's own crate stores it.
            pub fn to_json(&self) -> serde_json::Value {
                self.0.to_json()
            }
        }

        impl PartialEq for $Any {
            fn eq(&self, other: &Self) -> bool {
                self.0.equals(&*other.0)
            }
        }

        impl Eq for $Any {}

        impl serde::Serialize for $Any {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let named = serde_json::json!({self.0.game(): self.to_json()});
                crate::json::or_text::serialize(&named, to)
            }
        }

        /// It is read among the [default games](crate::Games).
        impl<'de> serde::Deserialize<'de> for $Any {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let named = crate::json::or_text::deserialize(from)?;
                crate::json::only_entry(&named)
                    .and_then(|(game, value)| crate::AnyRules::new(game)?.own.$read(value))
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(super) use stored_by_name;
