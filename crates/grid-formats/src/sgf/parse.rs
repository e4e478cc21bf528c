//! From bytes to nodes and properties, in one pass and without recursion.

use super::Entry;
use crate::Charset;
use crate::ReadError;
use crate::Source;
use alloc::{string::String, vec::Vec};
use grid_core::text;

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

pub(super) enum Token {
    Open,
    Close,
    Node,
    Property(Entry),
}

impl Token {
    pub(super) fn into_entry(self) -> Option<Entry> {
        if let Self::Property(entry) = self { Some(entry) } else { None }
    }
}

/// How far the reading of a file has come.
#[derive(Default)]
pub(super) struct Games {
    offset: usize,
    lines: usize,
    /// The file is UTF-8 from the offset up to here.
    utf8_until: usize,
}

impl Games {
    /// Checks the syntax of the next game. After a fault it reads on to the end of that game.
    pub(super) fn next<'a, C: From<SgfError>>(
        &mut self,
        source: &'a Source,
    ) -> Option<Result<Tokens<'a>, ReadError<C>>> {
        let bytes = source.bytes();
        let mut start = Tokens::new(&bytes[self.offset..], self.lines + 1, Encoding::Utf8);
        start.skip_to_game()?;
        let offset = bytes.len() - start.rest.len();
        if self.utf8_until <= offset {
            let valid =
                str::from_utf8(start.rest).map_or_else(|error| error.valid_up_to(), str::len);
            self.utf8_until = offset + valid;
        }
        // A game that ends within the UTF-8 is UTF-8, whatever it says of itself.
        start.rest = &bytes[offset..self.utf8_until];
        let (mut end, mut limit) = (start.clone(), self.utf8_until);
        let mut checked = end.check();
        if checked.is_err() && end.rest.is_empty() && limit < bytes.len() {
            start.rest = &bytes[offset..];
            let charset = source.charset.or_else(|| stated_charset(start.rest));
            start.encoding = charset.map_or(Encoding::Unknown, Encoding::Stated);
            (end, limit) = (start.clone(), bytes.len());
            checked = end.check();
        }
        (self.offset, self.lines) = (limit - end.rest.len(), end.line - 1);
        start.rest = &bytes[offset..self.offset];
        Some(checked.map(|()| start).map_err(|(cause, line)| ReadError::new(cause).on_line(line)))
    }
}

/// `CA` is sought in the raw bytes, since the values before it cannot be read without it.
fn stated_charset(game: &[u8]) -> Option<Charset> {
    let root = &game[..game.len().min(1 << 12)];
    let root = &root[..root.windows(3).position(|mark| mark == b";B[").unwrap_or(root.len())];
    let label = &root[root.windows(3).position(|name| name == b"CA[")? + 3..];
    let label = text::normalize(str::from_utf8(label.split(|&byte| byte == b']').next()?).ok()?);
    label.parse().ok().filter(|_| !label.starts_with("utf"))
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Stated(Charset),
    Unknown,
}

/// The tokens of one game.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a [u8],
    line: usize,
    encoding: Encoding,
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.token(true)?.ok()
    }
}

impl<'a> Tokens<'a> {
    fn new(rest: &'a [u8], line: usize, encoding: Encoding) -> Self {
        Self { rest, line, encoding }
    }

