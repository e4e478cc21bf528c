//! The stored form of a tree. It is flat, so that no reader recurses on its depth.

use super::{Markup, Node, NodeId, Notes, State, Tree};
use crate::record::stored::{name, version};
use crate::{Cell, Ending, FORMAT_VERSION, Game, Info, Verdict};
use alloc::{format, string::String, vec, vec::Vec};
use core::mem::replace;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Nodes are numbered in pre-order. The root is 0, and is not listed.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Tree", deny_unknown_fields)]
#[serde(bound(
    serialize = "G::Setup: Serialize, G::Action: Serialize",
    deserialize = "G::Setup: Deserialize<'de>, G::Action: Deserialize<'de>"
))]
struct Stored<G: Game> {
    #[serde(deserialize_with = "version")]
    version: u32,
    #[serde(deserialize_with = "name::<G, _>")]
    game: String,
    setup: G::Setup,
    /// Each node's parent and action.
    nodes: Vec<(u32, Option<G::Action>)>,
    /// The nodes whose actions the rules refuse. Any other refusal fails the load.
    refused: Vec<u32>,
    notes: Vec<StoredNotes>,
    current: u32,
    ending: Option<(u32, Ending)>,
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    result: Option<Verdict>,
    /// Each node's [`NodeId`], and then those of the deleted nodes. Without it, ids are numbers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ids: Option<Vec<u32>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredNotes {
    node: u32,
    comment: String,
    highlighted: bool,
    marks: Vec<(Cell, Markup)>,
    properties: Vec<(String, Vec<String>)>,
}

impl<G: Game> From<&Tree<G>> for Stored<G> {
    fn from(tree: &Tree<G>) -> Self {
        let mut numbers = vec![0; tree.nodes.len()];
        let (mut nodes, mut refused, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        let is_refused = |node: NodeId| tree.nodes[node.index()].state == State::Refused;
        for (node, number) in tree.nodes().zip(0..) {
            numbers[node.index()] = number;
            if let Some(parent) = tree.parent(node) {
                nodes.push((numbers[parent.index()], tree.action(node)));
                refused.extend((is_refused(node) && !is_refused(parent)).then_some(number));
            }
            notes.extend(Some(tree.notes(node)).filter(|notes| !notes.is_empty()).map(|notes| {
                StoredNotes {
                    node: number,
                    comment: notes.comment.clone(),
                    highlighted: notes.highlighted,
                    marks: notes.marks().to_vec(),
                    properties: notes.properties.clone(),
                }
            }));
        }
        let Info { black, white, event, date, result, .. } = tree.info.clone();
        let (game, setup) = (G::NAME.into(), tree.setup().clone());
        let all = (0..tree.nodes.len() as u32).map(NodeId::from);
        let deleted = all.filter(|&node| tree.node(node).is_err());
        Self {
            ids: Some(tree.nodes().chain(deleted).map(u32::from).collect()),
            version: FORMAT_VERSION,
            current: numbers[tree.current.index()],
            ending: tree.ending.map(|(node, ending)| (numbers[node.index()], ending)),
            game,
            setup,
            nodes,
            refused,
            notes,
            black,
            white,
            event,
            date,
            result,
        }
    }
}

impl<G: Game> Stored<G> {
    fn load(self) -> Result<Tree<G>, String> {
        if self.nodes.len() >= NodeId::LIMIT {
            return Err(format!("the tree has more than {} nodes", NodeId::LIMIT));
        }
        let mut tree = Tree::new(self.setup).map_err(|cause| format!("the setup: {cause}"))?;
        let id = NodeId::from;
        let mut children = vec![0_u32; self.nodes.len() + 1];
        for (&(parent, _), number) in self.nodes.iter().zip(1..) {
            let earlier = children.get_mut(parent as usize).filter(|_| parent < number);
            *earlier.ok_or_else(|| format!("node {number}: its parent must come before it"))? += 1;
        }

        // The nodes on the way to the last one that have children still to come.
        let mut forks = vec![tree.trunk()];
        let mut refused = self.refused.into_iter().peekable();
        for ((parent, action), number) in self.nodes.into_iter().zip(1..) {
            let fork = forks.pop().filter(|fork| fork.node() == id(parent));
            let mut branch = fork.ok_or_else(|| format!("node {number} is not in pre-order"))?;
            children[parent as usize] -= 1;
            forks.extend((children[parent as usize] > 0).then(|| branch.clone()));
            match (tree.sprout(&mut branch, action), refused.next_if_eq(&number)) {
                (Err(cause), None) => return Err(format!("node {number}: {cause}")),
                (Ok(()), Some(_)) => return Err(format!("node {number} is not refused")),
                _ => forks.extend((children[number as usize] > 0).then_some(branch)),
            }
        }
        if let Some(number) = refused.next() {
            return Err(format!("node {number} is not refused"));
        }

        let at = |number: u32| move |cause| format!("node {number}: {cause}");
        for stored in self.notes {
            let notes = tree.notes_mut(id(stored.node)).map_err(at(stored.node))?;
            *notes = Notes::default();
            (notes.comment, notes.highlighted) = (stored.comment, stored.highlighted);
            notes.properties = stored.properties;
            stored.marks.into_iter().for_each(|(cell, mark)| notes.mark(cell, mark));
        }
        if let Some((node, ending)) = self.ending {
            let mut line = tree.line_to(id(node)).map_err(at(node))?;
            line.end(ending).map_err(|cause| format!("the ending: {cause}"))?;
            tree.ending = Some((id(node), ending));
        }
        tree.go_to(id(self.current)).map_err(at(self.current))?;
        let Self { black, white, event, date, result, .. } = self;
        tree.info = Info { black, white, event, date, result, properties: Vec::new() };
        match self.ids {
            Some(ids) => tree.with_ids(&ids).ok_or("the ids must name each node once".into()),
            None => Ok(tree),
        }
    }
}

impl<G: Game> Tree<G> {
    /// Moves each node to the place that `ids` give it, if they are a permutation that spares the root.
    fn with_ids(mut self, ids: &[u32]) -> Option<Self> {
        let mut seen = vec![false; ids.len()];
        let is_new = |&id: &u32| seen.get_mut(id as usize).is_some_and(|seen| !replace(seen, true));
        if ids.len() < self.nodes.len() || ids[0] != 0 || !ids.iter().all(is_new) {
            return None;
        }
        let id = |node: NodeId| NodeId::from(ids[node.index()]);
        let places = vec![Node::new(None, None, State::Deleted); ids.len()];
        for (mut node, &place) in replace(&mut self.nodes, places).into_iter().zip(ids) {
            let Node { parent, first_child, last_child, next_sibling, .. } = &mut node;
            for link in [parent, first_child, last_child, next_sibling] {
                *link = link.map(id);
            }
            self.nodes[place as usize] = node;
        }
        self.current = id(self.current);
        self.ending = self.ending.map(|(node, ending)| (id(node), ending));
        Some(self)
    }
}

impl<G: Game<Setup: Serialize, Action: Serialize>> Serialize for Tree<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut stored = Stored::from(self);
        // Only a format that names its fields can do without one.
        stored.ids.take_if(|ids| {
            serializer.is_human_readable() && ids.iter().copied().eq(0..ids.len() as u32)
        });
        stored.serialize(serializer)
    }
}

impl<'de, G: Game<Setup: Deserialize<'de>, Action: Deserialize<'de>>> Deserialize<'de> for Tree<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.load().map_err(Error::custom)
    }
}
