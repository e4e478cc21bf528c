//! Positions with the margins that they should be evaluated at.

use crate::games::Turn;
use reversi_rules::{Color, Generator, Position, Size, SquareSet};

#[derive(Clone, Copy)]
pub struct Sample {
    pub own: u64,
    pub opp: u64,
    /// In discs.
    pub target: f32,
    pub moves: u8,
    pub replies: u8,
}

impl Sample {
    pub fn empties(&self) -> u32 {
        (self.own | self.opp).count_zeros()
    }

    pub fn position(&self) -> anyhow::Result<Position> {
        let [own, opp] = [self.own, self.opp].map(SquareSet::from_bits);
        Ok(Position::new(Size::of::<8, 8>(), own, opp, Color::Black)?)
    }
}

/// Adds a game's solved positions and, given a `lambda`, its estimated ones.
///
/// As in TD(λ), a target is its search's value and a share of what later searches corrected. What
/// a random move threw away is no correction.
pub fn add(
    turns: &[Turn],
    lambda: Option<f32>,
    generator: &mut Generator,
    samples: &mut Vec<Sample>,
) {
    // The next turn's value and target, for black.
    let mut later: Option<(f32, f32)> = None;
    for turn in turns.iter().rev().take_while(|turn| turn.exact || lambda.is_some()) {
        let (position, mover) = (turn.position, turn.position.to_move());
        let sign = if mover == Color::Black { 1.0 } else { -1.0 };
        let correction = match later {
            Some((value, target)) if turn.strayed && !turn.exact => sign * (target - value),
            Some((_, target)) if !turn.exact => sign * target - turn.value,
            _ => 0.0,
        };
        let target = turn.value + lambda.unwrap_or(0.0) * correction;
        later = Some((sign * turn.value, sign * target));
        // The first positions repeat, and the last are solved and not evaluated.
        let one_in = match position.empty().len() {
            55.. => 32,
            51.. | ..7 => 6,
            _ => 1,
        };
        if generator.below(one_in) == 0 {
            let [own, opp] = [mover, mover.other()].map(|color| position.discs(color).bits());
            let [moves, replies] =
                [mover, mover.other()].map(|color| position.mobility(color) as u8);
            samples.push(Sample { own, opp, target, moves, replies });
        }
    }
}
