//! The rooms that are in memory. Each is a task, which starts when it is first asked something.

use crate::room::{Ask, Message, Room};
use crate::{Server, fault::Fault, secret::Digest};
use axum::extract::ws::Utf8Bytes as Text;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::{mpsc, oneshot};

pub(crate) type Inbox = mpsc::UnboundedReceiver<Message>;

#[derive(Default)]
pub(crate) struct Rooms(Mutex<BTreeMap<String, Door>>);

/// The way to a room, which stays in memory while anyone holds it. A connection waits for each answer,
/// so the limit on connections bounds the queue.
#[derive(Clone)]
pub(crate) struct Door(mpsc::UnboundedSender<Message>);

impl Door {
    pub(crate) fn send(&self, message: Message) {
        _ = self.0.send(message);
    }

    /// The clocks go by this moment, however long the answer takes.
    pub(crate) async fn ask(
        &self,
        server: &Server,
        token: Option<Digest>,
        ask: Ask,
    ) -> Result<Text, Fault> {
        let (reply, answer) = oneshot::channel();
        self.send(Message::Ask { arrived: server.now(), token, ask, reply });
        answer.await.unwrap_or(Err(Fault::Unavailable))
    }
}

impl Server {
    pub(crate) fn door(self: &Arc<Self>, id: &str) -> Door {
        let mut doors = self.rooms.doors();
        if let Some(door) = doors.get(id).filter(|door| !door.0.is_closed()) {
            return door.clone();
        }
        let (sender, inbox) = mpsc::unbounded_channel();
        doors.insert(id.into(), Door(sender.clone()));
        self.tasks.spawn(host(self.clone(), id.into(), inbox));
        Door(sender)
    }
}

async fn host(server: Arc<Server>, id: String, mut inbox: Inbox) {
    let fault = match Room::load(server.clone(), id.clone()).await {
        Ok(room) => Box::pin(room.run(&mut inbox)).await,
        Err(fault) => Err(fault),
    };
    let Err(fault) = fault else { return };
    // Whoever has the door by now is told why, and anyone later starts afresh.
    server.rooms.doors().remove(&id);
    while let Some(message) = inbox.recv().await {
        if let Message::Ask { reply, .. } = message {
            _ = reply.send(Err(fault.clone()));
        }
    }
}

impl Rooms {
    fn doors(&self) -> MutexGuard<'_, BTreeMap<String, Door>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets a room leave memory if nobody is using it, and returns whether it may. Doors are handed
    /// out under the same lock, so no message is lost, and no room is in memory twice.
    pub(crate) fn release(&self, id: &str, inbox: &Inbox) -> bool {
        let mut doors = self.doors();
        inbox.sender_strong_count() == 1 && inbox.is_empty() && doors.remove(id).is_some()
    }

    /// Tells a room that it has been deleted.
    pub(crate) fn close(&self, id: &str) {
        self.doors().get(id).into_iter().for_each(|door| door.send(Message::Close));
    }
}
