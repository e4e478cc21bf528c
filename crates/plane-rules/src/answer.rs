//! What a bomber is told.

use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};

/// The answer to a bomb. It parses from its word, its mark or its Chinese character.
///
/// ```
/// use plane_rules::Answer;
///
/// for text in ["hurt", "X", "傷"] {
///     assert_eq!(text.parse(), Ok(Answer::Hurt));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// No plane is there: `miss`, `-`, 空.
    Miss,
    /// A plane, alive or not, but not its head: `hurt`, `X`, 傷, 伤, 中.
    Hurt,
    /// A head: `kill`, `O`, 沉, 死.
    Kill,
}

const NAMES: &[(&str, Answer)] = {
    use Answer::*;
    &[
        ("miss", Miss),
        ("hurt", Hurt),
        ("kill", Kill),
        ("-", Miss),
        ("x", Hurt),
        ("o", Kill),
        ("空", Miss),
        ("傷", Hurt),
        ("伤", Hurt),
        ("中", Hurt),
        ("沉", Kill),
        ("死", Kill),
    ]
};

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(text::name_of(self, NAMES).unwrap_or_default())
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        text::lookup(input, "", NAMES)
            .map_err(|_| ParseError::new(input, "an answer (miss, hurt, kill)"))
    }
}

grid_core::serde_as_text!(Answer);
