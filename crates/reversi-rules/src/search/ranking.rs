//! The best moves of a position, by iterative deepening.

use super::evaluate::DISC;
use super::general::discs;
use super::searcher::{Searcher, Stage};
use crate::{Action, Position};
use alloc::vec::Vec;
use core::cmp::Reverse;
use grid_core::{Analysis, RankedMove, Stop, Value};

/// The table is grown to hold so many bytes for each node that the question has taken so far,
/// which leaves room for the next stage.
const BYTES_PER_NODE: u64 = 24;

#[derive(Clone, Copy)]
struct Candidate {
    action: Action,
    child: Position,
    score: i32,
}

pub(super) struct Ranking<'a, 'b> {
    searcher: Searcher<'a, 'b>,
    /// Never empty. The first `top` are in order and have their scores; the rest are no better.
    candidates: Vec<Candidate>,
    top: usize,
    /// A move that gets its score wherever it ranks, and is put after the top in the answer.
    watched: Option<Action>,
    /// What the meter had counted before this question.
    spent_before: u64,
}

impl<'a, 'b> Ranking<'a, 'b> {
    /// `None` if there are no children. Of equal moves, the earlier wins.
    pub(super) fn new(
        searcher: Searcher<'a, 'b>,
        children: impl IntoIterator<Item = (Action, Position)>,
        top: usize,
    ) -> Option<Self> {
        let candidate = |(action, child)| Candidate { action, child, score: 0 };
        let candidates: Vec<_> = children.into_iter().map(candidate).collect();
        let (top, spent_before) = (top.min(candidates.len()), searcher.search.meter.spent());
        (top > 0).then_some(Self { searcher, candidates, top, watched: None, spent_before })
    }

    pub(super) fn watching(self, action: Action) -> Self {
        Self { watched: Some(action), ..self }
    }

    pub(super) fn run(
        mut self,
        position: &Position,
        most_depth: u32,
        report: &mut dyn FnMut(&Analysis<Action>),
    ) -> Analysis<Action> {
        let empties = position.empty().len() as u32;
        self.glance();
        let mut answer = self.answer(0, false);
        for stage in self.searcher.stages(empties, most_depth) {
            let (leader, stage) = (self.candidates[0].action, self.exact_if_won(stage));
            if self.make_room().and_then(|()| self.deepen(stage.after_move())).is_err() {
                // Part of a stage can show a better move, but cannot rank several.
                if self.top == 1 && self.watched.is_none() && self.candidates[0].action != leader {
                    answer = self.answer(answer.depth, false);
                }
                break;
            }
            let depth = if let Stage::Ahead(depth) = stage { depth } else { empties };
            answer = self.answer(depth, stage == Stage::EXACT);
            report(&answer);
            if stage == Stage::EXACT {
                break;
            }
        }
        answer.nodes = self.spent();
        answer
    }

    fn spent(&self) -> u64 {
        self.searcher.search.meter.spent() - self.spent_before
    }

    /// Orders the moves by evaluation alone, so that even a search with no nodes has an answer.
    fn glance(&mut self) {
        for candidate in &mut self.candidates {
            candidate.score = -self.searcher.glance(&candidate.child);
        }
        self.candidates.sort_by_key(|candidate| Reverse(candidate.score));
    }

    /// Nothing beats a move that ends the game with the whole board, so the others need no search.
    fn exact_if_won(&mut self, stage: Stage) -> Stage {
        let Candidate { action, child, .. } = self.candidates[0];
        let is_wipeout = -child.margin(self.searcher.search.goal) == child.size().area() as i32;
        let others_count = self.top > 1 || self.watched.is_some_and(|watched| watched != action);
        if others_count || !child.is_over() || !is_wipeout {
            return stage;
        }
        self.candidates.truncate(1);
        Stage::EXACT
    }

    /// The old table and one four times its size must fit the memory together.
    fn make_room(&mut self) -> Result<(), Stop> {
        let wanted = self.spent().saturating_mul(BYTES_PER_NODE);
        let search = &mut self.searcher.search;
        let (bytes, most) = (search.table.bytes() as u64, (search.meter.memory() / 5 * 4) as u64);
        if wanted <= bytes || 4 * bytes > most {
            return Ok(());
        }
        let wanted = wanted.max(4 * bytes);
        search.table.grow(if 4 * wanted > most { most } else { wanted } as usize, search.meter)
    }

    /// A move outside the top is only asked whether it beats the last one inside.
    fn deepen(&mut self, stage: Stage) -> Result<(), Stop> {
        for index in 0..self.candidates.len() {
            let Candidate { action, child, score: mut guess, .. } = self.candidates[index];
            if index >= self.top && self.watched != Some(action) {
                let bar = self.candidates[self.top - 1].score;
                guess = -self.searcher.probe(&child, stage, !bar)?;
                if guess <= bar {
                    continue;
                }
            }
            let score = self.searcher.score(&child, stage, -guess).map(|score| -score);
            // A move that has cleared the bar has earned its place, even if the search ends here.
            if score.is_ok() || index >= self.top {
                let score = score.unwrap_or(guess);
                let ranked = &self.candidates[..index.min(self.top)];
                let place = ranked.partition_point(|other| other.score >= score);
                self.candidates[index].score = score;
                self.candidates[place..=index].rotate_right(1);
            }
            score?;
        }
        Ok(())
    }

    fn answer(&mut self, depth: u32, is_exact: bool) -> Analysis<Action> {
        let (mut moves, mut ceiling) = (Vec::new(), f64::MAX);
        let (top, rest) = self.candidates.split_at(self.top);
        let watched = rest.iter().find(|candidate| Some(candidate.action) == self.watched);
        for &Candidate { action, mut child, score } in top.iter().chain(watched) {
            // The general search ranks a finished win above any estimate, however large.
            ceiling = ceiling.min(discs(score, child.size()));
            let mut ranked = RankedMove::new(action, Value::Discs(ceiling));
            ranked.exact = is_exact;
            if is_exact {
                // The value stands even if the limits cut its line short.
                let _ = self.searcher.perfect_line(child, -score / DISC, &mut ranked.line);
            }
            while !is_exact
                && ranked.line.len() < depth as usize
                && let Some(reply) = self.searcher.favourite(&child)
                && child.play(reply).is_ok()
            {
                ranked.line.push(reply);
            }
            moves.push(ranked);
        }
        Analysis::new(moves, depth, self.spent())
    }
}
