//! How any game begins, and its record.

use super::erased::{Erased, Own, own, stored_by_name};
use crate::json::{game_in, only_entry};
use crate::tree::OfTree;
use crate::{AnyAction, AnyGame, AnyRules, Game, Games, Generator, History, Host, Refusal, Start};
use alloc::{borrow::Cow, boxed::Box};
use grid_core::Record;
use serde_json::{Value, json};

/// How any game begins. **That of a hidden game holds the layouts.**
#[derive(Clone, Debug)]
pub struct AnySetup(pub(crate) Box<dyn OfSetup>);

/// Each method that takes a history is given one that began with this setup.
pub(crate) trait OfSetup: Erased {
    fn rules(&self) -> AnyRules;
    fn start(&self) -> Start;
    fn game_at_start(&self) -> Result<AnyGame, Refusal>;
    fn record(&self, history: &History<AnyGame>) -> Value;
    fn tree(&self, history: &History<AnyGame>) -> Result<Box<dyn OfTree>, Refusal>;
    #[cfg(feature = "bot")]
    fn reviewed(&self) -> &dyn crate::analysis::Reviewed;
}

dyn_clone::clone_trait_object!(OfSetup);
stored_by_name!(AnySetup, read_setup);

impl<G: Host> OfSetup for Own<G, G::Setup> {
    fn rules(&self) -> AnyRules {
        AnyRules::of::<G>(G::rules_of(&self.0))
    }

    fn start(&self) -> Start {
        G::start_of(&self.0)
    }

    fn game_at_start(&self) -> Result<AnyGame, Refusal> {
        Ok(G::start(&self.0)?.into())
    }

    fn record(&self, history: &History<AnyGame>) -> Value {
        let actions = history.actions().iter().flat_map(|action| action.get::<G>()).collect();
        json!(Record::<G>::new(self.0.clone(), actions, history.ending()))
    }

    fn tree(&self, history: &History<AnyGame>) -> Result<Box<dyn OfTree>, Refusal> {
        let tree = grid_core::Tree::from(own_history::<G>(&self.0, history)?);
        Ok(Box::new(Own::<G, _>::new(tree)))
    }

    #[cfg(feature = "bot")]
    fn reviewed(&self) -> &dyn crate::analysis::Reviewed {
        self
    }
}

/// The same game in its own types.
pub(crate) fn own_history<G: Host>(
    setup: &G::Setup,
    any: &History<AnyGame>,
) -> Result<History<G>, Refusal> {
    let mut history = History::<G>::start(setup)?;
    for action in any.actions() {
        history.play(action.get::<G>()?)?;
    }
    any.ending().map_or(Ok(()), |ending| history.end(ending))?;
    Ok(history)
}

/// The same record in the types of any game.
pub(crate) fn any_record<G: Host>(record: Record<G>) -> Record<AnyGame> {
    let actions = record.actions.into_iter().map(AnyAction::of::<G>).collect();
    Record::new(AnySetup::of::<G>(record.setup), actions, record.ending)
}

impl AnySetup {
    /// How a game with no secrets begins under these rules.
    ///
    /// # Errors
    /// In a game that begins with the players' layouts.
    pub fn usual(rules: &AnyRules) -> Result<Self, Refusal> {
        rules.own.setup(&Start::default())
    }

    /// A setup of the game `G`.
    pub fn of<G: Host>(setup: G::Setup) -> Self {
        Self(Box::new(Own::<G, _>::new(setup)))
    }

    /// The setup in its own type, if it is of the game `G`.
    pub fn get<G: Host>(&self) -> Option<&G::Setup> {
        own::<G, _>(&*self.0)
    }

    /// A board game after so many random moves, or a hidden game with drawn layouts: what the game's
    /// own crate draws from the same generator. A game whose setup holds no position begins as usual.
    ///
    /// ```
    /// # use grid_games::*;
    /// let setup = AnySetup::random(&AnyRules::new("reversi")?, 4, &mut Generator::new(1))?;
    /// assert_ne!(AnyGame::start(&setup)?, reversi_rules::Reversi::default().into());
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the rules have no layout, or none is found within the default budget.
    pub fn random(
        rules: &AnyRules,
        moves: usize,
        generator: &mut Generator,
    ) -> Result<Self, Refusal> {
        let drawn = rules.own.random_setup(moves, generator)?;
        drawn.map_or_else(|| rules.own.setup(&Start::default()), Ok)
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> AnyRules {
        self.0.rules()
    }
}

impl AnyGame {
    /// Replays a record of any of the default games, as [`Games::load_record`] does.
    ///
    /// ```
    /// use grid_games::{AnyGame, Game, History, reversi_rules::Reversi, serde_json::json};
    ///
    /// let record = json!(History::<Reversi>::start(&Default::default())?);
    /// let history = AnyGame::load(&record)?;
    /// assert_eq!((history.game().name(), AnyGame::record(&history)), ("reversi", record));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// As for that.
    pub fn load(record: &Value) -> Result<History<Self>, Refusal> {
        Games::default().load_record(record)
    }

    /// The record that the game's own crate writes and reads. **That of a hidden game holds both
    /// layouts.**
    pub fn record(history: &History<Self>) -> Value {
        history.setup().0.record(history)
    }
}

impl Games {
    /// Replays a record without being told its game. Its keys may be in any order.
    ///
    /// # Errors
    /// When the version or the game is unknown, or the record is damaged or does not replay.
    pub fn load_record(&self, record: &Value) -> Result<History<AnyGame>, Refusal> {
        let (rules, record) = self.owner_of(record)?;
        Ok(History::replay(&rules.own.record(&record)?)?)
    }

    /// The game of a record or a tree, with the data as that game stores it. One that was stored
    /// as an [`AnyGame`] has a name around its setup and around each action.
    pub(crate) fn owner_of<'a>(
        &self,
        stored: &'a Value,
    ) -> Result<(AnyRules, Cow<'a, Value>), Refusal> {
        let game = game_in(stored, "game")?;
        if game != AnyGame::NAME {
            return Ok((self.rules(game)?, Cow::Borrowed(stored)));
        }
        let ((game, setup), mut own) = (only_entry(&stored["setup"])?, stored.clone());
        (own["game"], own["setup"]) = (game.into(), setup.clone());
        for list in ["actions", "nodes"] {
            for item in own.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
                let action = if item.is_array() { item.get_mut(1) } else { Some(item) };
                if let Some(action) = action.filter(|action| !action.is_null()) {
                    *action = only_entry(action)?.1.clone();
                }
            }
        }
        Ok((self.rules(game)?, Cow::Owned(own)))
    }
}
