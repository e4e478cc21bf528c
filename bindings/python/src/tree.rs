//! Files, and the games with variations that they hold.

use crate::convert::{Given, GivenSeed, Named, Plain, Reduced, Stored, bytes_of, reduced};
use crate::error::{Error, Result};
use crate::matches::Match;
use crate::rules::{Rules, Spec, arguments};
use crate::search::Watch;
use grid_games::files::{
    self, Charset, Expected, Format, Remark, Source, Split, WriteOptions, Written,
};
use grid_games::{Refusal, Review, Snapshot, TreeInfo, TreeNode, Viewer};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMemoryView, PyString, PyTuple, PyType};

/// Reads the games in a file's bytes, in any other buffer or in pasted text, in any format.
///
/// Each game gives a Tree, or a Refusal in its place, so one bad game does not lose the rest.
/// Without `game`, the text tells which it is. A list of files is read in turn, and WTHOR's
/// files of names among them name the others' games.
///
/// >>> [tree] = read("f5 d6 c3", game="reversi")
/// >>> tree.write("moves")
/// 'f5d6c3\n'
#[pyfunction]
#[pyo3(signature = (data, game=None, rules=None, *, split=None, charset=None))]
pub(crate) fn read<'py>(
    data: &Bound<'py, PyAny>,
    game: Option<&str>,
    rules: Option<Spec>,
    split: Option<Named<Split>>,
    charset: Option<Named<Charset>>,
) -> Result<Vec<Bound<'py, PyAny>>> {
    let (py, expected) = (data.py(), Expected::from_json(game, &Spec::json(rules))?);
    let is_list = data.is_instance_of::<PyList>() || data.is_instance_of::<PyTuple>();
    let files: Vec<Bound<PyAny>> = if is_list { data.extract()? } else { vec![data.clone()] };
    let files: Vec<_> = files.into_iter().map(text_or_bytes).collect::<PyResult<_>>()?;
    let mut sources = Vec::new();
    for file in &files {
        let source = Source::from(bytes_of(file)?)
            .with_split(split.as_ref().map_or(Split::Auto, |split| split.0));
        // Text is decoded already.
        let charset = charset.as_ref().filter(|_| !file.is_instance_of::<PyString>());
        sources.push(
            charset.into_iter().fold(source, |source, charset| source.with_charset(charset.0)),
        );
    }
    let games: Vec<_> = Watch::over(py, |watch| {
        Ok(files::read_all(sources, expected).take_while(|_| watch.now().is_some()).collect())
    })?;
    let item = |game| match game {
        Ok(tree) => Tree(tree).into_bound_py_any(py),
        Err(refusal) => PyErr::from(Error::from(refusal)).into_bound_py_any(py),
    };
    Ok(games.into_iter().map(item).collect::<PyResult<_>>()?)
}

