//! Iterative deepening, on one thread or several.

use super::expert::{Expert, Memory, OpeningSearch};
use super::opening;
use crate::{Action, Gomoku};
use core::ops::RangeInclusive;
use grid_core::{Analysis, Generator, Meter};

/// The root of a search: a choice of moves, or a decision of an opening.
pub(super) enum Root<'a> {
    Move(Expert<'a>),
    Opening(OpeningSearch<'a>),
}

impl<'a> Root<'a> {
    pub(super) fn new(
        game: &'a Gomoku,
        top: usize,
        memory: &'a mut Memory,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Self {
        if opening::is_weighed(game) {
            Self::Opening(OpeningSearch::new(game, top, memory, generator, meter))
        } else {
            Self::Move(Expert::new(game, top, memory, meter))
        }
    }

    /// Whether no search could change the best move.
    pub(super) fn is_clear(&self) -> bool {
        matches!(self, Self::Move(expert) if expert.is_settled() || expert.has_no_choice())
    }

    /// Goes through the depths, and asks after each whether to go on.
    pub(super) fn search(
        &mut self,
        mut depths: RangeInclusive<u16>,
        #[cfg_attr(not(feature = "threads"), expect(unused))] helpers: &mut [Memory],
        meter: &mut Meter,
        goes_on: &mut dyn FnMut(&Self, u16, &Meter) -> bool,
    ) {
        let mut step = |root: &mut Self, depth: Option<u16>, meter: &mut Meter| {
            depth.is_some_and(|depth| root.deepen(depth, meter) && goes_on(root, depth, meter))
        };
        #[cfg(feature = "threads")]
        while let Self::Move(expert) = self
            && !helpers.is_empty()
        {
            let is_cramped =
                meter.helped_by(expert.helpers(helpers, depths.clone(), meter), |meter| {
                    while step(self, depths.next(), meter) {
                        if matches!(self, Self::Move(expert) if expert.is_cramped(meter)) {
                            return true;
                        }
                    }
                    false
                });
            if !is_cramped {
                return;
            }
        }
        while step(self, depths.next(), meter) {}
    }

    /// Whether the depth was finished.
    fn deepen(&mut self, depth: u16, meter: &mut Meter) -> bool {
        match self {
            Self::Move(expert) => expert.deepen(depth, meter).is_ok(),
            Self::Opening(opening) => opening.deepen(depth, meter).is_ok(),
        }
    }

    pub(super) fn analysis(&self, depth: u32, nodes: u64) -> Analysis<Action> {
        let moves = match self {
            Self::Move(expert) => expert.best(),
            Self::Opening(opening) => opening.best(),
        };
        Analysis::new(moves, depth, nodes)
    }
}
