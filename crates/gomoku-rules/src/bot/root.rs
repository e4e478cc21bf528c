//! The moves at the root of a search, kept in order as it deepens.

use super::search::{DECIDED, PLY, Search, WIN};
use crate::{Action, Gomoku, PointSet, Position};
use alloc::vec::Vec;
use grid_core::{Game, Meter, Stop};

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

    pub(super) fn is_lost(&self) -> bool {
        self.score <= -DECIDED
    }
}

impl Search {
    /// Searches the first `width` lines, and more while one of the best is lost. It brings the
    /// `top` best to the front in order, and leaves the others' order alone.
    pub(super) fn rank(
        &mut self,
        position: &Position,
        lines: &mut [Line],
        [top, width]: [usize; 2],
        depth: u16,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let position = &mut position.clone();
        for index in 0..lines.len() {
            let alpha = if index < top { -WIN } else { lines[top - 1].score };
            let line = &mut lines[index];
            if !line.exact {
                if index >= width && alpha > -DECIDED {
                    continue;
                }
                line.score =
                    self.after(position, line.action, below(depth), [alpha, WIN], meter)?;
                line.replies = self.variation.iter().rev().copied().collect();
            }
            line.depth = depth;
            let score = line.score;
            let place = lines[..index.min(top)].partition_point(|better| better.score >= score);
            if place < top {
                lines[place..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Puts a line's win or loss to the test of a thorough null-window search. If the urgent
    /// moves have misled it, the search stays thorough.
    pub(super) fn prove(
        &mut self,
        position: &Position,
        line: &mut Line,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let alpha = if line.is_lost() { line.score } else { line.score - 1 };
        let was_thorough = core::mem::replace(&mut self.thorough, true);
        let (position, window) = (&mut position.clone(), [alpha, alpha + 1]);
        let score = self.after(position, line.action, below(line.depth), window, meter);
        self.thorough = was_thorough;
        line.exact = (score? <= alpha) == line.is_lost();
        self.thorough |= !line.exact;
        Ok(())
    }
}

/// The depth that is left after the first of so many moves.
fn below(moves: u16) -> i32 {
    (i32::from(moves) - 1) * PLY
}

/// The legal points that are not forbidden. Those whose check the meter cuts short are left out,
/// unless fewer than `wanted` would remain.
pub(super) fn playable(game: &Gomoku, wanted: usize, meter: &mut Meter) -> PointSet {
    let (position, variant) = (game.position(), game.rules().variant());
    if game.stage.is_some() {
        return game.legal_actions().filter_map(Action::point).collect();
    }
    let is_allowed = |&point: &_| position.foul_counted(point, variant, meter) == Ok(None);
    let known: PointSet = position.empty().into_iter().filter(is_allowed).collect();
    if known.len() < wanted { position.moves(variant) } else { known }
}
