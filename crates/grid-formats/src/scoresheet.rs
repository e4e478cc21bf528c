//! A game as other programs' files hold it.

use crate::{Notation, sgf};
use alloc::vec::Vec;
use grid_core::{Color, Ending, Finish, Game, History, Info, Outcome, Property, Tree, Verdict};

/// A game read from a file or to be written to one: its moves, and what the file says of it.
///
/// ```
/// use reversi_rules::{Rules, formats};
///
/// let mut sheet = formats::read(b"f5d6", Rules::OTHELLO).remove(0)?;
/// sheet.info.event = Some("Final".into());
/// assert!(formats::sgf::write(&sheet).contains("EV[Final]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scoresheet<G: Game> {
    /// Players, date and result.
    pub info: Info,
    /// The game, replayed and so known to be legal.
    pub history: History<G>,
}

impl<G: Game> Scoresheet<G> {
    /// Joins a game and what is known of it.
    pub fn new(history: History<G>, info: Info) -> Self {
        Self { info, history }
    }
}

impl<G: Notation> Scoresheet<G> {
    /// The result to write: the stated one, or else the game's if it has one. A win on the board
    /// gets the board's margin unless one is stated.
    pub fn result(&self) -> Option<Verdict> {
        let played = self.played_result();
        let mut result = self.info.result.or(played)?;
        if self.history.ending().is_none() && result.winner.is_some() && Some(result) == played {
            result.margin = self.history.game().margins().map(|[margin, _]| margin.into());
        }
        Some(result)
    }

    pub(crate) fn played_result(&self) -> Option<Verdict> {
        let winner = match self.history.status().outcome()? {
            Outcome::Win(seat) if seat == self.history.game().seat(Color::Black) => {
                Some(Color::Black)
            }
            Outcome::Win(_) => Some(Color::White),
            Outcome::Draw => None,
            Outcome::Void => return None,
        };
        let finish = match self.history.ending() {
            Some(Ending::Resign(_)) => Finish::Resignation,
            Some(Ending::Timeout(_)) => Finish::Timeout,
            Some(Ending::AgreedDraw) => Finish::Agreement,
            _ => Finish::Played,
        };
        Some(Verdict::new(winner, None, finish))
    }
}

impl<G: Game> From<History<G>> for Scoresheet<G> {
    fn from(history: History<G>) -> Self {
        Self::new(history, Info::default())
    }
}

/// A tree of one line, with the sheet's properties as its notes.
impl<G: Game> From<Scoresheet<G>> for Tree<G> {
    fn from(Scoresheet { mut info, history }: Scoresheet<G>) -> Self {
        let mut tree = Self::from(history);
        if !info.properties.is_empty() {
            let line: Vec<_> = tree.nodes().collect();
            for property in core::mem::take(&mut info.properties) {
                let node = line.get(property.after).copied().unwrap_or(tree.current());
                if let Ok(notes) = tree.notes_mut(node) {
                    sgf::note(notes, property.name, property.values);
                }
            }
        }
        tree.info = info;
        tree
    }
}

/// The main line, with its notes as the sheet's properties.
impl<G: Game> From<&Tree<G>> for Scoresheet<G> {
    fn from(tree: &Tree<G>) -> Self {
        let (mut sheet, mut after) = (Self::new(tree.main_line(), tree.info.clone()), 0);
        let is_playable = |node: &_| tree.is_playable(*node) == Ok(true);
        for node in core::iter::successors(tree.nodes().next(), |&node| tree.children(node).next())
            .take_while(is_playable)
        {
            after += usize::from(tree.action(node).is_some());
            let notes = sgf::properties(tree.notes(node));
            sheet
                .info
                .properties
                .extend(notes.map(|(name, values)| Property::new(after, name, values)));
        }
        sheet
    }
}
