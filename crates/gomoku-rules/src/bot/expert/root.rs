//! The moves at the root of a search, kept in order as it deepens.

use super::evaluation::PRIOR_UNIT;
use super::node::reduction;
use super::search::{DECIDED, PLY, Search, WIN, Window};
use super::sort_by_key;
use crate::{Action, Point, PointSet};
use alloc::vec::Vec;
use grid_core::{Meter, Stop};

/// How far from its last score a move's next is first looked for.
const ASPIRATION: i32 = 40;

/// A move, and what is known of it.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) action: Action,
    /// An upper bound, for a move that is not among the best.
    pub(super) score: i32,
    pub(super) exact: bool,
    /// How many moves deep it was searched.
    pub(super) depth: u16,
    pub(super) replies: Vec<Action>,
}

impl Line {
    pub(super) fn new(action: impl Into<Action>, score: i32) -> Self {
        Self { action: action.into(), score, exact: false, depth: 0, replies: Vec::new() }
    }

    /// Lower for a better line.
    pub(super) fn rank(&self) -> i32 {
        -self.score
    }

    pub(super) fn is_lost(&self) -> bool {
        self.score <= -DECIDED
    }
}

impl Search {
    /// Points in the order in which to search them: the candidates by prior, then from the centre.
    pub(super) fn ordered(&mut self, points: PointSet, meter: &mut Meter) -> Vec<Point> {
        let urgent = self.candidates(meter).map_or(points, |(candidates, _)| candidates & points);
        let centre = Point::centre(self.patterns.position().size());
        self.list(urgent);
        let rest = (points - urgent).into_iter();
        self.moves
            .extend(rest.map(|point| (i32::MIN / 2 - i32::from(point.distance(centre)), point)));
        sort_by_key(&mut self.moves, |&(prior, _)| -prior);
        self.moves.drain(..).map(|(_, point)| point).collect()
    }

    /// Searches the first lines, more at each depth, and more while one of the best is lost. It brings the
    /// `top` best to the front in order, and leaves the others' order alone.
    pub(super) fn rank(
        &mut self,
        lines: &mut [Line],
        top: usize,
        depth: u16,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        // On an empty board no point is better than the centre.
        let is_empty = self.patterns.position().stone_count() == 0;
        let width = if is_empty { 0 } else { 4 + 5 * usize::from(depth) };
        for index in 0..lines.len() {
            let alpha = if index < top { -WIN } else { lines[top - 1].score };
            let line = &mut lines[index];
            if !line.exact {
                if index >= width.max(top) && alpha > -DECIDED {
                    continue;
                }
                let (stone, below) = (line.action.point(), below(depth));
                let score = if index < top {
                    self.aspire(stone, below, line.score, meter)?
                } else {
                    let reduction = reduction(below, (index - top) as i32, PRIOR_UNIT);
                    self.scout(stone, below, reduction, [alpha, WIN], meter)?
                };
                // A second pass draws.
                line.score = if stone.is_none() { score.min(0) } else { score };
                line.replies = self.variation.iter().rev().copied().collect();
            }
            line.depth = depth;
            let score = line.score;
            let place = lines[..index.min(top)].partition_point(|better| better.score >= score);
            if place < top {
                (place..index).rev().for_each(|at| lines.swap(at, at + 1));
            }
        }
        Ok(())
    }

    /// A move's score, sought in an aspiration window that widens round a guess.
    fn aspire(
        &mut self,
        stone: Option<Point>,
        depth: i32,
        guess: i32,
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        let mut margin = ASPIRATION;
        let round = |score: i32, margin: i32| -> Window {
            if depth < 3 * PLY || score.abs() + margin >= DECIDED {
                [-WIN, WIN]
            } else {
                [score - margin, score + margin]
            }
        };
        let [mut alpha, mut beta] = round(guess, margin);
        loop {
            let score = self.after(stone, depth, [alpha, beta], meter)?;
            margin *= 2;
            match score {
                _ if score <= alpha => alpha = round(score, margin)[0],
                _ if score >= beta => beta = round(score, margin)[1],
                _ => return Ok(score),
            }
        }
    }

    /// Puts a line's win or loss to the test of a thorough search. If it fails, the table keeps the
    /// defence for the next depth.
    pub(super) fn prove(&mut self, line: &mut Line, meter: &mut Meter) -> Result<(), Stop> {
        let alpha = if line.is_lost() { -DECIDED } else { DECIDED - 1 };
        self.is_thorough = true;
        let score = self.after(line.action.point(), below(line.depth), [alpha, alpha + 1], meter);
        self.is_thorough = false;
        let score = score?;
        if (score <= alpha) == line.is_lost() {
            (line.score, line.exact) = (score, true);
        }
        Ok(())
    }
}

/// The depth that is left after the first of so many moves.
fn below(moves: u16) -> i32 {
    (i32::from(moves) - 1) * PLY
}
