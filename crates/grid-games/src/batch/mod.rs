//! Many games stepped at once into the caller's flat buffers, for learning.
//!
//! ```
//! use grid_games::AnyRules;
//! use grid_games::batch::{Batch, Buffers, Observations};
//!
//! let mut batch = Batch::new(AnyRules::new("reversi")?, 1, 0..2)?;
//! let (mut planes, mut mask) = ([0; 2 * 192], [false; 2 * 65]);
//! let (mut player, mut rewards, mut done) = ([0; 2], [0.0; 2 * 2], [false; 2]);
//! let observations = Observations::Bytes(&mut planes);
//! let mut buffers = Buffers::new(observations, &mut mask, &mut player, &mut rewards, &mut done);
//! batch.observe(&mut buffers)?;
//! assert!(buffers.mask[19] && buffers.mask[65 + 37]);
//! batch.step(&[19, 37], &mut buffers)?;
//! assert_eq!(buffers.player, [1, 1]);
//! # Ok::<(), grid_games::Refusal>(())
//! ```

#[cfg(feature = "bot")]
mod bots;
mod buffers;
mod error;
mod examples;
mod host;
mod lanes;
mod log;
#[cfg(feature = "search")]
pub mod search;
mod seeds;
mod stored;

pub use buffers::{Buffers, Observations};
pub use examples::Examples;
pub use host::{Arrays, Batched, Batches};
pub(crate) use {lanes::OfLanes, seeds::Seeds};

use crate::{AnyGame, AnyRules, Budget, Game, History, Match, Passes, Refusal, Seed, Settings};
use alloc::{boxed::Box, string::ToString, vec::Vec};
use core::{fmt, ops::Range};
use error::{BatchFault, in_game};
use grid_core::Encoding;

/// The most games in one batch.
const MAX_GAMES: usize = 1 << 20;

/// Games under one set of rules that take a turn together, and begin again when they end.
///
/// Actions and planes are those of [`Encode`](grid_core::Encode), and a forced pass is an action
/// like any other. A game's course depends only on the seed, its index and its actions, so a run
/// gives the same games however it is split into batches. With `serde` a batch is stored whole.
/// **A stored batch holds the secrets.**
#[derive(Clone)]
pub struct Batch {
    rules: AnyRules,
    lanes: Box<dyn OfLanes>,
    /// The actions of a step, whatever type of integer they came in.
    indices: Vec<usize>,
}

impl Batch {
    /// Begins a game for each of the indices. The seed gives the layouts of the hidden games, and
    /// who begins those.
    ///
    /// ```
    /// # use grid_games::{AnyRules, batch::Batch};
    /// let rules = AnyRules::new("planes")?;
    /// let (whole, half) = (Batch::new(rules.clone(), 7, 0..8)?, Batch::new(rules, 7, 4..8)?);
    /// assert_eq!(whole.game(5), half.game(1));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When there are no indices or more than 2²⁰, the game has no batches, or the rules give
    /// no game to play.
    pub fn new(
        rules: AnyRules,
        seed: impl Into<Seed>,
        indices: Range<u64>,
    ) -> Result<Self, Refusal> {
        Self::new_within(rules, seed, indices, &mut Budget::unlimited())
    }

    /// Like [`new`](Self::new), under a budget whose hook can stop it. Each game costs 1,024 nodes,
    /// and the search for a first layout at most the default budget.
    ///
    /// # Errors
    /// Also when the budget ends first.
    pub fn new_within(
        rules: AnyRules,
        seed: impl Into<Seed>,
        indices: Range<u64>,
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        Self::begin(rules, Seeds::new(seed.into(), indices)?, budget)
    }

    fn begin(rules: AnyRules, seeds: Seeds, budget: &mut Budget) -> Result<Self, Refusal> {
        let count = seeds.lanes.len();
        seeds::check_count(count as u64)?;
        Ok(Self {
            lanes: rules.own.lanes(seeds, budget)?,
            rules,
            indices: Vec::with_capacity(count),
        })
    }

