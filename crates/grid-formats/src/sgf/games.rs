//! From SGF's nodes to a game and its tree.

use super::parse::{Games, Token, Tokens};
use super::{Dialect, Entry, INFO, SET_UP, STRUCTURE, SgfError, find, notes};
use crate::{Cause, Found, Header, Items, Read, Reading, Remark, Source};
use crate::{ReadError, Scoresheet};
use alloc::string::ToString;
use alloc::{boxed::Box, vec::Vec};
use grid_core::{Branch, Color, Ending, Game, History, Info, Tree, text};

/// A library can have a fault in each of a million variations, and the first few tell the story.
const MOST_REMARKS: usize = 8;

/// Reads the games of an SGF file one at a time, each with its whole tree.
pub fn games<'a, G: Dialect>(source: Source<'a>, options: &G::Options) -> Items<'a, G> {
    // People paste a game's nodes without their brackets.
    let is_fragment = source.bytes().trim_ascii_start().starts_with(b";B[");
    let source = if is_fragment { source.enclosed(b'(', b')') } else { source };
    let (mut games, options) = (Games::default(), options.clone());
    Box::new(core::iter::from_fn(move || {
        let tokens = games.next(&source)?;
        Some(tokens.and_then(|tokens| game(&tokens, &options)).map(Found::Game))
    }))
}

fn game<G: Dialect>(tokens: &Tokens, options: &G::Options) -> Read<Reading<G>, G> {
    let head = head::<G>(tokens);
    let (setup, settled) = G::sgf_setup(&head, options, &stated::<G>(&head, options)?)?;
    let relaxing = (!settled).then_some(options);
    let mut sheet = crate::replay::<G, _>(setup, relaxing, |start| main_line(tokens, start))?;
    if let Some(entry) = find(&head, "XV") {
        sheet.history.end(Ending::Abort).map_err(|cause| entry.error(cause))?;
    }
    let mut reading = Reading::new(sheet);
    let unread =
        |entry: &&Entry| !matches!(&*text::normalize(entry.value()), "" | "?" | "void" | "*");
    if let Some(entry) =
        find(&head, "RE").filter(unread).filter(|_| reading.sheet.info.result.is_none())
    {
        reading
            .remarks
            .push(Remark::PassedOver { line: entry.line, text: text::excerpt(entry.value()) });
    }
    let Scoresheet { info, history } = &reading.sheet;
    if !info.properties.is_empty() || tokens.clone().forks() {
        let (mut tree, remarks) =
            crate::replay::<G, _>(history.setup().clone(), relaxing, |start| {
                tree(tokens, start, relaxing)
            })?;
        tree.info = info.clone();
        tree.info.properties.clear();
        tree.end_main_line(history.ending());
        reading.tree = Some(Box::new(tree));
        reading.remarks.extend(remarks);
    }
    Ok(reading)
}

/// What the main line says about the start: the set-up, the first move, and the first of each
/// property that gives the rules or the result.
fn head<G: Dialect>(tokens: &Tokens) -> Vec<Entry> {
    let (mut head, mut moved) = (Vec::new(), false);
    for entry in tokens.clone().main_line().filter_map(Token::into_entry) {
        let (name, moves) = (entry.name.as_str(), entry.mover().is_some());
        let gives_rules = STRUCTURE.contains(&name) || G::PRIVATE.contains(&name) || name == "RE";
        if !moved && (moves || SET_UP.contains(&name)) || gives_rules && find(&head, name).is_none()
        {
            head.push(entry);
        }
        moved |= moves;
    }
    head
}

fn stated<G: Dialect>(head: &[Entry], options: &G::Options) -> Read<Header, G> {
    if let Some(other) = find(head, "GM").filter(|entry| !G::GAMES.contains(&entry.value())) {
        return Err(other.error(G::Cause::other_game()));
    }
    let mut stated = Header::default();
    if let Some(entry) = find(head, "SZ") {
        let size =
            entry.value().parse().map_err(|cause: grid_core::SizeError| entry.error(cause))?;
        stated.size = Some(size);
        G::setup(options, &stated).map_err(|cause| entry.error(cause))?;
    }
    if let Some(entry) = find(head, "RU").filter(|entry| !matches!(entry.value(), "" | "?")) {
        stated.rules = Some(entry.value().into());
        G::setup(options, &stated).map_err(|cause| entry.error(cause))?;
    }
    let blank =
        G::setup(options, &stated).and_then(|setup| G::start(&setup).map_err(G::refused_setup));
    (stated.board, stated.to_move) = super::start(head, blank.map_err(ReadError::new)?.size())?;
    if stated.board.is_some() {
        stated.to_move.get_or_insert(Color::Black);
    }
    Ok(stated)
}

