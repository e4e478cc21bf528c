//! Errors in a form that can be sent, translated and drawn.

use crate::text::ParseError;
use crate::{DiagramError, Game, HeaderError, ReplayError, SeedError};
use crate::{SizeError, TurnError};
use alloc::string::{String, ToString};
use alloc::{borrow::Cow, boxed::Box, collections::BTreeMap, vec::Vec};
use core::{error::Error, fmt};

/// Why something was refused, in any game: a stable code, the cells concerned, values for a
/// translation, and an English sentence.
///
/// ```
/// use grid_core::{Explain, Player, TurnError};
///
/// let refusal = TurnError::OutOfTurn(Player::Second).refusal();
/// assert_eq!((refusal.code(), refusal.value("seat")), ("out-of-turn", Some("second")));
/// assert_eq!(refusal.to_string(), "it is not the second player's turn");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RefusalData"))]
#[error("{}", .0.error)]
pub struct Refusal(Box<Parts>);

/// Why something was refused.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Parts {
    /// An English sentence, whose wording may change.
    error: String,
    /// The cause, under a name that later releases keep.
    code: Cow<'static, str>,
    /// The cells concerned, in the game's notation.
    cells: Vec<String>,
    /// What else a translation of the sentence needs.
    values: BTreeMap<String, String>,
}

impl Refusal {
    /// A refusal with a code and a sentence.
    ///
    /// ```
    /// let full = grid_core::Refusal::new("column-full", "column 3 is full").with("column", 3);
    /// assert_eq!(full.value("column"), Some("3"));
    /// ```
    pub fn new(code: &'static str, sentence: impl fmt::Display) -> Self {
        let (error, code) = (sentence.to_string(), code.into());
        Self(Box::new(Parts { error, code, cells: Vec::new(), values: BTreeMap::new() }))
    }

    /// The refusal of a request or of stored data that has the wrong form. The cause may quote the
    /// input, so its control characters are escaped.
    pub fn malformed(cause: impl fmt::Display) -> Self {
        Self::new("malformed", crate::text::printable(&cause.to_string()))
    }

    /// Adds the cells concerned.
    #[must_use]
    pub fn at(mut self, cells: impl IntoIterator<Item: fmt::Display>) -> Self {
        self.0.cells.extend(cells.into_iter().map(|cell| cell.to_string()));
        self
    }

    /// Adds a value for translations.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.0.values.insert(name.into(), value.to_string());
        self
    }

    /// The same cause in another sentence, for an error that wraps this one.
    #[must_use]
    pub fn worded(mut self, sentence: impl fmt::Display) -> Self {
        self.0.error = sentence.to_string();
        self
    }

    /// The cause, under a name that later releases keep, such as `occupied`.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The cells concerned, in the game's notation.
    pub fn cells(&self) -> &[String] {
        &self.0.cells
    }

    /// One of the values that a translation needs.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.0.values.get(name).map(String::as_str)
    }

    /// Each value with its name.
    pub fn values(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.values.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// An error that gives its code and cells. `?` turns one into a [`Refusal`].
pub trait Explain: Error {
    /// The error as a code, cells, values and its sentence.
    fn refusal(&self) -> Refusal;
}

impl<E: Explain> From<E> for Refusal {
    fn from(error: E) -> Self {
        error.refusal()
    }
}

impl Explain for core::convert::Infallible {
    fn refusal(&self) -> Refusal {
        match *self {}
    }
}

impl Explain for TurnError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::GameOver => Refusal::new("game-over", self),
            Self::OutOfTurn(seat) => Refusal::new("out-of-turn", self).with("seat", seat),
        }
    }
}

impl Explain for ParseError {
    fn refusal(&self) -> Refusal {
        Refusal::new("unreadable", self).with("text", self.text())
    }
}

impl Explain for SeedError {
    fn refusal(&self) -> Refusal {
        Refusal::new("bad-seed", self)
    }
}

impl Explain for SizeError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Side(side) => Refusal::new("bad-size", self).with("size", side),
            Self::Parse(error) => error.refusal(),
        }
    }
}

impl Explain for DiagramError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Size(error) => error.refusal(),
            _ => Refusal::new("bad-diagram", self),
        }
    }
}

impl Explain for HeaderError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Version(version) => {
                Refusal::new("unknown-version", self).with("version", version)
            }
            Self::Game { found, .. } => {
                Refusal::new("other-game", self).with("game", crate::text::excerpt(found))
            }
        }
    }
}

/// The code is that of the cause, and `number` is the action's place in the record.
impl<G: Game<SetupError: Clone + Into<Refusal>, Error: Clone + Into<Refusal>>> Explain
    for ReplayError<G>
{
    fn refusal(&self) -> Refusal {
        let cause: Refusal = match self {
            Self::Setup(cause) => cause.clone().into(),
            Self::Action { number, cause, .. } => cause.clone().into().with("number", number),
            Self::Ending(cause) => cause.clone().into(),
        };
        cause.worded(self)
    }
}
