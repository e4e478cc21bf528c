//! A game with its variations.

mod edit;
mod grow;
mod info;
mod notes;
#[cfg(feature = "serde")]
mod stored;

pub use grow::Branch;
pub use info::{Finish, Info, Property, Verdict};
pub use notes::{Markup, Notes};

use crate::{Ending, Explain, Game, History, Refusal};
use alloc::{boxed::Box, vec, vec::Vec};
use core::{iter, num::NonZeroU32};

/// A node of one [`Tree`]. It names the same node in that tree's copies and stored forms too, and
/// is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The start of the game.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    /// The most nodes of a tree that is read or loaded.
    pub const LIMIT: usize = 16_000_000;

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The root is 0. A tree refuses a number that is none of its nodes'.
impl From<u32> for NodeId {
    fn from(number: u32) -> Self {
        Self(Self::ROOT.0.saturating_add(number))
    }
}

impl From<NodeId> for u32 {
    fn from(node: NodeId) -> Self {
        node.0.get() - 1
    }
}

/// Why a tree refuses a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The node was deleted, or is of another tree.
    #[error("the tree has no such node")]
    Unknown,
    /// The rules refuse the node's move, or one before it. Only a file brings such a line.
    #[error("the line breaks the rules, and cannot be played")]
    Refused,
    /// The root cannot be deleted.
    #[error("the start of the game cannot be deleted")]
    Root,
}

impl Explain for TreeError {
    fn refusal(&self) -> Refusal {
        let code = match self {
            Self::Unknown => "unknown-node",
            Self::Refused => "illegal-line",
            Self::Root => "root-node",
        };
        Refusal::new(code, self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Playable,
    Refused,
    Deleted,
}

/// Nodes link to each other by number, so that nothing recurses, dropping included.
#[derive(Clone, Debug)]
struct Node<A> {
    action: Option<A>,
    state: State,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Option<Box<Notes>>,
}

impl<A> Node<A> {
    fn new(parent: Option<NodeId>, action: Option<A>, state: State) -> Self {
        let (first_child, last_child, next_sibling) = (None, None, None);
        Self { action, state, parent, first_child, last_child, next_sibling, notes: None }
    }
}

/// A game with variations, comments and marks, and a current node at which it is played.
///
/// The first child at each fork is the main line. With `serde` a tree is stored behind a version
/// and the game's name, and loading replays every line.
///
/// ```
/// use reversi_rules::{Reversi, Rules, formats::Tree};
///
/// let mut tree = Tree::new(Rules::OTHELLO)?;
/// let fork = tree.play("f5".parse()?)?;
/// let perpendicular = tree.play("d6".parse()?)?;
/// tree.go_to(fork)?;
/// let diagonal = tree.play("f6".parse()?)?;
/// tree.notes_mut(diagonal)?.comment = "Sharper".into();
///
/// tree.promote(diagonal)?;
/// assert!(tree.children(fork).eq([diagonal, perpendicular]));
/// tree.delete(perpendicular)?;
/// assert_eq!(tree.nodes().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree<G: Game> {
    /// The players, the date and the result. Its `properties` are not used: [`Notes`] have them.
    pub info: Info,
    setup: G::Setup,
    nodes: Vec<Node<G::Action>>,
    current: NodeId,
    /// The game at the current node, if it was reached by play. A game is many times the size of
    /// a short tree, so one that is only read or walked holds none.
    game: Option<Box<G>>,
    /// Where the game that was really played stopped early, and why.
    ending: Option<(NodeId, Ending)>,
}

impl<G: Game> Tree<G> {
    /// A tree of one node, from a setup or from a board game's rules.
    ///
    /// # Errors
    ///
    /// If the game refuses the setup.
    pub fn new(setup: impl Into<G::Setup>) -> Result<Self, G::SetupError> {
        let setup = setup.into();
        G::start(&setup).map(|_| Self::with_setup(setup))
    }

    /// `setup` must be one that the game accepts.
    fn with_setup(setup: G::Setup) -> Self {
        let nodes = vec![Node::new(None, None, State::Playable)];
        Self {
            info: Info::default(),
            setup,
            nodes,
            current: NodeId::ROOT,
            game: None,
            ending: None,
        }
    }

    /// How the game begins.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The node at which the next action is played.
    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The game at the current node.
    pub fn game(&self) -> G {
        self.game.as_deref().cloned().unwrap_or_else(|| self.replay(self.current))
    }

    /// Acts at the current node, and moves to the child with that action. A new child comes last.
    ///
    /// ```
    /// # use reversi_rules::{Rules, formats::{NodeId, Tree}};
    /// let mut tree = Tree::new(Rules::OTHELLO)?;
    /// let node = tree.play("f5".parse()?)?;
    /// assert_eq!(tree.parent(node), Some(NodeId::ROOT));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game refuses the action. Nothing changes then.
    pub fn play(&mut self, action: G::Action) -> Result<NodeId, G::Error> {
        let mut game = self.game.take().unwrap_or_else(|| Box::new(self.replay(self.current)));
        let played = game.play(action);
        self.game = Some(game);
        played?;
        let known = self.child(self.current, action);
        self.current =
            known.unwrap_or_else(|| self.add(self.current, Some(action), State::Playable));
        Ok(self.current)
    }

