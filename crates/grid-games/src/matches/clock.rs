//! Clocks that are told the time.

use crate::{Ending, Match, Player, error::Fault};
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
    /// Whether time passes them by.
    #[serde(default)]
    pub(super) paused: bool,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Result<Self, Fault> {
        let left = [control.start_and_increment().0; 2];
        Self { control, left, now: None, paused: false }.checked()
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
    fn run(&mut self, running: [bool; 2], now: Millis) -> [bool; 2] {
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

impl Match {
    /// Tells the match the time, and returns the ending if a flag has fallen.
    ///
    /// The clocks start at the first call, and each request counts as made at the latest time that
    /// was told, so call this before each one. An earlier time than the latest changes nothing. A
    /// seat that is still placing when its time is up loses; if both are, the game is called off.
    ///
    /// ```
    /// # use grid_games::*;
    /// let settings = Settings::default().with_clock(TimeControl::PerMove(Millis(1000)));
    /// let mut game = Match::with_settings(AnyRules::new("gomoku")?, 1, settings)?;
    /// assert_eq!(game.tick(Millis(5000)), None);
    /// assert_eq!(game.tick(Millis(6000)), Some(Ending::Timeout(Player::First)));
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn tick(&mut self, now: impl Into<Millis>) -> Option<Ending> {
        let running = [Player::First, Player::Second].map(|seat| self.clock_runs(seat));
        let ending = match self.clock.as_mut()?.run(running, now.into()) {
            [false, false] => return None,
            [true, false] => Ending::Timeout(Player::First),
            [false, true] => Ending::Timeout(Player::Second),
            [true, true] => Ending::Abort,
        };
        self.end(ending).ok().map(|()| ending)
    }

    /// Stops both clocks at the latest time that was told, as until both players have come, or while
    /// the host is down. The game can go on meanwhile.
    ///
    /// ```
    /// # use grid_games::*;
    /// let settings = Settings::default().with_clock(TimeControl::PerMove(Millis(1000)));
    /// let mut game = Match::with_settings(AnyRules::new("gomoku")?, 1, settings)?;
    /// game.pause_clocks();
    /// assert_eq!(game.tick(Millis(60_000)), None);
    /// game.resume_clocks(Millis(90_000));
    /// assert_eq!(game.time_to_flag(), Some(Millis(1000)));
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn pause_clocks(&mut self) {
        self.clock.iter_mut().for_each(|clock| clock.paused = true);
    }

    /// Lets paused clocks run from `now`, which may be counted from a new origin.
    pub fn resume_clocks(&mut self, now: impl Into<Millis>) {
        if let Some(clock) = self.clock.as_mut().filter(|clock| clock.paused) {
            (clock.paused, clock.now) = (false, Some(now.into().min(Millis(MOST))));
        }
    }

    /// How long after the latest time that was told a flag falls, if a clock runs.
    pub fn time_to_flag(&self) -> Option<Millis> {
        let running = Player::ALL.iter().filter(|&&seat| self.clock_runs(seat));
        running.filter_map(|seat| Some(self.clock?.left[seat.index()])).min()
    }

    pub(super) fn clock_runs(&self, seat: Player) -> bool {
        self.clock.is_some_and(|clock| !clock.paused) && self.waits_for(seat)
    }
}
