//! The points that complete or stop a threat.

use super::{Patterns, Shape, Threat, place, reached};
use crate::board::{STEPS, Tally};
use crate::{Point, PointSet};
use grid_core::Color;

impl Patterns {
    /// The empty points within five steps along a line, each with its bit in a window round `point`.
    #[inline]
    pub(crate) fn neighbours(
        &self,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = (Point, u32)> + use<> {
        let first = reached(self.window(point, direction, 10)) & !(1 << 10);
        let rest = core::iter::successors(Some(first), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).filter_map(move |bits| {
            let (bit, (rows, columns)) = (bits.trailing_zeros(), STEPS[direction]);
            let steps = bit as i8 / 2 - 5;
            Some((point.offset(rows * steps, columns * steps)?, bit))
        })
    }

    /// Whether a four on a point might have to be blocked on a forbidden one.
    pub(crate) fn may_force_a_foul(&self, four: Point, color: Color) -> bool {
        let direction = self.shapes(four, color).iter().position(|&shape| shape == Shape::Four);
        direction.is_some_and(|direction| {
            self.neighbours(four, direction)
                .any(|(block, _)| self.mark(block, color.other()).is_suspect())
        })
    }

    /// The legal points that stop every five of the side that is not to move.
    pub(crate) fn blocks<T: Tally + ?Sized>(&self, tally: &mut T) -> Result<PointSet, T::Stop> {
        let mover = self.position.to_move();
        let stop = |five| self.stoppers(five, mover.other(), Threat::Five);
        let fives = self.points(mover.other(), Threat::Five).into_iter();
        let mut blocks = fives.map(stop).reduce(|all, these| all & these).unwrap_or_default();
        for block in blocks {
            if self.is_forbidden(block, mover, tally)? {
                blocks.remove(block);
            }
        }
        Ok(blocks)
    }

    /// A point, and each point where an opposing stone would leave it less than this threat.
    pub(crate) fn stoppers(&self, point: Point, color: Color, threat: Threat) -> PointSet {
        let (shapes, side) = (self.prospects[place(point)].shapes[color as usize], color as usize);
        let mut stoppers = PointSet::from_iter([point]);
        for (direction, shape) in shapes.all().into_iter().enumerate() {
            let window = self.window(point, direction, 5);
            let stops = |&(_, bit): &(Point, u32)| {
                let left = self.tables.shapes(window ^ 1 << (bit as usize + side))[side];
                self.tables.mark(side, shapes.with(direction, left)).threat() < threat
            };
            if shape >= Shape::OpenThree {
                let points = self.neighbours(point, direction).filter(stops);
                stoppers.extend(points.map(|(point, _)| point));
            }
        }
        stoppers
    }

    /// If the side that is not to move has open fours to play that no stone can make forbidden,
    /// the points that stop them all. Any other move loses, unless it makes a four.
    pub(crate) fn defences(&self) -> Option<PointSet> {
        let attacker = self.position.to_move().other();
        if self.count(attacker, Threat::OpenFour) == 0 {
            return None;
        }
        let points = self.points(attacker, Threat::OpenFour).into_iter();
        let sure = points.filter(|&point| !self.may_be_forbidden(point, attacker));
        sure.map(|point| self.stoppers(point, attacker, Threat::OpenFour))
            .reduce(|all, these| all & these)
    }
}
