//! Undo, redo and the list of moves.

use crate::{Ending, Game, Player, Record, ReplayError, Status, Viewer};
use alloc::vec::Vec;
use core::fmt;

/// A game with its past. It is a [`Game`] itself, and is stored as its [`Record`].
///
/// Undo cannot make a player forget an answer, so it does not suit games with secrets.
///
/// ```
/// use reversi_rules::{Game, History, Player, Reversi, Rules};
///
/// let mut game = History::<Reversi>::new(Rules::OTHELLO)?;
/// for square in ["f5", "d6", "c3", "d3"] {
///     game.play(square.parse()?)?;
/// }
/// game.undo_turn(Player::First);
/// assert_eq!(game.actions().len(), 2);
///
/// let saved = serde_json::to_string(&game)?; // With the `serde` feature.
/// assert_eq!(serde_json::from_str::<History<Reversi>>(&saved)?, game);
///
/// game.redo_turn(Player::First);
/// assert_eq!(game.actions().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    setup: G::Setup,
    first: G,
    game: G,
    actions: Vec<G::Action>,
    ending: Option<Ending>,
    /// What was undone, the latest last.
    undone: Vec<Step<G::Action>>,
}

#[derive(Clone, Copy, Debug)]
enum Step<A> {
    Play(A),
    End(Ending),
}

/// Whether the turn is the player's, and not just a forced pass.
fn has_choice(game: &impl Game, player: Player) -> bool {
    game.status().turn() == Some(player) && game.forced_pass().is_none()
}

pub(crate) fn replay<G: Game>(game: &mut G, action: G::Action) {
    let replayed = game.play(action);
    debug_assert!(replayed.is_ok(), "a game accepts what it accepted before");
}

impl<G: Game> History<G> {
    /// Begins a game from a setup, or from a board game's rules.
    ///
    /// # Errors
    ///
    /// If the game refuses the setup.
    pub fn new(setup: impl Into<G::Setup>) -> Result<Self, G::SetupError> {
        Self::start(&setup.into())
    }

    /// Plays a record through from its setup.
    ///
    /// ```
    /// # use reversi_rules::{Game, History, Player, Reversi, Rules, formats::move_list};
    /// let mut game = move_list::parse("f5 d6 c3", Rules::OTHELLO)?;
    /// assert_eq!(History::replay(&game.record())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game refuses the setup, an action or the ending. The error says which.
    pub fn replay(record: &Record<G>) -> Result<Self, ReplayError<G>> {
        let mut history = Self::start(&record.setup).map_err(ReplayError::Setup)?;
        for (index, &action) in record.actions.iter().enumerate() {
            let refused = |cause| ReplayError::Action { number: index + 1, action, cause };
            history.play(action).map_err(refused)?;
        }
        if let Some(ending) = record.ending {
            history.end(ending).map_err(ReplayError::Ending)?;
        }
        Ok(history)
    }

    /// What is needed to replay the game up to now. What was undone is not in it.
    pub fn record(&self) -> Record<G> {
        Record::new(self.setup.clone(), self.actions.clone(), self.ending)
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// How the game began.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The actions that led here.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// The early ending, if there was one.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Each action, with the game as it stood before it.
    ///
    /// ```
    /// # use reversi_rules::{Game, History, Player, Reversi, Rules, formats::move_list};
    /// let mut game = move_list::parse("f5 d6 c3", Rules::OTHELLO)?;
    /// let choices = game.steps().map(|(before, _)| before.legal_actions().len());
    /// assert!(choices.eq([4, 3, 5]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> impl Iterator<Item = (G, G::Action)> {
        self.actions.iter().scan(self.first.clone(), |game, &action| {
            let before = game.clone();
            game.play(action).ok().map(|_| (before, action))
        })
    }

