//! Other programs' JSON: a game for each key that names moves or a board, with the tags around it.

use crate::draft::{Draft, Key, Step, finish};
use crate::scan::{claim, line, word};
use crate::{Cause, Cursor, File, Items, Notation, ReadError, Remark, TextError};
use alloc::string::{String, ToString};
use alloc::{boxed::Box, collections::VecDeque, vec::Vec};
use core::{iter, ops::Range};
use serde_json::{Deserializer, Map, Value, value::RawValue};

/// A tag around a list of games is copied into each, so a huge one would fill memory.
const LONGEST_SHARED_TAG: usize = 1 << 10;

type Object = Map<String, Value>;

/// Where the JSON begins, if it is objects. A few lines of comment, code fence or words may come first.
pub(crate) fn start(file: &File) -> Option<usize> {
    let mut cursor = Cursor::default();
    for _ in 0..8 {
        let (rest, (_, line)) =
            (file.text()[cursor.offset..].trim_start(), file.any_line(&mut cursor)?);
        if line.starts_with(['{', '[']) {
            let object = rest
                .trim_start_matches(|c: char| c == '[' || c.is_whitespace())
                .strip_prefix('{')?;
            return object.trim_start().starts_with('"').then_some(file.text().len() - rest.len());
        } else if line.starts_with("(;")
            || line.contains(char::is_numeric) && !line.starts_with(['#', '/'])
        {
            break;
        }
    }
    None
}

/// The values at the top of a text, and the elements of a list there, one at a time.
struct Records {
    offset: usize,
    elements: VecDeque<Range<usize>>,
    cursor: Cursor,
}

impl Records {
    fn next<E>(&mut self, text: &str) -> Option<Result<(usize, Value), ReadError<E>>> {
        while self.elements.is_empty() {
            let rest =
                text[self.offset..].trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            let start = text.len() - rest.len();
            let place = |raw: &RawValue| {
                let start = raw.get().as_ptr().addr() - text.as_ptr().addr();
                start..start + raw.get().len()
            };
            let parsed = Deserializer::from_str(rest).into_iter::<&RawValue>().next()?;
            match parsed.map(|raw| (raw, serde_json::from_str::<Vec<&RawValue>>(raw.get()))) {
                Ok((raw, list)) => {
                    self.offset = place(raw).end;
                    self.elements
                        .extend(list.unwrap_or_else(|_| [raw].into()).into_iter().map(place));
                }
                Err(error) => {
                    // In a file of one object a line, the line at fault or the next is whole.
                    let parsed = rest.split_inclusive('\n').take(error.line().saturating_sub(2));
                    let from = start + parsed.map(str::len).sum::<usize>();
                    let resumed = text[from..]
                        .find("\n{")
                        .filter(|_| !rest.starts_with('[') && !error.is_eof());
                    self.offset = resumed.map_or(text.len(), |at| from + at);
                    if !rest.starts_with("```") {
                        return Some(Err(fault(&error, self.cursor.seek(text, start))));
                    }
                }
            }
        }
        let element = self.elements.pop_front()?;
        let line = self.cursor.seek(text, element.start);
        Some(
            serde_json::from_str(&text[element])
                .map(|value| (line, value))
                .map_err(|error| fault(&error, line)),
        )
    }
}

/// The parser counts lines from the one on which its value begins.
fn fault<E>(error: &serde_json::Error, first_line: usize) -> ReadError<E> {
    let message = error.to_string();
    let cause = match error.is_eof() {
        true => Cause::Missing("end-of-json", "the end of the JSON"),
        false => {
            TextError::syntax("JSON", message.split(" at line ").next().unwrap_or_default()).into()
        }
    };
    ReadError::new(cause).on_line(first_line + error.line().saturating_sub(1))
}

pub(crate) fn games<'a, G: Notation>(file: File<'a>, options: &G::Options) -> Items<'a, G> {
    let offset = start(&file).unwrap_or(0);
    let mut records = Records { offset, elements: VecDeque::new(), cursor: Cursor::default() };
    let mut walk = Walk::<G> { options: options.clone(), line: 0, found: VecDeque::new() };
    Box::new(iter::from_fn(move || {
        while !walk.found.front().is_some_and(|draft| draft.whole) {
            match records.next(file.text()) {
                Some(Ok((line, record))) => {
                    walk.line = line;
                    walk.value(&record, &mut Vec::new());
                }
                // A game of one move a record must not pass for a shorter one.
                Some(Err(error)) => walk.add(Draft::new(0).faulty(error), false).whole = true,
                None => break,
            }
        }
        Some(finish(walk.found.pop_front()?, &walk.options))
    }))
}

fn holds_game(key: &str) -> bool {
    let capital = key.rfind(char::is_uppercase).filter(|_| key.contains(char::is_lowercase));
    let last_word = key.rsplit_once('_').map_or(&key[capital.unwrap_or(0)..], |(_, word)| word);
    let other = ["legal", "valid", "best", "possible"].iter().any(|start| key.starts_with(start));
    !other && (word::names_moves(key) || word::names_moves(last_word) || key == "history")
}

/// The text under the first key of some kind.
fn text_under(object: &Object, is_kind: impl Fn(&str) -> bool) -> Option<&str> {
    object.iter().filter(|(key, _)| is_kind(key)).find_map(|(_, value)| value.as_str())
}

