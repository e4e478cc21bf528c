//! A computer player for any game: Monte Carlo tree search.

#[cfg(feature = "search")]
pub mod guided;
mod tree;

use crate::{Analysis, AnalysisError, Analyst, Game, GameView, Generator, Level, Limits, Meter};
use crate::{Outcome, Player, RankedMove, Sample, Stop, Value};
use alloc::vec::Vec;
use core::{cmp::Reverse, fmt, iter, marker::PhantomData};
use tree::{Edge, Node, SearchTree, best_of};

/// The weight of exploration in UCT, for rewards from −1 to 1. The theory's √2 is for the worst case.
const EXPLORATION: f32 = 1.0;
/// What each action leaves of a reward, so that a quick win counts for more, and so does a slow loss.
const DISCOUNT: f32 = 0.995;
/// The simulations of depth 1.
const FIRST_SIMULATIONS: u32 = 128;

/// Monte Carlo tree search (UCT) with random playouts: an [`Analyst`] for any game that is [`Sample`].
///
/// It sees only the view, and draws a game that agrees with it for each simulation. Where the view
/// is an [`OpenView`](crate::OpenView) it also proves wins, draws and losses, and ends when it has
/// solved the position. Any other value is a [`Value::Score`] from −1,000 to 1,000.
///
/// A node is an action played. Depth 1 is 128 simulations, and each further depth doubles them.
/// Easy, medium and hard spend 1,000, 20,000 and 500,000 nodes.
///
/// ```
/// use grid_core::{Analyst, Game, Limits, Mcts, Player, Value};
/// use gomoku_rules::Gomoku;
///
/// let mut game = Gomoku::default();
/// for point in "h8 a1 i8 a3 j8 a5 k8 g8".split(' ') {
///     game.play(point.parse()?)?;
/// }
/// let analysis = Mcts::<Gomoku>::default().analyze(&game.view(Player::First), &mut Limits::new(10_000))?;
/// assert_eq!((analysis.best(), analysis.moves[0].value), ("l8".parse().ok(), Value::WinIn(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Mcts<G>(PhantomData<fn() -> G>);

impl<G> Default for Mcts<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G> fmt::Debug for Mcts<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Mcts")
    }
}

impl<G: Sample> Analyst for Mcts<G> {
    type View = G::View;
    type Action = G::Action;

    fn analyze_with(
        &mut self,
        view: &G::View,
        limits: &mut Limits,
        report: &mut dyn FnMut(&Analysis<G::Action>),
    ) -> Result<Analysis<G::Action>, AnalysisError> {
        let (top, depth) = (limits.top(), limits.depth());
        search::<G>(view, (top, depth), &mut Generator::new(0), limits, report)
    }

    fn choose(
        &mut self,
        view: &G::View,
        level: Level,
        generator: &mut Generator,
        limits: &mut Limits,
    ) -> Option<G::Action> {
        let nodes = match level {
            Level::Easy => 1_000,
            Level::Medium => 20_000,
            Level::Hard => 500_000,
            Level::Expert => u64::MAX,
        };
        let actions = view.legal_actions();
        if actions.len() < 2 {
            return actions.last();
        }
        let reach = (1, limits.depth());
        match limits.share(nodes, |meter| search::<G>(view, reach, generator, meter, &mut |_| ())) {
            Ok(analysis) => analysis.best(),
            Err(_) => generator.pick(actions),
        }
    }
}

fn search<G: Sample>(
    view: &G::View,
    (top, deepest): (usize, u32),
    generator: &mut Generator,
    meter: &mut Meter,
    report: &mut dyn FnMut(&Analysis<G::Action>),
) -> Result<Analysis<G::Action>, AnalysisError> {
    let mover = view.status().turn().ok_or(AnalysisError::GameOver)?;
    let mut games = G::samples(view, generator).map_err(|_| AnalysisError::Contradiction)?;
    let mut tree = SearchTree::with_capacity(0, 0);
    let first = games.next().ok_or(AnalysisError::Contradiction)?;
    expand(&mut tree, mover, &first, generator);

    let (begun, mut depth) = (meter.spent(), 0);
    'deepening: while depth < deepest && (depth == 0 || tree.proof.is_none()) {
        let due = FIRST_SIMULATIONS.saturating_mul(2_u32.saturating_pow(depth));
        while tree.root().visits < due && tree.proof.is_none() {
            let Some(game) = games.next() else { break 'deepening };
            if simulate(&mut tree, game, generator, meter).is_err() {
                break 'deepening;
            }
        }
        depth += 1;
        report(&Analysis::new(ranked::<G>(&tree, top), depth, meter.spent() - begun));
        if due == u32::MAX {
            break;
        }
    }
    Ok(Analysis::new(ranked::<G>(&tree, top), depth, meter.spent() - begun))
}

