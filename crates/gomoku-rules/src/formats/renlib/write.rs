//! From a tree to a library.

use super::{
    COMMENT, HAS_NO_CHILD, HAS_SIBLING, HEADER, HIGHLIGHTED, MORE_FLAGS, ONLY_A_LABEL, SHOWN_FIRST,
    SIGNATURE, SIZE, TITLE_END,
};
use crate::formats::{Charset, Format, Markup, NodeId, Notes, Tree, WriteError, WriteOptions};
use crate::{Action, Point};
use alloc::{string::ToString, vec, vec::Vec};
use grid_core::Cell;

/// Writes a tree's moves, comments, labels and current node. RenLib shows text in the system's
/// charset, which `options` can give in place of UTF-8.
///
/// # Errors
///
/// If the board is not 15×15, stones are set up, or the tree has an opening decision.
pub fn write(tree: &Tree, options: &WriteOptions) -> Result<Vec<u8>, WriteError> {
    let size = tree.setup().rules.size();
    if size != SIZE || tree.setup().start.is_some() {
        return Err(if size == SIZE {
            WriteError::SetUp(Format::Lib)
        } else {
            WriteError::Size(Format::Lib, size)
        });
    }
    let charset = options.charset.unwrap_or(Charset::UTF_8);
    let (tree, shown) = &only_moves(tree);
    let mut out = [SIGNATURE, &[3, 4]].concat();
    out.resize(HEADER, 0xff);
    // Each entry is a node, or a label on a point where no move is, and whether a sibling follows.
    let mut pending = vec![(Ok(NodeId::ROOT), None, false)];
    while let Some((entry, label, has_sibling)) = pending.pop() {
        let sibling = if has_sibling { HAS_SIBLING } else { 0 };
        let node = match entry {
            Ok(node) => node,
            Err(cell) => {
                push(
                    &mut out,
                    charset,
                    Some(cell),
                    sibling | ONLY_A_LABEL | HAS_NO_CHILD,
                    &Notes::default(),
                    label,
                );
                continue;
            }
        };
        let notes = tree.notes(node);
        let labels = notes.marks().iter().filter(|(cell, _)| SIZE.contains(*cell));
        let mut labels: Vec<_> = labels
            .filter_map(|(cell, mark)| {
                if let Markup::Label(label) = mark { Some((*cell, &**label)) } else { None }
            })
            .collect();
        let mut children = Vec::new();
        for child in tree.children(node) {
            let point = cell(tree.action(child))?;
            let label = labels.iter().position(|&(cell, _)| Some(cell) == point);
            children.push((Ok(child), label.map(|index| labels.remove(index).1), true));
        }
        children.extend(labels.into_iter().map(|(cell, label)| (Err(cell), Some(label), true)));
        children.last_mut().into_iter().for_each(|last| last.2 = false);
        let leaf = if children.is_empty() { HAS_NO_CHILD } else { 0 };
        let first = if node == *shown && node != NodeId::ROOT { SHOWN_FIRST } else { 0 };
        push(&mut out, charset, cell(tree.action(node))?, sibling | leaf | first, notes, label);
        pending.extend(children.into_iter().rev());
    }
    Ok(out)
}

fn cell(action: Option<Action>) -> Result<Option<Cell>, WriteError> {
    let Some(action) = action.filter(|&action| action != Action::Pass) else { return Ok(None) };
    action
        .point()
        .and_then(|point: Point| point.to_cell(SIZE))
        .map(Some)
        .ok_or_else(|| WriteError::Action(Format::Lib, action.to_string()))
}

/// The tree as a library can hold it, with its current node: a move on every node, and no two
/// alike at a fork.
fn only_moves(tree: &Tree) -> (Tree, NodeId) {
    let mut copy = tree.at_root();
    let (mut pending, mut shown) = (vec![(NodeId::ROOT, copy.trunk())], NodeId::ROOT);
    while let Some((node, mut branch)) = pending.pop() {
        pending.extend(tree.next_sibling(node).map(|sibling| (sibling, branch.clone())));
        // A line that the rules refuse is written like any other.
        let _ = tree.action(node).map(|action| copy.graft(&mut branch, action));
        shown = if node == tree.current() { branch.node() } else { shown };
        let notes = tree.notes(node);
        if let Some(Ok(kept)) = (!notes.is_empty()).then(|| copy.notes_mut(branch.node())) {
            kept.add_comment(&notes.comment);
            kept.highlighted |= notes.highlighted;
            kept.properties
                .extend(notes.properties.iter().filter(|(name, _)| name == "N").cloned());
            notes.marks().iter().for_each(|(cell, mark)| kept.mark(*cell, mark.clone()));
        }
        pending.extend(tree.children(node).next().map(|child| (child, branch)));
    }
    (copy, shown)
}

fn push(
    out: &mut Vec<u8>,
    charset: Charset,
    cell: Option<Cell>,
    mut flags: u8,
    notes: &Notes,
    label: Option<&str>,
) {
    flags |= if notes.comment.is_empty() { 0 } else { COMMENT };
    flags |= if notes.highlighted { HIGHLIGHTED } else { 0 };
    flags |= if label.is_some() { MORE_FLAGS } else { 0 };
    out.extend([cell.map_or(0, |cell| 16 * cell.row() + cell.column() + 1), flags]);
    out.extend(label.map(|_| [0, 1]).into_iter().flatten());
    if !notes.comment.is_empty() {
        let name = notes.properties.first().and_then(|(_, values)| values.first());
        let (title, body) = match notes.comment.split_once('\n') {
            Some((title, body)) if name.is_some_and(|name| name == title) && !body.is_empty() => {
                (title, Some(body))
            }
            Some(_) => ("", Some(&*notes.comment)),
            None => (&*notes.comment, None),
        };
        let body = body.map(|body| [vec![TITLE_END], text(body, charset)].concat());
        push_text(out, &[text(title, charset), body.unwrap_or_default()].concat());
    }
    label.into_iter().for_each(|label| push_text(out, &text(label, charset)));
}

/// Text as RenLib wants it: lines end in CR LF, and the bytes that are syntax become spaces.
fn text(text: &str, charset: Charset) -> Vec<u8> {
    charset.encode(&text.replace(['\0', TITLE_END.into()], " ").replace('\n', "\r\n")).into()
}

fn push_text(out: &mut Vec<u8>, text: &[u8]) {
    out.extend(text.iter().chain(&[0]));
    out.resize(out.len().next_multiple_of(2), 0);
}
