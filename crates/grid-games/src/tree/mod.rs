//! A game of any kind with its variations.

mod family;
mod plain;
mod stored;

pub(crate) use family::Branching;
pub use plain::{TreeInfo, TreeMark, TreeNode};

use crate::files::Remark;
use crate::{AnyGame, AnyRules, AnySetup, Game, History, Match, NodeId, Passes, Refusal, Seed};
use crate::{Settings, Snapshot, Viewer};
use alloc::string::ToString;
use alloc::vec::Vec;
use core::iter;
use family::{Family, each_tree};
use grid_core::Record;

/// A game with its variations, comments and marks, and a current node. [`files::read`](crate::files::read)
/// gives them. With `serde` it is stored whole.
///
/// ```
/// use grid_games::files::{self, Expected, Format};
///
/// let mut tree = files::read("f5d6c3", Expected::Any).next().unwrap()?;
/// tree.go_to(tree.line()[1].id.into())?;
/// let parallel = tree.play("f4")?;
/// tree.set_comment(parallel, "The parallel opening")?;
/// assert_eq!(tree.snapshot(None)?.events.len(), 2);
/// assert!(String::from_utf8_lossy(&tree.write(Format::Sgf)?).contains("C[The parallel opening]"));
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    trees: Family,
    pub(crate) remarks: Vec<Remark>,
}

impl Tree {
    /// A tree as it was read, whose current node is the end of the main line.
    #[cfg(any(feature = "reversi", feature = "gomoku"))]
    pub(crate) fn at_end<G: Branching>(tree: grid_core::Tree<G>, remarks: Vec<Remark>) -> Self {
        let mut read = Self { trees: G::wrap(tree), remarks };
        _ = read.go_to(read.end_of_line(NodeId::ROOT));
        read
    }

    fn setup(&self) -> AnySetup {
        fn of<G: Branching>(tree: &grid_core::Tree<G>) -> AnySetup {
            G::as_any(tree.setup())
        }
        each_tree!(&self.trees, tree => of(tree))
    }

    /// The rules.
    pub fn rules(&self) -> AnyRules {
        self.setup().rules()
    }

    /// The players, the event, the date and the stated result.
    pub fn info(&self) -> TreeInfo {
        let info = each_tree!(&self.trees, tree => tree.info.clone());
        let result = info.result.map(|stated| stated.to_string());
        TreeInfo {
            black: info.black,
            white: info.white,
            event: info.event,
            date: info.date,
            result,
        }
    }

    /// What the reader has to tell a person about this game. They are not stored.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The current node.
    pub fn current(&self) -> NodeId {
        each_tree!(&self.trees, tree => tree.current())
    }

    /// A node with its action and its notes.
    ///
    /// # Errors
    /// When the tree has no such node.
    pub fn node(&self, node: NodeId) -> Result<TreeNode, Refusal> {
        let (mut plain, notes) = each_tree!(&self.trees, tree => {
            let plain = TreeNode {
                id: node.into(),
                parent: tree.parent(node).map(Into::into),
                children: tree.children(node).map(Into::into).collect(),
                action: tree.action(node).map(|action| action.to_string()),
                playable: tree.is_playable(node)?,
                comment: tree.notes(node).comment.clone(),
                marks: Vec::new(),
            };
            (plain, tree.notes(node))
        });
        if !notes.marks().is_empty() {
            let start = AnyGame::start(&self.setup())?.picture();
            let named = |(cell, mark): &(_, _)| {
                Some(TreeMark::new(start.boards.last()?.name(*cell)?, mark))
            };
            plain.marks = notes.marks().iter().filter_map(named).collect();
        }
        Ok(plain)
    }

    /// The nodes from the root through the current one, and on along the main children for as long as
    /// the rules allow.
    pub fn line(&self) -> Vec<TreeNode> {
        let parent = |&node: &NodeId| each_tree!(&self.trees, tree => tree.parent(node));
        let back = iter::successors(Some(self.end_of_line(self.current())), parent);
        let mut line: Vec<_> = back.flat_map(|node| self.node(node)).collect();
        line.reverse();
        line
    }

