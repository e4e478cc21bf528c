//! Joining the pieces that must be one game, without asking the rules.

use super::board::Form;
use super::pieces::{Piece, Pieces};
use crate::draft::{Draft, Gap, Step, Tags, Token};
use crate::{Header, Notation, Split};
use core::iter::Peekable;

pub(super) struct Drafts<'a, G: Notation> {
    pieces: Peekable<Pieces<'a, G>>,
    options: G::Options,
    split: Split,
    /// The size and the rules of the last tags, which hold for the games under them.
    standing: Tags,
    /// The number before the last run.
    last_lead: Option<u32>,
}

impl<'a, G: Notation> Drafts<'a, G> {
    pub(super) fn new(pieces: Pieces<'a, G>, options: G::Options, split: Split) -> Self {
        Self {
            pieces: pieces.peekable(),
            options,
            split,
            standing: Tags::default(),
            last_lead: None,
        }
    }

    fn belongs(split: Split, last_lead: Option<u32>, draft: &Draft<G>, piece: &Piece<G>) -> bool {
        let has_moves = !draft.tokens.is_empty();
        match piece {
            Piece::Tag { .. } => !has_moves && draft.form.is_none(),
            Piece::Claim { follows, is_bare, .. } => {
                !draft.has_body()
                    || *follows
                        && (*is_bare
                            || draft.tags.claim.as_ref().is_none_or(|claim| claim.1 >= draft.line))
            }
            Piece::Remark(_) | Piece::Fault(_) => true,
            Piece::Draft(_) if !draft.has_body() => true,
            Piece::Draft(next)
                if next.form.is_some() || next.whole || draft.whole || next.tokens.is_empty() =>
            {
                false
            }
            Piece::Draft(_) if split == Split::Never => true,
            Piece::Draft(next) if !has_moves => {
                draft.form == Some(Form::Picture) && next.lead() > Some(1)
            }
            Piece::Draft(next) => {
                let ended =
                    draft.tags.claim.as_ref().is_some_and(|claim| claim.1 >= draft.tokens[0].line);
                let next_row =
                    last_lead.is_some_and(|lead| next.lead() == Some(lead.saturating_add(1)));
                let is_numbered =
                    draft.tokens.iter().rev().take(3).any(|token| token.number().is_some());
                let dangles = draft
                    .tokens
                    .last()
                    .is_some_and(|token| matches!(token.step, Step::Number { firm: true, .. }));
                let last_of_pair =
                    is_numbered && next.tokens.len() == 1 && next.gap == Gap::None && !next.opened;
                !ended
                    && (dangles
                        || draft.runs_on(next)
                        || next_row && draft.is_in_columns()
                        || last_of_pair && split == Split::Auto)
            }
        }
    }

    fn take(&mut self, draft: &mut Draft<G>, piece: Piece<G>) {
        match piece {
            Piece::Draft(mut next) if draft.has_body() => {
                self.last_lead = next.lead();
                next.tags.header.size = None;
                draft.append(next);
            }
            Piece::Draft(mut next) => {
                // A bare number that counts the games is no damaged move.
                let counts =
                    self.last_lead.is_some_and(|last| next.lead() == Some(last.saturating_add(1)));
                if let Some(Token { step: Step::Number { firm, .. }, .. }) = next.tokens.first_mut()
                {
                    *firm |= counts;
                }
                self.last_lead = next.lead();
                core::mem::swap(draft, &mut next);
                let own = core::mem::replace(&mut draft.tags, next.tags);
                (draft.tags.header.board, draft.tags.header.to_move) =
                    (own.header.board.clone(), own.header.to_move);
                draft.tags.tagged |= own.tagged;
                // What a line says of its own rules outranks the tags over it.
                draft.tags.header.rules =
                    own.header.rules.clone().or(draft.tags.header.rules.take());
                draft.tags.fill(own);
                draft.remarks.append(&mut next.remarks);
            }
            Piece::Tag { key, value, line } => {
                draft.line = if draft.line == 0 { line } else { draft.line };
                draft.tag(key, &value, line, &self.options);
                // Moves may follow a board in a tag, as they may a picture.
                draft.form = draft.form.map(|_| Form::Picture);
            }
            Piece::Claim { claim, .. } => {
                draft.closed |= draft.has_body();
                draft.tags.fill(Tags { claim: Some(claim), ..Tags::default() });
            }
            Piece::Remark(remark) => draft.remark(remark),
            Piece::Fault(error) => draft.fail(error),
        }
    }
}

impl<G: Notation> Iterator for Drafts<'_, G> {
    type Item = Draft<G>;

    fn next(&mut self) -> Option<Draft<G>> {
        self.pieces.peek()?;
        let mut draft = Draft::new(0);
        while let Some(piece) =
            self.pieces.next_if(|piece| Self::belongs(self.split, self.last_lead, &draft, piece))
        {
            self.take(&mut draft, piece);
        }
        draft.sort_columns();
        if draft.tags.tagged {
            let Header { size, rules, .. } = draft.tags.header.clone();
            (self.standing.header.size, self.standing.header.rules) = (size, rules);
            self.standing.rules_line = draft.tags.rules_line;
        } else {
            draft.tags.fill(self.standing.clone());
        }
        Some(draft)
    }
}
