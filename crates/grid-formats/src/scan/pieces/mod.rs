//! What each line of a text is, in the light of those around it.

mod boards;
mod headings;

use super::board::{self, Form};
use super::line::{self, Doubt, Shape};
use super::meta::{self, Key};
use super::table::Table;
use super::unit::{Gap, Piece, Step, Unit};
use super::{grid, lex, playing};
use crate::ReadError;
use crate::source::LONGEST_LINE;
use crate::{Cause, Cursor, Notation, Remark, Source, TextError};
use alloc::{collections::VecDeque, string::String};
use grid_core::{Color, text};

pub(super) struct Pieces<'a, G: Notation> {
    source: Source<'a>,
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
    in_pgn: bool,
    /// Whether the last line was one of a log, which names a move in each sentence.
    in_log: bool,
    table: Option<Table>,
    no_grid_until: usize,
}

impl<'a, G: Notation> Pieces<'a, G> {
    pub(super) fn new(source: Source<'a>, options: G::Options) -> Self {
        let (cursor, ready, gap, last_moves, side, comment, table) = Default::default();
        let (headed, in_pgn, in_log, no_grid_until) = Default::default();
        let state = State {
            options,
            cursor,
            ready,
            gap,
            last_moves,
            headed,
            side,
            comment,
            in_pgn,
            in_log,
            table,
            no_grid_until,
        };
        Self { source, state }
    }
}

impl<G: Notation> Iterator for Pieces<'_, G> {
    type Item = Piece<G>;

    fn next(&mut self) -> Option<Piece<G>> {
        let state = &mut self.state;
        while state.ready.is_empty() {
            let Some((number, raw)) = self.source.any_line(&mut state.cursor) else {
                state.close_comment();
                break;
            };
            let text = lex::narrowed(&raw);
            let is_note = text.starts_with('%')
                || text.starts_with('#') && !text.starts_with("## ")
                || text.starts_with("## ") && text.contains(char::is_alphabetic);
            match () {
                _ if text.is_empty() => state.gap = state.gap.max(Gap::Blank),
                _ if is_note && !(state.comment.is_some() && text.contains('}')) => {}
                _ if raw.len() > LONGEST_LINE => {
                    state.emit(
                        Unit::new(number)
                            .faulty(ReadError::new(TextError::LongLine).with_text(&text)),
                    );
                }
                _ => state.line(&self.source, number, &raw, &text),
            }
        }
        state.ready.pop_front()
    }
}

impl<G: Notation> State<G> {
    fn emit(&mut self, mut unit: Unit<G>) {
        unit.gap = core::mem::take(&mut self.gap);
        (self.last_moves, self.side) =
            (Some(if unit.form.is_some() { 2 } else { unit.moves() }), None);
        self.ready.push_back(Piece::Unit(unit));
    }

    fn close_comment(&mut self) {
        let unclosed =
            |line| ReadError::new(G::Cause::missing("the `}` of a comment")).on_line(line);
        self.ready.extend(self.comment.take().map(unclosed).map(Piece::Fault));
    }

    /// `raw` is the line as it was written, which names keep.
    fn line(&mut self, source: &Source, number: usize, mut raw: &str, text: &str) {
        let length = raw.len();
        while let Some((name, value, rest)) = meta::pgn_tag(raw) {
            self.close_comment();
            (self.in_pgn, self.headed, raw) = (true, false, rest);
            self.tag(Key::of(name), &value, number, true);
        }
        if raw.len() < length {
            return self.moves(source, number, &lex::narrowed(raw));
        } else if self.comment.is_some() {
            return self.moves(source, number, text);
        }
        if let Some(row) = self.table.as_ref().and_then(|table| table.row(text, number)) {
            return self.emit(row);
        }
        if number > self.no_grid_until {
            match grid::read(number, text, source, &mut self.cursor) {
                Ok(unit) => return self.emit(unit),
                Err(last) => self.no_grid_until = last,
            }
        }
        if let Some((board, rest)) = G::written_position(text, &self.options) {
            self.board(source, number, Form::Written, board, rest);
        } else if let Some((board, rest)) = board::on_line::<G>(text, &self.options) {
            self.board(source, number, Form::Line, board, rest);
        } else if let Some(board) = board::picture::<G>(text, source, &mut self.cursor) {
            self.board(source, number, Form::Picture, board, "");
        } else if let Some(board) = self.stones(source, text) {
            self.board(source, number, Form::Picture, board, "");
        } else if !self.labelled_tag(number, raw) {
            self.moves(source, number, text);
        }
    }

