//! Any one game.

use crate::{AnyAction, AnyEvent, AnyReason, AnyRules, AnySetup, AnyView, Ending, Explain, Game};
use crate::{Generator, Host, Refusal, Snapshot, Status, Viewer};
use alloc::{boxed::Box, vec::Vec};
use core::hash::{Hash, Hasher};
use core::{any::Any, fmt};
use dyn_clone::DynClone;

/// Any hosted game, chosen at run time. It is a [`Game`] itself.
///
/// ```
/// use grid_games::{AnyGame, AnyRules, Game, Generator};
///
/// let rules = AnyRules::preset("gomoku", "renju")?;
/// let mut game = AnyGame::new(&rules, &mut Generator::new(1))?;
/// game.play(game.parse("h8")?)?;
/// assert_eq!(game.play(game.parse("h8")?).unwrap_err().code(), "occupied");
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnyGame(Box<dyn OfGame>);

trait OfGame: Any + DynClone + fmt::Debug + Send + Sync {
    fn name(&self) -> &'static str;
    fn equals(&self, other: &AnyGame) -> bool;
    fn hash(&self, state: &mut dyn Hasher);
    fn parse(&self, action: &str) -> Result<AnyAction, Refusal>;
    fn status(&self) -> Status<AnyReason>;
    fn legal_actions(&self) -> Vec<AnyAction>;
    fn check(&self, action: AnyAction) -> Result<(), Refusal>;
    fn play(&mut self, action: AnyAction) -> Result<AnyEvent, Refusal>;
    fn end(&mut self, ending: Ending) -> Result<(), Refusal>;
    fn view(&self, viewer: Viewer) -> AnyView;
    fn forced_pass(&self) -> Option<AnyAction>;
    #[cfg(feature = "bot")]
    fn book_key(&self) -> Option<crate::BookKey>;
}

dyn_clone::clone_trait_object!(OfGame);

impl<G: Host> OfGame for G {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn equals(&self, other: &AnyGame) -> bool {
        other.get() == Some(self)
    }

    fn hash(&self, mut state: &mut dyn Hasher) {
        Hash::hash(self, &mut state);
    }

    fn parse(&self, action: &str) -> Result<AnyAction, Refusal> {
        Ok(AnyAction::of::<G>(action.parse()?))
    }

    fn status(&self) -> Status<AnyReason> {
        AnyReason::within(Game::status(self))
    }

    fn legal_actions(&self) -> Vec<AnyAction> {
        Game::legal_actions(self).map(AnyAction::of::<G>).collect()
    }

    fn check(&self, action: AnyAction) -> Result<(), Refusal> {
        Ok(Game::check(self, action.get::<G>()?)?)
    }

    fn play(&mut self, action: AnyAction) -> Result<AnyEvent, Refusal> {
        match Game::play(self, action.get::<G>()?) {
            Ok(event) => Ok(AnyEvent::of::<G>(event)),
            Err(error) => Err(refused(error)),
        }
    }

    fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        Ok(Game::end(self, ending)?)
    }

    fn view(&self, viewer: Viewer) -> AnyView {
        AnyView::of::<G>(Game::view(self, viewer))
    }

    fn forced_pass(&self) -> Option<AnyAction> {
        Game::forced_pass(self).map(AnyAction::of::<G>)
    }

    #[cfg(feature = "bot")]
    fn book_key(&self) -> Option<crate::BookKey> {
        Host::book_key(self)
    }
}

/// Keeps the wording of an error out of the code of a legal move.
#[cold]
#[inline(never)]
pub(super) fn refused(error: impl Explain) -> Refusal {
    error.refusal()
}

impl<G: Host> From<G> for AnyGame {
    fn from(game: G) -> Self {
        Self(Box::new(game))
    }
}

impl AnyGame {
    /// Begins a game. A hidden game's layouts, and who begins it, are drawn.
    ///
    /// # Errors
    /// When the rules have no layout, or none is found within the default budget.
    pub fn new(rules: &AnyRules, generator: &mut Generator) -> Result<Self, Refusal> {
        Self::start(&AnySetup::random(rules, 0, generator)?)
    }

    /// The game in its own type, if that is `G`.
    pub fn get<G: Host>(&self) -> Option<&G> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The game's own name in records, such as `planes-solo`.
    pub fn name(&self) -> &'static str {
        self.0.name()
    }

    /// Reads an action in this game's notation, legal or not.
    ///
    /// # Errors
    /// When the text is no action.
    pub fn parse(&self, action: &str) -> Result<AnyAction, Refusal> {
        self.0.parse(action)
    }

    #[cfg(feature = "bot")]
    pub(crate) fn book_key(&self) -> Option<crate::BookKey> {
        self.0.book_key()
    }

    /// What a spectator's snapshot has from the game alone.
    pub(crate) fn picture(&self) -> Snapshot {
        let mut snapshot = Snapshot::empty();
        self.view(Viewer::Spectator).draw(&mut snapshot);
        snapshot
    }
}

impl Game for AnyGame {
    const NAME: &'static str = "any";
    type Setup = AnySetup;
    type Action = AnyAction;
    type Event = AnyEvent;
    type Reason = AnyReason;
    type View = AnyView;
    type SetupError = Refusal;
    type Error = Refusal;

    fn start(setup: &AnySetup) -> Result<Self, Refusal> {
        setup.0.game_at_start()
    }

    fn status(&self) -> Status<AnyReason> {
        self.0.status()
    }

    fn legal_actions(&self) -> impl ExactSizeIterator<Item = AnyAction> + use<> {
        self.0.legal_actions().into_iter()
    }

    #[inline]
    fn check(&self, action: AnyAction) -> Result<(), Refusal> {
        self.0.check(action)
    }

    #[inline]
    fn play(&mut self, action: AnyAction) -> Result<AnyEvent, Refusal> {
        self.0.play(action)
    }

    fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        self.0.end(ending)
    }

    fn view(&self, viewer: impl Into<Viewer>) -> AnyView {
        self.0.view(viewer.into())
    }

    fn forced_pass(&self) -> Option<AnyAction> {
        self.0.forced_pass()
    }
}

impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Eq for AnyGame {}

impl Hash for AnyGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        OfGame::hash(&*self.0, state);
    }
}

/// The boards as a spectator sees them.
impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.picture().fmt(f)
    }
}
