//! Tags: what a text says about a game by name.

use super::claim::{self, Claim};
use super::lex::{Lex, lex};
use super::word::is_one_of;
use crate::ReadError;
use crate::{Header, Notation};
use alloc::{string::String, vec::Vec};
use grid_core::text::{self, ParseError};
use grid_core::{Color, Info, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Black,
    White,
    Event,
    Date,
    Result,
    Winner,
    Size,
    Rules,
    Board,
    /// PlayOK's number for the game, a comma and the size.
    GameType,
    Other,
}

impl Key {
    pub(super) fn of(name: &str) -> Self {
        let name: String = text::chars(name).filter(|c| c.is_alphanumeric()).take(24).collect();
        let side = name.strip_suffix("name").unwrap_or(&name);
        match side.trim_start_matches("player").trim_end_matches("player") {
            "black" | "黑方" | "黒" => return Self::Black,
            "white" | "白方" | "白" => return Self::White,
            _ => {}
        }
        match name.as_str() {
            "event" | "tournament" => Self::Event,
            "date" | "datum" => Self::Date,
            "result" | "score" | "结果" | "結果" => Self::Result,
            "winner" => Self::Winner,
            "size" | "boardsize" => Self::Size,
            "rule" | "rules" | "variant" | "ruleset" => Self::Rules,
            "fen" => Self::Board,
            "gametype" => Self::GameType,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Meta {
    pub info: Info,
    pub stated: Header,
    /// The stated result, with its line and its text.
    pub claim: Option<(Claim, usize, String)>,
    /// The line on which the rules are named.
    pub rules_line: Option<usize>,
    /// Whether any tag is known, and whether they are PGN's, whose moves are all one game.
    pub tagged: bool,
    pub pgn: bool,
    pub has_event: bool,
    pub has_result: bool,
}

impl Meta {
    /// Takes a tag. The first of each name holds.
    pub(super) fn tag<G: Notation>(
        &mut self,
        key: Key,
        value: &str,
        line: usize,
    ) -> Result<(), ReadError<G::Cause>> {
        let value = value.trim();
        self.tagged |= key != Key::Other;
        self.has_event |= key == Key::Event;
        self.has_result |= key == Key::Result;
        if matches!(value, "" | "?" | "-") {
            return Ok(());
        }
        let fill = |field: &mut Option<String>| _ = field.get_or_insert_with(|| value.into());
        let size = |text: &str| {
            let refused = |cause: grid_core::SizeError| ReadError::new(cause).on_line(line);
            text.parse().map(Some).map_err(refused)
        };
        match key {
            Key::Black => fill(&mut self.info.black),
            Key::White => fill(&mut self.info.white),
            Key::Event => fill(&mut self.info.event),
            Key::Date => fill(&mut self.info.date),
            Key::Rules if !is_one_of(value, &["normal", "default"]) => {
                fill(&mut self.stated.rules);
                self.rules_line = Some(line);
            }
            Key::Size => self.stated.size = size(value)?,
            Key::GameType => {
                if let ["61", side, ..] = value.split(',').collect::<Vec<_>>()[..] {
                    self.stated.size = size(side)?;
                }
            }
            Key::Result | Key::Winner => {
                let claim = result::<G>(value, key == Key::Winner, &self.info);
                self.claim =
                    self.claim.take().or(claim.map(|claim| (claim, line, text::excerpt(value))));
            }
            Key::Board => {
                let error = ParseError::new(value, "a position");
                return Err(ReadError::new(error).on_line(line));
            }
            Key::Rules | Key::Other => {}
        }
        Ok(())
    }

    /// Fills what is not known from tags that stand elsewhere in the same game.
    pub(super) fn fill(&mut self, other: Self) {
        let (info, stated) = (&mut self.info, &mut self.stated);
        for (field, value) in [
            (&mut info.black, other.info.black),
            (&mut info.white, other.info.white),
            (&mut info.event, other.info.event),
            (&mut info.date, other.info.date),
            (&mut stated.rules, other.stated.rules),
        ] {
            *field = field.take().or(value);
        }
        stated.size = stated.size.or(other.stated.size);
        self.rules_line = self.rules_line.or(other.rules_line);
        self.claim = self
            .claim
            .take()
            .filter(|claim| claim.0 != Claim::Unclear || other.claim.is_none())
            .or(other.claim);
    }
}

fn result<G: Notation>(value: &str, names_winner: bool, info: &Info) -> Option<Claim> {
    let lexemes = lex::<G>(value, &mut None);
    let won = |color| Claim::Verdict(Verdict::new(Some(color), None, grid_core::Finish::Played));
    let named = [(&info.black, Color::Black), (&info.white, Color::White)]
        .into_iter()
        .find(|(name, _)| name.as_deref() == Some(value));
    match (&lexemes[..], named) {
        (_, Some((_, color))) if names_winner => Some(won(color)),
        ([only], _) => match only.kind {
            Lex::Color(color) => Some(won(color)),
            Lex::Claim(claim @ Claim::Score(..)) if G::SCORED => Some(claim),
            Lex::Claim(Claim::Score(..)) => Some(Claim::Unclear),
            Lex::Number(..) => None,
            _ => claim::among::<G>(&lexemes)
                .filter(|claim| !matches!(claim, Claim::MoverLoses(_)))
                .or(Some(Claim::Unclear)),
        },
        _ => claim::among::<G>(&lexemes),
    }
}

/// The first tag of a line in PGN's manner, `[Name "value"]`, and the rest of the line.
pub(super) fn pgn_tag(line: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once('"')?;
    let name = name.trim();
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        return None;
    }
    let closes = |&(at, _): &(usize, &str)| {
        let escaped = rest[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
        !escaped && rest[at + 1..].trim_start().starts_with(']')
    };
    let end = rest
        .match_indices('"')
        .find(closes)
        .map(|(at, _)| at)
        .or_else(|| rest.strip_suffix("\"]").map(str::len))?;
    let value = rest[..end].replace("\\\"", "\"").replace("\\\\", "\\");
    Some((name, value, rest[end + 1..].trim_start()[1..].trim_start()))
}
