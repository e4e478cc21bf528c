//! One room, which does one thing at a time. A change is made to a copy, stored, and only then shown.

use crate::secret::{self, Digest};
use crate::{Server, fault::Fault, rooms::Inbox, table::Table};
use crate::{watchers::Watchers, workers::Thought};
use axum::extract::ws::Utf8Bytes as Text;
use grid_games::{Match, Millis, Offer, Player, Refusal, Request, Viewer};
use std::{sync::Arc, time::Duration};
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

/// How long a room that nobody uses stays in memory.
const LINGER: Duration = Duration::from_secs(5);

pub(crate) enum Message {
    Ask {
        arrived: Millis,
        token: Option<Digest>,
        ask: Ask,
        reply: oneshot::Sender<Result<Text, Fault>>,
    },
    /// A socket has closed.
    Left,
    Close,
}

/// A key is an idempotency key.
pub(crate) enum Ask {
    Look,
    Watch(mpsc::Sender<Text>),
    /// The state once more, in its place among those that a socket is sent.
    Repeat(mpsc::Sender<Text>),
    Join {
        invitation: Digest,
        name: Option<String>,
        key: Option<Digest>,
    },
    Request {
        request: Request,
        key: Option<Digest>,
    },
}

/// How far a match has come. When it changes, somebody has something new to answer.
#[derive(Clone, Copy, PartialEq)]
struct Progress {
    round: u32,
    actions: usize,
    turn: Option<Player>,
}

impl Progress {
    fn of(game: &Match) -> Self {
        Self { round: game.round(), actions: game.events().len(), turn: game.turn() }
    }
}

/// What the bot has to answer.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    seat: Player,
    progress: Progress,
    offer: Option<Offer>,
}

pub(crate) struct Room {
    server: Arc<Server>,
    id: String,
    table: Table,
    watchers: Watchers,
    thinking: Option<(Question, AbortOnDropHandle<Result<Thought, Fault>>)>,
}

impl Room {
    pub(crate) async fn load(server: Arc<Server>, id: String) -> Result<Self, Fault> {
        let table = Table::load(&server.store.load(id.clone()).await?, &server.games);
        let table = table.map_err(|_| {
            // The cause could quote a layout.
            tracing::error!(room = id, "damaged, or of a game that is not hosted");
            Fault::Damaged
        })?;
        let mut room = Self { server, id, table, watchers: Watchers::default(), thinking: None };
        // Time that passed while the server was down is nobody's.
        if room.table.run != Some(room.server.run) {
            room.table.game.pause_clocks();
            room.set_clocks();
            if room.table.game.time_to_flag().is_some() {
                room.commit(room.table.clone()).await?;
            }
        }
        Ok(room)
    }

    /// Returns once the room has left memory, or with what its last callers are to be told.
    pub(crate) async fn run(mut self, inbox: &mut Inbox) -> Result<(), Fault> {
        loop {
            self.ask_bot();
            let flag = self.table.game.time_to_flag().map(|left| Duration::from_millis(left.0));
            let thought = async { Some((&mut self.thinking.as_mut()?.1).await) };
            // A request that came in time is heard before its flag is looked at.
            tokio::select! {
                biased;
                Some(message) = inbox.recv() => self.hear(message).await?,
                () = self.server.stopping.cancelled() => return Err(Fault::Unavailable),
                Some(thought) = thought => {
                    self.hear_bot(thought.unwrap_or(Err(Fault::Unavailable))).await?;
                }
                () = sleep(flag.unwrap_or(LINGER).min(LINGER)) => {
                    if inbox.is_empty() {
                        self.tick(self.server.now()).await?;
                    }
                    if self.thinking.is_none() && self.server.rooms.release(&self.id, inbox) {
                        return Ok(());
                    }
                }
            }
        }
    }

    async fn hear(&mut self, message: Message) -> Result<(), Fault> {
        match message {
            Message::Ask { arrived, token, ask, reply } => {
                self.tick(arrived).await?;
                _ = reply.send(self.answer(token, ask).await);
            }
            Message::Left => {
                self.watchers.prune();
                self.watchers.tell(&self.table, None);
            }
            Message::Close => return Err(Fault::NoRoom),
        }
        Ok(())
    }

