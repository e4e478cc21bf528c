//! Hints, odds and computer players for any game.

use crate::games::Kind;
use crate::snapshot::texts;
use crate::{Analysis, AnalysisError, Analyst, AnyAction, AnyView, Budget, Game, Generator};
use crate::{Level, Limits, Match, Offer, Player, RankedMove, Refusal, Request, Value};
use alloc::string::{String, ToString};
use alloc::{boxed::Box, vec::Vec};
use core::{any::Any, fmt};
use grid_core::TurnError;
use grid_core::hidden::{Chart, Coord, Odds, Ruleset};
use serde::{Deserialize, Serialize};

/// The [`Analyst`] of whichever game it is shown. It keeps that game's tables until it is shown
/// another.
///
/// ```
/// use grid_games::{Analyst, AnyEngine, AnyGame, AnyRules, Game, Generator, Limits, Viewer};
///
/// let game = AnyGame::new(&AnyRules::new("reversi")?, &mut Generator::new(1))?;
/// let mut limits = Limits::new(10_000).with_top(2);
/// let analysis = AnyEngine::default().analyze(&game.view(Viewer::Spectator), &mut limits)?;
/// assert_eq!(analysis.moves.len(), 2);
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Debug, Default)]
pub struct AnyEngine(Option<Box<dyn Any + Send>>);

impl AnyEngine {
    fn with<E: Default + Send + 'static, T>(&mut self, work: impl FnOnce(&mut E) -> T) -> T {
        let mut engine = self.0.take().and_then(|kept| kept.downcast().ok()).unwrap_or_default();
        let result = work(&mut *engine);
        self.0 = Some(engine as Box<E>);
        result
    }
}

impl Analyst for AnyEngine {
    type View = AnyView;
    type Action = AnyAction;

    fn analyze_with(
        &mut self,
        view: &AnyView,
        limits: &mut Limits,
        report: &mut dyn FnMut(&Analysis<AnyAction>),
    ) -> Result<Analysis<AnyAction>, AnalysisError> {
        each!(view, AnyView(view): G => self.with(|engine: &mut <G as Kind>::Engine| {
            let analysis = engine.analyze_with(view, limits, &mut |depth| report(&depth.map(Into::into)));
            Ok(analysis?.map(Into::into))
        }))
    }

    fn choose(
        &mut self,
        view: &AnyView,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<AnyAction> {
        each!(view, AnyView(view): G => self.with(|engine: &mut <G as Kind>::Engine| {
            engine.choose(view, level, generator, limits).map(Into::into)
        }))
    }
}

/// An [`Analysis`] in plain values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hints {
    /// The best moves, in order. In a hidden game a shot that tells much may precede a likelier one.
    pub moves: Vec<Hint>,
    /// The last depth that was finished.
    pub depth: u32,
    /// The nodes that were spent.
    pub nodes: u64,
}

/// One of the best moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    #[serde(rename = "move")]
    pub action: String,
    /// What it is worth to the mover, where more is better.
    pub value: f64,
    /// What the value counts.
    pub unit: Unit,
    /// The value for people, such as `+2.5`, `win in 3` or `41.0%`.
    pub text: String,
    /// Whether the value is proved.
    pub exact: bool,
    /// The play that is expected, this move first.
    pub line: Vec<String>,
}

/// What a hint's value counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unit {
    /// The final margin in discs.
    Discs,
    /// A heuristic score, where 0 is even.
    Score,
    /// 1,000,000 less the number of the mover's moves that win.
    Win,
    /// −1,000,000 plus the number of the opponent's moves that win.
    Loss,
    /// A chance from 0 to 1.
    Chance,
}

impl<A: fmt::Display> From<&Analysis<A>> for Hints {
    fn from(analysis: &Analysis<A>) -> Self {
        let hint = |ranked: &RankedMove<A>| Hint {
            action: ranked.action.to_string(),
            value: ranked.value.number(),
            unit: match ranked.value {
                Value::Discs(_) => Unit::Discs,
                Value::WinIn(_) => Unit::Win,
                Value::LossIn(_) => Unit::Loss,
                Value::Chance(_) => Unit::Chance,
                _ => Unit::Score,
            },
            text: ranked.value.to_string(),
            exact: ranked.exact,
            line: texts(&ranked.line),
        };
        Self {
            moves: analysis.moves.iter().map(hint).collect(),
            depth: analysis.depth,
            nodes: analysis.nodes,
        }
    }
}

