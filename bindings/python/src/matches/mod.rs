//! A match.

mod analysis;

use crate::convert::{Events, Given, GivenSeed, Json, Named, Plain, Stored};
use crate::convert::{action_names, json_text, or_fresh};
use crate::error::Result;
use crate::rules::{Rules, Spec, arguments};
use crate::search::Watch;
use grid_games::calls::{Call, Caller};
use grid_games::{AnyEngine, Ending, Generator, Millis, Passes, Player, Refusal, Request};
use grid_games::{Seed, Settings, TimeControl, Viewer};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyType;
use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

thread_local! {
    /// The tables of this thread's timed searches. With one for each match, many matches would fill the memory.
    static KEPT: Cell<AnyEngine> = Cell::default();
}

/// A whole match of any game: placing, playing, offers, clocks and a rematch.
///
/// The seed gives random layouts and the computer's choices, so it must be hard to guess. Without
/// one, a fresh one is drawn. A duel begins with placing: see `request` and `random`. Whatever
/// raises a Refusal has changed nothing.
///
/// >>> match = Match("gomoku", rules="renju")
/// >>> match.play("h8")[0]["text"]
/// 'plays h8'
/// >>> match.turn
/// 'second'
#[pyclass(module = "grid_games")]
pub(crate) struct Match {
    pub game: grid_games::Match,
    /// The computer's generator. It is not borrowed while it thinks, so the match can still be read.
    generator: Mutex<Generator>,
}

impl Match {
    pub fn seeded(
        py: Python<'_>,
        seed: Option<GivenSeed>,
        make: impl FnOnce(Seed) -> std::result::Result<grid_games::Match, Refusal> + Send,
    ) -> Result<Self> {
        let seed = or_fresh(seed)?;
        Ok(Self::with(py.detach(|| make(seed))?, seed))
    }

    fn with(game: grid_games::Match, seed: Seed) -> Self {
        Self { game, generator: grid_games::Match::bot_generator(seed).into() }
    }

    fn generator(&self) -> MutexGuard<'_, Generator> {
        self.generator.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a call that may change the match. None of them searches.
    fn call(&mut self, call: Call) -> Result<Json> {
        let generator = self.generator.get_mut().unwrap_or_else(PoisonError::into_inner);
        Ok(Json(
            self.game
                .call(call, &mut Caller::new(&mut AnyEngine::default(), generator, &|| None))?,
        ))
    }

