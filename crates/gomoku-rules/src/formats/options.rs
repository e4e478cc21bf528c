//! The rules under which a file is read.

use crate::{Opening, Rules, RulesError, Variant};
use grid_core::Size;

/// What to read a file as. A file's own size and rules hold unless they are given here, and
/// freestyle on 15×15 stands in for what neither tells.
///
/// Most files do not say whether passes and forbidden moves may be played. A game that has one is
/// read with [`Passing::Allowed`](crate::Passing::Allowed) or
/// [`Penalty::Loses`](crate::Penalty::Loses), unless rules are given here.
///
/// ```
/// use gomoku_rules::{Rules, formats};
///
/// let options = formats::Options::from(Rules::CARO).with_size("20".parse()?);
/// assert!(formats::read(b"t20 a1", &options)[0].is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// Replaces the file's rules. Their size and opening rule apply where the file states none.
    pub rules: Option<Rules>,
    /// Replaces the file's size.
    pub size: Option<Size>,
    /// Replaces the file's opening rule.
    pub opening: Option<Opening>,
    /// Stands in for freestyle where neither the file nor `rules` tell the variant.
    pub usual: Option<Variant>,
}

impl Options {
    /// Sets the size.
    #[must_use]
    pub const fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets the opening rule.
    #[must_use]
    pub const fn with_opening(self, opening: Opening) -> Self {
        Self { opening: Some(opening), ..self }
    }

    /// Sets the variant of files that state none.
    #[must_use]
    pub const fn with_usual(self, variant: Variant) -> Self {
        Self { usual: Some(variant), ..self }
    }

    /// The rules to play by, given what a file states.
    pub(super) fn over(&self, file: Self) -> Result<Rules, RulesError> {
        let rules = self.rules.or(file.rules).unwrap_or(self.usual_rules());
        rules
            .with_opening(Opening::Free)?
            .with_size(self.size.or(file.size).unwrap_or(rules.size()))?
            .with_opening(self.opening.or(file.opening).unwrap_or(rules.opening()))
    }

    fn usual_rules(&self) -> Rules {
        Rules::from(self.usual.unwrap_or_default())
    }
}

impl From<Rules> for Options {
    fn from(rules: Rules) -> Self {
        Self { rules: Some(rules), ..Self::default() }
    }
}
