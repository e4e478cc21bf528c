//! A duel between two programs with no referee, in which neither can cheat unnoticed.

use crate::Rules;
use grid_core::hidden::peers;

pub use peers::{Commitment, PROTOCOL_VERSION, Phase, Terms};

/// One side of the duel. Carrying and authenticating its messages is the caller's job.
///
/// ```
/// use plane_rules::peers::{Peer, Phase, Verdict};
/// use plane_rules::{GameView, Generator, Layout, Player, Rules};
///
/// let generator = &mut Generator::new(1); // Each side of a real game needs a secret `Seed`.
/// let mut sit = |seat| {
///     Layout::random(&Rules::STANDARD, generator).map(|layout| Peer::new(layout, seat, generator.seed()))
/// };
/// let (mut one, mut other) = (sit(Player::First)?, sit(Player::Second)?);
/// while one.verdict().is_none() {
///     for message in &other.sent()[one.received().len()..] {
///         one.receive(message)?;
///     }
///     if one.phase() == Phase::Calling {
///         one.call(one.view().unwrap().legal_actions().next().unwrap())?;
///     }
///     (one, other) = (other, one);
/// }
/// assert!(matches!(one.verdict(), Some(Verdict::Fair { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Peer = peers::Peer<Rules>;

/// What one peer sends the other.
pub type Message = peers::Message<Rules>;

/// What a message says.
pub type Body = peers::Body<Rules>;

/// A fair result, or the first lie and whose it was.
pub type Verdict = peers::Verdict<Rules>;

/// What the other side did wrong.
pub type Foul = peers::Foul<Rules>;

/// Why a peer refuses a request or a message.
pub type PeerError = peers::PeerError<Rules>;
