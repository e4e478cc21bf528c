//! The bot's decisions in an opening.

use super::search::{PLY, Search};
use super::survey::near_stones;
use crate::{Action, Area, Decision, Gomoku, Point, PointSet};
use alloc::vec::Vec;
use grid_core::{Budget, Color, Game, Generator};

/// How many placements are weighed against each other.
const SAMPLE: usize = 16;
/// A score within this of level gives neither colour a clear lead.
const LEVEL: i32 = 100;

/// The answer to a decision, or `None` for a stone that is best chosen as any other move is.
pub(super) fn decide(
    game: &Gomoku,
    decision: Decision,
    generator: &mut Generator,
    budget: &mut Budget,
) -> Option<Action> {
    let (position, mut search) = (game.position(), Search::new(game.rules().variant()));
    // Weighing a position from both sides of a move evens out the gain of having it.
    let mut blacks_lead = |point: Option<Point>| {
        let mut next = position.clone();
        point.inspect(|&point| next.put(point));
        let scores = [PLY, 2 * PLY].map(|depth| search.score(&next, depth, budget).unwrap_or(0));
        (scores[0] + scores[1]) / if next.to_move() == Color::Black { 2 } else { -2 }
    };
    let points: PointSet = game.legal_actions().filter_map(Action::point).collect();
    let point = match decision {
        Decision::Choose | Decision::ChooseOrAddTwo | Decision::ChooseOrOfferTen => {
            return Some(match blacks_lead(None) {
                lead if lead.abs() < LEVEL && decision == Decision::ChooseOrAddTwo => {
                    Action::AddTwo
                }
                0.. => Action::Choose(Color::Black),
                _ => Action::Choose(Color::White),
            });
        }
        // The opponent may swap next. Each further offer weakens black, so ask more of a leader.
        Decision::Declare { most } => {
            let number = (1 + blacks_lead(None) / LEVEL).clamp(1, most.min(5).into());
            return Some(Action::Declare(number as u8));
        }
        Decision::Keep => points.iter().min_by_key(|&point| blacks_lead(Some(point))),
        // Whatever lead this stone gives, the opponent will take.
        Decision::Place { .. } if swap_follows(game) => {
            let mut sample: Vec<Point> = likely(game, points).iter().collect();
            generator.shuffle(&mut sample);
            sample.into_iter().take(SAMPLE).min_by_key(|&point| blacks_lead(Some(point)).abs())
        }
        _ => None,
    };
    point.map(Action::Place)
}

/// The legal points near the stones or the centre, or all if there are none.
fn likely(game: &Gomoku, legal: PointSet) -> PointSet {
    let position = game.position();
    let near = legal & (near_stones(position, 3) | Area::Inside(5).points(position.size()));
    if near.is_empty() { legal } else { near }
}

/// Whether a colour is yet to be chosen before the other player places a stone.
fn swap_follows(game: &Gomoku) -> bool {
    let (mut game, player) = (game.clone(), game.status().turn());
    while game.status().turn() == player
        && game.legal_actions().next().is_some_and(|action| game.play(action).is_ok())
    {}
    game.check(Action::Choose(Color::Black)).is_ok()
}