    fn tag(&mut self, key: Key, value: &str, line: usize, pgn: bool) {
        self.last_moves = None;
        let board = (key == Key::Board).then(|| {
            G::written_position(value, &self.options)
                .or_else(|| board::on_line::<G>(value, &self.options))
        });
        self.ready.push_back(match board.flatten() {
            Some((board, _)) => Piece::Start(
                board.map_err(|cause| ReadError::new(cause).on_line(line).with_text(value)),
            ),
            None => Piece::Tag { key, value: value.into(), line, pgn },
        });
    }

    /// Takes a line such as `Black: Ada`, unless what follows the colon is a move.
    fn labelled_tag(&mut self, number: usize, raw: &str) -> bool {
        let Some((name, value)) = raw.split_once([':', '：', '=']) else { return false };
        let key = Key::of(name);
        let is_tag = match (key, line::shape::<G>(&lex::narrowed(value), number, &mut None)) {
            (Key::Other | Key::Result | Key::Winner, _) => false,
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
            (self.gap, self.headed) = (Gap::Heading, true);
            self.tag(key, value, number, false);
        }
        is_tag
    }

    /// The next lines that are not blank, each as it would read alone.
    fn ahead<'a>(&self, source: &'a Source) -> impl Iterator<Item = Shape<G>> + use<'a, G> {
        let mut cursor = self.cursor;
        core::iter::from_fn(move || source.line(&mut cursor))
            .map(|(number, text)| line::shape(&lex::narrowed(&text), number, &mut None))
    }

    fn is_no_game(&self, run: &Unit<G>) -> bool {
        run.moves() < 2
            || playing::Playing::trial(run, &self.options)
                .is_none_or(|game| game.accepts(&run.tokens) < 2)
    }

    fn moves(&mut self, source: &Source, number: usize, text: &str) {
        let glued = self.unwrapped(source, text);
        let text = glued.as_deref().unwrap_or(text);
        let mut in_comment = (self.in_pgn || self.last_moves.is_some() || self.comment.is_some())
            .then_some(self.comment.is_some());
        let shape = line::shape::<G>(text, number, &mut in_comment);
        self.comment = self.comment.or(Some(number)).filter(|_| in_comment == Some(true));
        let was_log = core::mem::take(&mut self.in_log);
        match shape {
            Shape::Run(run) if run.placements() == 0 && self.last_moves.is_none() && !self.in_pgn && run.tokens.iter().all(|token| matches!(token.step, Step::Move { action, .. } if action == G::PASS)) => {}
            Shape::Run(run) => self.emit(run),
            Shape::Mention(mut run) => {
                let is_entry = |shape: &Shape<G>| matches!(shape, Shape::Mention(run) if run.moves() == 1);
                self.in_log = run.moves() == 1 && (was_log || self.ahead(source).take(2).filter(is_entry).count() == 2);
                if self.in_log || run.placements() == run.moves() && !self.is_no_game(&run) || run.one_word && !self.is_no_game(&run) {
                    (run.opened, run.closed) = (run.opened && !self.in_log, run.closed && !self.in_log);
                    return self.emit(run);
                }
                self.ready.push_back(Piece::Remark(Remark::PassedOver { line: number, text: text::excerpt(text) }));
                self.heading(text);
            }
            Shape::Words(Doubt::Empty, ..) if self.comment.is_some() || text.contains('}') || text.is_empty() => {}
            Shape::Words(Doubt::Empty, ..) => self.gap = self.gap.max(Gap::Blank),
            Shape::Words(_, Some(claim), _) => self.claim(source, claim, number, text),
            Shape::Words(doubt, None, bad) if self.is_slip(source, doubt, text) || was_log && text.split(' ').any(|word| super::word::classify(word) == super::word::Word::Slip) => {
                self.in_log = was_log;
                self.emit(bad);
            }
            Shape::Words(..) => self.heading(text),
        }
    }

    /// Joins a list that was wrapped between a move's letter and its number.
    fn unwrapped(&mut self, source: &Source, text: &str) -> Option<String> {
        let is_cut = |text: &str| matches!(text.as_bytes(), [.., b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', b'a'..=b'z' | b'A'..=b'Z'] | [.., b'0'..=b'9', b'0'..=b'9', b'a'..=b'z' | b'A'..=b'Z']);
        let mut joined = Some(text).filter(|text| is_cut(text)).map(String::from)?;
        while is_cut(&joined) && joined.len() < LONGEST_LINE {
            let mut ahead = self.cursor;
            let is_rest = |next: &str| {
                next.starts_with(|c: char| c.is_ascii_digit())
                    && next.bytes().all(|byte| byte.is_ascii_alphanumeric())
            };
            let Some((_, next)) = source.any_line(&mut ahead).filter(|(_, next)| is_rest(next))
            else {
                break;
            };
            (self.cursor, joined) = (ahead, joined + &next);
        }
        Some(joined)
    }
}