    async fn answer(&mut self, token: Option<Digest>, ask: Ask) -> Result<Text, Fault> {
        let viewer = self.table.viewer(token.as_ref())?;
        match (ask, viewer) {
            (Ask::Look, _) => {}
            (Ask::Watch(socket), _) => {
                self.watchers.add(token.clone(), socket, self.server.options.limits.spectators)?;
                self.watchers.tell(&self.table, None);
            }
            (Ask::Repeat(socket), _) => {
                _ = socket.try_send(self.watchers.state(&self.table, viewer)?);
            }
            (Ask::Join { invitation, name, key }, _) => {
                let (mut next, token) = (self.table.clone(), secret::fresh()?);
                let seat = next.claim(invitation, key, &token, name)?;
                self.commit(next).await?;
                self.watchers.tell(&self.table, None);
                return Ok(serde_json::json!({"seat": seat, "token": token}).to_string().into());
            }
            (Ask::Request { .. }, Viewer::Spectator) => return Err(Fault::Spectator),
            (Ask::Request { request, key }, Viewer::Player(seat)) => {
                let mut next = self.table.clone();
                if next.note(seat, key) {
                    self.put(next, seat, request).await?;
                }
            }
        }
        self.watchers.state(&self.table, self.table.viewer(token.as_ref())?)
    }

    async fn put(&mut self, mut next: Table, seat: Player, request: Request) -> Result<(), Fault> {
        let game = self.server.workers.put(next.game.clone(), seat, request).await?;
        // Even the number of a seat's changes to its sheet is its own affair.
        let seen = |game: &Match| game.snapshot(Viewer::Spectator);
        let is_private = game.status().is_none() && seen(&game) == seen(&next.game);
        next.follow(game, self.server.options.limits.actions);
        self.commit(next).await?;
        self.watchers.tell(&self.table, is_private.then_some(seat));
        Ok(())
    }

    async fn commit(&mut self, mut next: Table) -> Result<(), Fault> {
        next.run = Some(self.server.run);
        let has_moved_on = Progress::of(&next.game) != Progress::of(&self.table.game);
        let before = std::mem::replace(&mut self.table, next);
        self.set_clocks();
        let saved = async { self.server.store.save(self.id.clone(), self.table.stored()?).await };
        if let Err(fault) = saved.await {
            self.table = before;
            return Err(fault);
        }
        // A turn begins when its player can be told of it.
        if has_moved_on {
            self.table.game.pause_clocks();
            self.set_clocks();
        }
        Ok(())
    }

    fn set_clocks(&mut self) {
        match self.table.is_waiting() {
            true => self.table.game.pause_clocks(),
            false => self.table.game.resume_clocks(self.server.now()),
        }
    }

    async fn tick(&mut self, now: Millis) -> Result<(), Fault> {
        if self.table.game.tick(now).is_some() {
            self.commit(self.table.clone()).await?;
            self.watchers.tell(&self.table, None);
        }
        Ok(())
    }

    fn question(&self) -> Option<Question> {
        let ((seat, _), game) = (self.table.bot()?, &self.table.game);
        let (progress, offer) = (Progress::of(game), game.offer_to(seat));
        (game.waits_for(seat) || offer.is_some()).then_some(Question { seat, progress, offer })
    }

    /// Sets the bot thinking, in place of any thought about what has passed.
    fn ask_bot(&mut self) {
        let question = self.question();
        if question != self.thinking.as_ref().map(|(asked, _)| *asked) {
            self.thinking = question.zip(self.table.bot()).map(|(question, (seat, level))| {
                let (server, game) = (self.server.clone(), self.table.game.clone());
                let thought = async move { server.workers.think(game, seat, level).await };
                (question, AbortOnDropHandle::new(tokio::spawn(thought)))
            });
        }
    }

    async fn hear_bot(&mut self, thought: Result<Thought, Fault>) -> Result<(), Fault> {
        let Some((Question { seat, .. }, _)) = self.thinking.take() else { return Ok(()) };
        let Thought { request, took } =
            thought.unwrap_or(Thought { request: None, took: Millis(0) });
        // Its clock has stood still, and is charged for the thinking alone.
        let now = self.server.now();
        self.table.game.resume_clocks(Millis(now.0.saturating_sub(took.0)));
        self.tick(now).await?;
        self.set_clocks();
        if self.question().is_none() {
            return Ok(());
        }
        let cause = match request {
            None => "it found no move".into(),
            Some(request) => match self.put(self.table.clone(), seat, request).await {
                Err(Fault::Refused(refusal)) => refusal.to_string(),
                outcome => return outcome,
            },
        };
        let fault = Refusal::new("bot-failed", format_args!("the bot cannot go on: {cause}"));
        tracing::warn!(room = self.id, "{fault}");
        let mut next = self.table.clone();
        next.call_off(fault);
        // Only a rematch is asked of it after the end, and that must not be asked again.
        _ = next.game.request(seat, Request::Decline { offer: Offer::Rematch });
        self.commit(next).await?;
        self.watchers.tell(&self.table, None);
        Ok(())
    }
}
