//! A game as other programs' files hold it.

use alloc::vec::Vec;
use grid_core::{Color, Ending, Finish, Game, History, Info, Outcome, Player, Tree, Verdict};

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

    /// The result to write: the stated one, or else that of the game if it has one.
    /// `color_of` gives the colour that a seat holds.
    pub fn verdict(&self, color_of: impl Fn(&G, Player) -> Color) -> Option<Verdict> {
        if self.info.result.is_some() {
            return self.info.result;
        }
        let winner = match self.history.status().outcome()? {
            Outcome::Win(player) => Some(color_of(self.history.game(), player)),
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
                    crate::sgf::note(notes, property.name, property.values);
                }
            }
        }
        tree.info = info;
        tree
    }
}
