//! The games of a batch, on their own type.

use super::error::BatchFault;
use super::log::{Index, Log};
#[cfg(feature = "search")]
use super::search::{self, OfTrees, Settings};
use super::seeds::{Purpose, Seeds};
use super::{Batched, Buffers, Observations};
use crate::{AnyAction, AnyGame, AnySetup, Budget, GameView, Generator, Player, Refusal, Viewer};
use alloc::{boxed::Box, collections::BTreeMap, sync::Arc, vec, vec::Vec};
use grid_core::Encoding;

/// The games that are played and then written while they are still in the nearest cache.
const TOGETHER: usize = 16;

type Dealer<G> = dyn Fn(&dyn Fn() -> Generator) -> <G as crate::Game>::Setup + Send + Sync;

/// What the games of a batch share, also with those that are taken from it.
struct Shared<G: Batched> {
    dealer: Box<Dealer<G>>,
    /// Every action, by its index.
    actions: Vec<G::Action>,
}

/// No game in it is over.
#[derive(Clone)]
struct Lanes<G: Batched> {
    shared: Arc<Shared<G>>,
    encoding: Encoding,
    games: Vec<G>,
    seeds: Seeds,
    log: Log,
    /// By place, the setups of the games that the dealer did not begin.
    given: BTreeMap<usize, G::Setup>,
    /// The action of each game in this step, once all are found legal.
    chosen: Vec<G::Action>,
    /// The games that the last step ended, each with its place and the seat that made that step.
    ended: Vec<(usize, Player, G)>,
}

pub(super) fn lanes<G: Batched>(
    rules: &G::Rules,
    seeds: Seeds,
    budget: &mut Budget,
) -> Result<Box<dyn OfLanes>, Refusal> {
    let dealer = budget.share(Budget::default().left(), |meter| G::dealer(rules, meter))?;
    let (count, mut games, mut ended) = (seeds.lanes.len(), Vec::new(), Vec::new());
    let reserved = games.try_reserve_exact(count).and(ended.try_reserve_exact(count));
    reserved.map_err(|_| BatchFault::Memory(count))?;
    for place in 0..count {
        budget.spend(1024)?;
        games.push(G::start(&dealer(&|| seeds.generator(place, Purpose::Layouts, 0)))?);
    }
    games[0].status().require_turn()?;
    let view = games[0].view(Viewer::Spectator);
    let encoding = G::encoding(&view);
    let actions = (0..encoding.actions()).map(|index| G::action_at(&view, index));
    let actions: Option<Vec<_>> = actions.collect();
    let actions = actions.filter(|actions| !actions.is_empty());
    let actions = actions.ok_or(Refusal::malformed("the game lacks an action of its encoding"))?;
    // A board fills once, with some passes. In a hidden game each seat has one to fill.
    let area = encoding.size().area();
    let log = Log::new(count, if G::View::IS_OPEN { area + 16 } else { 2 * area });
    let (chosen, given) = (vec![actions[0]; count], BTreeMap::new());
    let shared = Arc::new(Shared { dealer: Box::new(dealer), actions });
    Ok(Box::new(Lanes { shared, encoding, games, seeds, log, given, chosen, ended }))
}

