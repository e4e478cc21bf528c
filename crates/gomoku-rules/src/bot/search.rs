//! Fail-soft alpha-beta over the most urgent points, which follows threats further than quiet
//! moves.

use super::survey::Survey;
use crate::vcf::{ENTRY_BYTES, Solver};
use crate::{Action, Point, PointSet, Position, Variant};
use alloc::vec::Vec;
use grid_core::{Meter, Stop};
use hashbrown::HashMap;

/// A win scores this less the moves that the game then has, so that a sooner one is better.
pub(super) const WIN: i32 = 1_000_000;
/// A score of this size is a win or a loss.
pub(super) const DECIDED: i32 = 900_000;

/// The depth that a quiet move takes. An answer to a three takes 1, and a block of a four none.
pub(super) const PLY: i32 = 2;
/// How many moves are tried below the root, unless the search is widened.
const WIDTH: usize = 8;
/// The longest run of fours that is looked for where the search ends, unless it is widened.
const FOURS_AT_A_LEAF: u16 = 7;

pub(super) struct Search {
    variant: Variant,
    pub(super) solver: Solver,
    /// By a position's key, the move that did best there, to be tried first next time.
    best_moves: HashMap<u64, Point>,
    capacity: usize,
    width: usize,
    fours_at_a_leaf: u16,
    /// Whether a side is lost only when every move and the pass lose, and not just the urgent
    /// ones. Each win and loss is then proved.
    pub(super) thorough: bool,
    /// The count of stones and imagined passes at which the game is drawn.
    pub(super) horizon: usize,
    passes: usize,
    /// The principal variation of the position that was left last, with its last move first.
    pub(super) variation: Vec<Action>,
}

impl Search {
    /// Its two tables share `memory` bytes.
    pub(super) fn new(variant: Variant, memory: usize) -> Self {
        Self {
            variant,
            solver: Solver::new(variant, memory / 2),
            best_moves: HashMap::new(),
            capacity: memory / 2 / ENTRY_BYTES,
            width: WIDTH,
            fours_at_a_leaf: FOURS_AT_A_LEAF,
            thorough: false,
            horizon: usize::MAX,
            passes: 0,
            variation: Vec::new(),
        }
    }

    /// Tries as many moves and fours as it looks ahead, so that nothing stays out of its reach.
    pub(super) fn widen(&mut self, depth: u16) {
        (self.width, self.fours_at_a_leaf) = (WIDTH.max(depth.into()), FOURS_AT_A_LEAF.max(depth));
    }

    /// The score of a five that comes with so many more moves of both sides.
    pub(super) fn win_in(&self, position: &Position, moves: usize) -> i32 {
        let end = position.stone_count() + self.passes + moves;
        if end <= self.horizon { WIN - end as i32 } else { 0 }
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

    /// How well the side to move stands after a stone or a pass. Outside the window it is a bound.
    pub(super) fn after(
        &mut self,
        position: &mut Position,
        action: Action,
        depth: i32,
        [alpha, beta]: [i32; 2],
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        let score;
        if let Action::Place(point) = action {
            position.put(point);
            score = self.visit(position, depth, [-beta, -alpha], meter);
            position.undo(point);
        } else {
            position.pass();
            self.passes += 1;
            // A second pass draws.
            score = self.visit(position, depth, [-beta, -alpha], meter).map(|score| score.max(0));
            self.passes -= 1;
            position.pass();
        }
        Ok(-score?)
    }

    /// The side to move cannot make five, since every four is blocked as soon as it is made.
    fn visit(
        &mut self,
        position: &mut Position,
        depth: i32,
        [alpha, beta]: [i32; 2],
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        meter.spend(1)?;
        self.variation.clear();
        if self.win_in(position, 1) == 0 {
            return Ok(0);
        }
        let is_forced = !position.threats(self.variant).is_empty();
        let (mut moves, depth): (Vec<Point>, _) = if is_forced {
            (position.blocks_counted(self.variant, meter)?.into_iter().collect(), depth)
        } else {
            let fours = if depth <= 0 { self.fours_at_a_leaf } else { 1 };
            if let Some(line) = self.solver.shortest(position, fours, meter)? {
                self.variation.extend(line.iter().rev().map(|&point| Action::Place(point)));
                return Ok(self.win_in(position, line.len() + 2));
            }
            let survey = Survey::new(position, self.variant, 1, meter);
            meter.spend(survey.candidates.len() as u64 / 8)?;
            let cost = if survey.in_danger { 1 } else { PLY };
            if depth + i32::from(survey.in_danger) <= 0 || survey.candidates.is_empty() {
                return Ok(survey.score);
            }
            (survey.into_moves(self.width), depth - cost)
        };

        let key = position.key();
        let known = self.best_moves.get(&key);
        if let Some(index) = moves.iter().position(|point| Some(point) == known) {
            moves[..=index].rotate_right(1);
        }
        let mut node = Node {
            key,
            depth,
            alpha,
            beta,
            best: -self.win_in(position, 2),
            variation: Vec::new(),
        };
        for &point in &moves {
            if node.alpha < beta {
                self.try_move(position, point.into(), &mut node, meter)?;
            }
        }
        if self.thorough && !is_forced && node.seems_lost() {
            self.try_the_rest(position, moves.into_iter().collect(), &mut node, meter)?;
        }
        self.variation = node.variation;
        Ok(node.best)
    }

    fn try_the_rest(
        &mut self,
        position: &mut Position,
        tried: PointSet,
        node: &mut Node,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let rest = position.empty() - position.forbidden_counted(self.variant, meter)? - tried;
        for action in rest.into_iter().map(Action::Place).chain([Action::Pass]) {
            if node.seems_lost() {
                self.try_move(position, action, node, meter)?;
            }
        }
        Ok(())
    }

    fn try_move(
        &mut self,
        position: &mut Position,
        action: Action,
        node: &mut Node,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let score = self.after(position, action, node.depth, [node.alpha, node.beta], meter)?;
        node.best = node.best.max(score);
        if score > node.alpha {
            node.alpha = score;
            core::mem::swap(&mut node.variation, &mut self.variation);
            node.variation.push(action);
            if let Some(point) = action.point().filter(|_| self.best_moves.len() < self.capacity) {
                self.best_moves.insert(node.key, point);
            }
        }
        Ok(())
    }
}

/// A position whose moves are being tried.
struct Node {
    key: u64,
    /// The depth that is left after a move.
    depth: i32,
    alpha: i32,
    beta: i32,
    best: i32,
    variation: Vec<Action>,
}

impl Node {
    fn seems_lost(&self) -> bool {
        self.best <= -DECIDED && self.alpha < self.beta
    }
}
