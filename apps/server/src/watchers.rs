//! The sockets of a room, and what each is shown.

use crate::table::{Holder, Table};
use crate::{fault::Fault, secret::Digest};
use axum::extract::ws::Utf8Bytes as Text;
use grid_games::{Level, Player, Refusal, Snapshot, Viewer};
use serde::Serialize;
use tokio::sync::mpsc;

/// How many sockets a player may have. One more takes the place of the oldest, which may be dead.
const SOCKETS: usize = 8;

/// A room as one viewer knows it.
#[derive(Serialize)]
struct State<'a> {
    snapshot: Snapshot,
    seats: [Presence; 2],
    spectators: usize,
    /// It holds the layouts, so it is there only after the end.
    record: Option<serde_json::Value>,
    fault: Option<&'a Refusal>,
}

#[derive(Serialize)]
struct Presence {
    connected: bool,
    invited: bool,
    bot: Option<Level>,
}

/// A socket is known by its token, since a rematch changes its seat.
struct Watcher {
    token: Option<Digest>,
    socket: mpsc::Sender<Text>,
}

#[derive(Default)]
pub(crate) struct Watchers(Vec<Watcher>);

impl Watchers {
    fn count(&self, token: Option<&Digest>) -> usize {
        self.0.iter().filter(|watcher| watcher.token.as_ref() == token).count()
    }

    pub(crate) fn add(
        &mut self,
        token: Option<Digest>,
        socket: mpsc::Sender<Text>,
        most_spectators: usize,
    ) -> Result<(), Fault> {
        match (&token, self.count(token.as_ref())) {
            (None, count) if count >= most_spectators => return Err(Fault::TooMany("spectators")),
            (Some(_), SOCKETS) => _ = self.0.extract_if(.., |other| other.token == token).next(),
            _ => {}
        }
        self.0.push(Watcher { token, socket });
        Ok(())
    }

    /// Forgets the sockets that have closed.
    pub(crate) fn prune(&mut self) {
        self.0.retain(|watcher| !watcher.socket.is_closed());
    }

    pub(crate) fn state(&self, table: &Table, viewer: Viewer) -> Result<Text, Fault> {
        let presence = |seat: Player| {
            let sits = |it: &Watcher| table.viewer(it.token.as_ref()).ok() == Some(seat.into());
            let bot = table.bot().filter(|bot| bot.0 == seat).map(|(_, level)| level);
            let invited = matches!(table.holders[seat.index()], Holder::Invited(_));
            Presence { connected: bot.is_some() || self.0.iter().any(sits), invited, bot }
        };
        let state = State {
            snapshot: table.game.snapshot(viewer),
            seats: [Player::First, Player::Second].map(presence),
            spectators: self.count(None),
            record: table.game.is_over().then(|| table.game.record().ok()).flatten(),
            fault: table.fault.as_ref(),
        };
        serde_json::to_string(&state).map(Text::from).map_err(Fault::logged)
    }

    /// Sends the state to everyone, or to one seat. A socket that is too far behind is dropped.
    pub(crate) fn tell(&mut self, table: &Table, only: Option<Player>) {
        let everyone = [Player::First.into(), Player::Second.into(), Viewer::Spectator];
        for viewer in everyone.into_iter().filter(|&it| only.is_none_or(|seat| it == seat.into())) {
            let sees = |it: &Watcher| table.viewer(it.token.as_ref()).ok() == Some(viewer);
            if self.0.iter().any(sees)
                && let Ok(state) = self.state(table, viewer)
            {
                self.0.retain(|it| !sees(it) || it.socket.try_send(state.clone()).is_ok());
            }
        }
    }
}
