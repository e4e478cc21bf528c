//! A match as one viewer knows it.

use super::{Match, Stage};
use crate::snapshot::{Board, Event, Snapshot, texts};
use crate::{AnyView, Game, Player, Refusal, Viewer};

impl Match {
    /// All that a player or a spectator needs to draw the match and take a turn. One who
    /// reconnects needs nothing else.
    ///
    /// ```
    /// # use grid_games::*;
    /// let mut duel = Match::new(AnyRules::new("planes")?, 1)?;
    /// duel.request(Player::First, Request::Fill {})?;
    /// let planes_seen = |viewer| duel.snapshot(viewer).boards.iter().flat_map(|sheet| &sheet.pieces).count();
    /// assert_eq!([Player::First, Player::Second].map(planes_seen), [3, 0]);
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn snapshot(&self, viewer: impl Into<Viewer>) -> Snapshot {
        self.snapshot_since(viewer.into(), 0)
    }

    /// What a viewer knows of the game, in the game's own types.
    ///
    /// # Errors
    /// When the game has not begun.
    pub fn view(&self, viewer: impl Into<Viewer>) -> Result<AnyView, Refusal> {
        Ok(self.history()?.view(viewer.into()))
    }

    /// A snapshot for a viewer who has kept the first so many events, which it leaves out.
    pub fn snapshot_since(&self, viewer: Viewer, events: usize) -> Snapshot {
        let mut snapshot = Snapshot {
            round: self.round,
            clock: self.clock.map(|clock| clock.control),
            offer: self.offer,
            events: self.events().iter().skip(events).map(Event::from).collect(),
            ..Snapshot::blank(&self.rules, viewer)
        };
        for (&player, seat) in Player::ALL.iter().zip(&mut snapshot.seats) {
            seat.name.clone_from(&self.names[player.index()]);
            seat.time_left = self.clock.map(|clock| clock.left[player.index()]);
            seat.clock_runs = self.clock_runs(player);
            seat.ready =
                !matches!(self.stage, Stage::Placing { ready, .. } if !ready[player.index()]);
        }
        match &self.stage {
            Stage::Begun { history, .. } => {
                history.view(viewer).draw(&mut snapshot);
                if snapshot.turn.map(Viewer::Player) == Some(viewer) {
                    snapshot.legal = texts(history.legal_actions());
                }
                // A view need not know its last move.
                if let [board @ Board { last: None, owner: None, .. }] = &mut snapshot.boards[..] {
                    let placed =
                        self.events().iter().map(Event::from).rfind(|event| event.color.is_some());
                    board.last =
                        placed.map(|event| event.action).filter(|at| board.find(at).is_some());
                }
            }
            Stage::Placing { .. } => {
                let own = match viewer {
                    Viewer::Player(seat) => &self.start.layouts[seat.index()][..],
                    Viewer::Spectator => &[],
                };
                self.status().into_iter().for_each(|status| snapshot.stand(status));
                self.rules
                    .sheets()
                    .iter()
                    .for_each(|sheets| sheets.0.draw_placing(own, &mut snapshot));
            }
        }
        snapshot
    }
}
