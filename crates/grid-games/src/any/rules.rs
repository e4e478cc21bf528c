//! Any game with its preset and options.

use super::erased::{Erased, Own, own};
use super::setup::any_record;
use crate::batch::{OfLanes, Seeds};
use crate::catalogue::GameInfo;
use crate::files::{Source, Trees};
use crate::hidden::Sheets;
use crate::snapshot::Look;
use crate::tree::OfTree;
use crate::{AnyAction, AnyEvent, AnyGame, AnySetup, AnyView, Budget, Games, Generator, Host};
use crate::{Refusal, Request, Size, Start, error::Fault, from_json};
use alloc::{boxed::Box, string::String, vec::Vec};
use grid_core::{Record, text::ParseError};
use serde_json::Value;

/// A game with its preset and options.
///
/// ```
/// use grid_games::AnyRules;
///
/// let rules = AnyRules::preset("gomoku", "renju")?.with_options([("size", "19")])?;
/// assert_eq!(rules.options()["size"], "19x19");
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnyRules {
    pub(crate) own: Box<dyn OfRules>,
    /// The game's own, with the option `colors` applied.
    pub(crate) look: Look,
}

type Read<T> = Result<T, Refusal>;
pub(super) type OptionError = serde_path_to_error::Error<serde_json::Error>;

/// Rules also stand for their game: they read each of its stored values.
pub(crate) trait OfRules: Erased {
    fn info(&self) -> &'static GameInfo;
    fn size(&self) -> Size;
    fn explain(&self) -> Vec<String>;
    fn sheets(&self) -> Option<Sheets<'_>>;
    fn preset(&self, name: &str) -> Result<Box<dyn OfRules>, ParseError>;
    fn with_fields(&self, fields: &Value) -> Result<Box<dyn OfRules>, OptionError>;
    fn setup(&self, start: &Start) -> Read<AnySetup>;
    fn random_setup(&self, moves: usize, generator: &mut Generator) -> Read<Option<AnySetup>>;
    #[cfg(feature = "bot")]
    fn even_moves(
        &self,
        moves: usize,
        engines: &mut crate::AnyEngine,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Read<Vec<AnyAction>>;
    fn lanes(&self, seeds: Seeds, budget: &mut Budget) -> Read<Box<dyn OfLanes>>;
    /// `None` if the game has no formats. Unless the rules bind, a file's own hold.
    fn files<'a>(&self, source: Source<'a>, binds: bool) -> Option<Trees<'a>>;

    /// `None` if the game has another notation.
    fn action(&self, notation: &str, stored: &Value) -> Option<Read<AnyAction>>;
    fn read_setup(&self, stored: &Value) -> Read<AnySetup>;
    fn view(&self, stored: &Value) -> Read<AnyView>;
    fn event(&self, stored: &Value) -> Read<AnyEvent>;
    fn record(&self, stored: &Value) -> Read<Record<AnyGame>>;
    fn tree(&self, stored: &Value) -> Read<Box<dyn OfTree>>;
}

dyn_clone::clone_trait_object!(OfRules);

impl<G: Host> OfRules for Own<G, G::Rules> {
    fn info(&self) -> &'static GameInfo {
        &G::INFO
    }

    fn size(&self) -> Size {
        G::size(&self.0)
    }

    fn explain(&self) -> Vec<String> {
        G::explain(&self.0)
    }

    fn sheets(&self) -> Option<Sheets<'_>> {
        G::sheets(&self.0)
    }

    fn preset(&self, name: &str) -> Result<Box<dyn OfRules>, ParseError> {
        Ok(Box::new(Self::new(G::preset(name)?)))
    }

    fn with_fields(&self, fields: &Value) -> Result<Box<dyn OfRules>, OptionError> {
        Ok(Box::new(Self::new(serde_path_to_error::deserialize(fields)?)))
    }

    fn setup(&self, start: &Start) -> Read<AnySetup> {
        G::setup(&self.0, start).map(AnySetup::of::<G>)
    }

    fn random_setup(&self, moves: usize, generator: &mut Generator) -> Read<Option<AnySetup>> {
        Ok(G::random_setup(&self.0, moves, generator)?.map(AnySetup::of::<G>))
    }

    #[cfg(feature = "bot")]
    fn even_moves(
        &self,
        moves: usize,
        engines: &mut crate::AnyEngine,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Read<Vec<AnyAction>> {
        let drawn = G::even_moves(&self.0, moves, engines, generator, budget)?;
        Ok(drawn.into_iter().map(AnyAction::of::<G>).collect())
    }

    fn lanes(&self, seeds: Seeds, budget: &mut Budget) -> Read<Box<dyn OfLanes>> {
        (G::BATCHES.ok_or(Fault::NoBatch(G::NAME))?.lanes)(&self.0, seeds, budget)
    }

    fn files<'a>(&self, source: Source<'a>, binds: bool) -> Option<Trees<'a>> {
        G::FILES.map(|files| (files.read)(source, &self.0, binds))
    }

    fn action(&self, notation: &str, stored: &Value) -> Option<Read<AnyAction>> {
        (notation == G::NOTATION).then(|| from_json(stored).map(AnyAction::of::<G>))
    }

    fn read_setup(&self, stored: &Value) -> Read<AnySetup> {
        from_json(stored).map(AnySetup::of::<G>)
    }

    fn view(&self, stored: &Value) -> Read<AnyView> {
        from_json(stored).map(AnyView::of::<G>)
    }

    fn event(&self, stored: &Value) -> Read<AnyEvent> {
        from_json(stored).map(AnyEvent::of::<G>)
    }

    fn record(&self, stored: &Value) -> Read<Record<AnyGame>> {
        from_json(stored).map(any_record::<G>)
    }

    fn tree(&self, stored: &Value) -> Read<Box<dyn OfTree>> {
        Ok(Box::new(Own::<G, grid_core::Tree<G>>::new(from_json(stored)?)))
    }
}

