//! A line with no moves: a result, a heading, or a slip where a move is due.

use super::{Piece, State};
use crate::draft::Gap;
use crate::scan::claim::{self, Claim};
use crate::scan::line::{self, Doubt, Shape};
use crate::scan::{board, lex};
use crate::{File, Notation};
use grid_core::text;

impl<G: Notation> State<G> {
    pub(super) fn claim(&mut self, file: &File, claim: Claim, line: usize, text: &str) {
        let is_bare = !text.contains(char::is_alphabetic) || matches!(claim, Claim::MoverLoses(_));
        let over_moves = matches!(self.ahead(file).next(), Some(Shape::Run(_)));
        let follows = self.gap == Gap::None || !over_moves;
        self.ready.push_back(Piece::Claim {
            claim: (claim, line, text::excerpt(text)),
            follows,
            is_bare,
        });
        (self.gap, self.last_moves) = (Gap::Heading, None);
    }

    pub(super) fn heading(&mut self, text: &str) {
        if text.contains(' ') || !text.is_ascii() {
            self.side = claim::side_to_move(text).or(self.side);
        }
        (self.gap, self.headed, self.last_moves) = (Gap::Heading, true, None);
    }

    /// Whether a line with no moves stands where a move or a game is due.
    pub(super) fn is_slip(&self, file: &File, doubt: Doubt, text: &str) -> bool {
        let after_game =
            self.last_moves.is_some() && (self.gap == Gap::None || self.last_moves == Some(1));
        if doubt == Doubt::Slip || after_game && matches!(doubt, Doubt::Short | Doubt::Numbered) {
            return true;
        }
        let next = match self.ahead(file).next() {
            Some(Shape::Run(run)) => run.moves(),
            _ => 0,
        };
        let between_moves = after_game && self.last_moves == Some(1) && next == 1;
        let unheaded = after_game && !self.headed && !text.contains(':');
        match doubt {
            Doubt::Short | Doubt::Numbered => {
                next == 1 || next > 0 && text.starts_with(|c: char| c.is_ascii_digit())
            }
            Doubt::Tail => next == 1,
            Doubt::Number => next == 1 || after_game && next == 0,
            Doubt::Word => between_moves || unheaded,
            Doubt::Prose => {
                between_moves && self.gap == Gap::None
                    || unheaded && self.gap == Gap::None && self.before_game(file)
            }
            _ => between_moves && unheaded && self.gap == Gap::None,
        }
    }

    fn before_game(&self, file: &File) -> bool {
        file.any_line(&mut self.cursor.clone()).is_some_and(|(number, text)| {
            let text = lex::narrowed(text);
            matches!(line::shape::<G>(&text, number, &mut None), Shape::Run(_))
                || board::board_on::<G>(&text, &self.options).is_some()
        })
    }
}
