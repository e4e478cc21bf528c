//! A WebSocket, which is sent its room's state at each change.

use crate::room::{Ask, Message};
use crate::{Server, api, fault::Fault, gate::Caller, gate::Ticket, rooms::Door, secret::Digest};
use axum::extract::ws::{self, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection};
use axum::extract::{Extension, Path, State};
use axum::{http::HeaderMap, response::Response};
use grid_games::Refusal;
use std::{sync::Arc, time::Duration};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

/// How many states a socket may fall behind.
const BACKLOG: usize = 16;
/// The time between pings. A socket has as long to answer one, and to take a state.
const PULSE: Duration = Duration::from_secs(20);

struct Visit {
    server: Arc<Server>,
    caller: Caller,
    token: Option<Digest>,
    door: Door,
    states: mpsc::Receiver<ws::Utf8Bytes>,
    /// The room alone holds the other end, and drops the socket by letting go.
    outbox: mpsc::WeakSender<ws::Utf8Bytes>,
    _ticket: Ticket,
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.states.close();
        self.door.send(Message::Left);
    }
}

pub(crate) async fn watch(
    State(server): State<Arc<Server>>,
    Extension(caller): Extension<Caller>,
    Path(room): Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Fault> {
    let upgrade = upgrade.map_err(Refusal::malformed)?.protocols(["grid-games"]);
    let (token, _ticket) = (api::token(&headers)?, server.gate.admit_connection(caller)?);
    let (door, (sender, states)) = (server.door(&room), mpsc::channel(BACKLOG));
    let outbox = sender.downgrade();
    door.ask(&server, token.clone(), Ask::Watch(sender)).await?;
    let tasks = server.tasks.clone();
    let visit = Visit { server, caller, token, door, states, outbox, _ticket };
    // The usual buffers of 128 KB would be most of what a visitor costs.
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(api::MESSAGE).max_frame_size(api::MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| tasks.track_future(visit.relay(socket))))
}

impl Visit {
    async fn relay(mut self, mut socket: WebSocket) {
        let mut pulse = interval_at(Instant::now() + PULSE, PULSE);
        let mut has_answered = true;
        loop {
            let outgoing = tokio::select! {
                state = self.states.recv() => state.map(ws::Message::Text),
                _ = pulse.tick() => {
                    std::mem::take(&mut has_answered).then(|| ws::Message::Ping(Default::default()))
                }
                heard = socket.recv() => match heard {
                    Some(Ok(heard)) if self.hear(&heard).await.is_ok() => {
                        has_answered = true;
                        continue;
                    }
                    _ => None,
                },
            };
            let Some(outgoing) = outgoing else { break };
            let sent = timeout(PULSE, socket.send(outgoing));
            if !matches!(self.server.stopping.run_until_cancelled(sent).await, Some(Ok(Ok(())))) {
                break;
            }
        }
        drop(self);
        _ = timeout(Duration::from_secs(1), socket.send(ws::Message::Close(None))).await;
    }

    /// Any text is answered with the state. By that a page, which sees no pings, can tell a dead line.
    async fn hear(&self, heard: &ws::Message) -> Result<(), Fault> {
        self.server.gate.admit_request(self.caller)?;
        if let (ws::Message::Text(_), Some(outbox)) = (heard, self.outbox.upgrade()) {
            self.door.ask(&self.server, self.token.clone(), Ask::Repeat(outbox)).await?;
        }
        Ok(())
    }
}
