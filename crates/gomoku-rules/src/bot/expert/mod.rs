//! The expert: iterative deepening for as long as the limits allow, with the best few moves ranked.
//!
//! - Patterns: Each empty point has one of 15 shapes for each colour and direction, from a table
//!   that is worked out for the variant. A move updates the points on its lines.
//! - Evaluation: A [network](evaluation::network) of 25,000 weights. It turns a point's four shapes into
//!   features, sums those over lines and regions move by move, and turns the sums into a score.
//! - Order of moves: The network also gives each point a prior. A killer move and the history
//!   heuristic add to it.
//! - Search: Principal variation search with aspiration windows, late move reductions by prior,
//!   move count and futility pruning, razoring and the null move.
//! - Threats: Against an open three, or a four and a three, only defences and fours are tried. A
//!   block costs no depth, and a defence less than a move. Each leaf looks for a win by fours.
//! - Proofs: A win or a loss is searched again, with every legal move for the loser.
//! - Openings: Each answer is searched for black's lead. The expert takes the colour that leads,
//!   places stones that leave the game level when the opponent chooses next, and keeps the fifth
//!   move that is worst for black. It takes each further fifth move on offer to cost black 60.
//!
//! What the limits mean here:
//!
//! - Nodes: Positions visited, those of the search for fours included.
//! - Depth: Quiet moves along the main line. Threats are followed further, and unlikely moves less
//!   far.
//! - Memory: Bounds the transposition tables, which start empty and grow with the nodes of a
//!   search. The patterns, the network, its latest scores and the line in hand take up to 3 MB
//!   besides, for each thread.
//! - Hook: Asked about every thousand nodes. The answer is that of the last depth, or a better move
//!   that the next has found.

mod evaluation;
mod fours;
#[cfg(feature = "threads")]
mod helpers;
mod leaves;
mod moves;
mod node;
mod opening_search;
mod root;
mod search;
mod table;

pub(super) use opening_search::OpeningSearch;
pub(super) use search::Search;

use super::level::playable;
use crate::vcf::{Solver, UNLIMITED};
use crate::{Action, Gomoku, Penalty};
use alloc::{boxed::Box, vec::Vec};
use grid_core::{Backend, Game, Meter, RankedMove, Stop, Value};
use root::Line;
use search::{DECIDED, WIN};

/// What an engine keeps from one search to the next.
#[derive(Clone, Default)]
pub(super) struct Memory {
    pub(super) backend: Backend,
    pub(super) search: Option<Box<Search>>,
}

/// The nodes that a proof or a run of fours may take at once. At each depth they get a part of
/// what is spent besides, so neither starves the search, and both end in time.
const SIDE_WORK: u64 = 2_000;

pub(super) struct Expert<'a> {
    game: &'a Gomoku,
    search: &'a mut Search,
    /// Every move, with the `top` best in front.
    lines: Vec<Line>,
    top: usize,
    /// Whether it is still open if continuous fours win.
    seeks_fours: bool,
    /// What the meter had counted before.
    spent_before: u64,
}

impl<'a> Expert<'a> {
    pub(super) fn new(
        game: &'a Gomoku,
        top: usize,
        memory: &'a mut Memory,
        meter: &mut Meter,
    ) -> Self {
        let (position, variant) = (game.position(), game.rules().variant());
        let (search, spent_before) = (Search::resume(memory, game, meter), meter.spent());
        let legal = playable(game, top, meter);
        let (wins, threats) = (position.winning_points(variant), position.threats(variant));
        let (blocks, guess) = (position.blocks(variant), search.estimate());

        let mut points = search.ordered(legal, meter);
        sort_by_key(&mut points, |&point| (!threats.contains(point)).into());
        let pass = (game.stage.is_none() && game.may_pass_freely()) || legal.is_empty();
        let actions = points.into_iter().map(Action::Place);

        let known = |action, score| Line { exact: true, ..Line::new(action, score) };
        let line = |action| match action {
            Action::Place(point) if wins.contains(point) => known(action, search.win_in(1)),
            Action::Place(point) if blocks.contains(point) => Line::new(action, guess),
            Action::Pass if game.passes_in_a_row == 1 => known(action, 0),
            _ if threats.is_empty() => Line::new(action, guess),
            _ => known(action, -search.win_in(2)),
        };
        let mut lines: Vec<Line> = actions.chain(pass.then_some(Action::Pass)).map(line).collect();
        if game.rules().penalty() == Penalty::Loses && lines.len() < top {
            let lost = -search.win_in(1);
            lines.extend(game.forbidden().iter().map(|point| known(point.into(), lost)));
        }
        lines.extend(
            blocks
                .iter()
                .filter(|&block| !legal.contains(block))
                .map(|block| Line::new(block, guess)),
        );
        sort_by_key(&mut lines, Line::rank);
        let top = top.min(lines.len());
        Self { game, search, lines, top, seeks_fours: wins.is_empty(), spent_before }
    }

