//! Tree search that a network guides, as in AlphaZero. `grid-games` runs it for a whole batch.
//!
//! ```
//! use grid_core::guided::{Search, Settings};
//! use grid_core::{Game, Generator, Player};
//! use reversi_rules::Reversi;
//!
//! let view = Reversi::default().view(Player::First);
//! let mut search = Search::<Reversi>::new(view, Settings::new(32), Generator::new(1))?;
//! while !search.is_done() {
//!     // A network would look at `search.leaf()`. This one knows nothing.
//!     search.answer(|_action| 0.0, 0.0);
//! }
//! assert_eq!(search.found().map(|found| found.policy.len()), Some(4));
//! # Ok::<(), grid_core::Refusal>(())
//! ```

mod gumbel;
mod puct;

pub use gumbel::Gumbel;
pub use puct::Puct;

use super::tree::{Edge, Node, SearchTree};
use crate::{AnalysisError, GameView, Generator, Player, Refusal, Sample};
use alloc::{format, vec::Vec};
use core::fmt;

/// How many hidden games are drawn at once, to share the preparation.
const DRAWN_TOGETHER: u32 = 16;

/// How a search spends its simulations, and what it makes of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Method {
    /// It improves on the network even with very few simulations.
    Gumbel(Gumbel),
    /// AlphaZero's own, which needs hundreds.
    Puct(Puct),
}

/// What a search is to do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// How many leaves are valued, after the root.
    pub simulations: u32,
    /// The default is Gumbel search.
    pub method: Method,
    /// What each action leaves of a value. Below 1, a quick win counts for more.
    pub discount: f32,
}

impl Settings {
    /// Gumbel search with so many simulations, and no discount.
    pub fn new(simulations: u32) -> Self {
        Self { simulations, method: Method::Gumbel(Gumbel::default()), discount: 1.0 }
    }

    /// Sets the method.
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    fn check(self) -> Result<(), Refusal> {
        let within = |name, value: f32, least: f32, most: f32| {
            let sentence = || format!("{name} goes from {least} to {most}, and is not {value}");
            let refusal = || Refusal::new("bad-setting", sentence()).with("setting", name);
            (least..=most).contains(&value).then_some(()).ok_or_else(refusal)
        };
        within("simulations", self.simulations as f32, 1.0, 1e6)?;
        within("discount", self.discount, 0.0, 1.0)?;
        match self.method {
            Method::Gumbel(Gumbel { considered, noise }) => {
                within("considered", considered as f32, 1.0, 1e6)?;
                within("noise", noise, 0.0, 1.0)
            }
            Method::Puct(Puct { exploration, noise, alpha, temperature }) => {
                within("exploration", exploration, 0.0, 100.0)?;
                within("noise", noise, 0.0, 1.0)?;
                within("alpha", alpha, 0.001, 100.0)?;
                within("temperature", temperature, 0.0, 100.0)
            }
        }
    }
}

/// What a search makes of its root.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found<A> {
    /// The action to play.
    pub action: A,
    /// Each legal action with its chance under the improved policy, for a network to learn.
    pub policy: Vec<(A, f32)>,
    /// The mean value for the seat to move.
    pub value: f32,
}

/// A method, with what it keeps at the root.
enum Root {
    Gumbel(gumbel::Halving),
    Puct(Puct),
}

/// The search of one position. It stops at each leaf until it is given the network's answer.
///
/// It has only the mover's view. Where there are secrets, each simulation is played on a game that
/// is drawn from that view, and each answer to an action has its own branch.
pub struct Search<G: Sample> {
    view: G::View,
    settings: Settings,
    generator: Generator,
    tree: SearchTree<G::Action, G::Event>,
    /// `None` until the root has been valued.
    root: Option<Root>,
    /// How many answers it still needs.
    due: u32,
    /// The game at the root, which is the last of these. They are all alike where nothing is hidden.
    drawn: Vec<G>,
    leaf: G,
}

impl<G: Sample<Event: PartialEq>> Search<G> {
    /// Stops at once at the root, which is the first leaf.
    ///
    /// # Errors
    /// When a setting is out of range, the game is over, or no game agrees with the view.
    pub fn new(
        view: G::View,
        settings: Settings,
        mut generator: Generator,
    ) -> Result<Self, Refusal> {
        settings.check()?;
        view.status().require_turn()?;
        let drawn = draw::<G>(&view, settings.simulations, &mut generator);
        let leaf = drawn.last().ok_or(AnalysisError::Contradiction)?.clone();
        let due = settings.simulations + 1;
        let tree =
            SearchTree::with_capacity(due as usize, due as usize * view.legal_actions().len());
        Ok(Self { view, settings, generator, tree, root: None, due, drawn, leaf })
    }

    /// Whether it has had an answer for the root and for each simulation.
    pub fn is_done(&self) -> bool {
        self.due == 0
    }

    /// The game that the network is to value. Where a simulation has ended the game, this is the
    /// root again, and the answer is not used.
    #[inline]
    pub fn leaf(&self) -> &G {
        self.drawn.last().filter(|_| self.leaf.status().is_over()).unwrap_or(&self.leaf)
    }

