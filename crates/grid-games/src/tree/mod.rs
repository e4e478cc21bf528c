//! A game of any kind with its variations.

#[cfg(feature = "bot")]
mod annotate;
mod own;
mod plain;
mod stored;

pub(crate) use own::OfTree;
pub use plain::{TreeInfo, TreeMark, TreeNode};

use crate::any::erased::Own;
use crate::files::Remark;
use crate::snapshot::{Drawing, Look};
use crate::{AnyGame, AnyRules, Game, History, Host, Match, NodeId, Passes, Refusal, Seed};
use crate::{Settings, Snapshot, Viewer};
use alloc::string::{String, ToString};
use alloc::{boxed::Box, vec::Vec};
use core::iter;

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
#[derive(Clone, Debug)]
pub struct Tree {
    pub(crate) own: Box<dyn OfTree>,
    look: Look,
    pub(crate) remarks: Vec<Remark>,
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.own.equals(&*other.own) && (self.look, &self.remarks) == (other.look, &other.remarks)
    }
}

/// The current node becomes the end of the main line.
impl<G: Host> From<grid_core::Tree<G>> for Tree {
    fn from(mut tree: grid_core::Tree<G>) -> Self {
        _ = tree.go_to(tree.end_of_line(NodeId::ROOT));
        Self { own: Box::new(Own::<G, _>::new(tree)), look: G::INFO.look, remarks: Vec::new() }
    }
}

impl Tree {
    /// The tree in its game's own types, if it is of the game `G`.
    pub fn get<G: Host>(&self) -> Option<&grid_core::Tree<G>> {
        let own: &dyn core::any::Any = &*self.own;
        own.downcast_ref::<Own<G, _>>().map(|own| &own.0)
    }

    /// The rules.
    pub fn rules(&self) -> AnyRules {
        AnyRules { look: self.look, ..self.own.setup().rules() }
    }

    /// The players, the event, the date and the stated result.
    pub fn info(&self) -> TreeInfo {
        let info = self.own.info().clone();
        let result = info.result.map(|stated| stated.to_string());
        TreeInfo {
            black: info.black,
            white: info.white,
            event: info.event,
            date: info.date,
            result,
            verdict: info.result,
        }
    }

    /// What the reader has to tell a person about this game. They are not stored.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The current node.
    pub fn current(&self) -> NodeId {
        self.own.current()
    }

    /// A node with its action and its notes.
    ///
    /// # Errors
    /// When the tree has no such node.
    pub fn node(&self, node: NodeId) -> Result<TreeNode, Refusal> {
        let (mut plain, notes) = self.own.node(node)?;
        if !notes.marks().is_empty() {
            let start = AnyGame::start(&self.own.setup())?.picture();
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
        let end = self.node(self.own.end_of_line(self.current())).ok();
        let back = iter::successors(end, |node| self.node(node.parent?.into()).ok());
        let mut line: Vec<_> = back.collect();
        line.reverse();
        line
    }

    /// Makes a node the current one.
    ///
    /// # Errors
    /// When the tree has no such node, or the rules refuse the line to it.
    pub fn go_to(&mut self, node: NodeId) -> Result<(), Refusal> {
        self.own.go_to(node)
    }

    /// Follows an action from the current node, or adds it as a variation, and makes any forced pass.
    /// Returns the node that is then current.
    ///
    /// # Errors
    /// When the action is unreadable or illegal.
    pub fn play(&mut self, action: &str) -> Result<NodeId, Refusal> {
        self.own.play(action)
    }

    /// Makes the line to a node the main line.
    ///
    /// # Errors
    /// When the tree has no such node, or the rules refuse the line to it.
    pub fn promote(&mut self, node: NodeId) -> Result<(), Refusal> {
        self.own.promote(node)
    }

    /// Deletes a node with all that follows it.
    ///
    /// # Errors
    /// When the tree has no such node, or it is the root.
    pub fn delete(&mut self, node: NodeId) -> Result<(), Refusal> {
        self.own.delete(node)
    }

    /// Replaces a node's comment.
    ///
    /// # Errors
    /// When the tree has no such node.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) -> Result<(), Refusal> {
        self.own.notes_mut(node)?.comment = comment.into();
        Ok(())
    }

    /// The game along the first children, with its stated ending.
    pub(crate) fn main_line(&self) -> Result<grid_core::Record<AnyGame>, Refusal> {
        self.own.record(self.own.end_of_line(NodeId::ROOT))
    }

    pub(crate) fn could_arise(&self) -> bool {
        self.own.could_arise()
    }

    fn resume(&self, seed: Seed, settings: Settings) -> Result<Match, Refusal> {
        let history = History::replay(&self.own.record(self.current())?)?;
        Ok(Match::resume(&history, seed, settings)?.with_look(self.look))
    }

    /// The game at the current node. With no viewer, it is as the side to move sees a board game and as
    /// a spectator sees a hidden one.
    ///
    /// # Errors
    /// Only if the line to the current node does not replay, which the tree sees to.
    pub fn snapshot(&self, viewer: Option<Viewer>) -> Result<Snapshot, Refusal> {
        let settings = Settings::default().with_passes(Passes::Manual);
        let game = self.resume(0.into(), settings)?;
        let mover = game.turn().filter(|_| game.rules().info().hides.is_none());
        Ok(game.snapshot(viewer.or(mover.map(Viewer::Player)).unwrap_or(Viewer::Spectator)))
    }

    /// A diagram of the current node in SVG, with numbered moves, the players' names and the node's marks.
    /// A hidden game is shown as a spectator sees it.
    ///
    /// # Errors
    /// As for [`snapshot`](Self::snapshot).
    pub fn draw(&self) -> Result<String, Refusal> {
        let (mut shown, info) = (self.snapshot(None)?, self.own.info());
        for (seat, usual) in shown.seats.iter_mut().zip(crate::Color::ALL) {
            seat.name.clone_from([&info.black, &info.white][seat.color.unwrap_or(*usual) as usize]);
        }
        Ok(shown.draw(&Drawing { marks: self.node(self.current())?.marks, ..Drawing::numbered() }))
    }

    /// The game up to the current node as a match, to analyse or to play on. The seed gives the random
    /// layouts of its rematches.
    ///
    /// # Errors
    /// As for [`snapshot`](Self::snapshot).
    pub fn to_match(&self, seed: impl Into<Seed>) -> Result<Match, Refusal> {
        self.resume(seed.into(), Settings::default())
    }
}
