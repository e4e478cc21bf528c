//! What a game adds to SGF.

use super::Entry;
use crate::{Header, Notation, Read};
use crate::{ReadError, Scoresheet};
use alloc::{string::String, vec::Vec};
use grid_core::{Color, Diagram, Size, Verdict};

/// A property's name and its one value.
type Pair = (&'static str, String);

/// How a game's rules and moves are written in SGF.
pub trait Dialect: Notation {
    /// The values of `GM` that mean this game.
    const GAMES: &[&str];
    /// The properties in which the game keeps its own rules.
    const PRIVATE: &[&str];

    /// The setup, from the properties before the first move and what the standard ones state. With
    /// it comes whether they settle every rule, so that none is [relaxed](Notation::relaxed).
    ///
    /// # Errors
    ///
    /// If there are no such rules, or no such position.
    fn sgf_setup(
        _head: &[Entry],
        options: &Self::Options,
        stated: &Header,
    ) -> Read<(Self::Setup, bool), Self> {
        Ok((Self::setup(options, stated).map_err(ReadError::new)?, false))
    }

    /// The action that a property holds, if it is one that holds an action.
    fn sgf_action(entry: &Entry, size: Size) -> Option<Result<Self::Action, Self::Cause>>;

    /// The root's properties for a setup, and the board and side that it sets up.
    fn sgf_root(setup: &Self::Setup) -> (Vec<Pair>, Option<(Diagram, Color)>);

    /// The property for an action. `game` stands before it, unless the rules refuse the line.
    fn sgf_node(game: Option<&Self>, mover: Color, action: Self::Action, size: Size) -> Pair;

    /// The result to write.
    fn sgf_result(sheet: &Scoresheet<Self>) -> Option<Verdict>;
}
