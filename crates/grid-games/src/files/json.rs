//! Files of our own JSON.

use super::Source;
use crate::Refusal;
use serde_json::{Deserializer, Value};

/// Whether a file holds our own records, trees or matches, and not another program's JSON.
pub fn is_stored(source: &Source) -> bool {
    let has = |key| source.find(key, 0).is_some();
    let listed = || has("\"setup\"") && (has("\"actions\"") || has("\"nodes\""));
    let named = || has("\"version\"") && has("\"game\"") && !has("\"moves\"");
    source.bytes().trim_ascii_start().starts_with(b"{")
        && (listed() || has("\"match_of\"") || named())
}

/// What `open` makes of each JSON value in a file, one at a time. A refusal names the game's number.
///
/// ```
/// use grid_games::{AnyGame, files};
///
/// let mut games = files::stored(r#"{"version": 7}"#.into(), AnyGame::load);
/// assert_eq!(games.next().unwrap().unwrap_err().code(), "unknown-version");
/// ```
pub fn stored<T>(
    source: Source,
    mut open: impl FnMut(&Value) -> Result<T, Refusal>,
) -> impl Iterator<Item = Result<T, Refusal>> {
    // A name in another encoding must not stop the moves from loading.
    let text = grid_formats::decode(source.bytes()).into_owned();
    let mut offset = Some(0);
    (1_usize..).map_while(move |number| {
        let mut values = Deserializer::from_str(&text[offset?..]).into_iter::<Value>();
        let value = values.next()?;
        // Nothing can be told of what follows broken syntax.
        offset = offset.filter(|_| value.is_ok()).map(|offset| offset + values.byte_offset());
        let opened = value.map_err(Refusal::malformed).and_then(|value| open(&value));
        Some(opened.map_err(|refusal| {
            let sentence = alloc::format!("game {number}: {refusal}");
            refusal.with("game", number).worded(sentence)
        }))
    })
}
