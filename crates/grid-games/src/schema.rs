//! The JSON Schema of all that crosses to another language.

use crate::files::{Format, Remark};
use crate::snapshot::{Event, Preview};
use crate::{Match, Refusal, Request, Settings, Snapshot, TreeInfo, TreeNode, catalogue::GameInfo};
use alloc::string::String;
use schemars::{Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Value, json};

/// The JSON Schema, draft 2020-12, derived from this crate's types. Its `$defs` hold `Snapshot`,
/// `RefusalData`, `Event`, `StoredMatch`, `Request` and each other plain type under its name.
///
/// ```
/// assert_eq!(grid_games::schema()["$defs"]["RefusalData"]["properties"]["code"]["type"], "string");
/// ```
pub fn schema() -> Value {
    let settings = SchemaSettings::draft2020_12().with_transform(RecursiveTransform(without_rust));
    // A request may leave out what has a default. Everything else is as this crate writes it.
    let mut read = settings.clone().for_deserialize().into_generator();
    read.subschema_for::<(Request, Settings)>();
    let mut written = settings.for_serialize().into_generator();
    written.subschema_for::<(Snapshot, Refusal, Event, Match, Preview, GameInfo)>();
    written.subschema_for::<(TreeNode, TreeInfo, Remark, Format)>();
    written.subschema_for::<crate::ChartShot>();
    #[cfg(feature = "bot")]
    {
        read.subschema_for::<(crate::Allowance, crate::Level, crate::BookFilter)>();
        written.subschema_for::<(crate::Hints, crate::Heat, crate::Review, crate::Explored)>();
    }
    #[cfg(all(feature = "bot", feature = "reversi"))]
    written.subschema_for::<crate::Solution>();
    #[cfg(all(feature = "bot", feature = "gomoku"))]
    written.subschema_for::<crate::Threats>();
    #[cfg(feature = "peers")]
    written.subschema_for::<(crate::PeerPhase, crate::PeerVerdict)>();
    let mut definitions = written.take_definitions(true);
    definitions.extend(read.take_definitions(true));
    let mut schema = json!({"$schema": written.settings().meta_schema, "$defs": definitions});
    schema.sort_all_objects();
    schema
}

/// A description comes from a doc comment, whose example and links mean nothing in another language.
fn without_rust(schema: &mut Schema) {
    let Some(Value::String(description)) = schema.get_mut("description") else { return };
    let prose = description.split("\n\n```").next().unwrap_or_default();
    let unlinked = |part: &str| match part.split_once("`]") {
        Some((name, rest)) => {
            let target = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
            ["`", name, "`", target.map_or(rest, |(_, after)| after)].concat()
        }
        None => part.into(),
    };
    *description = prose.split("[`").map(unlinked).collect::<String>();
}
