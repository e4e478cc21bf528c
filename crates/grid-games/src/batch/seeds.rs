//! Where each game's chance comes from.

use super::{MAX_GAMES, error::BatchFault};
use crate::{Generator, Seed};
use alloc::vec::Vec;
use core::ops::Range;
use serde::{Deserialize, Serialize};

/// What a generator is for. Each has its own streams, so no search can draw the true layout's numbers.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Layouts = 0,
    #[cfg(feature = "search")]
    Search = 1,
    #[cfg(feature = "bot")]
    Bot = 2,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lane {
    pub(super) index: u64,
    /// The number of games that it has finished or dropped.
    pub(super) round: u64,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seeds {
    /// Drawn from the caller's seed, so that near seeds share no game.
    key: Seed,
    /// By place.
    pub(super) lanes: Vec<Lane>,
}

impl Seeds {
    pub(super) fn new(seed: Seed, indices: Range<u64>) -> Result<Self, BatchFault> {
        check_count(indices.end.saturating_sub(indices.start))?;
        let lanes = indices.map(|index| Lane { index, round: 0 }).collect();
        Ok(Self { key: Generator::new(seed).seed(), lanes })
    }

    /// The same indices at their first games, under another seed.
    pub(super) fn anew(&self, seed: Seed) -> Self {
        let lanes = self.lanes.iter().map(|&lane| Lane { round: 0, ..lane }).collect();
        Self { key: Generator::new(seed).seed(), lanes }
    }

    pub(super) fn take(&self, places: &[usize]) -> Self {
        Self { key: self.key, lanes: places.iter().map(|&place| self.lanes[place]).collect() }
    }

    /// Each index, round, purpose and number of actions played has a key of its own, and so a stream.
    pub(super) fn generator(&self, place: usize, purpose: Purpose, played: usize) -> Generator {
        let (mut key, Lane { index, round }) = (<[u8; 32]>::from(self.key), self.lanes[place]);
        let numbers = [index, round, purpose as u64, played as u64].map(u64::to_le_bytes);
        key.iter_mut().zip(numbers.as_flattened()).for_each(|(byte, number)| *byte ^= number);
        Generator::new(key)
    }
}

pub(super) fn check_count(games: u64) -> Result<(), BatchFault> {
    if (1..=MAX_GAMES as u64).contains(&games) { Ok(()) } else { Err(BatchFault::Count(games)) }
}
