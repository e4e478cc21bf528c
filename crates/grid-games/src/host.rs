//! What a game tells this crate about itself. No rule is here: only words and conversions.

use crate::batch::Batches;
use crate::catalogue::GameInfo;
use crate::files::Files;
use crate::hidden::Sheets;
use crate::snapshot::Event;
#[cfg(feature = "bot")]
use crate::{Analyst, AnyEngine, Budget, Heat, History, Limits, error::Fault};
use crate::{Color, Explain, Generator, Player, Refusal, Size, Snapshot, from_json};
use alloc::{string::String, vec, vec::Vec};
use core::{fmt::Debug, fmt::Display, hash::Hash, str::FromStr};
use grid_core::Sample;
use grid_core::text::{ParseError, lookup};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;

/// Plain data: any type with the usual derives.
pub trait Data: Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// A game that can be hosted. [`Games::with`](crate::Games::with) then gives it matches, snapshots,
/// clocks, offers, storage, trees, hints, bots and the referee.
///
/// An action's `Display` and `FromStr` are its notation. A reason's `Display` is its English, and the
/// name that `serde` gives its variant is its code. Hold an [`Ending`](crate::Ending) in a variant
/// named `early`, and it gets the codes that it has in every game.
///
/// A game of hiding pieces and shooting at them implements [`HiddenRules`](crate::HiddenRules) instead.
pub trait Host:
    Sample<
        Setup: Data,
        Action: Data + Display + FromStr<Err: Explain>,
        Event: Data,
        Reason: Display + Serialize,
        View: Data,
        SetupError: Explain,
        Error: Explain,
    > + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
{
    /// Its entry in the catalogue, with the look of its board.
    const INFO: GameInfo;
    /// Its files, if it has formats besides our JSON.
    const FILES: Option<Files<Self>> = None;
    /// Its batches and observations, if it has them.
    const BATCHES: Option<Batches<Self>> = None;
    /// A name for its type of action. Games that share the type may share the name.
    const NOTATION: &'static str = Self::NAME;

    /// What a player chooses before a game. It is stored as an object with a field for each option
    /// in the catalogue, and its `Default` is the first preset.
    type Rules: Data + Default;

    /// The rules of a preset. Without this, every preset in the catalogue is the default one.
    ///
    /// # Errors
    /// When there is no such preset.
    fn preset(name: &str) -> Result<Self::Rules, ParseError> {
        let names: Vec<_> = Self::INFO.presets.iter().map(|preset| (preset.name, ())).collect();
        lookup(name, "a preset", &names).map(|()| Self::Rules::default())
    }

    /// The size of a board.
    fn size(rules: &Self::Rules) -> Size;

    /// The rules in a few English sentences.
    fn explain(_rules: &Self::Rules) -> Vec<String> {
        vec![Self::INFO.description.into()]
    }

    /// The setup of a game under these rules. It need not look at `start` unless
    /// [`start_of`](Self::start_of) says more than the default does.
    ///
    /// # Errors
    /// When the start does not fit the rules.
    fn setup(rules: &Self::Rules, start: &Start) -> Result<Self::Setup, Refusal>;

    /// The rules that a setup is played under.
    fn rules_of(setup: &Self::Setup) -> Self::Rules;

    /// What a setup has besides its rules.
    fn start_of(_setup: &Self::Setup) -> Start {
        Start::default()
    }

    /// A position after so many random moves, or drawn layouts. `None` says that a setup holds
    /// neither, and [`Match::random`](crate::Match::random) then plays the moves itself.
    ///
    /// # Errors
    /// When the rules give no game.
    fn random_setup(
        _rules: &Self::Rules,
        _moves: usize,
        _generator: &mut Generator,
    ) -> Result<Option<Self::Setup>, Refusal> {
        Ok(None)
    }

    /// A number that no other action has, under any rules.
    fn number(action: Self::Action) -> u32;

    /// The action with a [`number`](Self::number).
    fn action(number: u32) -> Option<Self::Action>;

    /// An event in plain values and words.
    fn event(event: &Self::Event) -> Event;

    /// Adds the boards to a snapshot, with the seats' colours and scores and the decision that is due.
    /// It already has the turn or the result.
    fn draw(view: &Self::View, snapshot: &mut Snapshot);

    /// Placing, charts and peers, in a hidden game.
    fn sheets(_rules: &Self::Rules) -> Option<Sheets<'_>> {
        None
    }

    /// The game's engine, from among those that the caller keeps. The default is a tree search.
    #[cfg(feature = "bot")]
    fn engine(
        engines: &mut AnyEngine,
    ) -> &mut impl Analyst<View = Self::View, Action = Self::Action> {
        engines.get::<grid_core::Mcts<Self>>()
    }

    /// Whether the engine lacks trained weights that it would use on this view.
    #[cfg(feature = "bot")]
    fn is_untrained(_engines: &mut AnyEngine, _view: &Self::View) -> bool {
        false
    }

    /// Each action of a game beside the best one, where the engine has a better way than to rank
    /// every legal action.
    #[cfg(feature = "bot")]
    fn review<'a>(
        _game: &History<Self>,
        _engines: &mut AnyEngine,
        _limits: &mut dyn FnMut() -> Limits<'a>,
    ) -> Option<Vec<grid_core::ReviewedMove<Self::Action>>> {
        None
    }

    /// The name of a game's opening.
    #[cfg(feature = "bot")]
    fn opening(_game: &History<Self>) -> Option<String> {
        None
    }

    /// What a [`Book`](crate::Book) knows the position by, in a game that has books.
    #[cfg(feature = "bot")]
    fn book_key(&self) -> Option<crate::BookKey> {
        None
    }

    /// So many random moves that the engine finds even.
    ///
    /// # Errors
    /// When the game has no such draw, or the budget ends first.
    #[cfg(feature = "bot")]
    fn even_moves(
        _rules: &Self::Rules,
        _moves: usize,
        _engines: &mut AnyEngine,
        _generator: &mut Generator,
        _budget: &mut Budget,
    ) -> Result<Vec<Self::Action>, Refusal> {
        Err(Fault::NoEvenOpening(Self::NAME).into())
    }

    /// The odds on the sheet that a seat shoots at.
    ///
    /// # Errors
    /// When nothing is hidden, or the budget does not allow even an estimate.
    #[cfg(feature = "bot")]
    fn heat(_view: &Self::View, _shooter: Player, _budget: &mut Budget) -> Result<Heat, Refusal> {
        Err(Fault::NothingHidden.into())
    }
}

/// What any game's setup has besides its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// The seat that begins.
    pub(crate) first: Player,
    /// A board game's first position, unless it is the usual one.
    pub(crate) position: Option<Position>,
    /// By seat, the pieces that it hides.
    pub(crate) layouts: [Vec<String>; 2],
}

/// A position as the board games store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Position {
    /// Rows of `X`, `O` and `-`, from the top.
    rows: Vec<String>,
    to_move: Color,
}

/// The usual position, with the first seat to begin.
impl Default for Start {
    fn default() -> Self {
        Self { first: Player::First, position: None, layouts: Default::default() }
    }
}

impl Start {
    /// A start at a position, which is stored as by
    /// [`Diagram::serialize_position`](grid_core::Diagram::serialize_position).
    pub fn at(position: Option<&impl Serialize>) -> Self {
        Self { position: from_json(&json!(position)).unwrap_or_default(), ..Self::default() }
    }

    /// The position that was given to [`at`](Self::at).
    ///
    /// # Errors
    /// When the game refuses it.
    pub fn position<P: DeserializeOwned>(&self) -> Result<Option<P>, Refusal> {
        from_json(&json!(self.position))
    }
}
