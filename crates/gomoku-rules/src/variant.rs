//! What wins, and what is forbidden.

use core::fmt;
use grid_core::Color;

/// Which runs win and which points are forbidden. Each direction is judged by itself, so five in
/// one wins even if the same stone makes six in another.
///
/// ```
/// use gomoku_rules::{Position, Variant};
///
/// let position: Position = "e8 f8 g8 i8 j8 /".parse()?;
/// assert!(position.wins("h8".parse()?, Variant::Freestyle));
/// assert!(!position.wins("h8".parse()?, Variant::Standard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins. A longer run is legal and does nothing.
    Standard,
    /// Black wins with exactly five, and may make no overline, double four or double three.
    /// White wins with five or more.
    Renju,
    /// Exactly five wins, unless opposing stones touch both ends. The edge does not block.
    Caro,
    /// As [`Caro`](Self::Caro), but six or more wins too, blocked or not.
    CaroOverline,
    /// Exactly five wins, and neither colour may make a double three.
    Omok,
}

grid_core::named!(Variant, "a variant":
    Freestyle => "freestyle", Standard => "standard", Renju => "renju", Caro => "caro",
    CaroOverline => "caro-overline", Omok => "omok",
);

impl Variant {
    /// Whether a run of six or more wins for a colour.
    #[inline]
    pub(crate) fn overline_wins(self, color: Color) -> bool {
        match self {
            Self::Freestyle | Self::CaroOverline => true,
            Self::Renju => color == Color::White,
            Self::Standard | Self::Caro | Self::Omok => false,
        }
    }

    /// Whether a five between two opposing stones is void.
    #[inline]
    pub(crate) fn ends_can_be_blocked(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }

    /// Whether a colour can have forbidden points.
    #[inline]
    pub(crate) fn restricts(self, color: Color) -> bool {
        matches!((self, color), (Self::Renju, Color::Black) | (Self::Omok, _))
    }
}

/// Why a point is forbidden. Where several apply, the first listed here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Foul {
    /// The stone would make six or more in a row.
    Overline,
    /// It would be part of two fours, which may share a line.
    DoubleFour,
    /// It would be part of two threes that can each become a straight four.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}
