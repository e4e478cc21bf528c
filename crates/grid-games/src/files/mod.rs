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
#[cfg(feature = "gomoku")]
pub(crate) use boards::GOMOKU;
#[cfg(feature = "reversi")]
pub(crate) use boards::REVERSI;
pub use grid_formats::Charset;
pub use grid_formats::{Source, Split};
pub use json::{is_stored, stored};

use crate::{AnyRules, Games, Refusal, Tree};
use alloc::{boxed::Box, string::String};
use core::{fmt, iter};
use grid_core::HeaderError;
use grid_formats::TextError;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What a [`Tree`] can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// SGF, with variations, comments and marks.
    Sgf,
    /// Our record, or our tree if there are variations or notes.
    Json,
    /// The main line's moves on one line.
    Moves,
    /// The position at the end of the main line, on one line.
    Position,
    /// GGF, for reversi's main line.
    Ggf,
    /// PSQ, for gomoku's main line.
    Psq,
    /// A RenLib library, for gomoku. It is binary.
    Lib,
}

impl Format {
    const NAMES: [(&str, Self); 7] = [
        ("sgf", Self::Sgf),
        ("json", Self::Json),
        ("moves", Self::Moves),
        ("position", Self::Position),
        ("ggf", Self::Ggf),
        ("psq", Self::Psq),
        ("lib", Self::Lib),
    ];
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(grid_core::text::name_of(self, &Self::NAMES).unwrap_or_default())
    }
}

impl core::str::FromStr for Format {
    type Err = grid_core::text::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        grid_core::text::lookup(name, "a format", &Self::NAMES)
    }
}

/// Something to tell a person about a game that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Remark {
    /// A stable name for its kind, such as `side-inferred`.
    pub code: String,
    /// A sentence in English.
    pub text: String,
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
