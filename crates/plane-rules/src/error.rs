//! Refusals.

use grid_core::{Explain, Refusal};

/// Why there are no such rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side cannot hide this many planes.
    #[error("a side has 1 to 64 planes, not {0}")]
    Planes(usize),
    /// A drawing has this many heads.
    #[error("a plane has one head, drawn as H, not {0}")]
    Heads(usize),
    /// A drawing has a strange character.
    #[error("a plane is drawn with H, x and dots, not {0:?}")]
    Mark(char),
    /// A drawing is larger than any sheet.
    #[error("a plane is drawn within 26 rows and 26 columns")]
    TooLarge,
}

impl Explain for RulesError {
    fn refusal(&self) -> Refusal {
        let new = |code| Refusal::new(code, self);
        match self {
            Self::Planes(planes) => new("bad-piece-count").with("pieces", planes),
            Self::Heads(heads) => new("bad-shape-heads").with("heads", heads),
            Self::Mark(mark) => new("bad-shape-mark").with("mark", mark.escape_debug()),
            Self::TooLarge => new("shape-too-large"),
        }
    }
}
