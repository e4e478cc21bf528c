//! What only one game can be asked.

use crate::snapshot::texts;
use crate::{Budget, Match, Refusal, error::Fault};
use alloc::{string::String, vec::Vec};

/// A reversi position under perfect play.
#[cfg(feature = "reversi")]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// The final margin in discs for the side to move.
    pub margin: i32,
    /// Perfect play to the end.
    pub line: Vec<String>,
}

#[cfg(feature = "reversi")]
impl Match {
    /// Solves a game of reversi as it stands. The engine lends its weights, which order the moves.
    ///
    /// ```
    /// # use grid_games::*;
    /// let game = Match::new(AnyRules::new("reversi")?.with_options([("size", "4")])?, 1)?;
    /// assert_eq!(game.solve(&mut AnyEngine::default(), &mut Budget::default())?.margin, -10);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// In another game, or when the budget runs out.
    pub fn solve(
        &self,
        engine: &mut crate::AnyEngine,
        budget: &mut Budget,
    ) -> Result<Solution, Refusal> {
        let game = self.history()?.game().get::<reversi_rules::Reversi>();
        let game = game.ok_or(Fault::OnlyIn("reversi"))?;
        // Clearing a table that is too large would take longer than a short ending does.
        let table = 1 << (game.position().empty().len() + 4).min(26);
        let solver = reversi_rules::Solver::new(budget.memory().min(table));
        let weights = engine.get::<reversi_rules::Engine>().weights().cloned();
        let mut solver = weights.into_iter().fold(solver, reversi_rules::Solver::with_weights);
        let solution = solver.solve(game.position(), game.goal(), budget)?;
        Ok(Solution { margin: solution.margin, line: texts(solution.line) })
    }
}

#[cfg(feature = "gomoku")]
impl Match {
    /// The game of gomoku, while someone is to move.
    fn gomoku(&self) -> Result<&gomoku_rules::Gomoku, Refusal> {
        let game = self.history()?.game().get().ok_or(Fault::OnlyIn("gomoku"))?;
        self.mover().map(|_| game)
    }

    /// A shortest win by continuous fours for the side to move in gomoku, with both sides' moves.
    ///
    /// ```
    /// # use grid_games::*;
    /// let mut game = Match::new(AnyRules::new("gomoku")?, 1)?;
    /// "h8 a1 i8 a3 j8 a5".split(' ').try_for_each(|point| game.play(point).map(drop))?;
    /// assert!(game.vcf(&mut Budget::default())?.is_some());
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// In another game or for another length than five, after the end, or when the budget runs out.
    pub fn vcf(&self, budget: &mut Budget) -> Result<Option<Vec<String>>, Refusal> {
        let game = self.gomoku()?;
        Ok(game.position().vcf_within(game.rules().require_five()?, budget)?.map(texts))
    }

    /// A win by fours and threes against every defence, in at most so many attacking moves, for the side
    /// to move in gomoku: one line of it, with both sides' moves.
    ///
    /// # Errors
    /// In another game or for another length than five, after the end, or when the budget runs out.
    pub fn vct(&self, attacks: u8, budget: &mut Budget) -> Result<Option<Vec<String>>, Refusal> {
        let (game, mut solver) = (self.gomoku()?, gomoku_rules::VctSolver::default());
        Ok(solver.solve(game.position(), game.rules().require_five()?, attacks, budget)?.map(texts))
    }

    /// The whole proof of such a win, with an answer to each defence that does not lose at once.
    ///
    /// # Errors
    /// As for [`vct`](Self::vct).
    pub fn vct_proof(
        &self,
        attacks: u8,
        budget: &mut Budget,
    ) -> Result<Option<crate::Tree>, Refusal> {
        let (game, mut solver) = (self.gomoku()?, gomoku_rules::VctSolver::default());
        let proof = solver.prove(game.position(), game.rules().require_five()?, attacks, budget)?;
        Ok(proof.map(Into::into))
    }

    /// A colour's fours and threes in gomoku, the points that make them, and their defences.
    ///
    /// ```
    /// # use grid_games::*;
    /// let mut game = Match::new(AnyRules::new("gomoku")?, 1)?;
    /// "h8 a1 i8 a3 j8".split(' ').try_for_each(|point| game.play(point).map(drop))?;
    /// assert_eq!(game.threats(Color::Black)?.defences, ["g8", "k8"]);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// In another game or for another length than five, or after the end.
    pub fn threats(&self, color: crate::Color) -> Result<super::Threats, Refusal> {
        let game = self.gomoku()?;
        Ok(game.position().threats_of(color, game.rules().require_five()?).into())
    }
}
