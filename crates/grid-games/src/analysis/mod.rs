//! Hints, odds and computer players for any game.

mod allowance;
mod heat;
mod hints;
mod review;
#[cfg(any(feature = "reversi", feature = "gomoku"))]
mod solvers;
#[cfg(feature = "gomoku")]
mod threats;

pub use allowance::Allowance;
pub use heat::Heat;
pub use hints::{Hint, Hints, Unit};
pub use review::{Review, ReviewedAction};
#[cfg(feature = "reversi")]
pub use solvers::Solution;
#[cfg(feature = "gomoku")]
pub use threats::{Threat, Threats};

use crate::games::Kind;
use crate::{Analysis, AnalysisError, Analyst, AnyAction, AnyView, Budget, Game, Generator};
use crate::{Level, Limits, Match, Offer, Player, Refusal, Request, Seed};
use alloc::{boxed::Box, string::ToString};
use core::any::Any;
use grid_core::TurnError;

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
pub struct AnyEngine {
    kept: Option<Box<dyn Any + Send>>,
    #[cfg(feature = "reversi")]
    weights: Option<reversi_rules::Weights>,
}

impl AnyEngine {
    /// An engine that evaluates Othello by these weights, for a build without the `weights` feature.
    #[cfg(feature = "reversi")]
    pub fn with_weights(weights: reversi_rules::Weights) -> Self {
        Self { kept: None, weights: Some(weights) }
    }

    fn with<E: Default + Send + 'static, T>(&mut self, work: impl FnOnce(&mut E) -> T) -> T {
        let kept = self.kept.take().and_then(|kept| kept.downcast().ok());
        let mut engine = kept.unwrap_or_else(|| self.fresh());
        let result = work(&mut *engine);
        self.kept = Some(engine as Box<E>);
        result
    }

    fn fresh<E: Default + 'static>(&self) -> Box<E> {
        #[cfg(feature = "reversi")]
        if let Some(weights) = &self.weights
            && core::any::TypeId::of::<E>() == core::any::TypeId::of::<reversi_rules::Engine>()
        {
            let trained = reversi_rules::Engine::default().with_weights(weights.clone());
            return (Box::new(trained) as Box<dyn Any>).downcast().unwrap_or_default();
        }
        Box::default()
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
    /// let (engine, limits) = (&mut AnyEngine::default(), &mut Limits::new(10_000).with_top(3));
    /// assert_eq!(game.hint(Player::First, engine, limits)?.moves.len(), 3);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When it is not that seat's turn.
    pub fn hint(
        &self,
        seat: Player,
        engine: &mut AnyEngine,
        limits: &mut Limits,
    ) -> Result<Hints, Refusal> {
        Ok(Hints::from(&engine.analyze(&self.mover_view(seat)?, limits)?))
    }

    /// Like [`hint`](Self::hint), and reports each depth as it is finished.
    ///
    /// # Errors
    /// When it is not that seat's turn.
    pub fn hint_with(
        &self,
        seat: Player,
        engine: &mut AnyEngine,
        limits: &mut Limits,
        report: &mut dyn FnMut(Hints),
    ) -> Result<Hints, Refusal> {
        let report = &mut |depth: &Analysis<AnyAction>| report(depth.into());
        Ok(Hints::from(&engine.analyze_with(&self.mover_view(seat)?, limits, report)?))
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
    pub fn heat(&self, seat: Player, budget: &mut Budget) -> Result<Heat, Refusal> {
        each!(&self.view(seat)?, AnyView(view): G => G::heat(view, seat, budget))
    }

    /// A generator for [`bot_request`](Self::bot_request) from a match's seed. Its draws tell nothing
    /// of the layouts that the same seed gives.
    pub fn bot_generator(seed: impl Into<Seed>) -> Generator {
        // The seats take the first two.
        let mut seeds = Generator::new(seed);
        Generator::new([(); 3].map(|()| seeds.seed())[2])
    }

    /// What a computer player in a seat asks for now, if anything. It knows only what that seat does.
    ///
    /// It places at random, grants takebacks and rematches, and declines draws. Keep the engine from
    /// one call to the next, for its tables.
    ///
    /// ```
    /// # use grid_games::*;
    /// let (mut game, seat) = (Match::new(AnyRules::new("planes-solo")?, 1)?, Player::First);
    /// let (engine, generator) = (&mut AnyEngine::default(), &mut Generator::new(1));
    /// while let Some(request) = game.bot_request(seat, Level::Easy, engine, generator, &mut Limits::new(100_000)) {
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
