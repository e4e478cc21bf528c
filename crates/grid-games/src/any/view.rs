//! What one viewer may know of any game.

use super::erased::{Erased, Own, stored_by_name};
#[cfg(feature = "bot")]
use crate::analysis::Searched;
use crate::batch::Arrays;
use crate::{
    AnyAction, AnyReason, GameView, Host, Player, Refusal, Snapshot, Status, error::Fault,
};
use alloc::{boxed::Box, vec::Vec};

/// What one viewer may know of any game.
#[derive(Clone, Debug)]
pub struct AnyView(pub(crate) Box<dyn OfView>);

pub(crate) trait OfView: Erased {
    fn status(&self) -> Status<AnyReason>;
    fn legal_actions(&self) -> Vec<AnyAction>;
    fn draw(&self, snapshot: &mut Snapshot);
    fn arrays(&self, waiting: Option<Player>) -> Option<Arrays>;
    #[cfg(feature = "bot")]
    fn searched(&self) -> &dyn Searched;
}

dyn_clone::clone_trait_object!(OfView);
stored_by_name!(AnyView, view);

impl<G: Host> OfView for Own<G, G::View> {
    fn status(&self) -> Status<AnyReason> {
        AnyReason::within(self.0.status())
    }

    fn legal_actions(&self) -> Vec<AnyAction> {
        self.0.legal_actions().map(AnyAction::of::<G>).collect()
    }

    fn draw(&self, snapshot: &mut Snapshot) {
        G::draw(&self.0, snapshot);
    }

    fn arrays(&self, waiting: Option<Player>) -> Option<Arrays> {
        G::BATCHES.map(|batches| (batches.arrays)(&self.0, waiting))
    }

    #[cfg(feature = "bot")]
    fn searched(&self) -> &dyn Searched {
        self
    }
}

impl AnyView {
    /// A view of the game `G`.
    pub fn of<G: Host>(view: G::View) -> Self {
        Self(Box::new(Own::<G, _>::new(view)))
    }

    /// The view as the game's [`Encode`](grid_core::Encode) writes it.
    ///
    /// ```
    /// # use grid_games::*;
    /// let arrays = Match::new(AnyRules::new("gomoku")?, 1)?.view(Player::First)?.arrays()?;
    /// assert!(arrays.mask[1] && arrays.actions[1].to_string() == "b15");
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the game has no batches.
    pub fn arrays(&self) -> Result<Arrays, Refusal> {
        Ok(self.0.arrays(None).ok_or(Fault::NoBatch(self.0.game()))?)
    }

    /// As [`arrays`](Self::arrays), from the side of the seat whose view it is. Unless that seat is to
    /// move, its mask is empty.
    ///
    /// # Errors
    /// As for that.
    pub fn arrays_for(&self, seat: Player) -> Result<Arrays, Refusal> {
        let waiting = Some(seat).filter(|&seat| self.status().turn() != Some(seat));
        Ok(self.0.arrays(waiting).ok_or(Fault::NoBatch(self.0.game()))?)
    }

    /// Fills in what a snapshot has from the game alone, but for the legal actions.
    pub(crate) fn draw(&self, snapshot: &mut Snapshot) {
        snapshot.stand(self.status());
        self.0.draw(snapshot);
    }
}

impl GameView for AnyView {
    type Action = AnyAction;
    type Reason = AnyReason;

    fn status(&self) -> Status<AnyReason> {
        self.0.status()
    }

    fn legal_actions(&self) -> impl ExactSizeIterator<Item = AnyAction> + use<> {
        self.0.legal_actions().into_iter()
    }
}
