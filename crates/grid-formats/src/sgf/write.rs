//! From a game or a tree to SGF text.

use super::header::is_option;
use super::{INFO, SET_UP, STRUCTURE, date, notes, point};
use crate::notation::label_at;
use crate::{Header, Notation, Scoresheet};
use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, format, vec, vec::Vec};
use grid_core::{Color, Ending, Finish, NodeId, Size, Tree, Verdict};

/// Writes the main line of a game.
pub fn write_sheet<G: Notation>(sheet: &Scoresheet<G>) -> String {
    write_tree(&sheet.clone().into())
}

/// Writes a game with all its variations, comments and marks.
pub fn write_tree<G: Notation>(tree: &Tree<G>) -> String {
    let sheet = Scoresheet::new(tree.main_line(), tree.info.clone());
    let (mut out, size) = (Writer::new(&sheet), sheet.history.game().size());
    let (mut open, end) = (0, tree.end_of_line(NodeId::ROOT));
    // Each node hands down how many variations are open around it, and whose turn would be next.
    tree.walk((0, Color::Black), |node, game, (depth, next)| {
        let children = |node| tree.children(node).take(2).count();
        let forks = tree.parent(node).is_some_and(|parent| parent == end || children(parent) > 1);
        // The rules refuse what follows the main line's end, and SGF's main line must be playable.
        if out.on_main_line && tree.parent(node) == Some(end) {
            out.text += "\n(;";
            out.close();
        }
        (depth..open).for_each(|_| out.close());
        open = depth + usize::from(forks);
        out.text += if forks { "\n(" } else { "" };
        let (action, mover) = (tree.action(node), game.map_or(next, G::to_move));
        let leads_on =
            children(node) == 1 && tree.children(node).all(|child| tree.action(child).is_some());
        let implied = game.zip(action).is_some_and(|(game, action)| is_implied(game, action));
        if node != NodeId::ROOT && !(implied && leads_on && !forks && tree.notes(node).is_empty()) {
            out.node(action.map(|action| property_of(game, mover, action, size)));
        }
        out.notes::<G>(notes::properties(tree.notes(node)));
        (open, if action.is_some() { mover.other() } else { mover })
    });
    (0..=open).for_each(|_| out.close());
    out.text + "\n"
}

/// Whether this is a pass that the game's files leave out.
fn is_implied<G: Notation>(game: &G, action: G::Action) -> bool {
    G::SCORED && game.forced_pass() == Some(action)
}

/// The property for an action. `game` stands before it, unless the rules refuse the line.
fn property_of<G: Notation>(
    game: Option<&G>,
    mover: Color,
    action: G::Action,
    size: Size,
) -> (&'static str, String) {
    match G::label(action).and_then(|label| label_at::<G>(label, size)) {
        Some(cell) if game.is_none_or(G::places_a_piece) => (letter(mover), point(cell)),
        _ if Some(action) == G::PASS => (letter(mover), String::new()),
        _ => ("XA", action.to_string()),
    }
}

struct Writer {
    text: String,
    nodes: usize,
    /// A variation may name its own players and result, but on the main line those are the game's.
    on_main_line: bool,
}

