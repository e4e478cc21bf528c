//! What comes of reading: a game or a position, and what the reader has to say about it.

use super::Notation;
use crate::Scoresheet;
use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;
use grid_core::{Color, Ending, Finish, Game, Outcome, Player, Tree, Verdict};

/// Something that a person should know about a game that was read, though it is no error.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Remark {
    /// The text gives no side to move, and the count of pieces gives this one.
    SideInferred(Color),
    /// The text gives no side to move, and its form means this one, though the count does not.
    SideAssumed(Color),
    /// The game ended otherwise than the text states. The board's result holds.
    Contradicted(Verdict),
    /// The text states this score, but its moves stop before the end.
    Unfinished(Verdict),
    /// The lines from this one on read both as one game and as several.
    /// [`Split`](super::Split) chooses.
    Ambiguous {
        /// The first of the lines.
        line: usize,
        /// Whether they were read as one game.
        joined: bool,
    },
    /// The move numbers on this line do not fit the count of moves, so some may be missing.
    Numbering(usize),
    /// This text looks like a move or a result, and was not taken as one.
    PassedOver {
        /// Its line.
        line: usize,
        /// The text, cut short if it is long.
        text: String,
    },
    /// A variation breaks the rules in this way. The tree keeps it, but it cannot be played.
    Refused(String),
    /// A variation has this fault, and is left out of the tree from there on.
    Dropped(String),
}

impl Remark {
    /// A stable name for its kind, to translate it by.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::SideInferred(_) => "side-inferred",
            Self::SideAssumed(_) => "side-assumed",
            Self::Contradicted(_) => "contradicted",
            Self::Unfinished(_) => "unfinished",
            Self::Ambiguous { .. } => "ambiguous",
            Self::Numbering(_) => "numbering",
            Self::PassedOver { .. } => "passed-over",
            Self::Refused(_) => "refused",
            Self::Dropped(_) => "dropped",
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SideInferred(side) => {
                write!(f, "no side to move is given; by the count of pieces it is {side}")
            }
            Self::SideAssumed(side) => {
                write!(f, "no side to move is given; this form means {side}, whatever the count")
            }
            Self::Contradicted(stated) => {
                write!(f, "the board contradicts the stated result, {stated}")
            }
            Self::Unfinished(stated) => {
                write!(f, "the stated result is {stated}, but the moves stop before the end")
            }
            Self::Ambiguous { line, joined } => write!(
                f,
                "from line {line} the moves could be one game or several, and were read as {}",
                if *joined { "one" } else { "several" }
            ),
            Self::Numbering(line) => {
                write!(f, "on line {line} the move numbers do not fit the count of moves")
            }
            Self::PassedOver { line, text } => write!(f, "line {line}, `{text}`, was passed over"),
            Self::Refused(why) => write!(f, "a variation is kept but cannot be played: {why}"),
            Self::Dropped(why) => write!(f, "a variation is left out: {why}"),
        }
    }
}

/// A game as a reader found it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading<G: Game> {
    /// The main line, the players and the result.
    pub sheet: Scoresheet<G>,
    /// The whole tree, if the file has variations, comments or marks.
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
        let counts = |action: &G::Action| !G::SCORED || *action != G::PASS;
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
    fn from(tree: Tree<G>) -> Self {
        let sheet = Scoresheet::new(tree.main_line(), tree.info.clone());
        Self { tree: Some(Box::new(tree)), ..Self::new(sheet) }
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
                position: history.game().current_position(),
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
