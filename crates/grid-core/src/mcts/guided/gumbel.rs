//! Gumbel search, after Danihelka and others, "Policy improvement by planning with Gumbel" (2022).

use super::exponential;
use crate::Generator;
use crate::mcts::tree::{Edge, Node, best_of};
use alloc::vec::Vec;

/// The values of a node's actions, scaled to run from 0 to 1, are worth `SCALE` logits for each visit
/// of the most visited one and for `HEAD_START` more. Both are the usual values.
const SCALE: f32 = 0.1;
const HEAD_START: f32 = 50.0;

/// Gumbel search: it draws some actions from the network's policy, and finds the best of them by
/// sequential halving.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Gumbel {
    /// How many actions are drawn. The default is 16.
    pub considered: u32,
    /// The scale of the noise that draws them: 1, the default, to learn, and 0 for the strongest play.
    pub noise: f32,
}

impl Default for Gumbel {
    fn default() -> Self {
        Self { considered: 16, noise: 1.0 }
    }
}

/// Sequential halving at the root. In a round each remaining action gets one visit. A phase is some
/// rounds, after which the better half remain.
pub(super) struct Halving {
    /// For each action, its logit with its noise.
    scores: Vec<f32>,
    visits_per_phase: u32,
    remaining: u32,
    /// The rounds that are over, which is also the number of visits that the next action has had.
    rounds: u32,
    left_in_round: u32,
    left_in_phase: u32,
}

impl Gumbel {
    pub(super) fn begin<A>(
        self,
        simulations: u32,
        edges: &[Edge<A>],
        generator: &mut Generator,
    ) -> Halving {
        let mut noise = || -self.noise * libm::log(exponential(generator)) as f32;
        let scores = edges.iter().map(|edge| libm::logf(edge.prior) + noise()).collect();
        let remaining = self.considered.min(edges.len() as u32).max(1);
        let visits_per_phase = simulations / remaining.next_power_of_two().ilog2().max(1);
        let left_in_phase = (visits_per_phase / remaining).max(1);
        Halving {
            scores,
            visits_per_phase,
            remaining,
            rounds: 0,
            left_in_round: remaining,
            left_in_phase,
        }
    }
}

impl Halving {
    fn best_with<A, K>(&self, visits: u32, node: &Node<K>, edges: &[Edge<A>]) -> Option<usize> {
        let bonus = Bonus::new(node, edges);
        let due = edges.iter().enumerate().filter(|(_, edge)| edge.visits == visits);
        best_of(due.map(|(place, edge)| (place, self.scores[place] + bonus.of(edge))))
    }

    #[inline]
    pub(super) fn next<A, K>(&mut self, node: &Node<K>, edges: &[Edge<A>]) -> Option<usize> {
        let chosen = self.best_with(self.rounds, node, edges);
        self.left_in_round -= 1;
        if self.left_in_round == 0 {
            self.rounds += 1;
            self.left_in_phase -= 1;
            if self.left_in_phase == 0 {
                self.remaining = (self.remaining / 2).max(self.remaining.min(2));
                self.left_in_phase = (self.visits_per_phase / self.remaining).max(1);
            }
            self.left_in_round = self.remaining;
        }
        chosen
    }

    pub(super) fn winner<A, K>(&self, node: &Node<K>, edges: &[Edge<A>]) -> Option<usize> {
        self.best_with(edges.iter().map(|edge| edge.visits).max()?, node, edges)
    }
}

/// What the search adds to each action's logit. It is 0 for the best.
struct Bonus {
    best: f32,
    /// Logits for each unit of value.
    rate: f32,
    /// The value of an action with no visit: the network's own, mixed with those of the others.
    unvisited: f32,
}

impl Bonus {
    #[inline]
    fn new<A, K>(node: &Node<K>, edges: &[Edge<A>]) -> Self {
        let (mut weight, mut total, mut most_visits, mut tried) = (0.0, 0.0, 0, 0);
        let (mut low, mut high) = (f32::INFINITY, f32::NEG_INFINITY);
        for edge in edges.iter().filter(|edge| edge.visits > 0) {
            (weight, total) = (weight + edge.prior, total + edge.prior * edge.mean);
            (low, high) = (low.min(edge.mean), high.max(edge.mean));
            (most_visits, tried) = (most_visits.max(edge.visits), tried + 1);
        }
        let visits = node.visits as f32;
        let searched = if tried > 0 { total / weight } else { 0.0 };
        let unvisited = (node.guess + visits * searched) / (visits + 1.0);
        let range = (high.max(unvisited) - low.min(unvisited)).max(1e-8);
        let best = if tried < edges.len() { high.max(unvisited) } else { high };
        Self { best, rate: SCALE * (HEAD_START + most_visits as f32) / range, unvisited }
    }

    #[inline]
    fn of<A>(&self, edge: &Edge<A>) -> f32 {
        self.rate * (if edge.visits > 0 { edge.mean } else { self.unvisited } - self.best)
    }

    /// Each action's chance under the improved policy, times some number that is the same for all.
    #[inline]
    fn weights<A>(&self, edges: &[Edge<A>]) -> impl Iterator<Item = f32> + Clone {
        let unvisited = libm::expf(self.rate * (self.unvisited - self.best));
        let factor = move |edge: &Edge<A>| {
            if edge.visits > 0 { libm::expf(self.of(edge)) } else { unvisited }
        };
        edges.iter().map(move |edge| edge.prior * factor(edge))
    }
}

/// Below the root: the action whose share of the visits is furthest behind the improved policy.
#[inline]
pub(super) fn choose<A, K>(node: &Node<K>, edges: &[Edge<A>]) -> Option<usize> {
    if node.visits == 0 {
        return best_of(edges.iter().map(|edge| edge.prior).enumerate());
    }
    let bonus = Bonus::new(node, edges);
    let weights = bonus.weights(edges);
    let per_visit = weights.clone().sum::<f32>() / (node.visits as f32 + 1.0);
    let behind = weights.zip(edges).map(|(weight, edge)| weight - per_visit * edge.visits as f32);
    best_of(behind.enumerate())
}

pub(super) fn policy<A, K>(node: &Node<K>, edges: &[Edge<A>]) -> Vec<f32> {
    let bonus = Bonus::new(node, edges);
    let sum: f32 = bonus.weights(edges).sum();
    bonus.weights(edges).map(|weight| weight / sum).collect()
}
