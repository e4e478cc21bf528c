//! From a game or a tree to SGF text.

use super::{Dialect, INFO, SET_UP, STRUCTURE, date, notes, point};
use crate::Scoresheet;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, string::String, vec, vec::Vec};
use grid_core::{Color, Diagram, Ending, Finish, History, Info, NodeId, Tree, Verdict};

/// Writes one game.
///
/// `root` has the game's own first properties, such as `GM` and `SZ`. `actions` has a property for
/// each action, or `None` for one that is left out. `result` stands in for `info.result`.
fn write(
    root: &[(&str, String)],
    set_up: Option<(Diagram, Color)>,
    info: &Info,
    result: Option<Verdict>,
    actions: impl Iterator<Item = Option<(&'static str, String)>>,
) -> String {
    let mut out = Writer::new(root, set_up, info, result);
    let mut kept: Vec<_> = info.properties.iter().collect();
    kept.sort_by_key(|property| property.after);
    let mut kept = kept.into_iter().peekable();
    let mut up_to = |played: usize, out: &mut Writer| {
        let due = core::iter::from_fn(|| kept.next_if(|property| property.after <= played));
        out.notes(due.map(|property| (property.name.as_str(), property.values.clone())));
    };
    for (played, action) in actions.enumerate() {
        up_to(played, &mut out);
        action.into_iter().for_each(|action| out.node(Some(action)));
    }
    up_to(usize::MAX, &mut out);
    out.text + ")\n"
}

/// Writes the main line of a game.
pub fn write_sheet<G: Dialect>(sheet: &Scoresheet<G>) -> String {
    let (history, result) = (&sheet.history, G::sgf_result(sheet));
    let noted: BTreeSet<_> = sheet.info.properties.iter().map(|property| property.after).collect();
    let nodes = history.steps().zip(1..).map(|((game, action), played)| {
        let plain = played < history.actions().len() && !noted.contains(&played);
        (!(is_implied(&game, action) && plain))
            .then(|| G::sgf_node(Some(&game), game.to_move(), action, game.size()))
    });
    let (root, set_up) = head(history, result);
    write(&root, set_up, &sheet.info, result, nodes)
}

/// Writes a game with all its variations, comments and marks.
pub fn write_tree<G: Dialect>(tree: &Tree<G>) -> String {
    let sheet = Scoresheet::new(tree.main_line(), tree.info.clone());
    let (result, size) = (G::sgf_result(&sheet), tree.game().size());
    let (root, set_up) = head(&sheet.history, result);
    let mut out = Writer::new(&root, set_up, &tree.info, result);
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
            out.node(action.map(|action| G::sgf_node(game, mover, action, size)));
        }
        out.notes(notes::properties(tree.notes(node)));
        (open, if action.is_some() { mover.other() } else { mover })
    });
    (0..=open).for_each(|_| out.close());
    out.text + "\n"
}

/// Whether this is a pass that the game's files leave out.
fn is_implied<G: Dialect>(game: &G, action: G::Action) -> bool {
    G::SCORED && game.forced_pass() == Some(action)
}

type Head = (Vec<(&'static str, String)>, Option<(Diagram, Color)>);

fn head<G: Dialect>(history: &History<G>, result: Option<Verdict>) -> Head {
    let (mut root, set_up) = G::sgf_root(history.setup());
    if history.ending() == Some(Ending::Abort) {
        root.push(("XV", "1".into()));
        root.extend(result.is_none().then(|| ("RE", "Void".into())));
    }
    (root, set_up)
}

struct Writer {
    text: String,
    nodes: usize,
    /// A variation may name its own players and result, but on the main line those are the game's.
    on_main_line: bool,
}

impl Writer {
    fn new(
        root: &[(&str, String)],
        set_up: Option<(Diagram, Color)>,
        info: &Info,
        result: Option<Verdict>,
    ) -> Self {
        let mut out = Self { text: "(;FF[4]CA[UTF-8]".into(), nodes: 0, on_main_line: true };
        let iso = info.date.as_deref().and_then(date::iso);
        let known = [
            ("PB", &info.black),
            ("PW", &info.white),
            ("EV", &info.event),
            ("DT", &iso),
            ("XD", &info.date.clone().filter(|date| Some(date) != iso.as_ref())),
            ("RE", &result.map(result_text)),
        ];
        root.iter().for_each(|(name, value)| out.property(name, [value]));
        known.iter().for_each(|(name, value)| out.property(name, *value));
        if let Some((diagram, to_move)) = set_up {
            for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
                let pieces = diagram.pieces().filter(|piece| piece.1 == color);
                out.property(name, pieces.map(|(cell, _)| point(cell)));
            }
            out.property("PL", [letter(to_move)]);
        }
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
    fn notes<'a>(&mut self, properties: impl Iterator<Item = (&'a str, Vec<String>)>) {
        let (mut node, mut places) = (vec![], BTreeMap::new());
        for (mut name, mut values) in properties.filter(|(_, values)| !values.is_empty()) {
            if !self.is_plain(name) {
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
        let ours = ["B", "W", "XA", "XF", "XL", "XN", "XO", "XP", "XV"].contains(&name)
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
