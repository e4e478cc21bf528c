//! Hints, odds, computer players, reviews and solvers.

use super::Match;
use crate::convert::{GivenSeed, Json, Named, from_json_text, or_fresh};
use crate::error::Result;
use crate::rules::Spec;
use crate::search::{Keywords, Watch, allowance};
use crate::tree::Tree;
use grid_games::{Color, Level, Player, calls::Call};
use pyo3::prelude::*;

#[pymethods]
impl Match {
    /// A board game whose first so many moves are random, and leave it even by the engine's search.
    ///
    /// >>> len(Match.even("gomoku", moves=4, seed=1).snapshot()["events"])
    /// 4
    #[staticmethod]
    #[pyo3(signature = (game, rules=None, *, moves, seed=None))]
    fn even(
        py: Python<'_>,
        game: &str,
        rules: Option<Spec>,
        moves: usize,
        seed: Option<GivenSeed>,
    ) -> Result<Self> {
        let (rules, seed) = (Spec::of(game, rules)?, or_fresh(seed)?);
        let game = Watch::over(py, |watch| {
            grid_games::Match::even(
                rules,
                moves,
                seed,
                &mut Default::default(),
                &mut watch.unlimited(),
            )
        })?;
        Ok(Self::with(game, seed))
    }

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
    ) -> Result<Json> {
        self.ask(
            py,
            Call::Hint { seat: seat.map(|seat| seat.0), limits: allowance(limits)? },
            on_depth,
        )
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
    ) -> Result<Json> {
        self.ask(py, Call::Heat { seat: seat.map(|seat| seat.0), limits: allowance(limits)? }, None)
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
    ) -> Result<Json> {
        let (level, limits) = (level.map(|level| level.0), allowance(limits)?);
        self.ask(py, Call::BotRequest { seat: seat.0, level, limits }, None)
    }

    /// Each move so far beside the best one. The limits are for each search: by default 100 ms.
    ///
    /// It leaves out the first `after` moves. Before each search, `on_progress` is given the number
    /// that are finished.
    #[pyo3(signature = (*, after=0, on_progress=None, **limits))]
    fn review(
        &self,
        py: Python<'_>,
        after: usize,
        on_progress: Option<Py<PyAny>>,
        limits: Option<Keywords>,
    ) -> Result<Json> {
        self.ask(py, Call::Review { after, limits: allowance(limits)? }, on_progress)
    }

    /// Reversi's final margin for the side to move under perfect play, with that play.
    ///
    /// >>> Match("reversi", {"size": 4}).solve()["margin"]
    /// -10
    #[pyo3(signature = (**limits))]
    fn solve(&self, py: Python<'_>, limits: Option<Keywords>) -> Result<Json> {
        self.ask(py, Call::Solve { limits: allowance(limits)? }, None)
    }

    /// Gomoku's shortest win by continuous fours, with both sides' moves, or None if there is none.
    #[pyo3(signature = (**limits))]
    fn vcf(&self, py: Python<'_>, limits: Option<Keywords>) -> Result<Json> {
        self.ask(py, Call::Vcf { limits: allowance(limits)? }, None)
    }

    /// One line of a win in gomoku by fours and threes against every defence, or None if there is
    /// none within so many attacking moves, by default 10.
    #[pyo3(signature = (*, attacks=None, **limits))]
    fn vct(&self, py: Python<'_>, attacks: Option<u8>, limits: Option<Keywords>) -> Result<Json> {
        self.ask(py, Call::Vct { attacks, limits: allowance(limits)? }, None)
    }

    /// The whole proof of such a win, with an answer to each defence.
    #[pyo3(signature = (*, attacks=None, **limits))]
    fn vct_proof(
        &self,
        py: Python<'_>,
        attacks: Option<u8>,
        limits: Option<Keywords>,
    ) -> Result<Option<Tree>> {
        let Json(proof) =
            self.ask(py, Call::VctProof { attacks, limits: allowance(limits)? }, None)?;
        let stored: Option<_> = from_json_text(proof.as_bytes())?;
        Ok(stored.as_ref().map(grid_games::Tree::load).transpose()?.map(Tree))
    }

    /// A colour's fours and threes in gomoku, the points that make them, and their defences.
    ///
    /// >>> read("h8 a1 i8 a3 j8", "gomoku")[0].to_match().threats("black")["defences"]
    /// ['g8', 'k8']
    fn threats(&self, py: Python<'_>, color: Named<Color>) -> Result<Json> {
        self.ask(py, Call::Threats { color: color.0 }, None)
    }
}
