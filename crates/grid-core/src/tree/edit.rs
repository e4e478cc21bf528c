//! Promoting and deleting lines.

use super::{Node, NodeId, State, Tree, TreeError};
use crate::Game;
use alloc::vec::Vec;

impl<G: Game> Tree<G> {
    /// Makes the line to a node the main line. The other variations keep their order.
    ///
    /// ```
    /// # use reversi_rules::{Rules, formats::{NodeId, Tree}};
    /// let mut tree = Tree::new(Rules::OTHELLO)?;
    /// tree.play("d3".parse()?)?;
    /// tree.go_to(NodeId::ROOT)?;
    /// let node = tree.play("f5".parse()?)?;
    /// tree.promote(node)?;
    /// assert_eq!(tree.main_line().actions(), ["f5".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the tree has no such node, or the rules refuse the line to it.
    pub fn promote(&mut self, mut node: NodeId) -> Result<(), TreeError> {
        self.require_playable(node)?;
        let end = self.end_of_line(NodeId::ROOT);
        while let Some(parent) = self.parent(node) {
            self.unlink(node, parent);
            let fork = &mut self.nodes[parent.index()];
            fork.last_child.get_or_insert(node);
            self.nodes[node.index()].next_sibling = fork.first_child.replace(node);
            node = parent;
        }
        self.forget_result_unless_at(end);
        Ok(())
    }

    /// Deletes a node and all that follows it. If the current node goes, its place is taken by the
    /// last one that stays on its line.
    ///
    /// ```
    /// # use reversi_rules::{Rules, formats::{NodeId, Tree}};
    /// let mut tree = Tree::new(Rules::OTHELLO)?;
    /// let node = tree.play("f5".parse()?)?;
    /// tree.delete(node)?;
    /// assert_eq!(tree.current(), NodeId::ROOT);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the tree has no such node, or it is the root.
    pub fn delete(&mut self, node: NodeId) -> Result<(), TreeError> {
        let (parent, end) =
            (self.node(node)?.parent.ok_or(TreeError::Root)?, self.end_of_line(NodeId::ROOT));
        if self.ancestors(self.current).any(|ancestor| ancestor == node) {
            self.go_to(parent)?;
        }
        let doomed: Vec<_> = self.subtree(node).collect();
        self.unlink(node, parent);
        for node in doomed {
            self.nodes[node.index()] = Node::new(None, None, State::Deleted);
        }
        self.ending = self.ending.filter(|&(node, _)| self.node(node).is_ok());
        self.forget_result_unless_at(end);
        Ok(())
    }

    /// The stated result is the main line's, and would be false of another.
    fn forget_result_unless_at(&mut self, end: NodeId) {
        self.info.result = self.info.result.filter(|_| self.end_of_line(NodeId::ROOT) == end);
    }

    fn unlink(&mut self, node: NodeId, parent: NodeId) {
        let elder = self.children(parent).take_while(|&child| child != node).last();
        let younger = self.nodes[node.index()].next_sibling.take();
        match elder {
            Some(elder) => self.nodes[elder.index()].next_sibling = younger,
            None => self.nodes[parent.index()].first_child = younger,
        }
        if younger.is_none() {
            self.nodes[parent.index()].last_child = elder;
        }
    }
}
