//! Fours and threes, by trying stones.

use super::{At, Content, DIRECTIONS, Naive, at, step};
use gomoku_rules::{Color, Point, PointSet, Variant};

impl Naive {
    /// The empty points within five steps of a point along a line.
    fn along(&self, from: At, direction: At) -> Vec<Point> {
        let places = (-5..=5).map(|steps| step(from, direction, steps));
        let empty = places.filter(|&place| self.get(place) == Content::Empty);
        empty.map(|(row, column)| Point::new(row as u8, column as u8).unwrap()).collect()
    }

    pub(super) fn around(&self, point: Point) -> Vec<Point> {
        DIRECTIONS.into_iter().flat_map(|direction| self.along(at(point), direction)).collect()
    }

    /// Looks at the board with a stone on an empty point.
    pub fn after<T>(&mut self, point: Point, color: Color, look: impl FnOnce(&mut Self) -> T) -> T {
        self.with(at(point), color, look).unwrap()
    }

    fn fives_along(&mut self, from: At, color: Color, direction: At) -> PointSet {
        let line = self.along(from, direction).into_iter();
        line.filter(|&five| {
            self.after(five, color, |board| board.run_wins(at(five), color, direction))
        })
        .collect()
    }

    /// The points that win along a line once a stone is on `point`, and did not before.
    fn new_fives(&mut self, point: Point, color: Color, direction: At) -> PointSet {
        self.after(point, color, |board| board.fives_along(at(point), color, direction))
            - self.fives_along(at(point), color, direction)
    }

    pub fn four_points(&mut self, color: Color) -> PointSet {
        let allowed = self.allowed(color).into_iter();
        allowed
            .filter(|&point| {
                DIRECTIONS.iter().any(|&line| !self.new_fives(point, color, line).is_empty())
            })
            .collect()
    }

    /// Whether a legal stone on the point makes a line whose win no opposing stone stops.
    fn opens_a_four(&mut self, point: Point, color: Color, direction: At) -> bool {
        let fives = self.new_fives(point, color, direction);
        let survives = |board: &mut Self, block| {
            let left = |board: &mut Self| board.fives_along(at(point), color, direction) & fives;
            !board.after(block, color.other(), left).is_empty()
        };
        let is_rif = (self.variant, color) == (Variant::Renju, Color::Black);
        !fives.is_empty()
            && self.after(point, color, |board| {
                let mut blocks = board.along(at(point), direction).into_iter();
                !board.run_wins(at(point), color, direction)
                    && blocks.all(|block| survives(board, block))
            })
            && self.foul(point, color).is_none()
            && !(is_rif && self.wins(point, color))
    }

    /// Each point and direction in which a three becomes an open four.
    pub fn completions(&mut self, color: Color) -> Vec<(Point, At)> {
        let all = self.empty().into_iter().flat_map(|point| DIRECTIONS.map(|line| (point, line)));
        all.filter(|&(point, line)| self.opens_a_four(point, color, line)).collect()
    }

    pub fn any_is_left(&mut self, completions: &[(Point, At)], color: Color) -> bool {
        completions.iter().any(|&(point, line)| {
            self.get(at(point)) == Content::Empty && self.opens_a_four(point, color, line)
        })
    }

    /// Whether a stone on the point lets a line through it become an open four that could not.
    pub fn adds_a_completion(&mut self, point: Point, color: Color) -> bool {
        DIRECTIONS.into_iter().any(|line| {
            self.along(at(point), line).into_iter().filter(|&next| next != point).any(|next| {
                self.after(point, color, |board| board.opens_a_four(next, color, line))
                    && !self.opens_a_four(next, color, line)
            })
        })
    }
}
