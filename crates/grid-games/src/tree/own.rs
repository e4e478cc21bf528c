//! A game's own tree, behind one type.

use super::TreeNode;
use crate::any::erased::{Erased, Own};
use crate::any::setup::any_record;
use crate::files::{Format, WriteOptions};
use crate::{AnyGame, AnySetup, Host, NodeId, Refusal};
use alloc::{string::ToString, vec::Vec};
use grid_core::{Info, Notes, Record, Tree};
use grid_formats::{WriteError, Written};

pub(crate) trait OfTree: Erased {
    fn setup(&self) -> AnySetup;
    fn info(&self) -> &Info;
    fn info_mut(&mut self) -> &mut Info;
    fn current(&self) -> NodeId;
    fn end_of_line(&self, from: NodeId) -> NodeId;
    /// A node without its marks, and the notes that have them.
    fn node(&self, node: NodeId) -> Result<(TreeNode, &Notes), Refusal>;
    fn notes_mut(&mut self, node: NodeId) -> Result<&mut Notes, Refusal>;
    fn go_to(&mut self, node: NodeId) -> Result<(), Refusal>;
    fn play(&mut self, action: &str) -> Result<NodeId, Refusal>;
    /// Adds actions after a node, as far as they are legal, and leaves any node current.
    #[cfg(feature = "bot")]
    fn add_line(&mut self, from: NodeId, actions: &[alloc::string::String]) -> Result<(), Refusal>;
    #[cfg(feature = "bot")]
    fn booked(&self) -> &dyn crate::book::Booked;
    fn promote(&mut self, node: NodeId) -> Result<(), Refusal>;
    fn delete(&mut self, node: NodeId) -> Result<(), Refusal>;
    /// The game up to a node. The main line keeps its early ending.
    fn record(&self, node: NodeId) -> Result<Record<AnyGame>, Refusal>;
    /// Whether it is one line with no notes, and says no more of the game than its record.
    fn is_bare(&self) -> bool;
    /// Whether play could lead to its first position, as far as its formats can tell.
    fn could_arise(&self) -> bool;
    /// The formats besides JSON that hold its moves.
    fn formats(&self) -> Vec<Format>;
    fn write(&self, format: Format, options: &WriteOptions) -> Result<Written, WriteError>;
}

dyn_clone::clone_trait_object!(OfTree);

impl<G: Host> OfTree for Own<G, Tree<G>> {
    fn setup(&self) -> AnySetup {
        AnySetup::of::<G>(self.0.setup().clone())
    }

    fn info(&self) -> &Info {
        &self.0.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.0.info
    }

    fn current(&self) -> NodeId {
        self.0.current()
    }

    fn end_of_line(&self, from: NodeId) -> NodeId {
        self.0.end_of_line(from)
    }

    fn node(&self, node: NodeId) -> Result<(TreeNode, &Notes), Refusal> {
        let (tree, notes) = (&self.0, self.0.notes(node));
        let plain = TreeNode {
            id: node.into(),
            parent: tree.parent(node).map(Into::into),
            children: tree.children(node).map(Into::into).collect(),
            action: tree.action(node).map(|action| action.to_string()),
            playable: tree.is_playable(node)?,
            comment: notes.comment.clone(),
            marks: Vec::new(),
        };
        Ok((plain, notes))
    }

    fn notes_mut(&mut self, node: NodeId) -> Result<&mut Notes, Refusal> {
        Ok(self.0.notes_mut(node)?)
    }

    fn go_to(&mut self, node: NodeId) -> Result<(), Refusal> {
        Ok(self.0.go_to(node)?)
    }

    fn play(&mut self, action: &str) -> Result<NodeId, Refusal> {
        let (tree, action) = (&mut self.0, action.parse()?);
        // Someone who steps through a game may stand just before a forced pass.
        let mut trial = tree.game();
        let due = trial.forced_pass().filter(|&pass| pass != action);
        due.into_iter().chain([action]).try_for_each(|action| trial.play(action).map(drop))?;
        for action in due.into_iter().chain([action]).chain(trial.forced_pass()) {
            tree.play(action)?;
        }
        Ok(tree.current())
    }

    #[cfg(feature = "bot")]
    fn add_line(&mut self, from: NodeId, actions: &[alloc::string::String]) -> Result<(), Refusal> {
        self.0.go_to(from)?;
        _ = actions.iter().try_for_each(|action| self.0.play(action.parse().ok()?).ok().map(drop));
        Ok(())
    }

    #[cfg(feature = "bot")]
    fn booked(&self) -> &dyn crate::book::Booked {
        self
    }

    fn promote(&mut self, node: NodeId) -> Result<(), Refusal> {
        Ok(self.0.promote(node)?)
    }

    fn delete(&mut self, node: NodeId) -> Result<(), Refusal> {
        Ok(self.0.delete(node)?)
    }

    fn record(&self, node: NodeId) -> Result<Record<AnyGame>, Refusal> {
        let is_end = node == self.0.end_of_line(NodeId::ROOT);
        Ok(any_record(if is_end { self.0.main_line() } else { self.0.line_to(node)? }.record()))
    }

    fn is_bare(&self) -> bool {
        let (tree, end) = (&self.0, self.0.end_of_line(NodeId::ROOT));
        tree.info == Info::default()
            && tree.nodes().all(|node| {
                tree.children(node).count() == usize::from(node != end)
                    && tree.notes(node).is_empty()
            })
    }

    fn could_arise(&self) -> bool {
        G::FILES.is_none_or(|files| (files.could_arise)(self.0.setup()))
    }

    fn formats(&self) -> Vec<Format> {
        G::FILES.map(|files| (files.formats)(&self.0)).unwrap_or_default()
    }

    fn write(&self, format: Format, options: &WriteOptions) -> Result<Written, WriteError> {
        (G::FILES.ok_or(WriteError::NoSuchFormat(format))?.write)(&self.0, format, options)
    }
}
