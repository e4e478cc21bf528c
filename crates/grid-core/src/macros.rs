//! Trait boilerplate for a game's small types.

/// Stores a type as the text of its `Display` and `FromStr`. Without the `serde` feature it does nothing.
#[cfg(feature = "serde")]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        const _: () = {
            use $crate::__serde_support::{
                Deserialize, Deserializer, Serialize, Serializer, parse,
            };

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.collect_str(self)
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    parse(deserializer)
                }
            }
        };
    };
}

/// With the `serde` feature, stores a type as the text of its `Display` and `FromStr`.
#[cfg(not(feature = "serde"))]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {};
}

/// Gives each variant of a plain enum one name for `Display`, `FromStr` and stored data.
///
/// ```
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Gravity { Down, Sideways }
/// grid_core::named!(Gravity, "a gravity": Down => "down", Sideways => "sideways");
///
/// assert_eq!(" Down ".parse(), Ok(Gravity::Down));
/// assert_eq!(Gravity::ALL[1].to_string(), "sideways");
/// ```
#[macro_export]
macro_rules! named {
    ($type:ident, $what:literal: $($variant:ident => $name:literal),+ $(,)?) => {
        impl $type {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name in text and in stored data.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::text::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::text::lookup(text, $what, &[$(($name, Self::$variant)),+])
            }
        }

        $crate::serde_as_text!($type);
    };
}

#[cfg(feature = "serde")]
pub mod serde_support {
    //! What the macros call.

    use alloc::string::String;
    use core::{fmt::Display, str::FromStr};
    pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

    /// Reads a string and parses it.
    ///
    /// # Errors
    /// When the value is no string, or does not parse.
    pub fn parse<'de, T, D>(deserializer: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// The JSON Schemas of the types here that are stored as text.
#[cfg(feature = "schema")]
mod schemas {
    #[cfg(feature = "bot")]
    use crate::Level;
    use crate::{Color, Player, Seed, Viewer};
    use alloc::borrow::Cow;
    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    macro_rules! text_schema {
        ($type:ident, $key:literal: $value:expr) => {
            impl JsonSchema for $type {
                fn schema_name() -> Cow<'static, str> {
                    stringify!($type).into()
                }

                fn json_schema(_: &mut SchemaGenerator) -> Schema {
                    json_schema!({"type": "string", $key: $value})
                }
            }
        };
    }

    text_schema!(Color, "enum": Color::ALL);
    #[cfg(feature = "bot")]
    text_schema!(Level, "enum": Level::ALL);
    text_schema!(Player, "enum": Player::ALL);
    text_schema!(Viewer, "enum": Viewer::NAMES.map(|(name, _)| name));
    text_schema!(Seed, "pattern": "^([0-9a-fA-F]{64}|[0-9]{1,20})$");
}
