//! Forbidden points in Renju and Omok.

use super::{Board, Spots};
use crate::{Foul, Point, Variant};
use grid_core::Color;

/// What the four lines through a point tell without a look at any other point's.
enum Glance {
    Five,
    Foul(Foul),
    /// Threes in several directions, some of which may be false, with their straight-four points.
    Threes(Spots),
    Legal,
}

impl Board {
    /// Why an empty point is forbidden to a colour, if it is.
    #[inline]
    pub(crate) fn foul(&self, point: Point, color: Color, variant: Variant) -> Option<Foul> {
        if !variant.restricts(color) {
            return None;
        }
        match self.glance(point, color, variant) {
            Glance::Five | Glance::Legal => None,
            Glance::Foul(foul) => Some(foul),
            Glance::Threes(threes) => self
                .clone()
                .has_two_real_threes(point, threes, color, variant)
                .then_some(Foul::DoubleThree),
        }
    }

    fn glance(&self, point: Point, color: Color, variant: Variant) -> Glance {
        let star = self.star(point, color, variant);
        if star.wins() {
            return Glance::Five;
        }
        if variant == Variant::Renju && star.has_five_or_more() {
            return Glance::Foul(Foul::Overline);
        }
        if variant == Variant::Renju && star.has_two_fours() {
            return Glance::Foul(Foul::DoubleFour);
        }
        let threes = star.straight_four_points();
        if threes.directions() >= 2 { Glance::Threes(threes) } else { Glance::Legal }
    }

    /// A three is real if the player could go on to make its straight four. Each level of the
    /// recursion fills a point, so it ends.
    fn has_two_real_threes(
        &mut self,
        point: Point,
        threes: Spots,
        color: Color,
        variant: Variant,
    ) -> bool {
        self.toggle(point, color);
        let (mut real, mut possible) = (0, threes.directions());
        for line in threes.lanes().into_iter().filter(|line| !line.is_empty()) {
            if line.points(point).any(|next| self.extends_a_three(next, color, variant)) {
                real += 1;
            } else {
                possible -= 1;
            }
            if real == 2 || possible < 2 {
                break;
            }
        }
        self.toggle(point, color);
        real == 2
    }

    fn extends_a_three(&mut self, point: Point, color: Color, variant: Variant) -> bool {
        match self.glance(point, color, variant) {
            // The RIF's three is one that becomes a straight four without making five.
            Glance::Five => variant != Variant::Renju,
            Glance::Foul(_) => false,
            Glance::Threes(threes) => !self.has_two_real_threes(point, threes, color, variant),
            Glance::Legal => true,
        }
    }
}
