//! From matches and stored data to a tree, and from a tree to a file.

use super::Tree;
use super::family::{Branching, Family, each_tree};
use crate::any::record::game_in;
use crate::files::Format;
use crate::{
    AnyGame, Color, Match, NodeId, Refusal, Viewer, error::Fault, from_json, snapshot::texts,
};
use alloc::vec::Vec;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

impl Tree {
    /// The game of a match as one line, with the players' names. **That of a hidden game holds both
    /// layouts.**
    ///
    /// # Errors
    /// When the game has not begun.
    pub fn from_match(game: &Match) -> Result<Self, Refusal> {
        let history = game.history()?;
        let mut trees = match history.setup() {
            #[cfg(feature = "reversi")]
            crate::AnySetup::Reversi(setup) => {
                Family::Reversi(crate::any::own_history(setup, history)?.into())
            }
            #[cfg(feature = "gomoku")]
            crate::AnySetup::Gomoku(setup) => {
                Family::Gomoku(crate::any::own_history(setup, history)?.into())
            }
            #[allow(unreachable_patterns, reason = "a build may have no hidden game")]
            _ => Family::Any(history.clone().into()),
        };
        let mut seats = game.brief_snapshot(Viewer::Spectator).seats;
        if seats[0].color == Some(Color::White) {
            seats.reverse();
        }
        let [black, white] = seats.map(|seat| seat.name);
        each_tree!(&mut trees, tree => (tree.info.black, tree.info.white) = (black, white));
        Ok(Self { trees, remarks: Vec::new() })
    }

    /// Opens a stored tree, a stored match or any game's record.
    ///
    /// # Errors
    /// When the version or the game is unknown, or the data is damaged or breaks a rule.
    pub fn load(stored: &Value) -> Result<Self, Refusal> {
        if stored.get("nodes").is_none() {
            return Self::from_match(&Match::load(stored, 0)?);
        }
        let trees = match game_in(stored, "game")? {
            #[cfg(feature = "reversi")]
            "reversi" => from_json(stored).map(Family::Reversi),
            #[cfg(feature = "gomoku")]
            "gomoku" => from_json(stored).map(Family::Gomoku),
            _ => from_json(stored).map(Family::Any),
        };
        Ok(Self { trees: trees?, remarks: Vec::new() })
    }

    /// The whole tree, for [`load`](Self::load).
    pub fn store(&self) -> Value {
        json!(self)
    }

    /// The formats that this game can be written in.
    pub fn formats(&self) -> &'static [Format] {
        fn of<G: Branching>(_: &grid_core::Tree<G>) -> &'static [Format] {
            G::FORMATS
        }
        each_tree!(&self.trees, tree => of(tree))
    }

    /// The tree as a file, which is UTF-8 in every format but [`Format::Lib`].
    ///
    /// ```
    /// use grid_games::files::{self, Expected, Format};
    ///
    /// let tree = files::read("1. F5 D6 2. C3", Expected::Any).next().unwrap()?;
    /// assert_eq!(tree.write(Format::Moves)?, b"f5d6c3\n");
    /// assert_eq!(tree.write(Format::Psq).unwrap_err().code(), "no-such-format");
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the game has no such format, or the format cannot hold this game.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, Refusal> {
        if format == Format::Json {
            let end = self.end_of_line(NodeId::ROOT);
            let is_bare = each_tree!(&self.trees, tree => tree.nodes().all(|node| {
                tree.children(node).count() == usize::from(node != end) && tree.notes(node).is_empty()
            }));
            let stored = if is_bare { AnyGame::record(&self.history(end)?) } else { self.store() };
            return Ok(alloc::format!("{stored}\n").into());
        }
        each_tree!(&self.trees, tree => Branching::write(tree, format)).unwrap_or_else(|| {
            let formats = texts(self.formats()).join(", ");
            Err(Fault::NoSuchFormat { game: self.rules().name(), formats }.into())
        })
    }
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        each_tree!(&self.trees, tree => tree.serialize(serializer))
    }
}
