//! What a batch needs to know of a game.

use super::{OfLanes, Seeds, lanes::lanes};
use crate::{AnyAction, Budget, Generator, Host, Player, Refusal, Start};
use alloc::{boxed::Box, vec, vec::Vec};
use grid_core::batch::Observe;
use grid_core::{Encoding, Meter, Planes};

/// A hosted game that can be stepped in a [`Batch`](super::Batch). It says so with
/// `const BATCHES: Option<Batches<Self>> = Some(Batches::new())`.
///
/// The provided methods suit a game that has no secrets, and always begins in one way.
pub trait Batched: Host + Observe {
    /// Whether two games are under the same rules, and so may share a batch.
    fn has_rules_of(&self, other: &Self) -> bool;

    /// What gives game after game its setup. It is given a way to make that game's generator.
    ///
    /// # Errors
    /// When the rules give no game within the budget.
    fn dealer(
        rules: &Self::Rules,
        _meter: &mut Meter,
    ) -> Result<impl Fn(&dyn Fn() -> Generator) -> Self::Setup + Send + Sync + use<Self>, Refusal>
    {
        let setup = Self::setup(rules, &Start::default())?;
        Ok(move |_: &dyn Fn() -> Generator| setup.clone())
    }

    /// Plays a legal action in each game.
    ///
    /// # Errors
    /// That of an action that is not legal after all.
    #[inline]
    fn play_each(games: &mut [Self], actions: &[Self::Action]) -> Result<(), Self::Error> {
        games.iter_mut().zip(actions).try_for_each(|(game, &action)| game.play(action).map(drop))
    }
}

type Begin<R> = fn(&R, Seeds, &mut Budget) -> Result<Box<dyn OfLanes>, Refusal>;

/// The proof that a game is [`Batched`], for [`Host::BATCHES`].
#[derive(Debug)]
pub struct Batches<G: Host> {
    pub(crate) lanes: Begin<G::Rules>,
    pub(crate) arrays: fn(&G::View, Option<Player>) -> Arrays,
}

impl<G: Batched> Batches<G> {
    /// The batches of `G`.
    #[allow(clippy::new_without_default, reason = "it is only of use in a constant")]
    pub const fn new() -> Self {
        Self { lanes: lanes::<G>, arrays: Arrays::new::<G> }
    }
}

/// One view as arrays, with the meaning of their indices.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrays {
    /// The shapes and the symmetries.
    pub encoding: Encoding,
    /// Planes × rows × columns.
    pub observation: Vec<f32>,
    /// Whether each action is legal.
    pub mask: Vec<bool>,
    /// Every action, by its index.
    pub actions: Vec<AnyAction>,
}

impl Arrays {
    /// With a seat, they are those of that seat while it is not to move.
    fn new<G: Batched>(view: &G::View, waiting: Option<Player>) -> Self {
        let encoding = G::encoding(view);
        let mut observation = vec![0.0; encoding.observation_len()];
        let mut mask = vec![false; encoding.actions()];
        let planes = &mut Planes::of_floats(encoding.size(), &mut observation);
        match waiting {
            Some(seat) => G::mark_for(view, seat, planes),
            // Only a buffer of another length is refused.
            None => _ = (G::mark(view, planes), G::legal_mask(view, &mut mask)),
        }
        let actions = (0..mask.len()).flat_map(|index| G::action_at(view, index));
        Self { encoding, observation, mask, actions: actions.map(AnyAction::of::<G>).collect() }
    }
}
