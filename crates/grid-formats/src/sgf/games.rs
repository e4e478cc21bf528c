//! From SGF's nodes to a game and its tree.

use super::header::{Head, is_option};
use super::parse::{Entry, Token, Tokens};
use super::{INFO, SET_UP, STRUCTURE, SgfError, cell, date, notes};
use crate::notation::label_at;
use crate::replay::{is_due, relaxed, skipped_pass};
use crate::{
    Cause, Cursor, File, Found, Items, Notation, Read, ReadError, Reading, Remark, TextError,
};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use grid_core::{Branch, Ending, Explain, Game, NodeId, Size, Tree, text};

/// A library can have a fault in each of a million variations, and the first few tell the story.
const MOST_REMARKS: usize = 8;

/// Reads the games of an SGF file one at a time, each with its whole tree.
pub fn games<'a, G: Notation>(file: File<'a>, options: &G::Options) -> Items<'a, G> {
    // People paste a game's nodes without their brackets.
    let fragment =
        file.text().trim_start().starts_with(";B[").then(|| format!("({})", file.text()));
    let (mut offset, mut start, options) = (0, Cursor::default(), options.clone());
    Box::new(core::iter::from_fn(move || {
        let text = fragment.as_deref().unwrap_or(file.text());
        let mut tokens = Tokens::new(text, offset, file.is_transcoded());
        tokens.skip_to_game()?;
        start.seek(text, tokens.offset);
        let read = game(&mut tokens, &options, Place { text, start });
        offset = tokens.offset;
        Some(read.map(Found::Game))
    }))
}

/// Where a game begins, from which the line of a fault is counted.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    text: &'a str,
    start: Cursor,
}

impl Place<'_> {
    fn line(mut self, offset: usize) -> usize {
        self.start.seek(self.text, offset)
    }

    pub(super) fn of_game<E>(self, cause: impl Into<Cause<E>>) -> ReadError<E> {
        ReadError::new(cause).on_line(self.line(self.start.offset))
    }

    pub(super) fn error<E>(self, entry: &Entry, cause: impl Into<Cause<E>>) -> ReadError<E> {
        let quoted = format!("{}[{}]", entry.name, text::excerpt(entry.value()));
        ReadError::new(cause).on_line(self.line(entry.offset)).with_text(&quoted)
    }
}

/// Reads the game that begins here, and moves past it whatever comes of that.
fn game<G: Notation>(
    tokens: &mut Tokens,
    options: &G::Options,
    place: Place,
) -> Read<Reading<G>, G> {
    let (start, mut head, mut on_main_line, mut nodes) = (*tokens, Head::default(), true, 0);
    let checked = tokens.check(|token| match token {
        Token::Property(entry) if on_main_line => head.add::<G>(entry),
        Token::Close => on_main_line = false,
        Token::Node => nodes += 1,
        _ => {}
    });
    if nodes > NodeId::LIMIT {
        return Err(place.of_game(TextError::TooManyNodes));
    }
    checked.map_err(|(cause, offset)| ReadError::new(cause).on_line(place.line(offset)))?;

    let header = head.header::<G>(options, place)?;
    let setup = G::setup(options, &header).map_err(|cause| place.of_game(cause))?;
    // A file with our own properties states every rule.
    let relaxing = header.options.is_empty().then_some(options);
    let Builder { mut tree, remarks, .. } = crate::replay::<G, _>(setup, relaxing, |history| {
        let size = history.game().size();
        Builder {
            tree: history.into(),
            size,
            place,
            relaxing,
            remarks: Vec::new(),
            moves: 0,
            on_main_line: true,
        }
        .build(start)
    })?;
    if let Some(entry) = head.find("XV") {
        tree.main_line()
            .end(Ending::Abort)
            .map_err(|cause| place.error(entry, Cause::Play(cause)))?;
        tree.end_main_line(Some(Ending::Abort));
    }
    let mut reading = Reading::from(tree);
    reading.remarks.extend(remarks);
    Ok(reading)
}

struct Builder<'a, G: Notation> {
    tree: Tree<G>,
    size: Size,
    place: Place<'a>,
    relaxing: Option<&'a G::Options>,
    remarks: Vec<Remark>,
    /// The moves so far.
    moves: usize,
    /// A fault on the main line is the game's, and any other only its variation's.
    on_main_line: bool,
}

