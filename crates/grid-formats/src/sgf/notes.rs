//! SGF's properties as a node's comment and marks, and back.

use super::{cell, point};
use alloc::{format, string::String, vec, vec::Vec};
use grid_core::{Markup, Notes};

const SHAPES: [(&str, Markup); 4] = [
    ("CR", Markup::Circle),
    ("MA", Markup::Cross),
    ("SQ", Markup::Square),
    ("TR", Markup::Triangle),
];

/// How far back a node is searched for a name, so that a huge node takes linear time.
const LOOK_BACK: usize = 64;

/// Whether a property's values are a list, to which a repeat adds.
pub(super) fn is_list(name: &str) -> bool {
    ["LB", "CR", "MA", "SQ", "TR", "SL", "AR", "LN", "DD", "VW"].contains(&name)
}

/// Adds a property to a node's notes.
pub(crate) fn note(notes: &mut Notes, name: String, mut values: Vec<String>) {
    let shape = SHAPES.iter().find(|(shape, _)| *shape == name).map(|(_, mark)| mark);
    let mark = |value: &String| match (shape, value.split_once(':')) {
        (Some(shape), _) => Some((cell(value)?, shape.clone())),
        (None, Some((at, label))) if name == "LB" => Some((cell(at)?, Markup::Label(label.into()))),
        _ => None,
    };
    match name.as_str() {
        "C" => values.drain(..).for_each(|paragraph| notes.add_comment(&paragraph)),
        "HO" if values == ["1"] => (notes.highlighted, values) = (true, Vec::new()),
        _ => values.retain(|value| mark(value).map(|(at, mark)| notes.mark(at, mark)).is_none()),
    }
    match notes.properties.iter_mut().rev().take(LOOK_BACK).find(|(known, _)| *known == name) {
        Some((_, known)) => known.append(&mut values),
        None if values.is_empty() => {}
        None => {
            // Files have a time on each of millions of moves.
            notes.properties.reserve_exact(usize::from(notes.properties.len() < 2));
            notes.properties.push((name, values));
        }
    }
}

/// A node's notes as properties.
pub(crate) fn properties(notes: &Notes) -> impl Iterator<Item = (&str, Vec<String>)> {
    let comment = (!notes.comment.is_empty()).then(|| ("C", vec![notes.comment.clone()]));
    let highlight = notes.highlighted.then(|| ("HO", vec!["1".into()]));
    let marks = notes.marks().iter().filter_map(|(at, mark)| match mark {
        Markup::Label(label) => Some(("LB", vec![format!("{}:{label}", point(*at))])),
        _ => Some((SHAPES.iter().find(|(_, shape)| shape == mark)?.0, vec![point(*at)])),
    });
    let others = notes.properties.iter().map(|(name, values)| (name.as_str(), values.clone()));
    comment.into_iter().chain(highlight).chain(marks).chain(others)
}
