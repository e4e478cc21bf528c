//! The decisions in an opening that turn on which colour is ahead.

use super::search::{DECIDED, PLY, Search};
use super::survey::near_stones;
use crate::{Action, Area, Decision, Gomoku, Point, PointSet};
use alloc::vec::Vec;
use core::cmp::Reverse;
use grid_core::{Color, Game, Generator, Meter, RankedMove, Stop, Value};

/// How many placements are weighed against each other, for each move of depth.
const SAMPLE: usize = 16;
/// A score within this of level gives neither colour a clear lead. It is also taken as what each
/// further fifth move on offer costs black.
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
    let mut lead = |point| blacks_lead(&mut search, game, point, 1, meter);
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

/// Every answer with what it is worth to the player who decides, the best first.
pub(super) struct Scales<'a> {
    game: &'a Gomoku,
    search: Search,
    answers: Vec<(Action, i32)>,
    top: usize,
}

impl<'a> Scales<'a> {
    pub(super) fn new(
        game: &'a Gomoku,
        top: usize,
        generator: &mut Generator,
        meter: &Meter,
    ) -> Self {
        let points = game.legal_actions().filter_map(Action::point).collect();
        let first: Vec<Action> =
            likely(game, points, generator).into_iter().map(Action::Place).collect();
        let rest = game.legal_actions().filter(|action| !first.contains(action));
        let answers = first.iter().copied().chain(rest).map(|action| (action, 0)).collect();
        Self { game, search: Search::new(game.rules().variant(), meter.memory()), answers, top }
    }

    /// Weighs more answers at each depth. Of an unfinished depth only the first counts.
    pub(super) fn deepen(&mut self, depth: u16, meter: &mut Meter) -> Result<(), Stop> {
        self.search.widen(depth);
        let (mut weighed, mut without_a_stone) = (Vec::new(), None);
        let mut sample = self.answers.iter().take(self.top.max(SAMPLE * usize::from(depth)));
        let finished = sample.try_for_each(|&(action, _)| {
            let lead = match without_a_stone {
                Some(lead) => lead,
                None => blacks_lead(&mut self.search, self.game, action.point(), depth, meter),
            };
            meter.spend(0)?;
            without_a_stone = action.point().is_none().then_some(lead);
            weighed.push((action, worth(self.game, action, lead).clamp(1 - DECIDED, DECIDED - 1)));
            Ok(())
        });
        if finished.is_ok() || depth == 1 {
            weighed.sort_by_key(|&(_, worth)| Reverse(worth));
            let least = weighed.last().map_or(0, |&(_, worth)| worth);
            let rest = self.answers[weighed.len()..].iter().map(|&(action, _)| (action, least));
            self.answers = weighed.into_iter().chain(rest).collect();
        }
        finished
    }

    pub(super) fn best(&self) -> Vec<RankedMove<Action>> {
        let best = self.answers.iter().take(self.top);
        best.map(|&(action, worth)| RankedMove::new(action, Value::Score(worth))).collect()
    }
}

/// What an answer is worth, if black leads by so much after it. Where the opponent chooses a
/// colour next, any lead is theirs.
fn worth(game: &Gomoku, action: Action, lead: i32) -> i32 {
    let with_offers = |offers: u8| lead - (i32::from(offers) - 1) * LEVEL;
    match action {
        Action::Choose(Color::Black) => with_offers(game.declared().unwrap_or(1)),
        Action::Choose(Color::White) => -with_offers(game.declared().unwrap_or(1)),
        Action::OfferTen => with_offers(10),
        Action::Declare(offers) => -with_offers(offers).abs(),
        Action::Place(_) if game.decision() == Some(Decision::Keep) => -lead,
        Action::Place(_) => -lead.abs(),
        Action::AddTwo | Action::Pass => 0,
    }
}

/// How far black is ahead, with one more stone or none. The mean of this depth and the next evens
/// out the gain of having the move. A search that is cut short counts as level.
fn blacks_lead(
    search: &mut Search,
    game: &Gomoku,
    stone: Option<Point>,
    depth: u16,
    meter: &mut Meter,
) -> i32 {
    let (mut next, depth) = (game.position().clone(), i32::from(depth) * PLY);
    stone.inspect(|&point| next.put(point));
    let scores = [depth, depth + PLY].map(|depth| search.score(&next, depth, meter).unwrap_or(0));
    (scores[0] + scores[1]) / if next.to_move() == Color::Black { 2 } else { -2 }
}

/// The legal points near the stones or the centre, or all if there are none, in any order.
fn likely(game: &Gomoku, legal: PointSet, generator: &mut Generator) -> Vec<Point> {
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
