//! What a person writes beside a move.

use crate::Cell;
use alloc::{boxed::Box, string::String, vec::Vec};

/// What is drawn on a cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Markup {
    /// A circle.
    Circle,
    /// A cross.
    Cross,
    /// A square.
    Square,
    /// A triangle.
    Triangle,
    /// A short text.
    Label(Box<str>),
}

/// The comment and the marks of a node in a [`Tree`](crate::Tree).
///
/// ```
/// use grid_core::{Cell, Markup, Notes};
///
/// let mut notes = Notes::default();
/// notes.comment = "The only defence".into();
/// notes.mark(Cell::default(), Markup::Label("A".into()));
/// assert_eq!(notes.marks().len(), 1);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Notes {
    /// The comment, or nothing.
    pub comment: String,
    /// Whether the move is marked out as one of note.
    pub highlighted: bool,
    /// SGF properties that have no field here, by name. They are written back to SGF.
    pub properties: Vec<(String, Vec<String>)>,
    marks: Vec<(Cell, Markup)>,
}

impl Notes {
    pub(super) const EMPTY: &Self = &Self {
        comment: String::new(),
        highlighted: false,
        properties: Vec::new(),
        marks: Vec::new(),
    };

    /// Whether there is nothing in them.
    pub fn is_empty(&self) -> bool {
        self == Self::EMPTY
    }

    /// The marks, row by row. Row 0 is on top, as a board is drawn.
    pub fn marks(&self) -> &[(Cell, Markup)] {
        &self.marks
    }

    /// Draws a mark. A cell has each shape once and one label, so a new label replaces the old.
    pub fn mark(&mut self, cell: Cell, mark: Markup) {
        let kind = |mark: &Markup| (!matches!(mark, Markup::Label(_))).then(|| mark.clone());
        let key = |(cell, mark): &(Cell, Markup)| (*cell, kind(mark));
        let new = (cell, mark);
        match self.marks.binary_search_by_key(&key(&new), key) {
            Ok(index) => self.marks[index] = new,
            Err(index) => {
                // Libraries have a label on each of millions of nodes.
                self.marks.reserve_exact(1);
                self.marks.insert(index, new);
            }
        }
    }

    /// Adds a paragraph to the comment.
    pub fn add_comment(&mut self, paragraph: &str) {
        if self.comment.is_empty() {
            self.comment = paragraph.into();
        } else if !paragraph.is_empty() {
            self.comment.extend(["\n", paragraph]);
        }
    }
}
