//! Victory by continuous threats.
//!
//! The search is depth-first proof-number search, with a transposition table that stays within the
//! budget's memory.

mod guess;
mod moves;
mod proof;
mod search;
mod table;

type Tree = grid_core::Tree<crate::Gomoku>;
use crate::patterns::Patterns;
use crate::{Point, Position, Variant};
use alloc::{vec, vec::Vec};
use core::fmt;
use grid_core::{Meter, Stop};
use search::Search;
use table::Table;

/// Finds wins by fours and threes (VCT), against every defence and in every variant.
///
/// Each attacking move makes a four or a three, or blocks a four while a threat stands. A three is
/// any line that threatens a four with no answer: an open four, two fours, or a four whose block
/// is forbidden. The defender may stop the threat in any way, or put it off with fours. Every move
/// of the attacker counts as an attack, up to the four with no answer; the five does not.
///
/// The search is depth-first proof-number search (df-pn). Its transposition table stays within the
/// budget's memory and is kept for the next call under the same variant, so a search that ran out
/// of budget goes on from where it was, and a later position of a win is answered at once.
///
/// ```
/// use gomoku_rules::{Budget, Position, Stop, Variant, VctSolver};
///
/// let position: Position = "h8 i8 g9 g10 / a1 a15 o1 o15 / black".parse()?;
/// let mut solver = VctSolver::default();
/// let mut solve = |attacks, nodes| {
///     solver.solve(&position, Variant::Freestyle, attacks, &mut Budget::new(nodes))
/// };
/// assert_eq!(solve(2, 1), Err(Stop::OverBudget));
/// assert_eq!(solve(1, 1_000), Ok(None));
/// assert_eq!(solve(2, 1_000)?.unwrap()[0], "g8".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct VctSolver {
    patterns: Option<Patterns>,
    table: Table,
}

impl VctSolver {
    /// The usual limit on attacking moves.
    pub const ATTACKS: u8 = 10;

    /// The main line of a win for the side to move within so many attacking moves, or `None` if
    /// there is no such win or the game is won already. Each position visited spends a node.
    ///
    /// The line has both sides' moves, and ends with the four that cannot be answered. If five can
    /// be made at once, it is that move. It follows the defence that holds out longest, but the
    /// attack need not be the quickest: ask again with fewer attacks to find out.
    ///
    /// ```
    /// use gomoku_rules::{Budget, Position, Variant, VctSolver};
    ///
    /// let position: Position = "h8 i8 g9 g10 / a1 a15 o1 o15 / black".parse()?;
    /// let line = VctSolver::default().solve(&position, Variant::Standard, 2, &mut Budget::default())?;
    /// assert_eq!(line.unwrap().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget runs out or its hook stops the search, which leaves the question open.
    pub fn solve(
        &mut self,
        position: &Position,
        variant: Variant,
        attacks: u8,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Point>>, Stop> {
        Ok(self.win(position, variant, attacks, meter)?.map(|(line, _)| line))
    }

    /// The main line, and the most attacks that the win can take.
    pub(crate) fn win(
        &mut self,
        position: &Position,
        variant: Variant,
        attacks: u8,
        meter: &mut Meter,
    ) -> Result<Option<(Vec<Point>, u8)>, Stop> {
        if crate::Rules::from(variant).winning_stone(position).is_some() {
            return Ok(None);
        }
        match position.winning_points(variant).iter().next() {
            Some(five) => Ok(Some((vec![five], 0))),
            None => self.search(position, variant, meter).main_line(attacks),
        }
    }

    /// Like [`solve`](Self::solve), but gives the whole proof: a game tree with one attack at each
    /// turn of the attacker, and every defence to it. A reply that is left out loses at once, to a
    /// five or to a four with no answer. The longest defence comes first.
    ///
    /// ```
    /// use gomoku_rules::formats::NodeId;
    /// use gomoku_rules::{Budget, Position, Variant, VctSolver};
    ///
    /// let position: Position = "h8 i8 g9 g10 / a1 a2 a3 a7 / black".parse()?;
    /// let proof = VctSolver::default().prove(&position, Variant::Standard, 4, &mut Budget::default())?;
    /// let proof = proof.unwrap();
    /// let attack = proof.children(NodeId::ROOT).next().unwrap();
    /// let defences: Vec<_> = proof.children(attack).filter_map(|node| proof.action(node)).collect();
    /// assert!(defences.contains(&"a4".parse()?), "white can put the loss off with a four");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for `solve`, and when the tree would not fit the budget's memory.
    pub fn prove(
        &mut self,
        position: &Position,
        variant: Variant,
        attacks: u8,
        meter: &mut Meter,
    ) -> Result<Option<Tree>, Stop> {
        let Some(mut tree) = proof::start(position, variant) else { return Ok(None) };
        let is_won = match position.winning_points(variant).iter().next() {
            Some(five) => tree.play(five.into()).is_ok(),
            None => self.search(position, variant, meter).grow(&mut tree, attacks)?,
        };
        Ok(is_won.then_some(tree))
    }

    fn search<'a, 'm>(
        &'a mut self,
        position: &Position,
        variant: Variant,
        meter: &'a mut Meter<'m>,
    ) -> Search<'a, 'm> {
        let patterns = match self.patterns.take().filter(|known| known.variant() == variant) {
            Some(mut patterns) => {
                patterns.reset(position);
                patterns
            }
            None => {
                self.table = Table::default();
                Patterns::new(position, variant)
            }
        };
        self.table.limit(meter.memory());
        Search::new(self.patterns.insert(patterns), &mut self.table, meter)
    }
}

impl fmt::Debug for VctSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VctSolver").finish_non_exhaustive()
    }
}
