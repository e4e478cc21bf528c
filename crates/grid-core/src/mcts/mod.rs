//! A computer player for any game: Monte Carlo tree search.

mod tree;

use crate::{Analysis, AnalysisError, Analyst, Game, GameView, Generator, Level, Limits, Meter};
use crate::{Outcome, Player, RankedMove, Sample, Stop, Value};
use alloc::vec::Vec;
use core::{cmp::Reverse, fmt, iter, marker::PhantomData};
use tree::{Node, SearchTree, reward};

/// The weight of exploration in UCT, for rewards from −1 to 1. The theory's √2 is for the worst case.
const EXPLORATION: f64 = 1.0;
/// What each action leaves of a reward, so that a quick win counts for more, and so does a slow loss.
const DISCOUNT: f64 = 0.995;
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
    let actions = shuffled(view.legal_actions(), generator);
    let mut tree = SearchTree::new(mover, &actions, meter.memory(), G::View::IS_OPEN);
    tree.prove_endings(&games.next().ok_or(AnalysisError::Contradiction)?);

    let (begun, mut depth) = (meter.spent(), 0);
    'deepening: while depth < deepest && (depth == 0 || tree.root().proof.is_none()) {
        let due = FIRST_SIMULATIONS.saturating_mul(2_u32.saturating_pow(depth));
        while tree.root().visits < due && tree.root().proof.is_none() {
            let Some(game) = games.next() else { break 'deepening };
            if simulate(&mut tree, game, generator, meter).is_err() {
                break 'deepening;
            }
        }
        depth += 1;
        report(&Analysis::new(ranked(&tree, top), depth, meter.spent() - begun));
        if due == u32::MAX {
            break;
        }
    }
    Ok(Analysis::new(ranked(&tree, top), depth, meter.spent() - begun))
}

/// Equal actions are tried in this order, which must not favour a side of the board.
fn shuffled<A>(actions: impl Iterator<Item = A>, generator: &mut Generator) -> Vec<A> {
    let mut actions: Vec<A> = actions.collect();
    generator.shuffle(&mut actions);
    actions
}

fn simulate<G: Game>(
    tree: &mut SearchTree<G::Action>,
    mut game: G,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let (leaf, depth) = tree.descend(&mut game, urgency);
    let (mut proof, was_visited) = (leaf.proof, leaf.visits > 0);
    meter.spend(depth.max(1) as u64)?;
    // Most leaves are never seen again, so one gets its children only at its second visit.
    if let (None, true, Some(mover)) = (proof, was_visited, game.status().turn()) {
        let actions = shuffled(game.legal_actions(), generator);
        meter.spend(actions.len() as u64)?;
        tree.expand(mover, &actions);
        proof = tree.prove_endings(&game);
    }
    let first_reward = match proof {
        Some(proof) => reward(proof.outcome, Player::First),
        None => play_out(game, generator, meter)?,
    };
    tree.back_up(first_reward, DISCOUNT);
    Ok(())
}

/// The upper confidence bound of a parent's children. A proved loss is never tried again.
fn urgency<A>(parent: &Node<A>) -> impl Fn(&Node<A>) -> f64 + use<A> {
    let log_visits = libm::log(parent.visits.max(1).into());
    move |child| match (child.proof, child.visits) {
        (Some(proof), _) if proof.worth(child.mover) < 0 => f64::NEG_INFINITY,
        (_, 0) => f64::INFINITY,
        (_, visits) => child.mean() + EXPLORATION * libm::sqrt(log_visits / f64::from(visits)),
    }
}

/// Plays at random to the end, and returns the first seat's reward.
fn play_out<G: Game>(
    mut game: G,
    generator: &mut Generator,
    meter: &mut Meter,
) -> Result<f64, Stop> {
    let mut kept = 1.0;
    while generator.pick(game.legal_actions()).is_some_and(|action| game.play(action).is_ok()) {
        meter.spend(1)?;
        kept *= DISCOUNT;
    }
    Ok(game.status().outcome().map_or(0.0, |outcome| kept * reward(outcome, Player::First)))
}

/// Proved wins come first and proved losses last. Between them the most visited is the most trusted.
fn merit<A>(node: &Node<A>) -> (i32, u32, i32) {
    (node.proof.map_or(0, |proof| proof.worth(node.mover)), node.visits, score(node))
}

fn score<A>(node: &Node<A>) -> i32 {
    libm::round(node.mean() * 1000.0) as i32
}

fn ranked<A: Copy>(tree: &SearchTree<A>, top: usize) -> Vec<RankedMove<A>> {
    let mut children: Vec<_> = tree.children(tree.root()).collect();
    children.sort_by_key(|child| Reverse(merit(child)));
    let rank = |child: &Node<A>| {
        let value = match child.proof.map(|proof| (proof.outcome, proof.moves.into())) {
            Some((Outcome::Win(winner), moves)) if winner == child.mover => Value::WinIn(moves),
            Some((Outcome::Win(_), moves)) => Value::LossIn(moves),
            Some(_) => Value::Score(0),
            None => Value::Score(score(child)),
        };
        // What follows a hidden answer is no one line.
        let replies = iter::successors(Some(child), |node| {
            let best = tree.children(node).max_by_key(|reply| merit(reply))?;
            (tree.is_open() && (best.visits > 0 || best.proof.is_some())).then_some(best)
        });
        let line = replies.filter_map(|node| node.action).collect();
        Some(RankedMove { action: child.action?, value, exact: child.proof.is_some(), line })
    };
    children.into_iter().take(top).filter_map(rank).collect()
}
