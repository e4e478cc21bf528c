//! Other programs' JSON: a game for each key that names moves, with the tags beside it.

use super::meta::{Key, Meta};
use super::unit::{MOST_TOKENS, Piece, Unit};
use super::{lex, line, word};
use crate::ReadError;
use crate::{Notation, Source, TextError};
use alloc::{string::String, vec::Vec};

/// Whether the text is JSON with a key that names moves.
pub(super) fn recognize(source: &Source) -> bool {
    let mut tokens = Tokens::new(source);
    let start = &source.bytes()[tokens.offset..];
    let opens = |byte: &&u8| byte.is_ascii_whitespace() || b"[{".contains(byte);
    let (open, rest) = start.split_at(start.iter().take_while(opens).count());

    let mut keys = core::iter::from_fn(|| tokens.next(source));
    open.contains(&b'{')
        && rest.starts_with(b"\"")
        && keys.any(|token| matches!(token, Token::Key(key) if holds_moves(&key)))
}

fn last_word(key: &str) -> &str {
    let capital = key.rfind(char::is_uppercase).filter(|_| key.contains(char::is_lowercase));
    key.rsplit_once('_').map_or(&key[capital.unwrap_or(0)..], |(_, word)| word)
}

fn holds_game(key: &str) -> bool {
    let other = ["legal", "valid", "best", "possible"].iter().any(|start| key.starts_with(start));
    !other && (word::names_moves(key) || word::names_moves(last_word(key)) || key == "history")
}

fn holds_moves(key: &str) -> bool {
    holds_game(key) || word::names_move(key)
}

enum Token {
    Open { list: bool },
    Close,
    Key(String),
    Value { text: String, quoted: bool },
}

struct Tokens {
    offset: usize,
    lines: usize,
}

impl Tokens {
    /// Begins after a few lines of comment, code fence or words.
    fn new(source: &Source) -> Self {
        let is_preface = |line: &&[u8]| match line.trim_ascii_start() {
            [b'{' | b'[', ..] => false,
            [b'#' | b'/', ..] => true,
            line => !line.iter().any(u8::is_ascii_digit),
        };
        let preface =
            source.bytes().split_inclusive(|&byte| byte == b'\n').take(8).take_while(is_preface);
        preface.fold(Self { offset: 0, lines: 0 }, |tokens, line| Self {
            offset: tokens.offset + line.len(),
            lines: tokens.lines + 1,
        })
    }

    fn next(&mut self, source: &Source) -> Option<Token> {
        let bytes = source.bytes();
        let between = |byte: &&u8| byte.is_ascii_whitespace() || b",:".contains(byte);
        let blanks = bytes.get(self.offset..)?.iter().take_while(between);
        let (length, lines) = blanks.fold((0, 0), |(length, lines), &byte| {
            (length + 1, lines + usize::from(byte == b'\n'))
        });
        (self.offset, self.lines) = (self.offset + length + 1, self.lines + lines);
        let (&first, rest) = bytes[self.offset - 1..].split_first()?;
        let mut escaped = false;
        let length = match first {
            b'{' | b'[' => return Some(Token::Open { list: first == b'[' }),
            b'}' | b']' => return Some(Token::Close),
            b'"' => rest.iter().position(|&byte| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            }),
            _ => rest.iter().position(|byte| between(&byte) || b"}]".contains(byte)),
        };
        let (quoted, end) = (first == b'"', self.offset + length.unwrap_or(rest.len()));
        let raw = &bytes[self.offset - usize::from(!quoted)..end];
        let text = unescape(&source.decode(&raw[..raw.len().min(1 << 16)]));
        self.offset = end + usize::from(quoted);
        let is_key =
            bytes.get(self.offset..).is_some_and(|rest| rest.trim_ascii_start().starts_with(b":"));
        Some(if is_key { Token::Key(text) } else { Token::Value { text, quoted } })
    }
}

