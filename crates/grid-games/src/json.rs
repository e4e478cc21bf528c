//! Typed values from JSON.

use crate::Refusal;
use alloc::string::{String, ToString};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use serde_path_to_error::{Error, Segment};

/// Reads settings, limits or any other type from JSON, with a refusal that names a bad field.
///
/// ```
/// use grid_games::{Settings, from_json, serde_json::json};
///
/// let refusal = from_json::<Settings>(&json!({"first": 2})).unwrap_err();
/// assert!(refusal.code() == "malformed" && refusal.to_string().starts_with("field `first`"));
/// ```
///
/// # Errors
/// When the value has another form.
pub fn from_json<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(value).map_err(|error| malformed(&error, 0))
}

/// Names the field that lies `depth` steps or more down the error's path.
fn malformed(error: &Error<serde_json::Error>, depth: usize) -> Refusal {
    let steps = error.path().iter().skip(depth).filter(|step| !matches!(step, Segment::Unknown));
    match steps.map(ToString::to_string).reduce(|path, step| path + "." + &step) {
        Some(path) => Refusal::malformed(format_args!("field `{path}`: {}", error.inner())),
        None => Refusal::malformed(error.inner()),
    }
}

/// Reads an enum from an object whose `type` names the variant. With its own `tag`, serde would
/// buffer the fields and forget their names, so the object is handed to it as `{TYPE: FIELDS}`.
pub(crate) fn from_typed<T: DeserializeOwned>(object: &Value) -> Result<T, Refusal> {
    let mut fields = object.as_object().ok_or(Refusal::malformed("expected an object"))?.clone();
    let name: String = field(object, "type")?;
    fields.remove("type");
    let variant = Value::Object(Map::from_iter([(name, Value::Object(fields))]));
    serde_path_to_error::deserialize(&variant).map_err(|error| malformed(&error, 1))
}

/// One field of an object.
pub(crate) fn field<'a, T: Deserialize<'a>>(object: &'a Value, name: &str) -> Result<T, Refusal> {
    let value = object.get(name);
    let value = value.ok_or_else(|| Refusal::malformed(format_args!("missing field `{name}`")))?;
    from_json(value).map_err(|cause| Refusal::malformed(format_args!("field `{name}`: {cause}")))
}

/// The game that stored data names under a key. Its version is checked first, whatever else is wrong.
pub(crate) fn game_in<'a>(stored: &'a Value, key: &str) -> Result<&'a str, Refusal> {
    grid_core::check_version(field(stored, "version")?)?;
    field(stored, key)
}

/// The key and the value of an object that has one of each.
pub(crate) fn only_entry(object: &Value) -> Result<(&str, &Value), Refusal> {
    let entry =
        object.as_object().filter(|fields| fields.len() == 1).and_then(|one| one.iter().next());
    let (key, value) =
        entry.ok_or_else(|| Refusal::malformed("expected an object with one key"))?;
    Ok((key, value))
}

/// For `#[serde(with)]`. A binary format cannot read a `Value`, and so holds its text.
pub(crate) mod or_text {
    use alloc::string::String;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
    use serde_json::Value;

    pub(crate) fn serialize<S: Serializer>(value: &Value, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() { value.serialize(to) } else { to.collect_str(value) }
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Value, D::Error> {
        match from.is_human_readable() {
            true => Value::deserialize(from),
            false => String::deserialize(from)?.parse().map_err(Error::custom),
        }
    }
}
