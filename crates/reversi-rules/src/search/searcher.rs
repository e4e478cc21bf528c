//! One way to ask about a position, whichever search answers.

use super::Weights;
use super::claims::Claims;
use super::endgame::{CERTAIN, Certainty, draft};
use super::evaluate::{Custom, DISC, Evaluator};
use super::general::{self, Search, discs, growing, margin_of, narrow, score_of};
use super::notes::Notes;
use super::table::Table;
use super::tuned::{Node, Tuned};
use crate::kernel::with_kernel;
use crate::{Action, Backend, Goal, Position, Square};
use alloc::{boxed::Box, vec::Vec};
use grid_core::{Meter, Size, Stop};

/// How far a search goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// So many discs, which are fewer than the empty squares.
    Ahead(u32),
    /// To the end of the game.
    End(Certainty),
}

impl Stage {
    pub(super) const EXACT: Self = Self::End(CERTAIN);

    /// What is left of it after one move.
    pub(super) fn after_move(self) -> Self {
        match self {
            Self::Ahead(depth) => Self::Ahead(depth.saturating_sub(1)),
            end => end,
        }
    }

    /// Whether it usually takes far longer than starting a thread does.
    fn repays_threads(self, position: &Position) -> bool {
        match self {
            Self::Ahead(depth) => depth >= 9,
            Self::End(_) => position.empty().len() >= 16,
        }
    }
}

/// What is kept from one question to the next.
#[derive(Clone)]
pub(super) struct Memory {
    pub(super) table: Table,
    pub(super) notes: Box<Notes>,
    pub(super) backend: Backend,
    pub(super) weights: Option<Weights>,
    /// The game that the table's entries are of.
    pub(super) game: Option<(Size, Goal)>,
}

impl Memory {
    pub(super) fn new(table_bytes: usize) -> Self {
        let (table, notes) = (Table::new(table_bytes), Box::new(Notes::new()));
        Self { table, notes, backend: Backend::Fastest, weights: None, game: None }
    }

    pub(super) fn with_weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), notes: Box::new(Notes::new()), ..self }
    }

    /// Begins a question.
    pub(super) fn begin(&mut self, position: &Position, goal: Goal) -> &mut Self {
        let game = (position.size(), goal);
        if self.game.replace(game).is_some_and(|before| before != game) {
            self.table.clear();
        }
        self.table.age();
        self
    }

    /// For the question that was begun.
    pub(super) fn searcher<'a, 'b>(
        &'a mut self,
        custom: Option<&'a Custom>,
        meter: &'a mut Meter<'b>,
    ) -> Searcher<'a, 'b> {
        let goal = self.game.map_or(Goal::Most, |(_, goal)| goal);
        let is_tuned = self.game == Some((Size::of::<8, 8>(), Goal::Most));
        let trained = self.weights.as_ref().filter(|_| is_tuned).map(Evaluator::Trained);
        let evaluator = custom.map(Evaluator::Custom).or(trained).unwrap_or(Evaluator::Plain);
        Searcher {
            search: Search { goal, table: &self.table, meter, evaluator },
            backend: is_tuned.then_some(self.backend),
            claims: None,
            notes: &mut self.notes,
            stack: Vec::new(),
        }
    }
}

/// Scores are in units of [`DISC`], and margins in discs.
pub(super) struct Searcher<'a, 'b> {
    pub(super) search: Search<'a, 'b>,
    /// That of the tuned search, in 8×8 Othello.
    pub(super) backend: Option<Backend>,
    /// Only where other threads search too.
    pub(super) claims: Option<&'a Claims>,
    pub(super) notes: &'a mut Notes,
    pub(super) stack: Vec<Node>,
}

impl Searcher<'_, '_> {
    /// Iterative deepening: the searches that lead up to a depth, each ordering the next one's moves.
    pub(super) fn stages(&self, empties: u32, depth: u32) -> impl Iterator<Item = Stage> + use<> {
        // Within so many discs of the end, a deeper estimate costs nearly as much as a proof.
        let (gap, boldest) = match (self.search.evaluator, self.backend) {
            (Evaluator::Trained(_), _) if empties > 14 => (10, 0),
            (_, Some(_)) => (10, CERTAIN),
            (_, None) => (4, CERTAIN),
        };
        let solves = depth >= empties;
        let last = if solves {
            empties.saturating_sub(gap).max(3).min(empties.saturating_sub(1))
        } else {
            depth
        };
        (1..=last)
            .map(Stage::Ahead)
            .chain((boldest..=CERTAIN).filter(move |_| solves).map(Stage::End))
    }

    /// The score with no search, which is not counted as work.
    pub(super) fn glance(&self, position: &Position) -> i32 {
        let (own, opp, moves) =
            (position.own().bits(), position.opp().bits(), position.moves().bits());
        match self.backend {
            Some(backend) => with_kernel!(backend, |kernel| self
                .search
                .evaluator
                .score_bits(kernel, own, opp, moves)),
            None => self.search.leaf(position),
        }
    }

    /// A lower bound on the score if it is above `alpha`, and otherwise an upper bound.
    pub(super) fn probe(
        &mut self,
        position: &Position,
        stage: Stage,
        alpha: i32,
    ) -> Result<i32, Stop> {
        match (self.backend, stage) {
            (Some(backend), _) => self.tuned(backend, position, stage, alpha, alpha + 1),
            (None, Stage::Ahead(depth)) => self.search.probe(position, depth, alpha),
            (None, Stage::End(_)) => {
                let (depth, alpha) =
                    (position.empty().len() as u32, score_of(alpha.div_euclid(DISC)));
                Ok(DISC * margin_of(self.search.probe(position, depth, alpha)?))
            }
        }
    }

