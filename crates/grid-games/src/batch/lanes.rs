//! The games of a batch, on their own type.

use super::error::BatchFault;
use super::{Batched, Buffers, MAX_GAMES};
use crate::{AnyGame, Budget, Generator, Player, Refusal, Seed, Size, Viewer, from_json};
use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::Range;
use grid_core::{Encoding, batch::Mask};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The games that are played and then written while they are still in the nearest cache.
const TOGETHER: usize = 16;

/// Where each game's chance comes from.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seeds {
    /// Drawn from the caller's seed, so that near seeds share no game.
    key: Seed,
    first: u64,
    /// For each place, the number of games that it has finished or dropped.
    rounds: Vec<u64>,
}

impl Seeds {
    pub(super) fn new(seed: Seed, first: u64, count: u64) -> Result<Self, BatchFault> {
        let rounds = vec![0; Self::check(first, count)?];
        Ok(Self { key: Generator::new(seed).seed(), first, rounds })
    }

    pub(super) fn checked_count(&self) -> Result<usize, BatchFault> {
        Self::check(self.first, self.count() as u64)
    }

    fn check(first: u64, count: u64) -> Result<usize, BatchFault> {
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
struct Lanes<G: Batched, D> {
    games: Vec<G>,
    dealer: D,
    seeds: Seeds,
    encoding: Encoding,
    size: Size,
    /// Every action, by its index.
    actions: Vec<G::Action>,
    /// The action of each game in this step, once all are found legal.
    chosen: Vec<G::Action>,
}

pub(super) fn lanes<G: Batched>(
    rules: &G::Rules,
    seeds: Seeds,
    budget: &mut Budget,
) -> Result<Box<dyn OfLanes>, Refusal> {
    let dealer = budget.share(Budget::default().left(), |meter| G::dealer(rules, meter))?;
    let (count, mut games) = (seeds.count(), Vec::new());
    games.try_reserve_exact(count).map_err(|_| BatchFault::Memory(count))?;
    for place in 0..count {
        budget.spend(1024)?;
        games.push(dealer(&|| seeds.generator(place)));
    }
    games[0].status().require_turn()?;
    let view = games[0].view(Viewer::Spectator);
    let encoding = G::encoding(&view);
    let [_, rows, columns] = encoding.shape();
    let actions = (0..encoding.actions()).map(|index| G::action_at(&view, index));
    let actions: Option<Vec<_>> = actions.collect();
    let actions = actions.filter(|actions| !actions.is_empty());
    let actions = actions.ok_or(Refusal::malformed("the game lacks an action of its encoding"))?;
    let (size, chosen) = (Size::new(columns, rows)?, vec![actions[0]; count]);
    Ok(Box::new(Lanes { games, dealer, seeds, encoding, size, actions, chosen }))
}

pub(crate) trait OfLanes: Send + Sync {
    fn seeds(&self) -> &Seeds;
    fn encoding(&self) -> Encoding;
    fn shares(&self) -> &'static [usize];
    fn observe(&self, buffers: &mut Buffers<'_>) -> Result<(), Refusal>;
    /// Checks every action before any is played. The error has the first bad one's place, and its
    /// refusal if it is an action at all.
    fn choose(&mut self, indices: &[usize]) -> Result<(), (usize, Option<Refusal>)>;
    fn play_chosen(&mut self, buffers: &mut Buffers<'_>) -> Result<(), Refusal>;
    fn restart_all(&mut self);
    fn game(&self, place: usize) -> Option<AnyGame>;
    fn set(&mut self, place: usize, game: &AnyGame) -> Result<(), Refusal>;
    /// A game as the views that together tell all of it.
    fn store(&self, place: usize) -> Value;
    fn load(&mut self, place: usize, stored: &Value) -> Result<(), Refusal>;
}

impl<G: Batched, D: Fn(&dyn Fn() -> Generator) -> G> Lanes<G, D> {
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
        self.games[place] = (self.dealer)(&|| self.seeds.generator(place));
    }
}

fn views<G: Batched>(game: &G) -> Vec<G::View> {
    G::WITNESSES.iter().map(|&seat| game.view(seat)).collect()
}

impl<G: Batched, D: Fn(&dyn Fn() -> Generator) -> G + Send + Sync> OfLanes for Lanes<G, D> {
    fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    fn encoding(&self) -> Encoding {
        self.encoding
    }

    fn shares(&self) -> &'static [usize] {
        G::SHARES
    }

    fn observe(&self, buffers: &mut Buffers<'_>) -> Result<(), Refusal> {
        buffers.prepare(self.games.len(), &self.encoding)?;
        self.write(0..self.games.len(), buffers);
        Ok(())
    }

    fn choose(&mut self, indices: &[usize]) -> Result<(), (usize, Option<Refusal>)> {
        let places = self.games.iter().zip(indices).zip(&mut self.chosen);
        for (place, ((game, &index), chosen)) in places.enumerate() {
            *chosen = *self.actions.get(index).ok_or((place, None))?;
            game.check(*chosen).map_err(|error| (place, Some(error.into())))?;
        }
        Ok(())
    }

    fn play_chosen(&mut self, buffers: &mut Buffers<'_>) -> Result<(), Refusal> {
        let count = self.games.len();
        buffers.prepare(count, &self.encoding)?;
        for first in (0..count).step_by(TOGETHER) {
            let places = first..count.min(first + TOGETHER);
            let (games, actions) = (&mut self.games[places.clone()], &self.chosen[places.clone()]);
            G::play_each(games, actions)?;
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

    fn restart_all(&mut self) {
        (0..self.games.len()).for_each(|place| self.restart(place));
    }

    fn game(&self, place: usize) -> Option<AnyGame> {
        self.games.get(place).cloned().map(Into::into)
    }

    fn set(&mut self, place: usize, game: &AnyGame) -> Result<(), Refusal> {
        let old = self.games.get_mut(place).ok_or(BatchFault::NoGame(place))?;
        let game = game.get::<G>().filter(|game| game.has_rules_of(old));
        let game = game.ok_or(BatchFault::OtherRules)?;
        game.status().require_turn()?;
        old.clone_from(game);
        Ok(())
    }

    fn store(&self, place: usize) -> Value {
        json!(self.games.get(place).map(views))
    }

    fn load(&mut self, place: usize, stored: &Value) -> Result<(), Refusal> {
        let stored: Vec<G::View> = from_json(stored)?;
        let game = G::from_views(&stored).filter(|game| views(game) == stored);
        self.set(
            place,
            &game.ok_or(Refusal::malformed("its views are not those of one game"))?.into(),
        )
    }
}
