//! From a line to moves, numbers and words, each with what parts it from the last.

mod figures;

use super::claim::{self, Claim};
use super::word::{self, Word};
use crate::Notation;
use alloc::{borrow::Cow, string::String, vec::Vec};
use grid_core::{Cell, Color, text};

/// The kinds of separator between two lexemes, as bits. None means that they are joined.
pub(crate) mod gap {
    pub const SPACE: u8 = 1;
    pub const WIDE: u8 = 2;
    pub const DASH: u8 = 4;
    pub const COMMA: u8 = 8;
    pub const BAR: u8 = 16;
    pub const QUOTE: u8 = 32;
    pub const COLON: u8 = 64;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lex<A> {
    Move(A),
    /// A whole number, and whether it is punctuated as a move number is.
    Number(u32, bool),
    Color(Color),
    Claim(Claim),
    Word(Word),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme<'a, A> {
    pub kind: Lex<A>,
    pub text: &'a str,
    pub gap: u8,
    pub in_parentheses: bool,
}

/// A line with plain forms for its characters, in its own case and with its tabs.
pub(crate) fn narrowed(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return line.into();
    }
    let narrow = |c| if c == '\t' { Some(c) } else { text::narrow(c) };
    String::from(line.chars().filter_map(narrow).collect::<String>().trim()).into()
}

fn separator(character: char) -> Option<u8> {
    Some(match character {
        ' ' => gap::SPACE,
        '\t' => gap::WIDE,
        ',' | ';' => gap::COMMA,
        '|' | '│' => gap::BAR,
        ':' | '=' => gap::COLON,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '«' | '»' | '「' | '」' | '【' | '】' => {
            gap::QUOTE
        }
        '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>' => gap::QUOTE,
        '-' | '+' | '.' | '/' | '\\' | '*' | '_' | '&' | '~' | '→' | '•' | '·' | '…' => {
            gap::DASH
        }
        _ => return None,
    })
}

fn is_ideograph(character: char) -> bool {
    character >= '\u{2190}'
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Cuts a line up. `in_comment` tells whether a `{` is open, and is `None` where `{` opens a
/// comment only after a move.
pub(crate) fn lex<'a, G: Notation>(
    line: &'a str,
    in_comment: &mut Option<bool>,
) -> Vec<Lexeme<'a, G::Action>> {
    let mut lexer = Lexer::<G> { line, rest: line, gap: 0, depth: 0, found: Vec::new() };
    let has_markup = line.contains('<') && (line.contains("</") || line.contains("<br"));
    while let Some(next) = lexer.rest.chars().next() {
        let rest = lexer.rest;
        let after_move =
            || lexer.found.last().is_some_and(|last| matches!(last.kind, Lex::Move(_)));
        let opens = next == '{' && !rest[1..].starts_with(['"', '[']);
        if *in_comment == Some(true) || opens && (in_comment.is_some() || after_move()) {
            let end = rest.find('}');
            *in_comment = Some(end.is_none());
            lexer.skip(end.map_or(rest.len(), |end| end + 1), gap::SPACE);
        } else if ["% ", "# ", "// "].iter().any(|mark| rest.starts_with(mark)) && lexer.gap != 0 {
            break;
        } else if let Some(end) = (next == '<' && has_markup).then(|| near(rest, b'>')).flatten() {
            lexer.skip(end + 1, gap::SPACE);
        } else if next == '$' && digits(&rest[1..]) > 0 {
            lexer.skip(1 + digits(&rest[1..]), 0);
        } else if !(lexer.moves() || lexer.link() || lexer.number() || lexer.margin()) {
            match separator(next) {
                Some(kind) => lexer.separator(next, kind),
                None => lexer.word(),
            }
        }
    }
    lexer.found
}

/// Where a byte stands, if it is within a tag's length.
fn near(text: &str, wanted: u8) -> Option<usize> {
    text.bytes().take(256).position(|byte| byte == wanted)
}

struct Lexer<'a, G: Notation> {
    line: &'a str,
    rest: &'a str,
    gap: u8,
    depth: usize,
    found: Vec<Lexeme<'a, G::Action>>,
}

