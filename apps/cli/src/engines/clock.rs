//! A reversi engine's share of its clock.

use crate::limits::LimitFlags;
use std::time::Duration;

/// Main time, and then periods in which so many moves are due (Canadian byo-yomi).
#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    pub(super) left: Duration,
    /// The moves due in what is left, or 0 in main time.
    pub(super) moves: u32,
    pub(super) period: Duration,
    pub(super) period_moves: u32,
}

impl Clock {
    /// The time for a move with so many empty squares: a share of what is left, less a tenth and
    /// 20 ms for the controller to hear of it.
    fn allowance(&self, empties: usize) -> Duration {
        let share = match self.moves {
            // The last sixteen squares or so take no time.
            0 => {
                let to_come = empties.saturating_sub(16) as u32 / 2 + 3;
                (self.left / to_come)
                    .max(self.period.checked_div(self.period_moves).unwrap_or_default())
            }
            moves => self.left / moves,
        };
        (share - share / 10).saturating_sub(Duration::from_millis(20))
    }

    /// Some limits, with no more time than this clock allows.
    pub(super) fn bound(&self, limits: LimitFlags, empties: usize) -> LimitFlags {
        let allowance = self.allowance(empties).as_millis();
        LimitFlags {
            time: Some(allowance.min(limits.time.unwrap_or(u64::MAX).into()) as u64),
            ..limits
        }
    }

    /// Not every controller sends `time_left`.
    pub(super) fn charge(&mut self, mut time: Duration) {
        if self.moves == 0 && time >= self.left {
            (time, self.left, self.moves) = (time - self.left, self.period, self.period_moves);
        }
        (self.left, self.moves) = match self.moves {
            1 => (self.period, self.period_moves),
            moves => (self.left.saturating_sub(time), moves.saturating_sub(1)),
        };
    }
}
