//! The players, the date and the result of a game.

use crate::Color;
use alloc::{string::String, vec::Vec};
use core::fmt;

/// What a file says about a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Info {
    /// Who played black.
    pub black: Option<String>,
    /// Who played white.
    pub white: Option<String>,
    /// The tournament or place.
    pub event: Option<String>,
    /// The date as it was written, since files agree on no form.
    pub date: Option<String>,
    /// The result that the file states, which need not be what the moves give.
    pub result: Option<Verdict>,
    /// SGF properties that have no field here. They are written back to SGF.
    pub properties: Vec<Property>,
}

/// An SGF property.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Property {
    /// How many actions had been played where it stood.
    pub after: usize,
    /// Its name, such as `C` for a comment.
    pub name: String,
    /// Its values, unescaped.
    pub values: Vec<String>,
}

impl Property {
    /// A property that stands after so many actions.
    pub fn new(after: usize, name: &str, values: Vec<String>) -> Self {
        Self { after, name: name.into(), values }
    }
}

/// A result as a file states it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// The winner, or `None` for a draw.
    pub winner: Option<Color>,
    /// By how much, if stated. Komi can make it a fraction.
    pub margin: Option<f64>,
    /// How the game ended.
    pub finish: Finish,
}

/// How a game ended, as a file states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Finish {
    /// On the board, or the file does not say.
    Played,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed on the result.
    Agreement,
    /// The loser forfeited the game.
    Forfeit,
}

impl Verdict {
    /// A result from its parts.
    pub const fn new(winner: Option<Color>, margin: Option<f64>, finish: Finish) -> Self {
        Self { winner, margin, finish }
    }

    /// The result in which black is so far ahead, or behind if the number is negative.
    pub fn from_black_margin(margin: f64, finish: Finish) -> Self {
        match margin {
            _ if margin > 0.0 => Self::new(Some(Color::Black), Some(margin), finish),
            _ if margin < 0.0 => Self::new(Some(Color::White), Some(-margin), finish),
            _ => Self::new(None, None, finish),
        }
    }
}

impl Finish {
    /// The name in stored data and in a translation's values.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Agreement => "agreement",
            Self::Forfeit => "forfeit",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(winner) = self.winner else { return f.write_str("a draw") };
        write!(f, "a win for {winner}")?;
        match (self.finish, self.margin) {
            (Finish::Resignation, _) => f.write_str(" by resignation"),
            (Finish::Timeout, _) => f.write_str(" on time"),
            (Finish::Forfeit, _) => f.write_str(" by forfeit"),
            (_, Some(margin)) => write!(f, " by {margin}"),
            (_, None) => Ok(()),
        }
    }
}
