//! Reads a JSON object a field at a time.

use crate::{Refusal, from_json};
use alloc::vec::Vec;
use serde::Deserialize;
use serde_json::Value;

/// The fields that have not been taken.
pub(super) struct Fields<'a>(Vec<(&'a str, &'a Value)>);

impl<'a> Fields<'a> {
    pub(super) fn of(object: &'a Value) -> Result<Self, Refusal> {
        let fields = object.as_object().ok_or_else(|| Refusal::malformed("expected an object"))?;
        Ok(Self(fields.iter().map(|(name, value)| (name.as_str(), value)).collect()))
    }

    /// A field that is left out counts as `null`.
    pub(super) fn take<T: Deserialize<'a>>(&mut self, name: &str) -> Result<T, Refusal> {
        let value = self.place_of(name).map(|place| self.0.remove(place).1);
        from_json(value.unwrap_or(&Value::Null)).map_err(|cause| match value {
            Some(_) => Refusal::malformed(format_args!("field `{name}`: {cause}")),
            None => Refusal::malformed(format_args!("missing field `{name}`")),
        })
    }

    pub(super) fn or_default<T: Deserialize<'a> + Default>(
        &mut self,
        name: &str,
    ) -> Result<T, Refusal> {
        self.place_of(name).map_or(Ok(T::default()), |_| self.take(name))
    }

    /// Refuses any field that is left.
    pub(super) fn finish(self) -> Result<(), Refusal> {
        match self.0.first() {
            Some((name, _)) => Err(Refusal::malformed(format_args!("unknown field `{name}`"))),
            None => Ok(()),
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|field| field.0 == name)
    }
}