    /// Makes a node the current one.
    ///
    /// ```
    /// # use reversi_rules::{Rules, formats::{NodeId, Tree}};
    /// let mut tree = Tree::new(Rules::OTHELLO)?;
    /// let node = tree.play("f5".parse()?)?;
    /// tree.go_to(NodeId::ROOT)?;
    /// assert_eq!(tree.play("f5".parse()?)?, node);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the tree has no such node, or the rules refuse the line to it.
    pub fn go_to(&mut self, node: NodeId) -> Result<(), TreeError> {
        self.require_playable(node)?;
        (self.game, self.current) = (None, node);
        Ok(())
    }

    /// The game from the start to a node.
    ///
    /// # Errors
    ///
    /// If the tree has no such node, or the rules refuse the line to it.
    pub fn line_to(&self, node: NodeId) -> Result<History<G>, TreeError> {
        self.require_playable(node).map(|()| self.replay(node))
    }

    /// The game along the first child at each fork, as far as the rules allow.
    ///
    /// ```
    /// # use reversi_rules::{Rules, formats::{Tree, move_list}};
    /// let game = move_list::parse("f5d6c3", Rules::OTHELLO)?;
    /// assert_eq!(Tree::from(game.clone()).main_line(), game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn main_line(&self) -> History<G> {
        let end = self.end_of_line(NodeId::ROOT);
        let mut history = self.replay::<History<G>>(end);
        if let Some((_, ending)) = self.ending.filter(|&(node, _)| node == end) {
            let _ = history.end(ending);
        }
        history
    }

    /// Records how the main line stopped early, if it did.
    pub fn end_main_line(&mut self, ending: Option<Ending>) {
        self.ending = ending.map(|ending| (self.end_of_line(NodeId::ROOT), ending));
    }

    /// The last node that is reached from a node along the main children, for as long as the rules allow.
    pub fn end_of_line(&self, from: NodeId) -> NodeId {
        let is_playable = |node: &NodeId| self.nodes[node.index()].state == State::Playable;
        let next = |&node: &NodeId| self.children(node).next().filter(is_playable);
        iter::successors(Some(from), next).last().unwrap_or(from)
    }

    /// The action that leads to a node. The root has none, nor has a node that only holds notes.
    pub fn action(&self, node: NodeId) -> Option<G::Action> {
        self.node(node).ok()?.action
    }

    /// The node before a node.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).ok()?.parent
    }

    /// The nodes after a node, the main line first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let first = self.node(node).ok().and_then(|node| node.first_child);
        iter::successors(first, |&child| self.next_sibling(child))
    }

    /// The variation that follows a node's own at its fork.
    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).ok()?.next_sibling
    }

    /// Every node in pre-order: the root, the main line, and then each variation from the last fork
    /// back.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.subtree(NodeId::ROOT)
    }

    /// A node's comment and marks, which are empty if the tree has no such node.
    pub fn notes(&self, node: NodeId) -> &Notes {
        self.node(node).ok().and_then(|node| node.notes.as_deref()).unwrap_or(Notes::EMPTY)
    }

    /// A node's comment and marks, to change.
    ///
    /// # Errors
    ///
    /// If the tree has no such node.
    pub fn notes_mut(&mut self, node: NodeId) -> Result<&mut Notes, TreeError> {
        self.node(node)?;
        Ok(self.nodes[node.index()].notes.get_or_insert_default())
    }

    /// Whether the rules allow the line to a node.
    ///
    /// # Errors
    /// When the tree has no such node.
    pub fn is_playable(&self, node: NodeId) -> Result<bool, TreeError> {
        Ok(self.node(node)?.state == State::Playable)
    }

    fn require_playable(&self, node: NodeId) -> Result<(), TreeError> {
        self.is_playable(node)?.then_some(()).ok_or(TreeError::Refused)
    }

    /// Plays the line to a playable node, as the bare game or with its history.
    fn replay<H: Game<Setup = G::Setup, Action = G::Action>>(&self, node: NodeId) -> H {
        let Ok(mut game) = H::start(&self.setup) else {
            unreachable!("a game accepts the setup that it accepted before")
        };
        let actions: Vec<_> = self.ancestors(node).filter_map(|node| self.action(node)).collect();
        actions.into_iter().rev().for_each(|action| crate::history::replay(&mut game, action));
        game
    }

    fn node(&self, node: NodeId) -> Result<&Node<G::Action>, TreeError> {
        let found = self.nodes.get(node.index());
        found.filter(|node| node.state != State::Deleted).ok_or(TreeError::Unknown)
    }

    fn child(&self, parent: NodeId, action: G::Action) -> Option<NodeId> {
        self.children(parent).find(|&child| self.action(child) == Some(action))
    }

    /// A node and those before it, back to the root.
    fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.parent(node))
    }

    fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(top), move |&node| {
            let mut below_top = self.ancestors(node).take_while(|&node| node != top);
            self.children(node)
                .next()
                .or_else(|| below_top.find_map(|node| self.next_sibling(node)))
        })
    }
}

/// Trees are equal if their setups, players, lines and notes are. The current node does not count.
impl<G: Game> PartialEq for Tree<G> {
    fn eq(&self, other: &Self) -> bool {
        fn shape<G: Game>(
            tree: &Tree<G>,
        ) -> impl Iterator<Item = (Option<G::Action>, usize, &Notes)> {
            tree.nodes()
                .map(|node| (tree.action(node), tree.children(node).count(), tree.notes(node)))
        }
        self.info == other.info
            && self.main_line() == other.main_line()
            && shape(self).eq(shape(other))
    }
}
