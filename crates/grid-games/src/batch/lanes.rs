//! The games of a batch, on their own type.

use super::error::{BatchFault, in_game};
use super::kinds::Batched;
use super::{Buffers, MAX_GAMES};
use crate::{Budget, Generator, Player, Refusal, Seed, Size, Viewer};
use alloc::{string::ToString, vec, vec::Vec};
use core::{fmt, ops::Range};
use grid_core::{Encoding, batch::Mask};
use serde::{Deserialize, Serialize};

/// The games that are played and then written while they are still in the nearest cache.
const TOGETHER: usize = 16;

/// Where each game's chance comes from.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Seeds {
    /// Drawn from the caller's seed, so that near seeds share no game.
    key: Seed,
    first: u64,
    /// For each place, the number of games that it has finished or dropped.
    rounds: Vec<u64>,
}

impl Seeds {
    pub(super) fn new(seed: Seed, first: u64, count: u64) -> Result<Self, BatchFault> {
        let rounds = vec![0; Self::checked_count(first, count)?];
        Ok(Self { key: Generator::new(seed).seed(), first, rounds })
    }

    fn checked_count(first: u64, count: u64) -> Result<usize, BatchFault> {
        let fits = (1..=MAX_GAMES as u64).contains(&count) && first.checked_add(count).is_some();
        if fits { Ok(count as usize) } else { Err(BatchFault::Count(count)) }
    }

    pub(super) fn count(&self) -> usize {
        self.rounds.len()
    }

    pub(super) fn indices(&self) -> Range<u64> {
        self.first..self.first + self.count() as u64
    }

    /// Each index and round has a key of its own, and so a stream of its own.
    fn generator(&self, place: usize) -> Generator {
        let mut key: [u8; 32] = self.key.into();
        let numbers = [self.first + place as u64, self.rounds[place]].map(u64::to_le_bytes);
        key.iter_mut().zip(numbers.as_flattened()).for_each(|(byte, number)| *byte ^= number);
        Generator::new(key)
    }
}

/// No game in it is over.
pub(super) struct Lanes<G: Batched> {
    pub(super) games: Vec<G>,
    pub(super) source: G::Source,
    pub(super) seeds: Seeds,
    pub(super) encoding: Encoding,
    size: Size,
    /// Every action, by its index.
    actions: Vec<G::Action>,
    /// The action of each game in this step, once all are found legal.
    chosen: Vec<G::Action>,
}

impl<G: Batched> Lanes<G> {
    pub(super) fn new(
        rules: &G::Rules,
        seeds: Seeds,
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        let count = Seeds::checked_count(seeds.first, seeds.count() as u64)?;
        let source = budget.share(Budget::default().left(), |budget| G::source(rules, budget))?;
        let mut games = Vec::new();
        games.try_reserve_exact(count).map_err(|_| BatchFault::Memory(count))?;
        for place in 0..count {
            budget.spend(1024)?;
            games.push(G::deal(&source, || seeds.generator(place)));
        }
        games[0].status().require_turn()?;
        let view = games[0].view(Viewer::Spectator);
        let encoding = G::encoding(&view);
        let [_, rows, columns] = encoding.shape();
        let actions: Vec<_> = (0..).map_while(|index| G::action_at(&view, index)).collect();
        let (size, chosen) = (Size::new(columns, rows)?, vec![actions[0]; count]);
        Ok(Self { games, source, seeds, encoding, size, actions, chosen })
    }

    pub(super) fn observe(&self, buffers: &mut Buffers<'_>) -> Result<(), Refusal> {
        buffers.prepare(self.games.len(), &self.encoding)?;
        self.write(0..self.games.len(), buffers);
        Ok(())
    }

    /// Checks every action before any is played.
    pub(super) fn choose<A>(&mut self, indices: &[A]) -> Result<(), Refusal>
    where
        A: Copy + TryInto<usize> + fmt::Display,
    {
        BatchFault::expect_length("actions", indices.len(), self.games.len())?;
        let places = self.games.iter().zip(indices).zip(&mut self.chosen);
        for (place, ((game, &index), chosen)) in places.enumerate() {
            let Some(&action) = index.try_into().ok().and_then(|at: usize| self.actions.get(at))
            else {
                let (index, last) = (index.to_string(), self.actions.len() - 1);
                return Err(in_game(place, BatchFault::NoAction { index, last }.into()));
            };
            game.check(action)
                .map_err(|error| in_game(place, Refusal::from(error).with("action", index)))?;
            *chosen = action;
        }
        Ok(())
    }

    pub(super) fn play_chosen(&mut self, buffers: &mut Buffers<'_>) -> Result<(), Refusal> {
        let count = self.games.len();
        buffers.prepare(count, &self.encoding)?;
        for first in (0..count).step_by(TOGETHER) {
            let places = first..count.min(first + TOGETHER);
            let (games, actions) = (&mut self.games[places.clone()], &self.chosen[places.clone()]);
            G::play_each(&self.source, games, actions)?;
            for place in places.clone() {
                if let Some(outcome) = self.games[place].status().outcome() {
                    buffers.end(place, outcome);
                    self.restart(place);
                }
            }
            self.write(places, buffers);
        }
        Ok(())
    }

    fn write(&self, places: Range<usize>, buffers: &mut Buffers<'_>) {
        let (length, actions) = (self.encoding.observation_len(), self.actions.len());
        for (place, game) in places.clone().zip(&self.games[places]) {
            game.write(
                &mut buffers.observations.planes(self.size, place, length),
                &mut Mask::new(&self.encoding, &mut buffers.mask[place * actions..][..actions]),
            );
            buffers.player[place] = u8::from(game.status().turn() == Some(Player::Second));
        }
    }

    #[inline(never)]
    fn restart(&mut self, place: usize) {
        self.seeds.rounds[place] = self.seeds.rounds[place].wrapping_add(1);
        self.games[place] = G::deal(&self.source, || self.seeds.generator(place));
    }

    pub(super) fn restart_all(&mut self) {
        (0..self.games.len()).for_each(|place| self.restart(place));
    }

    pub(super) fn set(&mut self, place: usize, game: G) -> Result<(), Refusal> {
        let old = self.games.get_mut(place).ok_or(BatchFault::NoGame(place))?;
        if !game.has_rules_of(old) {
            return Err(BatchFault::OtherRules.into());
        }
        game.status().require_turn()?;
        *old = game;
        Ok(())
    }
}
