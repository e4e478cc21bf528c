//! Matches that begin with a drawn opening.

use super::{Match, Settings};
use crate::{AnyAction, AnyGame, AnyRules, AnySetup, Game, Generator, History, Refusal, Seed};
#[cfg(feature = "bot")]
use crate::{AnyEngine, Budget};
use alloc::vec::Vec;

impl Match {
    /// A board game after so many random moves, or a hidden game with both layouts and the first
    /// shooter drawn. A seed gives the same game here as in the game's own crate.
    ///
    /// ```
    /// # use grid_games::*;
    /// let game = Match::random(AnyRules::new("gomoku")?, 4, 1)?;
    /// assert_eq!(game.legal_actions().len(), 221);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the rules have no layout.
    pub fn random(rules: AnyRules, moves: usize, seed: impl Into<Seed>) -> Result<Self, Refusal> {
        let generator = &mut Generator::new(seed);
        let drawn = rules.own.random_setup(moves, generator)?;
        let unplayed = if drawn.is_some() { 0 } else { moves };
        let setup = drawn.map_or_else(|| AnySetup::usual(&rules), Ok)?;
        let mut history = History::<AnyGame>::start(&setup)?;
        for _ in 0..unplayed {
            let goes_on = |&action: &AnyAction| history.game().goes_on_after(action);
            let quiet: Vec<_> = history.legal_actions().filter(goes_on).collect();
            let Some(action) = generator.pick(quiet) else { break };
            history.play(action)?;
        }
        Self::after_opening(&history, &rules, generator)
    }

    /// A board game whose first so many moves are random, and leave it even by the engine's search.
    /// They are moves of the game, which its record shows.
    ///
    /// ```
    /// # use grid_games::*;
    /// let (engine, budget) = (&mut AnyEngine::default(), &mut Budget::default());
    /// assert_eq!(Match::even(AnyRules::new("gomoku")?, 4, 1, engine, budget)?.events().len(), 4);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the game has no even openings, or the budget ends first.
    #[cfg(feature = "bot")]
    pub fn even(
        rules: AnyRules,
        moves: usize,
        seed: impl Into<Seed>,
        engine: &mut AnyEngine,
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        let generator = &mut Generator::new(seed);
        let drawn = rules.own.even_moves(moves, engine, generator, budget)?;
        let mut history = History::<AnyGame>::start(&AnySetup::usual(&rules)?)?;
        drawn.into_iter().try_for_each(|action| history.play(action).map(drop))?;
        Self::after_opening(&history, &rules, generator)
    }

    /// Goes on from an opening, with the generator that drew it.
    pub(crate) fn after_opening(
        history: &History<AnyGame>,
        rules: &AnyRules,
        generator: &mut Generator,
    ) -> Result<Self, Refusal> {
        Ok(Self::resume(history, generator.seed(), Settings::default())?.with_look(rules.look()))
    }
}

impl AnyGame {
    /// Whether an action is legal, and does not end the game.
    pub(crate) fn goes_on_after(&self, action: AnyAction) -> bool {
        let mut next = self.clone();
        next.play(action).is_ok() && !next.status().is_over()
    }
}
