//! RenjuNet's database: XML with lists of rules, players, tournaments and games.
//!
//! It runs to a hundred thousand games, so it is read as a stream of tags and not as a document.

use super::{Cause, Finish, Info, Options, ReadError, Scoresheet, TextError, Verdict, rule_names};
use crate::{Action, Gomoku, Rules, Variant};
use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec::Vec};
use grid_core::Color;
use grid_core::text::{self, ParseError};
use grid_formats::{Cursor, File, Items};
use xmlparser::{ElementEnd, Token, Tokenizer};

const LISTED: [&str; 3] = ["rule", "player", "tournament"];
const ATTRIBUTES: [&str; 11] = [
    "id",
    "name",
    "surname",
    "start",
    "year",
    "category",
    "tournament",
    "rule",
    "black",
    "white",
    "bresult",
];

/// The attributes of an element that are of use, and the text of its `move`.
#[derive(Default)]
struct Element {
    line: usize,
    attributes: Vec<(&'static str, String)>,
    moves: String,
}

impl Element {
    fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(key, _)| *key == name);
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    fn name(&self) -> Option<String> {
        let parts: Vec<_> = ["name", "surname"].iter().filter_map(|key| self.get(key)).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }
}

/// What games refer to, by its kind and its `id`.
type Lists = BTreeMap<(&'static str, String), Element>;

pub(super) fn games<'a>(file: &File, options: Options) -> Items<'a, Gomoku> {
    let (mut lists, mut games) = (Lists::new(), Vec::new());
    let parsed = elements(file.text(), |kind, element| match kind {
        "game" => games.push(element),
        _ => _ = lists.insert((kind, element.get("id").unwrap_or_default().into()), element),
    });
    let read = move |element: Element| {
        game(&element, &lists, &options).map_err(|error| error.on_line(element.line))
    };
    Box::new(
        games.into_iter().map(read).chain(parsed.err().map(Err)).map(|game| game.map(Into::into)),
    )
}

/// Hands over each game and each entry of a list, up to any fault in the XML.
fn elements(text: &str, mut found: impl FnMut(&'static str, Element)) -> Result<(), ReadError> {
    let (mut cursor, mut depth, mut in_moves) = (Cursor::default(), 0_usize, false);
    // The element that is being read, with its kind and its depth.
    let mut open: Option<(&str, usize, Element)> = None;
    let start = text.len() - text.trim_start().len();
    let first_line = cursor.seek(text, start);
    for token in Tokenizer::from(&text[start..]) {
        let broken = |error: xmlparser::Error| {
            ReadError::new(TextError::syntax("XML", error))
                .on_line(first_line + error.pos().row as usize - 1)
        };
        match (token.map_err(broken)?, &mut open) {
            (Token::ElementStart { local, .. }, open) => {
                (depth, in_moves) = (depth + 1, local.as_str() == "move");
                if let Some(kind) =
                    LISTED.into_iter().chain(["game"]).find(|kind| *kind == local.as_str())
                {
                    if open.as_ref().is_some_and(|open| open.0 == kind) {
                        break;
                    }
                    let line = cursor.seek(text, start + local.start());
                    open.get_or_insert((kind, depth, Element { line, ..Element::default() }));
                }
            }
            (Token::Attribute { local, value, .. }, Some((_, at, element))) if *at == depth => {
                let name = ATTRIBUTES.into_iter().find(|name| *name == local.as_str());
                element.attributes.extend(name.map(|name| (name, unescape(&value))));
            }
            (Token::Text { text } | Token::Cdata { text, .. }, Some((.., element))) if in_moves => {
                element.moves += &unescape(&text);
            }
            (Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. }, open) => {
                open.take_if(|open| open.1 == depth)
                    .into_iter()
                    .for_each(|(kind, _, element)| found(kind, element));
                (depth, in_moves) = (depth.saturating_sub(1), false);
            }
            _ => {}
        }
    }
    let unclosed = ReadError::new(Cause::Missing("closing-tag", "the closing tag"));
    if depth == 0 {
        Ok(())
    } else {
        Err(unclosed.on_line(open.map_or(first_line, |open| open.2.line)))
    }
}

/// The tokenizer leaves entities as they are.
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

/// A rule may be named only for its opening, and its category then tells Renju from gomoku. With
/// neither, such as "Classic", it is Renju, whose database this is.
fn variant(rule: &Element) -> Result<Variant, ReadError> {
    let name = rule.name().unwrap_or_default();
    let named =
        rule_names::variant(&name).or_else(|_| rule_names::variant(&format!("renju {name}")));
    let names = |word| text::normalize(&name).contains(word);
    match (rule.get("category").map(text::normalize).as_deref(), named) {
        (_, Ok(variant)) if ["renju", "free", "caro"].into_iter().any(names) => Ok(variant),
        (Some("1" | "renju"), _) if !names("gomoku") => Ok(Variant::Renju),
        (Some("2" | "gomoku"), _) => Ok(Variant::Standard),
        (_, named) => named.map_err(|cause| ReadError::new(cause).with_text(&name)),
    }
}

fn game(element: &Element, lists: &Lists, options: &Options) -> Result<Scoresheet, ReadError> {
    let listed = |kind, key| lists.get(&(kind, element.get(key)?.into()));
    let (mut info, tournament) = (Info::default(), listed("tournament", "tournament"));
    [info.black, info.white] = ["black", "white"].map(|color| listed("player", color)?.name());
    info.event = tournament.and_then(Element::name);
    info.date =
        tournament.and_then(|event| event.get("start").or(event.get("year"))).map(String::from);
    info.result = match element.get("bresult") {
        None => None,
        Some("1" | "1.0") => Some(Some(Color::Black)),
        Some("0" | "0.0") => Some(Some(Color::White)),
        Some("0.5") => Some(None),
        Some(other) => return Err(ReadError::new(ParseError::new(other, "a result: 1, 0 or 0.5"))),
    }
    .map(|winner| Verdict::new(winner, None, Finish::Played));

    let variant = listed("rule", "rule")
        .filter(|_| options.rules.is_none())
        .map_or(Ok(Variant::Renju), variant)?;
    let rules = options.over(Rules::from(variant).into()).map_err(ReadError::new)?;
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
