//! The tree of a Monte Carlo search.
//!
//! A simulation has two halves, [`SearchTree::descend`] and [`SearchTree::back_up`], and the tree
//! neither chooses its way down nor values a leaf. So many trees can stop at a leaf each while one
//! evaluator values them all, and a rule that weighs priors can take the place of another.

use crate::{Game, Outcome, Player};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// What is known of one action after one line of play.
pub(super) struct Node<A> {
    /// `None` at the root.
    pub(super) action: Option<A>,
    pub(super) mover: Player,
    pub(super) visits: u32,
    /// The sum of the mover's rewards.
    total: f64,
    pub(super) proof: Option<Proof>,
    /// By the seat that moves next. Where there are secrets, that depends on the game that was drawn.
    children: [Range<u32>; 2],
}

/// How the game ends under best play.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) outcome: Outcome,
    /// The most moves that the winner needs, this node's included.
    pub(super) moves: u16,
}

impl Proof {
    /// More is better for the seat: a quick win, a slow win, a draw, a slow loss, a quick loss.
    pub(super) fn worth(self, seat: Player) -> i32 {
        reward(self.outcome, seat) as i32 * (0x10000 - i32::from(self.moves))
    }
}

/// What an outcome earns a seat: 1, 0 or −1.
pub(super) fn reward(outcome: Outcome, seat: Player) -> f64 {
    match outcome {
        Outcome::Win(winner) if winner == seat => 1.0,
        Outcome::Win(_) => -1.0,
        Outcome::Draw | Outcome::Void => 0.0,
    }
}

impl<A> Node<A> {
    fn new(action: Option<A>, mover: Player) -> Self {
        Self { action, mover, visits: 0, total: 0.0, proof: None, children: [0..0, 0..0] }
    }

    /// The mover's mean reward, from −1 to 1.
    pub(super) fn mean(&self) -> f64 {
        self.total / f64::from(self.visits.max(1))
    }

    fn prove(&mut self, outcome: Outcome, later_moves: u16) {
        let moves = later_moves.saturating_add((outcome == Outcome::Win(self.mover)).into());
        self.proof = Some(Proof { outcome, moves });
    }
}

pub(super) struct SearchTree<A> {
    nodes: Vec<Node<A>>,
    /// The nodes from the root to the leaf of the simulation under way.
    path: Vec<usize>,
    /// The most nodes that fit the memory.
    room: usize,
    /// Whether every simulation starts from the same game, so that an ending is a proof.
    is_open: bool,
}

impl<A: Copy> SearchTree<A> {
    /// A root with a child for each action, however little memory there is.
    pub(super) fn new(mover: Player, actions: &[A], memory: usize, is_open: bool) -> Self {
        // A growing vector can hold twice the room that it uses.
        let room = (memory / (2 * size_of::<Node<A>>())).min(u32::MAX as usize);
        let mut tree = Self { nodes: vec![Node::new(None, mover)], path: vec![0], room, is_open };
        tree.add_children(0, mover, actions);
        tree
    }

    pub(super) fn root(&self) -> &Node<A> {
        &self.nodes[0]
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    /// The actions after a node, of either seat.
    pub(super) fn children(&self, node: &Node<A>) -> impl Iterator<Item = &Node<A>> {
        node.children.clone().into_iter().flatten().map(|child| &self.nodes[child as usize])
    }

    fn add_children(&mut self, parent: usize, mover: Player, actions: &[A]) {
        let first = self.nodes.len() as u32;
        self.nodes.extend(actions.iter().map(|&action| Node::new(Some(action), mover)));
        self.nodes[parent].children[mover.index()] = first..self.nodes.len() as u32;
    }

    fn leaf(&self) -> usize {
        self.path.last().copied().unwrap_or(0)
    }

    /// Plays the most urgent actions on a game as it stands at the root, down to a leaf, which it
    /// returns with its depth. `urgency` is given a parent, and rates its children.
    pub(super) fn descend<G: Game<Action = A>, U: Fn(&Node<A>) -> f64>(
        &mut self,
        game: &mut G,
        urgency: impl Fn(&Node<A>) -> U,
    ) -> (&Node<A>, usize) {
        self.path.truncate(1);
        while let (Some(mover), None) = (game.status().turn(), self.nodes[self.leaf()].proof) {
            let parent = &self.nodes[self.leaf()];
            let urgency = urgency(parent);
            let is_legal = |action| self.is_open || game.check(action).is_ok();
            let rated = parent.children[mover.index()].clone().filter_map(|index| {
                let child = &self.nodes[index as usize];
                let action = child.action.filter(|&action| is_legal(action))?;
                Some((urgency(child), index, action))
            });
            match rated.max_by(|one, other| one.0.total_cmp(&other.0)) {
                Some((_, index, action)) if game.play(action).is_ok() => {
                    self.path.push(index as usize);
                }
                _ => break,
            }
        }
        (&self.nodes[self.leaf()], self.path.len() - 1)
    }

    /// Gives the leaf the actions of the seat to move, if it has none and they fit.
    pub(super) fn expand(&mut self, mover: Player, actions: &[A]) {
        let is_new = self.nodes[self.leaf()].children[mover.index()].is_empty();
        if is_new && self.nodes.len() + actions.len() <= self.room {
            self.add_children(self.leaf(), mover, actions);
        }
    }

    /// Proves the leaf's children that end the game, which stands at the leaf, and all that follows
    /// from them. Returns the leaf's proof.
    pub(super) fn prove_endings<G: Game<Action = A>>(&mut self, game: &G) -> Option<Proof> {
        let mover = game.status().turn().filter(|_| self.is_open)?;
        for index in self.nodes[self.leaf()].children[mover.index()].clone() {
            let (child, mut after) = (&mut self.nodes[index as usize], game.clone());
            if child.action.is_some_and(|action| after.play(action).is_ok())
                && let Some(outcome) = after.status().outcome()
            {
                child.prove(outcome, 0);
            }
        }
        for place in (0..self.path.len()).rev() {
            let Some(best) = self.proof_from_children(&self.nodes[self.path[place]]) else { break };
            self.nodes[self.path[place]].prove(best.outcome, best.moves);
        }
        self.nodes[self.leaf()].proof
    }

    /// One winning child proves a node. Anything less takes a proof of them all.
    fn proof_from_children(&self, node: &Node<A>) -> Option<Proof> {
        let mover = self.children(node).next()?.mover;
        let proofs = self.children(node).filter_map(|child| child.proof);
        let best = proofs.max_by_key(|proof| proof.worth(mover))?;
        let is_settled = || self.children(node).all(|child| child.proof.is_some());
        (best.outcome == Outcome::Win(mover) || is_settled()).then_some(best)
    }

    /// Ends the simulation with the first seat's reward at the leaf, from −1 to 1. Each step up the
    /// tree keeps `discount` of it.
    pub(super) fn back_up(&mut self, mut first_reward: f64, discount: f64) {
        for &index in self.path.iter().rev() {
            let node = &mut self.nodes[index];
            node.visits = node.visits.saturating_add(1);
            node.total += if node.mover == Player::First { first_reward } else { -first_reward };
            first_reward *= discount;
        }
    }
}