/// The odds of each cell of a chart, for a heat map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Heat {
    /// Each cell's chance, row by row from the top. It is 0 where a shot has fallen or is called.
    pub chances: Vec<Vec<f64>>,
    /// Whether they are the chances of a head, and not of any part of a piece.
    pub of_heads: bool,
    /// The number of layouts that agree with the chart, for people: `66816` or `about 1.8e15`.
    pub layouts: String,
    /// Whether the numbers are exact, and not estimates.
    pub exact: bool,
}

impl Heat {
    /// The odds on a chart, which may have been filled in by hand.
    ///
    /// # Errors
    /// When the budget does not allow even an estimate.
    pub fn new<R: Ruleset>(chart: &Chart<R>, budget: &mut Budget) -> Result<Self, Refusal> {
        Ok(Self::from_odds(chart, &Odds::new_within(chart, budget)?))
    }

    /// The same from odds that are at hand.
    pub fn from_odds<R: Ruleset>(chart: &Chart<R>, odds: &Odds<R>) -> Self {
        let (rules, open) = (chart.rules(), chart.open());
        let of_heads = odds.placements().any(|(piece, _)| rules.head(piece).is_some());
        let chance = |at: Coord| match (open.contains(at), of_heads) {
            (false, _) => 0.0,
            (true, true) => odds.head(at),
            (true, false) => odds.piece(at),
        };
        let chances = rules.size().rows().map(|row| row.map(|cell| chance(cell.into())).collect());
        Self {
            chances: chances.collect(),
            of_heads,
            layouts: alloc::format!("{:#}", odds.layouts()),
            exact: odds.is_exact(),
        }
    }
}

impl Match {
    /// The view of a seat whose turn it is.
    fn mover_view(&self, seat: Player) -> Result<AnyView, Refusal> {
        let history = self.history()?;
        match history.status().require_turn()? == seat {
            true => Ok(history.view(seat)),
            false => Err(TurnError::OutOfTurn(seat).into()),
        }
    }

    /// The best moves for a seat whose turn it is, from what that seat knows.
    ///
    /// ```
    /// # use grid_games::*;
    /// let game = Match::new(AnyRules::new("gomoku")?, 1)?;
    /// assert_eq!(game.hint(Player::First, &mut Limits::new(10_000).with_top(3))?.moves.len(), 3);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When it is not that seat's turn.
    pub fn hint(&self, seat: Player, limits: &mut Limits) -> Result<Hints, Refusal> {
        Ok(Hints::from(&AnyEngine::default().analyze(&self.mover_view(seat)?, limits)?))
    }

    /// The odds on the sheet that a seat shoots at, from the answers so far.
    ///
    /// ```
    /// # use grid_games::*;
    /// let solo = Match::new(AnyRules::new("planes-solo")?, 1)?;
    /// assert_eq!(solo.heat(Player::First, &mut Budget::default())?.layouts, "66816");
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// In a board game, while placing, or when the budget does not allow even an estimate.
    pub fn heat(&self, shooter: Player, budget: &mut Budget) -> Result<Heat, Refusal> {
        each!(&self.history()?.view(shooter), AnyView(view): G => G::heat(view, shooter, budget))
    }

    /// What a computer player in a seat asks for now, if anything. It knows only what that seat does.
    ///
    /// It places at random, grants takebacks and rematches, and declines draws. Keep the engine from
    /// one call to the next, for its tables.
    ///
    /// ```
    /// # use grid_games::*;
    /// let (mut game, seat) = (Match::new(AnyRules::new("planes-solo")?, 1)?, Player::First);
    /// let (engine, dice) = (&mut AnyEngine::default(), &mut Generator::new(1));
    /// while let Some(request) = game.bot_request(seat, Level::Easy, engine, dice, &mut Limits::new(100_000)) {
    ///     game.request(seat, request)?;
    /// }
    /// assert!(game.is_over());
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn bot_request(
        &self,
        seat: Player,
        level: Level,
        engine: &mut AnyEngine,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<Request> {
        match self.offer_to(seat) {
            Some(offer @ Offer::Draw) => Some(Request::Decline { offer }),
            Some(offer) => Some(Request::Accept { offer }),
            None if self.history().is_err() => {
                self.waits_for(seat).then_some(Request::Layout { pieces: None })
            }
            None => {
                let action =
                    engine.choose(&self.mover_view(seat).ok()?, level, generator, limits)?;
                Some(Request::Action { action: action.to_string() })
            }
        }
    }
}
