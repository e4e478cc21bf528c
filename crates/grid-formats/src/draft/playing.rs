//! Playing a draft's tokens, on trial or for good.

use super::{Draft, Step, Token, fits};
use crate::scan::{Claim, Form};
use crate::{Cause, ReadError, Scoresheet};
use crate::{Found, Header, Notation, Read, Reading, Remark};
use alloc::{format, string::ToString, vec, vec::Vec};
use grid_core::text::ParseError;
use grid_core::{Color, Game, History, Property};

/// A game, and what its text has shown of its numbering so far.
#[derive(Clone)]
pub(crate) struct Playing<G: Notation> {
    history: History<G>,
    moves: usize,
    /// How far the labels are off, once the first move has told.
    offset: Option<i8>,
    /// The last number, with the count of moves before it.
    number: Option<(u32, usize)>,
    /// A bare number that no move has followed yet.
    bare: Option<Token<G::Action>>,
    in_pairs: bool,
    /// Whether the moves have colours before them, and the first that does.
    colored: Option<Option<Color>>,
    /// Whether the first number may be any, as it may after a board.
    midway: bool,
    /// The first line whose numbers do not fit.
    misnumbered: Option<usize>,
}

/// How a draft begins, with a remark if its side to move had to be worked out.
fn header<G: Notation>(draft: &Draft<G>, options: &G::Options) -> (Header, Option<Remark>) {
    let mut header = draft.tags.header.clone();
    let first = draft.tokens.iter().find(|token| token.number().is_none());
    if let Some(Token { step: Step::Move { color, .. }, .. }) = first {
        header.to_move = header.to_move.or(*color);
    }
    let Some(board) = header.board.as_ref().filter(|_| header.to_move.is_none()) else {
        return (header, None);
    };
    let [black, white] = [Color::Black, Color::White]
        .map(|color| board.pieces().filter(|piece| piece.1 == color).count());
    let (side, remark) = match (draft.form, G::side_by_count(options, black, white)) {
        (Some(Form::Written), _) => {
            (Color::Black, (black == white + 1).then_some(Remark::SideAssumed(Color::Black)))
        }
        (_, side) => (side, Some(Remark::SideInferred(side))),
    };
    (Header { to_move: Some(side), ..header }, remark)
}

fn not_a_move<G: Notation>(text: &str) -> ReadError<G::Error> {
    ReadError::new(
        text.parse::<G::Action>()
            .err()
            .unwrap_or_else(|| ParseError::new(text, "a move of the game")),
    )
}

impl<G: Notation> Playing<G> {
    fn new(history: History<G>, draft: &Draft<G>) -> Self {
        let (moves, offset, number, bare, in_pairs, colored, misnumbered) = Default::default();
        Self {
            history,
            moves,
            offset,
            number,
            bare,
            in_pairs,
            colored,
            misnumbered,
            midway: draft.form.is_some(),
        }
    }

    /// The start of a draft's game, under rules that allow whatever a file leaves unsaid.
    pub(crate) fn trial(draft: &Draft<G>, options: &G::Options) -> Option<Self> {
        let setup = G::setup(options, &header(draft, options).0).ok()?;
        let setup = G::relaxed(options, &setup, None).unwrap_or(setup);
        Some(Self::new(History::start(&setup).ok()?, draft))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.history.status().is_over()
    }

    /// The game after some more tokens, if it takes them all.
    pub(crate) fn after(mut self, tokens: &[Token<G::Action>]) -> Option<Self> {
        tokens.iter().try_for_each(|token| self.feed(token)).ok().map(|()| self)
    }

    /// How many of some moves the game takes before the first that it refuses.
    pub(crate) fn accepts(mut self, tokens: &[Token<G::Action>]) -> usize {
        let before = self.moves;
        let _ = tokens.iter().try_for_each(|token| self.feed(token));
        self.moves - before
    }

    /// How many of some moves the game takes if the first that it refuses may be mended. That
    /// tells a game with a slip in it from moves that belong elsewhere.
    pub(crate) fn reach(mut self, tokens: &[Token<G::Action>]) -> usize {
        const MENDS: usize = 24;
        const BEYOND: usize = 12;
        let before = self.moves;
        let Some(at) = tokens.iter().position(|token| self.feed(token).is_err()) else {
            return self.moves - before;
        };
        let rest = &tokens[at + 1..tokens.len().min(at + 1 + BEYOND)];
        if let Some(pass) = self.history.forced_pass() {
            let _ = self.history.play(pass);
        }
        let mended = self.history.legal_actions().take(MENDS).map(|action| {
            let mut game = self.clone();
            (game.bare, game.moves) = (None, game.moves + 1);
            game.history.play(action).map_or(0, |_| 1 + game.accepts(rest))
        });
        self.moves - before + mended.max().unwrap_or(0)
    }

    fn feed(&mut self, token: &Token<G::Action>) -> Read<(), G> {
        let fed = match &token.step {
            &Step::Number { value, firm } => self.number(token, value, firm),
            &Step::Move { action, color } => self.play(action, color),
            Step::Bad(text) => Err(not_a_move::<G>(text)),
        };
        fed.map_err(|error| error.on_line(token.line).at_move(self.moves + 1))?;
        self.moves += usize::from(token.number().is_none());
        Ok(())
    }

