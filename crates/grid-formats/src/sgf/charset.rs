//! Each game of a collection states its own charset.

use crate::Charset;
use alloc::string::String;
use core::iter;
use memchr::memmem;

/// The text of a file that is not all UTF-8. A game that is valid UTF-8 is that, whatever it says:
/// files are often transcoded with their old `CA` left in.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let known = |game| str::from_utf8(game).map_or_else(|_| stated(game), |_| Some(Charset::UTF_8));
    let detected = Charset::detect(games(bytes).filter(|game| known(game).is_none()));
    games(bytes).map(|game| known(game).unwrap_or(detected).decode(game)).collect()
}

/// Cuts a file before each root. In no charset is `(` or `;` a part of another character.
fn games(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_root = |&at: &usize| {
        let node = bytes[at + 1..].trim_ascii_start().strip_prefix(b";").map(first_node);
        let has = |node: &[u8], name: &[u8; 3]| node.windows(3).any(|found| found == name);
        node.is_some_and(|node| [b"GM[", b"FF[", b"CA[", b"SZ["].iter().any(|name| has(node, name)))
    };
    let ends = memchr::memchr_iter(b'(', bytes).filter(is_root).chain(iter::once(bytes.len()));
    ends.scan(0, |start, end| Some(&bytes[core::mem::replace(start, end)..end]))
}

/// The bytes up to a `;` that follows a value or a `(`.
fn first_node(node: &[u8]) -> &[u8] {
    let ends = |&at: &usize| matches!(node[..at].trim_ascii_end().last(), Some(b']' | b'(') | None);
    &node[..memchr::memchr_iter(b';', node).find(ends).unwrap_or(node.len())]
}

/// `CA` is sought in the raw bytes, since the values before it cannot be read without it.
fn stated(game: &[u8]) -> Option<Charset> {
    let root = first_node(&game[memchr::memchr(b';', game)? + 1..]);
    let label = root[memmem::find(root, b"CA[")? + 3..].split(|&byte| byte == b']').next()?;
    str::from_utf8(label).ok()?.parse().ok().filter(|&charset| charset != Charset::UTF_8)
}