impl Writer {
    fn new<G: Notation>(sheet: &Scoresheet<G>) -> Self {
        let mut out = Self { text: "(;FF[4]CA[UTF-8]".into(), nodes: 0, on_main_line: true };
        let Header { size, rules, options, board, to_move } = G::header(sheet.history.setup());
        out.property("GM", G::SGF_GAMES.first());
        out.property(
            "SZ",
            size.map(|size| match (size.width(), size.height()) {
                (width, height) if width == height => format!("{width}"),
                (width, height) => format!("{width}:{height}"),
            }),
        );
        out.property("RU", rules);
        for (name, property) in G::OPTIONS {
            out.property(
                property,
                options.iter().find(|option| option.0 == *name).map(|option| &option.1),
            );
        }
        let (info, is_void) = (&sheet.info, sheet.history.ending() == Some(Ending::Abort));
        let iso = info.date.as_deref().and_then(date::iso);
        out.property("XV", is_void.then_some("1"));
        out.property("PB", &info.black);
        out.property("PW", &info.white);
        out.property("EV", &info.event);
        out.property("DT", &iso);
        out.property("XD", info.date.as_ref().filter(|&date| Some(date) != iso.as_ref()));
        out.property("RE", sheet.result().map(result_text).or(is_void.then(|| "Void".into())));
        let by_cause = info
            .result
            .filter(|result| !matches!(result.finish, Finish::Played | Finish::Agreement));
        out.property(
            "XM",
            by_cause.and_then(|result| result.margin).map(|margin| margin.to_string()),
        );
        for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
            let pieces =
                board.iter().flat_map(|board| board.pieces()).filter(|piece| piece.1 == color);
            out.property(name, pieces.map(|(cell, _)| point(cell)));
        }
        // With nothing set up, a game would begin from its usual pieces.
        let empty = board.filter(|board| G::SCORED && board.pieces().next().is_none());
        let corner = empty.and_then(|board| board.size().cells().last());
        out.property("AE", corner.map(|corner| format!("aa:{}", point(corner))));
        out.property("PL", to_move.map(letter));
        out
    }

    fn node(&mut self, action: Option<(&str, String)>) {
        self.text +=
            if self.nodes.is_multiple_of(10) && !self.text.ends_with('(') { "\n;" } else { ";" };
        self.nodes += 1;
        action.into_iter().for_each(|(name, value)| self.property(name, [value]));
    }

    fn close(&mut self) {
        self.text.push(')');
        self.on_main_line = false;
    }

    /// Writes a node's other properties, each name once: lists are joined, and any other repeat
    /// begins a node of its own. A name that would be syntax becomes the first value of `XN`.
    fn notes<'a, G: Notation>(&mut self, properties: impl Iterator<Item = (&'a str, Vec<String>)>) {
        let (mut node, mut places) = (vec![], BTreeMap::new());
        for (mut name, mut values) in properties.filter(|(_, values)| !values.is_empty()) {
            if !self.is_plain(name) || is_option::<G>(name) {
                values.insert(0, name.into());
                name = "XN";
            }
            match places.get(name) {
                Some(&place) if notes::is_list(name) => {
                    let (_, list): &mut (_, Vec<_>) = &mut node[place];
                    list.append(&mut values);
                    continue;
                }
                Some(_) => {
                    node.drain(..).for_each(|(name, values)| self.property(name, values));
                    places.clear();
                    self.text.push(';');
                }
                None => {}
            }
            places.insert(name, node.len());
            node.push((name, values));
        }
        node.into_iter().for_each(|(name, values)| self.property(name, values));
    }

    fn is_plain(&self, name: &str) -> bool {
        let ours = ["B", "W", "XA", "XN"].contains(&name)
            || name != "AP" && STRUCTURE.contains(&name)
            || SET_UP.contains(&name)
            || self.on_main_line && INFO.contains(&name);
        let letter = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
        !ours && !name.is_empty() && name.bytes().all(letter)
    }

    fn property(&mut self, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            let escaped = value.as_ref().replace('\\', "\\\\").replace(']', "\\]");
            self.text.extend([if index == 0 { name } else { "" }, "[", &escaped, "]"]);
        }
    }
}

/// The name of a colour's move, and its mark in `PL` and `RE`.
pub const fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn result_text(verdict: Verdict) -> String {
    let Some(winner) = verdict.winner.map(letter) else {
        return if verdict.finish == Finish::Agreement { "Draw" } else { "0" }.into();
    };
    match (verdict.finish, verdict.margin) {
        (Finish::Resignation, _) => format!("{winner}+R"),
        (Finish::Timeout, _) => format!("{winner}+T"),
        (Finish::Forfeit, _) => format!("{winner}+F"),
        (_, Some(margin)) => format!("{winner}+{margin}"),
        (_, None) => format!("{winner}+"),
    }
}
