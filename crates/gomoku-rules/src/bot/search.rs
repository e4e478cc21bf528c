//! The search of the levels below expert: fail-soft alpha-beta over the most urgent points, which
//! follows threats further than quiet moves.

use super::survey::Survey;
use crate::vcf::{ENTRY_BYTES, Solver};
use crate::{Point, Position, Variant};
use alloc::vec::Vec;
use grid_core::{Meter, Stop};
use hashbrown::HashMap;

/// A win scores this less the moves that the game then has, so that a sooner one is better.
const WIN: i32 = 1_000_000;
/// A score of this size is a win or a loss.
pub(super) const DECIDED: i32 = 900_000;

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
    capacity: usize,
}

impl Search {
    /// Its two tables share `memory` bytes.
    pub(super) fn new(variant: Variant, memory: usize) -> Self {
        Self {
            variant,
            solver: Solver::new(variant, memory / 2),
            best_moves: HashMap::new(),
            capacity: memory / 2 / ENTRY_BYTES,
        }
    }

    /// How well the side to move stands, by a search of this depth.
    pub(super) fn score(
        &mut self,
        position: &Position,
        depth: i32,
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        self.visit(&mut position.clone(), depth, [-WIN, WIN], meter)
    }

    /// Scores some moves so many moves deep. It brings the best to the front, and leaves the
    /// others' order alone.
    pub(super) fn rank(
        &mut self,
        position: &Position,
        moves: &mut [(Point, i32)],
        depth: u16,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (position, depth) = (&mut position.clone(), (i32::from(depth) - 1) * PLY);
        for index in 0..moves.len() {
            let alpha = if index == 0 { -WIN } else { moves[0].1 };
            moves[index].1 = self.after(position, moves[index].0, depth, [alpha, WIN], meter)?;
            if moves[index].1 > alpha {
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// How well the side to move stands after a stone. Outside the window it is a bound.
    fn after(
        &mut self,
        position: &mut Position,
        point: Point,
        depth: i32,
        [alpha, beta]: [i32; 2],
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        position.put(point);
        let score = self.visit(position, depth, [-beta, -alpha], meter);
        position.undo(point);
        Ok(-score?)
    }

    /// The side to move cannot make five, since every four is blocked as soon as it is made.
    fn visit(
        &mut self,
        position: &mut Position,
        depth: i32,
        [mut alpha, beta]: [i32; 2],
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        meter.spend(1)?;
        let is_forced = !position.threats(self.variant).is_empty();
        let (mut moves, depth): (Vec<Point>, _) = if is_forced {
            (position.blocks_counted(self.variant, meter)?.into_iter().collect(), depth)
        } else {
            let fours = if depth <= 0 { FOURS_AT_A_LEAF } else { 1 };
            if let Some(line) = self.solver.shortest(position, fours, meter)? {
                return Ok(win_in(position, line.len() + 2));
            }
            let survey = Survey::new(position, self.variant, 1, meter);
            meter.spend(survey.candidates.len() as u64 / 8)?;
            let cost = if survey.in_danger { 1 } else { PLY };
            if depth + i32::from(survey.in_danger) <= 0 || survey.candidates.is_empty() {
                return Ok(survey.score);
            }
            (survey.into_moves(WIDTH), depth - cost)
        };

        let key = position.key();
        let known = self.best_moves.get(&key);
        if let Some(index) = moves.iter().position(|point| Some(point) == known) {
            moves[..=index].rotate_right(1);
        }
        let mut best = -win_in(position, 2);
        for point in moves {
            if alpha >= beta {
                break;
            }
            let score = self.after(position, point, depth, [alpha, beta], meter)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                if self.best_moves.len() < self.capacity {
                    self.best_moves.insert(key, point);
                }
            }
        }
        Ok(best)
    }
}

/// The score of a five that comes with so many more moves of both sides.
fn win_in(position: &Position, moves: usize) -> i32 {
    WIN - (position.stone_count() + moves) as i32
}
