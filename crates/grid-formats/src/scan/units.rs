//! Joining the pieces that must be one game, without asking the rules.

use super::board::Form;
use super::meta::{Key, Meta};
use super::unit::{Gap, Piece, Step, Token, Unit};
use crate::ReadError;
use crate::{Header, Notation, Split, TextError};
use alloc::boxed::Box;
use core::iter::Peekable;

pub(super) struct Units<'a, G: Notation> {
    pieces: Peekable<Box<dyn Iterator<Item = Piece<G>> + 'a>>,
    split: Split,
    /// The size and the rules of the last tags, which hold for the games under them.
    standing: Meta,
    /// The number before the last run.
    last_lead: Option<u32>,
}

impl<'a, G: Notation> Units<'a, G> {
    pub(super) fn new(pieces: Box<dyn Iterator<Item = Piece<G>> + 'a>, split: Split) -> Self {
        Self { pieces: pieces.peekable(), split, standing: Meta::default(), last_lead: None }
    }

    fn belongs(split: Split, last_lead: Option<u32>, unit: &Unit<G>, piece: &Piece<G>) -> bool {
        let has_moves = !unit.tokens.is_empty();
        match piece {
            Piece::Tag { key, pgn, .. } => {
                let begins = *pgn && (*key == Key::Event && unit.meta.has_event || unit.closed);
                !has_moves && (unit.form.is_none() || unit.meta.pgn) && !begins
            }
            Piece::Start(_) => !has_moves,
            Piece::Claim { follows, is_bare, .. } => {
                !unit.has_body()
                    || *follows
                        && (*is_bare
                            || unit.meta.claim.as_ref().is_none_or(|claim| claim.1 >= unit.line))
            }
            Piece::Remark(_) | Piece::Fault(_) => true,
            Piece::Unit(_) if !unit.has_body() => true,
            Piece::Unit(next)
                if next.form.is_some() || next.whole || unit.whole || next.tokens.is_empty() =>
            {
                false
            }
            Piece::Unit(_) if split == Split::Never || unit.meta.pgn && !has_moves => true,
            Piece::Unit(next) if !has_moves => {
                unit.form == Some(Form::Picture) && next.lead() > Some(1)
            }
            Piece::Unit(next) => {
                let ended =
                    unit.meta.claim.as_ref().is_some_and(|claim| claim.1 >= unit.tokens[0].line);
                let next_row =
                    last_lead.is_some_and(|lead| next.lead() == Some(lead.saturating_add(1)));
                let is_numbered =
                    unit.tokens.iter().rev().take(3).any(|token| token.number().is_some());
                let dangles = unit
                    .tokens
                    .last()
                    .is_some_and(|token| matches!(token.step, Step::Number { firm: true, .. }));
                let last_of_pair =
                    is_numbered && next.tokens.len() == 1 && next.gap == Gap::None && !next.opened;
                let in_section = unit.meta.pgn && (next.lead() != Some(1) || unit.moves() < 2);
                !ended
                    && (in_section
                        || dangles
                        || unit.runs_on(next)
                        || next_row && unit.is_in_columns()
                        || last_of_pair && split == Split::Auto)
            }
        }
    }

    fn take(&mut self, unit: &mut Unit<G>, piece: Piece<G>) {
        match piece {
            Piece::Unit(mut next) if unit.has_body() => {
                self.last_lead = next.lead();
                next.meta.stated.size = None;
                unit.append(next);
            }
            Piece::Unit(mut next) => {
                // A bare number that counts the games is no damaged move.
                let counts =
                    self.last_lead.is_some_and(|last| next.lead() == Some(last.saturating_add(1)));
                if let Some(Token { step: Step::Number { firm, .. }, .. }) = next.tokens.first_mut()
                {
                    *firm |= counts;
                }
                self.last_lead = next.lead();
                core::mem::swap(unit, &mut next);
                let own = core::mem::replace(&mut unit.meta, next.meta);
                (unit.meta.stated.board, unit.meta.stated.to_move) =
                    (own.stated.board.clone(), own.stated.to_move);
                unit.meta.tagged |= own.tagged;
                unit.meta.fill(own);
                unit.remarks.append(&mut next.remarks);
            }
            Piece::Tag { key, value, line, pgn } => {
                unit.meta.pgn |= pgn;
                unit.line = if unit.line == 0 { line } else { unit.line };
                unit.fault = unit.fault.take().or(unit.meta.tag::<G>(key, &value, line).err());
            }
            Piece::Start(Ok(Header { board, to_move, .. })) => {
                (unit.meta.stated.board, unit.meta.stated.to_move) = (board, to_move);
                (unit.form, unit.meta.pgn) = (Some(Form::Line), true);
            }
            Piece::Claim { claim, .. } => {
                unit.closed |= unit.has_body() || unit.meta.pgn;
                unit.meta.fill(Meta { claim: Some(claim), ..Meta::default() });
            }
            Piece::Remark(remark) => unit.remark(remark),
            Piece::Start(Err(error)) | Piece::Fault(error) => _ = unit.fault.get_or_insert(error),
        }
    }
}

impl<G: Notation> Iterator for Units<'_, G> {
    type Item = Unit<G>;

    fn next(&mut self) -> Option<Unit<G>> {
        self.pieces.peek()?;
        let mut unit = Unit::new(0);
        while let Some(piece) =
            self.pieces.next_if(|piece| Self::belongs(self.split, self.last_lead, &unit, piece))
        {
            self.take(&mut unit, piece);
        }
        unit.sort_columns();
        if unit.meta.tagged {
            let Header { size, rules, .. } = unit.meta.stated.clone();
            (self.standing.stated.size, self.standing.stated.rules) = (size, rules);
            self.standing.rules_line = unit.meta.rules_line;
        } else {
            unit.meta.fill(self.standing.clone());
        }
        // Tags with no moves are a game if they give a result, as they do for a forfeit.
        match (unit.meta.pgn && !unit.has_body(), unit.meta.has_result) {
            (true, true) => unit.whole = true,
            (true, false) => unit = unit.faulty(ReadError::new(TextError::NoGame)),
            _ => {}
        }
        Some(unit)
    }
}
