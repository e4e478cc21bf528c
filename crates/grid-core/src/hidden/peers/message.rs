//! What peers send each other.

use super::Commitment;
use crate::hidden::{Coord, Ruleset, Shot};
use crate::{Player, Seed};
use alloc::{string::String, vec::Vec};

/// The version of the messages and of what the commitments are made over.
pub const PROTOCOL_VERSION: u32 = 1;

/// One message. Its number lets the other side pass over one that it has had already.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields, bound = ""))]
pub struct Message<R: Ruleset> {
    /// How many messages the sender sent before it.
    pub number: usize,
    /// What it says.
    pub body: Body<R>,
}

/// What a message says, in the order of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", deny_unknown_fields, bound = ""))]
#[non_exhaustive]
pub enum Body<R: Ruleset> {
    /// Binds the sender to its layout and its half of the toss.
    Commit {
        /// The sender's [`PROTOCOL_VERSION`].
        version: u32,
        /// The sender's [rules](super::Terms).
        terms: String,
        /// The sender's seat.
        seat: Player,
        /// The commitment to its layout.
        layout: Commitment,
        /// The commitment to its half of the toss.
        coin: Commitment,
    },
    /// The sender's half of the toss, once it has the other side's commitments.
    Coin(Seed),
    /// One shot, or one call of a salvo.
    Call(Coord),
    /// The answers to a shot or a whole salvo, in the order called.
    Answers(Vec<Shot<R>>),
    /// The sender's layout. Before the game is over, it gives the game up.
    Reveal {
        /// The pieces, in any order.
        #[cfg_attr(feature = "serde", serde(with = "super::stored::pieces"))]
        pieces: Vec<R::Piece>,
        /// What kept the commitment from being guessed.
        salt: Seed,
    },
}
