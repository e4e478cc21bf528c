//! One side of a hidden game that has no referee.

use super::{HiddenRules, sheets};
use crate::any::erased::{Erased, Own};
use crate::snapshot::{Event, texts};
use crate::{
    AnyRules, AnyView, Explain, GameView, Games, Outcome, Player, Refusal, Seed, Snapshot,
};
use crate::{error::Fault, from_json, json::game_in};
use alloc::string::{String, ToString};
use alloc::{boxed::Box, vec::Vec};
use grid_core::hidden::Duel;
use grid_core::hidden::peers::{self, Verdict};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

pub use peers::Phase as PeerPhase;

/// A [peer](grid_core::hidden::peers::Peer) in planes or sea battle, whose messages are JSON. With
/// `serde` it is stored as that one is. **The stored form holds the layout and the secret.**
///
/// ```
/// use grid_games::{AnyRules, Generator, Peer, PeerPhase, Player};
///
/// let (rules, generator) = (AnyRules::new("planes")?, &mut Generator::new(1));
/// let mut side = |seat| Peer::new(rules.clone(), seat, &rules.random_layout(&[], generator)?, generator.seed());
/// let (mut ada, mut bo) = (side(Player::First)?, side(Player::Second)?);
/// for number in 0..2 {
///     ada.receive(&bo.sent()[number])?;
///     bo.receive(&ada.sent()[number])?;
/// }
/// assert!([ada.phase(), bo.phase()].contains(&PeerPhase::Calling));
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Peer(pub(super) Box<dyn OfPeer>);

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
            return Err(Fault::NoOpponent.into());
        }
        rules.sheets()?.0.peer(pieces, seat, secret)
    }

    /// Opens a stored peer of one of the default games.
    ///
    /// # Errors
    /// When the version or the game is unknown, or the data is damaged.
    pub fn load(stored: &Value) -> Result<Self, Refusal> {
        Games::default().load_peer(stored)
    }

    /// The whole peer, for [`load`](Self::load). **It holds this side's layout and secret.**
    pub fn store(&self) -> Value {
        self.0.to_json()
    }

    /// This side's seat.
    pub fn seat(&self) -> Player {
        self.0.seat()
    }

    /// What this side does next.
    pub fn phase(&self) -> PeerPhase {
        self.0.phase()
    }

    /// Every message so far for the other side, in order.
    pub fn sent(&self) -> Vec<Value> {
        self.0.sent()
    }

    /// Takes the other side's message, and returns what it changed on the charts, if anything.
    ///
    /// # Errors
    /// When the message is malformed, out of order or a foul.
    pub fn receive(&mut self, message: &Value) -> Result<Option<Event>, Refusal> {
        self.0.receive(message)
    }

    /// Ends the game over a message that was refused as a foul.
    ///
    /// # Errors
    /// When the message is malformed or no foul.
    pub fn protest(&mut self, message: &Value) -> Result<(), Refusal> {
        self.0.protest(message)
    }

    /// Calls a cell. There is an event at once only within a salvo.
    ///
    /// # Errors
    /// When it is not this side's turn, or the rules allow no shot there.
    pub fn call(&mut self, cell: &str) -> Result<Option<Event>, Refusal> {
        self.0.call(cell)
    }

    /// Gives up, and reveals the layout.
    ///
    /// # Errors
    /// When it is not this side's turn.
    pub fn resign(&mut self) -> Result<(), Refusal> {
        self.0.resign()
    }

    /// Ends the game because the other side is too slow.
    ///
    /// # Errors
    /// When nothing is due from the other side.
    pub fn time_out(&mut self) -> Result<(), Refusal> {
        self.0.time_out()
    }

    /// The verdict, once there is one.
    pub fn verdict(&self) -> Option<PeerVerdict> {
        self.0.verdict()
    }

    /// The game as this side knows it, once the coin is tossed.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.0.snapshot()
    }

    /// The duel's record, once both layouts are revealed.
    pub fn record(&self) -> Option<Value> {
        self.0.record()
    }
}

impl Games {
    /// Opens a stored peer.
    ///
    /// # Errors
    /// When the version or the game is unknown, or the data is damaged.
    pub fn load_peer(&self, stored: &Value) -> Result<Peer, Refusal> {
        self.rules(game_in(stored, "peer")?)?.sheets()?.0.stored_peer(stored)
    }
}

pub(super) trait OfPeer: Erased {
    fn seat(&self) -> Player;
    fn phase(&self) -> PeerPhase;
    fn sent(&self) -> Vec<Value>;
    fn receive(&mut self, message: &Value) -> Result<Option<Event>, Refusal>;
    fn protest(&mut self, message: &Value) -> Result<(), Refusal>;
    fn call(&mut self, cell: &str) -> Result<Option<Event>, Refusal>;
    fn resign(&mut self) -> Result<(), Refusal>;
    fn time_out(&mut self) -> Result<(), Refusal>;
    fn verdict(&self) -> Option<PeerVerdict>;
    fn snapshot(&self) -> Option<Snapshot>;
    fn record(&self) -> Option<Value>;
}

dyn_clone::clone_trait_object!(OfPeer);

pub(super) type Side<R> = Own<Duel<R>, peers::Peer<R>>;

impl<R: HiddenRules> OfPeer for Side<R> {
    fn seat(&self) -> Player {
        self.0.seat()
    }

    fn phase(&self) -> PeerPhase {
        self.0.phase()
    }

    fn sent(&self) -> Vec<Value> {
        self.0.sent().iter().map(|message| json!(message)).collect()
    }

    fn receive(&mut self, message: &Value) -> Result<Option<Event>, Refusal> {
        Ok(self.0.receive(&from_json(message)?)?.as_ref().map(sheets::event))
    }

    fn protest(&mut self, message: &Value) -> Result<(), Refusal> {
        Ok(self.0.protest(&from_json(message)?)?)
    }

    fn call(&mut self, cell: &str) -> Result<Option<Event>, Refusal> {
        Ok(self.0.call(cell.parse()?)?.as_ref().map(sheets::event))
    }

    fn resign(&mut self) -> Result<(), Refusal> {
        Ok(self.0.resign()?)
    }

    fn time_out(&mut self) -> Result<(), Refusal> {
        Ok(self.0.time_out()?)
    }

    fn verdict(&self) -> Option<PeerVerdict> {
        self.0.verdict().map(|verdict| {
            let (outcome, foul) = match verdict {
                Verdict::Fair { outcome, .. } => (Some(*outcome), None),
                Verdict::Foul { by, foul } => {
                    (None, Some(PeerFoul { by: *by, refusal: foul.refusal() }))
                }
            };
            PeerVerdict { outcome, foul, text: verdict.to_string() }
        })
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let view = self.0.view()?;
        let rules = AnyRules::of::<Duel<R>>(*view.rules());
        let mut snapshot = Snapshot::blank(&rules, self.0.seat().into());
        snapshot.events = self.0.events().iter().map(sheets::event).collect();
        snapshot.seats.iter_mut().for_each(|seat| seat.ready = true);
        if self.0.phase() == PeerPhase::Calling {
            snapshot.legal = texts(view.legal_actions());
        }
        AnyView::of::<Duel<R>>(view).draw(&mut snapshot);
        Some(snapshot)
    }

    fn record(&self) -> Option<Value> {
        self.0.record().map(|record| json!(record))
    }
}

impl PartialEq for Peer {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Eq for Peer {}

impl Serialize for Peer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.store().serialize(serializer)
    }
}
