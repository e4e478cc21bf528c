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

/// All that a variant asks of one colour. Every rule, solver and bot reads it from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// What six or more in a row does.
    pub(crate) overline: Overline,
    /// What a five between two opposing stones does.
    pub(crate) shut_five: ShutFive,
    /// Which double threats are forbidden.
    pub(crate) ban: Ban,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overline {
    Wins,
    Idle,
    Forbidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShutFive {
    Wins,
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ban {
    None,
    /// Double threes. A three counts even if its straight four would make five elsewhere.
    Threes,
    /// Double threes and double fours, as the RIF defines them: a three counts only if it becomes
    /// a straight four without making five.
    ThreesAndFours,
}

impl Variant {
    /// The table of variants. It has no default row and no default column, so a new variant or a
    /// new term does not compile until every case is stated.
    #[inline(always)]
    pub(crate) const fn terms(self, color: Color) -> Terms {
        use Color::{Black, White};
        let (overline, shut_five, ban) = match (self, color) {
            (Self::Freestyle, Black | White) => (Overline::Wins, ShutFive::Wins, Ban::None),
            (Self::Standard, Black | White) => (Overline::Idle, ShutFive::Wins, Ban::None),
            (Self::Renju, Black) => (Overline::Forbidden, ShutFive::Wins, Ban::ThreesAndFours),
            (Self::Renju, White) => (Overline::Wins, ShutFive::Wins, Ban::None),
            (Self::Caro, Black | White) => (Overline::Idle, ShutFive::Idle, Ban::None),
            (Self::CaroOverline, Black | White) => (Overline::Wins, ShutFive::Idle, Ban::None),
            (Self::Omok, Black | White) => (Overline::Idle, ShutFive::Wins, Ban::Threes),
        };
        Terms { overline, shut_five, ban }
    }

    /// Whether a run of six or more wins for a colour.
    #[inline]
    pub(crate) const fn overline_wins(self, color: Color) -> bool {
        matches!(self.terms(color).overline, Overline::Wins)
    }

    /// Whether a five between two opposing stones can be void.
    #[inline]
    pub(crate) const fn ends_can_be_blocked(self) -> bool {
        matches!(self.terms(Color::Black).shut_five, ShutFive::Idle)
            || matches!(self.terms(Color::White).shut_five, ShutFive::Idle)
    }

    /// Whether a colour can have forbidden points.
    #[inline]
    pub(crate) const fn restricts(self, color: Color) -> bool {
        let Terms { overline, ban, .. } = self.terms(color);
        matches!(overline, Overline::Forbidden) || !matches!(ban, Ban::None)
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
