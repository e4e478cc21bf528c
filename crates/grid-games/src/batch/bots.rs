//! The computer players, asked about every game of a batch. Each game gets a fresh engine, so that
//! its answer does not depend on the games beside it.

use super::{Batch, error::in_game, seeds::Purpose};
use crate::{Analyst, AnyEngine, AnyView, Game, Level, Limits, Refusal};
use alloc::{vec, vec::Vec};
use grid_core::Stop;

impl Batch {
    /// The nodes that the expert spends on each game of a batch, where the caller sets no limit.
    pub const EXPERT_NODES: u64 = 100_000;

    fn mover_view(&self, place: usize) -> Result<AnyView, Refusal> {
        let game = self.lanes.game(place);
        Ok(game.view(game.status().require_turn()?))
    }

    /// The index of the action that a bot takes in each game. `limits` is called before each, and
    /// `None` from it stops the whole.
    ///
    /// ```
    /// # use grid_games::{*, batch::Batch};
    /// let batch = Batch::new(AnyRules::new("reversi")?, 1, 0..2)?;
    /// let actions = batch.bot_actions(Level::Easy, &mut || Some(Limits::unlimited()))?;
    /// assert!([19, 26, 37, 44].contains(&actions[1]));
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When it is stopped.
    pub fn bot_actions<'a>(
        &self,
        level: Level,
        limits: &mut dyn FnMut() -> Option<Limits<'a>>,
    ) -> Result<Vec<usize>, Refusal> {
        let choose = |place| {
            let (view, limits) = (self.mover_view(place)?, &mut limits().ok_or(Stop::Cancelled)?);
            let played = self.lanes.log().get(place).len();
            let generator = &mut self.lanes.seeds().generator(place, Purpose::Bot, played);
            let action = AnyEngine::default().choose(&view, level, generator, limits);
            let index = action.and_then(|action| self.lanes.index(action));
            index.ok_or_else(|| in_game(place, Stop::OverBudget.into()))
        };
        (0..self.indices().len()).map(choose).collect()
    }

    /// The expert's value of each action, as [`Value::number`](crate::Value::number) gives it: games ×
    /// actions, with −∞ for the illegal ones. `limits` is as for [`bot_actions`](Self::bot_actions).
    ///
    /// # Errors
    /// When it is stopped.
    pub fn action_values<'a>(
        &self,
        limits: &mut dyn FnMut() -> Option<Limits<'a>>,
    ) -> Result<Vec<f32>, Refusal> {
        let actions = self.encoding().actions();
        let mut all = vec![f32::NEG_INFINITY; self.indices().len() * actions];
        for (place, values) in all.chunks_mut(actions).enumerate() {
            let limits = &mut limits().ok_or(Stop::Cancelled)?.with_top(actions);
            for ranked in AnyEngine::default().analyze(&self.mover_view(place)?, limits)?.moves {
                if let Some(index) = self.lanes.index(ranked.action) {
                    values[index] = ranked.value.number() as f32;
                }
            }
        }
        Ok(all)
    }
}