    /// What each action changed, in order.
    ///
    /// ```
    /// # use reversi_rules::{Game, History, Player, Reversi, Rules, formats::move_list};
    /// let mut game = move_list::parse("f5 d6 c3", Rules::OTHELLO)?;
    /// assert!(game.events().map(|event| event.flipped().count()).eq([1, 1, 1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self) -> impl Iterator<Item = G::Event> {
        self.actions.iter().scan(self.first.clone(), |game, &action| game.play(action).ok())
    }

    /// Undoes or redoes until so many actions are played, and an early ending is not. Returns
    /// whether the game, with what was undone, is that long. If not, nothing changes.
    ///
    /// ```
    /// # use reversi_rules::{Game, History, Player, Reversi, Rules, formats::move_list};
    /// let mut game = move_list::parse("f5 d6 c3", Rules::OTHELLO)?;
    /// assert!(game.seek(1) && game.seek(2) && !game.seek(4));
    /// assert_eq!(move_list::write(&game), "f5d6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seek(&mut self, actions: usize) -> bool {
        let Some(ahead) = actions.checked_sub(self.actions.len()).filter(|&ahead| ahead > 0) else {
            self.rewind(actions);
            return true;
        };
        let reachable = matches!(self.undone.iter().nth_back(ahead - 1), Some(Step::Play(_)));
        reachable && (0..ahead).all(|_| self.redo())
    }

    /// Takes back the ending or the last action. Returns whether there was one.
    ///
    /// ```
    /// # use reversi_rules::{Game, History, Player, Reversi, Rules, formats::move_list};
    /// let mut game = move_list::parse("f5 d6 c3", Rules::OTHELLO)?;
    /// assert!(game.undo());
    /// assert_eq!(move_list::write(&game), "f5d6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        match (self.ending, self.actions.len()) {
            (None, 0) => return false,
            (None, length) => self.rewind(length - 1),
            (Some(_), length) => self.rewind(length),
        }
        true
    }

    /// Takes back the player's last choice and all that followed, as an app's undo button does.
    /// A forced pass is no choice. Returns whether there was one.
    ///
    /// ```
    /// # use reversi_rules::{Game, History, Player, Reversi, Rules, formats::move_list};
    /// let mut game = move_list::parse("f5 d6 c3", Rules::OTHELLO)?;
    /// assert!(game.undo_turn(Player::Second));
    /// assert_eq!(move_list::write(&game), "f5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo_turn(&mut self, player: Player) -> bool {
        let (mut game, mut last) = (self.first.clone(), None);
        for (index, &action) in self.actions.iter().enumerate() {
            last = has_choice(&game, player).then_some(index).or(last);
            replay(&mut game, action);
        }
        last.map(|index| self.rewind(index)).is_some()
    }

    /// Does again what was last undone. Returns whether there was anything.
    /// A new action or ending empties the list.
    ///
    /// ```
    /// # use reversi_rules::{Game, History, Player, Reversi, Rules, formats::move_list};
    /// let mut game = move_list::parse("f5 d6 c3", Rules::OTHELLO)?;
    /// assert!(game.undo() && game.redo() && !game.redo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> bool {
        let mut undone = core::mem::take(&mut self.undone);
        let redone = match undone.pop() {
            Some(Step::Play(action)) => self.play(action).is_ok(),
            Some(Step::End(ending)) => self.end(ending).is_ok(),
            None => false,
        };
        self.undone = undone;
        redone
    }

    /// Does again what was undone, up to the player's next choice. Returns whether there was anything.
    pub fn redo_turn(&mut self, player: Player) -> bool {
        let redone = self.redo();
        while !has_choice(&self.game, player) && self.redo() {}
        redone
    }

    fn begin(setup: G::Setup, game: G) -> Self {
        let first = game.clone();
        Self { setup, first, game, actions: Vec::new(), ending: None, undone: Vec::new() }
    }

    fn rewind(&mut self, length: usize) {
        self.undone.extend(self.ending.take().map(Step::End));
        self.undone.extend(self.actions.drain(length..).rev().map(Step::Play));
        self.game = self.first.clone();
        self.actions.iter().for_each(|&action| replay(&mut self.game, action));
    }
}

/// Equal records make equal histories. What was undone does not count.
impl<G: Game> PartialEq for History<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.setup, &self.actions, self.ending) == (&other.setup, &other.actions, other.ending)
    }
}

impl<G: Game> Eq for History<G> {}

/// The game as it stands.
impl<G: Game + fmt::Display> fmt::Display for History<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.game, f)
    }
}

impl<G: Game> Game for History<G> {
    const NAME: &'static str = G::NAME;
    type Setup = G::Setup;
    type Action = G::Action;
    type Event = G::Event;
    type Reason = G::Reason;
    type View = G::View;
    type SetupError = G::SetupError;
    type Error = G::Error;

    fn start(setup: &G::Setup) -> Result<Self, G::SetupError> {
        G::start(setup).map(|game| Self::begin(setup.clone(), game))
    }

    fn status(&self) -> Status<G::Reason> {
        self.game.status()
    }

    fn legal_actions(&self) -> impl ExactSizeIterator<Item = G::Action> + use<G> {
        self.game.legal_actions()
    }

    fn check(&self, action: G::Action) -> Result<(), G::Error> {
        self.game.check(action)
    }

    fn play(&mut self, action: G::Action) -> Result<G::Event, G::Error> {
        let event = self.game.play(action)?;
        self.actions.push(action);
        self.undone.clear();
        Ok(event)
    }

    fn end(&mut self, ending: Ending) -> Result<(), G::Error> {
        self.game.end(ending)?;
        self.ending = Some(ending);
        self.undone.clear();
        Ok(())
    }

    fn view(&self, viewer: impl Into<Viewer>) -> G::View {
        self.game.view(viewer)
    }

    fn forced_pass(&self) -> Option<G::Action> {
        self.game.forced_pass()
    }
}

#[cfg(feature = "serde")]
impl<G: Game> serde::Serialize for History<G>
where
    Record<G>: serde::Serialize,
{
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, G: Game> serde::Deserialize<'de> for History<G>
where
    Record<G>: serde::Deserialize<'de>,
{
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::replay(&Record::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
