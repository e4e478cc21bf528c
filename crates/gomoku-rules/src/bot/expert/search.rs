//! Principal variation search, with razoring, futility pruning and the null move.
//!
//! No move is pruned until one is found that does not lose, so a win or a loss holds against
//! every [candidate](Search::candidates). In a thorough search it holds against every legal move.
//! The margins, reductions and costs of moves were tuned together, by self-play on equal time.

use super::Memory;
use super::evaluation::Evaluation;
use super::evaluation::network::Danger;
use super::leaves::{Leaf, Leaves};
use super::node::Node;
use super::table::{Bound, Entry, Table};
use crate::patterns::{PLACES, Patterns, Threat, boxed};
use crate::{Action, Gomoku, Point, Position, Rules};
use alloc::{boxed::Box, vec::Vec};
use grid_core::{Backend, Color, Meter, Stop};

/// A win scores this less the moves of both sides that it takes.
pub(super) const WIN: i32 = 32_000;
/// A score of this size is a win or a loss.
pub(super) const DECIDED: i32 = 30_000;
/// The depth that a quiet move takes. An answer to a threat takes less, and a block none.
pub(super) const PLY: i32 = 8;

/// The longest run of fours that is looked for at a leaf.
const FOURS_AT_A_LEAF: u32 = 12;
/// How far below the window an estimate is hopeless: at once, and for each move of depth.
const RAZOR: [i32; 2] = [90, 120];
/// How far above it an estimate is safe: in danger, and for each move of depth.
const FUTILITY: [i32; 2] = [170, 60];

/// The scores between which a search must be exact. Outside them it gives a bound.
pub(super) type Window = [i32; 2];

#[derive(Clone)]
pub(crate) struct Search {
    pub(super) patterns: Patterns,
    pub(super) evaluation: Evaluation,
    pub(super) table: Table,
    leaves: Leaves,
    /// What the table's scores hold for: the rules, and the passes that count towards their limit.
    pub(super) terms: (Rules, u16),
    /// The moves yet to be tried at each position of the line in hand, with their priors.
    pub(super) moves: Vec<(i32, Point)>,
    /// The two moves before the root, and the line in hand.
    pub(super) stones: Vec<Option<Point>>,
    /// By distance from the root, the move that last refuted one.
    pub(super) killers: Vec<Option<Point>>,
    pub(super) history: Box<[[i16; PLACES]; 2]>,
    /// The moves from the root after which the game is drawn.
    horizon: i32,
    /// Whether a side is lost only when every legal move loses.
    pub(super) is_thorough: bool,
    /// The principal variation of the position that was left last, with its last move first.
    pub(super) variation: Vec<Action>,
}

