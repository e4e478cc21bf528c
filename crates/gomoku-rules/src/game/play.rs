//! What is legal, and what an action does.

use super::{Gomoku, View};
use crate::action::Actions;
use crate::opening::Stage;
use crate::reach::Reach;
use crate::{
    Action, Decision, Event, Foul, Passing, Penalty, PlayError, Point, PointSet, Reason, Setup,
    SetupError,
};
use grid_core::{Color, Ending, Game, OpenView, Outcome, Player, Status, Viewer};

impl Game for Gomoku {
    const NAME: &'static str = "gomoku";
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Reason = Reason;
    type View = View;
    type SetupError = SetupError;
    type Error = PlayError;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let (rules, start) = (setup.rules, setup.position()?);
        let black = if start.to_move() == Color::Black { Player::First } else { Player::Second };
        Ok(Self { stage: Stage::new(rules.opening()), ..Self::resume(rules, start, black, 0) })
    }

    #[inline]
    fn status(&self) -> Status<Reason> {
        match (self.result, &self.stage) {
            (Some((outcome, reason)), _) => Status::Over { outcome, reason },
            (None, Some(stage)) => Status::Turn(self.player_of(stage.decider())),
            (None, None) => Status::Turn(self.player_of(self.position.to_move())),
        }
    }

    #[inline]
    fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + use<> {
        match (self.result, &self.stage) {
            (Some(_), _) => Actions::new(PointSet::new(), &[]),
            (None, Some(stage)) => stage.legal_actions(&self.position),
            (None, None) => {
                let allowed = self.position.moves(self.rules.variant());
                let may_pass = self.may_pass_freely() || allowed.is_empty();
                let points = if self.rules.penalty() == Penalty::Loses {
                    self.position.empty()
                } else {
                    allowed
                };
                Actions::new(points, if may_pass { &[Action::Pass] } else { &[] })
            }
        }
    }

    #[inline]
    fn check(&self, action: Action) -> Result<(), PlayError> {
        self.judge(action).map(drop)
    }

    #[inline(always)]
    fn play(&mut self, action: Action) -> Result<Event, PlayError> {
        let foul = self.judge(action)?;
        let (player, black) = (self.status().require_turn()?, self.black);
        let mut stone = None;
        match action {
            Action::Place(_) if self.stage.as_ref().is_some_and(Stage::is_offering) => {}
            Action::Place(point) => {
                stone = Some(self.position.to_move());
                self.place(point, foul);
            }
            Action::Pass => {
                self.position.pass();
                (self.passes, self.passes_in_a_row) = (self.passes + 1, self.passes_in_a_row + 1);
            }
            Action::Choose(Color::Black) => self.black = player,
            Action::Choose(Color::White) => self.black = player.other(),
            Action::AddTwo | Action::OfferTen | Action::Declare(_) => {}
        }
        if self.stage.is_some() {
            self.stage = self.stage.take().and_then(|stage| stage.after(action));
        }
        self.result = self.result.or_else(|| self.draw());
        let reach =
            self.winning_stone().map_or(Reach::NONE, |_| Reach::of(self.winning_line(), action));
        Ok(Event { player, action, stone, swapped: self.black != black, reach })
    }

    fn end(&mut self, ending: Ending) -> Result<(), PlayError> {
        self.status().require_turn()?;
        self.result = Some((ending.outcome(), Reason::Early(ending)));
        Ok(())
    }

    fn view(&self, _: impl Into<Viewer>) -> View {
        OpenView::new(self)
    }

    fn forced_pass(&self) -> Option<Action> {
        let refuses = self.result.is_none() && self.rules.penalty() == Penalty::Refused;
        (refuses && self.has_no_point()).then_some(Action::Pass)
    }
}

impl Gomoku {
    /// Checks an action, and gives the foul by which it would lose.
    #[inline]
    fn judge(&self, action: Action) -> Result<Option<Foul>, PlayError> {
        self.status().require_turn()?;
        let color = self.position.to_move();
        match (&self.stage, action) {
            (Some(stage), _) => stage.check(&self.position, action).map(|()| None),
            (None, Action::Place(point)) => {
                self.position.require_empty(point)?;
                match (self.position.foul(point, self.rules.variant()), self.rules.penalty()) {
                    (Some(foul), Penalty::Refused) => {
                        Err(PlayError::Forbidden { point, color, foul })
                    }
                    (foul, _) => Ok(foul),
                }
            }
            (None, Action::Pass) if self.may_pass_freely() || self.has_no_point() => Ok(None),
            (None, Action::Pass) => Err(match self.rules.passing() {
                Passing::Forced => PlayError::CannotPass,
                Passing::Allowed | Passing::Anytime => PlayError::EarlyPass,
            }),
            (None, _) => Err(PlayError::NotDue(Decision::Move(color))),
        }
    }

    #[inline]
    pub(crate) fn may_pass_freely(&self) -> bool {
        match self.rules.passing() {
            Passing::Forced => false,
            Passing::Allowed => self.move_count() >= 3,
            Passing::Anytime => true,
        }
    }

    fn has_no_point(&self) -> bool {
        let mut empty = self.position.empty().into_iter();
        empty.all(|point| self.position.foul(point, self.rules.variant()).is_some())
    }

    #[inline]
    fn place(&mut self, point: Point, foul: Option<Foul>) {
        let (color, length) = (self.position.to_move(), self.rules.length());
        let mover = self.player_of(color);
        if length != 5 {
            let wins = self.rules.wins(&self.position, point, color);
            self.result = wins.then_some((Outcome::Win(mover), Reason::InARow(length)));
        } else if self.position.star(point, self.rules.variant()).wins() {
            self.result = Some((Outcome::Win(mover), Reason::Five));
        } else if let Some(foul) = foul {
            self.result = Some((Outcome::Win(mover.other()), Reason::Forbidden(foul)));
        }
        self.position.put(point);
        (self.last_stone, self.passes_in_a_row) = (Some(point), 0);
    }

    #[inline]
    pub(super) fn draw(&self) -> Option<(Outcome, Reason)> {
        let reason = match self.rules.move_limit() {
            _ if self.position.stone_count() == self.rules.size().area() => Reason::BoardFull,
            _ if self.passes_in_a_row == 2 => Reason::TwoPasses,
            Some(limit) if self.move_count() >= limit.into() => Reason::MoveLimit,
            _ => return None,
        };
        Some((Outcome::Draw, reason))
    }
}
