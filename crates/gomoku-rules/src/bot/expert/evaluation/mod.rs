//! The network's judgement of a position and its moves. It works in whole numbers, so that every kernel
//! and every target gives the same.

mod dense;
mod features;
mod kernel;
pub(super) mod network;
mod sums;
mod traits;

use crate::patterns::{Change, Patterns, place};
use crate::{Point, Variant};
use alloc::vec::Vec;
use dense::{Dense, PRODUCT_UNIT, dot};
use features::{Features, Halves, MOVE_UNIT, SUM_UNIT, halves, positive};
use grid_core::{Backend, Color};
use kernel::{Chosen, Kernel, with_kernel};
use network::*;
use {sums::Board, traits::Traits};

/// Made by self-play, with the trainer among the repository's tools.
static STORED: &[u8; 2 * CHANNELS * ROWS] = include_bytes!("weights.bin");

/// No estimate is larger.
const MOST: i32 = 4000;
/// A prior is so many times the logarithm of a move's odds of being best.
pub(super) const PRIOR_UNIT: i32 = 256;

#[derive(Clone)]
pub(super) struct Evaluation {
    kernel: Chosen,
    features: Features,
    board: Board,
    first: Dense,
    second: Dense,
    focus: Dense,
    odds: [Halves; 2],
    traits: Traits,
}

impl Evaluation {
    pub(super) fn new(variant: Variant, backend: Backend) -> Self {
        let weights: Vec<Row> = network::read(STORED).collect();
        let roles = [Color::Black, Color::White].map(|color| {
            let (own, other) = (variant.restricts(color), variant.restricts(color.other()));
            network::role(own, other, variant.ends_can_be_blocked())
        });
        Self {
            kernel: backend.into(),
            board: Board::new(&weights[FLOORS.start]),
            first: Dense::new(&weights[FIRST], &weights[FIRST_BIAS]),
            second: Dense::new(&weights[SECOND], &weights[SECOND_BIAS]),
            focus: Dense::new(&weights[FOCUS], &weights[FOCUS_BIAS]),
            odds: [0, 1].map(|layer| halves(&weights[ODDS][layer], UNIT)),
            traits: Traits::new(&weights),
            features: Features::new(weights, roles),
        }
    }

    pub(super) fn reset(&mut self, patterns: &Patterns) {
        self.board.clear(patterns.position().size());
        let changes = patterns.position().empty().into_iter().map(|point| {
            let after = [Color::Black, Color::White].map(|color| patterns.mix(point, color));
            Change { place: place(point), before: [0; 2], after }
        });
        with_kernel!(self.kernel, |kernel| self.board.change(kernel, &mut self.features, changes));
    }

    /// Takes in the last stone, if that is still to do. It is put off, since many positions are settled
    /// without the network, but must be done before the next stone is put.
    #[inline]
    pub(super) fn follow(&mut self, patterns: &Patterns) {
        if !self.board.has_reached(patterns.moves()) {
            self.board.advance();
            with_kernel!(self.kernel, |kernel| {
                self.board.change(kernel, &mut self.features, patterns.changes())
            });
        }
    }

    /// Forgets the stones that were taken back.
    #[inline]
    pub(super) fn undo(&mut self, patterns: &Patterns) {
        self.board.go_back_to(patterns.moves());
    }

    /// How well the side to move stands, if it has no win by fours.
    pub(super) fn score(&mut self, patterns: &Patterns) -> i32 {
        self.follow(patterns);
        let odds = with_kernel!(self.kernel, |kernel| {
            let first = self.summary(kernel, patterns.position().to_move());
            let second = positive(kernel, self.second.apply(kernel, 0, &first));
            dot(kernel, first, self.odds[0]).wrapping_add(dot(kernel, second, self.odds[1]))
        });
        (odds / (PRODUCT_UNIT / SCORE_UNIT as i32)).clamp(-MOST, MOST)
    }

    /// The first dense layer.
    #[inline(always)]
    fn summary(&self, kernel: impl Kernel, mover: Color) -> Halves {
        let (mut inputs, side) = ([Halves::default(); SUMMED], mover as usize);
        for (input, total) in inputs.iter_mut().zip(self.board.last().1) {
            *input = [total[side], total[1 - side]];
        }
        let role = self.features.roles[side];
        positive(kernel, self.first.apply(kernel, role, inputs.as_flattened()))
    }

    /// Adds to each move how much it looks like the best, given the last stone and the one before.
    pub(super) fn add_priors(
        &mut self,
        patterns: &Patterns,
        danger: Danger,
        recent: [Option<Point>; 2],
        moves: &mut [(i32, Point)],
    ) {
        self.follow(patterns);
        with_kernel!(self.kernel, |kernel| {
            let summary = self.summary(kernel, patterns.position().to_move());
            let focus = self.focus.apply(kernel, danger as usize, &summary);
            let traits =
                self.traits.of_moves(kernel, (&self.features, &self.board), patterns, recent);
            for (prior, point) in moves {
                let fit = dot(kernel, traits(*point), focus);
                *prior += i32::from((fit / ((MOVE_UNIT * SUM_UNIT) as i32 / PRIOR_UNIT)) as i16);
            }
        });
    }
}
