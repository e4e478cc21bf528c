//! Trying the moves of one position, with late move reductions and move count pruning.

use super::evaluation::PRIOR_UNIT;
use super::evaluation::network::Danger;
use super::search::{DECIDED, PLY, Search, Window};
use crate::patterns::Threat;
use crate::{Action, Passing, Point, PointSet};
use alloc::vec::Vec;
use grid_core::{Meter, Stop};

/// A position whose moves are being tried.
pub(super) struct Node {
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) is_principal: bool,
    pub(super) danger: Danger,
    pub(super) estimate: i32,
    tried: i32,
    pub(super) best: i32,
    pub(super) best_move: Option<Point>,
    pub(super) variation: Vec<Action>,
}

impl Node {
    /// `worst` is the score if no move can be played.
    pub(super) fn new(depth: i32, [alpha, beta]: Window, worst: i32) -> Self {
        Self {
            depth,
            alpha,
            beta,
            is_principal: beta - alpha > 1,
            danger: Danger::None,
            estimate: 0,
            tried: 0,
            best: worst,
            best_move: None,
            variation: Vec::new(),
        }
    }

    /// How many moves are tried, unless they all lose.
    fn width(&self) -> i32 {
        let moves = self.depth / PLY;
        3 + 2 * moves + moves * moves / 4 + 4 * i32::from(self.is_principal)
    }

    fn is_open(&self) -> bool {
        self.alpha < self.beta
    }

    fn seems_lost(&self) -> bool {
        self.best <= -DECIDED
    }
}

/// About eight times the binary logarithm.
fn logarithm(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    8 * whole + (number.max(1) << 3 >> whole) - 8
}

/// How much less deep a move is searched at first, after so many others, and with so much less
/// prior than the most urgent.
pub(super) fn reduction(depth: i32, tried: i32, shortfall: i32) -> i32 {
    logarithm(depth / PLY + 1) * logarithm(tried + 1) / 26 + shortfall * 3 / PRIOR_UNIT
}

impl Search {
    #[inline(never)]
    pub(super) fn try_blocks(&mut self, node: &mut Node, meter: &mut Meter) -> Result<(), Stop> {
        let first = self.moves.len();
        self.list_blocks(meter)?;
        while let Some((_, block)) = self.pick(first).filter(|_| node.is_open()) {
            let score = self.after(Some(block), node.depth, [node.alpha, node.beta], meter)?;
            self.record(Some(block), score, node);
        }
        self.moves.truncate(first);
        Ok(())
    }

    #[inline(never)]
    fn list_blocks(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let follows_a_four = self.ply() > 1 && self.stones.last().is_some_and(Option::is_some);
        if follows_a_four && !self.patterns.variant().ends_can_be_blocked() {
            let block = self.only_block(meter)?;
            self.moves.extend(block.map(|block| (0, block)));
        } else {
            self.moves.extend(self.patterns.blocks(meter)?.into_iter().map(|block| (0, block)));
        }
        Ok(())
    }

    /// The table's move, then the candidates by prior, and then whatever a proof needs.
    pub(super) fn try_moves(
        &mut self,
        known: Option<Point>,
        node: &mut Node,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let known = known.filter(|&point| self.patterns.position().is_empty(point));
        if let Some(point) = known {
            self.try_move(point, 0, node, meter)?;
        }
        if !node.is_open() {
            return Ok(());
        }
        let first = self.moves.len();
        let is_complete = self.list_candidates(known, false, meter)?;
        self.try_listed(first, node, meter)?;
        if !is_complete
            && (self.is_thorough && node.seems_lost() || node.tried == 0)
            && node.is_open()
        {
            self.list_candidates(known, true, meter)?;
            self.try_listed(first, node, meter)?;
        }
        let may_pass =
            node.tried == 0 || self.is_thorough && self.terms.0.passing() != Passing::Forced;
        if may_pass && node.seems_lost() && node.is_open() {
            // A second pass draws.
            let score = match self.stones.last() {
                Some(None) => 0,
                _ if is_complete => -self.win_in(4),
                _ if self.patterns.position().empty().is_empty() => 0,
                _ => self.after(None, node.depth - PLY, [node.alpha, node.beta], meter)?.min(0),
            };
            self.record(None, score, node);
        }
        if is_complete {
            node.best = node.best.max(-self.win_in(4));
        }
        Ok(())
    }

    /// Lists the candidates or all the other points, and says whether those others surely lose.
    #[inline(never)]
    fn list_candidates(
        &mut self,
        known: Option<Point>,
        others: bool,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let (candidates, is_complete) = self.candidates(meter)?;
        let mut points: PointSet =
            if others { self.patterns.position().empty() - candidates } else { candidates };
        known.inspect(|&point| points.remove(point));
        self.list(points);
        Ok(is_complete)
    }

    fn try_listed(&mut self, first: usize, node: &mut Node, meter: &mut Meter) -> Result<(), Stop> {
        let mut most_prior = None;
        while let Some((prior, point)) = self.pick(first).filter(|_| node.is_open()) {
            let shortfall = *most_prior.get_or_insert(prior) - prior;
            let reduction = reduction(node.depth, node.tried, shortfall);
            let is_late = node.tried >= node.width() || reduction > node.depth + PLY;
            if is_late && !node.seems_lost() {
                break;
            }
            self.try_move(point, reduction, node, meter)?;
        }
        self.moves.truncate(first);
        Ok(())
    }

    fn try_move(
        &mut self,
        point: Point,
        reduction: i32,
        node: &mut Node,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        if self.patterns.is_forbidden(point, self.mover(), meter)? {
            return Ok(());
        }
        let threat = self.patterns.threat(point, self.mover());
        let cost = match node.danger {
            _ if threat >= Threat::Four => PLY * 7 / 8,
            Danger::OpenFour => PLY * 3 / 8,
            Danger::Fork => PLY * 3 / 4,
            Danger::None if threat >= Threat::Three => PLY * 7 / 8,
            Danger::None => PLY,
        };
        let reduction = match node.is_principal {
            true => (reduction - PLY / 4).max(0),
            false => reduction,
        };
        let window = [node.alpha, node.beta];
        let score = match node.tried {
            0 => self.after(Some(point), node.depth - cost, window, meter)?,
            _ => self.scout(Some(point), node.depth - cost, reduction, window, meter)?,
        };
        node.tried += 1;
        self.remember(point, node.depth, score >= node.beta);
        self.record(Some(point), score, node);
        Ok(())
    }

    /// Like [`after`](Self::after), for a move that is likely to fail low. That is first tested
    /// with a null window, at a reduced depth.
    pub(super) fn scout(
        &mut self,
        stone: Option<Point>,
        depth: i32,
        reduction: i32,
        [alpha, beta]: Window,
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        let mut score = self.after(stone, depth - reduction, [alpha, alpha + 1], meter)?;
        if score > alpha && reduction > 0 && depth > 0 && score < DECIDED {
            score = self.after(stone, depth, [alpha, alpha + 1], meter)?;
        }
        if score > alpha && beta - alpha > 1 {
            score = self.after(stone, depth, [alpha, beta], meter)?;
        }
        Ok(score)
    }

    fn record(&mut self, stone: Option<Point>, score: i32, node: &mut Node) {
        node.best = node.best.max(score);
        if score > node.alpha {
            (node.alpha, node.best_move) = (score, stone);
            if node.is_principal {
                core::mem::swap(&mut node.variation, &mut self.variation);
                node.variation.push(stone.map_or(Action::Pass, Action::Place));
            }
        }
    }
}
