//! Tags: what a text says about a game by name.

use super::Draft;
use crate::scan::{self, Claim, Form, Lex, claim, lex, word::is_one_of};
use crate::{Header, Notation, ReadError};
use alloc::{boxed::Box, string::String};
use grid_core::text::{self, ParseError};
use grid_core::{Color, Finish, Info, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Black,
    White,
    Event,
    Date,
    Result,
    Winner,
    Size,
    Rules,
    /// A result if it is two numbers, and otherwise an evaluation.
    Score,
    /// The first position.
    Fen,
    /// A position: the first, the last or the only one.
    Board,
    /// The side to move there.
    Side,
    Other,
}

impl Key {
    pub(crate) fn of(name: &str) -> Self {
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
            "score" => Self::Score,
            "result" | "结果" | "結果" => Self::Result,
            "winner" => Self::Winner,
            "size" | "boardsize" => Self::Size,
            "rule" | "rules" | "variant" | "ruleset" => Self::Rules,
            "fen" => Self::Fen,
            "board" | "position" | "obf" | "rows" | "start" | "startpos" | "startposition" => {
                Self::Board
            }
            "side" | "turn" | "tomove" | "sidetomove" | "player" | "color" | "colour" => Self::Side,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tags {
    pub info: Info,
    pub header: Header,
    /// The stated result, with its line and its text.
    pub claim: Option<(Claim, usize, String)>,
    /// The line on which the rules are named.
    pub rules_line: Option<usize>,
    /// A board that stands beside the moves, and its side to move.
    pub shown: Option<Box<(Header, Form)>>,
    pub side: Option<Color>,
    /// Whether any tag is known that tells of a game, and not only of a position.
    pub tagged: bool,
}

impl<G: Notation> Draft<G> {
    /// Takes a tag. The first of each name holds.
    pub(crate) fn tag(&mut self, key: Key, value: &str, line: usize, options: &G::Options) {
        let (tags, value) = (&mut self.tags, value.trim());
        tags.tagged |= !matches!(key, Key::Other | Key::Score | Key::Board | Key::Side);
        if matches!(value, "" | "?" | "-") {
            return;
        }
        let fill = |field: &mut Option<String>| _ = field.get_or_insert_with(|| value.into());
        match key {
            Key::Black => fill(&mut tags.info.black),
            Key::White => fill(&mut tags.info.white),
            Key::Event => fill(&mut tags.info.event),
            Key::Date => fill(&mut tags.info.date),
            Key::Rules if !is_one_of(value, &["normal", "default"]) => {
                fill(&mut tags.header.rules);
                tags.rules_line = Some(line);
            }
            Key::Size => match value.parse() {
                Ok(size) => tags.header.size = Some(size),
                Err(cause) => self.fail(ReadError::new(cause).on_line(line)),
            },
            Key::Result | Key::Winner | Key::Score => {
                let claim = result::<G>(value, key, &tags.info)
                    .map(|claim| (claim, line, text::excerpt(value)));
                tags.claim = tags.claim.take().or(claim);
            }
            Key::Side => tags.side = tags.side.or(claim::side_to_move(value)),
            Key::Fen | Key::Board => match scan::board_on::<G>(&lex::narrowed(value), options) {
                Some((Ok(board), form, _)) if key == Key::Board => {
                    tags.shown = Some((board, form).into())
                }
                Some((Ok(board), form, _)) => {
                    (tags.header.board, tags.header.to_move, self.form) =
                        (board.board, board.to_move, Some(form));
                }
                Some((Err(cause), ..)) => {
                    self.fail(ReadError::new(cause).on_line(line).with_text(value))
                }
                None if key == Key::Fen => {
                    self.fail(ReadError::new(ParseError::new(value, "a position")).on_line(line))
                }
                // It is the number of a table, or a time of day.
                None => {}
            },
            Key::Rules | Key::Other => {}
        }
    }

    /// Takes a column of a table or a key of JSON, where one named for a colour may hold its score.
    pub(crate) fn field(&mut self, key: Key, value: &str, options: &G::Options) {
        if !(matches!(key, Key::Black | Key::White) && value.parse::<u8>().is_ok()) {
            self.tag(key, value, self.line, options);
        }
    }
}

impl Tags {
    /// Fills what is not known from tags that stand elsewhere in the same game.
    pub(crate) fn fill(&mut self, other: Self) {
        let (info, header) = (&mut self.info, &mut self.header);
        for (field, value) in [
            (&mut info.black, other.info.black),
            (&mut info.white, other.info.white),
            (&mut info.event, other.info.event),
            (&mut info.date, other.info.date),
            (&mut header.rules, other.header.rules),
        ] {
            *field = field.take().or(value);
        }
        header.size = header.size.or(other.header.size);
        header.options.extend(other.header.options);
        self.rules_line = self.rules_line.or(other.rules_line);
        self.claim = self
            .claim
            .take()
            .filter(|claim| claim.0 != Claim::Unclear || other.claim.is_none())
            .or(other.claim);
    }
}

fn result<G: Notation>(value: &str, key: Key, info: &Info) -> Option<Claim> {
    let plain = lex::narrowed(value);
    let lexemes = lex::lex::<G>(&plain, &mut None);
    let won = |color| Claim::Verdict(Verdict::new(Some(color), None, Finish::Played));
    let named = [(&info.black, Color::Black), (&info.white, Color::White)]
        .into_iter()
        .find(|(name, _)| name.as_deref() == Some(value));
    match (&lexemes[..], named) {
        (_, Some((_, color))) if key == Key::Winner => Some(won(color)),
        ([only], _) => match only.kind {
            Lex::Color(color) => Some(won(color)),
            Lex::Claim(claim @ Claim::Score(..)) if G::SCORED => Some(claim),
            Lex::Claim(Claim::Score(..)) => Some(Claim::Unclear),
            Lex::Number(..) if key == Key::Score => None,
            _ => claim::among::<G>(&lexemes)
                .filter(|claim| !matches!(claim, Claim::MoverLoses(_)))
                .or(Some(Claim::Unclear)),
        },
        // A signed number is no lexeme.
        ([], _) if key != Key::Score && value.contains(char::is_numeric) => Some(Claim::Unclear),
        _ => claim::among::<G>(&lexemes),
    }
}
