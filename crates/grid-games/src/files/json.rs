//! Files of our own JSON.

use super::Source;
use crate::Refusal;
use grid_formats::TextError;
use serde_json::{Deserializer, Value};

/// Whether a file holds our own records, trees or matches, and not another program's JSON.
pub fn is_stored(source: &Source) -> bool {
    // Any other file is told by its first bytes, and need not be decoded.
    let bytes = source.bytes();
    let start = grid_formats::decode(&bytes[..bytes.len().min(1 << 12)]);
    if !start.trim_start().starts_with('{') || bytes.len() > Source::LIMIT {
        return false;
    }
    let text = source.text();
    let has = |key| text.contains(key);
    let listed = || has("\"setup\"") && (has("\"actions\"") || has("\"nodes\""));
    let named = || has("\"version\"") && has("\"game\"") && !has("\"moves\"");
    listed() || has("\"match_of\"") || named()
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
    let is_too_large = source.bytes().len() > Source::LIMIT;
    let (text, mut offset) =
        (if is_too_large { "".into() } else { source.text().into_owned() }, Some(0));
    let too_large = is_too_large.then(|| Err(TextError::TooLarge.into()));
    too_large.into_iter().chain((1_usize..).map_while(move |number| {
        let mut values = Deserializer::from_str(&text[offset?..]).into_iter::<Value>();
        let value = values.next()?;
        // Nothing can be told of what follows broken syntax.
        offset = offset.filter(|_| value.is_ok()).map(|offset| offset + values.byte_offset());
        let opened = value.map_err(Refusal::malformed).and_then(|value| open(&value));
        Some(opened.map_err(|refusal| {
            let sentence = alloc::format!("game {number}: {refusal}");
            refusal.with("game", number).worded(sentence)
        }))
    }))
}
