//! What a viewer may know, and the games that agree with it.

use crate::{Game, Generator, Player, Status};
use core::{error::Error, fmt, ops::Deref};

/// Who is looking at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// A player, who knows their own secrets.
    Player(Player),
    /// Someone who knows only what both players do.
    Spectator,
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

impl Viewer {
    pub(crate) const NAMES: [(&str, Self); 3] = [
        (Player::First.name(), Self::Player(Player::First)),
        (Player::Second.name(), Self::Player(Player::Second)),
        ("spectator", Self::Spectator),
    ];
}

impl fmt::Display for Viewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(crate::text::name_of(self, &Self::NAMES).unwrap_or_default())
    }
}

impl core::str::FromStr for Viewer {
    type Err = crate::text::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        crate::text::lookup(text, "a viewer", &Self::NAMES)
    }
}

crate::serde_as_text!(Viewer);

/// What every view tells, so that a client needs nothing else to take its turn.
pub trait GameView {
    /// The game's [`Game::Action`].
    type Action;
    /// The game's [`Game::Reason`].
    type Reason;

    /// Whether the view shows the whole game, so that a search from it can prove a result.
    const IS_OPEN: bool = false;

    /// The same as [`Game::status`].
    fn status(&self) -> Status<Self::Reason>;

    /// The same as [`Game::legal_actions`].
    fn legal_actions(&self) -> impl ExactSizeIterator<Item = Self::Action> + use<Self>;
}

/// The view of a game that has no secrets: a read-only copy, stored as the game is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct OpenView<G>(G);

impl<G: Game> OpenView<G> {
    /// Shows the whole game.
    pub fn new(game: &G) -> Self {
        Self(game.clone())
    }

    /// The one game that agrees with the view, over and over: all that [`Sample`] needs.
    pub fn samples(&self) -> core::iter::Repeat<G> {
        core::iter::repeat(self.0.clone())
    }
}

impl<G> Deref for OpenView<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.0
    }
}

impl<G: Game> GameView for OpenView<G> {
    type Action = G::Action;
    type Reason = G::Reason;

    const IS_OPEN: bool = true;

    fn status(&self) -> Status<G::Reason> {
        self.0.status()
    }

    fn legal_actions(&self) -> impl ExactSizeIterator<Item = G::Action> + use<G> {
        self.0.legal_actions()
    }
}

impl<G: fmt::Display> fmt::Display for OpenView<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A game whose whole state can be drawn from a view, for search under hidden information.
///
/// ```
/// use grid_core::{Game, Generator, Outcome, Player, Sample, playout};
///
/// /// How many of 100 random continuations a player wins, as far as the view can tell.
/// fn wins<G: Sample>(view: &G::View, player: Player) -> Result<usize, G::SampleError> {
///     let generator = &mut Generator::new(1);
///     let outcomes = G::samples(view, generator)?.take(100).map(|mut game| playout(&mut game, generator));
///     Ok(outcomes.filter(|&outcome| outcome == Outcome::Win(player)).count())
/// }
/// # use reversi_rules::Reversi;
/// # assert!(wins::<Reversi>(&Reversi::default().view(Player::First), Player::First).unwrap() > 20);
/// ```
pub trait Sample: Game {
    /// Why no game could be drawn.
    type SampleError: Error;

    /// An endless supply of games that would each give this view.
    ///
    /// The preparation is done once, so take many games from one call.
    ///
    /// # Errors
    /// When no game agrees with the view, or none is found within the game's own budget.
    fn samples(
        view: &Self::View,
        generator: &mut Generator,
    ) -> Result<impl Iterator<Item = Self> + use<Self>, Self::SampleError>;
}
