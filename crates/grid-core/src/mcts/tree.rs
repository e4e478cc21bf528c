//! The tree of a Monte Carlo search.
//!
//! A simulation has two halves, [`SearchTree::descend`] and [`SearchTree::back_up`], and the tree
//! neither chooses its way down nor values a leaf. So playouts and networks share it, and many trees
//! can stop at a leaf each while one network values them all.

use crate::{Game, Outcome, Player};
use alloc::vec::Vec;
use core::{iter, ops::Range};

/// What is known of one action after one line of play.
pub(super) struct Edge<A> {
    pub(super) action: A,
    pub(super) mover: Player,
    pub(super) visits: u32,
    /// The mover's mean reward, from −1 to 1.
    pub(super) mean: f32,
    /// The chance that a network gave the action.
    #[cfg_attr(not(feature = "search"), allow(dead_code))]
    pub(super) prior: f32,
    pub(super) proof: Option<Proof>,
    /// The first of the nodes that it has led to.
    next: Link,
}

/// A decision. Where there are secrets, one action leads to several, which differ in who moves or in `key`.
pub(super) struct Node<K> {
    mover: Player,
    key: Option<K>,
    /// The sum of its edges' visits.
    pub(super) visits: u32,
    /// The value that a network gave it, for the mover.
    #[cfg_attr(not(feature = "search"), allow(dead_code))]
    pub(super) guess: f32,
    edges: Range<u32>,
    sibling: Link,
}

/// The index of a node. Nothing leads to the root, so its index stands for none.
type Link = u32;
const NONE: Link = 0;

/// How the game ends under best play.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) outcome: Outcome,
    /// The most moves that the winner needs, this edge's included.
    pub(super) moves: u16,
}

impl Proof {
    /// More is better for the seat: a quick win, a slow win, a draw, a slow loss, a quick loss.
    pub(super) fn worth(self, seat: Player) -> i32 {
        self.outcome.reward(seat) as i32 * (0x10000 - i32::from(self.moves))
    }
}

impl<A> Edge<A> {
    fn prove(&mut self, outcome: Outcome, later_moves: u16) {
        let moves = later_moves.saturating_add((outcome == Outcome::Win(self.mover)).into());
        self.proof = Some(Proof { outcome, moves });
    }
}

/// `K` is what the search tells apart of an action's results, beyond who moves next.
pub(super) struct SearchTree<A, K = ()> {
    nodes: Vec<Node<K>>,
    edges: Vec<Edge<A>>,
    /// The steps of the simulation under way, as indices of a node and of one of its edges.
    path: Vec<(u32, u32)>,
    /// The key of the node that would follow them.
    key: Option<K>,
    /// How the game ends from the root.
    pub(super) proof: Option<Proof>,
}

impl<A: Copy, K: PartialEq> SearchTree<A, K> {
    /// A tree whose first expansion gives its root.
    pub(super) fn with_capacity(nodes: usize, edges: usize) -> Self {
        let (nodes, edges) = (Vec::with_capacity(nodes), Vec::with_capacity(edges));
        Self { nodes, edges, path: Vec::new(), key: None, proof: None }
    }

    /// The most bytes that it can hold, since a growing vector has up to twice the room that it uses.
    pub(super) fn bytes(&self) -> usize {
        2 * (size_of_val(&*self.nodes) + size_of_val(&*self.edges))
    }

    pub(super) fn root(&self) -> &Node<K> {
        &self.nodes[0]
    }

    #[inline]
    pub(super) fn edges(&self, node: &Node<K>) -> &[Edge<A>] {
        &self.edges[node.edges.start as usize..node.edges.end as usize]
    }

    /// The nodes that an action has led to, with their indices.
    pub(super) fn after(&self, edge: &Edge<A>) -> impl Iterator<Item = (Link, &Node<K>)> {
        let linked = |link: Link| (link != NONE).then(|| (link, &self.nodes[link as usize]));
        iter::successors(linked(edge.next), move |(_, node)| linked(node.sibling))
    }

    /// The last action of the simulation under way.
    pub(super) fn leaf(&self) -> Option<&Edge<A>> {
        self.path.last().map(|&(_, edge)| &self.edges[edge as usize])
    }

