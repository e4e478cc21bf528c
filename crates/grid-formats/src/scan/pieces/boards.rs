//! A board among the lines of a text, with the side to move that stands near it.

use super::State;
use crate::ReadError;
use crate::scan::board::{self, Form};
use crate::scan::line::{self, Doubt, Shape};
use crate::scan::unit::{Step, Unit};
use crate::scan::{claim, lex, word};
use crate::{Header, Notation, Source, label_at};
use alloc::{format, vec::Vec};
use grid_core::text::ParseError;
use grid_core::{Color, Diagram};

impl<G: Notation> State<G> {
    /// Reads `Black: h8 i8` over `White: h9` as the stones of a position.
    pub(super) fn stones(
        &mut self,
        source: &Source,
        text: &str,
    ) -> Option<Result<Header, G::Cause>> {
        let list = |text: &str| {
            let (name, points) = text.split_once(':')?;
            let color =
                word::color(name.trim().trim_end_matches(" stones").trim_end_matches(" discs"))?;
            let unit = line::field::<G>(points, 0);
            (unit.placements() > 0 && !points.contains(':')).then_some((color, unit))
        };
        let (first, mut ahead) = (list(text)?, self.cursor);
        let second = list(&lex::narrowed(&source.line(&mut ahead)?.1))?;
        if first.0 == second.0
            || [&first.1, &second.1]
                .iter()
                .all(|unit| unit.moves() < 2 || unit.one_word && unit.moves() < 3)
        {
            return None;
        }
        self.cursor = ahead;
        let board = || {
            let size = G::start(&G::setup(&self.options, &Header::default())?)
                .map_err(G::refused_setup)?
                .size();
            let mut pieces = Vec::new();
            for (color, token) in [first, second]
                .iter()
                .flat_map(|(color, unit)| unit.tokens.iter().map(move |token| (*color, token)))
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
        source: &Source,
        number: usize,
        form: Form,
        board: Result<Header, G::Cause>,
        rest: &str,
    ) {
        let mut unit = Unit::new(number);
        // Solvers list each move with its score, as in `g8:+18`.
        let mut rest = rest
            .trim_start_matches([' ', '\t', ';', ',', ']', '"'])
            .split('%')
            .next()
            .unwrap_or_default();
        if rest
            .split(';')
            .next()
            .and_then(|field| field.split_once(':'))
            .is_some_and(|(square, score)| square.len() <= 4 && score.trim().parse::<f32>().is_ok())
        {
            rest = "";
        }
        let (word, after) = rest.split_at(rest.find([' ', '\t', ';', ',']).unwrap_or(rest.len()));
        let mut side = claim::side_to_move(rest);
        if let Some(named) =
            claim::side_to_move(word).filter(|_| side.is_none() && form == Form::Line)
        {
            (side, rest) = (Some(named), after);
        }
        match line::shape::<G>(rest, number, &mut None) {
            Shape::Run(run) => unit = run,
            Shape::Mention(run) if run.moves() > 1 || side.is_some() => unit = run,
            Shape::Words(Doubt::Slip | Doubt::Short | Doubt::Word, _, bad)
                if side.is_none() || rest == after && !after.is_empty() =>
            {
                unit = bad
            }
            _ => {}
        }
        match board {
            Ok(mut stated) => {
                let heading = self.side.take();
                if stated.to_move.or(side).is_none()
                    && unit.tokens.is_empty()
                    && form != Form::Written
                {
                    side = heading.or_else(|| self.side_below(source));
                }
                stated.to_move = stated.to_move.or(side).or(heading);
                unit.meta.stated = stated;
            }
            Err(cause) => unit = unit.faulty(ReadError::new(cause)),
        }
        (unit.form, unit.opened) = (Some(form), true);
        self.emit(unit);
    }

    /// Seeks the side to move in the few lines under a board, and moves past it.
    fn side_below(&mut self, source: &Source) -> Option<Color> {
        let (mut ahead, mut blanks) = (self.cursor, 0);
        for _ in 0..6 {
            let (_, text) = source.any_line(&mut ahead)?;
            let text = lex::narrowed(&text);
            blanks += usize::from(text.is_empty());
            let is_words = matches!(line::shape::<G>(&text, 0, &mut None), Shape::Words(..));
            let is_board = board::on_line::<G>(&text, &self.options).is_some()
                || board::picture::<G>(&text, source, &mut ahead.clone()).is_some();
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
