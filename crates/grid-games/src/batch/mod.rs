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

mod buffers;
mod error;
mod host;
mod lanes;
mod stored;

pub use buffers::{Buffers, Observations};
pub use host::{Arrays, Batched, Batches};
pub(crate) use lanes::{OfLanes, Seeds};

use crate::{AnyGame, AnyRules, Budget, Refusal, Seed};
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
        let count = indices.end.saturating_sub(indices.start);
        Self::begin(rules, Seeds::new(seed.into(), indices.start, count)?, budget)
    }

    fn begin(rules: AnyRules, seeds: Seeds, budget: &mut Budget) -> Result<Self, Refusal> {
        let count = seeds.checked_count()?;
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
    pub fn indices(&self) -> Range<u64> {
        self.lanes.seeds().indices()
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
    /// are then already those of its next game. Nothing is allocated, unless a hidden game outgrows
    /// every preset: more than 128 shots on a chart, or more than 10 pieces.
    ///
    /// # Errors
    /// When there is not one action for each game, a buffer has another length, or an action is
    /// illegal. The refusal has the first such game's place as the value `game`. No game is then
    /// changed, and nothing is written.
    pub fn step<A>(&mut self, actions: &[A], buffers: &mut Buffers<'_>) -> Result<(), Refusal>
    where
        A: Copy + TryInto<usize> + fmt::Display,
    {
        BatchFault::expect_length("actions", actions.len(), self.lanes.seeds().count())?;
        self.indices.clear();
        self.indices.extend(actions.iter().map(|&index| index.try_into().unwrap_or(usize::MAX)));
        self.lanes.choose(&self.indices).map_err(|(place, illegal)| {
            let (index, last) = (actions[place].to_string(), self.encoding().actions() - 1);
            let refusal = illegal.map(|refusal| refusal.with("action", &index));
            in_game(place, refusal.unwrap_or_else(|| BatchFault::NoAction { index, last }.into()))
        })?;
        self.lanes.play_chosen(buffers)
    }

    /// Drops every game, and begins the one that would have followed it.
    ///
    /// ```
    /// # use grid_games::{AnyRules, batch::Batch};
    /// let mut batch = Batch::new(AnyRules::new("planes")?, 1, 0..1)?;
    /// let first = batch.game(0);
    /// batch.restart();
    /// assert_ne!(batch.game(0), first);
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    pub fn restart(&mut self) {
        self.lanes.restart_all();
    }

    /// A copy of the game in a place, if there is one. **It holds the secrets.**
    pub fn game(&self, place: usize) -> Option<AnyGame> {
        self.lanes.game(place)
    }

    /// Puts a game in a place, to go on from an opening or from chosen layouts. The games that
    /// follow it there are the usual ones.
    ///
    /// ```
    /// # use grid_games::{*, batch::Batch};
    /// let rules = AnyRules::new("gomoku")?;
    /// let opening = AnyGame::start(&AnySetup::random(&rules, 4, &mut Generator::new(1))?)?;
    /// let mut batch = Batch::new(rules, 1, 0..16)?;
    /// batch.set_game(3, opening.clone())?;
    /// assert_eq!(batch.game(3), Some(opening));
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When there is no such place, or the game has other rules or is over.
    pub fn set_game(&mut self, place: usize, game: AnyGame) -> Result<(), Refusal> {
        self.lanes.set(place, &game)
    }
}

/// The layouts and the seed are secrets, so they are not shown.
impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Batch");
        fields.field("rules", &self.rules).field("indices", &self.indices()).finish_non_exhaustive()
    }
}
