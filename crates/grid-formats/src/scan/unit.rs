//! A game or a part of one, as tokens that are yet to be played.

use super::board::Form;
use super::claim::Claim;
use super::meta::{Key, Meta};
use crate::ReadError;
use crate::{Header, Notation, Read, Remark};
use alloc::{boxed::Box, string::String, vec::Vec};
use grid_core::{Color, text};

/// More than the moves and numbers of any game, so that what is cut off lies behind an error.
pub(super) const MOST_TOKENS: usize = 1 << 13;
const MOST_REMARKS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step<A> {
    Move {
        action: A,
        color: Option<Color>,
    },
    /// A number is firm if its punctuation or its column shows that it is no damaged move.
    Number {
        value: u32,
        firm: bool,
    },
    Bad(Box<str>),
}

#[derive(Clone, Debug)]
pub(super) struct Token<A> {
    pub line: usize,
    pub step: Step<A>,
}

impl<A> Token<A> {
    pub(super) fn number(&self) -> Option<u32> {
        if let Step::Number { value, .. } = self.step { Some(value) } else { None }
    }
}

/// What stands between two runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Blank,
    Heading,
}

#[allow(clippy::large_enum_variant, reason = "nearly every piece is a unit")]
pub(super) enum Piece<G: Notation> {
    Unit(Unit<G>),
    Tag {
        key: Key,
        value: String,
        line: usize,
        pgn: bool,
    },
    /// The board in a tag.
    Start(Read<Header, G>),
    /// A result on a line of its own, which `follows` its game or heads it.
    Claim {
        claim: (Claim, usize, String),
        follows: bool,
        is_bare: bool,
    },
    Remark(Remark),
    Fault(ReadError<G::Cause>),
}

/// A game, or a part of one.
pub(super) struct Unit<G: Notation> {
    pub line: usize,
    pub gap: Gap,
    pub meta: Meta,
    pub form: Option<Form>,
    pub tokens: Vec<Token<G::Action>>,
    pub fault: Option<ReadError<G::Cause>>,
    pub remarks: Vec<Remark>,
    /// Whether something stands before the moves on their line, and after them.
    pub opened: bool,
    pub closed: bool,
    /// Whether it is a whole game by its form, as a row of a table is.
    pub whole: bool,
    /// Whether its moves are joined into one word.
    pub one_word: bool,
    /// Whether it ends in a choice of colour, after which a dash is no pass.
    pub ends_in_choice: bool,
}

impl<G: Notation> Unit<G> {
    pub(super) fn new(line: usize) -> Self {
        let (gap, meta, form, tokens, fault, remarks) = Default::default();
        let (opened, closed, whole, one_word, ends_in_choice) = Default::default();
        Self {
            line,
            gap,
            meta,
            form,
            tokens,
            fault,
            remarks,
            opened,
            closed,
            whole,
            one_word,
            ends_in_choice,
        }
    }

    pub(super) fn faulty(mut self, error: ReadError<G::Cause>) -> Self {
        self.fault.get_or_insert(error.on_line(self.line));
        self
    }

    pub(super) fn claiming(mut self, claim: Claim, line: usize, text: &str) -> Self {
        (self.meta.claim, self.closed) = (Some((claim, line, text::excerpt(text))), true);
        self
    }

    /// The moves, good or bad.
    pub(super) fn moves(&self) -> usize {
        self.tokens.iter().filter(|token| token.number().is_none()).count()
    }

    pub(super) fn placements(&self) -> usize {
        let places = |token: &&Token<_>| matches!(token.step, Step::Move { action, .. } if G::label(action).is_some());
        self.tokens.iter().filter(places).count()
    }

    /// The number that it begins with.
    pub(super) fn lead(&self) -> Option<u32> {
        self.tokens.first()?.number()
    }

    pub(super) fn has_body(&self) -> bool {
        !self.tokens.is_empty() || self.form.is_some() || self.fault.is_some()
    }

    pub(super) fn remark(&mut self, remark: Remark) {
        self.remarks.extend((self.remarks.len() < MOST_REMARKS).then_some(remark));
    }

    pub(super) fn append(&mut self, mut next: Self) {
        let (first, dash) =
            (usize::from(next.lead().is_some()), Step::Move { action: G::PASS, color: None });
        if self.ends_in_choice && next.tokens.get(first).is_some_and(|token| token.step == dash) {
            next.tokens.remove(first);
        }
        self.ends_in_choice = next.ends_in_choice;
        if self.tokens.len() < MOST_TOKENS {
            self.tokens.append(&mut next.tokens);
        }
        next.remarks.into_iter().for_each(|remark| self.remark(remark));
        self.meta.fill(next.meta);
        self.fault = self.fault.take().or(next.fault);
        (self.closed, self.one_word) = (next.closed, false);
    }

    /// Whether the numbers of a run go on from this one's.
    pub(super) fn runs_on(&self, next: &Self) -> bool {
        let Some((ahead, number)) =
            next.tokens.iter().enumerate().find_map(|(at, token)| Some((at, token.number()?)))
        else {
            return false;
        };
        let last = self
            .tokens
            .iter()
            .rev()
            .enumerate()
            .find_map(|(at, token)| Some((at, token.number()?)));
        let (behind, last) = last.unwrap_or((self.tokens.len(), 1));
        // A list of games may be numbered too.
        let is_list = self.one_word && next.one_word && behind > 2;
        let restarts = number == 1
            && !(behind == 1
                && self.tokens.iter().all(|token| token.number().is_none_or(|number| number == 1))
                && next.moves() == 1
                && self.lead().is_some());
        !is_list && !restarts && fits(last, number, behind + ahead)
    }

    /// Whether each move has its own number, and the lines have several side by side in columns.
    pub(super) fn is_in_columns(&self) -> bool {
        let numbers = self.tokens.iter().step_by(2).map(Token::number);
        self.tokens.len() >= 4
            && self.tokens.len() == 2 * self.moves()
            && numbers.clone().all(|number| number.is_some())
            && numbers.take(2).flatten().reduce(u32::abs_diff) > Some(2)
    }

    /// Puts moves that were laid out in columns in the order of their numbers.
    pub(super) fn sort_columns(&mut self) {
        if self.is_in_columns() {
            let mut pairs: Vec<_> = self.tokens.chunks(2).collect();
            pairs.sort_by_key(|pair| pair[0].number());
            self.tokens = pairs.concat();
        }
    }
}

/// Whether one move number can follow another after so many moves. Numbers count moves or pairs of
/// them, and a pass may be counted though it is left out.
pub(super) fn fits(last: u32, number: u32, moves: usize) -> bool {
    number.checked_sub(last).is_some_and(|step| {
        (moves.div_ceil(2)..=moves + 1).contains(&(step as usize)) || step == 0 && moves == 1
    })
}