impl<G: Notation> Builder<'_, G> {
    fn build(mut self, tokens: Tokens) -> Read<Self, G> {
        // There is no branch inside a variation that is left out.
        let mut branch = Some(self.tree.trunk());
        let (mut forks, mut node, mut nodes) = (Vec::new(), Vec::new(), 0_usize);
        for token in tokens {
            if !matches!(token, Token::Property(_)) && !node.is_empty() {
                if let Some(line) = &mut branch
                    && !self.node(line, &node, nodes == 1)?
                {
                    branch = None;
                }
                node.clear();
            }
            match token {
                Token::Property(entry) => node.push(entry),
                Token::Node => nodes += 1,
                Token::Open => forks.push(branch.clone()),
                Token::Close if forks.len() == 1 => break,
                Token::Close => (branch, self.on_main_line) = (forks.pop().flatten(), false),
            }
        }
        Ok(self)
    }

    /// Adds a node, and tells whether its line goes on.
    fn node(&mut self, branch: &mut Branch<G>, entries: &[Entry], is_root: bool) -> Read<bool, G> {
        let (before, mut kept) = (branch.node(), Vec::new());
        for entry in entries {
            let name = &*entry.name;
            let added = match action::<G>(entry, self.size) {
                Some(action) => {
                    self.moves += 1;
                    action.and_then(|action| self.play(branch, entry, action))
                }
                None if !SET_UP.contains(&name) => {
                    if self.on_main_line && INFO.contains(&name) {
                        self.info(entry);
                    } else if !STRUCTURE.contains(&name) && !is_option::<G>(name) {
                        kept.push(entry.owned());
                    }
                    continue;
                }
                None if self.on_main_line && self.moves == 0 => continue,
                None if branch.game().is_some_and(|game| confirms_turn(entry, game)) => continue,
                None => Err(SgfError::LateSetUp.into()),
            };
            // Only a refused move leaves its node behind, with no game.
            let is_held = branch.game().is_none() && branch.node() != before;
            if let Err(cause) = added {
                self.fault(entry, cause, is_held)?;
                if !is_held {
                    return Ok(false);
                }
            }
        }
        if !kept.is_empty() {
            if !is_root && branch.node() == before {
                let _ = self.tree.sprout(branch, None);
            }
            if let Ok(notes) = self.tree.notes_mut(if is_root { before } else { branch.node() }) {
                kept.into_iter().for_each(|(name, values)| notes::note(notes, name, values));
            }
        }
        Ok(true)
    }

    /// Makes a remark of a fault in a variation, unless other rules may lift it.
    fn fault(&mut self, entry: &Entry, cause: Cause<G::Error>, is_held: bool) -> Read<(), G> {
        if self.on_main_line || relaxed::<G>(self.relaxing, self.tree.setup(), &cause).is_some() {
            let error = self.place.error(entry, cause);
            return Err(if SET_UP.contains(&&*entry.name) {
                error
            } else {
                error.at_move(self.moves)
            });
        }
        // The first variation that is left out is told, however many came before it.
        if self.remarks.len() < MOST_REMARKS + usize::from(!is_held) {
            let remark = if is_held { Remark::Refused } else { Remark::Dropped };
            self.remarks.push(remark(self.place.error(entry, cause).refusal()));
        }
        Ok(())
    }

    fn play(
        &mut self,
        branch: &mut Branch<G>,
        entry: &Entry,
        action: G::Action,
    ) -> Result<(), Cause<G::Error>> {
        if let Some(pass) = branch.game().and_then(|game| skipped_pass(game, action)) {
            self.tree.graft(branch, pass).map_err(Cause::Play)?;
        }
        if branch.game().map_or(Ok(true), |game| is_due(game, entry.mover(), action))? {
            self.tree.sprout(branch, Some(action)).map_err(Cause::Play)?;
        }
        Ok(())
    }

    fn info(&mut self, entry: &Entry) {
        let value = entry.values().next().unwrap_or_default();
        let (info, value) = (&mut self.tree.info, value.trim());
        let known = (!matches!(value, "" | "?")).then(|| String::from(value));
        match &*entry.name {
            "PB" => info.black = known,
            "PW" => info.white = known,
            "EV" => info.event = known,
            "DT" => info.date = known,
            // It is stale if another program has changed the date.
            "XD" if date::iso(value) == info.date => info.date = known,
            "XM" => {
                let margin = value.parse().ok().filter(|margin: &f64| margin.is_finite());
                info.result.iter_mut().for_each(|result| result.margin = result.margin.or(margin));
            }
            "RE" => {
                info.result = crate::parse_result(value);
                let says_none = known.is_none() || matches!(&*text::normalize(value), "void" | "*");
                if info.result.is_none() && !says_none && self.remarks.len() < MOST_REMARKS {
                    self.remarks.push(Remark::passed_over(self.place.line(entry.offset), value));
                }
            }
            _ => {}
        }
    }
}

/// The action that a property holds, if it is one that holds an action.
fn action<G: Notation>(entry: &Entry, size: Size) -> Option<Result<G::Action, Cause<G::Error>>> {
    let value = entry.value();
    if entry.mover().is_none() {
        return (entry.name == "XA").then(|| Ok(value.parse()?));
    }
    // A letter and a number are a cell's own name, whichever way its rows are counted.
    let is_named = value.ends_with(char::is_numeric);
    let placed = || cell(value).filter(|_| !is_named).and_then(|cell| label_at::<G>(cell, size));
    let pass = || G::PASS.filter(|_| matches!(value, "" | "tt"));
    Some(
        placed()
            .map(G::named)
            .or_else(pass)
            .or_else(|| value.parse().ok())
            .ok_or(SgfError::Point.into()),
    )
}

/// Whether this is a `PL` that names the side that places the next piece anyway.
fn confirms_turn<G: Notation>(entry: &Entry, game: &G) -> bool {
    let passes = game.forced_pass().is_some();
    entry.name == "PL" && entry.side().is_some_and(|side| side == game.to_move() || passes)
}