    /// The rules.
    pub fn rules(&self) -> &AnyRules {
        &self.rules
    }

    /// The games' indices. Everywhere else a game goes by its place in the batch, from 0.
    pub fn indices(&self) -> impl ExactSizeIterator<Item = u64> {
        self.lanes.seeds().lanes.iter().map(|lane| lane.index)
    }

    /// The place of a game, from any type of integer.
    fn place(&self, given: impl Copy + TryInto<usize> + fmt::Display) -> Result<usize, BatchFault> {
        let place = given.try_into().ok().filter(|&place| place < self.indices().len());
        place.ok_or_else(|| BatchFault::NoGame(given.to_string()))
    }

    /// The shape of one game's arrays, and their symmetries.
    pub fn encoding(&self) -> Encoding {
        self.lanes.encoding()
    }

    /// Whether a plane holds shares from 0 to 1, which in bytes are 255ths. Any other holds flags,
    /// which are 0 or 1 in bytes too.
    ///
    /// ```
    /// # use grid_games::{AnyRules, batch::Batch};
    /// let batch = Batch::new(AnyRules::new("gomoku")?, 1, 0..1)?;
    /// assert!(batch.holds_shares(6) && !batch.holds_shares(0));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    pub fn holds_shares(&self, plane: usize) -> bool {
        plane < self.encoding().shape()[0] && self.lanes.shares().contains(&plane)
    }

    /// Writes the games as they stand, with no reward and no ending.
    ///
    /// # Errors
    /// When a buffer has another length. Nothing is then written.
    pub fn observe(&self, buffers: &mut Buffers<'_>) -> Result<(), Refusal> {
        self.lanes.observe(buffers)
    }

    /// Plays an action in each game, given by its index in any type of integer.
    ///
    /// A game that ends is marked as done and gets its rewards. Its observation, mask and player
    /// are then already those of its next game. Nothing is allocated, unless a game outgrows
    /// every preset: with many passes, more than 128 shots on a chart, or more than 10 pieces.
    ///
    /// # Errors
    /// When there is not one action for each game, a buffer has another length, or an action is
    /// illegal. The refusal has the first such game's place as the value `game`. No game is then
    /// changed, and nothing is written.
    pub fn step<A>(&mut self, actions: &[A], buffers: &mut Buffers<'_>) -> Result<(), Refusal>
    where
        A: Copy + TryInto<usize> + fmt::Display,
    {
        BatchFault::expect_length("actions", actions.len(), self.indices().len())?;
        self.indices.clear();
        self.indices.extend(actions.iter().map(|&index| index.try_into().unwrap_or(usize::MAX)));
        self.lanes.choose(&self.indices).map_err(|(place, illegal)| {
            let index = actions[place];
            let refusal = illegal.map(|refusal| refusal.with("action", index));
            in_game(
                place,
                refusal.unwrap_or_else(|| BatchFault::no_action(index, &self.encoding()).into()),
            )
        })?;
        self.lanes.play_chosen(&self.indices, buffers)
    }

    /// Writes the last board of each game that the last step ended, as the seat that made that step
    /// sees it. The other games' values are 0.
    ///
    /// # Errors
    /// When the buffer has another length.
    pub fn final_observation(&self, mut observations: Observations<'_>) -> Result<(), Refusal> {
        let expected = self.indices().len().saturating_mul(self.encoding().observation_len());
        BatchFault::expect_length("observations", observations.len(), expected)?;
        observations.clear();
        self.lanes.observe_ended(&mut observations);
        Ok(())
    }

    /// A batch of the games in some places, which may be repeated. Each keeps its index, and so goes
    /// on just as it would here.
    ///
    /// ```
    /// # use grid_games::{AnyRules, batch::Batch};
    /// let batch = Batch::new(AnyRules::new("planes")?, 1, 0..4)?;
    /// assert_eq!(batch.take(&[3, 0, 3])?.game(2), batch.game(3));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When a place has no game, or there are none or more than 2²⁰.
    pub fn take<P>(&self, places: &[P]) -> Result<Self, Refusal>
    where
        P: Copy + TryInto<usize> + fmt::Display,
    {
        seeds::check_count(places.len() as u64)?;
        let mut indices = Vec::with_capacity(places.len());
        for &place in places {
            indices.push(self.place(place)?);
        }
        Ok(Self { rules: self.rules.clone(), lanes: self.lanes.take(&indices), indices })
    }

    /// Numbers the games from 0 under another seed, which gives their searches, their bots and the
    /// games that follow them. So copies of one game come to differ.
    pub fn reseed(&mut self, seed: impl Into<Seed>) {
        // The count has been checked.
        let count = self.indices().len() as u64;
        if let Ok(seeds) = Seeds::new(seed.into(), 0..count) {
            self.lanes.reseed(seeds);
        }
    }

    /// Begins again with a seed's first games, under the same indices.
    ///
    /// # Errors
    /// As for [`new_within`](Self::new_within). Nothing has then changed.
    pub fn reset(&mut self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<(), Refusal> {
        *self = Self::begin(self.rules.clone(), self.lanes.seeds().anew(seed.into()), budget)?;
        Ok(())
    }

    /// Drops every game, and begins the one that would have followed it.
    ///
    /// ```
    /// # use grid_games::{AnyRules, batch::Batch};
    /// let mut batch = Batch::new(AnyRules::new("planes")?, 1, 0..1)?;
    /// let first = batch.game(0);
    /// batch.restart()?;
    /// assert_ne!(batch.game(0), first);
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// Only if a game refuses its own dealer's setup.
    pub fn restart(&mut self) -> Result<(), Refusal> {
        self.lanes.restart_all()
    }

    /// A copy of the game in a place, if there is one. **It holds the secrets.**
    pub fn game(&self, place: usize) -> Option<AnyGame> {
        Some(self.lanes.game(self.place(place).ok()?))
    }

    /// The game in a place as a match, with all its actions. As in the batch, passes are the player's
    /// to make. The seed gives the layouts of its rematches. **It holds the secrets.**
    ///
    /// # Errors
    /// When there is no such place.
    pub fn get_game(&self, place: usize, seed: impl Into<Seed>) -> Result<Match, Refusal> {
        let mut history = History::<AnyGame>::start(&self.lanes.setup(self.place(place)?))?;
        for action in
            self.lanes.log().get(place).iter().flat_map(|&at| self.lanes.action(at.into()))
        {
            history.play(action)?;
        }
        let settings = Settings::default().with_passes(Passes::Manual);
        Ok(Match::resume(&history, seed, settings)?.with_look(self.rules.look()))
    }

    /// Puts a match's game in a place, to go on from an opening or from chosen layouts. The games that
    /// follow it there are the usual ones.
    ///
    /// ```
    /// # use grid_games::{*, batch::Batch};
    /// let rules = AnyRules::new("gomoku")?;
    /// let opening = Match::random(rules.clone(), 4, 1)?;
    /// let mut batch = Batch::new(rules, 1, 0..16)?;
    /// batch.set_game(3, &opening)?;
    /// assert_eq!(batch.get_game(3, 1)?.record(), opening.record());
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When there is no such place, or the game has other rules or is over.
    pub fn set_game(&mut self, place: usize, game: &Match) -> Result<(), Refusal> {
        let (place, history) = (self.place(place)?, game.history()?);
        history.status().require_turn()?;
        let index = |&action| Some(self.lanes.index(action)? as log::Index);
        let actions: Option<Vec<_>> = history.actions().iter().map(index).collect();
        self.lanes.set(place, Some(history.setup()), &actions.ok_or(BatchFault::OtherRules)?)
    }
}

/// The layouts and the seed are secrets, so they are not shown.
impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Batch");
        fields
            .field("rules", &self.rules)
            .field("games", &self.indices().len())
            .finish_non_exhaustive()
    }
}
