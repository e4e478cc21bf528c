//! Takebacks, draws and rematches.

use super::{Match, Offer, Stage};
use crate::snapshot::OpenOffer;
use crate::{Budget, Ending, Game, Player, Refusal, error::Fault};
use alloc::vec::Vec;

impl Match {
    /// The other seat's offer, if one waits for this seat's answer.
    pub fn offer_to(&self, seat: Player) -> Option<Offer> {
        self.offer.filter(|open| open.by != seat).map(|open| open.offer)
    }

    /// Says whether an offer could be accepted as things stand.
    pub(super) fn check_offer(&self, OpenOffer { by, offer }: OpenOffer) -> Result<(), Refusal> {
        if offer == Offer::Rematch {
            return if self.is_over() { Ok(()) } else { Err(Fault::NotOver.into()) };
        }
        self.history()?.status().require_turn()?;
        match offer {
            Offer::Takeback => self.clone().undo(Some(by)),
            _ if self.rules.is_solo() => Err(Fault::NoOpponent.into()),
            _ => Ok(()),
        }
    }

    pub(super) fn make_offer(&mut self, made: OpenOffer) -> Result<(), Refusal> {
        self.check_offer(made)?;
        match self.offer.filter(|open| open.by != made.by) {
            Some(open) if open.offer == made.offer && made.offer != Offer::Takeback => {
                self.accept(open)
            }
            Some(open) => Err(Fault::OfferPending(open.offer).into()),
            None => {
                self.offer = Some(made);
                Ok(())
            }
        }
    }

    /// In a solo game nobody has to agree, and only a rematch can be asked for.
    pub(super) fn grant(&mut self, offer: Offer, budget: &mut Budget) -> Result<(), Refusal> {
        self.check_offer(OpenOffer { by: Player::First, offer })?;
        self.rematch(budget)
    }

    pub(super) fn accept(&mut self, open: OpenOffer) -> Result<(), Refusal> {
        match open.offer {
            _ if self.offer != Some(open) => Err(Fault::NoOffer(open.offer).into()),
            Offer::Takeback => self.undo(Some(open.by)),
            Offer::Draw => self.end(Ending::AgreedDraw),
            Offer::Rematch => self.rematch(&mut Budget::default()),
        }
    }

    pub(super) fn decline(&mut self, offer: Offer) -> Result<(), Refusal> {
        self.offer.take_if(|open| open.offer == offer).map(drop).ok_or(Fault::NoOffer(offer).into())
    }

    fn rematch(&mut self, budget: &mut Budget) -> Result<(), Refusal> {
        let mut next = Self { offer: None, round: self.round.saturating_add(1), ..self.clone() };
        if !self.rules.is_solo() {
            next.names.reverse();
        }
        next.open_round(budget)?;
        *self = next;
        Ok(())
    }

    /// Takes back without asking, even after the end: an early ending if there is one, and otherwise
    /// a seat's last choice with all that followed. `None` stands for whichever seat chose last.
    ///
    /// ```
    /// # use grid_games::*;
    /// let mut game = Match::new(AnyRules::new("reversi")?, 1)?;
    /// ["f5", "d6", "c3", "d3"].iter().try_for_each(|square| game.play(square).map(drop))?;
    /// game.undo(Some(Player::First))?;
    /// assert_eq!(game.events().len(), 2);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// In a hidden game, or when there is nothing to take back.
    pub fn undo(&mut self, seat: Option<Player>) -> Result<(), Refusal> {
        let (Stage::Begun { history, events }, None) = (&mut self.stage, self.rules.info().hides)
        else {
            return Err(Fault::NoTakeback.into());
        };
        // Who made each choice, by its place among the actions. A forced pass is no choice.
        let choices =
            history.steps().enumerate().filter(|(_, (game, _))| game.forced_pass().is_none());
        let choices: Vec<_> =
            choices.filter_map(|(index, (game, _))| Some((index, game.status().turn()?))).collect();
        let undone = match history.ending() {
            Some(_) => history.undo(),
            None => seat
                .or(choices.last().map(|&(_, seat)| seat))
                .is_some_and(|seat| history.undo_turn(seat)),
        };
        if !undone {
            return Err(Fault::NothingToUndo.into());
        }
        events.truncate(history.actions().len());
        for &(_, seat) in choices.iter().filter(|(index, _)| *index >= events.len()) {
            self.clock.iter_mut().for_each(|clock| clock.take_back(seat));
        }
        self.offer = None;
        self.pass_for_players();
        Ok(())
    }
}