/// A place that these are given has a game.
pub(crate) trait OfLanes: dyn_clone::DynClone + Send + Sync {
    fn seeds(&self) -> &Seeds;
    fn log(&self) -> &Log;
    fn encoding(&self) -> Encoding;
    fn shares(&self) -> &'static [usize];
    fn action(&self, index: usize) -> Option<AnyAction>;
    fn index(&self, action: AnyAction) -> Option<usize>;
    fn observe(&self, buffers: &mut Buffers<'_>) -> Result<(), Refusal>;
    fn observe_ended(&self, observations: &mut Observations<'_>);
    /// Checks every action before any is played. The error has the first bad one's place, and its
    /// refusal if it is an action at all.
    fn choose(&mut self, indices: &[usize]) -> Result<(), (usize, Option<Refusal>)>;
    fn play_chosen(&mut self, indices: &[usize], buffers: &mut Buffers<'_>) -> Result<(), Refusal>;
    fn restart_all(&mut self) -> Result<(), Refusal>;
    fn game(&self, place: usize) -> AnyGame;
    fn setup(&self, place: usize) -> AnySetup;
    /// The places whose setups the dealer did not give.
    fn given(&self) -> Vec<usize>;
    /// Puts in a place the game that these actions lead to, from a setup or else from the dealer's.
    fn set(
        &mut self,
        place: usize,
        setup: Option<&AnySetup>,
        actions: &[Index],
    ) -> Result<(), Refusal>;
    fn take(&self, places: &[usize]) -> Box<dyn OfLanes>;
    /// Gives other seeds to what is still to be drawn.
    fn reseed(&mut self, seeds: Seeds);
    #[cfg(feature = "search")]
    fn search(&self, settings: Settings) -> Result<Box<dyn OfTrees>, Refusal>;
}

dyn_clone::clone_trait_object!(OfLanes);

impl<G: Batched> Lanes<G> {
    fn dealt(&self, place: usize) -> G::Setup {
        (self.shared.dealer)(&|| self.seeds.generator(place, Purpose::Layouts, 0))
    }

    fn own_setup(&self, place: usize) -> G::Setup {
        self.given.get(&place).cloned().unwrap_or_else(|| self.dealt(place))
    }

    /// Begins the next game in a place, and returns the last.
    #[inline(never)]
    fn restart(&mut self, place: usize) -> Result<G, Refusal> {
        let round = &mut self.seeds.lanes[place].round;
        *round = round.wrapping_add(1);
        self.log.clear(place);
        self.given.remove(&place);
        let next = G::start(&self.dealt(place))?;
        Ok(core::mem::replace(&mut self.games[place], next))
    }
}

impl<G: Batched> OfLanes for Lanes<G> {
    fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    fn log(&self) -> &Log {
        &self.log
    }

    fn encoding(&self) -> Encoding {
        self.encoding
    }

    fn shares(&self) -> &'static [usize] {
        G::SHARES
    }

    fn action(&self, index: usize) -> Option<AnyAction> {
        self.shared.actions.get(index).copied().map(AnyAction::of::<G>)
    }

    fn index(&self, action: AnyAction) -> Option<usize> {
        let action = action.get::<G>().ok()?;
        self.shared.actions.iter().position(|&other| other == action)
    }

    fn observe(&self, buffers: &mut Buffers<'_>) -> Result<(), Refusal> {
        buffers.prepare(self.games.len(), &self.encoding)?;
        for (place, game) in self.games.iter().enumerate() {
            buffers.write(game, &self.encoding, place);
        }
        Ok(())
    }

    fn observe_ended(&self, observations: &mut Observations<'_>) {
        for (place, seat, game) in &self.ended {
            game.write_for(*seat, &mut observations.planes(&self.encoding, *place));
        }
    }

    fn choose(&mut self, indices: &[usize]) -> Result<(), (usize, Option<Refusal>)> {
        let actions = &self.shared.actions[..];
        let places = self.games.iter().zip(indices).zip(&mut self.chosen);
        for (place, ((game, &index), chosen)) in places.enumerate() {
            *chosen = *actions.get(index).ok_or((place, None))?;
            game.check(*chosen).map_err(|error| (place, Some(error.into())))?;
        }
        Ok(())
    }

    fn play_chosen(&mut self, indices: &[usize], buffers: &mut Buffers<'_>) -> Result<(), Refusal> {
        let (count, encoding) = (self.games.len(), self.encoding);
        buffers.prepare(count, &encoding)?;
        self.ended.clear();
        for first in (0..count).step_by(TOGETHER) {
            let places = first..count.min(first + TOGETHER);
            let (games, actions) = (&mut self.games[places.clone()], &self.chosen[places.clone()]);
            let mut movers = [Player::First; TOGETHER];
            for (mover, game) in movers.iter_mut().zip(&*games) {
                *mover = game.status().turn().unwrap_or(Player::First);
            }
            G::play_each(games, actions)?;
            for (place, mover) in places.zip(movers) {
                match self.games[place].status().outcome() {
                    None => self.log.push(place, indices[place]),
                    Some(outcome) => {
                        buffers.end(place, outcome);
                        let last = self.restart(place)?;
                        self.ended.push((place, mover, last));
                    }
                }
                buffers.write(&self.games[place], &encoding, place);
            }
        }
        Ok(())
    }

    fn restart_all(&mut self) -> Result<(), Refusal> {
        self.ended.clear();
        (0..self.games.len()).try_for_each(|place| self.restart(place).map(drop))
    }

    fn game(&self, place: usize) -> AnyGame {
        self.games[place].clone().into()
    }

    fn setup(&self, place: usize) -> AnySetup {
        AnySetup::of::<G>(self.own_setup(place))
    }

    fn given(&self) -> Vec<usize> {
        self.given.keys().copied().collect()
    }

    fn set(
        &mut self,
        place: usize,
        setup: Option<&AnySetup>,
        actions: &[Index],
    ) -> Result<(), Refusal> {
        let given =
            setup.map(|setup| setup.get::<G>().ok_or(BatchFault::OtherRules)).transpose()?;
        let mut game = G::start(&given.cloned().unwrap_or_else(|| self.dealt(place)))?;
        if !game.has_rules_of(&self.games[place]) {
            return Err(BatchFault::OtherRules.into());
        }
        for &index in actions {
            let action = self.shared.actions.get(usize::from(index));
            game.play(*action.ok_or_else(|| BatchFault::no_action(index, &self.encoding))?)?;
        }
        game.status().require_turn()?;
        self.games[place] = game;
        self.log.clear(place);
        actions.iter().for_each(|&index| self.log.push(place, index.into()));
        self.given.remove(&place);
        self.given.extend(given.map(|setup| (place, setup.clone())));
        Ok(())
    }

    fn take(&self, places: &[usize]) -> Box<dyn OfLanes> {
        let given = |(to, from)| Some((to, self.given.get(from)?.clone()));
        Box::new(Self {
            shared: self.shared.clone(),
            encoding: self.encoding,
            games: places.iter().map(|&place| self.games[place].clone()).collect(),
            seeds: self.seeds.take(places),
            log: self.log.take(places),
            given: places.iter().enumerate().filter_map(given).collect(),
            chosen: vec![self.chosen[0]; places.len()],
            ended: Vec::new(),
        })
    }

    fn reseed(&mut self, seeds: Seeds) {
        let setups: Vec<_> = (0..self.games.len()).map(|place| self.own_setup(place)).collect();
        self.seeds = seeds;
        let differs = |(place, setup): &(usize, G::Setup)| *setup != self.dealt(*place);
        self.given = setups.into_iter().enumerate().filter(differs).collect();
    }

    #[cfg(feature = "search")]
    fn search(&self, settings: Settings) -> Result<Box<dyn OfTrees>, Refusal> {
        let generator =
            |place| self.seeds.generator(place, Purpose::Search, self.log.get(place).len());
        search::trees(&self.games, generator, settings)
    }
}
