//! All that is stored of a room: a match, and who holds its seats.

use crate::{fault::Fault, secret::Digest};
use grid_games::{Ending, Games, Level, Match, Player, Refusal, Request, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::VecDeque;

/// How many of a player's latest requests are known again.
const KEYS: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Holder {
    /// The second seat of a solo game.
    Nobody,
    Bot(Level),
    Invited(Digest),
    Person(Person),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Person {
    token: Digest,
    /// The invitation and the idempotency key that took the seat, until the token is first used.
    claim: Option<[Digest; 2]>,
    /// The idempotency keys of the latest requests.
    done: VecDeque<Digest>,
}

impl Holder {
    pub(crate) fn person(token: &str, claim: Option<[Digest; 2]>) -> Self {
        Self::Person(Person { token: Digest::of(token), claim, done: VecDeque::new() })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Table<M = Match> {
    pub(crate) game: M,
    /// By seat.
    pub(crate) holders: [Holder; 2],
    /// Why the server called the game off.
    pub(crate) fault: Option<Refusal>,
    /// The run of the server whose time the clocks were told.
    pub(crate) run: Option<u32>,
}

impl Table {
    pub(crate) fn new(mut game: Match, holders: [Holder; 2]) -> Self {
        game.pause_clocks();
        Self { game, holders, fault: None, run: None }
    }

    pub(crate) fn load(stored: &[u8], games: &Games) -> anyhow::Result<Self> {
        let Table::<Value> { game, holders, fault, run } = serde_json::from_slice(stored)?;
        Ok(Self { game: games.load_match(&game, crate::secret::seed()?)?, holders, fault, run })
    }

    pub(crate) fn stored(&self) -> Result<String, Fault> {
        serde_json::to_string(self).map_err(Fault::logged)
    }

    fn seats(&self) -> impl Iterator<Item = (Player, &Holder)> {
        Player::ALL.iter().copied().zip(&self.holders)
    }

    pub(crate) fn viewer(&self, token: Option<&Digest>) -> Result<Viewer, Fault> {
        let Some(token) = token else { return Ok(Viewer::Spectator) };
        let holds = |holder: &Holder| matches!(holder, Holder::Person(it) if it.token == *token);
        let found = self.seats().find(|(_, holder)| holds(holder));
        found.map(|(seat, _)| seat.into()).ok_or(Fault::BadToken)
    }

    pub(crate) fn bot(&self) -> Option<(Player, Level)> {
        self.seats().find_map(|(seat, holder)| match holder {
            Holder::Bot(level) => Some((seat, *level)),
            _ => None,
        })
    }

    /// Whether the clocks wait, for a friend who has not come or for the bot's turn on the pool.
    pub(crate) fn is_waiting(&self) -> bool {
        self.holders.iter().any(|holder| matches!(holder, Holder::Invited(_)))
            || self.bot().is_some_and(|(seat, _)| self.game.waits_for(seat))
    }

    /// Gives an invited seat to a token. Whoever claimed it and never heard the answer can repeat
    /// the claim with the same key.
    pub(crate) fn claim(
        &mut self,
        invitation: Digest,
        key: Option<Digest>,
        token: &str,
        name: Option<String>,
    ) -> Result<Player, Fault> {
        let claim = key.map(|key| [invitation.clone(), key]);
        let found = self.seats().find(|(_, holder)| match holder {
            Holder::Invited(open) => *open == invitation,
            Holder::Person(person) => claim.is_some() && person.claim == claim,
            _ => false,
        });
        let (seat, _) = found.ok_or(Fault::BadInvitation)?;
        if let Some(name) = name {
            self.game.request(seat, Request::Name { name })?;
        }
        self.holders[seat.index()] = Holder::person(token, claim);
        Ok(seat)
    }

    /// Notes a request of a seat's, and returns whether it is new.
    pub(crate) fn note(&mut self, seat: Player, key: Option<Digest>) -> bool {
        let Holder::Person(person) = &mut self.holders[seat.index()] else { return true };
        person.claim = None;
        let Some(key) = key else { return true };
        let is_new = !person.done.contains(&key);
        person.done.push_front(key);
        person.done.truncate(KEYS);
        is_new
    }

    /// Takes the match as a request has left it. In a rematch the players take their tokens along.
    pub(crate) fn follow(&mut self, game: Match, most_actions: usize) {
        if game.round() != self.game.round() {
            self.fault = None;
            if !game.rules().is_solo() {
                self.holders.reverse();
            }
        }
        self.game = game;
        if self.game.events().len() >= most_actions {
            self.call_off(Fault::TooMany("actions").refusal());
        }
    }

    pub(crate) fn call_off(&mut self, fault: Refusal) {
        if self.game.end(Ending::Abort).is_ok() {
            self.fault = Some(fault);
        }
    }
}