    /// The tokens up to the end of the first variation.
    pub(super) fn main_line(self) -> impl Iterator<Item = Token> + use<'a> {
        self.take_while(|token| !matches!(token, Token::Close))
    }

    /// Whether the game has more than one line.
    pub(super) fn forks(mut self) -> bool {
        let tokens = core::iter::from_fn(|| self.token(false)?.ok());
        tokens.filter(|token| matches!(token, Token::Open)).nth(1).is_some()
    }

    fn take_byte(&mut self) -> Option<u8> {
        let (&next, rest) = self.rest.split_first()?;
        self.rest = rest;
        self.line += usize::from(next == b'\n' || next == b'\r' && !rest.starts_with(b"\n"));
        Some(next)
    }

    /// The next byte that is not blank, which stays unread.
    fn peek(&mut self) -> Option<u8> {
        loop {
            let blank = match self.rest {
                [b' ' | 9..=13 | 0xa0, ..] => 1,
                [0xc2, 0xa0, ..] => 2,
                [0xe3, 0x80, 0x80, ..] | [0xe2, 0x80, 0x80..=0x8a | 0xaf, ..] => 3,
                _ => return self.rest.first().copied(),
            };
            (0..blank).for_each(|_| _ = self.take_byte());
        }
    }

    /// Brackets in a note such as "(final)" open no game.
    fn skip_to_game(&mut self) -> Option<()> {
        let opens = |rest: &[u8]| match rest.trim_ascii_start() {
            [b'B' | b'W', b'[', ..] | [] => true,
            [next, ..] => matches!(next, b';' | b'(' | b'['),
        };
        while !self.rest.strip_prefix(b"(").is_some_and(opens) {
            self.take_byte()?;
        }
        Some(())
    }

    /// Reads to the end of the game, and gives its first fault with the line.
    fn check(&mut self) -> Result<(), (SgfError, usize)> {
        let (mut depth, mut fault, first_line) = (0_usize, None, self.line);
        while self.peek().is_some() && !(depth > 0 && self.at_root()) {
            let line = self.line;
            match self.token(false) {
                Some(Ok(Token::Open)) if self.peek() != Some(b';') => {
                    (depth, fault) = (depth + 1, fault.or(Some((SgfError::NoNode, line))));
                }
                Some(Ok(Token::Open)) => depth += 1,
                Some(Ok(Token::Close)) if depth == 1 => return fault.map_or(Ok(()), Err),
                Some(Ok(Token::Close)) => depth -= 1,
                Some(Err(cause)) => fault = fault.or(Some((cause, line))),
                _ => {}
            }
        }
        Err(fault.unwrap_or((SgfError::Unclosed, first_line)))
    }

    /// Whether a tree begins here with a property that only a game's first node has.
    fn at_root(&self) -> bool {
        let node = self.rest.strip_prefix(b"(").map(<[u8]>::trim_ascii_start);
        node.and_then(|node| node.strip_prefix(b";")).is_some_and(|node| {
            [b"GM[", b"FF[", b"SZ["].iter().any(|name| node.trim_ascii_start().starts_with(*name))
        })
    }

    /// The next token. A property is left empty unless it is `wanted`.
    fn token(&mut self, wanted: bool) -> Option<Result<Token, SgfError>> {
        let next = self.peek()?;
        if next.is_ascii_alphanumeric() || next == b'[' {
            return Some(self.property(wanted).map(Token::Property));
        }
        Some(match self.take_byte()? {
            b'(' => Ok(Token::Open),
            b')' => Ok(Token::Close),
            b';' => Ok(Token::Node),
            _ => Err(SgfError::Property),
        })
    }

    fn property(&mut self, wanted: bool) -> Result<Entry, SgfError> {
        let (name, rest) = split_name(self.rest);
        // Old files spell names out, as in `AddBlack`, and only the capitals count.
        let capitals =
            name.iter().filter(|byte| !byte.is_ascii_lowercase()).map(|&byte| char::from(byte));
        let mut entry = Entry { line: self.line, name: String::new(), values: Vec::new() };
        let (mut has_value, mut value) = (false, Vec::new());
        self.rest = rest;
        while self.peek() == Some(b'[') {
            self.take_byte();
            value.clear();
            self.value(|byte| value.extend(wanted.then_some(byte)))?;
            has_value = true;
            entry.values.extend(wanted.then(|| match self.encoding {
                Encoding::Stated(charset) => charset.decode(&value).into_owned(),
                _ => crate::charset::utf8_or_latin1(&value).into_owned(),
            }));
        }
        entry.name.extend(capitals.clone().filter(|_| wanted));
        if has_value && capitals.count() > 0 { Ok(entry) } else { Err(SgfError::Property) }
    }

    /// In Shift JIS, GBK and Big5 a character can end in the byte of `\` or `]`. Files misstate
    /// their charset and escape such bytes or not, so what follows a `]` has the last word.
    fn value(&mut self, mut push: impl FnMut(u8)) -> Result<(), SgfError> {
        let (charset, doubtful) = match self.encoding {
            Encoding::Utf8 => (None, false),
            Encoding::Stated(charset) => (Some(charset), charset.has_pairs()),
            Encoding::Unknown => (None, true),
        };
        let (mut after_high, mut after_lead) = (false, false);
        loop {
            let byte = self.take_byte().ok_or(SgfError::Unclosed)?;
            let may_trail = doubtful && after_high;
            let is_trail = after_lead || may_trail && charset.is_none() && byte == b']';
            match byte {
                b']' if !is_trail || is_syntax(self.rest) => return Ok(()),
                b'\\' if after_lead => push(byte),
                b'\\' if may_trail && self.rest.strip_prefix(b"]").is_some_and(is_syntax) => {
                    push(byte)
                }
                b'\\' => match (self.take_byte(), self.rest.first()) {
                    (Some(b'\r'), Some(b'\n')) | (Some(b'\n'), Some(b'\r')) => _ = self.take_byte(),
                    (Some(b'\r' | b'\n') | None, _) => {}
                    (Some(escaped), _) => push(escaped),
                },
                b'\r' if self.rest.starts_with(b"\n") => {}
                _ => push(byte),
            }
            after_high = byte >= 0x80 || after_lead;
            after_lead = !after_lead && charset.is_some_and(|charset| charset.leads(byte));
        }
    }
}

/// Whether this can follow a value: the next property, or the end of the game.
fn is_syntax(rest: &[u8]) -> bool {
    let between = |byte: &&u8| byte.is_ascii_whitespace() || b";()".contains(byte);
    let (marks, rest) = rest.split_at(rest.iter().take_while(between).count());
    let (name, after) = split_name(rest);
    let bracket = rest.iter().take(1 << 8).find(|byte| b"[]".contains(byte));
    rest.is_empty()
        || after.trim_ascii_start().starts_with(b"[")
            && !name.first().is_some_and(u8::is_ascii_lowercase)
        || marks.contains(&b')') && bracket != Some(&b']')
}

fn split_name(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count())
}
