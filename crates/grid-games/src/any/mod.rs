//! Each of a game's types, as an enum over the games.

mod action;
pub(crate) mod record;
mod rules;

pub use action::{AnyAction, AnyReason};

use crate::games::{Kind, Ruled, Wrap};
use crate::{Ending, Explain, Game, GameView, Generator, Refusal, Status, Viewer, error::Fault};
use action::Or;
use core::fmt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The legal actions of a game or a view, as one type.
macro_rules! legal_actions {
    ([$value:expr, $any:ident] $($feature:literal $Variant:ident $types:tt)*) => {{
        let actions = core::iter::empty::<AnyAction>();
        $(
            #[cfg(feature = $feature)]
            #[allow(unreachable_patterns, reason = "a build may have one game")]
            let actions = match $value {
                $any::$Variant(inner) => Or::Right(inner.legal_actions()),
                _ => Or::Left(actions),
            };
        )*
        actions
    }};
}

macro_rules! enums {
    ([] $($feature:literal $Variant:ident($Game:ty, $Rules:ty))*) => {
        /// Any of the games, chosen at run time. It is a [`Game`] itself.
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
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, clippy::large_enum_variant)]
        pub enum AnyGame { $(#[cfg(feature = $feature)] $Variant($Game),)* }

        /// A game with its preset and options.
        ///
        /// ```
        /// use grid_games::AnyRules;
        ///
        /// let rules = AnyRules::preset("gomoku", "renju")?.with_options([("size", "19")])?;
        /// assert_eq!(rules.options()["size"], "19x19");
        /// # Ok::<(), grid_games::Refusal>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, clippy::large_enum_variant)]
        pub enum AnyRules { $(#[cfg(feature = $feature)] $Variant($Rules),)* }

        /// How any game begins. **That of a hidden game holds the layouts.**
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs, clippy::large_enum_variant)]
        pub enum AnySetup { $(#[cfg(feature = $feature)] $Variant(<$Game as Game>::Setup),)* }

        /// What an action changed in any game. [`Event`](crate::snapshot::Event) is its plain form.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs, clippy::large_enum_variant)]
        pub enum AnyEvent { $(#[cfg(feature = $feature)] $Variant(<$Game as Game>::Event),)* }

        /// What one viewer may know of any game.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs, clippy::large_enum_variant)]
        pub enum AnyView { $(#[cfg(feature = $feature)] $Variant(<$Game as Game>::View),)* }

        $(
            #[cfg(feature = $feature)]
            impl From<$Game> for AnyGame {
                fn from(game: $Game) -> Self {
                    Self::$Variant(game)
                }
            }

            #[cfg(feature = $feature)]
            impl Wrap for $Game {
                fn any_rules(rules: $Rules) -> AnyRules {
                    AnyRules::$Variant(rules)
                }

                fn any_setup(setup: Self::Setup) -> AnySetup {
                    AnySetup::$Variant(setup)
                }

                #[inline]
                fn any_event(event: Self::Event) -> AnyEvent {
                    AnyEvent::$Variant(event)
                }

                fn any_view(view: Self::View) -> AnyView {
                    AnyView::$Variant(view)
                }
            }
        )*

        impl AnyRules {
            /// Each game under its default preset.
            pub(crate) fn defaults() -> impl Iterator<Item = Self> {
                [$(#[cfg(feature = $feature)] Self::$Variant(Default::default()),)*].into_iter()
            }
        }
    };
}

games!(enums);

impl AnyGame {
    /// Begins a game. A hidden game's layouts, and who begins it, are drawn.
    ///
    /// # Errors
    /// When the rules have no layout, or none is found within the default budget.
    pub fn new(rules: &AnyRules, generator: &mut Generator) -> Result<Self, Refusal> {
        Self::start(&AnySetup::random(rules, 0, generator)?)
    }

    /// The game's own name in records, such as `planes-solo`.
    pub fn name(&self) -> &'static str {
        each!(self, Self(_): G => G::NAME)
    }

    /// What a spectator's snapshot has from the game alone.
    pub(crate) fn picture(&self) -> crate::Snapshot {
        let mut snapshot = crate::Snapshot::blank(self.name(), Viewer::Spectator);
        let view = self.view(Viewer::Spectator);
        view.draw(&mut snapshot);
        each!(&view, AnyView(view): G => G::rules_in(view).frame(&mut snapshot));
        snapshot
    }

    /// Reads an action in this game's notation, legal or not.
    ///
    /// # Errors
    /// When the text is no action.
    pub fn parse(&self, action: &str) -> Result<AnyAction, Refusal> {
        each!(self, Self(_): G => Ok(action.parse::<<G as Game>::Action>()?.into()))
    }
}

impl AnySetup {
    /// A board game after so many random moves, or a hidden game with drawn layouts: what the game's
    /// own crate draws from the same generator.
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
        each!(rules, AnyRules(rules): G => G::random_setup(rules, moves, generator).map(G::any_setup))
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> AnyRules {
        each!(self, Self(setup): G => G::any_rules(G::rules_of(setup)))
    }
}

#[inline]
pub(crate) fn own_action<G: Kind>(action: AnyAction) -> Result<G::Action, Fault> {
    action.try_into().map_err(|_| Fault::OtherGame)
}

/// The same game in its own types.
#[cfg(any(feature = "reversi", feature = "gomoku"))]
pub(crate) fn own_history<G: Kind<SetupError: Explain, Error: Explain>>(
    setup: &G::Setup,
    any: &crate::History<AnyGame>,
) -> Result<crate::History<G>, Refusal> {
    let mut history = crate::History::<G>::start(setup)?;
    for &action in any.actions() {
        history.play(own_action::<G>(action)?)?;
    }
    any.ending().map_or(Ok(()), |ending| history.end(ending))?;
    Ok(history)
}

/// With the game's own `play` inside, the event is written once, where the caller wants it. Copying
/// it there afterwards would stall on the stores just made.
#[inline(always)]
fn play<G: Wrap<Error: Explain>>(game: &mut G, action: AnyAction) -> Result<AnyEvent, Refusal> {
    match game.play(own_action::<G>(action).map_err(refused)?) {
        Ok(event) => Ok(G::any_event(event)),
        Err(error) => Err(refused(error)),
    }
}

/// A hidden game's `play` is too long to share a function with the others.
#[inline(never)]
fn play_apart<G: Wrap<Error: Explain>>(
    game: &mut G,
    action: AnyAction,
) -> Result<AnyEvent, Refusal> {
    play(game, action)
}

#[cold]
#[inline(never)]
fn refused(error: impl Explain) -> Refusal {
    error.refusal()
}

#[inline]
fn any_status(status: Status<impl Into<AnyReason>>) -> Status<AnyReason> {
    match status {
        Status::Turn(player) => Status::Turn(player),
        Status::Over { outcome, reason } => Status::Over { outcome, reason: reason.into() },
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
        each!(setup, AnySetup(setup): G => Ok(G::start(setup)?.into()))
    }

    #[inline]
    fn status(&self) -> Status<AnyReason> {
        each!(self, Self(game) => any_status(game.status()))
    }

    #[inline]
    fn legal_actions(&self) -> impl ExactSizeIterator<Item = AnyAction> + use<> {
        games!(legal_actions self, Self)
    }

    #[inline]
    fn check(&self, action: AnyAction) -> Result<(), Refusal> {
        each!(self, Self(game): G => Ok(game.check(own_action::<G>(action)?)?))
    }

    #[inline]
    fn play(&mut self, action: AnyAction) -> Result<AnyEvent, Refusal> {
        each!(self, Self(game): G => if G::HIDES { play_apart(game, action) } else { play(game, action) })
    }

    fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        each!(self, Self(game) => Ok(game.end(ending)?))
    }

    fn view(&self, viewer: impl Into<Viewer>) -> AnyView {
        let viewer = viewer.into();
        each!(self, Self(game): G => G::any_view(game.view(viewer)))
    }

    #[inline]
    fn forced_pass(&self) -> Option<AnyAction> {
        each!(self, Self(game) => game.forced_pass().map(Into::into))
    }
}

impl GameView for AnyView {
    type Action = AnyAction;
    type Reason = AnyReason;

    fn status(&self) -> Status<AnyReason> {
        each!(self, Self(view) => any_status(view.status()))
    }

    fn legal_actions(&self) -> impl ExactSizeIterator<Item = AnyAction> + use<> {
        games!(legal_actions self, Self)
    }
}

impl AnyView {
    /// The view as its game's own crate stores it.
    pub fn to_json(&self) -> Value {
        each!(self, Self(view) => json!(view))
    }
}

impl AnyEvent {
    /// The event as its game's own crate stores it.
    pub fn to_json(&self) -> Value {
        each!(self, Self(event) => json!(event))
    }
}

/// The boards as a spectator sees them.
impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.picture().fmt(f)
    }
}
