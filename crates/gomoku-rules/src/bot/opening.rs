//! The decisions in an opening that turn on which colour is ahead.

use super::search::{PLY, Search};
use super::survey::near_stones;
use crate::{Action, Area, Decision, Gomoku, Point, PointSet};
use alloc::vec::Vec;
use grid_core::{Color, Game, Generator, Meter};

/// How many placements are weighed against each other.
pub(super) const SAMPLE: usize = 16;
/// A score within this of level gives neither colour a clear lead.
const LEVEL: i32 = 100;

/// Whether what is due is such a decision, and not a stone to be chosen as any other move is.
pub(super) fn is_weighed(game: &Gomoku) -> bool {
    match game.decision() {
        None | Some(Decision::Move(_) | Decision::Offer { .. }) => false,
        Some(Decision::Place { .. }) => swap_follows(game),
        Some(_) => true,
    }
}

/// The answer of the levels below expert, which look two moves ahead.
pub(super) fn decide(
    game: &Gomoku,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Option<Action> {
    let mut search = Search::new(game.rules().variant(), meter.memory());
    let mut lead = |point| blacks_lead(&mut search, game, point, meter);
    let points: PointSet = game.legal_actions().filter_map(Action::point).collect();
    match game.decision()? {
        // The opponent may swap next. Each further offer weakens black, so ask more of a leader.
        Decision::Declare { most } => {
            Some(Action::Declare((1 + lead(None) / LEVEL).clamp(1, most.min(5).into()) as u8))
        }
        Decision::Keep => points.iter().min_by_key(|&point| lead(Some(point))).map(Action::Place),
        // Whatever lead this stone gives, the opponent will take.
        Decision::Place { .. } => {
            let sample = likely(game, points, generator).into_iter().take(SAMPLE);
            sample.min_by_key(|&point| lead(Some(point)).abs()).map(Action::Place)
        }
        decision => Some(match lead(None) {
            lead if lead.abs() < LEVEL && decision == Decision::ChooseOrAddTwo => Action::AddTwo,
            0.. => Action::Choose(Color::Black),
            _ => Action::Choose(Color::White),
        }),
    }
}

/// How far black is ahead, with one more stone or none. The mean of two depths evens
/// out the gain of having the move. A search that is cut short counts as level.
fn blacks_lead(search: &mut Search, game: &Gomoku, stone: Option<Point>, meter: &mut Meter) -> i32 {
    let mut next = game.position().clone();
    stone.inspect(|&point| next.put(point));
    let scores = [PLY, 2 * PLY].map(|depth| search.score(&next, depth, meter).unwrap_or(0));
    (scores[0] + scores[1]) / if next.to_move() == Color::Black { 2 } else { -2 }
}

/// The legal points near the stones or the centre, or all if there are none, in any order.
pub(super) fn likely(game: &Gomoku, legal: PointSet, generator: &mut Generator) -> Vec<Point> {
    let position = game.position();
    let near = legal & (near_stones(position, 3) | Area::Inside(5).points(position.size()));
    let mut points: Vec<Point> = if near.is_empty() { legal } else { near }.iter().collect();
    generator.shuffle(&mut points);
    points
}

/// Whether a colour is yet to be chosen before the other player places a stone.
fn swap_follows(game: &Gomoku) -> bool {
    let (mut game, player) = (game.clone(), game.status().turn());
    while game.status().turn() == player
        && game.legal_actions().next().is_some_and(|action| game.play(action).is_ok())
    {}
    game.check(Action::Choose(Color::Black)).is_ok()
}