fn main_line<G: Dialect>(tokens: &Tokens, mut history: History<G>) -> Read<Scoresheet<G>, G> {
    let (mut info, mut moves, mut nodes) = (Info::default(), 0, 0);
    // Where this node's properties begin, and those of them that no move has followed.
    let (mut in_node, mut unplaced) = (0, 0);
    let size = history.game().size();
    for token in tokens.clone().main_line() {
        nodes += usize::from(matches!(token, Token::Node));
        let Some(entry) = token.into_entry() else {
            (in_node, unplaced) = (info.properties.len(), info.properties.len());
            continue;
        };
        let Some(action) = G::sgf_action(&entry, size) else {
            if !G::PRIVATE.contains(&entry.name.as_str()) && !confirms_turn(&entry, history.game())
            {
                entry.keep_in(&mut info, history.actions().len())?;
                notes::join_repeat(&mut info.properties, in_node);
            }
            continue;
        };
        moves += 1;
        let played = action.and_then(|action| crate::play(&mut history, entry.mover(), action));
        played.map_err(|cause| entry.error(cause).at_move(moves))?;
        // A node's properties are its move's, in whatever order they stand. The root's stay there.
        for property in info.properties[unplaced..].iter_mut().filter(|_| nodes > 1) {
            property.after = history.actions().len();
        }
        unplaced = info.properties.len();
    }
    Ok(Scoresheet::new(history, info))
}

/// Whether this is a `PL` that names the side that places the next piece anyway.
fn confirms_turn<G: Dialect>(entry: &Entry, game: &G) -> bool {
    let passes = game.forced_pass().is_some();
    entry.name == "PL" && entry.side().is_some_and(|side| side == game.to_move() || passes)
}

fn tree<G: Dialect>(
    tokens: &Tokens,
    start: History<G>,
    relaxing: Option<&G::Options>,
) -> Read<(Tree<G>, Vec<Remark>), G> {
    let tree = Tree::from(start);
    let mut grower = Grower {
        branch: Some(tree.trunk()),
        tree,
        relaxing,
        remarks: Vec::new(),
        moved: false,
        on_main_line: true,
    };
    let (mut forks, mut node, mut nodes) = (Vec::new(), Vec::new(), 0_usize);
    for token in tokens.clone() {
        if !matches!(token, Token::Property(_)) && !node.is_empty() {
            grower.node(core::mem::take(&mut node), nodes == 1)?;
        }
        match token {
            Token::Property(entry) => node.push(entry),
            Token::Node => nodes += 1,
            Token::Open => forks.push(grower.branch.clone()),
            Token::Close => (grower.branch, grower.on_main_line) = (forks.pop().flatten(), false),
        }
    }
    Ok((grower.tree, grower.remarks))
}

struct Grower<'a, G: Dialect> {
    tree: Tree<G>,
    /// `None` inside a variation that is left out.
    branch: Option<Branch<G>>,
    relaxing: Option<&'a G::Options>,
    remarks: Vec<Remark>,
    moved: bool,
    on_main_line: bool,
}

impl<G: Dialect> Grower<'_, G> {
    fn node(&mut self, entries: Vec<Entry>, is_root: bool) -> Read<(), G> {
        let Some(mut branch) = self.branch.take() else { return Ok(()) };
        let (size, before) = (self.tree.game().size(), branch.node());
        let mut kept = Vec::new();
        for entry in entries {
            let name = entry.name.as_str();
            let grown = match G::sgf_action(&entry, size) {
                Some(action) => action.and_then(|action| self.play(&mut branch, &entry, action)),
                None if !SET_UP.contains(&name) => {
                    let known = STRUCTURE.contains(&name)
                        || G::PRIVATE.contains(&name)
                        || self.on_main_line && INFO.contains(&name);
                    kept.extend((!known).then_some(entry));
                    continue;
                }
                None if self.on_main_line && !self.moved => continue,
                None if branch.game().is_some_and(|game| confirms_turn(&entry, game)) => continue,
                None => Err(SgfError::LateSetUp.into()),
            };
            if let Err(cause) = grown {
                let setup = self.tree.setup();
                let relaxed =
                    self.relaxing.and_then(|options| G::relaxed(options, setup, Some(&cause)));
                let error = entry.error(cause);
                if relaxed.is_some_and(|relaxed| relaxed != *setup) {
                    return Err(error);
                }
                // Only a refused move leaves its node behind, with no game.
                let held = branch.game().is_none() && branch.node() != before;
                let remark = if held { Remark::Refused } else { Remark::Dropped };
                if self.remarks.len() < MOST_REMARKS || !held && self.remarks.len() == MOST_REMARKS
                {
                    self.remarks.push(remark(error.to_string()));
                }
                if !held {
                    return Ok(());
                }
            }
        }
        if !kept.is_empty() && !is_root && branch.node() == before {
            let _ = self.tree.sprout(&mut branch, None);
        }
        let node = if is_root { before } else { branch.node() };
        for entry in kept {
            if let Ok(notes) = self.tree.notes_mut(node) {
                let (name, values) = entry.unescaped();
                notes::note(notes, name, values);
            }
        }
        self.branch = Some(branch);
        Ok(())
    }

    fn play(
        &mut self,
        branch: &mut Branch<G>,
        entry: &Entry,
        action: G::Action,
    ) -> Result<(), G::Cause> {
        self.moved = true;
        if let Some(pass) = branch.game().and_then(|game| crate::skip_forced_pass(game, action)) {
            self.tree.graft(branch, pass)?;
        }
        let over = branch.game().is_some_and(|game| game.status().is_over());
        match (entry.mover(), branch.game()) {
            _ if over && action == G::PASS => Ok(()),
            (Some(color), Some(game)) if color != game.to_move() && !over => {
                Err(Cause::wrong_color(color))
            }
            _ => Ok(self.tree.sprout(branch, Some(action))?),
        }
    }
}
