//! Clocks that are told the time.

use crate::{Player, error::Fault};
use core::time::Duration;
use serde::{Deserialize, Serialize};

/// Milliseconds: a length of time, or a moment counted from an origin that the caller keeps to,
/// such as the Unix epoch. Anything above 2^53 − 1 counts as that, which JavaScript holds exactly.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Millis(pub u64);

const MOST: u64 = (1 << 53) - 1;

impl From<Duration> for Millis {
    fn from(duration: Duration) -> Self {
        Self(duration.as_millis().min(MOST.into()) as u64)
    }
}

/// How long the players may think. Placing gets the base or the limit once, on top of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum TimeControl {
    /// A Fischer clock.
    Increment {
        /// The time for the whole game.
        base: Millis,
        /// What each action adds.
        increment: Millis,
    },
    /// A limit for each action.
    PerMove(Millis),
}

impl TimeControl {
    fn start_and_increment(self) -> (Millis, Millis) {
        match self {
            Self::Increment { base, increment } => (base, increment),
            Self::PerMove(limit) => (limit, Millis(0)),
        }
    }
}

/// Both seats' clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Clock {
    pub(super) control: TimeControl,
    /// By seat.
    pub(super) left: [Millis; 2],
    /// The latest time that was told. The clocks start at the first.
    now: Option<Millis>,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Result<Self, Fault> {
        Self { control, left: [control.start_and_increment().0; 2], now: None }.checked()
    }

    pub(super) fn checked(self) -> Result<Self, Fault> {
        let (start, increment) = self.control.start_and_increment();
        let mut times = [start, increment].into_iter().chain(self.left).chain(self.now);
        if start.0 > 0 && times.all(|time| time.0 <= MOST) {
            Ok(self)
        } else {
            Err(Fault::BadClock)
        }
    }

    pub(super) fn reset(&mut self) {
        self.left = [self.control.start_and_increment().0; 2];
    }

    /// Runs some seats' clocks up to `now`, or until a flag falls. Returns whose have.
    pub(super) fn run(&mut self, running: [bool; 2], now: Millis) -> [bool; 2] {
        let before = self.now.unwrap_or(now).0.min(MOST);
        let now = now.0.clamp(before, MOST);
        let seats = || (0..2).filter(|&seat| running[seat]);
        let elapsed = seats().map(|seat| self.left[seat].0).fold(now - before, u64::min);
        seats().for_each(|seat| self.left[seat].0 -= elapsed);
        self.now = Some(Millis(now));
        [0, 1].map(|seat| running[seat] && self.left[seat].0 == 0)
    }

    pub(super) fn after_action(&mut self, seat: Player) {
        let left = &mut self.left[seat.index()];
        *left = match self.control {
            TimeControl::Increment { increment, .. } => Millis((left.0 + increment.0).min(MOST)),
            TimeControl::PerMove(limit) => limit,
        };
    }

    /// Spent time stays spent, and the increment is returned. A limit for each move starts afresh.
    pub(super) fn take_back(&mut self, seat: Player) {
        let left = &mut self.left[seat.index()].0;
        match self.control {
            TimeControl::Increment { increment, .. } => {
                *left = left.saturating_sub(increment.0).max(1)
            }
            TimeControl::PerMove(_) => self.reset(),
        }
    }
}
