//! From matches and stored data to a tree, and from a tree to a file.

use super::Tree;
use crate::catalogue::COLORS;
use crate::files::{Format, WriteOptions, Written};
use crate::{AnyGame, Color, Explain, Games, History, Match, NodeId, Refusal, Viewer};
use crate::{error::Fault, json::field, snapshot::texts};
use alloc::vec::Vec;
use grid_formats::WriteError;
use serde::{Serialize, Serializer};
use serde_json::Value;

impl Tree {
    /// The game of a match as one line, with the players' names. **That of a hidden game holds both
    /// layouts.**
    ///
    /// # Errors
    /// When the game has not begun.
    pub fn from_match(game: &Match) -> Result<Self, Refusal> {
        let history = game.history()?;
        let mut own = history.setup().0.tree(history)?;
        let mut seats = game.snapshot(Viewer::Spectator).seats;
        if seats[0].color == Some(Color::White) {
            seats.reverse();
        }
        let [black, white] = seats.map(|seat| seat.name);
        (own.info_mut().black, own.info_mut().white) = (black, white);
        Ok(Self { own, look: game.rules().look(), remarks: Vec::new() })
    }

    /// Opens a tree, a match or a record of one of the default games, as [`Games::load_tree`] does.
    ///
    /// # Errors
    /// As for that.
    pub fn load(stored: &Value) -> Result<Self, Refusal> {
        Games::default().load_tree(stored)
    }

    /// The whole tree, for [`load`](Self::load).
    pub fn store(&self) -> Value {
        let mut stored = self.own.to_json();
        if self.look != self.rules().info().look {
            stored[COLORS] = self.look.colors().into();
        }
        stored
    }

    /// The formats that hold this tree's moves, the fullest first.
    pub fn formats(&self) -> Vec<Format> {
        let mut formats = self.own.formats();
        formats.insert(formats.len().min(1), Format::Json);
        formats
    }

    /// The bytes that [`write_with`](Self::write_with) gives with no options.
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
        self.write_with(format, &WriteOptions::default()).map(|written| written.bytes)
    }

    /// The tree as a file, and what the format could not hold. JSON is the game's record, or the
    /// whole tree if that has more.
    ///
    /// ```
    /// use grid_games::files::{self, Expected, Format};
    ///
    /// let tree = files::read("(;GM[2];B[f5]C[As ever])", Expected::Any).next().unwrap()?;
    /// assert_eq!(tree.write_with(Format::Moves, &Default::default())?.left_out[0].code, "comments");
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the game has no such format, or the format cannot hold this tree's moves.
    pub fn write_with(&self, format: Format, options: &WriteOptions) -> Result<Written, Refusal> {
        if format == Format::Json {
            let main_line = self.own.record(self.own.end_of_line(NodeId::ROOT))?;
            let stored = match self.own.is_bare() && self.look == self.rules().usual().look {
                true => AnyGame::record(&History::replay(&main_line)?),
                false => self.store(),
            };
            return Ok(Written {
                bytes: alloc::format!("{stored}\n").into(),
                left_out: Vec::new(),
            });
        }
        match self.own.write(format, options) {
            Ok(written) => {
                let left_out = written.left_out.iter().map(|part| part.refusal().into()).collect();
                Ok(Written { bytes: written.bytes, left_out })
            }
            Err(WriteError::NoSuchFormat(_)) => {
                let formats = texts(self.formats()).join(", ");
                Err(Fault::NoSuchFormat { game: self.rules().name(), formats }.into())
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Games {
    /// Opens a stored tree, a stored match or a game's record.
    ///
    /// # Errors
    /// When the version or the game is unknown, or the data is damaged or breaks a rule.
    pub fn load_tree(&self, stored: &Value) -> Result<Tree, Refusal> {
        if stored.get("nodes").is_none() {
            return Tree::from_match(&self.load_match(stored, 0)?);
        }
        let (mut rules, mut own) = self.owner_of(stored)?;
        if stored.get(COLORS).is_some() {
            rules = rules.with_options([(COLORS, field::<&str>(stored, COLORS)?)])?;
            own.to_mut().as_object_mut().and_then(|fields| fields.remove(COLORS));
        }
        Ok(Tree { own: rules.own.tree(&own)?, look: rules.look(), remarks: Vec::new() })
    }
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.store().serialize(serializer)
    }
}
