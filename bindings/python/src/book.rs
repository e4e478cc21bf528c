//! Opening books.

use crate::convert::{GivenSeed, Named, Plain, or_fresh};
use crate::error::Result;
use crate::rules::Spec;
use crate::search::Watch;
use crate::{matches::Match, tree::Tree};
use grid_games::{BookBuilder, BookFilter, Color, Explored, Generator};
use pyo3::{exceptions::PyException, prelude::*};

/// What was played in a pile of games, under any symmetry or order of moves.
///
/// It takes what `read` gives, and passes over the refusals. `player` keeps the games of a name
/// that has these words, `color` those in which that player had it, and `since` and `until` those
/// of a span of years.
///
/// >>> book = Book(read("f5d6c3\nf5f6\nd3c5f6", "reversi"))
/// >>> match = Match("reversi")
/// >>> events = match.play("f5")
/// >>> [(one["move"], one["games"]) for one in book.explore(match)["moves"]]
/// [('d6', 2), ('f6', 1)]
#[pyclass(module = "grid_games", frozen)]
pub(crate) struct Book(grid_games::Book);

#[pymethods]
impl Book {
    #[new]
    #[pyo3(signature = (trees, *, player=None, color=None, since=None, until=None))]
    fn new(
        trees: &Bound<'_, PyAny>,
        player: Option<String>,
        color: Option<Named<Color>>,
        since: Option<u16>,
        until: Option<u16>,
    ) -> Result<Self> {
        let (py, mut filter) = (trees.py(), BookFilter::default());
        (filter.player, filter.color) = (player, color.map(|color| color.0));
        (filter.since, filter.until) = (since, until);
        let mut builder = BookBuilder::new(filter)?;
        for tree in trees.try_iter()? {
            py.check_signals()?;
            match tree? {
                unread if unread.is_instance_of::<PyException>() => builder.skip(),
                tree => builder.add(&tree.extract::<PyRef<Tree>>().map_err(PyErr::from)?.0)?,
            }
        }
        Watch::over(py, |_| Ok(Self(builder.finish())))
    }

    /// The number of its games.
    #[getter]
    fn games(&self) -> usize {
        self.0.games()
    }

    /// The moves that were played where a match stands, with their results for the side to move.
    fn explore(&self, r#match: &Match) -> Result<Plain<Explored>> {
        Ok(Plain(self.0.explore(&r#match.game)?))
    }

    /// A move of the book, each as often as it was played, or None where the book ends.
    #[pyo3(signature = (r#match, *, seed=None))]
    fn choose(&self, r#match: &Match, seed: Option<GivenSeed>) -> Result<Option<String>> {
        let (game, generator) =
            (r#match.game.history()?.game(), &mut Generator::new(or_fresh(seed)?));
        Ok(self.0.choose(game, generator).map(|action| action.to_string()))
    }

    /// A match that has followed one of its lines to the end, by default under its first game's rules.
    #[pyo3(signature = (rules=None, *, seed=None))]
    fn random_line(
        &self,
        py: Python<'_>,
        rules: Option<Spec>,
        seed: Option<GivenSeed>,
    ) -> Result<Match> {
        let own = self.0.rules()?;
        let rules =
            rules.map_or_else(|| Ok(own.clone()), |rules| Spec::of(own.name(), Some(rules)))?;
        Match::seeded(py, seed, |seed| self.0.random_line(rules, seed))
    }

    fn __repr__(&self) -> String {
        format!("<Book of {} games>", self.games())
    }
}
