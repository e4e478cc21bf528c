//! What a peer makes of the other side's messages.

use super::answers::{Scrutiny, are_possible};
use super::commitment::{coin, toss};
use super::peer::Step;
use super::{Body, Commitment, Foul, Message, PROTOCOL_VERSION, Peer, PeerError, Phase};
use super::{Terms, Verdict};
use crate::hidden::table::Table;
use crate::hidden::{Event, Layout, Ruleset};
use crate::{Ending, Seed, Status, TurnError};

/// The commitments to the layout and the coin, which a side's first message has.
fn commitments<R: Ruleset>(messages: &[Message<R>]) -> Option<[Commitment; 2]> {
    match messages.first()?.body {
        Body::Commit { layout, coin, .. } => Some([layout, coin]),
        _ => None,
    }
}

impl<R: Terms> Peer<R> {
    /// Takes the other side's next message, and adds any reply to [`sent`](Self::sent). It gives the
    /// event of a call or of answers. A message that it has had already changes nothing.
    ///
    /// ```
    /// # use sea_battle_rules::{Generator, Layout, Player, Rules};
    /// # use sea_battle_rules::peers::{Foul, Peer, Phase, Verdict};
    /// # let generator = &mut Generator::new(1);
    /// # let mut sit = |seat| Layout::random(&Rules::RUSSIAN, generator).map(|layout| Peer::new(layout, seat, generator.seed()));
    /// # let (mut peer, mut other) = (sit(Player::First)?, sit(Player::Second)?);
    /// peer.receive(&other.sent()[0])?;
    /// assert_eq!((peer.phase(), peer.sent().len()), (Phase::Tossing, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the message is out of order, comes after the verdict, is one too many after a protest, or is a [`Foul`] that shows at
    /// once, such as an answer that no layout gives. Nothing changes then: wait for a better message,
    /// or [`protest`](Self::protest). A foul that the other side's layout shows is no error, and is
    /// in the [verdict](Self::verdict).
    pub fn receive(&mut self, message: &Message<R>) -> Result<Option<Event<R>>, PeerError<R>> {
        self.take(message, Scrutiny::Search)
    }

    /// Ends the game over a message that [`receive`](Self::receive) refuses as a foul, and reveals.
    ///
    /// If the other side reveals too, the verdict names its first lie, which may be an earlier one.
    /// Otherwise [`time_out`](Self::time_out) gives the verdict for this foul.
    ///
    /// ```
    /// # use sea_battle_rules::{Generator, Layout, Player, Rules};
    /// # use sea_battle_rules::peers::{Foul, Peer, Phase, Verdict};
    /// # let generator = &mut Generator::new(1);
    /// # let mut sit = |seat| Layout::random(&Rules::RUSSIAN, generator).map(|layout| Peer::new(layout, seat, generator.seed()));
    /// # let (mut peer, mut other) = (sit(Player::First)?, sit(Player::Second)?);
    /// let echo = peer.sent()[0].clone();
    /// assert_eq!(peer.receive(&echo), Err(Foul::CopiedCommitment.into()));
    /// peer.protest(&echo)?;
    /// assert!(matches!(peer.verdict(), Some(Verdict::Foul { by: Player::Second, .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the message is no foul, is out of order, or comes after the verdict.
    pub fn protest(&mut self, message: &Message<R>) -> Result<(), PeerError<R>> {
        let foul = self.foul_in(message, Scrutiny::Search)?.ok_or(PeerError::NoFoul)?;
        self.uphold(message, foul);
        Ok(())
    }

    pub(super) fn uphold(&mut self, message: &Message<R>, foul: Foul<R>) {
        self.steps.push(Step::Protest(message.clone()));
        self.received.push(message.clone());
        if self.table.is_none() {
            return self.blame(foul);
        }
        self.protested = Some(foul);
        self.end(Ending::Abort);
        self.reveal();
    }

    pub(super) fn take(
        &mut self,
        message: &Message<R>,
        scrutiny: Scrutiny,
    ) -> Result<Option<Event<R>>, PeerError<R>> {
        if self.received.get(message.number) == Some(message) {
            return Ok(None);
        }
        if let Some(foul) = self.foul_in(message, scrutiny)? {
            return Err(foul.into());
        }
        let event = self.apply(&message.body)?;
        self.steps.push(Step::Receive(message.clone()));
        self.received.push(message.clone());
        Ok(event)
    }

