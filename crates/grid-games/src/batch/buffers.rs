//! Where a batch writes.

use super::error::BatchFault;
use crate::{Outcome, Player, Size};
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
        let observations = match &self.observations {
            Observations::Bytes(values) => values.len(),
            Observations::Floats(values) => values.len(),
        };
        for (array, found, each) in [
            ("observations", observations, encoding.observation_len()),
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

    pub(super) fn end(&mut self, place: usize, outcome: Outcome) {
        self.done[place] = true;
        for (reward, &seat) in self.rewards[2 * place..].iter_mut().zip(Player::ALL) {
            *reward = match outcome {
                Outcome::Win(winner) if winner == seat => 1.0,
                Outcome::Win(_) => -1.0,
                Outcome::Draw | Outcome::Void => 0.0,
            };
        }
    }
}

impl Observations<'_> {
    /// The planes of one game, whose observation has `length` values.
    #[inline(always)]
    pub(super) fn planes(&mut self, size: Size, place: usize, length: usize) -> Planes<'_> {
        match self {
            Self::Bytes(all) => Planes::of_bytes(size, &mut all[place * length..][..length]),
            Self::Floats(all) => Planes::of_floats(size, &mut all[place * length..][..length]),
        }
    }
}
