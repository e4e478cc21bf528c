//! Letting the rules decide whether lines are one game or several.

use super::board::Form;
use super::join::Drafts;
use crate::draft::{Draft, Gap, MOST_TOKENS, Playing, finish};
use crate::{Found, Notation, Read, Remark, Split};
use alloc::collections::VecDeque;
use grid_core::Diagram;

pub(super) struct Games<'a, G: Notation> {
    drafts: Drafts<'a, G>,
    ahead: VecDeque<Draft<G>>,
    options: G::Options,
    split: Split,
    /// How many of the drafts ahead are known to be games of their own.
    apart: usize,
    /// A game that was read to see whether the picture before it was its own.
    held: Option<Read<Found<G>, G>>,
}

/// The lines that go on from a game's first by the rules.
struct Chain<G: Notation> {
    game: Playing<G>,
    /// How many drafts follow the first.
    length: usize,
    /// The moves of the last draft.
    width: usize,
    /// Whether each draft is also a game of several moves by itself.
    all_stand: bool,
    /// Whether each draft is legal by itself, however short.
    all_legal: bool,
    /// Whether two of the lines touch, so that a blank line means something.
    tight: bool,
    /// The last draft after such a blank line.
    paragraph: Option<usize>,
}

impl<'a, G: Notation> Games<'a, G> {
    pub(super) fn new(drafts: Drafts<'a, G>, options: G::Options, split: Split) -> Self {
        Self { drafts, ahead: VecDeque::new(), options, split, apart: 0, held: None }
    }

