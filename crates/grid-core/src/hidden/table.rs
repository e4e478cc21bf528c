//! All that is public in a game: the charts and the turn.

use super::event::Volley;
use super::{Chart, Coord, Event, Impact, PlayError, Reason, Ruleset, Shot, Turns};
use crate::{CellSet, CellSetIter, Ending, Outcome, Player, Status};

/// It knows no layout, so whatever is made from it alone keeps the secrets.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Table<R: Ruleset> {
    /// By shooter. In a solo game the second stays blank.
    pub charts: [Chart<R>; 2],
    pub first: Player,
    pub solo: bool,
    pub status: Status<Reason>,
}

impl<R: Ruleset> Table<R> {
    pub fn new(rules: &R, first: Player, solo: bool) -> Self {
        Self {
            charts: [Chart::new(rules), Chart::new(rules)],
            first,
            solo,
            status: Status::Turn(first),
        }
    }

    pub fn rules(&self) -> &R {
        self.charts[0].rules()
    }

    #[inline]
    pub fn chart(&self, shooter: Player) -> &Chart<R> {
        &self.charts[shooter.index()]
    }

    #[inline]
    pub fn legal(&self) -> CellSet<Coord> {
        self.status.turn().map_or(CellSet::new(), |shooter| self.chart(shooter).legal())
    }

    #[inline]
    pub fn legal_actions(&self) -> CellSetIter<Coord> {
        self.legal().iter()
    }

    #[inline]
    pub fn check(&self, at: Coord) -> Result<(), PlayError> {
        self.chart(self.status.require_turn()?).check(at)
    }

    /// The shots to call before any is answered.
    #[inline]
    pub fn calls_left(&self) -> usize {
        let Some(shooter) = self.status.turn() else { return 0 };
        if self.rules().turns() != Turns::Salvo {
            return 1;
        }
        let chart = self.chart(shooter);
        let unshot = self.rules().size().area() - chart.fired.len();
        let guns = self.chart(shooter.other()).pieces_left();
        guns.min(unshot).saturating_sub(chart.called().len())
    }

    /// Calls a cell, and asks `answer` about each called cell once the turn's calls are made.
    #[inline]
    pub fn play(
        &mut self,
        at: Coord,
        mut answer: impl FnMut(Player, &Chart<R>, Coord) -> Shot<R>,
    ) -> Result<Event<R>, PlayError> {
        let player = self.status.require_turn()?;
        let last_call = self.calls_left() <= 1;
        let chart = &mut self.charts[player.index()];
        chart.call(at)?;
        let mut shots = Volley::<R>::new();
        if last_call {
            let mut damage = false;
            while let Some(&called) = chart.called().first() {
                let shot = Shot { at: called, ..answer(player, chart, called) };
                damage |= !chart.fired.contains(called) && shot.impact() != Impact::Miss;
                chart.record(shot)?;
                shots.push(shot);
            }
            self.status = self.after_turn(player, damage);
        }
        Ok(Event { player, at, shots })
    }

    #[inline]
    fn after_turn(&self, shooter: Player, damage: bool) -> Status<Reason> {
        let (rules, other) = (self.rules(), shooter.other());
        let done = |player| self.chart(player).pieces_left() == 0;
        let win = |player| Status::Over { outcome: Outcome::Win(player), reason: Reason::AllDown };
        let goes_on = self.solo || (damage && rules.turns() == Turns::AgainAfterHit);
        let is_owed_a_turn = rules.equal_turns() && !self.solo && shooter == self.first;
        match (done(shooter), done(other)) {
            (true, true) => Status::Over { outcome: Outcome::Draw, reason: Reason::SameRound },
            (true, false) if is_owed_a_turn => Status::Turn(other),
            (true, false) => win(shooter),
            (false, _) if goes_on => Status::Turn(shooter),
            (false, true) => win(other),
            (false, false) => Status::Turn(other),
        }
    }

    pub fn end(&mut self, ending: Ending) -> Result<(), PlayError> {
        self.status.require_turn()?;
        self.status = Status::Over { outcome: ending.outcome(), reason: Reason::Early(ending) };
        Ok(())
    }
}
