//! The games' own trees behind one type.

use crate::files::Format;
use crate::{AnyAction, AnyGame, AnySetup, Game, Refusal};
#[cfg(any(feature = "reversi", feature = "gomoku"))]
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;
use grid_core::Tree;

/// A board game has its own tree, for its formats. The hidden games have none, and share one.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant)]
pub(crate) enum Family {
    #[cfg(feature = "reversi")]
    Reversi(Tree<reversi_rules::Reversi>),
    #[cfg(feature = "gomoku")]
    Gomoku(Tree<gomoku_rules::Gomoku>),
    Any(Tree<AnyGame>),
}

/// A `match` with the same body for each kind of tree.
macro_rules! each_tree {
    ($value:expr, $tree:pat => $body:expr) => {
        match $value {
            #[cfg(feature = "reversi")]
            Family::Reversi($tree) => $body,
            #[cfg(feature = "gomoku")]
            Family::Gomoku($tree) => $body,
            Family::Any($tree) => $body,
        }
    };
}
pub(crate) use each_tree;

/// A game that has a tree here.
pub(crate) trait Branching: Game<Action: Display + Into<AnyAction>> {
    /// What it can be written as.
    const FORMATS: &[Format];

    #[cfg(any(feature = "reversi", feature = "gomoku"))]
    fn wrap(tree: Tree<Self>) -> Family;

    fn as_any(setup: &Self::Setup) -> AnySetup;

    fn action(&self, text: &str) -> Result<Self::Action, Refusal>;

    /// `None` for JSON, and for a format that the game does not have.
    fn write(_: &Tree<Self>, _: Format) -> Option<Result<Vec<u8>, Refusal>> {
        None
    }
}

impl Branching for AnyGame {
    const FORMATS: &[Format] = &[Format::Json];

    #[cfg(any(feature = "reversi", feature = "gomoku"))]
    fn wrap(tree: Tree<Self>) -> Family {
        Family::Any(tree)
    }

    fn as_any(setup: &AnySetup) -> AnySetup {
        setup.clone()
    }

    fn action(&self, text: &str) -> Result<AnyAction, Refusal> {
        self.parse(text)
    }
}

#[cfg(any(feature = "reversi", feature = "gomoku"))]
macro_rules! board_game {
    ($Variant:ident) => {
        fn wrap(tree: Tree<Self>) -> Family {
            Family::$Variant(tree)
        }

        fn as_any(setup: &Self::Setup) -> AnySetup {
            AnySetup::$Variant(Clone::clone(setup))
        }

        fn action(&self, text: &str) -> Result<Self::Action, Refusal> {
            Ok(text.parse()?)
        }
    };
}

#[cfg(feature = "reversi")]
impl Branching for reversi_rules::Reversi {
    const FORMATS: &[Format] =
        &[Format::Sgf, Format::Json, Format::Moves, Format::Position, Format::Ggf];

    board_game!(Reversi);

    fn write(tree: &Tree<Self>, format: Format) -> Option<Result<Vec<u8>, Refusal>> {
        use reversi_rules::formats::{Scoresheet, ggf, move_list};
        let text = match format {
            Format::Sgf => grid_formats::sgf::write_tree(tree),
            Format::Moves => move_list::write(&tree.main_line()) + "\n",
            Format::Position => tree.main_line().game().position().to_string() + "\n",
            Format::Ggf => ggf::write(&Scoresheet::new(tree.main_line(), tree.info.clone())),
            _ => return None,
        };
        Some(Ok(text.into()))
    }
}

#[cfg(feature = "gomoku")]
impl Branching for gomoku_rules::Gomoku {
    const FORMATS: &[Format] =
        &[Format::Sgf, Format::Json, Format::Moves, Format::Position, Format::Psq, Format::Lib];

    board_game!(Gomoku);

    fn write(tree: &Tree<Self>, format: Format) -> Option<Result<Vec<u8>, Refusal>> {
        use gomoku_rules::formats::{Scoresheet, move_list, psq, renlib};
        let unwritable = |cause: &dyn Display| Refusal::new("unwritable", cause);
        Some(match format {
            Format::Sgf => Ok(grid_formats::sgf::write_tree(tree).into()),
            Format::Moves => Ok((move_list::write(&tree.main_line()) + "\n").into()),
            Format::Position => Ok((tree.main_line().game().position().to_string() + "\n").into()),
            Format::Psq => psq::write(&Scoresheet::new(tree.main_line(), tree.info.clone()))
                .map(Into::into)
                .map_err(|cause| unwritable(&cause)),
            Format::Lib => renlib::write(tree).map_err(|cause| unwritable(&cause)),
            _ => return None,
        })
    }
}
