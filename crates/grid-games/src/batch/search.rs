//! A tree search in every game of a batch, with one network asked about all their leaves at once.
//!
//! ```
//! use grid_games::batch::{Batch, Observations, search::Settings};
//!
//! let batch = Batch::new(grid_games::AnyRules::new("reversi")?, 1, 0..2)?;
//! let (mut planes, mut mask) = ([0; 2 * 192], [false; 2 * 65]);
//! let mut search = batch.search(Settings::new(16))?;
//! while search.ask(Observations::Bytes(&mut planes), &mut mask)? {
//!     // A network would look at the planes. This one knows nothing.
//!     search.answer(&[0.0; 2 * 65], &[0.0; 2])?;
//! }
//! assert!([19, 26, 37, 44].contains(&search.found().action[0]));
//! # Ok::<(), grid_games::Refusal>(())
//! ```

pub use grid_core::guided::{Gumbel, Method, Puct, Settings};

use super::error::{BatchFault, in_game};
use super::{Batch, Batched, Observations};
use crate::{Generator, Player, Refusal, Viewer};
use alloc::{boxed::Box, vec, vec::Vec};
use core::fmt;
use grid_core::{Encoding, guided};

/// The most actions in all the trees of a search, if every one were legal. Each takes 24 bytes.
pub(super) const MOST_EDGES: u64 = 1 << 29;

/// A search under way. It has its own copy of what each mover sees, so the batch stays as it is.
pub struct Search {
    trees: Box<dyn OfTrees>,
    encoding: Encoding,
    games: usize,
}

/// What a search has found, each array with the games one after another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found {
    /// The action to play.
    pub action: Vec<usize>,
    /// The improved policy, for a network to learn: games × actions.
    pub policy: Vec<f32>,
    /// The mean value for the seat to move.
    pub value: Vec<f32>,
}

impl Batch {
    /// Begins a search of every game. Its draws depend only on the seed, each game's index and how far
    /// that has come, so it finds the same however a run is split.
    ///
    /// # Errors
    /// When a setting is out of range, or games × simulations × actions is more than 2²⁹.
    pub fn search(&self, settings: Settings) -> Result<Search, Refusal> {
        let (encoding, games) = (self.encoding(), self.indices().len());
        if games as u64 * encoding.actions() as u64 * u64::from(settings.simulations) > MOST_EDGES {
            return Err(BatchFault::SearchTooLarge.into());
        }
        Ok(Search { trees: self.lanes.search(settings)?, encoding, games })
    }
}

impl Search {
    /// Writes a position of each game for the network, as a step would: first the games as they stand,
    /// and then a leaf for each simulation. Returns `false`, and writes nothing, once it is done.
    ///
    /// # Errors
    /// When a buffer has another length.
    pub fn ask(
        &self,
        mut observations: Observations<'_>,
        mask: &mut [bool],
    ) -> Result<bool, Refusal> {
        self.expect("observations", observations.len(), self.encoding.observation_len())?;
        self.expect("mask", mask.len(), self.encoding.actions())?;
        if !self.is_done() {
            self.trees.write(&self.encoding, &mut observations, mask);
        }
        Ok(!self.is_done())
    }

    /// Takes the network's logits, games × actions, and its value of each position for the seat to move
    /// there, from −1 to 1. The logits of illegal actions are not used.
    ///
    /// # Errors
    /// When an array has another length or a NaN, a value is infinite, or a logit is +∞. The search is
    /// then as it was.
    pub fn answer(&mut self, logits: &[f32], values: &[f32]) -> Result<(), Refusal> {
        let actions = self.encoding.actions();
        self.expect("logits", logits.len(), actions)?;
        self.expect("values", values.len(), 1)?;
        let is_sound = |logit: f32| logit < f32::INFINITY;
        // With no early exit, this runs on vectors.
        if !logits.iter().fold(true, |all, &logit| all & is_sound(logit)) {
            let place = logits.iter().take_while(|&&logit| is_sound(logit)).count() / actions;
            return Err(in_game(place, BatchFault::Network("a logit that is NaN or +inf").into()));
        }
        if let Some(place) = values.iter().position(|value| !value.is_finite()) {
            return Err(in_game(
                place,
                BatchFault::Network("a value that is NaN or infinite").into(),
            ));
        }
        self.trees.answer(logits, values);
        Ok(())
    }

    /// Whether it has had every answer.
    pub fn is_done(&self) -> bool {
        self.trees.is_done()
    }

    /// What it has found so far. Before the first answer, that is all zeros.
    pub fn found(&self) -> Found {
        let policy = vec![0.0; self.games * self.encoding.actions()];
        let mut found = Found { action: vec![0; self.games], policy, value: vec![0.0; self.games] };
        self.trees.fill(&mut found);
        found
    }

    fn expect(&self, array: &'static str, length: usize, each: usize) -> Result<(), BatchFault> {
        BatchFault::expect_length(array, length, self.games.saturating_mul(each))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("games", &self.games).finish_non_exhaustive()
    }
}

/// The arrays that these are given have the right lengths.
pub(crate) trait OfTrees: Send + Sync {
    fn is_done(&self) -> bool;
    fn write(&self, encoding: &Encoding, observations: &mut Observations<'_>, masks: &mut [bool]);
    fn answer(&mut self, logits: &[f32], values: &[f32]);
    fn fill(&self, found: &mut Found);
}

struct Trees<G: Batched> {
    searches: Vec<guided::Search<G>>,
    /// Any view under the rules tells each action's index.
    view: G::View,
}

pub(super) fn trees<G: Batched>(
    games: &[G],
    generator: impl Fn(usize) -> Generator,
    settings: Settings,
) -> Result<Box<dyn OfTrees>, Refusal> {
    let mut searches = Vec::with_capacity(games.len());
    for (place, game) in games.iter().enumerate() {
        let view = game.view(game.status().turn().unwrap_or(Player::First));
        searches.push(guided::Search::new(view, settings, generator(place))?);
    }
    Ok(Box::new(Trees::<G> { searches, view: games[0].view(Viewer::Spectator) }))
}

impl<G: Batched> OfTrees for Trees<G> {
    fn is_done(&self) -> bool {
        self.searches[0].is_done()
    }

    fn write(&self, encoding: &Encoding, observations: &mut Observations<'_>, masks: &mut [bool]) {
        for (place, search) in self.searches.iter().enumerate() {
            observations.write(search.leaf(), encoding, place, masks);
        }
    }

    fn answer(&mut self, logits: &[f32], values: &[f32]) {
        let rows = logits.chunks(logits.len() / values.len()).zip(values);
        for (search, (logits, &value)) in self.searches.iter_mut().zip(rows) {
            let logit = |action| logits.get(G::action_index(&self.view, action)?).copied();
            search.answer(|action| logit(action).unwrap_or(f32::NEG_INFINITY), value);
        }
    }

    fn fill(&self, all: &mut Found) {
        let index = |action| G::action_index(&self.view, action).unwrap_or_default();
        let actions = all.policy.len() / all.value.len();
        for (place, search) in self.searches.iter().enumerate() {
            let Some(found) = search.found() else { return };
            (all.action[place], all.value[place]) = (index(found.action), found.value);
            for (action, chance) in found.policy {
                all.policy[place * actions + index(action)] = chance;
            }
        }
    }
}
