//! PGN: tags in brackets, and then one game's moves, with comments in braces.

use crate::draft::{Draft, Key, finish};
use crate::file::LONGEST_LINE;
use crate::scan::lex;
use crate::scan::line::{self, Doubt, Shape};
use crate::{Cause, Cursor, File, Items, Notation, Read, ReadError, Remark, TextError};
use alloc::{borrow::Cow, boxed::Box, string::String, vec, vec::Vec};
use core::iter;
use grid_core::Property;

/// The tags that SGF has a property for. Any other is kept under its own name.
const PROPERTIES: [(&str, &str); 4] =
    [("Site", "PC"), ("Round", "RO"), ("BlackElo", "BR"), ("WhiteElo", "WR")];

/// A game as it is written, which a site's own habits are taken out of before it is read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The tags. Of those with one name, the first holds.
    pub tags: Vec<Tag<'a>>,
    /// The text of the moves, cut at comments and line ends, with the number of each piece's line.
    pub moves: Vec<(usize, Cow<'a, str>)>,
    /// Each comment or aside in parentheses, after so many of those pieces.
    comments: Vec<(usize, String)>,
    /// The bracket that is open, how deeply, and since which line.
    open: Option<(char, usize, usize)>,
    line: usize,
    /// The first line that is too long.
    long_line: Option<usize>,
}

/// `[Name "value"]`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tag<'a> {
    /// Its line.
    pub line: usize,
    /// Its name.
    pub name: &'a str,
    /// Its value, unescaped.
    pub value: String,
}

/// Reads the games of a file. `adapt` sees each one first.
pub fn games<'a, G: Notation>(
    file: File<'a>,
    options: &G::Options,
    adapt: fn(&mut Record) -> Read<(), G>,
) -> Items<'a, G> {
    let (mut cursor, options, mut standing) =
        (Cursor::default(), options.clone(), crate::Header::default());
    Box::new(iter::from_fn(move || {
        loop {
            let mut record = Record::next(&file, &mut cursor)?;
            let is_tagged = !record.tags.is_empty();
            if let Err(error) = adapt(&mut record) {
                return Some(Err(error.on_line(record.line)));
            }
            let mut draft = record.draft::<G>(&options);
            // The size and the rules hold for the games that follow with no tags of their own.
            let header = &mut draft.tags.header;
            if is_tagged {
                (standing.size, standing.rules) = (header.size, header.rules.clone());
            } else {
                (header.size, header.rules) =
                    (header.size.or(standing.size), header.rules.take().or(standing.rules.clone()));
            }
            // Tags with no moves are a game if they give a result, as they do for a forfeit.
            if draft.placements() > 0
                || record.long_line.is_some()
                || is_tagged && (draft.has_body() || record.get("Result").is_some())
            {
                return Some(finish(draft, &options));
            } else if is_tagged {
                return Some(Err(ReadError::new(TextError::NoGame).on_line(record.line)));
            }
        }
    }))
}