    /// Searches so many moves deep. What was learnt before a stop is kept.
    pub(super) fn deepen(&mut self, depth: u16, meter: &mut Meter) -> Result<(), Stop> {
        let side_work = SIDE_WORK + (meter.spent() - self.spent_before) / 2;
        meter.share((side_work / 8).min(meter.left() / 8), |meter| self.seek_fours(meter));

        let before = self.lines.clone();
        if let Err(stop) = self.search.rank(&mut self.lines, self.top, depth, meter) {
            // Scores from two depths do not compare.
            if self.lines[..self.top].iter().any(|line| line.depth < depth) {
                self.lines = before;
            } else {
                self.replace_the_lost();
            }
            return Err(stop);
        }
        sort_by_key(&mut self.lines[self.top..], |line| line.is_lost().into());
        meter.share(side_work, |meter| self.prove(meter)).ok();
        // A proof may take more moves than were foreseen, or fewer.
        let ranked = if self.lines.iter().all(Line::is_lost) { self.lines.len() } else { self.top };
        sort_by_key(&mut self.lines[..ranked], Line::rank);
        Ok(())
    }

    /// After an unfinished depth, prefers a move that held at the last one to a move that is now
    /// seen to lose. Its old score does not take it past the others.
    fn replace_the_lost(&mut self) {
        sort_by_key(&mut self.lines, |line| (line.is_lost() || line.depth == 0).into());
        let mut ceiling = WIN;
        for line in self.lines[..self.top].iter_mut().filter(|line| !line.exact && !line.is_lost())
        {
            ceiling = ceiling.min(line.score);
            line.score = ceiling;
        }
        sort_by_key(&mut self.lines[..self.top], Line::rank);
    }

    fn seek_fours(&mut self, meter: &mut Meter) {
        let (position, variant) = (self.game.position(), self.game.rules().variant());
        let solve =
            || Solver::new(variant, meter.memory() / 4).shortest(position, UNLIMITED, meter);
        let attack = self.seeks_fours.then(solve);
        let Some(Ok(fours)) = attack else { return };
        self.seeks_fours = false;
        let Some(fours) = fours else { return };
        let score = self.search.win_in(fours.len() as i32 + 2);
        let first =
            self.lines.iter().position(|line| line.action.point() == fours.first().copied());
        if let Some(index) = first.filter(|_| score > self.lines[0].score.max(0)) {
            let replies = fours.into_iter().skip(1).map(Action::Place).collect();
            self.lines[index] = Line { score, exact: true, replies, ..self.lines[index] };
            (0..index).rev().for_each(|at| self.lines.swap(at, at + 1));
        }
    }

    /// Proves the wins and losses among the best, and all losses if one of those is lost. The
    /// search knows no opening rule, so under one it proves nothing.
    fn prove(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let count = if self.lines[self.top - 1].is_lost() { self.lines.len() } else { self.top };
        let lines = self.lines[..count].iter_mut().filter(|_| self.game.stage.is_none());
        lines
            .filter(|line| !line.exact && line.score.abs() >= DECIDED)
            .try_for_each(|line| self.search.prove(line, meter))
    }

    /// Whether the best moves are all proved to win, or every move's value is proved.
    pub(super) fn is_settled(&self) -> bool {
        let wins = |line: &Line| line.exact && line.score >= DECIDED;
        self.lines[..self.top].iter().all(wins) || self.lines.iter().all(|line| line.exact)
    }

    /// Whether all moves but the best are proved to lose.
    pub(super) fn has_no_choice(&self) -> bool {
        self.lines[1..].iter().all(|line| line.exact && line.is_lost())
    }

    pub(super) fn best(&self) -> Vec<RankedMove<Action>> {
        self.lines[..self.top].iter().map(|line| self.ranked(line)).collect()
    }

    fn ranked(&self, line: &Line) -> RankedMove<Action> {
        let moves = || (WIN - line.score.abs()) as u32;
        let value = match line.score {
            DECIDED.. => Value::WinIn(moves().div_ceil(2)),
            _ if line.is_lost() => Value::LossIn(moves() / 2),
            score => Value::Score(score),
        };
        let mut ranked = RankedMove::new(line.action, value);
        ranked.exact = line.exact;
        // The line ends where the rules would part from it, as at a decision in an opening.
        let mut game = self.game.clone();
        let mut is_played = |action: Action| {
            game.play(action).is_ok_and(|event| event.stone().is_some() || action == Action::Pass)
        };
        if !line.replies.is_empty() && is_played(line.action) {
            ranked.line.extend(line.replies.iter().copied().take_while(|&reply| is_played(reply)));
        }
        ranked
    }
}

/// A stable insertion sort. The lists are short or nearly in order, and each use of the standard
/// sort would add kilobytes to a WebAssembly module.
fn sort_by_key<T>(items: &mut [T], key: impl Fn(&T) -> i32) {
    for mut at in 1..items.len() {
        while at > 0 && key(&items[at - 1]) > key(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}
