//! From text to nodes and properties, without recursion and without copying.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::iter;
use grid_core::Color;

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

impl SgfError {
    /// A stable name for the fault.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Unclosed => "unclosed",
            Self::NoNode => "no-node",
            Self::Property => "no-property",
            Self::Point => "off-board",
            Self::Side => "no-side",
            Self::LateSetUp => "late-set-up",
        }
    }
}

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Entry<'a>),
}

/// A property, which is unescaped only when asked.
#[derive(Clone)]
pub(super) struct Entry<'a> {
    /// Where it begins in the file's text.
    pub offset: usize,
    pub name: Cow<'a, str>,
    first: &'a str,
    /// Stands before any further values.
    more: Tokens<'a>,
}

impl<'a> Entry<'a> {
    /// The first value, trimmed, as it is written.
    pub(super) fn value(&self) -> &'a str {
        self.first.trim()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let mut more = self.more;
        iter::once(self.first).chain(iter::from_fn(move || more.value()?.ok())).map(unescape)
    }

    /// The mover, if this is a move.
    pub(super) fn mover(&self) -> Option<Color> {
        match &*self.name {
            "B" => Some(Color::Black),
            "W" => Some(Color::White),
            _ => None,
        }
    }

    /// The side that a `PL` names.
    pub(super) fn side(&self) -> Option<Color> {
        match self.value() {
            "B" | "b" | "1" => Some(Color::Black),
            "W" | "w" | "2" => Some(Color::White),
            _ => None,
        }
    }

    /// The name and the values. `XN` carries a property whose name SGF cannot hold.
    pub(super) fn owned(&self) -> (String, Vec<String>) {
        let mut values: Vec<_> = self.values().map(String::from).collect();
        values.shrink_to_fit();
        let carried = self.name == "XN" && values.len() > 1;
        (if carried { values.remove(0) } else { self.name.clone().into() }, values)
    }
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains(['\\', '\r']) {
        return value.into();
    }
    let (mut plain, mut characters) = (String::new(), value.chars().peekable());
    while let Some(next) = characters.next() {
        match (next, characters.peek().copied()) {
            ('\\', Some(end @ ('\r' | '\n'))) => {
                characters.next();
                characters.next_if_eq(if end == '\r' { &'\n' } else { &'\r' });
            }
            ('\\', Some(_)) => plain.extend(characters.next()),
            ('\r', Some('\n')) => {}
            _ => plain.push(next),
        }
    }
    plain.into()
}

/// A place in a file's text.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
    /// Whether the text was decoded from a charset other than UTF-8.
    transcoded: bool,
}

/// The tokens of a game that was checked.
impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.token()?.ok()
    }
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, offset: usize, transcoded: bool) -> Self {
        Self { text, offset, transcoded }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The next byte that is not blank, which stays unread.
    fn peek(&mut self) -> Option<u8> {
        let next = *self.text.as_bytes().get(self.offset)?;
        if next.is_ascii_graphic() {
            return Some(next);
        }
        self.offset = self.text.len() - self.rest().trim_start().len();
        self.rest().bytes().next()
    }

    /// Moves to the next game. Brackets in a note such as "(final)" open none.
    pub(super) fn skip_to_game(&mut self) -> Option<()> {
        let opens = |&(at, _): &(usize, _)| {
            let rest = self.rest()[at + 1..].trim_start();
            matches!(rest.as_bytes(), [b'B' | b'W', b'[', ..] | [b';' | b'(' | b'[', ..] | [])
        };
        self.offset += self.rest().match_indices('(').find(opens)?.0;
        Some(())
    }

    /// Reads to the end of the game, and shows `visit` each token. Gives the first fault and its
    /// offset.
    pub(super) fn check(
        &mut self,
        mut visit: impl FnMut(Token<'a>),
    ) -> Result<(), (SgfError, usize)> {
        let (mut depth, mut fault, start) = (0_usize, None, self.offset);
        while self.peek().is_some_and(|next| next != b'(' || depth == 0 || !self.at_root()) {
            let offset = self.offset;
            match self.token() {
                Some(Ok(Token::Open)) => {
                    depth += 1;
                    fault =
                        fault.or((self.peek() != Some(b';')).then_some((SgfError::NoNode, offset)));
                }
                Some(Ok(Token::Close)) if depth == 1 => return fault.map_or(Ok(()), Err),
                Some(Ok(Token::Close)) => {
                    depth -= 1;
                    visit(Token::Close);
                }
                Some(Ok(token)) => visit(token),
                Some(Err(cause)) => fault = fault.or(Some((cause, offset))),
                None => {}
            }
        }
        Err(fault.unwrap_or((SgfError::Unclosed, start)))
    }

    /// Whether a tree begins here with a property that only a game's first node has.
    fn at_root(&self) -> bool {
        let node = self.rest()[1..].trim_ascii_start().strip_prefix(';').map(str::trim_ascii_start);
        node.is_some_and(|node| matches!(node.get(..3), Some("GM[" | "FF[" | "SZ[")))
    }

    fn token(&mut self) -> Option<Result<Token<'a>, SgfError>> {
        let token = match self.peek()? {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            _ => return Some(self.property().map(Token::Property)),
        };
        self.offset += 1;
        Some(Ok(token))
    }

    fn property(&mut self) -> Result<Entry<'a>, SgfError> {
        let (offset, name) = (self.offset, name_of(self.rest()));
        self.offset += name.len();
        let Some(first) = self.value().transpose()? else {
            self.offset +=
                self.rest().chars().next().filter(|_| name.is_empty()).map_or(0, char::len_utf8);
            return Err(SgfError::Property);
        };
        let more = *self;
        while self.value().transpose()?.is_some() {}
        // Old files spell names out, as in `AddBlack`, and only the capitals count.
        let name: Cow<_> = match name.bytes().any(|byte| byte.is_ascii_lowercase()) {
            true => name.replace(char::is_lowercase, "").into(),
            false => name.into(),
        };
        if name.is_empty() {
            Err(SgfError::Property)
        } else {
            Ok(Entry { offset, name, first, more })
        }
    }

    /// The next value of a property, as it is written.
    ///
    /// In Shift JIS, GBK and Big5 a character can end in the byte of `\` or `]`, which some
    /// programs escape and some do not. So after such a character, what follows has the last word.
    fn value(&mut self) -> Option<Result<&'a str, SgfError>> {
        self.peek().filter(|&next| next == b'[')?;
        let (bytes, start) = (self.text.as_bytes(), self.offset + 1);
        let mut at = start;
        while let Some(&byte) = bytes.get(at) {
            let doubtful = || self.transcoded && !bytes[at - 1].is_ascii();
            let rest = || &self.text[at + 1..];
            at += match byte {
                b']' if !doubtful() || is_syntax(rest()) => {
                    self.offset = at + 1;
                    return Some(Ok(&self.text[start..at]));
                }
                b'\\' if !(doubtful() && rest().strip_prefix(']').is_some_and(is_syntax)) => 2,
                _ => 1,
            };
        }
        self.offset = self.text.len();
        Some(Err(SgfError::Unclosed))
    }
}

/// Whether this can follow a value: the next property, or the end of the game.
fn is_syntax(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || ";()".contains(c));
    let (marks, name) = (&text[..text.len() - rest.len()], name_of(rest));
    let bracket = rest.bytes().take(1 << 8).find(|byte| b"[]".contains(byte));
    rest.is_empty()
        || rest[name.len()..].trim_start().starts_with('[') && !name.starts_with(char::is_lowercase)
        || marks.contains(')') && bracket != Some(b']')
}

fn name_of(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}