impl<'a> Record<'a> {
    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)).map(|tag| &*tag.value)
    }

    /// Gives a tag a value, in place of any that it has.
    pub fn set(&mut self, name: &'a str, value: &str) {
        self.tags.retain(|tag| !tag.name.eq_ignore_ascii_case(name));
        self.tags.push(Tag { line: self.line, name, value: value.into() });
    }

    /// A game ends at the next one's tags, after its result, or where the numbers begin again.
    fn next(file: &'a File, cursor: &mut Cursor) -> Option<Self> {
        let (mut record, mut ahead) = (Self::default(), *cursor);
        let (mut is_numbered, mut has_event) = (false, false);
        while let Some((line, mut text)) = file.any_line(&mut ahead) {
            let is_first_move = text.starts_with("1.") && !text.starts_with("1..");
            let is_next = match tag(text) {
                Some((name, ..)) => {
                    !record.moves.is_empty()
                        || record.open.is_some()
                        || name == "Event" && has_event
                }
                None if record.open.is_some() || text.is_empty() || text.starts_with('{') => false,
                None => is_first_move && is_numbered || record.has_ended(),
            };
            if is_next {
                break;
            }
            *cursor = ahead;
            record.long_line = record.long_line.or((text.len() > LONGEST_LINE).then_some(line));
            while let Some((name, value, rest)) = tag(text) {
                record.line = if record.tags.is_empty() { line } else { record.line };
                record.tags.push(Tag { line, name, value });
                (text, has_event) = (rest, has_event || name == "Event");
            }
            if record.open.is_some() || !text.is_empty() && !text.starts_with(['%', '#']) {
                record.line = if record.line == 0 { line } else { record.line };
                is_numbered |= is_first_move && record.open.is_none();
                record.add(line, text);
            }
        }
        (record.line > 0).then_some(record)
    }

    fn has_ended(&self) -> bool {
        let is_result = |word: &str| {
            word == "*" || crate::scan::claim::score(word).is_some() && word.contains('-')
        };
        self.moves
            .last()
            .and_then(|(_, text)| text.split_whitespace().next_back())
            .is_some_and(is_result)
    }

    /// Cuts a line into moves and comments.
    fn add(&mut self, line: usize, mut text: &'a str) {
        self.comments
            .last_mut()
            .filter(|_| self.open.is_some())
            .into_iter()
            .for_each(|last| last.1.push('\n'));
        while !text.is_empty() {
            if let (Some((bracket, depth, _)), Some((_, comment))) =
                (&mut self.open, self.comments.last_mut())
            {
                let end = text.find(|next| {
                    match (*bracket, next) {
                        ('(', '(') => *depth += 1,
                        ('(', ')') | ('{', '}') => *depth -= 1,
                        _ => {}
                    }
                    *depth == 0
                });
                let Some(end) = end else { return comment.push_str(text) };
                comment.push_str(&text[..end + usize::from(*bracket == '(')]);
                (self.open, text) = (None, &text[end + 1..]);
            }
            let start = text
                .match_indices(['{', '(', ';'])
                .map(|(at, _)| at)
                .find(|&at| opens_comment(text, at));
            let (moves, rest) = text.split_at(start.unwrap_or(text.len()));
            self.moves.extend((!moves.trim().is_empty()).then(|| (line, moves.trim().into())));
            let Some(bracket) = rest.chars().next() else { return };
            if bracket == ';' {
                return self.comments.push((self.moves.len(), rest[1..].into()));
            }
            self.comments.push((self.moves.len(), if bracket == '(' { "(" } else { "" }.into()));
            (self.open, text) = (Some((bracket, 1, line)), &rest[1..]);
        }
    }

    fn draft<G: Notation>(&self, options: &G::Options) -> Draft<G> {
        let mut draft = Draft::new(self.line);
        if let Some(line) = self.long_line {
            return draft.faulty(ReadError::new(TextError::LongLine).on_line(line));
        }
        for Tag { line, name, value } in &self.tags {
            let key = Key::of(name);
            draft.tag(key, value, *line, options);
            if key == Key::Other && !matches!(&**value, "" | "?" | "-") {
                let name =
                    PROPERTIES.iter().find(|known| known.0 == *name).map_or(name, |known| &known.1);
                draft.tags.info.properties.push(Property::new(0, name, vec![value.clone()]));
            }
        }
        let mut comments = self.comments.iter().peekable();
        for index in 0..=self.moves.len() {
            while let Some((_, comment)) = comments.next_if(|comment| comment.0 == index) {
                draft.comments.push((draft.tokens.len(), comment.trim().into()));
                // A variation is kept only as text.
                if comment.starts_with('(') && line::field::<G>(comment, 0).placements() > 0 {
                    let line = self.moves[..index].last().map_or(self.line, |piece| piece.0);
                    draft.remark(Remark::passed_over(line, comment));
                }
            }
            self.moves
                .get(index)
                .into_iter()
                .for_each(|(line, text)| add_moves(&mut draft, *line, text));
        }
        if let Some((bracket, _, line)) = self.open {
            let part =
                if bracket == '{' { "the `}` of a comment" } else { "the `)` of a variation" };
            draft.fail(ReadError::new(Cause::Missing("end-of-comment", part)).on_line(line));
        }
        draft
    }
}

/// Whether a `{`, `(` or `;` begins a comment. People also part moves with `;`, and write `(pass)`.
fn opens_comment(text: &str, at: usize) -> bool {
    match text.as_bytes()[at..] {
        [b';', b' ', b'A'..=b'z', b'0'..=b'9', ..] | [b';', b' ', b'0'..=b'9', ..] => false,
        [b';', b' ', ..] => at == 0 || text[..at].ends_with(' '),
        [b';', ..] => at == 0,
        _ => !text.get(at..at + 6).is_some_and(|aside| aside.eq_ignore_ascii_case("(pass)")),
    }
}

/// Any word that could be a damaged move becomes a token that is no move.
fn add_moves<G: Notation>(draft: &mut Draft<G>, line: usize, text: &str) {
    let text = &*lex::narrowed(text);
    let next = match line::shape::<G>(text, line, &mut None) {
        Shape::Mention(_) => return draft.remark(Remark::passed_over(line, text)),
        Shape::Words(_, Some(claim), _) => Draft::new(line).claiming(claim, line, text),
        Shape::Words(Doubt::Empty | Doubt::Heading | Doubt::Prose, ..) => return,
        Shape::Words(.., slip) => slip.draft(text, line),
        Shape::Run(next) => next,
    };
    // The tag holds against a result after the moves.
    let winner =
        |draft: &Draft<G>| draft.tags.claim.as_ref()?.0.stated().map(|result| result.winner);
    if winner(draft).zip(winner(&next)).is_some_and(|(tag, after)| tag != after) {
        draft.remark(Remark::passed_over(line, text.rsplit(' ').next().unwrap_or(text)));
    }
    draft.append(next);
}

/// The first tag of a line, `[Name "value"]`, and the rest of the line.
pub(crate) fn tag(line: &str) -> Option<(&str, String, &str)> {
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