impl<G: Notation> Lexer<'_, G> {
    fn skip(&mut self, length: usize, gap: u8) {
        (self.rest, self.gap) = (&self.rest[length..], self.gap | gap);
    }

    fn push(&mut self, kind: Lex<G::Action>, length: usize) {
        let (text, gap) = (&self.rest[..length], core::mem::take(&mut self.gap));
        self.found.push(Lexeme { kind, text, gap, in_parentheses: self.depth > 0 });
        self.rest = &self.rest[length..];
    }

    fn before(&self) -> Option<char> {
        self.line[..self.line.len() - self.rest.len()].chars().next_back()
    }

    fn separator(&mut self, next: char, kind: u8) {
        // Dots between two moves stand for moves that are left out.
        let dots = ["...", "…"].into_iter().find(|dots| self.rest.starts_with(dots));
        let after_move = self.found.last().is_some_and(|last| matches!(last.kind, Lex::Move(_)));
        if let Some(dots) = dots.filter(|dots| {
            after_move && one_move::<G>(self.rest[dots.len()..].trim_start()).is_some()
        }) {
            return self.push(Lex::Word(Word::Short), dots.len());
        }
        self.depth = match next {
            '(' => self.depth + 1,
            ')' => self.depth.saturating_sub(1),
            _ => self.depth,
        };
        let dashes = self.rest.bytes().take_while(|&byte| byte == b'-').count();
        let wide = if self.rest.starts_with("  ") { gap::WIDE } else { 0 };
        self.skip(dashes.max(next.len_utf8()), kind | wide);
    }

    /// Takes a word that is all moves, with any `!` and `?` behind it.
    fn moves(&mut self) -> bool {
        let (start, gap, count) = (self.rest, self.gap, self.found.len());
        if start.starts_with("---") || start.starts_with("-->") {
            return false;
        }
        while let Some((action, length)) = one_move::<G>(self.rest) {
            self.push(Lex::Move(action), length);
        }
        let after = self.rest.trim_start_matches(['!', '?']);
        let ends = after.chars().next().is_none_or(|c| separator(c).is_some() || is_ideograph(c));
        if self.found.len() > count && ends {
            self.rest = after;
            return true;
        }
        self.found.truncate(count);
        (self.rest, self.gap) = (start, gap);
        false
    }

    /// Takes a link: as the longest run of moves in it, or else as a name.
    fn link(&mut self) -> bool {
        if !["http://", "https://", "www."].iter().any(|start| self.rest.starts_with(start)) {
            return false;
        }
        let end = self.rest.find([' ', '\t', '"', ')', '>', '|']).unwrap_or(self.rest.len());
        let (link, after) = self.rest.split_at(end);
        let parts = link.split(['/', '?', '&', '=', '#', ':']).filter(|part| part.len() < 1 << 12);
        let count = |part: &&str| {
            let lexemes = lex::<G>(part, &mut None);
            let moves = |lexeme: &Lexeme<_>| matches!(lexeme.kind, Lex::Move(_));
            if lexemes.iter().all(moves) { lexemes.len() } else { 0 }
        };
        let game = parts
            .filter(|part| !part.contains("www."))
            .max_by_key(count)
            .filter(|part| count(part) > 1);
        self.push(Lex::Word(Word::Name), end);
        if let Some(game) = game {
            self.found.extend(lex::<G>(game, &mut None));
            self.gap = gap::COLON;
        }
        self.rest = after;
        true
    }

    fn word(&mut self) {
        let wide = self.rest.starts_with(is_ideograph);
        let apostrophe = |at: usize, c: char| {
            "'’".contains(c) && self.rest[at + c.len_utf8()..].starts_with(char::is_alphabetic)
        };
        let ends = |&(at, c): &(usize, char)| {
            at > 0 && (separator(c).is_some() || is_ideograph(c) != wide) && !apostrophe(at, c)
        };
        let length = self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at);
        let text = &self.rest[..length];
        let kind =
            word::color(text).map(Lex::Color).or_else(|| claim::ideographs(text).map(Lex::Claim));
        let kind = kind.or(G::PASS
            .filter(|_| word::is_one_of(text, &["passes", "passed", "パス"]))
            .map(Lex::Move));
        let kind = kind.unwrap_or_else(|| Lex::Word(word::classify(text)));
        if kind != Lex::Word(Word::Broken) {
            return self.push(kind, length);
        }
        // The moves before the damage count, so that the error names the right one.
        let end = self.rest.len() - length;
        while let Some((action, length)) = one_move::<G>(&self.rest[..self.rest.len() - end]) {
            self.push(Lex::Move(action), length);
        }
        self.push(kind, self.rest.len() - end);
    }
}

/// The move that a text begins with, and its length: `h8`, `H-8`, `(H,8)`, `--` or one of the
/// game's words.
fn one_move<G: Notation>(text: &str) -> Option<(G::Action, usize)> {
    let label = |letter: u8, at: usize| {
        let length = digits(&text[at..]);
        let row =
            text[at..at + length].parse::<u8>().ok().filter(|_| length <= 2)?.checked_sub(1)?;
        Some((G::named(Cell::new(row, letter.to_ascii_lowercase() - b'a')?), at + length))
    };
    match *text.as_bytes() {
        [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => label(letter, 1),
        [letter, b'-', b'1'..=b'9', ..] if letter.is_ascii_uppercase() => label(letter, 2),
        [b'(', letter, b',', next, ..] if letter.is_ascii_alphabetic() => {
            let (action, end) = label(letter, 3 + usize::from(next == b' '))?;
            text[end..].starts_with(')').then_some((action, end + 1))
        }
        [b'-', b'-', ..] => Some((G::PASS?, 2)),
        _ => {
            let begins = |word: &&&str| {
                text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
            };
            let word = G::WORDS.iter().find(begins)?;
            let length =
                word.len() + if word.ends_with('-') { digits(&text[word.len()..]) } else { 0 };
            Some((text[..length].parse().ok()?, length))
        }
    }
}
