//! What a player does, and what comes of it.

use crate::{Square, SquareSet, SquareSetIter};
use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};
use grid_core::{Color, Ending, Player, Size, Symmetry};

/// A move. Its text is a square or `pass`; `pa`, `ps` and `@@@@` parse as a pass too.
///
/// ```
/// use reversi_rules::Action;
///
/// assert_eq!("PA".parse(), Ok(Action::Pass));
/// assert_eq!("f5".parse(), "f5".parse().map(Action::Place));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Place a disc.
    Place(Square),
    /// Hand the turn over. Legal only when no disc can be placed.
    Pass,
}

impl Action {
    pub(crate) const PASS_WORDS: [&str; 4] = ["pass", "pa", "ps", "@@@@"];

    /// The square, unless it is a pass.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!("f5".parse::<Action>()?.square(), Square::new(4, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }

    /// Where a symmetry takes the move, or `None` if it is not on a board of that size.
    pub fn transformed(self, symmetry: Symmetry, size: Size) -> Option<Self> {
        self.square()
            .map_or(Some(self), |square| square.transformed(symmetry, size).map(Self::Place))
    }
}

impl From<Square> for Action {
    #[inline]
    fn from(square: Square) -> Self {
        Self::Place(square)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        match input.parse() {
            Ok(square) => Ok(Self::Place(square)),
            Err(_) if Self::PASS_WORDS.contains(&text::normalize(input).as_str()) => Ok(Self::Pass),
            Err(_) => Err(ParseError::new(input, "a move such as f5 or pass")),
        }
    }
}

grid_core::serde_as_text!(Action);

/// The placements in order, or the pass.
#[derive(Clone, Debug)]
pub(crate) struct Actions {
    pub(crate) squares: SquareSetIter,
    pub(crate) pass: bool,
}

impl Iterator for Actions {
    type Item = Action;

    #[inline(always)]
    fn next(&mut self) -> Option<Action> {
        self.squares
            .next()
            .map(Action::Place)
            .or_else(|| core::mem::take(&mut self.pass).then_some(Action::Pass))
    }

    #[inline]
    fn nth(&mut self, skip: usize) -> Option<Action> {
        let pass = core::mem::take(&mut self.pass) && skip == 0;
        self.squares.nth(skip).map(Action::Place).or(pass.then_some(Action::Pass))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = self.squares.len() + usize::from(self.pass);
        (length, Some(length))
    }
}

impl ExactSizeIterator for Actions {}

/// What a move changed, for an app to animate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Event {
    pub(crate) player: Player,
    pub(crate) color: Color,
    pub(crate) action: Action,
    pub(crate) flipped: SquareSet,
}

impl Event {
    /// The seat that moved.
    pub const fn player(&self) -> Player {
        self.player
    }

    /// The colour that moved.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The move.
    pub const fn action(&self) -> Action {
        self.action
    }

    /// The discs that changed colour.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let event = Reversi::default().play("f5".parse()?)?;
    /// assert!(event.flipped().eq(["e5".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn flipped(&self) -> SquareSetIter {
        self.flipped.iter()
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Reason {
    /// No square is empty.
    BoardFull,
    /// One colour has no discs left.
    Wipeout,
    /// Squares are empty, but neither side can move.
    Blocked,
    /// A resignation or the like.
    Early(Ending),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoardFull => f.write_str("the board is full"),
            Self::Wipeout => f.write_str("one colour is gone"),
            Self::Blocked => f.write_str("neither side can move"),
            Self::Early(ending) => ending.fmt(f),
        }
    }
}
