//! What each point is worth to each side.

use super::search::DECIDED;
use crate::{Point, PointSet, Position, Variant};
use alloc::vec::Vec;
use grid_core::{Color, Meter};

/// What a stone on a point would make for one colour.
#[derive(Clone, Copy, Default)]
pub(super) struct Promise {
    pub(super) value: i32,
    pub(super) four: bool,
    /// A four with two points that make five.
    pub(super) decisive: bool,
    forbidden: bool,
}

impl Promise {
    fn at(
        position: &Position,
        point: Point,
        color: Color,
        variant: Variant,
        meter: &mut Meter,
    ) -> Self {
        let star = position.board.star(point, color, variant);
        let [twos, loose_threes] = star.prospects().map(|count| count as i32);
        if loose_threes == 0 {
            return Self { value: 2 * twos, ..Self::default() };
        }
        let fives = star.five_points();
        let (four, decisive) = (!fives.is_empty(), fives.has_several());
        // The block of a four spoils a three on the same line.
        let threes = (star.straight_four_points() | fives).directions() - fives.directions();
        let may_be_foul = decisive || threes > 1 || star.has_five_or_more();
        if may_be_foul && position.board.foul(point, color, variant, meter) != Ok(None) {
            return Self { forbidden: true, ..Self::default() };
        }
        let shape = 2 * twos + 4 * loose_threes;
        // A forcing move is worth what it builds on its other lines, since that comes free.
        let value = match (four, threes) {
            _ if decisive => 600,
            (true, 1..) => 300 + shape,
            (false, 2..) => 150 + shape,
            (true, _) | (_, 1) => 2 * shape,
            _ => shape,
        };
        Self { value, four, decisive, forbidden: false }
    }
}

/// A point that the side to move may play, and its promise for both sides.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) point: Point,
    pub(super) mine: Promise,
    pub(super) theirs: Promise,
}

impl Candidate {
    /// Building comes a little before spoiling.
    pub(super) fn urgency(&self) -> i32 {
        5 * self.mine.value + 4 * self.theirs.value
    }
}

/// A look at a position in which nobody can make five.
pub(super) struct Survey {
    pub(super) candidates: Vec<Candidate>,
    /// How much better the side to move stands.
    pub(super) score: i32,
    /// Whether the other side has a decisive four to play, as after an open three.
    pub(super) in_danger: bool,
}

impl Survey {
    /// Looks at the points within `reach` of a stone, and at all that can make a three. A point
    /// whose check the meter cuts short counts as forbidden.
    pub(super) fn new(
        position: &Position,
        variant: Variant,
        reach: usize,
        meter: &mut Meter,
    ) -> Self {
        let (mover, size) = (position.to_move(), position.size());
        let [mine, theirs] =
            [mover, mover.other()].map(|color| position.board.in_rooms::<2>(color, size));
        let points = (mine | theirs | near_stones(position, reach)).into_iter();
        let candidates = Vec::with_capacity(points.len());
        let mut survey = Self { candidates, score: 0, in_danger: false };
        for point in points {
            let mine = Promise::at(position, point, mover, variant, meter);
            let theirs = Promise::at(position, point, mover.other(), variant, meter);
            // The side to move can use its promise first.
            survey.score += 5 * mine.value - 4 * theirs.value.min(200);
            survey.in_danger |= theirs.decisive;
            survey.candidates.extend((!mine.forbidden).then_some(Candidate {
                point,
                mine,
                theirs,
            }));
        }
        survey.score = survey.score.clamp(1 - DECIDED, DECIDED - 1);
        survey
    }

    /// The candidates worth a search, the most urgent first.
    pub(super) fn into_moves(mut self, width: usize) -> Vec<Point> {
        let answers = |candidate: &Candidate| candidate.mine.four || candidate.theirs.four;
        if self.in_danger && self.candidates.iter().any(answers) {
            self.candidates.retain(answers);
        }
        self.candidates.sort_by_key(|candidate| -candidate.urgency());
        self.candidates.iter().take(width).map(|candidate| candidate.point).collect()
    }
}

/// The empty points within `reach` steps of a stone.
pub(super) fn near_stones(position: &Position, reach: usize) -> PointSet {
    let board = &position.board;
    PointSet::from_rows(position.size(), |row| {
        let stones = (row.saturating_sub(reach)..=row + reach)
            .map(|row| board.stones(Color::Black, row) | board.stones(Color::White, row))
            .fold(0, |all, stones| all | stones);
        (0..reach).fold(stones, |near, _| near | near << 1 | near >> 1) & board.empty(row)
    })
}
