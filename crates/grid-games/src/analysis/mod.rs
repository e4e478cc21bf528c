//! Hints, odds and computer players for any game.

mod allowance;
mod engine;
mod heat;
mod hints;
mod review;
mod series;
#[cfg(any(feature = "reversi", feature = "gomoku"))]
mod solvers;
#[cfg(feature = "gomoku")]
mod threats;

pub use allowance::Allowance;
pub use engine::AnyEngine;
pub(crate) use engine::Searched;
pub use heat::Heat;
pub use hints::{Hint, Hints, Unit};
pub(crate) use review::Reviewed;
pub use review::{Losses, Review, ReviewedAction};
pub use series::Series;
#[cfg(feature = "reversi")]
pub use solvers::Solution;
#[cfg(feature = "gomoku")]
pub use threats::{Threat, Threats};

use crate::{Analysis, Analyst, AnyAction, AnyView, Budget, Game, Generator};
use crate::{Level, Limits, Match, Offer, Player, Refusal, Request, Seed, Viewer};
use alloc::string::ToString;
use grid_core::TurnError;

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
        self.hint_with(seat, engine, limits, &mut |_| ())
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
        let view = self.mover_view(seat)?;
        let untrained = self.is_untrained(engine);
        let plain = |analysis: &Analysis<AnyAction>| Hints { untrained, ..analysis.into() };
        Ok(plain(&engine.analyze_with(&view, limits, &mut |depth| report(plain(depth)))?))
    }

    /// Whether the engine lacks trained weights that it would use in this game, as in a build without
    /// the feature `weights`. Hints and reviews say so themselves, but a bot's request cannot.
    pub fn is_untrained(&self, engine: &mut AnyEngine) -> bool {
        self.view(Viewer::Spectator).is_ok_and(|view| view.0.searched().is_untrained(engine))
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
        self.view(seat)?.0.searched().heat(seat, budget)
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
    /// Easy and medium place at random, and hard and expert hide well. It grants takebacks and
    /// rematches, and declines draws. Keep the engine from one call to the next, for its tables.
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
            None if self.history().is_err() => self.waits_for(seat).then_some(match level {
                Level::Hard | Level::Expert => Request::Hide { ready: true },
                _ => Request::Layout { pieces: None },
            }),
            None => {
                let action =
                    engine.choose(&self.mover_view(seat).ok()?, level, generator, limits)?;
                Some(Request::Action { action: action.to_string() })
            }
        }
    }
}
