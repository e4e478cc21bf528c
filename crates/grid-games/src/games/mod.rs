//! What this crate needs to know of each game. No rule is here: only words and conversions.

#[cfg(feature = "gomoku")]
pub(crate) mod gomoku;
#[cfg(any(feature = "planes", feature = "sea-battle"))]
pub(crate) mod hidden;
#[cfg(feature = "planes")]
pub(crate) mod planes;
#[cfg(feature = "reversi")]
pub(crate) mod reversi;
#[cfg(feature = "sea-battle")]
pub(crate) mod sea_battle;

use crate::catalogue::GameInfo;
use crate::snapshot::{Event, Piece, Preview, texts};
use crate::{AnyAction, AnyEvent, AnyRules, AnySetup, AnyView, Color, Game, Generator, Player};
use crate::{Refusal, Request, Snapshot, error::Fault};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The words for a game's rules.
pub(crate) trait Ruled {
    fn info(&self) -> &'static GameInfo;

    fn explain(&self, is_solo: bool) -> Vec<String>;

    /// Labels a snapshot's boards, and adds any picture of a piece.
    fn frame(&self, snapshot: &mut Snapshot);
}

/// The catalogue's sentence for each option's value, where it matters.
fn sentences(info: &GameInfo, options: &[(&str, &str, bool)]) -> Vec<String> {
    let mattering = options.iter().filter(|(.., matters)| *matters);
    texts(mattering.filter_map(|(option, value, _)| info.describe(option, value)))
}

/// One of the games. The methods for placing are those of a game that has none.
pub(crate) trait Kind:
    Game<Setup: DeserializeOwned, Action: DeserializeOwned + Into<AnyAction> + TryFrom<AnyAction>>
{
    const HIDES: bool = false;
    type Rules;
    #[cfg(feature = "bot")]
    type Engine: crate::Analyst<View = Self::View, Action = Self::Action> + Send + 'static;

    fn rules_of(setup: &Self::Setup) -> Self::Rules;

    /// Rules with the size and the pieces of a view's game.
    fn rules_in(view: &Self::View) -> Self::Rules;

    fn random_setup(
        rules: &Self::Rules,
        moves: usize,
        generator: &mut Generator,
    ) -> Result<Self::Setup, Refusal>;

    fn setup(rules: &Self::Rules, parts: &Start) -> Result<Self::Setup, Refusal>;

    fn parts(setup: &Self::Setup) -> Start;

    fn event(event: &Self::Event) -> Event;

    /// Adds the boards, and all else that differs between the games.
    fn draw(view: &Self::View, snapshot: &mut Snapshot);

    /// The pieces on a seat's sheet that the viewer may see, which `draw` leaves out.
    fn pieces(_: &Self::View, _owner: Player) -> Vec<Piece> {
        Vec::new()
    }

    /// A seat's pieces after a request.
    fn arrange(
        _: &Self::Rules,
        _: &[String],
        _: &Request,
        _: &mut Generator,
    ) -> Result<Vec<String>, Refusal> {
        Ok(Vec::new())
    }

    fn check_sheet(_: &Self::Rules, _: &[String], _is_finished: bool) -> Result<(), Refusal> {
        Ok(())
    }

    fn preview(_: &Self::Rules, _: &[String], _: &Request) -> Result<Preview, Refusal> {
        Err(Fault::NotPlacing.into())
    }

    /// Adds the sheets, given the viewer's own pieces.
    fn draw_placing(_: &Self::Rules, _: &[String], _: &mut Snapshot) {}

    #[cfg(feature = "bot")]
    fn heat(
        _: &Self::View,
        _shooter: Player,
        _: &mut crate::Budget,
    ) -> Result<crate::Heat, Refusal> {
        Err(Fault::NothingHidden.into())
    }
}

/// Puts a game's values into the enums.
pub(crate) trait Wrap: Kind {
    fn any_rules(rules: Self::Rules) -> AnyRules;

    fn any_setup(setup: Self::Setup) -> AnySetup;

    fn any_event(event: Self::Event) -> AnyEvent;

    fn any_view(view: Self::View) -> AnyView;
}

/// What any game's setup has besides its rules.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Start {
    /// The seat that begins.
    pub(crate) first: Player,
    /// A board game's first position, unless it is the usual one.
    pub(crate) position: Option<Position>,
    /// By seat, the pieces that it hides.
    pub(crate) layouts: [Vec<String>; 2],
}

impl Start {
    pub(crate) fn new(first: Player) -> Self {
        Self { first, position: None, layouts: Default::default() }
    }
}

/// A position as the board games store it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Position {
    /// Rows of `X`, `O` and `-`, from the top.
    rows: Vec<String>,
    to_move: Color,
}

#[cfg(any(feature = "reversi", feature = "gomoku"))]
impl Start {
    fn at(position: Option<&impl Serialize>) -> Self {
        let position = crate::from_json(&serde_json::json!(position)).unwrap_or_default();
        Self { position, ..Self::new(Player::First) }
    }

    fn position<P: DeserializeOwned>(&self) -> Result<Option<P>, Refusal> {
        crate::from_json(&serde_json::json!(self.position))
    }
}
