//! One side of a duel with no referee.

use crate::convert::{Given, GivenSeed, Named, Plain, Reduced, Stored, or_fresh, reduced};
use crate::error::Result;
use crate::rules::Spec;
use grid_games::serde_json::Value;
use grid_games::{Generator, PeerPhase, PeerVerdict, Player, Snapshot, snapshot::Event};
use pyo3::prelude::*;
use pyo3::types::PyType;

/// One side of a duel between two programs that do not trust each other.
///
/// After each step, send the other side what is new in `sent()`. The pieces are random unless they
/// are given. The secret must be unguessable, as it is when left out.
///
/// >>> one, other = Peer("planes", seat="first"), Peer("planes", seat="second")
/// >>> one.receive(other.sent()[0])
/// >>> len(one.sent())
/// 2
#[pyclass(module = "grid_games")]
pub(crate) struct Peer(grid_games::Peer);

#[pymethods]
impl Peer {
    #[new]
    #[pyo3(signature = (game, rules=None, *, seat, pieces=None, secret=None))]
    fn new(
        py: Python<'_>,
        game: &str,
        rules: Option<Spec>,
        seat: Named<Player>,
        pieces: Option<Vec<String>>,
        secret: Option<GivenSeed>,
    ) -> Result<Self> {
        let (rules, generator) = (Spec::of(game, rules)?, &mut Generator::new(or_fresh(None)?));
        let pieces =
            pieces.map_or_else(|| py.detach(|| rules.random_layout(&[], generator)), Ok)?;
        Ok(Self(grid_games::Peer::new(rules, seat.0, &pieces, or_fresh(secret)?)?))
    }

    /// Opens what `store` gave, as a dictionary or as JSON text.
    #[classmethod]
    fn load(_class: &Bound<'_, PyType>, stored: Stored) -> Result<Self> {
        Ok(Self(grid_games::Peer::load(&stored.0)?))
    }

    /// This side's seat.
    #[getter]
    fn seat(&self) -> &'static str {
        self.0.seat().name()
    }

    /// What this side does or waits for.
    #[getter]
    fn phase(&self) -> Plain<PeerPhase> {
        Plain(self.0.phase())
    }

    /// At the end, the fair result or the first foul and whose it was.
    #[getter]
    fn verdict(&self) -> Plain<Option<PeerVerdict>> {
        Plain(self.0.verdict())
    }

    /// Every message of this side so far. Sending one twice does no harm.
    fn sent(&self) -> Plain<Vec<Value>> {
        Plain(self.0.sent())
    }

    /// Takes a message of the other side, and returns the event of any shot that it completes.
    fn receive(&mut self, message: Given) -> Result<Plain<Option<Event>>> {
        Ok(Plain(self.0.receive(&message.0)?))
    }

    /// Ends the game over a message that `receive` refused as a foul.
    fn protest(&mut self, message: Given) -> Result<()> {
        Ok(self.0.protest(&message.0)?)
    }

    /// Calls a shot. Its event comes with the answer, unless a salvo goes on.
    fn call(&mut self, cell: &str) -> Result<Plain<Option<Event>>> {
        Ok(Plain(self.0.call(cell)?))
    }

    /// Gives the game up.
    fn resign(&mut self) -> Result<()> {
        Ok(self.0.resign()?)
    }

    /// Ends the game because the other side took too long.
    fn time_out(&mut self) -> Result<()> {
        Ok(self.0.time_out()?)
    }

    /// This side's snapshot, once the coin is tossed.
    fn snapshot(&self) -> Plain<Option<Snapshot>> {
        Plain(self.0.snapshot())
    }

    /// The record of a game that ended fairly.
    fn record(&self) -> Plain<Option<Value>> {
        Plain(self.0.record())
    }

    /// All of this side, for `load`. It holds the layout and the secret.
    fn store(&self) -> Plain<&grid_games::Peer> {
        Plain(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Reduced<'py>> {
        reduced::<Self>(py, "load", &self.0)
    }

    fn __repr__(&self) -> String {
        format!("<Peer in the {} seat>", self.seat())
    }
}