    /// Makes a call that changes nothing, while other threads run. Ctrl-C stops a search.
    fn ask(&self, py: Python<'_>, call: Call, on_report: Option<Py<PyAny>>) -> Result<Json> {
        let draws = matches!(call, Call::BotRequest { .. });
        let mut generator = self.generator().clone();
        let answer = Watch::over(py, |watch| {
            let report = |progress: &str| {
                if let Some(callback) = &on_report {
                    watch.call(|py| callback.call1(py, (Json(progress.into()),)).map(drop));
                }
            };
            let (is_timed, clock) = (call.is_timed(), || watch.now());
            let mut engine = if is_timed { KEPT.take() } else { AnyEngine::default() };
            let mut caller = Caller::new(&mut engine, &mut generator, &clock);
            caller.report = Some(&report);
            let answer = self.game.ask(call, &mut caller);
            if is_timed {
                KEPT.set(engine);
            }
            answer
        })?;
        if draws {
            *self.generator() = generator;
        }
        Ok(Json(answer))
    }
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (game, rules=None, *, seed=None, first=None, clock=None, passes=None))]
    fn new(
        py: Python<'_>,
        game: &str,
        rules: Option<Spec>,
        seed: Option<GivenSeed>,
        first: Option<Named<Player>>,
        clock: Option<Given<TimeControl>>,
        passes: Option<Given<Passes>>,
    ) -> Result<Self> {
        let rules = Spec::of(game, rules)?;
        let settings = Settings::default()
            .with_first(first.map(|seat| seat.0))
            .with_clock(clock.map(|clock| clock.0))
            .with_passes(passes.map(|passes| passes.0).unwrap_or_default());
        Self::seeded(py, seed, |seed| grid_games::Match::with_settings(rules, seed, settings))
    }

    /// A board game after so many random moves, or a hidden game with its layouts and its first
    /// shooter drawn.
    ///
    /// >>> len(Match.random("sea-battle", seed=1).legal_actions())
    /// 100
    #[staticmethod]
    #[pyo3(signature = (game, rules=None, *, seed=None, moves=0))]
    fn random(
        py: Python<'_>,
        game: &str,
        rules: Option<Spec>,
        seed: Option<GivenSeed>,
        moves: usize,
    ) -> Result<Self> {
        let rules = Spec::of(game, rules)?;
        Self::seeded(py, seed, |seed| grid_games::Match::random(rules, moves, seed))
    }

    /// Opens what `record` or `store` gave, as a dictionary or as JSON text.
    #[classmethod]
    #[pyo3(signature = (stored, *, seed=None))]
    fn load(class: &Bound<'_, PyType>, stored: Stored, seed: Option<GivenSeed>) -> Result<Self> {
        Self::seeded(class.py(), seed, |seed| grid_games::Match::load(&stored.0, seed))
    }

    /// The game and its options.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.game.rules().clone())
    }

    /// The seat that acts next. It is None while the players place, and after the end.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.game.turn().map(Player::name)
    }

    /// Whether there is a result.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// The seat that won, if one has.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.game.winner().map(Player::name)
    }

    /// Acts for whoever is to move. Returns the event, and those of any forced passes after it.
    fn play(&mut self, action: &str) -> Result<Events> {
        Ok(Events::new(self.game.play(action)?))
    }

    /// Does what a seat asks, and returns the events of any actions that this led to.
    ///
    /// >>> duel = Match("planes")
    /// >>> for seat in ("first", "second"):
    /// ...     _ = duel.request(seat, {"type": "layout"})
    /// >>> duel.turn
    /// 'first'
    fn request(
        &mut self,
        py: Python<'_>,
        seat: Named<Player>,
        request: Given<Request>,
    ) -> Result<Events> {
        Ok(py.detach(|| self.game.request(seat.0, request.0).map(Events::new))?)
    }

    /// What a request to place or to move a piece would do. It changes nothing.
    fn preview(
        &self,
        py: Python<'_>,
        seat: Named<Player>,
        request: Given<Request>,
    ) -> Result<Json> {
        self.ask(py, Call::Preview { seat: seat.0, request: request.0 }, None)
    }

    /// Takes back an early ending, or else a seat's last choice, by default the last of all.
    #[pyo3(signature = (seat=None))]
    fn undo(&mut self, seat: Option<Named<Player>>) -> Result<Json> {
        self.call(Call::Undo { seat: seat.map(|seat| seat.0) })
    }

    /// Ends the game early, by "abort", "agreed-draw", {"resign": SEAT} or {"timeout": SEAT}.
    fn end(&mut self, ending: Given<Ending>) -> Result<Json> {
        self.call(Call::End { ending: ending.0 })
    }

    /// Tells the clocks the time in milliseconds, and returns the ending if a flag has fallen.
    fn tick(&mut self, now: u64) -> Result<Json> {
        self.call(Call::Tick { now: Millis(now) })
    }

    /// Stops both clocks at the latest time that was told. The game can go on meanwhile.
    fn pause_clocks(&mut self) {
        self.game.pause_clocks();
    }

    /// Lets paused clocks run from a time in milliseconds, which may be counted from a new origin.
    fn resume_clocks(&mut self, now: u64) {
        self.game.resume_clocks(Millis(now));
    }

    /// Whether a seat has to place or to act before the game can go on.
    fn waits_for(&self, seat: Named<Player>) -> bool {
        self.game.waits_for(seat.0)
    }

    /// The seat of the player with a name, which a rematch changes.
    fn seat_of(&self, name: &str) -> Option<&'static str> {
        self.game.seat_of(name).map(Player::name)
    }

    /// What the player to move may do.
    ///
    /// >>> Match("reversi").legal_actions()
    /// ['d3', 'c4', 'f5', 'e6']
    fn legal_actions(&self) -> Vec<String> {
        self.game.legal_actions().iter().map(ToString::to_string).collect()
    }

    /// All that a seat, or by default a spectator, needs to draw the match and take a turn.
    #[pyo3(signature = (viewer=None))]
    fn snapshot(&self, py: Python<'_>, viewer: Option<Named<Viewer>>) -> Result<Json> {
        self.ask(py, Call::Snapshot { seat: viewer.map(|viewer| viewer.0), since: 0 }, None)
    }

    /// What a seat, or by default a spectator, may know, as the game's own crate stores it.
    #[pyo3(signature = (viewer=None))]
    fn view(&self, py: Python<'_>, viewer: Option<Named<Viewer>>) -> Result<Json> {
        self.ask(py, Call::View { seat: viewer.map(|viewer| viewer.0) }, None)
    }

    /// The game's record, which has no names or clocks. It holds any secret layouts.
    fn record(&self, py: Python<'_>) -> Result<Json> {
        self.ask(py, Call::Record {}, None)
    }

    /// The whole match in any phase, for `load`. It holds any secret layouts.
    fn store(&self, py: Python<'_>) -> Result<Json> {
        self.ask(py, Call::Store {}, None)
    }

    /// Every action of these rules, legal or not, in the order of VectorEnv's indices.
    fn action_names(&self) -> Result<Vec<String>> {
        action_names(&self.game.view(Viewer::Spectator)?)
    }

    /// The planes that a VectorEnv of floats has, from the side of a seat or of the one to move.
    ///
    /// >>> Match("reversi").observation().shape
    /// (3, 8, 8)
    #[pyo3(signature = (seat=None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        seat: Option<Named<Player>>,
    ) -> Result<Bound<'py, PyArray3<f32>>> {
        let seat = seat.map_or_else(|| self.game.mover(), |Named(seat)| Ok(seat))?;
        let arrays = self.game.view(seat)?.arrays_for(seat)?;
        Ok(PyArray1::from_vec(py, arrays.observation).reshape(arrays.encoding.shape())?)
    }

    /// For each action's index, whether it is legal.
    fn mask<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray1<bool>>> {
        Ok(PyArray1::from_vec(py, self.game.view(Viewer::Spectator)?.arrays()?.mask))
    }

    /// A match that goes on apart from this one.
    #[pyo3(name = "clone")]
    fn copy(&self) -> Self {
        Self { game: self.game.clone(), generator: self.generator().clone().into() }
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<impl IntoPyObject<'py> + use<'py>> {
        let (load, generator) = (py.get_type::<Self>().getattr("load")?, self.generator().clone());
        Ok((load, (json_text(&self.game)?,), Plain(generator)))
    }

    #[pyo3(signature = (generator, /))]
    fn __setstate__(&self, generator: Given<Generator>) {
        *self.generator() = generator.0;
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game
    }

    fn __str__(&self) -> String {
        self.game.snapshot(Viewer::Spectator).to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Match {}, {} actions>", arguments(self.game.rules()), self.game.events().len())
    }

    fn _repr_svg_(&self) -> String {
        self.game.snapshot(Viewer::Spectator).draw(&Default::default())
    }
}
