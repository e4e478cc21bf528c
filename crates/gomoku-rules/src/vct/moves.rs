//! The attacks, and every defence to them.

use super::search::Search;
use super::table::Standing;
use crate::patterns::{Shape, Threat};
use crate::variant::Ban;
use crate::{Point, PointSet, Position};
use grid_core::{Color, Stop};

/// A position costs a node more for each so many moves. Only boards that are crowded on purpose
/// have many.
const MOVES_A_NODE: usize = 32;

pub(super) enum Options {
    Settled(Standing),
    /// There is at least one.
    Moves(PointSet),
}

impl Search<'_, '_> {
    /// What the side to move can try, with so many attacks left. It cannot make five.
    pub(super) fn options(&mut self, attacks: u8) -> Result<Options, Stop> {
        let failed = Options::Settled(Standing::failed(attacks));
        let mover = self.patterns.position().to_move();
        let is_forced = self.patterns.count(mover.other(), Threat::Five) > 0;
        let (points, without_any) = match (self.is_attacking(), is_forced) {
            (true, _) if attacks == 0 => return Ok(failed),
            (true, true) => (self.patterns.blocks(self.meter)?, failed),
            (true, false) => match self.finisher()? {
                Some(four) => return Ok(Options::Settled(Standing::won(1, Some(four)))),
                None if attacks == 1 => return Ok(failed),
                None => (self.attacks()?, failed),
            },
            (false, true) => {
                (self.patterns.blocks(self.meter)?, Options::Settled(Standing::won(0, None)))
            }
            (false, false) if attacks == 0 => return Ok(failed),
            (false, false) => match self.defences()? {
                Some(points) => (points, Options::Settled(Standing::won(1, None))),
                None => return Ok(failed),
            },
        };
        self.meter.spend((points.len() / MOVES_A_NODE) as u64)?;
        Ok(if points.is_empty() { without_any } else { Options::Moves(points) })
    }

    /// A four of the attacker's that has no answer, whoever is to move.
    pub(super) fn finisher(&mut self) -> Result<Option<Point>, Stop> {
        for four in self.likely_finishers() {
            if self.finishes(self.patterns.position().clone(), four)? {
                return Ok(Some(four));
            }
        }
        Ok(None)
    }

    /// The attacker's open fours, and the fours whose block has the shapes of a forbidden point.
    fn likely_finishers(&self) -> PointSet {
        let (patterns, attacker) = (&*self.patterns, self.attacker);
        let mut fours = self.points(attacker, Threat::OpenFour);
        if patterns.variant().restricts(attacker.other()) {
            // A four's point and its block can change places.
            for block in self.points(attacker, Threat::Four) {
                if patterns.may_be_forbidden(block, attacker.other()) {
                    let star = patterns.position().board.star(block, attacker, patterns.variant());
                    fours.extend(star.five_points().points(block));
                }
            }
        }
        fours
    }

    /// Whether a point is a legal four with no legal block, by the rules themselves.
    fn finishes(&mut self, position: Position, four: Point) -> Result<bool, Stop> {
        let (mut position, variant) =
            (position.with_to_move(self.attacker), self.patterns.variant());
        let fives = position.star(four, variant).five_points();
        let Some(five) = fives.points(four).next().filter(|_| position.is_empty(four)) else {
            return Ok(false);
        };
        if position.foul_counted(four, variant, self.meter)?.is_some() {
            return Ok(false);
        }
        position.put(four);
        Ok(match variant.ends_can_be_blocked() {
            true => position.blocks_counted(variant, self.meter)?.is_empty(),
            false => {
                fives.has_several() || position.foul_counted(five, variant, self.meter)?.is_some()
            }
        })
    }

    /// The attacker's fours, and the points that may make a three.
    fn attacks(&mut self) -> Result<PointSet, Stop> {
        let (patterns, attacker) = (&*self.patterns, self.attacker);
        let fours = self.points(attacker, Threat::Four);
        let mut threes = self.points(attacker, Threat::Three);
        // A closed three threatens too, if its four would be a second one or could not be blocked.
        let mut keys = fours;
        if patterns.variant().restricts(attacker.other()) {
            keys = keys | self.traps();
        } else if patterns.variant().terms(attacker).ban == Ban::ThreesAndFours {
            keys = PointSet::new();
        }
        let is_three =
            |point, direction: usize| patterns.shapes(point, attacker)[direction] >= Shape::Three;
        for key in keys {
            for direction in (0..4).filter(|&direction| is_three(key, direction)) {
                let line = patterns.neighbours(key, direction).map(|(point, _)| point);
                threes.extend(line.filter(|&point| is_three(point, direction)));
            }
        }
        // A three is too slow, unless it stops the defender's own.
        let threes = patterns.defences().map_or(threes, |defences| threes & defences);
        self.legal(fours | threes, attacker)
    }

    /// The points that have the shapes of a forbidden one for the defender.
    fn traps(&self) -> PointSet {
        let (position, defender) = (self.patterns.position(), self.attacker.other());
        let suspects = position.board.suspects(defender, position.size());
        suspects.iter().filter(|&point| self.patterns.may_be_forbidden(point, defender)).collect()
    }

    /// The legal replies after which the attacker may have no [finisher](Self::finisher) to play,
    /// or `None` if the attack is over: nothing threatens, or the defender has an open four.
    fn defences(&mut self) -> Result<Option<PointSet>, Stop> {
        let defender = self.attacker.other();
        if !self.legal(self.points(defender, Threat::OpenFour), defender)?.is_empty() {
            return Ok(None);
        }
        let stoppers = match self.patterns.defences() {
            Some(stoppers) => Some(stoppers),
            None => self.subtle_defences()?,
        };
        let counters = self.points(defender, Threat::Four);
        stoppers.map(|stoppers| self.legal(stoppers | counters, defender)).transpose()
    }

    /// The points that stop every finisher, where each depends on what is forbidden. A stone far
    /// from the line can change that, so all that bear on the verdicts are tried.
    fn subtle_defences(&mut self) -> Result<Option<PointSet>, Stop> {
        let (position, variant) = (self.patterns.position().clone(), self.patterns.variant());
        let mut stoppers = None;
        for four in self.likely_finishers() {
            if !self.finishes(position.clone(), four)? {
                continue;
            }
            let mut board = position.board.clone();
            let mut near = board.bearing_on(four, self.attacker, variant, self.meter)?;
            board.toggle(four, self.attacker);
            for block in board.star(four, self.attacker, variant).five_points().points(four) {
                near =
                    near | board.bearing_on(block, self.attacker.other(), variant, self.meter)?;
            }
            let mut left = stoppers.unwrap_or_else(|| position.empty()) & near;
            self.meter.spend(left.len() as u64 / 8)?;
            for reply in left {
                let mut next = position.clone();
                next.put(reply);
                if self.finishes(next, four)? {
                    left.remove(reply);
                }
            }
            stoppers = Some(left);
        }
        Ok(stoppers)
    }

    fn points(&self, color: Color, at_least: Threat) -> PointSet {
        match self.patterns.count(color, at_least) {
            0 => PointSet::new(),
            _ => self.patterns.points(color, at_least),
        }
    }

    fn legal(&mut self, mut points: PointSet, color: Color) -> Result<PointSet, Stop> {
        if self.patterns.variant().restricts(color) {
            for point in points {
                if self.patterns.is_forbidden(point, color, self.meter)? {
                    points.remove(point);
                }
            }
        }
        Ok(points)
    }
}