fn expand<G: Game>(
    tree: &mut SearchTree<G::Action>,
    mover: Player,
    game: &G,
    generator: &mut Generator,
) {
    let edges = tree.expand(mover, 0.0, game.legal_actions().map(|action| (action, 0.0)));
    // Equal actions are tried in this order, which must not favour a side of the board.
    generator.shuffle(edges);
    if G::View::IS_OPEN {
        tree.prove_endings(game);
    }
}

fn simulate<G: Game>(
    tree: &mut SearchTree<G::Action>,
    mut game: G,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let depth =
        tree.descend(&mut game, |_| None, |_, game, node, edges| most_urgent(game, node, edges));
    meter.spend(depth.max(1) as u64)?;
    // Most leaves are never seen again, so one gets its actions only at its second visit.
    let is_due = tree.leaf().is_some_and(|leaf| leaf.proof.is_none() && leaf.visits > 0);
    if let Some(mover) = game.status().turn().filter(|_| is_due) {
        meter.spend(game.legal_actions().len() as u64)?;
        if tree.bytes() < meter.memory().min(u32::MAX as usize) {
            expand(tree, mover, &game, generator);
        }
    }
    let first_reward = match tree.leaf().and_then(|leaf| leaf.proof) {
        Some(proof) => proof.outcome.reward(Player::First),
        None => play_out(game, generator, meter)?,
    };
    tree.back_up(first_reward, DISCOUNT);
    Ok(())
}

/// The action with the highest upper confidence bound. A proved loss is never tried again.
fn most_urgent<G: Game>(game: &G, node: &Node<()>, edges: &[Edge<G::Action>]) -> Option<usize> {
    let log_visits = libm::logf(node.visits.max(1) as f32);
    let urgency = |edge: &Edge<G::Action>| match (edge.proof, edge.visits) {
        (Some(proof), _) if proof.worth(edge.mover) < 0 => f32::NEG_INFINITY,
        (_, 0) => f32::INFINITY,
        (_, visits) => edge.mean + EXPLORATION * libm::sqrtf(log_visits / visits as f32),
    };
    let is_legal = |edge: &Edge<G::Action>| G::View::IS_OPEN || game.check(edge.action).is_ok();
    let legal = edges.iter().enumerate().filter(|(_, edge)| is_legal(edge));
    best_of(legal.map(|(place, edge)| (place, urgency(edge))))
}

/// Plays at random to the end, and returns the first seat's reward.
fn play_out<G: Game>(
    mut game: G,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Result<f32, Stop> {
    let mut kept = 1.0;
    while generator.pick(game.legal_actions()).is_some_and(|action| game.play(action).is_ok()) {
        meter.spend(1)?;
        kept *= DISCOUNT;
    }
    Ok(game.status().outcome().map_or(0.0, |outcome| kept * outcome.reward(Player::First)))
}

/// Proved wins come first and proved losses last. Between them the most visited is the most trusted.
fn merit<A>(edge: &Edge<A>) -> (i32, u32, i32) {
    (edge.proof.map_or(0, |proof| proof.worth(edge.mover)), edge.visits, score(edge))
}

fn score<A>(edge: &Edge<A>) -> i32 {
    libm::roundf(edge.mean * 1000.0) as i32
}

fn ranked<G: Game>(tree: &SearchTree<G::Action>, top: usize) -> Vec<RankedMove<G::Action>> {
    let mut edges: Vec<_> = tree.edges(tree.root()).iter().collect();
    edges.sort_by_key(|edge| Reverse(merit(edge)));
    let rank = |edge: &Edge<G::Action>| {
        let value = match edge.proof.map(|proof| (proof.outcome, proof.moves.into())) {
            Some((Outcome::Win(winner), moves)) if winner == edge.mover => Value::WinIn(moves),
            Some((Outcome::Win(_), moves)) => Value::LossIn(moves),
            Some(_) => Value::Score(0),
            None => Value::Score(score(edge)),
        };
        // What follows a hidden answer is no one line.
        let replies = iter::successors(Some(edge), |edge| {
            let (_, node) = tree.after(edge).next().filter(|_| G::View::IS_OPEN)?;
            let best = tree.edges(node).iter().max_by_key(|reply| merit(reply))?;
            (best.visits > 0 || best.proof.is_some()).then_some(best)
        });
        let line = replies.map(|edge| edge.action).collect();
        RankedMove { action: edge.action, value, exact: edge.proof.is_some(), line }
    };
    edges.into_iter().take(top).map(rank).collect()
}