impl Search {
    /// Takes over what an earlier search has learnt, as far as it holds for this game.
    pub(super) fn resume<'a>(
        Memory { backend, search: kept }: &'a mut Memory,
        game: &Gomoku,
        meter: &Meter,
    ) -> &'a mut Self {
        let (rules, position) = (*game.rules(), game.position());
        let terms = (rules, rules.move_limit().map_or(0, |_| game.passes));
        kept.take_if(|search| search.patterns.variant() != rules.variant());
        let search = kept.get_or_insert_with(|| Self::new(position, terms, *backend));
        if core::mem::replace(&mut search.terms, terms) != terms {
            search.table.clear();
            search.leaves = Leaves::new();
        }
        search.table.begin(meter.memory() / 4 * 3, meter.spent());
        search.history.as_flattened_mut().fill(0);
        search.killers.clear();
        search.killers.resize(2 * position.empty().len() + 4, None);
        let left = |limit| i32::from(limit) - game.move_count() as i32;
        search.horizon = rules.move_limit().map_or(i32::MAX, left);
        search.start(position, game.last_stone());
        search
    }

    fn new(position: &Position, terms: (Rules, u16), backend: Backend) -> Box<Self> {
        Box::new(Self {
            patterns: Patterns::new(position, terms.0.variant()),
            evaluation: Evaluation::new(terms.0.variant(), backend),
            table: Table::default(),
            leaves: Leaves::new(),
            terms,
            moves: Vec::new(),
            stones: Vec::new(),
            killers: Vec::new(),
            history: boxed([0; PLACES]),
            horizon: 0,
            is_thorough: false,
            variation: Vec::new(),
        })
    }

    fn start(&mut self, position: &Position, last_stone: Option<Point>) {
        self.patterns.reset(position);
        self.evaluation.reset(&self.patterns);
        self.moves.clear();
        self.stones.clear();
        self.stones.extend([None, last_stone]);
        self.is_thorough = false;
    }

    #[inline]
    pub(super) fn mover(&self) -> Color {
        self.patterns.position().to_move()
    }

    /// The moves since the root.
    #[inline]
    pub(super) fn ply(&self) -> usize {
        self.stones.len() - 2
    }

    /// The score of a five that comes with so many more moves of both sides.
    pub(super) fn win_in(&self, moves: i32) -> i32 {
        let end = self.ply() as i32 + moves;
        if end <= self.horizon { WIN - end } else { 0 }
    }

    /// How well the side to move stands after a stone or a pass.
    pub(super) fn after(
        &mut self,
        stone: Option<Point>,
        depth: i32,
        [alpha, beta]: Window,
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        // A leaf that is known needs no stone put, unless the game could be drawn by then.
        if let Some(stone) = stone.filter(|_| depth <= 0 && self.win_in(2) != 0)
            && let Some(leaf) = self.leaves.get(self.patterns.position().key_after(stone))
            && let Some(score) = leaf.score(-alpha)
        {
            self.variation.clear();
            return meter.spend(1).map(|()| -score);
        }
        self.stones.push(stone);
        let listed = self.moves.len();
        let score;
        if let Some(stone) = stone {
            self.evaluation.follow(&self.patterns);
            self.patterns.put(stone);
            score = self.visit(depth, [-beta, -alpha], meter);
            self.patterns.undo();
            self.evaluation.undo(&self.patterns);
        } else {
            self.patterns.pass();
            score = self.visit(depth, [-beta, -alpha], meter);
            self.patterns.pass();
        }
        self.stones.pop();
        self.moves.truncate(listed);
        Ok(-score?)
    }

    /// How well the side to move stands.
    pub(super) fn visit(
        &mut self,
        depth: i32,
        window: Window,
        meter: &mut Meter,
    ) -> Result<i32, Stop> {
        meter.spend(1)?;
        self.variation.clear();
        let ([alpha, beta], mover, soonest) = (window, self.mover(), self.win_in(1));
        if soonest == 0 || self.patterns.count(mover, Threat::Five) > 0 {
            return Ok(soonest);
        }
        let mut node = Node::new(depth, window, -self.win_in(2));
        if self.patterns.count(mover.other(), Threat::Five) > 0 {
            self.try_blocks(&mut node, meter)?;
            self.variation = node.variation;
            return Ok(node.best);
        }
        if let Some(moves) = self.evident_win(meter)? {
            return Ok(self.win_in(moves));
        }
        // Mate distance pruning: neither side can win sooner than with an open four.
        if alpha >= soonest - 4 {
            return Ok(soonest - 4);
        } else if beta <= 3 - soonest {
            return Ok(3 - soonest);
        }
        node.danger = self.danger();
        if depth <= 0 {
            return self.quiesce(beta, meter);
        }

        let known = self.probe();
        if let Some(score) = known.and_then(|entry| self.settled_by(entry, &node)) {
            return Ok(score);
        }
        node.estimate = self.leaf().estimate.into();
        if !node.is_principal
            && alpha.abs() < DECIDED - 1
            && let Some(score) = self.prune(&node, meter)?
        {
            return Ok(score);
        }
        let first = known.and_then(|entry| entry.best);
        // Internal iterative reduction.
        if first.is_none() && depth >= 4 * PLY {
            node.depth -= PLY;
        }
        self.try_moves(first, &mut node, meter)?;
        self.store(&node, alpha, meter);
        if node.is_principal {
            self.variation = node.variation;
        }
        Ok(node.best)
    }

    pub(super) fn estimate(&mut self) -> i32 {
        self.evaluation.score(&self.patterns)
    }

    fn leaf(&mut self) -> Leaf {
        let key = self.patterns.position().key();
        self.leaves.get(key).unwrap_or_else(|| {
            let leaf = Leaf { estimate: self.estimate() as i16, is_quiet: false };
            self.leaves.put(key, leaf);
            leaf
        })
    }

    /// A win by fours, or else the estimate.
    fn quiesce(&mut self, beta: i32, meter: &mut Meter) -> Result<i32, Stop> {
        let leaf = self.leaf();
        if let Some(score) = leaf.score(beta) {
            return Ok(score);
        }
        let win = self.win_by_fours(None, FOURS_AT_A_LEAF, meter)?;
        self.leaves.put(self.patterns.position().key(), Leaf { is_quiet: win.is_none(), ..leaf });
        Ok(win.map_or(leaf.estimate.into(), |moves| self.win_in(moves)))
    }

    /// The table counts the moves to a win from its position, and the search from the root.
    fn probe(&self) -> Option<Entry> {
        let entry = self.table.get(self.patterns.position().key())?;
        Some(Entry { score: postponed(entry.score, self.ply() as i32), ..entry })
    }

    fn store(&mut self, node: &Node, alpha: i32, meter: &Meter) {
        let bound = match node.best {
            best if best >= node.beta => Bound::AtLeast,
            best if best > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        let score = postponed(node.best, -(self.ply() as i32));
        let (depth, best, is_proved) = (node.depth, node.best_move, self.is_thorough);
        let entry = Entry { score, depth, best, bound, is_proved };
        self.table.put(self.patterns.position().key(), entry, meter.spent());
    }

    fn settled_by(&self, entry: Entry, node: &Node) -> Option<i32> {
        let is_high = entry.score >= node.beta && entry.bound != Bound::AtMost;
        let is_low = entry.score <= node.alpha && entry.bound != Bound::AtLeast;
        let is_final = is_high && entry.score >= DECIDED || is_low && entry.score <= -DECIDED;
        let holds = match is_final {
            true => {
                (entry.is_proved || !self.is_thorough) && WIN - entry.score.abs() <= self.horizon
            }
            false => entry.depth >= node.depth && (is_high || is_low),
        };
        (holds && !node.is_principal).then_some(entry.score)
    }

    /// A bound, where the estimate is so far from the window that moves are not worth trying.
    fn prune(&mut self, node: &Node, meter: &mut Meter) -> Result<Option<i32>, Stop> {
        let Node { depth, alpha, beta, estimate, .. } = *node;
        if estimate + RAZOR[0] + RAZOR[1] * depth / PLY <= alpha {
            return self.quiesce(beta, meter).map(Some);
        }
        let extra = if node.danger == Danger::None { 0 } else { FUTILITY[0] };
        if estimate - extra - FUTILITY[1] * depth / PLY >= beta {
            return Ok(Some((estimate + beta) / 2));
        }
        if node.danger != Danger::None {
            return Ok(None);
        }
        // The null move.
        let follows_a_stone = self.stones.last().is_some_and(Option::is_some);
        if estimate >= beta && depth >= 3 * PLY && follows_a_stone {
            let score = self.after(None, depth * 3 / 4 - 3 * PLY, [alpha, beta], meter)?;
            return Ok((score >= beta).then_some(beta));
        }
        Ok(None)
    }
}

/// A score, with any win or loss so many moves later.
fn postponed(score: i32, moves: i32) -> i32 {
    if score.abs() >= DECIDED { score - moves * score.signum() } else { score }
}
