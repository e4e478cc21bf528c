//! What one viewer may know.

use super::table::Table;
use super::{Chart, Coord, Layout, Reason, Ruleset};
use crate::{GameView, Player, Status, Viewer};

/// A solo game or a duel as one viewer knows it: both charts, the viewer's own layout, and every
/// layout once the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View<R: Ruleset> {
    pub(super) table: Table<R>,
    viewer: Viewer,
    layouts: [Option<Layout<R>>; 2],
}

impl<R: Ruleset> View<R> {
    /// Asks only for the layouts that the viewer may see.
    pub(super) fn new(
        table: Table<R>,
        viewer: Viewer,
        hidden_by: impl Fn(Player) -> Option<Layout<R>>,
    ) -> Self {
        let layouts = [Player::First, Player::Second].map(|seat| {
            let may_see = table.status.is_over() || viewer == Viewer::Player(seat);
            if may_see { hidden_by(seat) } else { None }
        });
        Self { table, viewer, layouts }
    }

    /// The rules.
    pub fn rules(&self) -> &R {
        self.table.rules()
    }

    /// Whose view it is.
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// Whether the game is solo: the first seat only shoots and the second only hides.
    pub const fn is_solo(&self) -> bool {
        self.table.solo
    }

    /// The seat that shot first.
    pub const fn first(&self) -> Player {
        self.table.first
    }

    /// The shots that a seat has fired.
    pub fn chart(&self, shooter: Player) -> &Chart<R> {
        self.table.chart(shooter)
    }

    /// What a seat hides, if the viewer may see it.
    ///
    /// ```
    /// # use sea_battle_rules::{Duel, Game, Generator, Player, Rules};
    /// let view = Duel::random(&Rules::RUSSIAN, &mut Generator::new(1))?.view(Player::First);
    /// assert!(view.layout(Player::First).is_some() && view.layout(Player::Second).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn layout(&self, seat: Player) -> Option<&Layout<R>> {
        self.layouts[seat.index()].as_ref()
    }

    /// A seat's pieces that the viewer knows: all of them if it sees the layout, and otherwise those
    /// that were shown as they went down.
    ///
    /// ```
    /// # use sea_battle_rules::{Game, Layout, Player, Rules, Solo};
    /// let rules = Rules::RUSSIAN.with_fleet("2,1".parse()?);
    /// let mut game = Solo::new(Layout::new(&rules, ["A1-A2".parse()?, "C3".parse()?])?);
    /// game.play("C3".parse()?)?;
    /// assert!(game.view(Player::First).pieces(Player::Second).eq(["C3".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pieces(&self, owner: Player) -> impl Iterator<Item = R::Piece> {
        let all = self.layout(owner).map(Layout::pieces);
        let shown = all.is_none().then(|| self.chart(owner.other()).shown());
        all.into_iter().flatten().copied().chain(shown.into_iter().flatten())
    }

    /// The piece that a seat has on a cell, if it is among those that the viewer [knows](Self::pieces).
    pub fn piece_at(&self, owner: Player, at: Coord) -> Option<R::Piece> {
        self.pieces(owner).find(|&piece| self.rules().covers(piece, at))
    }

    /// The shots that the player to move calls before any is answered: 1 unless in a salvo.
    ///
    /// ```
    /// # use sea_battle_rules::{Game, Generator, Player, Rules, Solo};
    /// let mut game = Solo::random(&Rules::SALVO, &mut Generator::new(1))?;
    /// game.play("A1".parse()?)?;
    /// assert_eq!(game.view(Player::First).calls_left(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn calls_left(&self) -> usize {
        self.table.calls_left()
    }
}

impl<R: Ruleset> GameView for View<R> {
    type Action = Coord;
    type Reason = Reason;

    fn status(&self) -> Status<Reason> {
        self.table.status
    }

    fn legal_actions(&self) -> impl ExactSizeIterator<Item = Coord> + use<R> {
        self.table.legal_actions()
    }
}
