//! What each line of a text is, in the light of those around it.

mod boards;
mod headings;

use super::board::{self, Form};
use super::line::{self, Doubt, Shape};
use super::{Claim, grid, lex, word};
use crate::draft::{Draft, Gap, Key, Playing, Step};
use crate::file::LONGEST_LINE;
use crate::{Cause, Cursor, File, Header, Notation, ReadError, Remark, TextError};
use alloc::{collections::VecDeque, string::String};
use grid_core::Color;

#[allow(clippy::large_enum_variant, reason = "nearly every piece is a draft")]
pub(super) enum Piece<G: Notation> {
    Draft(Draft<G>),
    Tag {
        key: Key,
        value: String,
        line: usize,
    },
    /// A result on a line of its own, which `follows` its game or heads it.
    Claim {
        claim: (Claim, usize, String),
        follows: bool,
        is_bare: bool,
    },
    Remark(Remark),
    Fault(ReadError<G::Error>),
}

pub(super) struct Pieces<'a, G: Notation> {
    file: File<'a>,
    state: State<G>,
}

struct State<G: Notation> {
    options: G::Options,
    cursor: Cursor,
    ready: VecDeque<Piece<G>>,
    /// What has stood since the last run or board.
    gap: Gap,
    /// The moves on the last line, if it was a run or a board.
    last_moves: Option<usize>,
    /// Whether the text has shown that it puts headings over its games.
    headed: bool,
    /// The side to move that the last heading names.
    side: Option<Color>,
    /// The line on which a comment began that has not ended.
    comment: Option<usize>,
    /// Whether the last line was one of a log, which names a move in each sentence.
    in_log: bool,
    /// The rules that stand at the front of this line.
    rules: Option<Header>,
    no_grid_until: usize,
}

impl<'a, G: Notation> Pieces<'a, G> {
    pub(super) fn new(file: File<'a>, options: G::Options) -> Self {
        let (cursor, ready, gap, last_moves, side, comment, rules) = Default::default();
        let (headed, in_log, no_grid_until) = Default::default();
        let state = State {
            options,
            cursor,
            ready,
            gap,
            last_moves,
            headed,
            side,
            comment,
            in_log,
            rules,
            no_grid_until,
        };
        Self { file, state }
    }
}

impl<G: Notation> Iterator for Pieces<'_, G> {
    type Item = Piece<G>;

    fn next(&mut self) -> Option<Piece<G>> {
        let state = &mut self.state;
        while state.ready.is_empty() {
            let Some((number, raw)) = self.file.any_line(&mut state.cursor) else {
                state.close_comment();
                break;
            };
            let text = lex::narrowed(raw);
            let is_note = text.starts_with('%')
                || text.starts_with('#') && !text.starts_with("## ")
                || text.starts_with("## ") && text.contains(char::is_alphabetic);
            match () {
                _ if text.is_empty() => state.gap = state.gap.max(Gap::Blank),
                _ if is_note && !(state.comment.is_some() && text.contains('}')) => {}
                _ if raw.len() > LONGEST_LINE => {
                    state.emit(
                        Draft::new(number)
                            .faulty(ReadError::new(TextError::LongLine).with_text(&text)),
                    );
                }
                _ => match rules_before::<G>(&text) {
                    Some((rules, rest)) => {
                        state.rules = Some(rules);
                        state.line(&self.file, number, rest, rest);
                        state.rules = None;
                    }
                    None => state.line(&self.file, number, raw, &text),
                },
            }
        }
        state.ready.pop_front()
    }
}

/// The rules at the front of a line such as `rules=caro size=19x19; h8i9`, and the rest of it.
fn rules_before<G: Notation>(line: &str) -> Option<(Header, &str)> {
    let ((rules, rest), mut header) = (line.split_once(';')?, Header::default());
    for rule in rules.split(' ') {
        match rule.split_once('=')? {
            ("rules", name) => header.rules = Some(name.into()),
            ("size", size) => header.size = Some(size.parse().ok()?),
            (name, value) => header
                .options
                .push((G::OPTIONS.iter().find(|option| option.0 == name)?.0, value.into())),
        }
    }
    Some((header, rest.trim_start()))
}

impl<G: Notation> State<G> {
    fn emit(&mut self, mut draft: Draft<G>) {
        if let Some(Header { rules, size, options, .. }) = self.rules.take() {
            let header = &mut draft.tags.header;
            (header.rules, header.size, header.options, draft.whole) = (rules, size, options, true);
        }
        draft.gap = core::mem::take(&mut self.gap);
        (self.last_moves, self.side) =
            (Some(if draft.form.is_some() { 2 } else { draft.moves() }), None);
        self.ready.push_back(Piece::Draft(draft));
    }

    fn close_comment(&mut self) {
        let unclosed = |line| {
            ReadError::new(Cause::Missing("end-of-comment", "the `}` of a comment")).on_line(line)
        };
        self.ready.extend(self.comment.take().map(unclosed).map(Piece::Fault));
    }

    /// `raw` is the line as it was written, which names keep.
    fn line(&mut self, file: &File, number: usize, raw: &str, text: &str) {
        if self.comment.is_some() {
            return self.moves(file, number, text);
        }
        if number > self.no_grid_until {
            match grid::read(number, text, file, &mut self.cursor) {
                Ok(draft) => return self.emit(draft),
                Err(last) => self.no_grid_until = last,
            }
        }
        if let Some((board, form, rest)) = board::board_on::<G>(text, &self.options) {
            self.board(file, number, form, board, rest);
        } else if let Some(board) = board::picture::<G>(text, file, &mut self.cursor) {
            self.board(file, number, Form::Picture, board, "");
        } else if let Some(board) = self.stones(file, text) {
            self.board(file, number, Form::Picture, board, "");
        } else if !self.labelled_tag(number, raw) {
            self.moves(file, number, text);
        }
    }

