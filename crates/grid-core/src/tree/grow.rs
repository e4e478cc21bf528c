//! Building and walking a whole tree, with each action played once.

use super::{Node, NodeId, State, Tree};
use crate::{Game, History};
use alloc::{rc::Rc, vec};

/// A place in a [`Tree`] with the game as it stands there, from which a reader grows a line.
///
/// A clone is a fork: the two share the game until one of them moves.
///
/// ```
/// # use reversi_rules::{Rules, formats::Tree};
/// let mut tree = Tree::new(Rules::OTHELLO)?;
/// for square in ["f5", "a1"] {
///     let mut branch = tree.trunk();
///     let legal = tree.graft(&mut branch, square.parse()?).is_ok();
///     assert_eq!(tree.go_to(branch.node()).is_ok(), legal);
/// }
/// assert_eq!(tree.nodes().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Branch<G> {
    node: NodeId,
    game: Option<Rc<G>>,
}

impl<G: Game> Branch<G> {
    /// The node that the line has reached.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The game there, unless the rules have refused a move of the line.
    pub fn game(&self) -> Option<&G> {
        self.game.as_deref()
    }

    fn play(&mut self, action: Option<G::Action>) -> Result<(), G::Error> {
        let (Some(game), Some(action)) = (&mut self.game, action) else { return Ok(()) };
        Rc::make_mut(game).play(action).map(drop).inspect_err(|_| self.game = None)
    }
}

impl<G: Game> Tree<G> {
    /// A tree with this one's setup, and nothing but its root.
    #[must_use]
    pub fn at_root(&self) -> Self {
        Self::with_setup(self.setup.clone())
    }

    /// A branch at the root.
    pub fn trunk(&self) -> Branch<G> {
        Branch { node: NodeId::ROOT, game: Some(Rc::new(self.replay(NodeId::ROOT))) }
    }

    /// Moves a branch of this tree on to the child with an action, which is added if it is new.
    ///
    /// # Errors
    ///
    /// If the rules refuse the action. The node is added all the same, as are any after it, since
    /// people's files hold such lines. They cannot be played.
    pub fn graft(&mut self, branch: &mut Branch<G>, action: G::Action) -> Result<(), G::Error> {
        match self.child(branch.node, action) {
            Some(child) => {
                branch.node = child;
                branch.play(Some(action))
            }
            None => self.sprout(branch, Some(action)),
        }
    }

    /// As [`Self::graft`], but the node is always new, and need have no action.
    ///
    /// # Errors
    ///
    /// If the rules refuse the action.
    pub fn sprout(
        &mut self,
        branch: &mut Branch<G>,
        action: Option<G::Action>,
    ) -> Result<(), G::Error> {
        let played = branch.play(action);
        let state = if branch.game.is_some() { State::Playable } else { State::Refused };
        if self.node(branch.node).is_ok() {
            branch.node = self.add(branch.node, action, state);
        }
        played
    }

    /// Visits each node in pre-order, with the game before its action and what the visit to its
    /// parent returned.
    pub fn walk<T: Copy>(&self, top: T, mut visit: impl FnMut(NodeId, Option<&G>, T) -> T) {
        let mut pending = vec![(self.trunk(), top)];
        while let Some((mut branch, above)) = pending.pop() {
            let fork = |node| (Branch { node, ..branch.clone() }, above);
            pending.extend(self.next_sibling(branch.node).map(fork));
            let below = visit(branch.node, branch.game(), above);
            let _ = branch.play(self.action(branch.node));
            let child = self.children(branch.node).next();
            pending.extend(child.map(|node| (Branch { node, ..branch }, below)));
        }
    }

    pub(super) fn add(
        &mut self,
        parent: NodeId,
        action: Option<G::Action>,
        state: State,
    ) -> NodeId {
        let node = NodeId::from(self.nodes.len() as u32);
        self.nodes.push(Node::new(Some(parent), action, state));
        let fork = &mut self.nodes[parent.index()];
        fork.first_child.get_or_insert(node);
        if let Some(elder) = fork.last_child.replace(node) {
            self.nodes[elder.index()].next_sibling = Some(node);
        }
        node
    }
}

/// A tree of one line, whose last node is current.
impl<G: Game> From<History<G>> for Tree<G> {
    fn from(history: History<G>) -> Self {
        let mut tree = Self::with_setup(history.setup().clone());
        tree.nodes.reserve_exact(history.actions().len());
        for &action in history.actions() {
            tree.current = tree.add(tree.current, Some(action), State::Playable);
        }
        tree.ending = history.ending().map(|ending| (tree.current, ending));
        tree
    }
}