    /// Takes the logit of each legal action at the leaf, and the leaf's value for the seat to move
    /// there, from −1 to 1. It then goes down to the next leaf.
    #[inline]
    pub fn answer(&mut self, logit: impl Fn(G::Action) -> f32, value: f32) {
        let Some(due) = self.due.checked_sub(1) else { return };
        self.due = due;
        let (status, discount) = (self.leaf.status(), self.settings.discount);
        let first_reward = match (status.turn(), status.outcome()) {
            (Some(mover), _) => {
                let logits = self.leaf.legal_actions().map(|action| (action, logit(action)));
                let edges = self.tree.expand(mover, value, logits);
                softmax(edges);
                self.root
                    .get_or_insert_with(|| Root::new(self.settings, edges, &mut self.generator));
                discount * if mover == Player::First { value } else { -value }
            }
            (None, outcome) => outcome.map_or(0.0, |outcome| outcome.reward(Player::First)),
        };
        self.tree.back_up(first_reward, discount);
        if due > 0 {
            self.descend();
        }
    }

    #[inline]
    fn descend(&mut self) {
        if !G::View::IS_OPEN {
            self.next_drawn();
        }
        self.drawn.last().into_iter().for_each(|root| self.leaf.clone_from(root));
        let key_of = |event| (!G::View::IS_OPEN).then_some(event);
        self.tree.descend(&mut self.leaf, key_of, |depth, _, node, edges| match &mut self.root {
            Some(Root::Gumbel(halving)) if depth == 0 => halving.next(node, edges),
            Some(Root::Puct(puct)) => puct.choose(node, edges),
            _ => gumbel::choose(node, edges),
        });
    }

    /// If no more can be drawn, the last one serves again.
    fn next_drawn(&mut self) {
        if self.drawn.len() == 1 {
            let more = draw::<G>(&self.view, self.due, &mut self.generator);
            self.drawn.splice(0..0, more);
        }
        self.drawn.truncate(self.drawn.len().max(2) - 1);
    }

    /// What it has found so far, or `None` before the first answer.
    pub fn found(&self) -> Option<Found<G::Action>> {
        let (method, root) = (self.root.as_ref()?, self.tree.root());
        let edges = self.tree.edges(root);
        let (chosen, policy) = match method {
            Root::Gumbel(halving) => (halving.winner(root, edges)?, gumbel::policy(root, edges)),
            Root::Puct(puct) => {
                (puct.pick(edges, &mut self.generator.clone())?, puct::policy(root, edges))
            }
        };
        let policy = edges.iter().map(|edge| edge.action).zip(policy).collect();
        Some(Found { action: edges[chosen].action, policy, value: mean_value(root, edges) })
    }
}

impl Root {
    fn new<A>(settings: Settings, edges: &mut [Edge<A>], generator: &mut Generator) -> Self {
        match settings.method {
            Method::Gumbel(gumbel) => {
                Self::Gumbel(gumbel.begin(settings.simulations, edges, generator))
            }
            Method::Puct(puct) => {
                puct.add_noise(edges, generator);
                Self::Puct(puct)
            }
        }
    }
}

/// Games for the root and for up to so many simulations.
fn draw<G: Sample>(view: &G::View, simulations: u32, generator: &mut Generator) -> Vec<G> {
    let count = if G::View::IS_OPEN { 1 } else { DRAWN_TOGETHER.min(simulations + 1) };
    G::samples(view, generator)
        .map(|games| games.take(count as usize).collect())
        .unwrap_or_default()
}

/// Turns logits into chances, none of them 0.
#[inline]
fn softmax<A>(edges: &mut [Edge<A>]) {
    /// Its exponential is still a normal number after a division by the number of actions.
    const LOWEST: f32 = -70.0;
    let most = edges.iter().map(|edge| edge.prior).fold(f32::NEG_INFINITY, f32::max);
    let mut sum = 0.0;
    for edge in &mut *edges {
        edge.prior = libm::expf((edge.prior - most).max(LOWEST));
        sum += edge.prior;
    }
    edges.iter_mut().for_each(|edge| edge.prior /= sum);
}

/// The mean of the network's own value of a node and of all the simulations through it.
#[inline]
fn mean_value<A, K>(node: &Node<K>, edges: &[Edge<A>]) -> f32 {
    let total: f32 = edges.iter().map(|edge| edge.visits as f32 * edge.mean).sum();
    (node.guess + total) / (node.visits as f32 + 1.0)
}

/// A draw from the standard exponential distribution, which is never 0.
fn exponential(generator: &mut Generator) -> f64 {
    (-libm::log1p(-generator.fraction())).max(f64::MIN_POSITIVE)
}

/// The drawn games are not shown.
impl<G: Sample> fmt::Debug for Search<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Search");
        fields.field("settings", &self.settings).field("due", &self.due).finish_non_exhaustive()
    }
}
