//! Fives, fours and threes through one point, in all four directions at once.
//!
//! A word has a 16-bit lane for each direction. Its low 11 bits are the point, in bit 5, and five
//! neighbours to each side: any five through the point, and what lies beyond its ends. A run is
//! marked by the bit of its first point.

use super::STEPS;
use crate::variant::ShutFive;
use crate::{Point, Variant};
use grid_core::Color;

/// How many neighbours a lane has to each side.
pub(super) const REACH: u32 = 5;

const EACH_LANE: u64 = 0x0001_0001_0001_0001;
const CENTRE: u64 = EACH_LANE << REACH;
/// Where the runs of five, and those of four, that hold the centre begin.
const FIVES: u64 = EACH_LANE * 0b11_1110;
const FOURS: u64 = EACH_LANE * 0b11_1100;

/// The lines through a stone, as its colour sees them.
#[derive(Clone, Copy)]
pub(crate) struct Star {
    own: u64,
    empty: u64,
    opposing: u64,
    color: Color,
    variant: Variant,
}

/// Some points of a [`Star`].
#[derive(Clone, Copy)]
pub(crate) struct Spots(u64);

impl Star {
    #[inline(always)]
    pub(super) fn pack(lines: [u32; 4]) -> u64 {
        lines.iter().rev().fold(0, |lanes, line| lanes << 16 | u64::from(line & 0x7ff))
    }

    /// From the points that each side can use.
    #[inline(always)]
    pub(super) fn new(mine: u64, theirs: u64, color: Color, variant: Variant) -> Self {
        let (own, empty) = (mine & !theirs | CENTRE, mine & theirs & !CENTRE);
        Self { own, empty, opposing: theirs & !mine, color, variant }
    }

    /// The runs of five points that would win if the colour filled them.
    #[inline(always)]
    fn winnable(&self) -> u64 {
        let mut starts = FIVES;
        if !self.variant.overline_wins(self.color) {
            starts &= !(self.own << 1 | self.own >> 5);
        }
        if self.variant.terms(self.color).shut_five == ShutFive::Idle {
            starts &= !(self.opposing << 1 & self.opposing >> 5);
        }
        starts
    }

    /// Whether five stones stand in a row, whatever is beyond them.
    #[inline(always)]
    pub(crate) fn has_five_or_more(&self) -> bool {
        all_of(self.own, 5) & FIVES != 0
    }

    /// Whether the stone is part of a winning run.
    #[inline(always)]
    pub(crate) fn wins(&self) -> bool {
        self.has_five_or_more() && all_of(self.own, 5) & self.winnable() != 0
    }

    /// The steps along which the stone is part of a winning run.
    pub(crate) fn winning_steps(&self) -> impl Iterator<Item = (i8, i8)> + use<> {
        let lanes = Spots(all_of(self.own, 5) & self.winnable()).lanes();
        STEPS.into_iter().zip(lanes).filter(|(_, lane)| !lane.is_empty()).map(|(step, _)| step)
    }

    /// The empty point of each run that has stones on all its other points.
    #[inline(always)]
    fn gaps(&self, starts: u64, length: u32) -> Spots {
        let with_gap_at = |gap| {
            let wanted = |place| (if place == gap { self.empty } else { self.own }) >> place;
            (0..length).fold(starts, |starts, place| starts & wanted(place)) << gap
        };
        Spots((0..length).fold(0, |gaps, gap| gaps | with_gap_at(gap)))
    }

    /// The points that turn a four through the stone into a win.
    #[inline(always)]
    pub(crate) fn five_points(&self) -> Spots {
        self.gaps(self.winnable(), 5)
    }

    /// Whether the stone is part of two fours. The ends of a straight four are five apart, and
    /// count once.
    #[inline(always)]
    pub(crate) fn has_two_fours(&self) -> bool {
        let Spots(points) = self.five_points();
        Spots(points & !(points >> 5)).has_several()
    }

    /// The points that turn a three through the stone into a straight four.
    #[inline(always)]
    pub(crate) fn straight_four_points(&self) -> Spots {
        let winnable = self.winnable();
        self.gaps(FOURS & self.empty << 1 & self.empty >> 4 & winnable << 1 & winnable, 4)
    }
}

#[cfg(feature = "bot")]
impl Star {
    /// How many runs of five could still win and hold at least two stones, and at least three.
    #[inline(always)]
    pub(crate) fn prospects(&self) -> [u32; 2] {
        let mut at_least = [u64::MAX, 0, 0, 0];
        for place in 0..5 {
            for count in (1..4).rev() {
                at_least[count] |= at_least[count - 1] & self.own >> place;
            }
        }
        let open = all_of(self.own | self.empty, 5) & self.winnable();
        [at_least[2], at_least[3]].map(|starts| (starts & open).count_ones())
    }
}

/// The first points of the runs of `length` set bits.
#[inline(always)]
fn all_of(points: u64, length: u32) -> u64 {
    (1..length).fold(points, |starts, place| starts & points >> place)
}

#[cfg(feature = "bot")]
impl core::ops::BitOr for Spots {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Spots {
    pub(crate) const NONE: Self = Self(0);
    /// Every point but the centre.
    pub(crate) const AROUND: Self = Self((EACH_LANE * 0x7ff) & !CENTRE);

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The points in each direction.
    #[inline(always)]
    pub(crate) fn lanes(self) -> [Self; 4] {
        [0, 16, 32, 48].map(|shift| Self(self.0 & 0xffff << shift))
    }

    /// How many directions have a point.
    #[inline(always)]
    pub(crate) fn directions(self) -> u32 {
        // Adding 0x7fff carries into the top bit of each lane that is not empty, and the product
        // sums those bits in the last lane.
        let occupied = (self.0 + EACH_LANE * 0x7fff) >> 15 & EACH_LANE;
        (occupied.wrapping_mul(EACH_LANE) >> 48) as u32
    }

    /// The points, for a star around `centre`.
    #[inline(always)]
    pub(crate) fn points(self, centre: Point) -> impl Iterator<Item = Point> {
        let rest = core::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).filter_map(move |bits| {
            let bit = bits.trailing_zeros();
            let (rows, columns) = STEPS[bit as usize / 16 % 4];
            let steps = (bit % 16) as i8 - REACH as i8;
            centre.offset(rows * steps, columns * steps)
        })
    }
}
