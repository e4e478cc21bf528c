//! Which moves are tried, and in what order.

use super::evaluation::PRIOR_UNIT;
use super::evaluation::network::Danger;
use super::search::{PLY, Search};
use crate::bot::survey::near_stones;
use crate::patterns::{Shape, Threat, place};
use crate::{Point, PointSet};
use grid_core::{Meter, Stop};

/// No move gains or loses more prior by its history.
const MOST_HISTORY: i32 = PRIOR_UNIT;

impl Search {
    #[inline]
    pub(super) fn danger(&self) -> Danger {
        let count = |threat| self.patterns.count(self.mover().other(), threat);
        if count(Threat::OpenFour) > 0 {
            Danger::OpenFour
        } else if count(Threat::FourThree) > 0 || count(Threat::DoubleThree) > count(Threat::Four) {
            Danger::Fork
        } else {
            Danger::None
        }
    }

    /// The points worth a search, if no five is threatened, and whether all others surely lose.
    /// Some may be forbidden.
    pub(super) fn candidates(&mut self, meter: &mut Meter) -> Result<(PointSet, bool), Stop> {
        let (defences, is_sure) = match self.patterns.defences() {
            Some(defences) => (Some(defences), true),
            None => (self.fork_defences(meter)?, false),
        };
        let (patterns, mover) = (&self.patterns, self.mover());
        let points = match defences {
            Some(defences) if patterns.count(mover, Threat::Four) == 0 => defences,
            Some(defences) => defences | patterns.points(mover, Threat::Four),
            None => near_stones(patterns.position(), 2),
        };
        Ok((points, is_sure))
    }

    /// If the opponent can make a four and a three, the points that spoil either, or that would
    /// make the block of the four a four as well.
    fn fork_defences(&mut self, meter: &mut Meter) -> Result<Option<PointSet>, Stop> {
        let (mover, attacker) = (self.mover(), self.mover().other());
        let patterns = &mut self.patterns;
        if patterns.count(attacker, Threat::FourThree) == 0
            || patterns.variant().ends_can_be_blocked()
        {
            return Ok(None);
        }
        let Some(fork) = patterns.points(attacker, Threat::FourThree).into_iter().next() else {
            return Ok(None);
        };
        if patterns.is_forbidden(fork, attacker, meter)? {
            return Ok(None);
        }
        patterns.pass();
        patterns.put(fork);
        let block = patterns.five_point().filter(|&block| {
            patterns.threat(block, mover) < Threat::Four
                && patterns.count(attacker, Threat::OpenFour) > 0
        });
        patterns.undo();
        patterns.pass();
        Ok(block.map(|block| {
            let mut defences = patterns.stoppers(fork, attacker, Threat::FourThree);
            for (direction, shape) in patterns.shapes(block, mover).into_iter().enumerate() {
                if shape >= Shape::Three {
                    defences.extend(patterns.neighbours(block, direction).map(|(point, _)| point));
                }
            }
            defences
        }))
    }

    /// Adds points to the moves, each with its prior.
    pub(super) fn list(&mut self, points: PointSet) {
        let (danger, ply) = (self.danger(), self.ply());
        let recent = [self.stones[ply + 1], self.stones[ply]];
        let (killer, history) = (self.killers[ply], &self.history[self.mover() as usize]);
        let (points, first) = (points.into_iter(), self.moves.len());
        self.moves
            .resize(first + points.len(), (0, Point::centre(self.patterns.position().size())));
        for (listed, point) in self.moves[first..].iter_mut().zip(points) {
            let learnt =
                i32::from(history[place(point)]) + PRIOR_UNIT * i32::from(Some(point) == killer);
            *listed = (learnt, point);
        }
        self.evaluation.add_priors(&self.patterns, danger, recent, &mut self.moves[first..]);
    }

    /// Takes the most urgent of the moves from `first` on.
    #[inline]
    pub(super) fn pick(&mut self, first: usize) -> Option<(i32, Point)> {
        let moves = self.moves[first..].iter().enumerate();
        let best = moves.map(|(index, &(prior, _))| prior << 10 | index as i32).max()?;
        Some(self.moves.swap_remove(first + (best & 1023) as usize))
    }

    /// The history heuristic: a move that has refuted others is tried earlier, and one that has
    /// failed to, later.
    pub(super) fn remember(&mut self, point: Point, depth: i32, has_refuted: bool) {
        let (ply, mover) = (self.ply(), self.mover());
        let step = (depth / PLY + 1).min(16) * if has_refuted { 8 } else { -2 };
        let history = &mut self.history[mover as usize][place(point)];
        *history += (step - i32::from(*history) * step.abs() / MOST_HISTORY) as i16;
        if has_refuted {
            self.killers[ply] = Some(point);
        }
    }
}
