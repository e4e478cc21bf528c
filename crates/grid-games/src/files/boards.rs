//! Other programs' files, through the board games' own readers.

use super::{Expected, Format, Remark, Source, Trees};
use crate::{AnyRules, Games, Host, Refusal, Tree};
use alloc::string::ToString;
use alloc::{boxed::Box, format, vec::Vec};
use grid_formats::{Kind, Notation, Reading};

/// A file whose first so many games are no reversi is not taken for reversi.
const TRIAL_GAMES: usize = 8;

type Write<G> = fn(&grid_core::Tree<G>, Format) -> Option<Result<Vec<u8>, Refusal>>;

/// A game's readers and writers, for [`Host::FILES`].
#[derive(Debug)]
pub struct Files<G: Host> {
    /// The flag says whether the rules hold against a file's own.
    pub(crate) read: for<'a> fn(Source<'a>, &G::Rules, bool) -> Trees<'a>,
    pub(crate) formats: &'static [Format],
    pub(crate) write: Write<G>,
}

#[cfg(feature = "reversi")]
pub(crate) const REVERSI: Files<reversi_rules::Reversi> = Files {
    read: |source, rules, _| games::<reversi_rules::Reversi>(source, rules),
    formats: &[Format::Sgf, Format::Json, Format::Moves, Format::Position, Format::Ggf],
    write: |tree, format| {
        use reversi_rules::formats::{Scoresheet, ggf, move_list};
        let text = match format {
            Format::Sgf => grid_formats::sgf::write_tree(tree),
            Format::Moves => move_list::write(&tree.main_line()) + "\n",
            Format::Position => tree.main_line().game().position().to_string() + "\n",
            Format::Ggf => ggf::write(&Scoresheet::new(tree.main_line(), tree.info.clone())),
            _ => return None,
        };
        Some(Ok(text.into()))
    },
};

#[cfg(feature = "gomoku")]
pub(crate) const GOMOKU: Files<gomoku_rules::Gomoku> = Files {
    read: |source, &rules, binds| {
        games::<gomoku_rules::Gomoku>(
            source,
            &if binds { rules.into() } else { Default::default() },
        )
    },
    formats: &[
        Format::Sgf,
        Format::Json,
        Format::Moves,
        Format::Position,
        Format::Psq,
        Format::Lib,
    ],
    write: |tree, format| {
        use gomoku_rules::formats::{Scoresheet, move_list, psq, renlib};
        let unwritable = |cause: &dyn core::fmt::Display| Refusal::new("unwritable", cause);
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
    },
};

pub(super) fn read<'a>(hosted: &Games, source: Source<'a>, expected: &Expected) -> Trees<'a> {
    let trees = match expected {
        Expected::Game(rules) => rules.own.files(source, false),
        Expected::Rules(rules) => rules.own.files(source, true),
        Expected::Any => Some(inferred(hosted, source)),
    };
    trees.unwrap_or_else(|| Box::new(core::iter::empty()))
}

fn games<'a, G>(source: Source<'a>, options: &G::Options) -> Trees<'a>
where
    G: Host + Notation<Cause: crate::Explain>,
{
    Box::new(grid_formats::games::<G>(source, options).map(|reading| Ok(tree(reading?))))
}

fn tree<G: Host + Notation>(reading: Reading<G>) -> Tree {
    let plain = |remark: &grid_formats::Remark| Remark {
        code: remark.code().into(),
        text: remark.to_string(),
    };
    let remarks = reading.remarks.iter().map(plain).collect();
    let mut tree = Tree::from(reading.into_tree());
    tree.remarks = remarks;
    tree
}

impl<G: Host + Notation> From<Reading<G>> for Tree {
    fn from(reading: Reading<G>) -> Self {
        tree(reading)
    }
}

/// Few runs of moves begin a game of reversi, and nearly all begin one of gomoku. So a text that goes
/// wrong as reversi only after its first move is a damaged game of reversi.
fn inferred<'a>(hosted: &Games, source: Source<'a>) -> Trees<'a> {
    let kind = Kind::of(&source);
    let is_played = |rules: &&AnyRules| {
        let mut trial =
            rules.own.files(source.clone(), false).into_iter().flatten().take(TRIAL_GAMES);
        trial.any(|game| match game {
            Ok(_) => true,
            Err(refusal) if kind == Kind::Text => {
                refusal.value("move").is_some_and(|number| number != "1")
            }
            Err(refusal) => !matches!(refusal.code(), "other-game" | "unsupported-file"),
        })
    };
    let candidates = || hosted.iter().filter(|rules| rules.own.files("".into(), false).is_some());
    let Some(rules) = candidates().find(is_played).or_else(|| candidates().last()) else {
        return Box::new(core::iter::empty());
    };
    let (name, trees) = (rules.name(), read(hosted, source, &Expected::Game(rules.clone())));
    if kind != Kind::Text {
        return trees;
    }
    let text = format!("the text names no game, and was read as {name}");
    Box::new(trees.map(move |game| match game {
        Ok(mut tree) => {
            tree.remarks.push(Remark { code: "game-inferred".into(), text: text.clone() });
            Ok(tree)
        }
        Err(refusal) if refusal.code() == "nothing-to-read" => Err(refusal),
        Err(refusal) => {
            let sentence = format!("{refusal} ({text})");
            Err(refusal.with("read_as", name).worded(sentence))
        }
    }))
}