    /// A bare number that does not fit the count is a move that lost its letter.
    fn number(&mut self, token: &Token<G::Action>, value: u32, firm: bool) -> Read<(), G> {
        self.no_bare_number()?;
        if self.number.is_some_and(|(first, at)| at == 0 && first > 1 && value > first)
            && !self.midway
        {
            return Err(ReadError::new(Cause::Missing("first-move", "move number 1")));
        }
        let in_step = match self.number {
            Some((last, at)) => {
                let (moves, step) = (self.moves - at, value.saturating_sub(last) as usize);
                let keeps_pairs = !self.in_pairs || step <= moves.div_ceil(2).max(1);
                self.in_pairs |= step > 0 && step < moves;
                fits(last, value, moves) && keeps_pairs && (firm || moves > 0 && step > 0)
            }
            None => {
                self.moves == 0 && (value == 1 || self.midway)
                    || firm && (self.moves == 0 || fits(1, value, self.moves))
            }
        };
        if !in_step && !firm {
            return Err(not_a_move::<G>(&value.to_string()));
        }
        self.misnumbered = self.misnumbered.or((!in_step).then_some(token.line));
        (self.number, self.bare) = (Some((value, self.moves)), (!firm).then(|| token.clone()));
        Ok(())
    }

    fn no_bare_number(&self) -> Read<(), G> {
        let Some(token) = &self.bare else { return Ok(()) };
        let text = token.number().unwrap_or_default().to_string();
        Err(not_a_move::<G>(&text).on_line(token.line).at_move(self.moves + 1))
    }

    fn play(&mut self, written: G::Action, color: Option<Color>) -> Read<(), G> {
        let mut action = written;
        if let Some(label) = G::label(written) {
            // A lone `b` or `w` among plain moves is a move that lost its number.
            let first = *self.colored.get_or_insert(color);
            if let Some(stray) = first.xor(color) {
                return Err(not_a_move::<G>(&stray.name()[..1]));
            }
            let offset =
                *self.offset.get_or_insert_with(|| self.history.game().label_offset(label));
            let outside = || ReadError::new(ParseError::new(&format!("{written}"), "on the board"));
            action = G::named(label.offset(-offset, -offset).ok_or_else(outside)?);
        }
        crate::play(&mut self.history, color, action)
            .map_err(|cause| ReadError::new(cause).with_text(&written.to_string()))?;
        self.bare = None;
        Ok(())
    }
}

/// Replays a whole game, and holds it against what its text states.
pub(crate) fn finish<G: Notation>(mut draft: Draft<G>, options: &G::Options) -> Read<Found<G>, G> {
    if let Some(fault) = draft.fault.take() {
        return Err(*fault);
    }
    if let Some((shown, form)) = draft.tags.shown.take().map(|shown| *shown) {
        // A board beside the moves is where they begin, unless they lead to it.
        if !draft.tokens.is_empty()
            && let Ok(Found::Game(reading)) = played(&draft, options)
            && Some(reading.sheet.history.game().diagram()) == shown.board
        {
            return Ok(Found::Game(reading));
        }
        let header = &mut draft.tags.header;
        (header.board, header.to_move, draft.form) =
            (shown.board, shown.to_move.or(draft.tags.side), Some(form));
    }
    played(&draft, options)
}

fn played<G: Notation>(draft: &Draft<G>, options: &G::Options) -> Read<Found<G>, G> {
    let (header, remark) = header(draft, options);
    let setup = G::setup(options, &header).map_err(|cause| {
        let known = G::setup(options, &Header { rules: None, ..header.clone() }).is_ok();
        let (line, text) = draft
            .tags
            .rules_line
            .zip(header.rules.as_deref())
            .filter(|_| known)
            .unwrap_or((draft.line, ""));
        ReadError::new(cause).on_line(line).with_text(text)
    })?;
    let mut remarks: Vec<_> = remark.into_iter().chain(draft.remarks.iter().cloned()).collect();
    if draft.tokens.is_empty() && draft.form.is_some() && !draft.tags.tagged {
        return Ok(Found::Board { setup, line: draft.line, remarks });
    }
    let replayed = crate::replay(setup, Some(options), |history| {
        let (mut game, mut info, mut fed) =
            (Playing::new(history, draft), draft.tags.info.clone(), 0);
        for (after, comment) in &draft.comments {
            draft.tokens[fed..*after].iter().try_for_each(|token| game.feed(token))?;
            info.properties.push(Property::new(
                game.history.actions().len(),
                "C",
                vec![comment.clone()],
            ));
            fed = *after;
        }
        draft.tokens[fed..].iter().try_for_each(|token| game.feed(token))?;
        game.no_bare_number().map(|()| (game, info))
    });
    let (Playing { history, misnumbered, .. }, mut info) =
        replayed.map_err(|error| error.on_line(draft.line))?;
    remarks.extend(misnumbered.map(Remark::Numbering));
    if let Some((claim, line, text)) = draft.tags.claim.clone() {
        info.result = claim.verdict(history.game());
        if claim == Claim::Unclear && !history.status().is_over() {
            remarks.push(Remark::PassedOver { line, text });
        }
    }
    let mut reading = Reading::new(Scoresheet::new(history, info));
    reading.remarks.splice(..0, remarks);
    Ok(Found::Game(reading))
}
