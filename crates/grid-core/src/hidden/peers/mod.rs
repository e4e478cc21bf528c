//! A duel between two programs with no referee.
//!
//! Each side is a [`Peer`], which holds its own layout and both charts. It commits to its layout,
//! tosses a coin by commitment, calls and answers, reveals at the end and audits the other side.
//! The [`Verdict`] is a fair result, or the first lie and whose it was.
//!
//! Carrying and authenticating the [`Message`]s is the caller's job.

mod answers;
mod commitment;
mod message;
mod peer;
mod receive;
#[cfg(feature = "serde")]
mod stored;
mod verdict;

pub use commitment::{Commitment, Terms};
pub use message::{Body, Message, PROTOCOL_VERSION};
pub use peer::{Peer, Phase};
pub use verdict::{Foul, PeerError, Verdict};
