//! Where a batch writes.

use super::error::BatchFault;
use crate::{Outcome, Player};
use grid_core::batch::{Mask, Observe};
use grid_core::{Encoding, Planes};

/// The observations of all games, one after another: games × planes × rows × columns.
#[derive(Debug)]
#[non_exhaustive]
pub enum Observations<'a> {
    /// A flag is 0 or 1, and a [share](super::Batch::holds_shares) is in 255ths.
    Bytes(&'a mut [u8]),
    /// Exactly what [`Encode::observe`](grid_core::Encode::observe) writes.
    Floats(&'a mut [f32]),
}

/// The caller's arrays, each with the games one after another. Every value is written at each step.
#[derive(Debug)]
#[non_exhaustive]
pub struct Buffers<'a> {
    /// What the seat to move sees.
    pub observations: Observations<'a>,
    /// Which actions are legal: games × actions.
    pub mask: &'a mut [bool],
    /// The seat to move, as 0 or 1.
    pub player: &'a mut [u8],
    /// What the step earned each seat, as 1, 0 or −1: games × 2.
    pub rewards: &'a mut [f32],
    /// Whether the step ended the game.
    pub done: &'a mut [bool],
}

impl<'a> Buffers<'a> {
    /// Gathers the arrays. A batch checks their lengths when it is given them.
    pub fn new(
        observations: Observations<'a>,
        mask: &'a mut [bool],
        player: &'a mut [u8],
        rewards: &'a mut [f32],
        done: &'a mut [bool],
    ) -> Self {
        Self { observations, mask, player, rewards, done }
    }

    /// Checks the lengths, and then clears the rewards and endings.
    pub(super) fn prepare(&mut self, games: usize, encoding: &Encoding) -> Result<(), BatchFault> {
        for (array, found, each) in [
            ("observations", self.observations.len(), encoding.observation_len()),
            ("mask", self.mask.len(), encoding.actions()),
            ("player", self.player.len(), 1),
            ("rewards", self.rewards.len(), 2),
            ("done", self.done.len(), 1),
        ] {
            BatchFault::expect_length(array, found, games.saturating_mul(each))?;
        }
        self.rewards.fill(0.0);
        self.done.fill(false);
        Ok(())
    }

    /// Writes a game as it stands, in its place among many.
    #[inline(always)]
    pub(super) fn write(&mut self, game: &impl Observe, encoding: &Encoding, place: usize) {
        self.player[place] = u8::from(game.status().turn() == Some(Player::Second));
        self.observations.write(game, encoding, place, self.mask);
    }

    pub(super) fn end(&mut self, place: usize, outcome: Outcome) {
        self.done[place] = true;
        for (reward, &seat) in self.rewards[2 * place..].iter_mut().zip(Player::ALL) {
            *reward = outcome.reward(seat);
        }
    }
}

impl<'a> From<&'a mut [u8]> for Observations<'a> {
    fn from(values: &'a mut [u8]) -> Self {
        Self::Bytes(values)
    }
}

impl<'a> From<&'a mut [f32]> for Observations<'a> {
    fn from(values: &'a mut [f32]) -> Self {
        Self::Floats(values)
    }
}

impl Observations<'_> {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Bytes(values) => values.len(),
            Self::Floats(values) => values.len(),
        }
    }

    pub(super) fn clear(&mut self) {
        match self {
            Self::Bytes(values) => values.fill(0),
            Self::Floats(values) => values.fill(0.0),
        }
    }

    /// Writes what the seat to move sees of a game, and its legal actions, in its place among many.
    #[inline(always)]
    pub(super) fn write(
        &mut self,
        game: &impl Observe,
        encoding: &Encoding,
        place: usize,
        masks: &mut [bool],
    ) {
        let mask = &mut masks[place * encoding.actions()..][..encoding.actions()];
        game.write(&mut self.planes(encoding, place), &mut Mask::new(encoding, mask));
    }

    /// The planes of one game.
    #[inline(always)]
    pub(super) fn planes(&mut self, encoding: &Encoding, place: usize) -> Planes<'_> {
        let (size, length) = (encoding.size(), encoding.observation_len());
        match self {
            Self::Bytes(all) => Planes::of_bytes(size, &mut all[place * length..][..length]),
            Self::Floats(all) => Planes::of_floats(size, &mut all[place * length..][..length]),
        }
    }
}
