//! From empty sheets to the first turn.

use super::{Match, Request, Stage};
use crate::snapshot::Preview;
use crate::{AnyGame, Budget, Ending, Game, History, Player, Refusal, error::Fault};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use grid_core::TurnError;

impl Match {
    /// Clears the table for a game. One that needs no placing begins.
    pub(super) fn open_round(&mut self, budget: &mut Budget) -> Result<(), Refusal> {
        self.clock.iter_mut().for_each(|clock| clock.reset());
        self.start.layouts = Default::default();
        if self.rules.info().hides.is_none() {
            return self.begin(&[], None);
        }
        self.stage = Stage::Placing { ready: [self.rules.is_solo(), false], ending: None };
        match self.rules.is_solo() {
            true => self.arrange(Player::Second, &Request::Layout { pieces: None }, budget),
            false => Ok(()),
        }
    }

    fn ready(&self) -> Result<[bool; 2], Refusal> {
        match self.stage {
            Stage::Placing { ready, ending: None } => Ok(ready),
            Stage::Placing { .. } => Err(TurnError::GameOver.into()),
            Stage::Begun { .. } => Err(Fault::NotPlacing.into()),
        }
    }

    pub(super) fn arrange(
        &mut self,
        seat: Player,
        request: &Request,
        budget: &mut Budget,
    ) -> Result<(), Refusal> {
        let (mut ready, index) = (self.ready()?, seat.index());
        let (pieces, mut generator) = (&self.start.layouts[index], self.generators[index].clone());
        let pieces = self.rules.sheets()?.0.arrange(pieces, request, &mut generator, budget)?;
        (self.start.layouts[index], self.generators[index]) = (pieces, generator);
        ready[index] = *request == Request::Ready {} || request.is_whole_layout();
        self.stage = Stage::Placing { ready, ending: None };
        if ready == [true; 2] {
            self.clock.iter_mut().for_each(|clock| clock.reset());
            self.begin(&[], None)?;
        }
        Ok(())
    }

    /// Begins a solo game that has had no shot again, on another layout.
    pub(super) fn rearrange_solo(
        &mut self,
        request: &Request,
        budget: &mut Budget,
    ) -> Result<(), Refusal> {
        if !request.is_whole_layout() || !self.events().is_empty() || self.is_over() {
            return Err(Fault::NoOpponent.into());
        }
        let mut again = self.clone();
        again.start.layouts = Default::default();
        again.stage = Stage::Placing { ready: [true, false], ending: None };
        again.arrange(Player::Second, request, budget).map(|()| *self = again)
    }

    /// Starts the game from `self.start`, and plays any actions that it has had.
    pub(super) fn begin(
        &mut self,
        actions: &[String],
        ending: Option<Ending>,
    ) -> Result<(), Refusal> {
        let setup = self.rules.own.setup(&self.start)?;
        let (mut history, mut events) = (Box::new(History::<AnyGame>::start(&setup)?), Vec::new());
        for (number, action) in (1..).zip(actions) {
            let played = history.game().parse(action).and_then(|action| history.play(action));
            events.push(played.map_err(|refusal| {
                let sentence = format!("action {number}: {refusal}");
                refusal.with("number", number).worded(sentence)
            })?);
        }
        ending.map_or(Ok(()), |ending| history.end(ending))?;
        self.stage = Stage::Begun { history, events };
        self.pass_for_players();
        Ok(())
    }

    /// What a request to place or to move a piece would do, with the cells in the way or off any
    /// edge. It changes nothing.
    ///
    /// ```
    /// # use grid_games::*;
    /// let duel = Match::new(AnyRules::new("sea-battle")?, 1)?;
    /// let held = Request::Place { cell: "A9".into(), turns: 0, length: None };
    /// let preview = duel.preview(Player::First, &held)?;
    /// assert_eq!((preview.cells, preview.off_board), (vec!["A9".into(), "A10".into()], vec![[0, 10], [0, 11]]));
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When placing is over, or the request has no piece to show.
    pub fn preview(&self, seat: Player, request: &Request) -> Result<Preview, Refusal> {
        self.ready()?;
        self.rules.sheets()?.0.preview(&self.start.layouts[seat.index()], request)
    }
}
