//! Other programs' files, through the board games' own readers.

use super::{Expected, Remark, Source, Trees};
use crate::tree::Branching;
use crate::{AnyRules, Tree};
use alloc::string::ToString;
use alloc::{boxed::Box, format};
use grid_formats::{Kind, Notation, Reading};

/// A file whose first so many games are no reversi is not taken for reversi.
const TRIAL_GAMES: usize = 8;

pub(super) fn read(source: Source<'_>, expected: Expected) -> Trees<'_> {
    match expected {
        #[cfg(feature = "reversi")]
        Expected::Game(AnyRules::Reversi(rules)) | Expected::Rules(AnyRules::Reversi(rules)) => {
            games::<reversi_rules::Reversi>(source, &rules)
        }
        #[cfg(feature = "gomoku")]
        Expected::Game(AnyRules::Gomoku(_)) => {
            games::<gomoku_rules::Gomoku>(source, &Default::default())
        }
        #[cfg(feature = "gomoku")]
        Expected::Rules(AnyRules::Gomoku(rules)) => {
            games::<gomoku_rules::Gomoku>(source, &rules.into())
        }
        Expected::Any => inferred(source),
        #[allow(unreachable_patterns, reason = "a build may have no hidden game")]
        _ => Box::new(core::iter::empty()),
    }
}

fn games<'a, G>(source: Source<'a>, options: &G::Options) -> Trees<'a>
where
    G: Branching + Notation<Cause: crate::Explain>,
{
    Box::new(grid_formats::games::<G>(source, options).map(|reading| Ok(tree(reading?))))
}

fn tree<G: Branching + Notation>(reading: Reading<G>) -> Tree {
    let plain = |remark: &grid_formats::Remark| Remark {
        code: remark.code().into(),
        text: remark.to_string(),
    };
    let remarks = reading.remarks.iter().map(plain).collect();
    Tree::at_end(reading.into_tree(), remarks)
}

#[cfg(feature = "reversi")]
impl From<reversi_rules::formats::Reading> for Tree {
    fn from(reading: reversi_rules::formats::Reading) -> Self {
        tree(reading)
    }
}

#[cfg(feature = "gomoku")]
impl From<gomoku_rules::formats::Reading> for Tree {
    fn from(reading: gomoku_rules::formats::Reading) -> Self {
        tree(reading)
    }
}

/// Few runs of moves begin a game of reversi, and nearly all begin one of gomoku. So a text that goes
/// wrong as reversi only after its first move is a damaged game of reversi.
fn inferred(source: Source<'_>) -> Trees<'_> {
    let kind = Kind::of(&source);
    let is_played = |rules: &AnyRules| {
        let mut trial = read(source.clone(), Expected::Game(*rules)).take(TRIAL_GAMES);
        trial.any(|game| match game {
            Ok(_) => true,
            Err(refusal) if kind == Kind::Text => {
                refusal.value("move").is_some_and(|number| number != "1")
            }
            Err(refusal) => !matches!(refusal.code(), "other-game" | "unsupported-file"),
        })
    };
    let candidates = || AnyRules::defaults().filter(|rules| rules.info().hides.is_none());
    let Some(rules) = candidates().find(is_played).or_else(|| candidates().last()) else {
        return Box::new(core::iter::empty());
    };
    let trees = read(source, Expected::Game(rules));
    if kind != Kind::Text {
        return trees;
    }
    let text = format!("the text names no game, and was read as {}", rules.name());
    Box::new(trees.map(move |game| match game {
        Ok(mut tree) => {
            tree.remarks.push(Remark { code: "game-inferred".into(), text: text.clone() });
            Ok(tree)
        }
        Err(refusal) if refusal.code() == "nothing-to-read" => Err(refusal),
        Err(refusal) => {
            let sentence = format!("{refusal} ({text})");
            Err(refusal.with("read_as", rules.name()).worded(sentence))
        }
    }))
}
