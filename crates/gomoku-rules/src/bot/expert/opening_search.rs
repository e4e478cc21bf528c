//! The expert's answers to the decisions in an opening that turn on which colour is ahead.

use super::search::{PLY, Search, WIN};
use super::{Memory, sort_by_key};
use crate::bot::opening::{SAMPLE, likely};
use crate::{Action, Decision, Gomoku, Point};
use alloc::vec::Vec;
use grid_core::{Color, Game, Generator, Meter, RankedMove, Stop, Value};

/// What each further fifth move on offer is taken to cost black.
const OFFER: i32 = 60;

/// Every answer with what it is worth to the player who decides, the best first.
pub(crate) struct OpeningSearch<'a> {
    game: &'a Gomoku,
    search: &'a mut Search,
    answers: Vec<(Action, i32)>,
    top: usize,
}

impl<'a> OpeningSearch<'a> {
    pub(crate) fn new(
        game: &'a Gomoku,
        top: usize,
        memory: &'a mut Memory,
        generator: &mut Generator,
        meter: &Meter,
    ) -> Self {
        let points = game.legal_actions().filter_map(Action::point).collect();
        let first: Vec<Action> =
            likely(game, points, generator).into_iter().map(Action::Place).collect();
        let rest = game.legal_actions().filter(|action| !first.contains(action));
        let answers = first.iter().copied().chain(rest).map(|action| (action, 0)).collect();
        Self { game, search: Search::resume(memory, game, meter), answers, top }
    }

    /// Weighs more answers at each depth. Of an unfinished depth only the first counts.
    pub(crate) fn deepen(&mut self, depth: u16, meter: &mut Meter) -> Result<(), Stop> {
        let (mut weighed, mut without_a_stone) = (Vec::new(), None);
        let mut sample = self.answers.iter().take(self.top.max(SAMPLE * usize::from(depth)));
        let finished = sample.try_for_each(|&(action, _)| {
            let lead = match without_a_stone {
                Some(lead) => lead,
                None => blacks_lead(self.search, action.point(), depth, meter)?,
            };
            without_a_stone = action.point().is_none().then_some(lead);
            weighed.push((action, worth(self.game, action, lead)));
            Ok(())
        });
        if finished.is_ok() || depth == 1 {
            sort_by_key(&mut weighed, |&(_, worth)| -worth);
            let least = weighed.last().map_or(0, |&(_, worth)| worth);
            let rest = self.answers[weighed.len()..].iter().map(|&(action, _)| (action, least));
            self.answers = weighed.into_iter().chain(rest).collect();
        }
        finished
    }

    pub(crate) fn best(&self) -> Vec<RankedMove<Action>> {
        let best = self.answers.iter().take(self.top);
        best.map(|&(action, worth)| RankedMove::new(action, Value::Score(worth))).collect()
    }
}

/// What an answer is worth, if black leads by so much after it. Where the opponent chooses a
/// colour next, any lead is theirs.
fn worth(game: &Gomoku, action: Action, lead: i32) -> i32 {
    let with_offers = |offers: u8| lead - (i32::from(offers) - 1) * OFFER;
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

/// How far black is ahead, with one more stone or none.
fn blacks_lead(
    search: &mut Search,
    stone: Option<Point>,
    depth: u16,
    meter: &mut Meter,
) -> Result<i32, Stop> {
    let (depth, window) = (i32::from(depth) * PLY, [-WIN, WIN]);
    let score = match stone {
        Some(_) => search.after(stone, depth - PLY, window, meter)?,
        None => search.visit(depth, window, meter)?,
    };
    Ok(if search.mover() == Color::Black { score } else { -score })
}