/// Any other buffer is copied, since another thread could change it while it is read.
fn text_or_bytes(data: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyAny>> {
    match data.is_instance_of::<PyString>() || data.is_instance_of::<PyBytes>() {
        true => Ok(data),
        false => PyMemoryView::from(&data)?.call_method0("tobytes"),
    }
}

/// A game with its variations and comments, and a current node. Nodes go by number, the root by 0.
///
/// As read, the current node is the end of the main line.
///
/// >>> tree = Tree.from_match(Match("gomoku"))
/// >>> node = tree.play("h8")
/// >>> tree.set_comment(node, "the centre")
/// >>> "the centre" in tree.write("sgf")
/// True
#[pyclass(module = "grid_games")]
pub(crate) struct Tree(pub grid_games::Tree);

impl Tree {
    fn written(
        &self,
        py: Python<'_>,
        format: Format,
        charset: Option<Named<Charset>>,
    ) -> Result<Written> {
        let options = charset
            .into_iter()
            .fold(WriteOptions::default(), |options, charset| options.with_charset(charset.0));
        Ok(py.detach(|| self.0.write_with(format, &options))?)
    }
}

#[pymethods]
impl Tree {
    /// The game of a match, as one line.
    #[staticmethod]
    fn from_match(r#match: &Match) -> Result<Self> {
        Ok(Self(grid_games::Tree::from_match(&r#match.game)?))
    }

    /// Opens a stored tree, a record or a stored match, as a dictionary or as JSON text.
    #[classmethod]
    fn load(class: &Bound<'_, PyType>, stored: Stored) -> Result<Self> {
        Ok(Self(class.py().detach(|| grid_games::Tree::load(&stored.0))?))
    }

    /// The game and its options.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules())
    }

    /// The players, the event, the date and the stated result.
    #[getter]
    fn info(&self) -> Plain<TreeInfo> {
        Plain(self.0.info())
    }

    /// What the reader passed over, assumed or found odd.
    #[getter]
    fn remarks(&self) -> Plain<&[Remark]> {
        Plain(self.0.remarks())
    }

    /// The current node.
    #[getter]
    fn current(&self) -> u32 {
        self.0.current().into()
    }

    /// The formats that hold this game's moves.
    #[getter]
    fn formats(&self) -> Plain<Vec<Format>> {
        Plain(self.0.formats())
    }

    /// A node, by default the current one.
    #[pyo3(signature = (id=None))]
    fn node(&self, id: Option<u32>) -> Result<Plain<TreeNode>> {
        Ok(Plain(self.0.node(id.map_or(self.0.current(), Into::into))?))
    }

    /// The nodes from the root through the current one, and on along first children to the end.
    fn line(&self) -> Plain<Vec<TreeNode>> {
        Plain(self.0.line())
    }

    /// Makes a node the current one.
    fn go_to(&mut self, id: u32) -> Result<()> {
        Ok(self.0.go_to(id.into())?)
    }

    /// Follows an action, as a new variation if need be, and returns the node reached.
    fn play(&mut self, action: &str) -> Result<u32> {
        Ok(self.0.play(action)?.into())
    }

    /// Makes the line through a node the main line.
    fn promote(&mut self, id: u32) -> Result<()> {
        Ok(self.0.promote(id.into())?)
    }

    /// Removes a node with all that follows it.
    fn delete(&mut self, id: u32) -> Result<()> {
        Ok(self.0.delete(id.into())?)
    }

    /// Replaces a node's comment.
    fn set_comment(&mut self, id: u32, comment: &str) -> Result<()> {
        Ok(self.0.set_comment(id.into(), comment)?)
    }

    /// The game at the current node, by default for the mover or, in a hidden game, a spectator.
    #[pyo3(signature = (viewer=None))]
    fn snapshot(&self, viewer: Option<Named<Viewer>>) -> Result<Plain<Snapshot>> {
        Ok(Plain(self.0.snapshot(viewer.map(|viewer| viewer.0))?))
    }

    /// A diagram of the current node, with numbered moves, the players' names and the node's marks.
    fn draw<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        Ok(py.import("grid_games._drawing")?.call_method1("Picture", (self.0.draw()?,))?)
    }

    /// Writes in the review of the line to the current node: values, better lines and mistakes.
    ///
    /// >>> [tree] = read("d3c3b3d2e1d6d7e3f4", "reversi")
    /// >>> tree.annotate(tree.to_match().review(nodes=2000))
    /// >>> "A mistake" in tree.write("sgf")
    /// True
    fn annotate(&mut self, review: Given<Review>) -> Result<()> {
        Ok(self.0.annotate(&review.0)?)
    }

    /// The line to the current node, to analyse or to play on.
    #[pyo3(signature = (*, seed=None))]
    fn to_match(&self, py: Python<'_>, seed: Option<GivenSeed>) -> Result<Match> {
        Match::seeded(py, seed, |seed| self.0.to_match(seed))
    }

    /// The text of a file in one of `formats`, or for "lib" its bytes.
    ///
    /// It gives a UserWarning for each part of the game that the format cannot hold. `charset` is
    /// that of a "lib".
    #[pyo3(signature = (format, *, charset=None))]
    fn write<'py>(
        &self,
        py: Python<'py>,
        format: Named<Format>,
        charset: Option<Named<Charset>>,
    ) -> Result<Bound<'py, PyAny>> {
        let Written { bytes, left_out, .. } = self.written(py, format.0, charset)?;
        for part in left_out {
            py.import("warnings")?.call_method1(
                "warn",
                (format!("{}: {}", format.0, part.text), py.get_type::<PyUserWarning>()),
            )?;
        }
        Ok(match format.0 {
            Format::Lib => PyBytes::new(py, &bytes).into_any(),
            _ => String::from_utf8(bytes).map_err(Refusal::malformed)?.into_bound_py_any(py)?,
        })
    }

    /// What `write` would leave out.
    #[pyo3(signature = (format, *, charset=None))]
    fn left_out(
        &self,
        py: Python<'_>,
        format: Named<Format>,
        charset: Option<Named<Charset>>,
    ) -> Result<Plain<Vec<Remark>>> {
        Ok(Plain(self.written(py, format.0, charset)?.left_out))
    }

    /// The whole tree, for `load`. Its nodes keep their numbers.
    fn store(&self) -> Plain<&grid_games::Tree> {
        Plain(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Reduced<'py>> {
        reduced::<Self>(py, "load", &self.0)
    }

    fn __str__(&self) -> Result<String> {
        Ok(self.0.snapshot(None)?.to_string())
    }

    fn __repr__(&self) -> String {
        format!("<Tree {}, at node {}>", arguments(&self.0.rules()), self.current())
    }

    fn _repr_svg_(&self) -> Result<String> {
        Ok(self.0.draw()?)
    }
}
