//! One side of a hidden game that has no referee.

use crate::any::record::game_in;
use crate::games::Wrap;
use crate::games::hidden::{builder, sheets};
use crate::snapshot::{Event, texts};
use crate::{
    AnyRules, AnyView, Explain, GameView, Outcome, Player, Refusal, Seed, Snapshot, from_json,
};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use grid_core::hidden::peers::{self, Verdict};
use grid_core::hidden::{Duel, Ruleset, View};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

pub use peers::Phase as PeerPhase;

hidden_enum!(Side: peers::Peer);

/// A [peer](grid_core::hidden::peers::Peer) in planes or sea battle, whose messages are JSON. With
/// `serde` it is stored as that one is. **The stored form holds the layout and the secret.**
///
/// ```
/// use grid_games::{AnyRules, Generator, Peer, PeerPhase, Player};
///
/// let (rules, generator) = (AnyRules::new("planes")?, &mut Generator::new(1));
/// let mut side = |seat| Peer::new(rules, seat, &rules.random_layout(&[], generator)?, generator.seed());
/// let (mut ada, mut bo) = (side(Player::First)?, side(Player::Second)?);
/// for number in 0..2 {
///     ada.receive(&bo.sent()[number])?;
///     bo.receive(&ada.sent()[number])?;
/// }
/// assert!([ada.phase(), bo.phase()].contains(&PeerPhase::Calling));
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peer(Side);

/// How a game between peers came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PeerVerdict {
    /// The result of a fair game.
    pub outcome: Option<Outcome>,
    /// The first foul, if there was one.
    pub foul: Option<PeerFoul>,
    /// Either, in English.
    pub text: String,
}

/// A lie, or another breach of the protocol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PeerFoul {
    /// Whose it was.
    pub by: Player,
    /// What it was.
    pub refusal: Refusal,
}

impl Peer {
    /// Commits to a layout. **The secret must be 32 fresh random bytes**, and not the layout's seed.
    ///
    /// # Errors
    /// In a game that is no hidden duel, or when the pieces are not a whole legal layout.
    pub fn new(
        rules: AnyRules,
        seat: Player,
        pieces: &[String],
        secret: Seed,
    ) -> Result<Self, Refusal> {
        if rules.is_solo() {
            return Err(crate::error::Fault::NoOpponent.into());
        }
        Ok(Self(each_hidden!(&rules, AnyRules(own) => Side(
            peers::Peer::new(builder(own, pieces)?.finish()?, seat, secret)
        ))))
    }

    /// Opens a stored peer.
    ///
    /// # Errors
    /// When the version or the game is unknown, or the data is damaged.
    pub fn load(stored: &Value) -> Result<Self, Refusal> {
        let rules = AnyRules::new(game_in(stored, "peer")?)?;
        Ok(Self(each_hidden!(rules, AnyRules(_) => Side(from_json(stored)?))))
    }

    /// The whole peer, for [`load`](Self::load). **It holds this side's layout and secret.**
    pub fn store(&self) -> Value {
        serde_json::json!(self)
    }

    /// This side's seat.
    pub fn seat(&self) -> Player {
        each_hidden!(&self.0, Side(peer) => peer.seat())
    }

    /// What this side does next.
    pub fn phase(&self) -> PeerPhase {
        each_hidden!(&self.0, Side(peer) => peer.phase())
    }

    /// Every message so far for the other side, in order.
    pub fn sent(&self) -> Vec<Value> {
        each_hidden!(&self.0, Side(peer) => peer.sent().iter().map(|message| json!(message)).collect())
    }

    /// Takes the other side's message, and returns what it changed on the charts, if anything.
    ///
    /// # Errors
    /// When the message is malformed, out of order or a foul.
    pub fn receive(&mut self, message: &Value) -> Result<Option<Event>, Refusal> {
        each_hidden!(&mut self.0, Side(peer) => {
            Ok(peer.receive(&from_json(message)?)?.as_ref().map(sheets::event))
        })
    }

    /// Ends the game over a message that was refused as a foul.
    ///
    /// # Errors
    /// When the message is malformed or no foul.
    pub fn protest(&mut self, message: &Value) -> Result<(), Refusal> {
        each_hidden!(&mut self.0, Side(peer) => Ok(peer.protest(&from_json(message)?)?))
    }

    /// Calls a cell. There is an event at once only within a salvo.
    ///
    /// # Errors
    /// When it is not this side's turn, or the rules allow no shot there.
    pub fn call(&mut self, cell: &str) -> Result<Option<Event>, Refusal> {
        each_hidden!(&mut self.0, Side(peer) => {
            Ok(peer.call(cell.parse()?)?.as_ref().map(sheets::event))
        })
    }

    /// Gives up, and reveals the layout.
    ///
    /// # Errors
    /// When it is not this side's turn.
    pub fn resign(&mut self) -> Result<(), Refusal> {
        each_hidden!(&mut self.0, Side(peer) => Ok(peer.resign()?))
    }

    /// Ends the game because the other side is too slow.
    ///
    /// # Errors
    /// When nothing is due from the other side.
    pub fn time_out(&mut self) -> Result<(), Refusal> {
        each_hidden!(&mut self.0, Side(peer) => Ok(peer.time_out()?))
    }

    /// The verdict, once there is one.
    pub fn verdict(&self) -> Option<PeerVerdict> {
        each_hidden!(&self.0, Side(peer) => peer.verdict().map(|verdict| {
            let (outcome, foul) = match verdict {
                Verdict::Fair { outcome, .. } => (Some(*outcome), None),
                Verdict::Foul { by, foul } => (None, Some(PeerFoul { by: *by, refusal: foul.refusal() })),
            };
            PeerVerdict { outcome, foul, text: verdict.to_string() }
        }))
    }

    /// The game as this side knows it, once the coin is tossed.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let ((rules, view), events) = each_hidden!(&self.0, Side(peer) => {
            (wrapped(peer.view()?), peer.events().iter().map(sheets::event).collect())
        });
        let blank = Snapshot::blank(rules.name(), self.seat().into());
        let mut snapshot = Snapshot { events, ..blank };
        snapshot.seats.iter_mut().for_each(|seat| seat.ready = true);
        view.draw(&mut snapshot);
        rules.frame(&mut snapshot);
        if self.phase() == PeerPhase::Calling {
            snapshot.legal = texts(view.legal_actions());
        }
        Some(snapshot)
    }

    /// The duel's record, once both layouts are revealed.
    pub fn record(&self) -> Option<Value> {
        each_hidden!(&self.0, Side(peer) => peer.record().map(|record| json!(record)))
    }
}

fn wrapped<R: Ruleset>(view: View<R>) -> (AnyRules, AnyView)
where
    Duel<R>: Wrap<Rules = R, View = View<R>>,
{
    (Duel::any_rules(*view.rules()), Duel::any_view(view))
}

impl Serialize for Peer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        each_hidden!(&self.0, Side(peer) => peer.serialize(serializer))
    }
}
