//! A board among the lines of a text, with the side to move that stands near it.

use super::State;
use crate::ReadError;
use crate::draft::{Draft, Step};
use crate::notation::{Board, label_at, size_of};
use crate::scan::board::{self, Form};
use crate::scan::line::{self, Doubt, Shape};
use crate::scan::{claim, lex, word};
use crate::{File, Header, Notation, Remark};
use alloc::{format, vec::Vec};
use grid_core::text::ParseError;
use grid_core::{Color, Diagram};

const PIECES: &[&str] = &["stones", "discs", "disks", "pieces", "points", "positions"];

/// Whether a text begins with a move, one of some marks, and a score, as solvers list them: `g8:+18`.
fn is_scored(text: &str, marks: &[char]) -> bool {
    let (square, score) = text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(0));
    let score = score.trim_start_matches([' ', '(']);
    (2..=4).contains(&square.len())
        && square.starts_with(char::is_alphabetic)
        && (square.ends_with(char::is_numeric) || word::is_one_of(square, &["pa", "ps", "pass"]))
        && score.starts_with(marks)
        && score.trim_start_matches([':', '=', ' ', '+', '-']).starts_with(char::is_numeric)
}

/// A colour's points in a line such as `Black stones (X): h8 i8`, and whether it calls them pieces.
fn list<G: Notation>(text: &str) -> Option<(Color, Draft<G>, bool)> {
    let (name, points) = text.split_once(':')?;
    let words = || name.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let color =
        words().find_map(|part| word::color(part.trim_end_matches(['方', '棋', '子', '石'])))?;
    let are_pieces = words().any(|part| word::is_one_of(part, PIECES));
    let points = if word::is_one_of(points.trim(), &["none", "-"]) { "" } else { points };
    let draft = line::field::<G>(points, 0);
    let is_list = draft.placements() > 0 || are_pieces && draft.tokens.is_empty();
    let is_label = words().count() <= 3 && !name.contains(char::is_numeric);
    (is_list && is_label && !points.contains(':')).then_some((color, draft, are_pieces))
}

impl<G: Notation> State<G> {
    /// Reads `Black: h8 i8` over `White: h9` as the stones of a position.
    pub(super) fn stones(&mut self, file: &File, text: &str) -> Option<Board<G>> {
        let (first, mut ahead) = (list::<G>(text)?, self.cursor);
        let second = list::<G>(&lex::narrowed(file.line(&mut ahead)?.1))?;
        // A move each, or two names such as r2d2, are no position.
        let is_short = |(_, draft, are_pieces): &(_, Draft<G>, bool)| {
            !are_pieces && draft.moves() < 2 + usize::from(draft.one_word)
        };
        if first.0 == second.0
            || first.1.moves() + second.1.moves() == 0
            || is_short(&first) && is_short(&second)
        {
            return None;
        }
        self.cursor = ahead;
        let board = || {
            let size = size_of::<G>(&self.options, &Header::default())?;
            let mut pieces = Vec::new();
            for (color, token) in [first, second]
                .iter()
                .flat_map(|(color, draft, _)| draft.tokens.iter().map(move |token| (*color, token)))
            {
                let Step::Move { action, .. } = token.step else {
                    return Err(ParseError::new(text, "a list of points").into());
                };
                let cell = G::label(action).and_then(|label| label_at::<G>(label, size));
                let free = cell.filter(|&cell| {
                    size.contains(cell) && pieces.iter().all(|&(taken, _)| taken != cell)
                });
                pieces.push((
                    free.ok_or_else(|| {
                        ParseError::new(&format!("{action}"), "a free point of the board")
                    })?,
                    color,
                ));
            }
            let content = |cell| pieces.iter().find(|piece| piece.0 == cell).map(|piece| piece.1);
            Ok(Header { board: Some(Diagram::new(size, content)), ..Header::default() })
        };
        Some(board())
    }

    pub(super) fn board(
        &mut self,
        file: &File,
        number: usize,
        form: Form,
        board: Board<G>,
        rest: &str,
    ) {
        let mut draft = Draft::new(number);
        let mut rest = rest
            .trim_start_matches([' ', '\t', ';', ',', ']', '"'])
            .split('%')
            .next()
            .unwrap_or_default();
        let (word, after) = rest.split_at(rest.find([' ', '\t', ';', ',']).unwrap_or(rest.len()));
        let mut side = claim::side_to_move(rest);
        if let Some(named) =
            claim::side_to_move(word).filter(|_| side.is_none() && form == Form::Line)
        {
            (side, rest) = (Some(named), after);
        }
        // Scored moves are the choices in this position, and are not played.
        let scored = rest.trim_start_matches([' ', '\t', ';', ',']);
        if is_scored(scored, &[':', '=', '+', '-']) {
            // Without a colon they could also be a game with its evaluations.
            draft.remarks.extend(
                (!is_scored(scored, &[':', '='])).then(|| Remark::passed_over(number, scored)),
            );
            rest = "";
        }
        match line::shape::<G>(rest, number, &mut None) {
            Shape::Run(run) => draft = run,
            Shape::Mention(run) if run.moves() > 1 || side.is_some() => draft = run,
            Shape::Words(Doubt::Slip | Doubt::Short | Doubt::Word, _, slip)
                if side.is_none() || rest == after && !after.is_empty() =>
            {
                draft = slip.draft(rest, number)
            }
            _ => {}
        }
        match board {
            Ok(mut header) => {
                let heading = self.side.take();
                if header.to_move.or(side).is_none()
                    && draft.tokens.is_empty()
                    && form != Form::Written
                {
                    side = heading.or_else(|| self.side_below(file));
                }
                header.to_move = header.to_move.or(side).or(heading);
                draft.tags.header = header;
            }
            Err(cause) => draft = draft.faulty(ReadError::new(cause)),
        }
        let mut ahead = self.cursor;
        while draft.tokens.is_empty()
            && file.line(&mut ahead).is_some_and(|(_, line)| is_scored(line, &[':', '=']))
        {
            self.cursor = ahead;
        }
        (draft.form, draft.opened) = (Some(form), true);
        self.emit(draft);
    }

    /// Seeks the side to move in the few lines under a board, and moves past it.
    fn side_below(&mut self, file: &File) -> Option<Color> {
        let (mut ahead, mut blanks) = (self.cursor, 0);
        for _ in 0..6 {
            let (_, text) = file.any_line(&mut ahead)?;
            let text = lex::narrowed(text);
            blanks += usize::from(text.is_empty());
            let is_words = matches!(line::shape::<G>(&text, 0, &mut None), Shape::Words(..));
            let is_board = board::board_on::<G>(&text, &self.options).is_some()
                || board::picture::<G>(&text, file, &mut ahead.clone()).is_some();
            match claim::side_to_move(&text) {
                _ if is_board || !is_words || blanks > 2 => return None,
                Some(side) => {
                    self.cursor = ahead;
                    return Some(side);
                }
                None => {}
            }
        }
        None
    }
}
