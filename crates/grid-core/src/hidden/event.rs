//! Shots, what they change and how games end.

use super::{Coord, Impact, Ruleset};
use crate::{Ending, Player};
use core::fmt;
use smallvec::SmallVec;

/// A shot with its answer. The text is `C4=miss`, with any shown piece behind a colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shot<R: Ruleset> {
    /// Where it fell.
    pub at: Coord,
    /// What the shooter was told.
    pub answer: R::Answer,
    /// The piece that it brought down, where the rules show it.
    pub shown: Option<R::Piece>,
}

impl<R: Ruleset> Shot<R> {
    /// A shot that shows no piece.
    #[inline]
    pub const fn new(at: Coord, answer: R::Answer) -> Self {
        Self { at, answer, shown: None }
    }

    /// The same shot, showing a piece.
    #[must_use]
    pub const fn showing(self, piece: R::Piece) -> Self {
        Self { shown: Some(piece), ..self }
    }

    /// What the answer means.
    #[inline]
    pub fn impact(&self) -> Impact {
        R::impact(self.answer)
    }

    /// Whether all that this shot tells is so. It may tell less than the truth does.
    pub(super) fn agrees_with(&self, truth: &Self) -> bool {
        let length = R::told_length(self.answer);
        self.impact() == truth.impact()
            && (length.is_none() || length == R::told_length(truth.answer))
            && (self.shown.is_none() || self.shown == truth.shown)
    }
}

/// The shots that are answered together.
pub(super) type Volley<R> = SmallVec<[Shot<R>; 10]>;

/// What an action changed. Both players and any spectator may see it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(bound = ""))]
pub struct Event<R: Ruleset> {
    pub(super) player: Player,
    pub(super) at: Coord,
    pub(super) shots: Volley<R>,
}

impl<R: Ruleset> Event<R> {
    /// Who shot.
    pub const fn player(&self) -> Player {
        self.player
    }

    /// The cell that was called.
    pub const fn action(&self) -> Coord {
        self.at
    }

    /// The shots that were answered: this one, or under salvo rules none until the last is
    /// called, and then all in the order called.
    ///
    /// ```
    /// # use sea_battle_rules::{Game, Generator, Impact, Rules, Solo};
    /// let mut game = Solo::random(&Rules::RUSSIAN, &mut Generator::new(1))?;
    /// let event = game.play("A1".parse()?)?;
    /// assert_eq!((event.shots()[0].at, event.shots()[0].impact()), (event.action(), Impact::Hit));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shots(&self) -> &[Shot<R>] {
        &self.shots
    }

    /// The answer for this cell, unless the salvo goes on.
    pub fn answer(&self) -> Option<R::Answer> {
        self.shots.last().map(|shot| shot.answer)
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The winner brought down every piece.
    AllDown,
    /// Under equal turns, both did so in the same round.
    SameRound,
    /// A resignation or the like.
    Early(Ending),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllDown => f.write_str("every target is down"),
            Self::SameRound => f.write_str("both finished in the same round"),
            Self::Early(ending) => ending.fmt(f),
        }
    }
}
