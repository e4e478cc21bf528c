//! Alpha-beta over the most urgent points, which follows threats further than quiet moves.

use super::survey::Survey;
use crate::vcf::Solver;
use crate::{Point, Position, Variant};
use alloc::{vec, vec::Vec};
use grid_core::{Budget, Stop};
use hashbrown::HashMap;

/// A win scores this less the stones on the board, so that a sooner one is better.
const WIN: i32 = 1_000_000;
const DECIDED: i32 = WIN - 1000;

/// The depth that a quiet move takes. An answer to a three takes 1, and a block of a four none.
pub(super) const PLY: i32 = 2;
/// How many moves are tried below the root.
const WIDTH: usize = 8;
/// The longest run of fours that is looked for where the search ends.
const FOURS_AT_A_LEAF: u16 = 7;

pub(super) struct Search {
    variant: Variant,
    solver: Solver,
    /// By a position's key, the move that did best there, to be tried first next time.
    best_moves: HashMap<u64, Point>,
}

impl Search {
    pub(super) fn new(variant: Variant) -> Self {
        Self { variant, solver: Solver::new(variant), best_moves: HashMap::new() }
    }

    /// The best of some moves, by ever deeper searches until `deepest` or the budget's end.
    pub(super) fn best(
        &mut self,
        position: &Position,
        mut moves: Vec<Point>,
        deepest: i32,
        budget: &mut Budget,
    ) -> Option<Point> {
        let position = &mut position.clone();
        for depth in (PLY..=deepest).step_by(PLY as usize) {
            let (mut best, mut lost) = (-WIN, vec![]);
            for index in 0..moves.len() {
                let Ok(score) = self.after(position, moves[index], depth - PLY, best, WIN, budget)
                else {
                    return moves.first().copied();
                };
                lost.extend((score <= -DECIDED).then_some(moves[index]));
                if score > best {
                    best = score;
                    moves[..=index].rotate_right(1);
                }
            }
            if best.abs() >= DECIDED || lost.len() + 1 >= moves.len() {
                break;
            }
            moves.retain(|point| !lost.contains(point));
        }
        moves.first().copied()
    }

    /// How well the side to move stands, by a search of this depth.
    pub(super) fn score(
        &mut self,
        position: &Position,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stop> {
        self.visit(&mut position.clone(), depth, -WIN, WIN, budget)
    }

    fn after(
        &mut self,
        position: &mut Position,
        point: Point,
        depth: i32,
        alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stop> {
        position.put(point);
        let score = self.visit(position, depth, -beta, -alpha, budget);
        position.undo(point);
        Ok(-score?)
    }

    /// The side to move cannot make five, since every four is blocked as soon as it is made.
    fn visit(
        &mut self,
        position: &mut Position,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stop> {
        budget.spend(1)?;
        let win_in = |moves: usize| WIN - (position.stone_count() + moves) as i32;
        let (mut moves, depth) = if position.threats(self.variant).is_empty() {
            let fours = if depth <= 0 { FOURS_AT_A_LEAF } else { 1 };
            if let Some(line) = self.solver.shortest(position, fours, budget)? {
                return Ok(win_in(line.len() + 2));
            }
            let survey = Survey::new(position, self.variant, 1);
            budget.spend(survey.candidates.len() as u64 / 8)?;
            let cost = if survey.in_danger { 1 } else { PLY };
            if depth + i32::from(survey.in_danger) <= 0 || survey.candidates.is_empty() {
                return Ok(survey.score);
            }
            (survey.into_moves(WIDTH), depth - cost)
        } else {
            (position.blocks(self.variant).into_iter().collect(), depth)
        };

        let (key, mut best) = (position.key(), -win_in(2));
        let known = self.best_moves.get(&key).and_then(|it| moves.iter().position(|m| m == it));
        known.inspect(|&index| moves[..=index].rotate_right(1));
        for point in moves {
            let score = self.after(position, point, depth, alpha, beta, budget)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.best_moves.insert(key, point);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }
}
