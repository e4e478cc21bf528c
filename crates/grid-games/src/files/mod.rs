//! Files and pastes of any game, as [`Tree`]s.
//!
//! ```
//! use grid_games::files::{self, Expected};
//!
//! let games: Vec<_> = files::read("f5d6c3\nf5f5\n", Expected::game("reversi")?).collect();
//! assert_eq!(games[0].as_ref().map(|tree| tree.line().len()), Ok(4));
//! assert_eq!(games[1].as_ref().unwrap_err().code(), "occupied");
//! # Ok::<(), grid_games::Refusal>(())
//! ```

mod boards;
mod json;

pub use boards::Files;
pub use grid_formats::{Charset, Format, Source, Split, WriteOptions};
pub use json::{is_stored, stored};

use crate::{AnyRules, Games, Refusal, Tree};
use alloc::{
    boxed::Box,
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};
use core::iter;
use grid_core::HeaderError;
use grid_formats::TextError;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Something to tell a person about a game that was read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Remark {
    /// A stable name for its kind, such as `side-inferred`.
    pub code: String,
    /// A sentence in English.
    pub text: String,
    /// The cells concerned.
    pub cells: Vec<String>,
    /// What else a translation of the sentence needs.
    pub values: BTreeMap<String, String>,
}

impl From<Refusal> for Remark {
    fn from(told: Refusal) -> Self {
        let values = told.values().map(|(name, value)| (name.into(), value.into())).collect();
        Self {
            code: told.code().into(),
            text: told.to_string(),
            cells: told.cells().into(),
            values,
        }
    }
}

/// A file, and what of its tree is not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file, which is UTF-8 in every format but [`Format::Lib`].
    pub bytes: Vec<u8>,
    /// What reading it does not give back, with codes such as `comments`.
    pub left_out: Vec<Remark>,
}

/// What the caller knows of a file's games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// Nothing. Bare moves and boards are taken for reversi if they begin as a game of it, and
    /// otherwise for gomoku, with the remark `game-inferred`.
    Any,
    /// The game of these rules. A file's own rules hold.
    Game(AnyRules),
    /// These very rules. A file's own size holds, as does all of our own JSON.
    Rules(AnyRules),
}

impl Expected {
    /// A game by its name.
    ///
    /// # Errors
    /// When this build has no such game.
    pub fn game(name: &str) -> Result<Self, Refusal> {
        AnyRules::new(name).map(Self::Game)
    }

    /// A game's name and rules as [`AnyRules::from_json`] takes them, either of which may be missing.
    ///
    /// # Errors
    /// When the game or the rules are refused, or there are rules and no game.
    pub fn from_json(game: Option<&str>, rules: &Value) -> Result<Self, Refusal> {
        match (game, rules) {
            (None, Value::Null) => Ok(Self::Any),
            (None, _) => Err(Refusal::malformed("rules need the name of their game")),
            (Some(game), Value::Null) => Self::game(game),
            (Some(game), rules) => AnyRules::from_json(game, rules).map(Self::Rules),
        }
    }

    fn check(&self, tree: Tree) -> Result<Tree, Refusal> {
        match (self, tree.rules()) {
            (Self::Game(rules) | Self::Rules(rules), found) if rules.info() != found.info() => {
                Err(HeaderError::Game { found: found.name().into(), expected: rules.name() }.into())
            }
            _ => Ok(tree),
        }
    }
}

pub(crate) type Trees<'a> = Box<dyn Iterator<Item = Result<Tree, Refusal>> + 'a>;

/// The games of a file or a paste, one at a time: any format of the board games, and our own JSON of
/// every game. A board counts as a game of no moves.
///
/// One bad game does not lose the rest. Its refusal has `game`, `line`, `move` and `text` among its
/// values, as far as they are known. A file with no game gives one refusal.
pub fn read<'a>(
    source: impl Into<Source<'a>>,
    expected: Expected,
) -> impl Iterator<Item = Result<Tree, Refusal>> + 'a {
    trees(&Games::default(), source.into(), expected)
}

/// The games of several files in turn, as [`read`] gives them. WTHOR's `.JOU` and `.TRN` files among
/// them give the names of the others' games. If there are several, a refusal has the value `file`,
/// from 1.
pub fn read_all<'a>(
    sources: Vec<Source<'a>>,
    expected: Expected,
) -> impl Iterator<Item = Result<Tree, Refusal>> + 'a {
    let lists: Vec<_> = sources.iter().filter(|source| source.is_name_list()).cloned().collect();
    let (has_games, is_one) = (lists.len() < sources.len(), sources.len() == 1);
    let files = sources
        .into_iter()
        .zip(1_usize..)
        .filter(move |(source, _)| !has_games || !source.is_name_list());
    files.flat_map(move |(source, number)| {
        let place = move |refusal: Refusal| match is_one {
            true => refusal,
            false => {
                let sentence = alloc::format!("file {number}: {refusal}");
                refusal.with("file", number).worded(sentence)
            }
        };
        read(lists.iter().fold(source, Source::with_names), expected.clone())
            .map(move |game| game.map_err(place))
    })
}

impl Games {
    /// As [`read`], among these games.
    pub fn read<'a, S: Into<Source<'a>>>(
        &self,
        source: S,
        expected: Expected,
    ) -> impl Iterator<Item = Result<Tree, Refusal>> + use<'a, S> {
        trees(self, source.into(), expected)
    }
}

fn trees<'a>(hosted: &Games, source: Source<'a>, expected: Expected) -> Trees<'a> {
    let mut trees: Trees = match (is_stored(&source), hosted.clone()) {
        (true, hosted) => {
            Box::new(stored(source, move |value| expected.check(hosted.load_tree(value)?)))
        }
        (false, _) => boards::read(hosted, source, &expected),
    };
    let first = trees.next().unwrap_or_else(|| Err(TextError::NoGame.into()));
    Box::new(iter::once(first).chain(trees))
}
