//! The main line and the whole tree of a win. What the table has forgotten is searched again.

use super::Tree;
use super::moves::Options;
use super::search::Search;
use crate::patterns::Threat;
use crate::{Gomoku, Point, Position, Rules, Setup, Variant};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;
use grid_core::{Branch, Stop};

/// The bytes that a node of a tree can take, while the tree grows.
const NODE_BYTES: usize = 128;

/// A move of a proof, and the attacks that are needed after it.
type Step = (Point, u8);

/// A tree with no moves, or `None` if the game is won already.
pub(super) fn start(position: &Position, variant: Variant) -> Option<Tree> {
    let rules = Rules::from(variant).with_size(position.size()).ok()?;
    Tree::new(Setup::new(rules, position.clone())).ok()
}

impl Search<'_, '_> {
    /// The main line, and the most attacks that the win can take.
    pub(super) fn main_line(mut self, attacks: u8) -> Result<Option<(Vec<Point>, u8)>, Stop> {
        let (mut line, mut left, mut longest) = (Vec::new(), attacks, None);
        while let Some(&(point, needed)) = self.steps(left)?.first() {
            self.patterns.put(point);
            line.push(point);
            (left, longest) = (needed, longest.or(Some(needed + 1)));
        }
        Ok(longest.map(|longest| (line, longest)))
    }

    /// Adds the proof to a tree that has no moves, and says whether there is one.
    pub(super) fn grow(mut self, tree: &mut Tree, attacks: u8) -> Result<bool, Stop> {
        let (trunk, mut room) = (tree.trunk(), self.meter.memory() / NODE_BYTES);
        self.branch(tree, &trunk, attacks, &mut room)?;
        Ok(tree.children(trunk.node()).next().is_some())
    }

    fn branch(
        &mut self,
        tree: &mut Tree,
        fork: &Branch<Gomoku>,
        attacks: u8,
        room: &mut usize,
    ) -> Result<(), Stop> {
        for (point, left) in self.steps(attacks)? {
            *room = room.checked_sub(1).ok_or(Stop::OverBudget)?;
            let mut branch = fork.clone();
            let played = tree.graft(&mut branch, point.into());
            debug_assert!(played.is_ok(), "the search plays legal moves");
            self.after(point, |search| search.branch(tree, &branch, left, room))?;
        }
        Ok(())
    }

    /// The attack that wins, or each defence of a lost position with the longest first.
    fn steps(&mut self, attacks: u8) -> Result<Vec<Step>, Stop> {
        if self.is_attacking() {
            let standing = self.settle(attacks)?;
            return Ok(standing
                .best
                .map(|point| (point, standing.attacks - 1))
                .into_iter()
                .collect());
        }
        let Options::Moves(defences) = self.options(attacks)? else { return self.token_defence() };
        let mut steps = Vec::new();
        for point in defences {
            steps.push((point, self.after(point, |search| search.settle(attacks))?.attacks));
        }
        steps.sort_by_key(|&(_, attacks)| Reverse(attacks));
        Ok(steps)
    }

    /// Where nothing stops the threes, a reply that lets the line go on to its last four.
    fn token_defence(&mut self) -> Result<Vec<Step>, Stop> {
        if self.patterns.count(self.attacker, Threat::Five) > 0 {
            return Ok(vec![]);
        }
        let points = self.finisher()?.into_iter().chain(self.patterns.position().empty());
        for point in points {
            if !self.patterns.is_forbidden(point, self.attacker.other(), self.meter)? {
                return Ok(vec![(point, 1)]);
            }
        }
        Ok(vec![])
    }
}
