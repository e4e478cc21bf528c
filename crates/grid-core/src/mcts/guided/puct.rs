//! PUCT, as in AlphaZero.

use super::{exponential, mean_value};
use crate::Generator;
use crate::mcts::tree::{Edge, Node, best_of};
use alloc::vec::Vec;

/// PUCT: an action is tried for its value, and for its prior while it has few visits. One with no
/// visit has its position's mean value. The policy is the share of the visits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Puct {
    /// The weight of the prior. The default is 1.25.
    pub exploration: f32,
    /// The share of Dirichlet noise in the root's priors. The default is 0.25.
    pub noise: f32,
    /// The concentration of that noise. The default is 0.3.
    pub alpha: f32,
    /// The action is drawn by its visits to the power of 1 over this. The default is 1, and 0 takes
    /// the most visited.
    pub temperature: f32,
}

impl Default for Puct {
    fn default() -> Self {
        Self { exploration: 1.25, noise: 0.25, alpha: 0.3, temperature: 1.0 }
    }
}

impl Puct {
    pub(super) fn add_noise<A>(self, edges: &mut [Edge<A>], generator: &mut Generator) {
        let draws: Vec<_> = edges.iter().map(|_| gamma(self.alpha.into(), generator)).collect();
        let sum: f64 = draws.iter().sum();
        for (edge, draw) in edges.iter_mut().zip(draws) {
            edge.prior += self.noise * ((draw / sum) as f32 - edge.prior);
        }
    }

    #[inline]
    pub(super) fn choose<A, K>(self, node: &Node<K>, edges: &[Edge<A>]) -> Option<usize> {
        let urge = self.exploration * libm::sqrtf(node.visits as f32 + 1.0);
        let unvisited = mean_value(node, edges);
        let score = |edge: &Edge<A>| {
            let value = if edge.visits > 0 { edge.mean } else { unvisited };
            value + urge * edge.prior / (edge.visits as f32 + 1.0)
        };
        best_of(edges.iter().map(score).enumerate())
    }

    /// The highest of some logits, each with Gumbel noise, is a draw from their softmax.
    pub(super) fn pick<A>(self, edges: &[Edge<A>], generator: &mut Generator) -> Option<usize> {
        let mut noise = || -self.temperature * libm::log(exponential(generator)) as f32;
        best_of(edges.iter().map(|edge| libm::logf(edge.visits as f32) + noise()).enumerate())
    }
}

pub(super) fn policy<A, K>(node: &Node<K>, edges: &[Edge<A>]) -> Vec<f32> {
    let share = |edge: &Edge<A>| edge.visits as f32 / node.visits as f32;
    edges.iter().map(|edge| if node.visits > 0 { share(edge) } else { edge.prior }).collect()
}

/// A draw from a gamma distribution, which is never 0: a whole number of exponential draws, and the
/// rest of the shape by Jöhnk's method.
fn gamma(shape: f64, generator: &mut Generator) -> f64 {
    let whole: f64 = (0..shape as u32).map(|_| exponential(generator)).sum();
    let rest = shape - libm::floor(shape);
    let beta = loop {
        let [x, y] = [rest, 1.0 - rest].map(|part| libm::exp(-exponential(generator) / part));
        if x + y <= 1.0 && x + y > 0.0 {
            break x / (x + y);
        }
    };
    (whole + beta * exponential(generator)).max(f64::MIN_POSITIVE)
}