    /// [`Self::probe`] in exact margins.
    pub(super) fn probe_exactly(&mut self, position: &Position, alpha: i32) -> Result<i32, Stop> {
        Ok(self.probe(position, Stage::EXACT, alpha * DISC)? / DISC)
    }

    fn tuned(
        &mut self,
        backend: Backend,
        position: &Position,
        stage: Stage,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stop> {
        if self.may_take_threads() && stage.repays_threads(position) {
            let search = |each: &mut Searcher| each.tuned(backend, position, stage, alpha, beta);
            return self.helped_by(|helper| _ = search(helper), search);
        }
        let Self { search: Search { table, meter, evaluator, .. }, notes, stack, .. } = self;
        let (table, evaluator, claims) = (*table, *evaluator, self.claims);
        stack.clear();
        with_kernel!(backend, |kernel| {
            let mut tuned =
                Tuned { kernel, evaluator, table, claims, notes, stack, meter, nodes: 1 };
            let node = &mut Node::new(kernel, position.own().bits(), position.opp().bits());
            let score = match stage {
                Stage::Ahead(depth) => tuned.midgame(node, depth, alpha, beta)?,
                Stage::End(certainty) => {
                    DISC * tuned.endgame(node, alpha.div_euclid(DISC), certainty)?
                }
            };
            tuned.pay().map(|()| score)
        })
    }

    /// The score, which is found the sooner the nearer it is to the guess.
    pub(super) fn score(
        &mut self,
        position: &Position,
        stage: Stage,
        guess: i32,
    ) -> Result<i32, Stop> {
        match (self.backend, stage) {
            // Every board has an even number of squares, so margins are even.
            (_, Stage::End(_)) => {
                let half = (discs(guess, position.size()) as i32 + guess.signum()) / 2;
                let probe =
                    |half| Ok(self.probe(position, stage, (2 * half + 1) * DISC)? / (2 * DISC));
                // The guess is seldom far off, and a step too far costs a whole proof.
                Ok(2 * DISC * narrow(half, [1].into_iter().chain(growing(1)), probe)?)
            }
            (None, _) => {
                narrow(guess, growing(DISC / 2), |alpha| self.probe(position, stage, alpha))
            }
            // An aspiration window, which widens on the side where the score falls outside it.
            (Some(backend), Stage::Ahead(depth)) => {
                let mut step = if depth < 3 { 128 * DISC } else { 3 * DISC / 2 };
                let (mut alpha, mut beta) = (guess - step, guess + step);
                loop {
                    step *= 2;
                    match self.tuned(backend, position, stage, alpha, beta)? {
                        score if score <= alpha => alpha = score - step,
                        score if score >= beta => beta = score + step,
                        score => return Ok(score),
                    }
                }
            }
        }
    }

    /// The exact margin. Quicker searches go first, for a guess and to order the moves.
    pub(super) fn margin(&mut self, position: &Position) -> Result<i32, Stop> {
        let (empties, mut score) = (position.empty().len() as u32, 0);
        for stage in self.stages(empties, u32::MAX) {
            if !matches!(stage, Stage::Ahead(depth) if empties < 14 || depth > empties.min(30) / 3)
            {
                score = self.score(position, stage, score)?;
            }
        }
        Ok(score / DISC)
    }

    /// A move that gets the margin, which the position is known to be worth.
    pub(super) fn move_that_gets(
        &mut self,
        margin: i32,
        position: &Position,
    ) -> Result<Option<(Action, Position)>, Stop> {
        let mut children: Vec<_> = position.children().collect();
        let favourite = self.favourite(position);
        let is_known_to = |child: &Position| {
            let entry = self.backend.and(self.search.table.get(child.bitboards()));
            let (aim, draft) = (-margin * DISC, draft(child.empty().len() as u32, CERTAIN));
            entry.and_then(|entry| entry.settles(aim, draft)).is_some_and(|bound| bound <= aim)
        };
        children.sort_by_cached_key(|(action, child)| {
            (!is_known_to(child), favourite != Some(*action), child.moves().len())
        });
        for (action, child) in children {
            if self.probe_exactly(&child, -margin)? <= -margin {
                return Ok(Some((action, child)));
            }
        }
        Ok(None)
    }

    /// Adds best moves to the end of the game, from a position of a known margin.
    pub(super) fn perfect_line(
        &mut self,
        mut position: Position,
        mut margin: i32,
        line: &mut Vec<Action>,
    ) -> Result<(), Stop> {
        while let Some((action, child)) = self.move_that_gets(margin, &position)? {
            line.push(action);
            (position, margin) = (child, -margin);
        }
        Ok(())
    }

    /// The move that the table holds for a position, or the pass if that is forced.
    pub(super) fn favourite(&self, position: &Position) -> Option<Action> {
        if position.must_pass() {
            return Some(Action::Pass);
        }
        let best = |key| self.search.table.get(key).map(|entry| entry.best);
        match self.backend {
            Some(_) => best(position.bitboards()).map(|bit| Square::from_bit(bit.into()).into()),
            None => position.legal_actions().nth(best(general::key(position))?.into()),
        }
    }
}