    fn end_of_line(&self, from: NodeId) -> NodeId {
        each_tree!(&self.trees, tree => tree.end_of_line(from))
    }

    /// Makes a node the current one.
    ///
    /// # Errors
    /// When the tree has no such node, or the rules refuse the line to it.
    pub fn go_to(&mut self, node: NodeId) -> Result<(), Refusal> {
        Ok(each_tree!(&mut self.trees, tree => tree.go_to(node))?)
    }

    /// Follows an action from the current node, or adds it as a variation, and makes any forced pass.
    /// Returns the node that is then current.
    ///
    /// # Errors
    /// When the action is unreadable or illegal.
    pub fn play(&mut self, action: &str) -> Result<NodeId, Refusal> {
        each_tree!(&mut self.trees, tree => {
            let action = tree.game().action(action)?;
            // Someone who steps through a game may stand just before a forced pass.
            let due = tree.game().forced_pass().filter(|&pass| pass != action);
            let mut trial = tree.game().clone();
            due.into_iter().chain([action]).try_for_each(|action| trial.play(action).map(drop))?;
            for action in due.into_iter().chain([action]).chain(trial.forced_pass()) {
                tree.play(action)?;
            }
            Ok(tree.current())
        })
    }

    /// Makes the line to a node the main line.
    ///
    /// # Errors
    /// When the tree has no such node, or the rules refuse the line to it.
    pub fn promote(&mut self, node: NodeId) -> Result<(), Refusal> {
        Ok(each_tree!(&mut self.trees, tree => tree.promote(node))?)
    }

    /// Deletes a node with all that follows it.
    ///
    /// # Errors
    /// When the tree has no such node, or it is the root.
    pub fn delete(&mut self, node: NodeId) -> Result<(), Refusal> {
        Ok(each_tree!(&mut self.trees, tree => tree.delete(node))?)
    }

    /// Replaces a node's comment.
    ///
    /// # Errors
    /// When the tree has no such node.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) -> Result<(), Refusal> {
        each_tree!(&mut self.trees, tree => tree.notes_mut(node))?.comment = comment.into();
        Ok(())
    }

    /// The game up to a node. The main line keeps its early ending.
    fn history(&self, node: NodeId) -> Result<History<AnyGame>, Refusal> {
        let is_end = node == self.end_of_line(NodeId::ROOT);
        #[allow(clippy::useless_conversion, reason = "one kind of tree has these actions already")]
        let (actions, ending) = each_tree!(&self.trees, tree => {
            let line = if is_end { tree.main_line() } else { tree.line_to(node)? };
            (line.actions().iter().copied().map(Into::into).collect(), line.ending())
        });
        Ok(History::replay(&Record::new(self.setup(), actions, ending))?)
    }

    /// The game at the current node. With no viewer, it is as the side to move sees a board game and as
    /// a spectator sees a hidden one.
    ///
    /// # Errors
    /// Only if the line to the current node does not replay, which the tree sees to.
    pub fn snapshot(&self, viewer: Option<Viewer>) -> Result<Snapshot, Refusal> {
        let settings = Settings::default().with_passes(Passes::Manual);
        let game = Match::resume(&self.history(self.current())?, 0, settings)?;
        let mover = game.turn().filter(|_| game.rules().info().hides.is_none());
        Ok(game.snapshot(viewer.or(mover.map(Viewer::Player)).unwrap_or(Viewer::Spectator)))
    }

    /// The game up to the current node as a match, to analyse or to play on. The seed gives the random
    /// layouts of its rematches.
    ///
    /// # Errors
    /// As for [`snapshot`](Self::snapshot).
    pub fn to_match(&self, seed: impl Into<Seed>) -> Result<Match, Refusal> {
        Match::resume(&self.history(self.current())?, seed, Settings::default())
    }
}
