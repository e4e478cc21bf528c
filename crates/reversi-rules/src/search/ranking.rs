//! The best moves of a position, by iterative deepening.

use super::candidates::Candidates;
use super::evaluate::Custom;
use super::searcher::{Memory, Searcher, Stage};
use crate::{Action, Position};
use alloc::vec::Vec;
use grid_core::{Analysis, Meter, Stop};

/// The table is grown to hold so many bytes for each node that the question has taken so far,
/// which leaves room for the next stage.
const BYTES_PER_NODE: u64 = 24;

pub(super) struct Ranking<'a, 'b> {
    pub(super) memory: &'a mut Memory,
    pub(super) custom: Option<&'a Custom>,
    pub(super) meter: &'a mut Meter<'b>,
    pub(super) candidates: Candidates,
}

impl Ranking<'_, '_> {
    pub(super) fn watching(mut self, action: Action) -> Self {
        self.candidates.watched = Some(action);
        self
    }

    pub(super) fn run(
        self,
        position: &Position,
        most_depth: u32,
        report: &mut dyn FnMut(&Analysis<Action>),
    ) -> Analysis<Action> {
        let Self { memory, custom, meter, mut candidates } = self;
        let (empties, spent_before) = (position.empty().len() as u32, meter.spent());
        let mut searcher = memory.searcher(custom, meter);
        candidates.glance(&searcher);
        let answer = Analysis::new(candidates.ranked(&mut searcher, 0, false), 0, 0);
        let stages = searcher.stages(empties, most_depth).collect::<Vec<_>>().into_iter();
        let mut progress = Progress { candidates, stages, answer, empties, spent_before };

        // The table grows while no other thread is at work.
        while progress.stages.len() > 0 {
            let bytes = progress.bytes_to_grow_to(&memory.searcher(custom, meter));
            if bytes.is_some_and(|bytes| memory.table.grow(bytes, meter).is_err()) {
                break;
            }
            let (candidates, stages) = (progress.candidates.clone(), progress.stages.clone());
            let help = |helper: &mut Searcher| {
                let mut candidates = candidates.clone();
                _ = stages.clone().try_for_each(|stage| candidates.deepen(helper, stage));
            };
            let lead = |leader: &mut Searcher| progress.deepen(leader, report);
            if memory.searcher(custom, meter).helped_by(help, lead).is_err() {
                break;
            }
        }
        progress.answer.nodes = meter.spent() - spent_before;
        progress.answer
    }
}

/// How far a question has come.
struct Progress {
    candidates: Candidates,
    stages: alloc::vec::IntoIter<Stage>,
    answer: Analysis<Action>,
    empties: u32,
    /// What the meter had counted before this question.
    spent_before: u64,
}

impl Progress {
    /// Goes through the stages, until the table is too small for the next.
    fn deepen(
        &mut self,
        searcher: &mut Searcher,
        report: &mut dyn FnMut(&Analysis<Action>),
    ) -> Result<(), Stop> {
        while let Some(stage) = self.stages.next() {
            let leader = self.candidates.leader();
            let stage = self.candidates.exact_if_won(stage, searcher.search.goal);
            if let Err(stop) = self.candidates.deepen(searcher, stage) {
                // Part of a stage can show a better move, but cannot rank several.
                if self.candidates.wants_one() && self.candidates.leader() != leader {
                    self.answer.moves = self.candidates.ranked(searcher, self.answer.depth, false);
                }
                return Err(stop);
            }
            let depth = if let Stage::Ahead(depth) = stage { depth } else { self.empties };
            let moves = self.candidates.ranked(searcher, depth, stage == Stage::EXACT);
            self.answer = Analysis::new(moves, depth, self.spent(searcher));
            report(&self.answer);
            if stage == Stage::EXACT {
                self.stages = Default::default();
            } else if self.bytes_to_grow_to(searcher).is_some() {
                break;
            }
        }
        Ok(())
    }

    fn spent(&self, searcher: &Searcher) -> u64 {
        searcher.search.meter.spent() - self.spent_before
    }

    /// The old table and one four times its size must fit the memory together.
    fn bytes_to_grow_to(&self, searcher: &Searcher) -> Option<usize> {
        let wanted = self.spent(searcher).saturating_mul(BYTES_PER_NODE);
        let (table, meter) = (searcher.search.table, &searcher.search.meter);
        let (bytes, most) = (table.bytes() as u64, (meter.memory() / 5 * 4) as u64);
        let grown = wanted.max(4 * bytes);
        let grown = if grown.saturating_mul(4) > most { most } else { grown };
        (wanted > bytes && 4 * bytes <= most).then_some(grown as usize)
    }
}
