//! From bytes to the main line of each game, in one pass and without recursion.

use super::Entry;
use crate::{ReadError, text};
use alloc::{borrow::Cow, string::String, vec::Vec};

/// What is wrong with an SGF file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SgfError {
    /// The file ends, or another game begins, inside a game.
    #[error("a bracket is never closed")]
    Unclosed,
    /// A `(` is not followed by `;`.
    #[error("`(` must be followed by `;`")]
    NoNode,
    /// Something stands where a property should.
    #[error("expected a property such as B[hh]")]
    Property,
    /// A value is not a point of the board.
    #[error("not a point on the board")]
    Point,
    /// `PL` names no colour.
    #[error("the side to move must be B or W")]
    Side,
    /// Stones are added or removed after the first move.
    #[error("the board cannot be set up after the first move")]
    LateSetUp,
}

/// Reads the main line of each game in a file. Text between games is skipped.
pub fn read<C: From<SgfError>>(bytes: &[u8]) -> Vec<Result<Vec<Entry>, ReadError<C>>> {
    let text = text::decode(bytes);
    let is_utf16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let mut scanner =
        Scanner { rest: &text, line: 1, foreign: matches!(text, Cow::Owned(_)) && !is_utf16 };
    let mut games = Vec::new();
    while scanner.skip_to_game() {
        let located = |(cause, line)| ReadError::new(cause).on_line(line).in_game(games.len() + 1);
        games.push(scanner.game().map_err(located));
    }
    games
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    /// The file is not Unicode, so `\` and `]` may be the second byte of a character.
    foreign: bool,
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next()?;
        self.rest = characters.as_str();
        self.line += usize::from(next == '\n' || next == '\r' && !self.rest.starts_with('\n'));
        Some(next)
    }

    /// The next character that is not blank, which stays unread.
    fn peek(&mut self) -> Option<char> {
        while self.rest.starts_with(char::is_whitespace) {
            self.next();
        }
        self.rest.chars().next()
    }

    /// Brackets in a note such as "(final)" open no game.
    fn skip_to_game(&mut self) -> bool {
        let opens = |rest: &str| !rest.trim_start().starts_with(char::is_alphanumeric);
        while !self.rest.strip_prefix('(').is_some_and(opens) {
            if self.next().is_none() {
                return false;
            }
        }
        true
    }

    /// After a fault it reads on to the end of the game, so that the next one loads.
    fn game(&mut self) -> Result<Vec<Entry>, (SgfError, usize)> {
        let (mut entries, mut fault) = (Vec::new(), None);
        let (mut depth, mut on_main_line, first_line) = (0usize, true, self.line);
        while let Some(next) = self.peek() {
            let line = self.line;
            if next.is_ascii_alphanumeric() || next == '[' {
                match self.property() {
                    Ok(entry) => entries.extend(on_main_line.then_some(entry)),
                    Err(cause) => fault = fault.or(Some((cause, line))),
                }
                continue;
            }
            if depth > 0 && self.at_root() {
                break;
            }
            self.next();
            match next {
                '(' if self.peek() != Some(';') => {
                    (depth, fault) = (depth + 1, fault.or(Some((SgfError::NoNode, line))))
                }
                '(' => depth += 1,
                ')' if depth == 1 => return fault.map_or(Ok(entries), Err),
                ')' => (depth, on_main_line) = (depth - 1, false),
                ';' => {}
                _ => fault = fault.or(Some((SgfError::Property, line))),
            }
        }
        Err(fault.unwrap_or((SgfError::Unclosed, first_line)))
    }

    /// Whether a tree begins here with a property that only a game's first node has.
    fn at_root(&self) -> bool {
        let node = self.rest.strip_prefix('(').and_then(|rest| rest.trim_start().strip_prefix(';'));
        node.is_some_and(|node| {
            ["GM[", "FF[", "SZ["].iter().any(|name| node.trim_start().starts_with(name))
        })
    }

    fn property(&mut self) -> Result<Entry, SgfError> {
        let (name, rest) = split_name(self.rest);
        let mut entry = Entry { line: self.line, name: name.into(), values: Vec::new() };
        self.rest = rest;
        while self.peek() == Some('[') {
            self.next();
            entry.values.push(self.value()?);
        }
        // Old files spell names out, as in `AddBlack`, and only the capitals count.
        entry.name.retain(|c| !c.is_ascii_lowercase());
        if entry.name.is_empty() || entry.values.is_empty() {
            Err(SgfError::Property)
        } else {
            Ok(entry)
        }
    }

    fn value(&mut self) -> Result<String, SgfError> {
        let mut value = String::new();
        loop {
            let maybe_trail_byte = self.foreign && value.ends_with(|c: char| !c.is_ascii());
            match self.next().ok_or(SgfError::Unclosed)? {
                ']' if !maybe_trail_byte || self.at_syntax() => return Ok(value),
                '\\' if !maybe_trail_byte => {
                    if self.rest.starts_with("\r\n") {
                        self.next();
                    }
                    value.extend(self.next().filter(|&escaped| escaped != '\n'));
                }
                '\r' if self.rest.starts_with('\n') => {}
                other => value.push(other),
            }
        }
    }

    /// Whether what follows can follow a value.
    fn at_syntax(&self) -> bool {
        let (name, rest) = split_name(self.rest.trim_start());
        rest.starts_with('[')
            || name.is_empty() && (rest.is_empty() || rest.starts_with([';', '(', ')']))
    }
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len()))
}
