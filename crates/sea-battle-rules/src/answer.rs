//! What a shooter is told.

use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};

/// The answer to a shot. It parses from English and from Russian.
///
/// ```
/// use sea_battle_rules::Answer;
///
/// assert_eq!("Ранил".parse(), Ok(Answer::Hit));
/// assert_eq!("sunk3".parse(), Ok(Answer::Sunk(Some(3))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// Water: `miss`, мимо.
    Miss,
    /// A deck, but not the ship's last: `hit`, ранил, попал.
    Hit,
    /// A ship's last whole deck: `sunk`, убил, потопил, with the ship's length behind the word.
    /// A game always tells the length, and a chart filled in by hand need not.
    Sunk(Option<u8>),
    /// A wasted shot at a cell that was shot before: `repeat`, повтор.
    Repeat,
}

const NAMES: &[(&str, Answer)] = &[
    ("miss", Answer::Miss),
    ("hit", Answer::Hit),
    ("sunk", Answer::Sunk(None)),
    ("repeat", Answer::Repeat),
    ("мимо", Answer::Miss),
    ("ранил", Answer::Hit),
    ("попал", Answer::Hit),
    ("убил", Answer::Sunk(None)),
    ("потопил", Answer::Sunk(None)),
    ("повтор", Answer::Repeat),
];

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sunk(Some(length)) => f.pad(&alloc::format!("sunk{length}")),
            _ => f.pad(text::name_of(self, NAMES).unwrap_or_default()),
        }
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        let clean = text::normalize(input);
        let word = clean.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = &clean[word.len()..];
        match (text::lookup(word, "", NAMES), digits.parse()) {
            (Ok(answer), _) if digits.is_empty() => Ok(answer),
            (Ok(Self::Sunk(_)), Ok(length)) => Ok(Self::Sunk(Some(length))),
            _ => Err(ParseError::new(input, "an answer (miss, hit, sunk, sunk2)")),
        }
    }
}

grid_core::serde_as_text!(Answer);
