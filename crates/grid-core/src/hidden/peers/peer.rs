//! One side's state, and what its own player does.

use super::commitment::{coin, salt};
use super::{Body, Commitment, Foul, Message, PROTOCOL_VERSION, PeerError, Terms, Verdict};
use crate::hidden::table::Table;
use crate::hidden::{Coord, Duel, DuelSetup, Event, Layout, Reason, Ruleset, Shot, View};
use crate::{Ending, Player, Record, Seed, Status, TurnError};
use alloc::vec::Vec;
use core::fmt;

/// What a peer does next. In every phase but `Calling` and `Over`, it waits for a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "PeerPhase", rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Phase {
    /// The other side's commitments are due.
    Committing,
    /// The other side's half of the toss is due.
    Tossing,
    /// It is this side's turn to [call](Peer::call).
    Calling,
    /// The answers to this side's shot or salvo are due.
    Asking,
    /// The other side's call is due.
    Answering,
    /// This side has revealed its layout, and the other side's is due.
    Revealing,
    /// There is a [verdict](Peer::verdict).
    Over,
}

/// Something that changed a peer. The steps are all that is stored of the game.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", bound = ""))]
pub(super) enum Step<R: Ruleset> {
    Call(Coord),
    Receive(Message<R>),
    Protest(Message<R>),
    Resign,
    TimeOut,
}

/// One side of a duel with no referee, as a pure state machine.
///
/// Pass on whatever is new in [`sent`](Self::sent), give what arrives to [`receive`](Self::receive),
/// and [`call`](Self::call) in [`Phase::Calling`]. It answers and reveals by itself.
///
/// With `serde` it can be stored at any step. **The stored form holds the layout and the secret.**
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Peer<R: Terms> {
    pub(super) layout: Layout<R>,
    pub(super) seat: Player,
    pub(super) secret: Seed,
    pub(super) steps: Vec<Step<R>>,
    sent: Vec<Message<R>>,
    pub(super) received: Vec<Message<R>>,
    /// There is none before the toss.
    pub(super) table: Option<Table<R>>,
    /// The call that ends this side's turn. The table gets it together with the answers.
    pub(super) asked: Option<Coord>,
    events: Vec<Event<R>>,
    pub(super) protested: Option<Foul<R>>,
    pub(super) verdict: Option<Verdict<R>>,
    /// The other side's layout, once it has passed the audit.
    pub(super) revealed: Option<Layout<R>>,
}

