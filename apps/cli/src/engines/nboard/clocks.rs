//! The clocks of a game in GGF.

use crate::engines::clock::Clock;
use reversi_rules::formats::Scoresheet;
use reversi_rules::{Color, Reversi};
use std::time::Duration;

/// By colour, where the game has one.
#[derive(Clone, Copy, Default)]
pub(super) struct Clocks([Option<Timed>; 2]);

#[derive(Clone, Copy)]
struct Timed {
    left: Duration,
    increment: Duration,
}

/// Hours, minutes and seconds, of which the first two may be left out.
pub(super) fn duration(text: &str) -> Option<Duration> {
    let add = |sum: f64, part: &str| Some(60.0 * sum + part.trim().parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(',').next()?.split(':').try_fold(0.0, add)?).ok()
}

impl Clocks {
    /// `TI`, or `TB` and `TW`, less the times of the moves. The reader keeps all these as properties.
    pub(super) fn of(sheet: &Scoresheet) -> Self {
        let properties = &sheet.info.properties;
        let mut clocks = Self(["TB", "TW"].map(|own| {
            let stated = |key| {
                properties.iter().find(|kept| kept.values.len() == 2 && kept.values[0] == key)
            };
            let mut parts = stated(own).or(stated("TI"))?.values[1].split('/').map(duration);
            let left = parts.next()?.filter(|left| !left.is_zero())?;
            Some(Timed { left, increment: parts.next().flatten().unwrap_or_default() })
        }));
        let movers = sheet.history.steps().map(|(game, _): (Reversi, _)| game.position().to_move());
        for (mover, number) in movers.zip(1..) {
            let timed = properties
                .iter()
                .find(|kept| kept.after == number && kept.name == grid_formats::sgf::SECONDS);
            clocks.charge(mover, timed.and_then(|kept| duration(kept.values.first()?)));
        }
        clocks
    }

    pub(super) fn charge(&mut self, color: Color, time: Option<Duration>) {
        if let (Some(clock), Some(time)) = (&mut self.0[color as usize], time) {
            clock.left = clock.left.saturating_sub(time).saturating_add(clock.increment);
        }
    }

    pub(super) fn get(&self, color: Color) -> Option<Clock> {
        self.0[color as usize].map(|Timed { left, .. }| Clock { left, ..Clock::default() })
    }
}
