//! Hints, odds, computer players, reviews and solvers.

use super::Match;
use crate::convert::{Named, Plain};
use crate::error::Result;
use crate::search::{Keywords, Watch, allowance};
use crate::tree::Tree;
use grid_games::{Allowance, AnyEngine, Color, Heat, Hints, Level, Player, Request, Review};
use grid_games::{Solution, Threats, gomoku_rules::VctSolver};
use pyo3::prelude::*;

#[pymethods]
impl Match {
    /// The best moves for the seat to move, from what that seat knows.
    ///
    /// With no depth, nodes or time it takes a second. `on_depth` is given each finished depth.
    ///
    /// >>> len(Match("reversi").hint(top=3, depth=4)["moves"])
    /// 3
    #[pyo3(signature = (seat=None, *, on_depth=None, **limits))]
    fn hint(
        &self,
        py: Python<'_>,
        seat: Option<Named<Player>>,
        on_depth: Option<Py<PyAny>>,
        limits: Option<Keywords>,
    ) -> Result<Plain<Hints>> {
        let seat = self.seat_or_mover(seat)?;
        let limits = allowance(limits)?.or_time(Allowance::HINT_TIME);
        Watch::over(py, |watch| {
            let report = &mut |hints| {
                if let Some(callback) = &on_depth {
                    watch.call(|py| callback.call1(py, (Plain(hints),)).map(drop));
                }
            };
            let (engine, limits) = (&mut AnyEngine::default(), &mut watch.limits(limits));
            self.game.hint_with(seat, engine, limits, report).map(Plain)
        })
    }

    /// The odds of each cell on the sheet that a seat shoots at, by default the seat to move.
    ///
    /// >>> Match("planes-solo").heat()["layouts"]
    /// '66816'
    #[pyo3(signature = (seat=None, **limits))]
    fn heat(
        &self,
        py: Python<'_>,
        seat: Option<Named<Player>>,
        limits: Option<Keywords>,
    ) -> Result<Plain<Heat>> {
        let (seat, limits) = (self.seat_or_mover(seat)?, allowance(limits)?);
        Watch::over(py, |watch| self.game.heat(seat, &mut watch.budget(limits)).map(Plain))
    }

    /// What a computer player in a seat asks for now, if anything. Pass it to `request`.
    ///
    /// The level is "easy", "medium" (the default), "hard" or "expert", which spends the limits.
    ///
    /// >>> match = Match("reversi")
    /// >>> len(match.request("first", match.bot_request("first", level="easy")))
    /// 1
    #[pyo3(signature = (seat, *, level=None, **limits))]
    fn bot_request(
        &self,
        py: Python<'_>,
        seat: Named<Player>,
        level: Option<Named<Level>>,
        limits: Option<Keywords>,
    ) -> Result<Plain<Option<Request>>> {
        let level = level.map_or(Level::Medium, |level| level.0);
        let (limits, mut generator) =
            (allowance(limits)?.for_level(level), self.generator().clone());
        let request = Watch::over(py, |watch| {
            let (engine, limits) = (&mut AnyEngine::default(), &mut watch.limits(limits));
            Ok(self.game.bot_request(seat.0, level, engine, &mut generator, limits))
        })?;
        *self.generator() = generator;
        Ok(Plain(request))
    }

    /// Each move so far beside the best one. The limits are for each search: by default 100 ms.
    ///
    /// Before each search, `on_progress` is given the number that are finished.
    #[pyo3(signature = (*, on_progress=None, **limits))]
    fn review(
        &self,
        py: Python<'_>,
        on_progress: Option<Py<PyAny>>,
        limits: Option<Keywords>,
    ) -> Result<Plain<Review>> {
        let (limits, mut searches) = (allowance(limits)?.or_time(Allowance::REVIEW_TIME), 0_u32..);
        Watch::over(py, |watch| {
            let each = &mut || {
                if let Some(callback) = &on_progress {
                    watch.call(|py| callback.call1(py, (searches.next(),)).map(drop));
                }
                watch.limits(limits)
            };
            self.game.review(&mut AnyEngine::default(), each).map(Plain)
        })
    }

    /// Reversi's final margin for the side to move under perfect play, with that play.
    ///
    /// >>> Match("reversi", {"size": 4}).solve()["margin"]
    /// -10
    #[pyo3(signature = (**limits))]
    fn solve(&self, py: Python<'_>, limits: Option<Keywords>) -> Result<Plain<Solution>> {
        let (limits, engine) = (allowance(limits)?, AnyEngine::default);
        Watch::over(py, |watch| self.game.solve(&engine(), &mut watch.budget(limits)).map(Plain))
    }

    /// Gomoku's shortest win by continuous fours, with both sides' moves, or None if there is none.
    #[pyo3(signature = (**limits))]
    fn vcf(&self, py: Python<'_>, limits: Option<Keywords>) -> Result<Option<Vec<String>>> {
        let limits = allowance(limits)?;
        Watch::over(py, |watch| self.game.vcf(&mut watch.budget(limits)))
    }

    /// One line of a win in gomoku by fours and threes against every defence, or None if there is
    /// none within so many attacking moves, by default 10.
    #[pyo3(signature = (*, attacks=None, **limits))]
    fn vct(
        &self,
        py: Python<'_>,
        attacks: Option<u8>,
        limits: Option<Keywords>,
    ) -> Result<Option<Vec<String>>> {
        let (attacks, limits) = (attacks.unwrap_or(VctSolver::ATTACKS), allowance(limits)?);
        Watch::over(py, |watch| self.game.vct(attacks, &mut watch.budget(limits)))
    }

    /// The whole proof of such a win, with an answer to each defence.
    #[pyo3(signature = (*, attacks=None, **limits))]
    fn vct_proof(
        &self,
        py: Python<'_>,
        attacks: Option<u8>,
        limits: Option<Keywords>,
    ) -> Result<Option<Tree>> {
        let (attacks, limits) = (attacks.unwrap_or(VctSolver::ATTACKS), allowance(limits)?);
        Ok(Watch::over(py, |watch| self.game.vct_proof(attacks, &mut watch.budget(limits)))?
            .map(Tree))
    }

    /// A colour's fours and threes in gomoku, the points that make them, and their defences.
    ///
    /// >>> read("h8 a1 i8 a3 j8", "gomoku")[0].to_match().threats("black")["defences"]
    /// ['g8', 'k8']
    fn threats(&self, color: Named<Color>) -> Result<Plain<Threats>> {
        Ok(Plain(self.game.threats(color.0)?))
    }
}