fn unescape(text: &str) -> String {
    let (mut units, mut characters) = (Vec::new(), text.chars());
    while let Some(next) = characters.next() {
        let plain = match (next, if next == '\\' { characters.next() } else { None }) {
            (_, Some('u')) => {
                let digits: String = characters.by_ref().take(4).collect();
                units.push(u16::from_str_radix(&digits, 16).unwrap_or(0xfffd));
                continue;
            }
            (_, Some('n' | 'r' | 't' | 'b' | 'f')) => ' ',
            (_, escaped) => escaped.unwrap_or(next),
        };
        units.extend_from_slice(plain.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16_lossy(&units)
}

/// The games of a JSON text. A record is an object at the top or in a list.
pub(super) struct Records<'a, G: Notation> {
    source: Source<'a>,
    tokens: Tokens,
    /// Whether each open bracket is a list's.
    lists: Vec<bool>,
    key: String,
    meta: Meta,
    fault: Option<ReadError<G::Cause>>,
    game: Option<Unit<G>>,
    /// How many brackets are open around the list of moves that is being read.
    moves_at: Option<usize>,
}

impl<'a, G: Notation> Records<'a, G> {
    pub(super) fn new(source: Source<'a>) -> Self {
        let (tokens, (lists, key, meta)) = (Tokens::new(&source), Default::default());
        Self { source, tokens, lists, key, meta, fault: None, game: None, moves_at: None }
    }

    fn finish(&mut self) -> Option<Piece<G>> {
        let mut game = self.game.take()?;
        game.meta.fill(core::mem::take(&mut self.meta));
        let empty = game.tokens.is_empty().then(|| ReadError::new(TextError::NoGame));
        Some(Piece::Unit(self.fault.take().or(empty).into_iter().fold(game, Unit::faulty)))
    }

    /// Begins the moves under the last key, and gives the game before them, if one is open.
    fn begin(&mut self) -> Option<Piece<G>> {
        let (earlier, mut game) = (self.finish(), Unit::new(self.tokens.lines + 1));
        let whole = holds_game(&self.key);
        (game.opened, game.closed, game.whole) = (whole, whole, whole);
        self.game = Some(game);
        earlier
    }

    fn add(&mut self, text: &str, is_move: bool) {
        let mut field = line::field::<G>(&lex::narrowed(text), self.tokens.lines + 1);
        field.tokens.retain(|_| is_move);
        if let Some(game) = self.game.as_mut().filter(|game| game.tokens.len() < MOST_TOKENS) {
            game.tokens.append(&mut field.tokens);
            game.meta.fill(field.meta);
        }
    }
}

impl<G: Notation> Iterator for Records<'_, G> {
    type Item = Piece<G>;

    fn next(&mut self) -> Option<Piece<G>> {
        while let Some(token) = self.tokens.next(&self.source) {
            let (in_list, in_moves) = (self.lists.last() == Some(&true), self.moves_at.is_some());
            let mut done = None;
            match token {
                Token::Key(key) => self.key = key,
                Token::Open { list } => {
                    if list && !in_moves && !in_list && holds_game(&self.key) {
                        (done, self.moves_at) = (self.begin(), Some(self.lists.len()));
                    }
                    self.lists.push(list);
                }
                Token::Close => {
                    let was_record =
                        self.lists.pop() == Some(false) && self.lists.last() != Some(&false);
                    self.moves_at = self.moves_at.filter(|&depth| depth < self.lists.len());
                    done = if was_record && !in_moves { self.finish() } else { None };
                }
                Token::Value { text, quoted } if in_moves => {
                    let is_move =
                        in_list || quoted && (holds_moves(&self.key) || self.key == "position");
                    self.add(&text, is_move);
                }
                Token::Value { .. } if in_list => {}
                Token::Value { text, quoted: true } if holds_moves(&self.key) => {
                    done = self.begin();
                    self.add(&text, true);
                }
                Token::Value { text, quoted } => {
                    let key = Key::of(&self.key);
                    let wanted = quoted || key == Key::Size && text != "null";
                    let tagged =
                        wanted.then(|| self.meta.tag::<G>(key, &text, self.tokens.lines + 1));
                    self.fault = self.fault.take().or(tagged.and_then(Result::err));
                }
            }
            if done.is_some() {
                return done;
            }
        }
        // A text that is cut off inside its moves must not pass for a shorter game.
        if !self.lists.is_empty() {
            self.fault =
                Some(ReadError::new(<G::Cause as crate::Cause>::missing("the end of the JSON")));
        }
        self.finish()
    }
}
