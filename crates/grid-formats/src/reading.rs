//! What comes of reading: a game or a position.

use crate::{Cause, Notation, Read, ReadError, Remark, Scoresheet};
use alloc::{boxed::Box, vec::Vec};
use grid_core::{Ending, Finish, Game, History, Outcome, Player, Tree, Verdict};

/// A game as a reader found it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading<G: Game> {
    /// The main line, the players and the result.
    pub sheet: Scoresheet<G>,
    /// The whole tree, if the file holds one that is more than its main line's moves.
    pub tree: Option<Box<Tree<G>>>,
    /// What a person should be told.
    pub remarks: Vec<Remark>,
}

impl<G: Notation> Reading<G> {
    /// Holds a game against its stated result.
    ///
    /// A result ends a game that the moves leave open: as a time-out or an agreed draw if it is
    /// one, and otherwise as a resignation. A score does not, since it belongs to moves that are
    /// missing. That, and a result that the board contradicts, gets a [`Remark`].
    pub fn new(mut sheet: Scoresheet<G>) -> Self {
        let remark = sheet.info.result.and_then(|stated| settle(&mut sheet, stated));
        Self { sheet, tree: None, remarks: remark.into_iter().collect() }
    }

    /// The moves in all variations. Passes count in a game that does not force them.
    pub fn tree_moves(&self) -> usize {
        let counts = |action: &G::Action| !G::SCORED || Some(*action) != G::PASS;
        match &self.tree {
            Some(tree) => tree.nodes().filter_map(|node| tree.action(node)).filter(counts).count(),
            None => self.sheet.history.actions().iter().copied().filter(counts).count(),
        }
    }

    /// The whole tree, which is the main line alone if the file has no more.
    ///
    /// ```
    /// use reversi_rules::{Rules, formats};
    ///
    /// let sgf = "(;GM[2];B[f5](;W[d6])(;W[f6]C[Diagonal]))";
    /// let tree = formats::games(sgf, Rules::OTHELLO).next().unwrap()?.into_tree();
    /// assert_eq!(tree.nodes().count(), 4);
    /// # Ok::<(), formats::ReadError>(())
    /// ```
    pub fn into_tree(self) -> Tree<G> {
        self.tree.map_or_else(|| self.sheet.into(), |tree| *tree)
    }
}

/// The tree with its main line.
impl<G: Notation> From<Tree<G>> for Reading<G> {
    fn from(mut tree: Tree<G>) -> Self {
        let reading = Self::new(Scoresheet::from(&tree));
        if let ending @ Some(_) = reading.sheet.history.ending() {
            tree.end_main_line(ending);
        }
        let is_more = |node| tree.next_sibling(node).is_some() || !tree.notes(node).is_empty();
        let is_one_line = !tree.nodes().any(is_more)
            && tree.nodes().count() == reading.sheet.history.actions().len() + 1;
        Self { tree: (!is_one_line).then(|| Box::new(tree)), ..reading }
    }
}

fn settle<G: Notation>(sheet: &mut Scoresheet<G>, stated: Verdict) -> Option<Remark> {
    let game = sheet.history.game();
    let winner = stated.winner.map(|color| game.seat(color));
    if let Some(outcome) = game.status().outcome() {
        // The pieces say nothing of a margin by which a game was given up.
        let margins = game.margins().filter(|_| stated.finish == Finish::Played);
        let wrong_margin = stated.margin.zip(margins).is_some_and(|(stated, margins)| {
            margins.iter().all(|&margin| f64::from(margin) != stated)
        });
        let wrong = outcome != winner.map_or(Outcome::Draw, Outcome::Win) || wrong_margin;
        return wrong.then_some(Remark::Contradicted(stated));
    }
    let is_score = stated.margin.is_some() || winner.is_none();
    let ending = match (winner.map(Player::other), stated.finish) {
        (_, Finish::Played) if G::SCORED && is_score => return Some(Remark::Unfinished(stated)),
        (Some(loser), Finish::Timeout) => Ending::Timeout(loser),
        (Some(loser), _) => Ending::Resign(loser),
        (None, _) => Ending::AgreedDraw,
    };
    sheet.history.end(ending).err().map(|_| Remark::Contradicted(stated))
}

/// What a format's reader gives: a game, or a board from which perhaps none can begin.
#[derive(Clone, Debug)]
pub enum Found<G: Game> {
    /// A game.
    Game(Reading<G>),
    /// A board with no moves.
    Board {
        /// The rules and the position.
        setup: G::Setup,
        /// The line on which it begins.
        line: usize,
        /// What a person should be told.
        remarks: Vec<Remark>,
    },
}

impl<G: Notation> Found<G> {
    pub(crate) fn into_reading(self) -> Read<Reading<G>, G> {
        match self {
            Self::Game(reading) => Ok(reading),
            Self::Board { setup, line, remarks } => {
                let history = History::new(setup).map_err(Cause::refused);
                let history = history.map_err(|cause| ReadError::new(cause).on_line(line))?;
                Ok(Reading { remarks, ..Reading::new(history.into()) })
            }
        }
    }
}

impl<G: Notation> From<Scoresheet<G>> for Found<G> {
    fn from(sheet: Scoresheet<G>) -> Self {
        Self::Game(Reading::new(sheet))
    }
}

/// A position as a reader found it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PositionReading<G: Notation> {
    /// The pieces and the side to move.
    pub position: G::Position,
    /// The rules, and where the moves that lead here began.
    pub setup: G::Setup,
    /// What a person should be told.
    pub remarks: Vec<Remark>,
    actions: Vec<G::Action>,
}

impl<G: Notation> PositionReading<G> {
    /// The game at this position, without any ending that the text states.
    ///
    /// # Errors
    ///
    /// If no game can begin from the board, as when it is won already.
    pub fn game(&self) -> Result<G, G::SetupError> {
        let mut game = G::start(&self.setup)?;
        self.actions.iter().for_each(|&action| _ = game.play(action));
        Ok(game)
    }
}

impl<G: Notation> From<Found<G>> for PositionReading<G> {
    fn from(found: Found<G>) -> Self {
        match found {
            Found::Game(Reading { sheet: Scoresheet { history, .. }, remarks, .. }) => Self {
                position: G::first_position(&history.game().resumed()),
                setup: history.setup().clone(),
                actions: history.actions().to_vec(),
                remarks,
            },
            Found::Board { setup, remarks, .. } => {
                Self { position: G::first_position(&setup), setup, remarks, actions: Vec::new() }
            }
        }
    }
}
