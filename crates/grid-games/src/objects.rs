//! Reads typed values from JSON.

use crate::Refusal;
use serde::de::value::{MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error as _, IntoDeserializer, VariantAccess, Visitor,
};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_json::{Error, Value};

/// Reads settings, limits or any other type from JSON, as this crate does.
///
/// Unlike `serde_json` it takes a struct only from an object, and not from an array of its fields.
/// Nothing writes such arrays, and they would give each type a second reader.
///
/// ```
/// use grid_games::{Settings, from_json, serde_json::json};
///
/// assert!(from_json::<Settings>(&json!({"first": "second"})).is_ok());
/// assert_eq!(from_json::<Settings>(&json!(["second", null])).unwrap_err().code(), "malformed");
/// ```
///
/// # Errors
/// When the value has another form.
pub fn from_json<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, Refusal> {
    T::deserialize(Objects(value)).map_err(Refusal::malformed)
}

#[derive(Clone, Copy)]
struct Objects<'a>(&'a Value);

impl<'a> Objects<'a> {
    fn variant(self) -> Result<Variant<'a>, Error> {
        let only = self
            .0
            .as_object()
            .filter(|fields| fields.len() == 1)
            .and_then(|fields| fields.iter().next());
        match (self.0, only) {
            (Value::String(name), _) => Ok(Variant(name, Self(&Value::Null))),
            (_, Some((name, value))) => Ok(Variant(name, Self(value))),
            _ => Err(Error::custom("expected a name, or an object with one key")),
        }
    }

    fn fields(
        self,
    ) -> Result<MapDeserializer<'a, impl Iterator<Item = (&'a str, Self)>, Error>, Error> {
        let fields = self.0.as_object().ok_or_else(|| Error::custom("expected an object"))?;
        Ok(MapDeserializer::new(fields.iter().map(|(name, value)| (name.as_str(), Self(value)))))
    }
}

macro_rules! plain {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.0.$method(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Objects<'de> {
    type Error = Error;

    plain!(deserialize_any deserialize_bool deserialize_str deserialize_string);
    plain!(deserialize_identifier deserialize_f64);
    plain!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128);

    forward_to_deserialize_any! {
        i8 i16 i32 i64 i128 f32 char bytes byte_buf unit unit_struct tuple_struct ignored_any
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items = self.0.as_array().ok_or_else(|| Error::custom("expected an array"))?;
        SeqDeserializer::new(items.iter().map(Self)).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.fields()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(self.variant()?)
    }
}

/// An enum's variant by name, and what it holds.
struct Variant<'a>(&'a str, Objects<'a>);

impl<'de> EnumAccess<'de> for Variant<'de> {
    type Error = Error;
    type Variant = Objects<'de>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Objects<'de>), Error> {
        Ok((seed.deserialize(StrDeserializer::<Error>::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for Objects<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Deserialize::deserialize(self.0)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }
}

impl<'de> IntoDeserializer<'de, Error> for Objects<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