    /// Takes a line such as `Black: Ada`, unless what follows the colon is a move.
    fn labelled_tag(&mut self, number: usize, raw: &str) -> bool {
        let Some((name, value)) = raw.split_once([':', '：', '=']) else { return false };
        let key = Key::of(name);
        let is_tag = match (key, line::shape::<G>(&lex::narrowed(value), number, &mut None)) {
            (Key::Result | Key::Winner | Key::Score | Key::Board | Key::Side | Key::Other, _) => {
                false
            }
            (Key::Black | Key::White, Shape::Words(doubt, ..)) => {
                !matches!(doubt, Doubt::Slip | Doubt::Number)
                    && (doubt != Doubt::Short || value.trim().len() > 1)
            }
            (Key::Black | Key::White, Shape::Run(run)) => {
                run.moves() > 1 && run.one_word && self.is_no_game(&run)
            }
            (_, Shape::Run(run)) => run.moves() < 3,
            _ => true,
        };
        if is_tag {
            (self.gap, self.headed, self.last_moves) = (Gap::Heading, true, None);
            self.ready.push_back(Piece::Tag { key, value: value.into(), line: number });
        }
        is_tag
    }

    /// The next lines that are not blank, each as it would read alone, up to one that names no cell.
    fn ahead<'a>(&self, file: &'a File) -> impl Iterator<Item = Shape<G>> + use<'a, G> {
        let mut cursor = self.cursor;
        core::iter::from_fn(move || file.line(&mut cursor))
            .take_while(|(_, text)| text.contains(char::is_numeric))
            .map(|(number, text)| line::shape(&lex::narrowed(text), number, &mut None))
    }

    fn is_no_game(&self, run: &Draft<G>) -> bool {
        run.moves() < 2
            || Playing::trial(run, &self.options).is_none_or(|game| game.accepts(&run.tokens) < 2)
    }

    fn moves(&mut self, file: &File, number: usize, text: &str) {
        let glued = self.unwrapped(file, text);
        let text = glued.as_deref().unwrap_or(text);
        let mut in_comment =
            (self.last_moves.is_some() || self.comment.is_some()).then_some(self.comment.is_some());
        let shape = line::shape::<G>(text, number, &mut in_comment);
        self.comment = self.comment.or(Some(number)).filter(|_| in_comment == Some(true));
        let was_log = core::mem::take(&mut self.in_log);
        let has_slip = || text.split(' ').any(|part| word::classify(part) == word::Word::Slip);
        match shape {
            Shape::Run(run) if self.is_a_rule(&run) => {}
            Shape::Run(run) => self.emit(run),
            Shape::Mention(run) => self.mention(file, run, text, was_log),
            Shape::Words(Doubt::Empty, ..)
                if self.comment.is_some() || text.contains('}') || text.is_empty() => {}
            Shape::Words(Doubt::Empty, ..) => self.gap = self.gap.max(Gap::Blank),
            Shape::Words(_, Some(claim), _) => self.claim(file, claim, number, text),
            Shape::Words(doubt, None, slip)
                if self.is_slip(file, doubt, text) || was_log && has_slip() =>
            {
                self.in_log = was_log;
                self.emit(slip.draft(text, number));
            }
            Shape::Words(..) => self.heading(text),
        }
    }

    /// Whether a run is only dashes that no moves come before.
    fn is_a_rule(&self, run: &Draft<G>) -> bool {
        let is_pass =
            |step: &Step<_>| matches!(*step, Step::Move { action, .. } if Some(action) == G::PASS);
        self.last_moves.is_none()
            && self.rules.is_none()
            && run.tokens.iter().all(|token| is_pass(&token.step))
    }

    /// Takes the moves that a sentence names if they are a game or a line of a log.
    fn mention(&mut self, file: &File, mut run: Draft<G>, text: &str, was_log: bool) {
        let is_entry = |shape: &Shape<G>| matches!(shape, Shape::Mention(run) if run.moves() == 1);
        self.in_log =
            run.moves() == 1 && (was_log || self.ahead(file).take(2).filter(is_entry).count() == 2);
        if self.in_log
            || (run.placements() == run.moves() || run.one_word) && !self.is_no_game(&run)
        {
            (run.opened, run.closed) = (run.opened && !self.in_log, run.closed && !self.in_log);
            return self.emit(run);
        }
        self.ready.push_back(Piece::Remark(Remark::passed_over(run.line, text)));
        self.heading(text);
    }

    /// Joins a list that was wrapped between a move's letter and its number.
    fn unwrapped(&mut self, file: &File, text: &str) -> Option<String> {
        let is_cut = |text: &str| matches!(text.as_bytes(), [.., b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', b'a'..=b'z' | b'A'..=b'Z'] | [.., b'0'..=b'9', b'0'..=b'9', b'a'..=b'z' | b'A'..=b'Z']);
        let mut joined = Some(text).filter(|text| is_cut(text)).map(String::from)?;
        while is_cut(&joined) && joined.len() < LONGEST_LINE {
            let mut ahead = self.cursor;
            let is_rest = |next: &str| {
                next.starts_with(|c: char| c.is_ascii_digit())
                    && next.bytes().all(|byte| byte.is_ascii_alphanumeric())
            };
            let Some((_, next)) = file.any_line(&mut ahead).filter(|(_, next)| is_rest(next))
            else {
                break;
            };
            (self.cursor, joined) = (ahead, joined + next);
        }
        Some(joined)
    }
}
