//! A game or a part of one, as tags and tokens that are yet to be played. The readers of PGN,
//! tables, JSON and free text all make these.

mod playing;
mod tags;

pub(crate) use playing::{Playing, finish};
pub(crate) use tags::{Key, Tags};

use crate::scan::{Claim, Form};
use crate::{Notation, ReadError, Remark};
use alloc::{boxed::Box, string::String, vec::Vec};
use grid_core::{Color, text};

/// More than the moves and numbers of any game, so that what is cut off lies behind an error.
pub(crate) const MOST_TOKENS: usize = 1 << 13;
const MOST_REMARKS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step<A> {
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
pub(crate) struct Token<A> {
    pub line: usize,
    pub step: Step<A>,
}

impl<A> Token<A> {
    pub(crate) fn number(&self) -> Option<u32> {
        if let Step::Number { value, .. } = self.step { Some(value) } else { None }
    }
}

/// What stands between two runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    #[default]
    None,
    Blank,
    Heading,
}

/// A game, or a part of one.
pub(crate) struct Draft<G: Notation> {
    pub line: usize,
    pub gap: Gap,
    pub tags: Tags,
    pub form: Option<Form>,
    pub tokens: Vec<Token<G::Action>>,
    /// Each comment, after so many tokens.
    pub comments: Vec<(usize, String)>,
    pub fault: Option<Box<ReadError<G::Error>>>,
    pub remarks: Vec<Remark>,
    /// Whether something stands before the moves on their line, and after them.
    pub opened: bool,
    pub closed: bool,
    /// Whether it is a whole game by its form, as a row of a table is.
    pub whole: bool,
    /// Whether its moves are joined into one word.
    pub one_word: bool,
}

impl<G: Notation> Draft<G> {
    pub(crate) fn new(line: usize) -> Self {
        let (gap, tags, form, tokens, comments, fault, remarks) = Default::default();
        let (opened, closed, whole, one_word) = Default::default();
        Self {
            line,
            gap,
            tags,
            form,
            tokens,
            comments,
            fault,
            remarks,
            opened,
            closed,
            whole,
            one_word,
        }
    }

    pub(crate) fn faulty(mut self, error: ReadError<G::Error>) -> Self {
        self.fail(error);
        self
    }

    /// Records a fault, unless there is an earlier one.
    pub(crate) fn fail(&mut self, error: ReadError<G::Error>) {
        self.fault.get_or_insert(error.on_line(self.line).into());
    }

    pub(crate) fn claiming(mut self, claim: Claim, line: usize, text: &str) -> Self {
        (self.tags.claim, self.closed) = (Some((claim, line, text::excerpt(text))), true);
        self
    }

    /// The moves, good or bad.
    pub(crate) fn moves(&self) -> usize {
        self.tokens.iter().filter(|token| token.number().is_none()).count()
    }

    pub(crate) fn placements(&self) -> usize {
        let places = |token: &&Token<_>| matches!(token.step, Step::Move { action, .. } if G::label(action).is_some());
        self.tokens.iter().filter(places).count()
    }

    /// The number that it begins with.
    pub(crate) fn lead(&self) -> Option<u32> {
        self.tokens.first()?.number()
    }

    pub(crate) fn has_body(&self) -> bool {
        !self.tokens.is_empty() || self.form.is_some() || self.fault.is_some()
    }

    pub(crate) fn remark(&mut self, remark: Remark) {
        self.remarks.extend((self.remarks.len() < MOST_REMARKS).then_some(remark));
    }

    pub(crate) fn append(&mut self, mut next: Self) {
        if self.tokens.len() < MOST_TOKENS {
            self.tokens.append(&mut next.tokens);
        }
        next.remarks.into_iter().for_each(|remark| self.remark(remark));
        self.tags.fill(next.tags);
        self.fault = self.fault.take().or(next.fault);
        (self.closed, self.one_word) = (next.closed, false);
    }

    /// Whether the numbers of a run go on from this one's.
    pub(crate) fn runs_on(&self, next: &Self) -> bool {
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
    pub(crate) fn is_in_columns(&self) -> bool {
        let numbers = self.tokens.iter().step_by(2).map(Token::number);
        self.tokens.len() >= 4
            && self.tokens.len() == 2 * self.moves()
            && numbers.clone().all(|number| number.is_some())
            && numbers.take(2).flatten().reduce(u32::abs_diff) > Some(2)
    }

    /// Puts moves that were laid out in columns in the order of their numbers.
    pub(crate) fn sort_columns(&mut self) {
        if self.is_in_columns() {
            let mut pairs: Vec<_> = self.tokens.chunks(2).collect();
            pairs.sort_by_key(|pair| pair[0].number());
            self.tokens = pairs.concat();
        }
    }
}

/// Whether one move number can follow another after so many moves. Numbers count moves or pairs of
/// them, and a pass may be counted though it is left out.
pub(crate) fn fits(last: u32, number: u32, moves: usize) -> bool {
    number.checked_sub(last).is_some_and(|step| {
        (moves.div_ceil(2)..=moves + 1).contains(&(step as usize)) || step == 0 && moves == 1
    })
}
