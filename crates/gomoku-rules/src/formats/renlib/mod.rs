//! RenLib's `.lib` libraries: a tree of Renju moves on 15×15, with comments and labels.
//!
//! [`games`](super::games) reads them. A library is read as Renju in which a forbidden move loses
//! and anyone may pass, unless rules are given. The encoding of its text is detected, unless
//! [`Source::with_charset`] gives it. A title over a longer comment is its first line, and is also kept as the
//! SGF property `N`.
//!
//! ```
//! use gomoku_rules::formats::{self, Options, renlib};
//!
//! let read = |bytes: &[u8]| formats::games(bytes, &Options::default()).next().unwrap();
//! let tree = read(b"(;GM[4];B[hh](;W[hg]C[Direct])(;W[ig]C[Indirect]))")?.into_tree();
//! assert_eq!(read(&renlib::write(&tree, &Default::default())?)?.tree_moves(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod write;

pub use write::write;

use super::{
    Cause, Charset, Markup, NodeId, Notes, Options, ReadError, Reading, Remark, Source, TextError,
    Tree,
};
use crate::{Action, Gomoku, Passing, Penalty, Point, Rules};
use alloc::string::String;
use alloc::{borrow::Cow, boxed::Box, format, vec, vec::Vec};
use grid_core::{Cell, Explain, Size};
use grid_formats::{Found, Items};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;
const SIZE: Size = Size::of::<15, 15>();

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const HIGHLIGHTED: u8 = 0x10;
const COMMENT: u8 = 0x08;
const SHOWN_FIRST: u8 = 0x04;
const ONLY_A_LABEL: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// Parts a comment's title from the rest.
const TITLE_END: u8 = 0x08;

pub(super) fn games<'a>(source: &Source, options: &Options) -> Items<'a, Gomoku> {
    Box::new(core::iter::once(library(source, options).map(Found::Game)))
}

fn library(source: &Source, options: &Options) -> Result<Reading, ReadError> {
    let bytes = source.bytes();
    let body = if bytes.starts_with(&SIGNATURE[..7]) { bytes.get(HEADER..) } else { Some(bytes) };
    let mut rest =
        body.ok_or(ReadError::new(Cause::Missing("header", "the end of the 20-byte header")))?;
    let charset = survey(source, rest)?;
    let own = Rules::RENJU.with_penalty(Penalty::Loses).with_passing(Passing::Anytime);
    let rules = options.over(Options::from(own).with_size(SIZE)).map_err(ReadError::new)?;
    let mut tree = Tree::new(rules).map_err(ReadError::new)?;
    let (mut branch, mut forks) = (tree.trunk(), Vec::new());
    let (mut is_first, mut shown, mut refused) = (true, None, None);
    while let &[point, flags, ref after @ ..] = rest {
        let place = bytes.len() - rest.len();
        let at = |cause| ReadError::new(cause).with_text(&format!("byte {place}"));
        rest = after;
        let (comment, label) = texts(flags, &mut rest)
            .ok_or_else(|| at(Cause::Missing("end-of-comment", "the end of a comment")))?;
        let cell =
            Cell::new(point / 16, (point % 16).wrapping_sub(1)).filter(|&cell| SIZE.contains(cell));
        let action = match cell.and_then(|cell| Point::from_cell(cell, SIZE)) {
            Some(point) => Action::Place(point),
            None if point == 0 => Action::Pass,
            None => return Err(at(Cause::OffBoard)),
        };
        let is_root = core::mem::take(&mut is_first) && point == 0;
        forks.extend((flags & HAS_SIBLING != 0).then(|| branch.clone()));
        // A label is shown beside the moves that can come next, so it is the parent's.
        if let Some(((cell, label), notes)) =
            cell.zip(label).zip(label.and_then(|_| tree.notes_mut(branch.node()).ok()))
        {
            notes.mark(cell, Markup::Label(charset.decode(label).into()));
        }
        let is_move = flags & ONLY_A_LABEL == 0 && !is_root;
        if is_move && let Err(cause) = tree.graft(&mut branch, action) {
            refused.get_or_insert_with(|| Remark::Refused(at(Cause::Play(cause)).refusal()));
        }
        if !comment.is_empty() || flags & HIGHLIGHTED != 0 {
            tree.notes_mut(branch.node())
                .into_iter()
                .for_each(|notes| note(notes, charset, &comment, flags));
        }
        shown = (flags & SHOWN_FIRST != 0).then_some(branch.node()).or(shown);
        if flags & HAS_NO_CHILD != 0 {
            branch = forks.pop().unwrap_or_else(|| tree.trunk());
        }
    }
    // A line that cannot be played cannot be shown either, and the start stands in for it.
    let _ = shown.map(|node| tree.go_to(node));
    let mut reading = Reading::from(tree);
    reading.remarks.extend(refused);
    Ok(reading)
}

/// Holds a library against the limit on nodes before any is built, and names the charset of its text.
fn survey(source: &Source, body: &[u8]) -> Result<Charset, ReadError> {
    let nodes = || {
        let mut rest = body;
        core::iter::from_fn(move || texts(rest.split_off(..2)?[1], &mut rest))
    };
    if body.len() > 2 * NodeId::LIMIT && nodes().nth(NodeId::LIMIT).is_some() {
        return Err(ReadError::new(TextError::TooManyNodes));
    }
    // An old-style comment is ASCII, and is the only kind that is not borrowed.
    let borrowed =
        |comment| if let Cow::Borrowed(comment) = comment { Some(comment) } else { None };
    Ok(source.charset_of(
        nodes().flat_map(|(comment, label)| borrowed(comment).into_iter().chain(label)),
    ))
}

/// A comment, and a label if there is one.
type Texts<'a> = (Cow<'a, [u8]>, Option<&'a [u8]>);

/// Takes a node's comment and label off the bytes after its flags.
fn texts<'a>(flags: u8, rest: &mut &'a [u8]) -> Option<Texts<'a>> {
    let has_label = flags & MORE_FLAGS != 0 && rest.split_off(..2)?[1] & 1 != 0;
    // Text ends in a zero, and another pads it to an even length.
    let text = |rest: &mut &'a [u8]| {
        let length = rest.iter().position(|&byte| byte == 0)?;
        rest.split_off(..rest.len().min((length + 2) & !1)).map(|text| &text[..length])
    };
    let comment = if flags & COMMENT != 0 {
        text(rest)?.into()
    } else if flags & OLD_COMMENT != 0 {
        let pairs = rest.chunks_exact(2).position(|pair| (pair[0] | pair[1]) & 0x80 != 0)? + 1;
        let bytes = rest.split_off(..2 * pairs)?.iter().map(|byte| byte & 0x7f);
        bytes.filter(|&byte| byte != 0).collect()
    } else {
        Cow::default()
    };
    Some((comment, if has_label { Some(text(rest)?) } else { None }))
}

fn note(notes: &mut Notes, charset: Charset, comment: &[u8], flags: u8) {
    notes.highlighted |= flags & HIGHLIGHTED != 0;
    let mut parts = comment.splitn(2, |&byte| byte == TITLE_END);
    let mut next =
        || -> String { charset.decode(parts.next().unwrap_or_default()).replace("\r\n", "\n") };
    let (title, body) = (next(), next());
    // A title alone needs no mark of where it ends.
    if !title.is_empty() && !body.is_empty() && notes.comment.is_empty() {
        notes.properties.reserve_exact(1);
        notes.properties.push(("N".into(), vec![title.clone()]));
    }
    notes.add_comment(&title);
    notes.add_comment(&body);
}
