//! Forbidden points in Renju and Omok.

use super::{Board, Spots};
use crate::variant::{Ban, Overline};
use crate::{Foul, Point, PointSet, Variant};
use core::convert::Infallible;
use grid_core::{Color, Meter, Stop};

/// The stones that are imagined in the time of one node of a search. The check of a point in a
/// real game hardly ever imagines as many, so it counts nothing and cannot be stopped.
const STONES_A_NODE: u64 = 4;

/// What a long check counts its work on.
pub(crate) trait Tally {
    type Stop;

    fn count_node(&mut self) -> Result<(), Self::Stop>;

    /// Is told each further point whose lines the check reads.
    #[inline(always)]
    fn look_at(&mut self, _: Point) {}
}

/// Notes the points that a check looks at.
struct Watch<'a, T: ?Sized> {
    seen: PointSet,
    tally: &'a mut T,
}

impl<T: Tally + ?Sized> Tally for Watch<'_, T> {
    type Stop = T::Stop;

    fn count_node(&mut self) -> Result<(), T::Stop> {
        self.tally.count_node()
    }

    fn look_at(&mut self, point: Point) {
        self.seen.insert(point);
    }
}

/// For the rules themselves, which always need the verdict.
pub(crate) struct Uncounted;

impl Tally for Uncounted {
    type Stop = Infallible;

    fn count_node(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

impl Tally for Meter<'_> {
    type Stop = Stop;

    fn count_node(&mut self) -> Result<(), Stop> {
        self.spend(1)
    }
}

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
    pub(crate) fn foul<T: Tally + ?Sized>(
        &self,
        point: Point,
        color: Color,
        variant: Variant,
        tally: &mut T,
    ) -> Result<Option<Foul>, T::Stop> {
        if !variant.restricts(color) {
            return Ok(None);
        }
        Ok(match self.glance(point, color, variant) {
            Glance::Five | Glance::Legal => None,
            Glance::Foul(foul) => Some(foul),
            Glance::Threes(threes) => {
                let mut trial = Trial { board: self.clone(), color, variant, imagined: 0, tally };
                trial.has_two_real_threes(point, threes)?.then_some(Foul::DoubleThree)
            }
        })
    }

    /// The points, on the board or off it, that the check of a point reads. A stone anywhere else
    /// changes neither what the point makes nor whether it is forbidden.
    pub(crate) fn bearing_on<T: Tally + ?Sized>(
        &self,
        point: Point,
        color: Color,
        variant: Variant,
        tally: &mut T,
    ) -> Result<PointSet, T::Stop> {
        let mut watch = Watch { seen: PointSet::from_iter([point]), tally };
        self.foul(point, color, variant, &mut watch)?;
        let around = watch.seen.iter().flat_map(|seen| Spots::AROUND.points(seen));
        Ok(watch.seen | around.collect())
    }

    fn glance(&self, point: Point, color: Color, variant: Variant) -> Glance {
        let star = self.star(point, color, variant);
        if star.wins() {
            return Glance::Five;
        }
        let terms = variant.terms(color);
        if terms.overline == Overline::Forbidden && star.has_five_or_more() {
            return Glance::Foul(Foul::Overline);
        }
        match terms.ban {
            Ban::None => return Glance::Legal,
            Ban::ThreesAndFours if star.has_two_fours() => return Glance::Foul(Foul::DoubleFour),
            Ban::Threes | Ban::ThreesAndFours => {}
        }
        let threes = star.straight_four_points();
        if threes.directions() >= 2 { Glance::Threes(threes) } else { Glance::Legal }
    }
}

/// A copy of the board, on which stones are imagined.
struct Trial<'a, T: ?Sized> {
    board: Board,
    color: Color,
    variant: Variant,
    imagined: u64,
    tally: &'a mut T,
}

impl<T: Tally + ?Sized> Trial<'_, T> {
    /// A three is real if the player could go on to make its straight four. Each level of the
    /// recursion fills a point, so it ends.
    ///
    /// The verdict does not depend on the order in which the threes are judged. So all get a
    /// glance before any is followed, which most often leaves none to follow.
    fn has_two_real_threes(&mut self, point: Point, threes: Spots) -> Result<bool, T::Stop> {
        self.imagined += 1;
        if self.imagined.is_multiple_of(STONES_A_NODE) {
            self.tally.count_node()?;
        }
        self.board.toggle(point, self.color);
        let (mut real, mut possible) = (0, threes.directions());
        let mut doubtful = threes.lanes();
        for follow in [false, true] {
            for three in doubtful.iter_mut().filter(|three| !three.is_empty()) {
                if real == 2 || possible < 2 {
                    break;
                }
                match self.is_real(point, *three, follow)? {
                    Some(true) => real += 1,
                    Some(false) => possible -= 1,
                    None => continue,
                }
                *three = Spots::NONE;
            }
        }
        self.board.toggle(point, self.color);
        Ok(real == 2)
    }

    /// Whether one of a three's straight-four points can be played, or `None` if that takes more
    /// than a glance and is not to be followed.
    #[inline]
    fn is_real(
        &mut self,
        stone: Point,
        three: Spots,
        follow: bool,
    ) -> Result<Option<bool>, T::Stop> {
        let mut verdict = Some(false);
        for point in three.points(stone) {
            self.tally.look_at(point);
            let playable = match self.board.glance(point, self.color, self.variant) {
                Glance::Five => self.variant.terms(self.color).ban == Ban::Threes,
                Glance::Foul(_) => false,
                Glance::Legal => true,
                Glance::Threes(threes) if follow => !self.has_two_real_threes(point, threes)?,
                Glance::Threes(_) => {
                    verdict = None;
                    false
                }
            };
            if playable {
                return Ok(Some(true));
            }
        }
        Ok(verdict)
    }
}
