//! Seats, turns and results.

use core::fmt;

/// A seat at the table. Each game maps seats to its colours, and a swap changes that map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// The seat that begins, unless the setup names the other.
    First,
    /// The other seat.
    Second,
}

crate::named!(Player, "a seat": First => "first", Second => "second");

impl Player {
    /// The other seat.
    ///
    /// ```
    /// # use grid_core::Player;
    /// assert_eq!(Player::First.other(), Player::Second);
    /// ```
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for a pair of per-seat values.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Outcome {
    /// This seat won.
    Win(Player),
    /// Neither won.
    Draw,
    /// The game was called off and has no result.
    Void,
}

impl Outcome {
    /// What it earns a seat: 1 for a win, −1 for a loss, and otherwise 0.
    ///
    /// ```
    /// # use grid_core::{Outcome, Player};
    /// assert_eq!(Outcome::Win(Player::First).reward(Player::Second), -1.0);
    /// ```
    #[inline]
    pub fn reward(self, seat: Player) -> f32 {
        match self {
            Self::Win(winner) if winner == seat => 1.0,
            Self::Win(_) => -1.0,
            Self::Draw | Self::Void => 0.0,
        }
    }
}

/// A way to end a game that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Ending {
    /// This seat gives up.
    Resign(Player),
    /// This seat ran out of time.
    Timeout(Player),
    /// The players agree to a draw.
    AgreedDraw,
    /// The game is called off.
    Abort,
}

impl Ending {
    /// The outcome that it gives.
    ///
    /// ```
    /// # use grid_core::{Ending, Outcome, Player};
    /// assert_eq!(Ending::Resign(Player::First).outcome(), Outcome::Win(Player::Second));
    /// ```
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Resign(loser) | Self::Timeout(loser) => Outcome::Win(loser.other()),
            Self::AgreedDraw => Outcome::Draw,
            Self::Abort => Outcome::Void,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Resign(_) => "resignation",
            Self::Timeout(_) => "time ran out",
            Self::AgreedDraw => "by agreement",
            Self::Abort => "called off",
        })
    }
}

/// Whose turn it is, or how the game ended and why.
///
/// ```
/// use grid_core::{Outcome, Player, Status};
///
/// let status = Status::Over { outcome: Outcome::Win(Player::First), reason: "four in a row" };
/// assert_eq!((status.turn(), status.winner()), (None, Some(Player::First)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Status<R> {
    /// This seat acts next.
    Turn(Player),
    /// Nobody acts any more.
    Over {
        /// Who won.
        outcome: Outcome,
        /// Why, in the game's own terms.
        reason: R,
    },
}

impl<R> Status<R> {
    /// The seat that acts next.
    #[inline]
    pub const fn turn(&self) -> Option<Player> {
        match self {
            Self::Turn(player) => Some(*player),
            Self::Over { .. } => None,
        }
    }

    /// The seat that acts next.
    ///
    /// # Errors
    /// [`TurnError::GameOver`] if there is none.
    #[inline]
    pub fn require_turn(&self) -> Result<Player, TurnError> {
        self.turn().ok_or(TurnError::GameOver)
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(&self) -> bool {
        matches!(self, Self::Over { .. })
    }

    /// The outcome, once there is one.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Turn(_) => None,
            Self::Over { outcome, .. } => Some(*outcome),
        }
    }

    /// The seat that won, if one has.
    #[inline]
    pub const fn winner(&self) -> Option<Player> {
        match self.outcome() {
            Some(Outcome::Win(player)) => Some(player),
            _ => None,
        }
    }
}

/// The refusals that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// Nobody may act.
    #[error("the game is over")]
    GameOver,
    /// This seat tried to act in the other's turn.
    #[error("it is not the {0} player's turn")]
    OutOfTurn(Player),
}
