//! The parts of a tree in plain values.

use alloc::{string::String, vec::Vec};
use grid_core::{Markup, Verdict};
use serde::{Deserialize, Serialize};

/// A node of a [`Tree`](crate::Tree).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TreeNode {
    /// Its number. The root is 0.
    pub id: u32,
    /// The node before it.
    pub parent: Option<u32>,
    /// The nodes that may follow, the main one first.
    pub children: Vec<u32>,
    /// Its action. The root has none, nor has a node that only holds notes.
    pub action: Option<String>,
    /// Whether the rules allow the line to it. People's files hold lines that they do not.
    pub playable: bool,
    /// What its author wrote.
    pub comment: String,
    /// What its author drew on the board.
    pub marks: Vec<TreeMark>,
}

/// Something drawn on a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TreeMark {
    /// The cell.
    pub cell: String,
    /// `circle`, `cross`, `square`, `triangle` or `label`.
    pub mark: String,
    /// The text of a label.
    pub label: Option<String>,
}

impl TreeMark {
    pub(super) fn new(cell: String, mark: &Markup) -> Self {
        let (mark, label) = match mark {
            Markup::Label(text) => ("label", Some(String::from(&**text))),
            Markup::Cross => ("cross", None),
            Markup::Square => ("square", None),
            Markup::Triangle => ("triangle", None),
            _ => ("circle", None),
        };
        Self { cell, mark: mark.into(), label }
    }
}

/// What a file says about its game. It is a stranger's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TreeInfo {
    /// Who had black, or the first seat of a hidden game.
    pub black: Option<String>,
    /// Who had white, or the second seat.
    pub white: Option<String>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    /// The date, as it was given.
    pub date: Option<String>,
    /// The stated result, in English.
    pub result: Option<String>,
    /// The stated result as data.
    pub verdict: Option<Verdict>,
}
