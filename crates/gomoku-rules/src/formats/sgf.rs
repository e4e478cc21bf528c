//! SGF with `GM[4]`, or with the `GM[1]` and `GM[5]` that some Renju programs write.
//!
//! `RU` gives the variant, by name or by its number in the Gomocup protocol. A rule that is not
//! known is an error, unless rules are given. What SGF has no property for is written in private
//! ones, so that any game reads back the same:
//!
//! | Property | Holds |
//! |---|---|
//! | `XO`, `XF`, `XP`, `XL` | the opening rule, the penalty for a forbidden move, the rule for passing and the move limit |
//! | `XA` | a node's opening decision or offered fifth move, as the text of its [`Action`] |
//! | `RE[Void]`, `XV` | a game that was called off |

use super::{Cause, Options, ReadError, Scoresheet, Source, Tree, Verdict, dialect};
use crate::{Action, Decision, Gomoku, Opening, Point, Setup};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::str::FromStr;
use grid_core::text::ParseError;
use grid_core::{Color, Diagram, Size};
use grid_formats::sgf::{self, Dialect, Entry, SgfError};
use grid_formats::{Header, Items};

/// Reads the main line of each game in a file. [`games`](super::games) gives the variations too.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(games(bytes.into(), options))
}

pub(super) fn games<'a>(source: Source<'a>, options: &Options) -> Items<'a, Gomoku> {
    sgf::games(source, options)
}

/// Writes a game.
pub fn write(sheet: &Scoresheet) -> String {
    sgf::write_sheet(sheet)
}

/// Writes a game with all its variations, comments and marks.
///
/// ```
/// use gomoku_rules::formats::{self, Options, sgf};
///
/// let read = |text: &str| formats::games(text, &Options::default()).next().unwrap();
/// let tree = read("(;GM[4];B[hh]LB[ig:A](;W[hg])(;W[ig]C[Indirect]))")?.into_tree();
/// assert_eq!(read(&sgf::write_tree(&tree))?.into_tree(), tree);
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn write_tree(tree: &Tree) -> String {
    sgf::write_tree(tree)
}

impl Dialect for Gomoku {
    const GAMES: &[&str] = &["1", "4", "5"];
    const PRIVATE: &[&str] = &["XO", "XF", "XP", "XL", "XV"];

    fn sgf_setup(
        head: &[Entry],
        options: &Options,
        stated: &Header,
    ) -> Result<(Setup, bool), ReadError> {
        let limit = sgf::find(head, "XL").map(|entry| {
            let refusal = |_| entry.error(ParseError::new(entry.value(), "a number of moves"));
            entry.value().parse().map_err(refusal)
        });
        let usual = options.usual_rules();
        let variant = stated.rules.as_deref().and_then(|name| dialect::variant(name).ok());
        let rules = usual
            .with_variant(variant.unwrap_or(usual.variant()))
            .with_penalty(private(head, "XF")?.unwrap_or_default())
            .with_passing(private(head, "XP")?.unwrap_or_default())
            .with_move_limit(limit.transpose()?);
        let file = Options { size: stated.size, opening: private(head, "XO")?, ..rules.into() };
        let setup =
            options.over(file).map_err(Cause::from).and_then(|rules| dialect::begin(rules, stated));
        Ok((setup.map_err(ReadError::new)?, sgf::find(head, "XP").is_some()))
    }

    fn sgf_action(entry: &Entry, size: Size) -> Option<Result<Action, Cause>> {
        match entry.mover() {
            Some(_) => Some(action(entry.value(), size)),
            None => (entry.name == "XA").then(|| entry.value().parse().map_err(Cause::Parse)),
        }
    }

    fn sgf_root(
        Setup { rules, start }: &Setup,
    ) -> (Vec<(&'static str, String)>, Option<(Diagram, Color)>) {
        let (width, height) = (rules.size().width(), rules.size().height());
        let mut root = vec![
            ("GM", "4".into()),
            ("SZ", if width == height { format!("{width}") } else { format!("{width}:{height}") }),
            ("RU", rules.variant().to_string()),
            ("XF", rules.penalty().to_string()),
            ("XP", rules.passing().to_string()),
        ];
        root.extend(
            (rules.opening() != Opening::Free).then(|| ("XO", rules.opening().to_string())),
        );
        root.extend(rules.move_limit().map(|limit| ("XL", limit.to_string())));
        (root, start.as_ref().map(|start| (start.diagram(), start.to_move())))
    }

    fn sgf_node(
        game: Option<&Self>,
        mover: Color,
        action: Action,
        size: Size,
    ) -> (&'static str, String) {
        let offers = matches!(game.and_then(Self::decision), Some(Decision::Offer { .. }));
        match action.point().and_then(|point| point.to_cell(size)) {
            Some(cell) if !offers => (sgf::letter(mover), sgf::point(cell)),
            _ if action == Action::Pass => (sgf::letter(mover), String::new()),
            _ => ("XA", action.to_string()),
        }
    }

    fn sgf_result(sheet: &Scoresheet) -> Option<Verdict> {
        sheet.verdict(Self::color_of)
    }
}

fn action(value: &str, size: Size) -> Result<Action, Cause> {
    // A letter and a number is a point's own name, which counts rows from the bottom.
    let point = value.parse().ok().or_else(|| Point::from_cell(sgf::cell(value)?, size));
    match point {
        Some(point) => Ok(Action::Place(point)),
        None if matches!(value, "" | "tt") => Ok(Action::Pass),
        None => Err(SgfError::Point.into()),
    }
}

fn private<T>(entries: &[Entry], name: &str) -> Result<Option<T>, ReadError>
where
    T: FromStr<Err: Into<Cause>>,
{
    let parse = |entry: &Entry| entry.value().parse().map_err(|cause| entry.error(cause));
    sgf::find(entries, name).map(parse).transpose()
}