    fn peek(&mut self, index: usize) -> Option<&Draft<G>> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.drafts.next()?);
        }
        self.ahead.get(index)
    }

    /// Whether nothing but the rules can tell if the draft at an index goes on from the one before.
    fn may_follow(&mut self, index: usize) -> bool {
        let by_rules =
            self.split == Split::Auto && index < MOST_TOKENS && self.peek(index).is_some();
        by_rules && {
            let (last, next) = (&self.ahead[index - 1], &self.ahead[index]);
            let singles = last.moves() == 1 && next.moves() == 1 && last.tags.claim.is_none();
            let after_picture = last.form == Some(Form::Picture) && last.tokens.is_empty();
            let touches = next.gap != Gap::Heading && (singles || !last.closed && !next.opened);
            let is_run = !next.tokens.is_empty() && next.form.is_none() && !next.tags.tagged;
            is_run
                && !last.whole
                && !next.whole
                && (after_picture || touches && next.lead() != Some(1))
        }
    }

    fn alone(&self, index: usize) -> Option<Playing<G>> {
        Playing::trial(&self.ahead[index], &self.options)
    }

    fn is_legal_alone(&self, index: usize) -> bool {
        self.alone(index).and_then(|game| game.after(&self.ahead[index].tokens)).is_some()
    }

    /// Whether a draft's form lets it be a game among others, each on its line.
    fn could_stand(draft: &Draft<G>) -> bool {
        let is_board = matches!(draft.form, Some(Form::Line | Form::Written));
        (draft.moves() > 1 && draft.form.is_none() || is_board) && draft.lead() <= Some(1)
    }

    /// Follows the lines from the draft at an index for as long as the rules allow.
    fn chain(&mut self, from: usize) -> Option<Chain<G>> {
        let (first, game) = (&self.ahead[from], self.alone(from)?);
        let (game, width) = (game.after(&first.tokens)?, first.moves());
        let mut chain = Chain {
            game,
            length: 0,
            width,
            all_stand: Self::could_stand(first),
            all_legal: true,
            tight: false,
            paragraph: None,
        };
        while self.may_follow(from + chain.length + 1) {
            let (index, next) = (from + chain.length + 1, &self.ahead[from + chain.length + 1]);
            let Some(game) = chain.game.clone().after(&next.tokens) else { break };
            chain.all_legal = chain.all_legal && self.is_legal_alone(index);
            chain.all_stand &= chain.all_legal && Self::could_stand(next);
            chain.paragraph =
                (chain.tight && next.gap == Gap::Blank).then_some(index).or(chain.paragraph);
            chain.tight |= next.gap == Gap::None;
            (chain.game, chain.length, chain.width) = (game, chain.length + 1, next.moves());
        }
        Some(chain)
    }

    /// Whether the draft that a chain refuses begins another game, and is not this one's fault.
    fn begins_game(&mut self, chain: &Chain<G>) -> bool {
        let index = chain.length + 1;
        let next = &self.ahead[index];
        let wrapped = !chain.all_stand && (chain.length > 0 || chain.width == 1);
        let parted = next.gap != Gap::None && (chain.tight || !wrapped);
        if !self.is_legal_alone(index) {
            let alone = self.alone(index).map_or(0, |game| game.reach(&next.tokens));
            let joined = chain.game.clone().reach(&next.tokens);
            let is_tail = chain.game.is_over() && wrapped && !parted && next.moves() <= chain.width;
            // In a list of games, the line after a bad one begins a game too.
            let in_list =
                !wrapped && (!self.may_follow(index + 1) || self.is_legal_alone(index + 1));
            return !is_tail && (alone > joined || alone == joined && (in_list || parted));
        }
        !wrapped
            || parted
            || next.moves() > chain.width
            || chain.game.is_over() && self.chain(index).is_some_and(|next| next.game.is_over())
    }

    /// Drops the lines that belong to a game with a fault in it.
    fn skip_rest(&mut self, mut length: usize, wrapped: bool, tight: bool) -> usize {
        let has_lines = length > 0;
        let width = self.ahead.iter().take(length + 1).map(Draft::moves).max().unwrap_or(0);
        while self.may_follow(length + 1) {
            let next = &self.ahead[length + 1];
            let begins = match wrapped {
                true => next.moves() > width + width / 2 || tight && next.gap == Gap::Blank,
                false if has_lines => self.is_legal_alone(length + 1),
                false => self
                    .alone(length + 1)
                    .is_some_and(|game| game.reach(&next.tokens) >= next.moves().min(4)),
            };
            if begins {
                break;
            }
            length += 1;
        }
        length
    }

    /// How many drafts after the first are of its game, and whether the other reading stands too.
    fn measure(&mut self) -> (usize, bool) {
        let Some(chain) = self.chain(0) else {
            let single = self.ahead[0].moves() == 1 && self.ahead[0].form.is_none();
            return (self.skip_rest(0, single, self.ahead[1].gap == Gap::None), false);
        };
        let (length, over) = (chain.length, chain.game.is_over());
        let refused = self.may_follow(length + 1);
        if refused && !self.begins_game(&chain) {
            // The refused line may only show that a game began at the last blank line.
            let reaches = |from: usize, games: &mut Self| {
                games.chain(from).is_some_and(|rest| from + rest.length > length)
            };
            return match chain.paragraph.filter(|&from| reaches(from, self)) {
                Some(from) => (from - 1, false),
                None => (self.skip_rest(length + 1, !chain.all_stand, chain.tight), false),
            };
        }
        let (first, last) = (&self.ahead[0], &self.ahead[length]);
        let labelled =
            first.opened && first.form.is_none() || first.tags.tagged || last.tags.claim.is_some();
        if chain.all_stand && length > 0 && !(labelled && (over || !refused)) {
            self.apart = length;
            // Games seldom fit together by chance for long.
            return (0, over || !refused || length >= 3);
        }
        let lone_move = refused
            && !over
            && self.ahead[length + 1].moves() == 1
            && self.is_legal_alone(length + 1);
        let has_paragraphs = chain.paragraph.is_some_and(|from| self.is_legal_alone(from));
        let has_lines = length > 0
            && chain.all_legal
            && !labelled_or_numbered(first, last)
            && first.moves() > 1;
        (length, lone_move && length == 0 || !over && !refused && (has_paragraphs || has_lines))
    }

    fn game(&mut self) -> Option<Read<Found<G>, G>> {
        while !self.peek(0).map(|draft| draft.has_body() || draft.whole)? {
            self.ahead.pop_front();
        }
        let known_apart = self.apart > 0;
        self.apart = self.apart.saturating_sub(1);
        let (length, ambiguous) =
            if !known_apart && self.may_follow(1) { self.measure() } else { (0, false) };
        let mut draft = self.ahead.pop_front()?;
        self.ahead.drain(..length).for_each(|next| draft.append(next));
        if ambiguous {
            draft.remark(Remark::Ambiguous { line: draft.line, joined: length > 0 });
        }
        // Tags under the last game can be no other's.
        if self.peek(0).is_some_and(|next| !next.has_body() && !next.whole)
            && self.peek(1).is_none()
        {
            self.ahead.pop_front().into_iter().for_each(|tags| draft.append(tags));
        }
        Some(finish(draft, &self.options))
    }

    /// The board of the next draft, if that is a picture and no more.
    fn picture(&mut self) -> Option<&Diagram> {
        let next =
            self.peek(0).filter(|next| next.form == Some(Form::Picture) && next.tokens.is_empty());
        next?.tags.header.board.as_ref()
    }
}

fn labelled_or_numbered<G: Notation>(first: &Draft<G>, last: &Draft<G>) -> bool {
    first.opened || first.tags.tagged || first.lead().is_some() || last.closed
}

fn final_board<G: Notation>(found: &Read<Found<G>, G>) -> Option<Diagram> {
    match found {
        Ok(Found::Game(reading)) => Some(reading.sheet.history.game().diagram()),
        _ => None,
    }
}

impl<G: Notation> Iterator for Games<'_, G> {
    type Item = Read<Found<G>, G>;

    /// A picture of where a game ends, over its moves or under them, is no game of its own.
    fn next(&mut self) -> Option<Self::Item> {
        if self.held.is_some() {
            return self.held.take();
        }
        let picture = self.picture().cloned();
        let found = self.game()?;
        if picture.is_some()
            && matches!(found, Ok(Found::Board { .. }))
            && self.peek(0).is_some_and(|next| next.form.is_none())
        {
            self.held = self.game();
            if self.held.as_ref().and_then(final_board) == picture {
                return self.held.take();
            }
        } else if self.picture().is_some_and(|below| final_board(&found).as_ref() == Some(below)) {
            self.ahead.pop_front();
        }
        Some(found)
    }
}