    /// What is wrong with the next message, if anything.
    pub(super) fn foul_in(
        &self,
        message: &Message<R>,
        scrutiny: Scrutiny,
    ) -> Result<Option<Foul<R>>, PeerError<R>> {
        if self.phase() == Phase::Over {
            return Err(TurnError::GameOver.into());
        }
        if message.number != self.received.len() {
            return Err(PeerError::OutOfOrder(self.received.len()));
        }
        let (rules, other) = (self.layout.rules(), self.seat.other());
        // A stored peer is read back whole, however much it was once sent.
        let is_new = matches!(scrutiny, Scrutiny::Search);
        if is_new && !self.has_room() && !matches!(message.body, Body::Reveal { .. }) {
            return Err(TurnError::GameOver.into());
        }
        Ok(match (self.phase(), &message.body, &self.table) {
            (Phase::Committing, Body::Commit { version, terms, seat, layout, coin }, _) => {
                let mut own = commitments(self.sent()).into_iter().flatten();
                match () {
                    _ if *version != PROTOCOL_VERSION => Some(Foul::OtherVersion(*version)),
                    _ if own.any(|own| own == *layout || own == *coin) => {
                        Some(Foul::CopiedCommitment)
                    }
                    _ if *terms != rules.terms() => Some(Foul::OtherRules),
                    _ => (*seat != other).then_some(Foul::SameSeat),
                }
            }
            (Phase::Tossing, &Body::Coin(half), _) => {
                let promised = commitments(&self.received).map(|[_, coin]| coin);
                (promised != Some(Commitment::to_coin(rules, other, half)))
                    .then_some(Foul::FalseCoin)
            }
            (Phase::Answering, &Body::Call(at), Some(table)) => {
                table.check(at).err().map(Foul::IllegalCall)
            }
            (Phase::Asking, Body::Answers(shots), Some(table)) => {
                let chart = table.chart(self.seat);
                let calls = chart.called().iter().copied().chain(self.asked);
                match calls.eq(shots.iter().map(|shot| shot.at)) {
                    true if are_possible(chart, shots, scrutiny) => None,
                    true => Some(Foul::ImpossibleAnswers(shots.clone())),
                    false => Some(Foul::Unexpected),
                }
            }
            (_, Body::Reveal { .. }, Some(_)) => None,
            // It may have been on its way when the protest was made.
            _ if self.protested.is_some() => None,
            _ => Some(Foul::Unexpected),
        })
    }

    /// After a protest, the other side can have sent at most its answers and the calls of one salvo
    /// before it heard of it.
    fn has_room(&self) -> bool {
        let since_protest =
            self.steps.iter().rev().position(|step| matches!(step, Step::Protest(_)));
        since_protest.is_none_or(|messages| messages <= self.layout.pieces().len())
    }

    /// Acts on a message that is no foul.
    fn apply(&mut self, body: &Body<R>) -> Result<Option<Event<R>>, PeerError<R>> {
        let mut event = None;
        match (self.phase(), body, self.asked) {
            (Phase::Committing, ..) => self.send(Body::Coin(coin(self.secret))),
            (Phase::Tossing, &Body::Coin(half), _) => {
                let first = toss([coin(self.secret), half]);
                self.table = Some(Table::new(self.layout.rules(), first, false));
            }
            (Phase::Answering, &Body::Call(at), _) => {
                let shots = event.insert(self.play(at, &[])?).shots();
                if !shots.is_empty() {
                    self.send(Body::Answers(shots.into()));
                }
            }
            (Phase::Asking, Body::Answers(shots), Some(at)) => {
                event = Some(self.play(at, shots)?);
                self.asked = None;
            }
            (_, Body::Reveal { pieces, salt }, _) => {
                self.end(Ending::Resign(self.seat.other()));
                self.settle(pieces, *salt);
            }
            _ => {}
        }
        if self.table.as_ref().is_some_and(|table| table.status.is_over()) {
            self.reveal();
        }
        Ok(event)
    }

    fn settle(&mut self, pieces: &[R::Piece], salt: Seed) {
        let Some(table) = &self.table else { return };
        match (self.audit(table, pieces, salt), table.status) {
            (Err(foul), _) => self.blame(foul),
            (Ok(layout), Status::Over { outcome, reason }) => {
                (self.verdict, self.revealed) =
                    (Some(Verdict::Fair { outcome, reason }), Some(layout));
            }
            (Ok(_), Status::Turn(_)) => {}
        }
    }

    /// Looks for the other side's fouls in the order in which it would have made them.
    fn audit(
        &self,
        table: &Table<R>,
        pieces: &[R::Piece],
        salt: Seed,
    ) -> Result<Layout<R>, Foul<R>> {
        let rules = self.layout.rules();
        let promised = commitments(&self.received).map(|[layout, _]| layout);
        if promised != Some(Commitment::to_layout(rules, self.seat.other(), pieces, salt)) {
            return Err(Foul::BrokenCommitment);
        }
        let layout = Layout::new(rules, pieces.iter().copied()).map_err(Foul::IllegalLayout)?;
        layout.audit(table.chart(self.seat)).map_err(Foul::FalseAnswer)?;
        self.protested.clone().map_or(Ok(layout), Err)
    }
}
