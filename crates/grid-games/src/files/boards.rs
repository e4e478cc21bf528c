//! Other programs' files, through the board games' own readers.

use super::{Expected, Format, Remark, Source, Trees, WriteOptions};
use crate::{AnyRules, Explain, Games, Host, NodeId, Refusal, Tree};
use alloc::{boxed::Box, format, vec::Vec};
use grid_formats::{Header, Kind, Notation, Reading, WriteError, Written};

/// A file whose first so many games are no reversi is not taken for reversi.
const TRIAL_GAMES: usize = 8;

/// A game's readers and writers, for [`Host::FILES`].
#[derive(Debug)]
pub struct Files<G: Host> {
    /// The flag says whether the rules hold against a file's own.
    pub(crate) read: for<'a> fn(Source<'a>, &G::Rules, bool) -> Trees<'a>,
    pub(crate) could_arise: fn(&G::Setup) -> bool,
    pub(crate) formats: fn(&grid_core::Tree<G>) -> Vec<Format>,
    pub(crate) write: fn(&grid_core::Tree<G>, Format, &WriteOptions) -> Result<Written, WriteError>,
}

impl<G: Host + Notation<Options: From<G::Rules>>> Files<G> {
    /// Those that the game's [`Notation`] gives.
    pub const NOTATION: Self = Self {
        read: |source, rules, binds| {
            let options = if binds { rules.clone().into() } else { Default::default() };
            Box::new(grid_formats::games::<G>(source, &options).map(|reading| Ok(reading?.into())))
        },
        could_arise: could_arise::<G>,
        formats: grid_formats::formats_for,
        write: grid_formats::write,
    };
}

/// Whether a piece stands wherever one does at the usual start, as on reversi's four centre squares.
fn could_arise<G: Notation>(setup: &G::Setup) -> bool {
    let (stated, mut usual) = (G::header(setup), Header::default());
    usual.size = stated.size;
    let usual =
        G::setup(&Default::default(), &usual).ok().and_then(|usual| G::header(&usual).board);
    stated.board.zip(usual).is_none_or(|(board, usual)| {
        usual.pieces().all(|(cell, _)| board.pieces().any(|piece| piece.0 == cell))
    })
}

pub(super) fn read<'a>(hosted: &Games, source: Source<'a>, expected: &Expected) -> Trees<'a> {
    let trees = match expected {
        Expected::Game(rules) => rules.own.files(source, false),
        Expected::Rules(rules) => rules.own.files(source, true),
        Expected::Any => Some(inferred(hosted, source)),
    };
    trees.unwrap_or_else(|| Box::new(core::iter::empty()))
}

impl<G: Host + Notation> From<Reading<G>> for Tree {
    fn from(reading: Reading<G>) -> Self {
        let remarks = reading.remarks.iter().map(|remark| remark.refusal().into()).collect();
        let mut tree = Tree::from(reading.into_tree());
        tree.remarks = remarks;
        tree
    }
}

/// Few runs of moves begin a game of reversi, and nearly all begin one of gomoku. So a text that goes
/// wrong as reversi only after its first move is a damaged game of reversi.
fn inferred<'a>(hosted: &Games, source: Source<'a>) -> Trees<'a> {
    let kind = Kind::of(&source);
    let names_no_game = matches!(kind, Kind::Text | Kind::Pgn | Kind::Csv | Kind::Json);
    let is_played = |rules: &&AnyRules| {
        let mut trial =
            rules.own.files(source.clone(), false).into_iter().flatten().take(TRIAL_GAMES);
        trial.any(|game| match game {
            Ok(tree) if names_no_game && !tree.could_arise() => false,
            // Tags that give only a result could be any game's.
            Ok(tree) => {
                kind != Kind::Pgn || tree.current() != NodeId::ROOT || tree.info().result.is_none()
            }
            Err(refusal) if names_no_game => {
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
    if !names_no_game {
        return trees;
    }
    let text = format!("the text names no game, and was read as {name}");
    Box::new(trees.map(move |game| match game {
        Ok(mut tree) => {
            tree.remarks.reserve_exact(1);
            tree.remarks.push(Remark::from(Refusal::new("game-inferred", &text)));
            Ok(tree)
        }
        Err(refusal) if refusal.code() == "nothing-to-read" => Err(refusal),
        Err(refusal) => {
            let sentence = format!("{refusal} ({text})");
            Err(refusal.with("read_as", name).worded(sentence))
        }
    }))
}