    /// Plays down from the root, on a game as it stands there, until it leaves the tree or comes to a
    /// proof. `choose` is given the depth, and picks among a node's edges. Returns the depth reached.
    #[inline]
    pub(super) fn descend<G: Game<Action = A>>(
        &mut self,
        game: &mut G,
        key_of: impl Fn(G::Event) -> Option<K>,
        mut choose: impl FnMut(usize, &G, &Node<K>, &[Edge<A>]) -> Option<usize>,
    ) -> usize {
        self.path.clear();
        let mut at = 0;
        loop {
            let node = &self.nodes[at as usize];
            let Some(chosen) = choose(self.path.len(), game, node, self.edges(node)) else { break };
            let index = node.edges.start + chosen as u32;
            let edge = &self.edges[index as usize];
            let Ok(event) = game.play(edge.action) else { break };
            self.path.push((at, index));
            self.key = key_of(event);
            let mover = game.status().turn().filter(|_| edge.proof.is_none());
            let is_next = |node: &Node<K>| Some(node.mover) == mover && node.key == self.key;
            let Some((next, _)) = self.after(edge).find(|(_, node)| is_next(node)) else { break };
            at = next;
        }
        self.path.len()
    }

    /// Adds the decision at which the simulation has stopped, and returns its edges.
    #[inline]
    pub(super) fn expand(
        &mut self,
        mover: Player,
        guess: f32,
        priors: impl Iterator<Item = (A, f32)>,
    ) -> &mut [Edge<A>] {
        let (first, link) = (self.edges.len(), self.nodes.len() as Link);
        self.edges.extend(priors.map(|(action, prior)| Edge {
            action,
            mover,
            prior,
            visits: 0,
            mean: 0.0,
            proof: None,
            next: NONE,
        }));
        let sibling = self.path.last().map_or(NONE, |&(_, edge)| {
            core::mem::replace(&mut self.edges[edge as usize].next, link)
        });
        let (key, edges) = (self.key.take(), first as u32..self.edges.len() as u32);
        self.nodes.push(Node { mover, key, visits: 0, guess, edges, sibling });
        &mut self.edges[first..]
    }

    /// Proves the newest node's actions that end the game, which stands at that node and has no
    /// secrets, and all that follows from them.
    pub(super) fn prove_endings<G: Game<Action = A>>(&mut self, game: &G) {
        let mut at = self.nodes.len() - 1;
        for index in self.nodes[at].edges.clone() {
            let (edge, mut after) = (&mut self.edges[index as usize], game.clone());
            if after.play(edge.action).is_ok()
                && let Some(outcome) = after.status().outcome()
            {
                edge.prove(outcome, 0);
            }
        }
        for &(node, edge) in self.path.iter().rev() {
            let Some(best) = self.proof_of(&self.nodes[at]) else { return };
            self.edges[edge as usize].prove(best.outcome, best.moves);
            at = node as usize;
        }
        self.proof = self.proof_of(self.root());
    }

    /// One winning action proves a node. Anything less takes a proof of them all.
    fn proof_of(&self, node: &Node<K>) -> Option<Proof> {
        let proofs = self.edges(node).iter().map(|edge| edge.proof);
        let best = proofs.clone().flatten().max_by_key(|proof| proof.worth(node.mover))?;
        let is_settled = || proofs.clone().all(|proof| proof.is_some());
        (best.outcome == Outcome::Win(node.mover) || is_settled()).then_some(best)
    }

    /// Ends the simulation with the first seat's reward at the leaf, from −1 to 1. Each step up the
    /// tree keeps `discount` of it.
    #[inline]
    pub(super) fn back_up(&mut self, mut first_reward: f32, discount: f32) {
        for &(node, edge) in self.path.iter().rev() {
            let (node, edge) = (&mut self.nodes[node as usize], &mut self.edges[edge as usize]);
            node.visits = node.visits.saturating_add(1);
            edge.visits = edge.visits.saturating_add(1);
            let reward = if edge.mover == Player::First { first_reward } else { -first_reward };
            edge.mean += (reward - edge.mean) / edge.visits as f32;
            first_reward *= discount;
        }
    }
}

/// The place of the first of the highest scores.
#[inline]
pub(super) fn best_of(scores: impl Iterator<Item = (usize, f32)>) -> Option<usize> {
    scores.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(place, _)| place)
}