/// All the text in a list of lists, such as a board's rows.
fn flattened(value: &Value) -> String {
    match value {
        Value::Array(list) => list.iter().map(flattened).collect(),
        _ => value.as_str().unwrap_or_default().into(),
    }
}

/// The search of each record for games. `serde_json` bounds its depth.
struct Walk<G: Notation> {
    options: G::Options,
    line: usize,
    /// The last of them is not whole while records of one move each add to it.
    found: VecDeque<Draft<G>>,
}

impl<G: Notation> Walk<G> {
    /// `around` has the tags of the objects that hold this value, the outermost first.
    fn value(&mut self, value: &Value, around: &mut Vec<(Key, String)>) {
        match value {
            Value::Array(list) => {
                list.iter().for_each(|value| self.value(value, around));
                self.close();
            }
            Value::Object(object) => {
                let outer = around.len();
                tags(object, true, around);
                self.object(object, around, outer);
                around.truncate(outer);
            }
            _ => {}
        }
    }

    fn object(&mut self, object: &Object, around: &mut Vec<(Key, String)>, outer: usize) {
        let mut games = object
            .iter()
            .filter(|(key, value)| holds_game(key) && (value.is_string() || value.is_array()));
        let (mut draft, moves) = (Draft::new(self.line), games.next());
        let one_move =
            text_under(object, word::names_move).map(|text| line::field::<G>(text, self.line));
        if let Some((_, moves)) = moves {
            self.moves(moves, &mut draft);
            games
                .filter(|(_, other)| *other != moves)
                .for_each(|(key, _)| draft.remark(Remark::passed_over(self.line, key)));
        } else if let Some(one_move) = one_move {
            draft = one_move;
        }
        // The innermost tag of a name holds, and only an object's own board is its position.
        let has_moves = draft.has_body();
        for (index, (key, value)) in around.iter().enumerate().rev() {
            let is_own = index >= outer;
            if has_moves && (is_own || value.len() <= LONGEST_SHARED_TAG)
                || is_own && matches!(key, Key::Board | Key::Fen | Key::Side)
            {
                draft.field(*key, value, &self.options);
            }
        }
        let is_part = moves.is_none() && draft.moves() == 1 && draft.tags.shown.is_none();
        if moves.is_some() && !draft.has_body() && draft.tags.shown.is_none() {
            draft.fail(ReadError::new(TextError::NoGame));
        }
        let before = self.found.len();
        if !has_moves && moves.is_none() {
            object.values().for_each(|value| self.value(value, around));
        }
        if self.found.len() == before && (draft.has_body() || draft.tags.shown.is_some()) {
            self.add(draft, !is_part);
        }
    }

    /// Adds a text of moves, or a list of texts or objects.
    fn moves(&self, value: &Value, draft: &mut Draft<G>) {
        match value {
            Value::Array(list) => list.iter().for_each(|value| self.moves(value, draft)),
            Value::String(text) => draft.append(line::field(text, self.line)),
            Value::Object(object) => {
                let is_move =
                    |key: &str| holds_game(key) || word::names_move(key) || key == "position";
                let Some(text) = text_under(object, is_move) else {
                    return draft.remark(Remark::passed_over(self.line, &value.to_string()));
                };
                let mut next = line::field::<G>(text, self.line);
                if let [token] = &mut next.tokens[..]
                    && let Step::Move { color, .. } = &mut token.step
                {
                    *color = text_under(object, |key| Key::of(key) == Key::Side)
                        .and_then(claim::side_to_move);
                }
                draft.append(next);
            }
            // A number here is no move number.
            _ => draft.fail(ReadError::new(grid_core::text::ParseError::new(
                &value.to_string(),
                "a move in letters and digits",
            ))),
        }
    }

    /// Adds a game, or a part to the one that is open.
    fn add(&mut self, mut draft: Draft<G>, whole: bool) -> &mut Draft<G> {
        if whole {
            self.close();
        }
        draft.whole = whole;
        match self.found.back_mut().filter(|last| !last.whole) {
            Some(last) => last.append(draft),
            None => self.found.push_back(draft),
        }
        let last = self.found.len() - 1;
        &mut self.found[last]
    }

    fn close(&mut self) {
        self.found.back_mut().into_iter().for_each(|last| last.whole = true);
    }
}

/// Collects an object's tags, and with `deeper` those of the objects in it, such as `"info": {...}`.
fn tags(object: &Object, deeper: bool, found: &mut Vec<(Key, String)>) {
    let is_info = |inner: &&Object| {
        deeper && !inner.keys().any(|key| holds_game(key) || Key::of(key) == Key::Board)
    };
    for inner in object.values().filter_map(Value::as_object).filter(is_info).take(8) {
        tags(inner, false, found);
    }
    // Tags are read from the last, and a winner can be named only after the players.
    let start = found.len();
    for (key, value) in object.iter().map(|(name, value)| (Key::of(name), value)) {
        let text = match (key, value) {
            (Key::Other, _) => continue,
            (_, Value::String(text)) => text.clone(),
            (Key::Size | Key::Result | Key::Winner, Value::Number(number)) => number.to_string(),
            (Key::Board, Value::Array(_)) => flattened(value),
            (Key::Black | Key::White, Value::Object(player)) => {
                text_under(player, |key| key == "name").unwrap_or_default().into()
            }
            _ => continue,
        };
        found.extend(found[start..].iter().all(|tag| tag.0 != key).then_some((key, text)));
    }
    found[start..].sort_by_key(|tag| tag.0 != Key::Winner);
}
