//! SGF with `GM[2]`, in Quarry's dialect (`B[cd]`) and in Edax's (`B[c4]`).
//!
//! Without set-up discs a game begins from the usual centre. `RU[anti]` marks the anti game.

use super::{Cause, ReadError, Scoresheet, Source, Tree, Verdict};
use crate::{Action, Goal, Reversi, Rules, Setup};
use alloc::{format, string::String, vec, vec::Vec};
use grid_core::{Color, Diagram, Size};
use grid_formats::Items;
use grid_formats::sgf::{self, Dialect, Entry, SgfError};

/// Reads the main line of each game in a file. `rules` give what a game does not state.
/// [`games`](super::games) gives the variations too.
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(games(bytes.into(), rules))
}

pub(super) fn games(source: Source, rules: Rules) -> Items<Reversi> {
    sgf::games(source, &rules)
}

/// Writes a game in Quarry's dialect, with the first position set up.
pub fn write(sheet: &Scoresheet) -> String {
    sgf::write_sheet(sheet)
}

/// Writes a game with all its variations, comments and marks.
///
/// ```
/// use reversi_rules::{Rules, formats::{self, sgf}};
///
/// let read = |text: &str| formats::games(text, Rules::OTHELLO).next().unwrap();
/// let tree = read("(;GM[2];B[f5](;W[d6])(;W[f6]C[Diagonal]))")?.into_tree();
/// assert_eq!(read(&sgf::write_tree(&tree))?.into_tree(), tree);
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn write_tree(tree: &Tree) -> String {
    sgf::write_tree(tree)
}

impl Dialect for Reversi {
    const GAMES: &[&str] = &["2"];
    const PRIVATE: &[&str] = &["XV"];

    fn sgf_action(entry: &Entry, _: Size) -> Option<Result<Action, Cause>> {
        entry.mover().map(|_| match (entry.value(), entry.value().parse()) {
            (_, Ok(action)) => Ok(action),
            ("" | "tt", _) => Ok(Action::Pass),
            (point, _) => Ok(Action::Place(sgf::cell(point).ok_or(SgfError::Point)?.into())),
        })
    }

    fn sgf_root(
        Setup { goal, start }: &Setup,
    ) -> (Vec<(&'static str, String)>, Option<(Diagram, Color)>) {
        let rules = if *goal == Goal::Fewest { "anti" } else { "othello" };
        let size = format!("{}", start.size().width());
        let root = vec![("GM", "2".into()), ("SZ", size), ("RU", rules.into())];
        (root, Some((start.diagram(), start.to_move())))
    }

    fn sgf_node(_: Option<&Self>, mover: Color, action: Action, _: Size) -> (&'static str, String) {
        let point = action.square().map(|square| sgf::point(square.into()));
        (sgf::letter(mover), point.unwrap_or_default())
    }

    fn sgf_result(sheet: &Scoresheet) -> Option<Verdict> {
        super::verdict(sheet)
    }
}