impl PartialEq for AnyRules {
    fn eq(&self, other: &Self) -> bool {
        self.own.equals(&*other.own) && self.look == other.look
    }
}

impl Eq for AnyRules {}

impl AnyRules {
    /// One of the default games under its default preset: `reversi`, `gomoku`, `planes`,
    /// `sea-battle`, `planes-solo` or `sea-battle-solo`.
    ///
    /// # Errors
    /// When this build has no such game.
    pub fn new(game: &str) -> Result<Self, Refusal> {
        Games::default().rules(game)
    }

    /// One of the default games under a preset in the [catalogue](crate::catalogue).
    ///
    /// # Errors
    /// When there is no such game or preset.
    pub fn preset(game: &str, preset: &str) -> Result<Self, Refusal> {
        Self::new(game)?.with_preset(preset)
    }

    /// One of the default games, with rules as [`with_json`](Self::with_json) takes them.
    ///
    /// # Errors
    /// When there is no such game, and as for that.
    pub fn from_json(game: &str, rules: &Value) -> Result<Self, Refusal> {
        Self::new(game)?.with_json(rules)
    }

    /// The game `G` under rules in its own type.
    pub fn of<G: Host>(rules: G::Rules) -> Self {
        Self { own: Box::new(Own::<G, _>::new(rules)), look: G::INFO.look }
    }

    /// The rules in their own type, if they are of the game `G`.
    pub fn get<G: Host>(&self) -> Option<&G::Rules> {
        own::<G, _>(&*self.own)
    }

    /// The game's name, as in records.
    pub fn name(&self) -> &'static str {
        self.own.game()
    }

    /// The game's entry in the catalogue.
    pub fn info(&self) -> &'static GameInfo {
        self.own.info()
    }

    /// How its boards look.
    pub fn look(&self) -> Look {
        self.look
    }

    /// Whether one player shoots at a layout that nobody plays.
    pub fn is_solo(&self) -> bool {
        self.info().solo == Some(self.name())
    }

    /// The same rules for one player, if the game has such a form.
    pub fn solo(&self) -> Option<Self> {
        self.own.sheets().map(|sheets| sheets.0.solo())
    }

    /// The size of a board.
    pub fn size(&self) -> Size {
        self.own.size()
    }

    /// These very rules in a few English sentences, for a first-time player.
    ///
    /// ```
    /// let lines = grid_games::AnyRules::preset("reversi", "anti")?.explain();
    /// assert!(lines.iter().any(|line| line.contains("fewer discs")));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    pub fn explain(&self) -> Vec<String> {
        self.own.explain()
    }

    /// A layout that keeps some pieces and has the rest drawn uniformly, for a host that keeps its own
    /// generator. A board game's has no pieces.
    ///
    /// # Errors
    /// When no layout has those pieces, or none is found within the default budget.
    pub fn random_layout(
        &self,
        placed: &[String],
        generator: &mut Generator,
    ) -> Result<Vec<String>, Refusal> {
        self.random_layout_within(placed, generator, &mut Budget::default())
    }

    /// Like [`random_layout`](Self::random_layout), under a budget.
    ///
    /// # Errors
    /// When no layout has those pieces, or the budget ends first.
    pub fn random_layout_within(
        &self,
        placed: &[String],
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<String>, Refusal> {
        let fill = |sheets: Sheets| sheets.0.arrange(placed, &Request::Fill {}, generator, budget);
        self.own.sheets().map_or(Ok(Vec::new()), fill)
    }

    pub(crate) fn sheets(&self) -> Result<Sheets<'_>, Refusal> {
        Ok(self.own.sheets().ok_or(Fault::NothingHidden)?)
    }
}
