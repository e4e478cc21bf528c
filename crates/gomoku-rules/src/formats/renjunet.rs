//! RenjuNet's database: XML with lists of rules, players, tournaments and games.
//!
//! It runs to a hundred thousand games, so it is read as a stream of tags and not as a document.

use super::{Cause, Finish, Info, Options, ReadError, Scoresheet, Source, Verdict, dialect};
use crate::{Action, Gomoku, Rules, Variant};
use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec::Vec};
use grid_core::Color;
use grid_core::text::{self, ParseError};
use grid_formats::Items;
use xmlparser::{ElementEnd, Token, Tokenizer};

const LISTED: [&str; 3] = ["rule", "player", "tournament"];

/// An element's attributes, and the text of its `move`.
#[derive(Default)]
struct Element {
    name: String,
    line: usize,
    attributes: Vec<(String, String)>,
    moves: String,
}

impl Element {
    fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }
}

/// What games refer to by `id`: its name, and a tournament's date.
type Lists = BTreeMap<(&'static str, String), (String, Option<String>)>;

/// How far the reading has come.
#[derive(Default)]
struct Elements {
    offset: usize,
    lines: usize,
}

impl Elements {
    /// The next element with one of some names.
    fn next(&mut self, source: &Source, names: &[&str]) -> Option<Result<Element, ReadError>> {
        let bytes = source.bytes();
        let start = loop {
            let at = source.find("<", self.offset)?;
            let after = &bytes[at + 1..];
            let opens = |name: &&str| {
                after
                    .strip_prefix(name.as_bytes())
                    .is_some_and(|rest| rest.first().is_some_and(u8::is_ascii_whitespace))
            };
            if names.iter().any(opens) {
                break at;
            }
            let end = if after.starts_with(b"!--") {
                source.find("-->", at).unwrap_or(bytes.len())
            } else {
                at + 1
            };
            self.pass(bytes, end);
        };
        self.pass(bytes, start);
        // An element of ours ends before the next of its name, and holds a few hundred bytes.
        let tag = bytes[start..]
            .iter()
            .position(u8::is_ascii_whitespace)
            .map_or(&b""[..], |end| &bytes[start..=start + end]);
        let window = &bytes[start..bytes.len().min(start + (1 << 16))];
        let length = window
            .windows(tag.len())
            .skip(1)
            .position(|next| next == tag)
            .map_or(window.len(), |at| at + 1);
        // A cut inside a character would have the whole element taken for Latin-1.
        let length =
            window[..length].iter().rposition(|&byte| byte == b'>').map_or(length, |end| end + 1);
        let line = self.lines + 1;
        self.pass(bytes, start + 1);
        Some(
            element(&source.decode(&window[..length]), line)
                .map_err(|cause| ReadError::new(cause).on_line(line)),
        )
    }

    fn pass(&mut self, bytes: &[u8], end: usize) {
        self.lines += bytes[self.offset..end].iter().filter(|&&byte| byte == b'\n').count();
        self.offset = end;
    }
}

fn element(text: &str, line: usize) -> Result<Element, Cause> {
    let (mut element, mut depth, mut in_moves) = (Element { line, ..Element::default() }, 0, false);
    for token in Tokenizer::from_fragment(text, 0..text.len()) {
        match token.map_err(|_| ParseError::new(text, "well-formed XML"))? {
            Token::ElementStart { local, .. } => {
                (depth, in_moves) = (depth + 1, local.as_str() == "move");
                element.name += if depth == 1 { local.as_str() } else { "" };
            }
            Token::Attribute { local, value, .. } if depth == 1 => {
                element.attributes.push((local.as_str().into(), unescape(&value)));
            }
            Token::Text { text } | Token::Cdata { text, .. } if in_moves => {
                element.moves += &unescape(&text)
            }
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. }
                if depth == 1 =>
            {
                return Ok(element);
            }
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } => {
                (depth, in_moves) = (depth - 1, false)
            }
            _ => {}
        }
    }
    Err(Cause::Missing("the closing tag"))
}

fn unescape(text: &str) -> String {
    let entity = |name: &str| match name.strip_prefix('#') {
        Some(hex) if hex.starts_with('x') => {
            char::from_u32(u32::from_str_radix(&hex[1..], 16).ok()?)
        }
        Some(decimal) => char::from_u32(decimal.parse().ok()?),
        None => [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\'')]
            .iter()
            .find(|(known, _)| *known == name)
            .map(|known| known.1),
    };
    let mut parts = text.split('&');
    let first = parts.next().unwrap_or_default().into();
    parts.fold(first, |plain: String, part| {
        match part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((character, rest)) => plain + character.encode_utf8(&mut [0; 4]) + rest,
            None => plain + "&" + part,
        }
    })
}

pub(super) fn games(source: Source, options: Options) -> Items<Gomoku> {
    let (mut lists, mut elements) = (Lists::new(), Elements::default());
    for element in core::iter::from_fn(|| elements.next(&source, &LISTED)).flatten() {
        let kind = LISTED.into_iter().find(|kind| *kind == element.name).unwrap_or_default();
        let name: Vec<_> = ["name", "surname"].iter().filter_map(|key| element.get(key)).collect();
        let date = element.get("start").or(element.get("year")).map(String::from);
        lists.insert((kind, element.get("id").unwrap_or_default().into()), (name.join(" "), date));
    }
    let mut elements = Elements::default();
    Box::new(core::iter::from_fn(move || {
        let read = |element: Element| {
            game(&element, &lists, &options).map_err(|error| error.on_line(element.line))
        };
        Some(elements.next(&source, &["game"])?.and_then(read).map(Into::into))
    }))
}

fn game(element: &Element, lists: &Lists, options: &Options) -> Result<Scoresheet, ReadError> {
    let listed = |kind, key| lists.get(&(kind, element.get(key)?.into()));
    let name =
        |kind, key| listed(kind, key).map(|(name, _)| name.clone()).filter(|name| !name.is_empty());
    let mut info = Info::default();
    (info.black, info.white) = (name("player", "black"), name("player", "white"));
    info.event = name("tournament", "tournament");
    info.date = listed("tournament", "tournament").and_then(|(_, date)| date.clone());
    info.result = match element.get("bresult") {
        None => None,
        Some("1" | "1.0") => Some(Some(Color::Black)),
        Some("0" | "0.0") => Some(Some(Color::White)),
        Some("0.5") => Some(None),
        Some(other) => return Err(ReadError::new(ParseError::new(other, "a result: 1, 0 or 0.5"))),
    }
    .map(|winner| Verdict::new(winner, None, Finish::Played));

    // The database is Renju's, so a rule that names no game, such as "Classic", is one of Renju.
    let variant = match name("rule", "rule").filter(|_| options.rules.is_none()) {
        Some(rule) => dialect::variant(&rule)
            .or_else(|_| dialect::variant(&format!("renju {rule}")))
            .map_err(|cause| ReadError::new(cause).with_text(&rule))?,
        None => Variant::Renju,
    };
    let rules =
        options.over(Rules::default().with_variant(variant).into()).map_err(ReadError::new)?;
    let words = text::moves(&element.moves, &Action::WORDS);
    grid_formats::replay(rules.into(), Some(options), |mut history| {
        for (word, number) in words.iter().zip(1..) {
            let action = word.parse().map_err(|cause| ReadError::new(cause).at_move(number))?;
            let played = grid_formats::play(&mut history, None, action);
            played.map_err(|cause| ReadError::new(cause).at_move(number).with_text(word))?;
        }
        Ok(Scoresheet::new(history, info.clone()))
    })
}
