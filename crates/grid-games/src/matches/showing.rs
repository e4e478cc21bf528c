//! A match as one viewer knows it.

use super::{Match, Stage};
use crate::games::Kind;
use crate::snapshot::{Event, Piece, Snapshot, texts};
use crate::{AnyRules, AnyView, Game, GameView, Player, Refusal, Viewer};
use alloc::vec::Vec;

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
        let mut snapshot = self.drawn(viewer.into(), AnyView::draw);
        snapshot.events = self.events().iter().map(Event::from).collect();
        self.rules.frame(&mut snapshot);
        if snapshot.turn.map(Viewer::Player) == Some(snapshot.viewer) {
            snapshot.legal = texts(self.legal_actions());
        }
        snapshot
    }

    /// What a viewer knows of the game, in the game's own types.
    ///
    /// # Errors
    /// When the game has not begun.
    pub fn view(&self, viewer: impl Into<Viewer>) -> Result<AnyView, Refusal> {
        Ok(self.history()?.view(viewer.into()))
    }

    /// A snapshot without what a caller can keep or list more quickly: the events, the legal actions, the
    /// [pieces](AnyView::pieces) once the game has begun, and what depends on the rules alone, which is
    /// `rules`, `shape` and the boards' labels and naming.
    #[doc(hidden)]
    pub fn brief_snapshot(&self, viewer: impl Into<Viewer>) -> Snapshot {
        self.drawn(viewer.into(), AnyView::draw_briefly)
    }

    /// The seats, the clocks and the boards. `draw` adds a game that has begun.
    fn drawn(&self, viewer: Viewer, draw: fn(&AnyView, &mut Snapshot)) -> Snapshot {
        let mut snapshot = Snapshot {
            round: self.round,
            clock: self.clock.map(|clock| clock.control),
            offer: self.offer,
            ..Snapshot::blank(self.rules.name(), viewer)
        };
        for (&player, seat) in Player::ALL.iter().zip(&mut snapshot.seats) {
            seat.name.clone_from(&self.names[player.index()]);
            seat.time_left = self.clock.map(|clock| clock.left[player.index()]);
            seat.clock_runs = self.clock.is_some() && self.waits_for(player);
            seat.ready =
                !matches!(self.stage, Stage::Placing { ready, .. } if !ready[player.index()]);
        }
        match &self.stage {
            Stage::Begun { history, .. } => {
                draw(&history.view(viewer), &mut snapshot);
                // Reversi's position does not know its last disc.
                if let ([board], None) = (&mut snapshot.boards[..], self.rules.info().hides) {
                    let mut events = self.events().iter().map(Event::from);
                    let last = events.rfind(|event| event.color.is_some());
                    board.last = last.map(|event| event.action).or(board.last.take());
                }
            }
            Stage::Placing { .. } => {
                let own = match viewer {
                    Viewer::Player(seat) => &self.start.layouts[seat.index()][..],
                    Viewer::Spectator => &[],
                };
                self.status().into_iter().for_each(|status| snapshot.stand(status));
                each!(&self.rules, AnyRules(rules): G => G::draw_placing(rules, own, &mut snapshot));
            }
        }
        snapshot
    }
}

impl AnyView {
    /// The pieces on a seat's sheet that the viewer may see. They change only when one comes down, and
    /// when the game ends.
    #[doc(hidden)]
    pub fn pieces(&self, owner: Player) -> Vec<Piece> {
        each!(self, Self(view): G => G::pieces(view, owner))
    }

    /// Fills in what a snapshot has from the game alone, but for the legal actions.
    pub(crate) fn draw(&self, snapshot: &mut Snapshot) {
        self.draw_briefly(snapshot);
        for board in &mut snapshot.boards {
            board.pieces = board.owner.map(|owner| self.pieces(owner)).unwrap_or_default();
        }
    }

    fn draw_briefly(&self, snapshot: &mut Snapshot) {
        snapshot.stand(self.status());
        each!(self, Self(view): G => G::draw(view, snapshot));
    }
}
