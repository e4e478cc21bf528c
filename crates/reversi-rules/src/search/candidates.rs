//! The moves at the root of a search, kept in order as it deepens.

use super::evaluate::DISC;
use super::general::discs;
use super::searcher::{Searcher, Stage};
use crate::{Action, Goal, Position};
use alloc::vec::Vec;
use core::cmp::Reverse;
use grid_core::{RankedMove, Stop, Value};

#[derive(Clone, Copy)]
struct Candidate {
    action: Action,
    child: Position,
    score: i32,
}

#[derive(Clone)]
pub(super) struct Candidates {
    /// Never empty. The first `top` are in order and have their scores; the rest are no better.
    all: Vec<Candidate>,
    top: usize,
    /// A move that gets its score wherever it ranks, and is put after the top in the answer.
    pub(super) watched: Option<Action>,
}

impl Candidates {
    /// `None` if there are no children. Of equal moves, the earlier wins.
    pub(super) fn new(
        children: impl IntoIterator<Item = (Action, Position)>,
        top: usize,
    ) -> Option<Self> {
        let candidate = |(action, child)| Candidate { action, child, score: 0 };
        let all: Vec<_> = children.into_iter().map(candidate).collect();
        let top = top.min(all.len());
        (top > 0).then_some(Self { all, top, watched: None })
    }

    pub(super) fn leader(&self) -> Action {
        self.all[0].action
    }

    /// Whether the answer has only the best move.
    pub(super) fn wants_one(&self) -> bool {
        self.top == 1 && self.watched.is_none()
    }

    /// Orders the moves by evaluation alone, so that even a search with no nodes has an answer.
    pub(super) fn glance(&mut self, searcher: &Searcher) {
        for candidate in &mut self.all {
            candidate.score = -searcher.glance(&candidate.child);
        }
        self.all.sort_by_key(|candidate| Reverse(candidate.score));
    }

    /// Nothing beats a move that ends the game with the whole board, so the others need no search.
    pub(super) fn exact_if_won(&mut self, stage: Stage, goal: Goal) -> Stage {
        let Candidate { action, child, .. } = self.all[0];
        let is_wipeout = -child.margin(goal) == child.size().area() as i32;
        let others_count = self.top > 1 || self.watched.is_some_and(|watched| watched != action);
        if others_count || !child.is_over() || !is_wipeout {
            return stage;
        }
        self.all.truncate(1);
        Stage::EXACT
    }

    /// A move outside the top is only asked whether it beats the last one inside.
    pub(super) fn deepen(&mut self, searcher: &mut Searcher, stage: Stage) -> Result<(), Stop> {
        let stage = stage.after_move();
        for index in 0..self.all.len() {
            let _claim = (index >= self.top)
                .then(|| searcher.claim_one(&mut self.all[index..], |candidate| candidate.child));
            let Candidate { action, child, score: mut guess } = self.all[index];
            if index >= self.top && self.watched != Some(action) {
                let bar = self.all[self.top - 1].score;
                guess = -searcher.probe(&child, stage, !bar)?;
                if guess <= bar {
                    continue;
                }
            }
            let score = searcher.score(&child, stage, -guess).map(|score| -score);
            // A move that has cleared the bar has earned its place, even if the search ends here.
            if score.is_ok() || index >= self.top {
                let score = score.unwrap_or(guess);
                let ranked = &self.all[..index.min(self.top)];
                let place = ranked.partition_point(|other| other.score >= score);
                self.all[index].score = score;
                self.all[place..=index].rotate_right(1);
            }
            score?;
        }
        Ok(())
    }

    /// The top and the watched move, each with its value and its line.
    pub(super) fn ranked(
        &self,
        searcher: &mut Searcher,
        depth: u32,
        is_exact: bool,
    ) -> Vec<RankedMove<Action>> {
        let (mut moves, mut ceiling) = (Vec::new(), f64::MAX);
        let (top, rest) = self.all.split_at(self.top);
        let watched = rest.iter().find(|candidate| Some(candidate.action) == self.watched);
        for &Candidate { action, mut child, score } in top.iter().chain(watched) {
            // The general search ranks a finished win above any estimate, however large.
            ceiling = ceiling.min(discs(score, child.size()));
            let mut ranked = RankedMove::new(action, Value::Discs(ceiling));
            ranked.exact = is_exact;
            if is_exact {
                // The value stands even if the limits cut its line short.
                let _ = searcher.perfect_line(child, -score / DISC, &mut ranked.line);
            }
            while !is_exact
                && ranked.line.len() < depth as usize
                && let Some(reply) = searcher.favourite(&child)
                && child.play(reply).is_ok()
            {
                ranked.line.push(reply);
            }
            moves.push(ranked);
        }
        moves
    }
}