impl<R: Terms> Peer<R> {
    /// Takes a seat with a layout, and commits to it. The other side needs the other seat and the
    /// same rules.
    ///
    /// **Draw all 32 bytes of the secret afresh for each game.** Whoever can guess it can search for
    /// the layout behind the commitment, and choose who begins.
    ///
    /// ```
    /// # use sea_battle_rules::{Generator, Layout, Player, Rules};
    /// # use sea_battle_rules::peers::{Peer, Phase};
    /// let layout = Layout::random(&Rules::RUSSIAN, &mut Generator::new(rand::random::<[u8; 32]>()))?;
    /// let peer = Peer::new(layout, Player::First, rand::random::<[u8; 32]>().into());
    /// assert_eq!((peer.phase(), peer.sent().len()), (Phase::Committing, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(layout: Layout<R>, seat: Player, secret: Seed) -> Self {
        let rules = *layout.rules();
        let commit = Body::Commit {
            version: PROTOCOL_VERSION,
            terms: rules.terms(),
            seat,
            layout: Commitment::to_layout(&rules, seat, layout.pieces(), salt(secret)),
            coin: Commitment::to_coin(&rules, seat, coin(secret)),
        };
        Self {
            layout,
            seat,
            secret,
            steps: Vec::new(),
            sent: alloc::vec![Message { number: 0, body: commit }],
            received: Vec::new(),
            table: None,
            asked: None,
            events: Vec::new(),
            protested: None,
            verdict: None,
            revealed: None,
        }
    }

    /// This side's seat.
    pub const fn seat(&self) -> Player {
        self.seat
    }

    /// This side's layout.
    pub const fn layout(&self) -> &Layout<R> {
        &self.layout
    }

    /// What this side does next.
    pub fn phase(&self) -> Phase {
        match self.table.as_ref().map(|table| table.status.turn()) {
            _ if self.verdict.is_some() => Phase::Over,
            None if self.received.is_empty() => Phase::Committing,
            None => Phase::Tossing,
            Some(None) => Phase::Revealing,
            Some(Some(shooter)) if shooter != self.seat => Phase::Answering,
            Some(Some(_)) if self.asked.is_some() => Phase::Asking,
            Some(Some(_)) => Phase::Calling,
        }
    }

    /// Every message for the other side so far, in order. After a break, it is safe to send them all
    /// again.
    pub fn sent(&self) -> &[Message<R>] {
        &self.sent
    }

    /// Every message that was taken from the other side so far, in order.
    pub fn received(&self) -> &[Message<R>] {
        &self.received
    }

    /// What each call of either side has changed, in order.
    pub fn events(&self) -> &[Event<R>] {
        &self.events
    }

    /// The game as this side knows it, once the coin is tossed. The call that ends a turn shows
    /// when it is answered, and the other layout with a fair verdict.
    ///
    /// Its status takes the answers on trust, so only the [verdict](Self::verdict) is final.
    pub fn view(&self) -> Option<View<R>> {
        let hidden_by = |seat| {
            if seat == self.seat { Some(self.layout.clone()) } else { self.revealed.clone() }
        };
        Some(View::new(self.table.clone()?, self.seat.into(), hidden_by))
    }

    /// How the game came out, once that is settled.
    pub const fn verdict(&self) -> Option<&Verdict<R>> {
        self.verdict.as_ref()
    }

    /// After a fair verdict, the game as a record of the [`Duel`] that it equals.
    pub fn record(&self) -> Option<Record<Duel<R>>> {
        let table = self.table.as_ref()?;
        let mut layouts = [self.layout.clone(), self.revealed.clone()?];
        layouts.swap(0, self.seat.index());
        let ending = match table.status {
            Status::Over { reason: Reason::Early(ending), .. } => Some(ending),
            _ => None,
        };
        let actions = self.events.iter().map(Event::action).collect();
        Some(Record::new(DuelSetup::new(layouts, table.first), actions, ending))
    }

    /// Shoots at a cell. The event comes from here while a salvo goes on, and otherwise from
    /// [`receive`](Self::receive) with the answers.
    ///
    /// ```
    /// # use sea_battle_rules::{Generator, Layout, Player, Rules};
    /// # use sea_battle_rules::peers::{Foul, Peer, Phase, Verdict};
    /// # let generator = &mut Generator::new(1);
    /// # let mut sit = |seat| Layout::random(&Rules::RUSSIAN, generator).map(|layout| Peer::new(layout, seat, generator.seed()));
    /// # let (mut peer, mut other) = (sit(Player::First)?, sit(Player::Second)?);
    /// # for number in 0..2 { peer.receive(&other.sent()[number])?; other.receive(&peer.sent()[number])?; }
    /// # if peer.phase() != Phase::Calling { (peer, other) = (other, peer); }
    /// peer.call("E5".parse()?)?;
    /// other.receive(peer.sent().last().unwrap())?;
    /// let event = peer.receive(other.sent().last().unwrap())?.unwrap();
    /// println!("{}", event.shots()[0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the phase is not [`Phase::Calling`], or the rules refuse the cell.
    pub fn call(&mut self, at: Coord) -> Result<Option<Event<R>>, PeerError<R>> {
        let table = self.own_turn()?;
        table.check(at)?;
        let event = match table.calls_left() {
            2.. => Some(self.play(at, &[])?),
            _ => None,
        };
        self.asked = event.is_none().then_some(at);
        self.send(Body::Call(at));
        self.steps.push(Step::Call(at));
        Ok(event)
    }

    /// Gives the game up and reveals. The other side must still reveal too.
    ///
    /// # Errors
    /// When the phase is not [`Phase::Calling`]. In any other, the resignation could cross a message
    /// that ends the game, and the two sides would disagree on the result.
    pub fn resign(&mut self) -> Result<(), PeerError<R>> {
        self.own_turn()?;
        self.end(Ending::Resign(self.seat));
        self.reveal();
        self.steps.push(Step::Resign);
        Ok(())
    }

    /// Stops waiting for the other side, and gives the verdict against it. The caller keeps the time.
    ///
    /// ```
    /// # use sea_battle_rules::{Generator, Layout, Player, Rules};
    /// # use sea_battle_rules::peers::{Foul, Peer, Phase, Verdict};
    /// # let generator = &mut Generator::new(1);
    /// # let mut sit = |seat| Layout::random(&Rules::RUSSIAN, generator).map(|layout| Peer::new(layout, seat, generator.seed()));
    /// # let (mut peer, mut other) = (sit(Player::First)?, sit(Player::Second)?);
    /// peer.time_out()?;
    /// assert_eq!(peer.verdict(), Some(&Verdict::Foul { by: other.seat(), foul: Foul::Silence }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When no message is due.
    pub fn time_out(&mut self) -> Result<(), PeerError<R>> {
        let foul = match self.phase() {
            Phase::Over => return Err(TurnError::GameOver.into()),
            Phase::Calling => return Err(PeerError::NoFoul),
            Phase::Revealing => self.protested.clone().unwrap_or(Foul::NoReveal),
            _ => Foul::Silence,
        };
        self.end(Ending::Timeout(self.seat.other()));
        self.blame(foul);
        self.steps.push(Step::TimeOut);
        Ok(())
    }

    fn own_turn(&self) -> Result<&Table<R>, TurnError> {
        match (self.phase(), &self.table) {
            (Phase::Calling, Some(table)) => Ok(table),
            (Phase::Revealing | Phase::Over, _) => Err(TurnError::GameOver),
            _ => Err(TurnError::OutOfTurn(self.seat)),
        }
    }

    /// Plays either side's call at the table: the other's against this layout, and this side's with
    /// the answers that it was told.
    pub(super) fn play(&mut self, at: Coord, told: &[Shot<R>]) -> Result<Event<R>, PeerError<R>> {
        let table = self.table.as_mut().ok_or(Foul::Unexpected)?;
        let mut told = told.iter().copied();
        let event = table.play(at, |_, chart, at| {
            told.next().unwrap_or_else(|| self.layout.answer_unchecked(chart, at))
        })?;
        self.events.push(event.clone());
        Ok(event)
    }

    /// Ends the game, if it has begun and is not over.
    pub(super) fn end(&mut self, ending: Ending) {
        self.asked = None;
        if let Some(table) = &mut self.table {
            _ = table.end(ending);
        }
    }

    /// Sends the layout, unless that is done.
    pub(super) fn reveal(&mut self) {
        if !matches!(self.sent.last(), Some(Message { body: Body::Reveal { .. }, .. })) {
            self.send(Body::Reveal {
                pieces: self.layout.pieces().into(),
                salt: salt(self.secret),
            });
        }
    }

    pub(super) fn send(&mut self, body: Body<R>) {
        self.sent.push(Message { number: self.sent.len(), body });
    }

    pub(super) fn blame(&mut self, foul: Foul<R>) {
        self.verdict = Some(Verdict::Foul { by: self.seat.other(), foul });
    }
}

/// The layout and the secret are not shown, to keep them out of logs.
impl<R: Terms> fmt::Debug for Peer<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Peer")
            .field("seat", &self.seat)
            .field("phase", &self.phase())
            .field("verdict", &self.verdict)
            .finish_non_exhaustive()
    }
}
