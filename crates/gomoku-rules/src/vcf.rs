//! Victory by continuous fours.

use crate::{Point, Position, Variant};
use alloc::{vec, vec::Vec};
use grid_core::{Budget, Stop};
use hashbrown::HashMap;

impl Position {
    /// A shortest win for the side to move in which each of its moves makes a four, or `None` if
    /// there is none at any length. It may visit five million positions.
    ///
    /// The line has both sides' moves, and ends with the four that cannot be answered: there are
    /// two points to block, or the only block is forbidden. If five can be made at once, the line is
    /// that move. Nobody plays on a forbidden point, and a four that a block makes must be stopped
    /// with another four. Where Caro gives the defender a choice, the line shows the longest.
    ///
    /// ```
    /// use gomoku_rules::{Position, Variant};
    ///
    /// let position: Position = "e8 f8 g8 h6 h7 / d8 a1 a3 a5 a7 / black".parse()?;
    /// let line = position.vcf(Variant::Renju)?.unwrap();
    /// assert_eq!(format!("{line:?}"), "[h8, i8, h5]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn vcf(&self, variant: Variant) -> Result<Option<Vec<Point>>, Stop> {
        self.vcf_within(variant, &mut Budget::new(5_000_000))
    }

    /// Like [`vcf`](Self::vcf). Each position with the attacker to move spends one node, and the
    /// table of failed attacks stays within the budget's memory.
    pub fn vcf_within(
        &self,
        variant: Variant,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Point>>, Stop> {
        Solver::new(variant).shortest(self, UNLIMITED, budget)
    }
}

/// More fours than any board has room for.
const UNLIMITED: u16 = u16::MAX;

/// The bytes that an entry of the table can take, while the table grows.
const ENTRY_BYTES: usize = 64;

/// A line with its last move first, or `None` if the attack fails.
type Attack = Result<Option<Vec<Point>>, Stop>;

pub(crate) struct Solver {
    variant: Variant,
    /// By a position's key, the most fours that are known not to win there.
    failures: HashMap<u64, u16>,
    /// Whether the limit on fours has cut a line short, so that a failure is not final.
    cut_short: bool,
}

impl Solver {
    pub(crate) fn new(variant: Variant) -> Self {
        Self { variant, failures: HashMap::new(), cut_short: false }
    }

    /// A shortest line of at most `most` fours, in the order of play.
    pub(crate) fn shortest(&mut self, start: &Position, most: u16, budget: &mut Budget) -> Attack {
        if let Some(point) = start.winning_points(self.variant).iter().next() {
            return Ok(Some(vec![point]));
        }
        let (position, threatened) = (&mut start.clone(), !start.threats(self.variant).is_empty());
        let (mut too_few, mut best) = (0, None::<Vec<Point>>);
        loop {
            // Stride ahead until there is a line, since most positions have none. Then close in.
            let fours = match &best {
                Some(line) if line.len() / 2 == usize::from(too_few) => break,
                Some(_) => too_few + 1,
                None => most.min(too_few * 2 + 1),
            };
            self.cut_short = false;
            match self.attack(position, threatened, fours, budget)? {
                Some(line) => best = Some(line),
                None if !self.cut_short || fours == most => break,
                None => too_few = fours,
            }
        }
        Ok(best.map(|line| line.into_iter().rev().collect()))
    }

    /// The attacker, who cannot make five, is to move.
    fn attack(
        &mut self,
        position: &mut Position,
        threatened: bool,
        fours: u16,
        budget: &mut Budget,
    ) -> Attack {
        budget.spend(1)?;
        let key = position.key();
        if let Some(&failed) = self.failures.get(&key).filter(|&&failed| failed >= fours) {
            self.cut_short |= failed != UNLIMITED;
            return Ok(None);
        }
        let cut_elsewhere = core::mem::take(&mut self.cut_short);
        let candidates = if threatened {
            position.blocks(self.variant)
        } else {
            position.board.in_rooms::<3>(position.to_move(), position.size())
        };
        for point in candidates {
            let fives = position.star(point, self.variant).five_points();
            if fives.is_empty() || position.foul(point, self.variant).is_some() {
                continue;
            }
            position.put(point);
            let defended = if self.variant.ends_can_be_blocked() {
                let blocks = position.blocks(self.variant);
                self.defend(position, blocks, fours, budget)
            } else {
                // The same as `blocks`, without its search for the points that make five.
                let only = fives.points(point).next().filter(|_| !fives.has_several());
                let block = only.filter(|&block| position.foul(block, self.variant).is_none());
                self.defend(position, block, fours, budget)
            };
            position.undo(point);
            if let Some(mut line) = defended? {
                line.push(point);
                return Ok(Some(line));
            }
        }
        if self.failures.len() < budget.memory() / ENTRY_BYTES {
            self.failures.insert(key, if self.cut_short { fours } else { UNLIMITED });
        }
        self.cut_short |= cut_elsewhere;
        Ok(None)
    }

    /// The defender answers the first of `fours` fours. The attack must beat every block.
    fn defend(
        &mut self,
        position: &mut Position,
        blocks: impl IntoIterator<Item = Point>,
        fours: u16,
        budget: &mut Budget,
    ) -> Attack {
        let mut longest = Vec::new();
        for block in blocks {
            if fours == 1 {
                self.cut_short = true;
                return Ok(None);
            }
            let threatens = !position.star(block, self.variant).five_points().is_empty();
            position.put(block);
            let attacked = self.attack(position, threatens, fours - 1, budget);
            position.undo(block);
            let Some(mut line) = attacked? else { return Ok(None) };
            line.push(block);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Ok(Some(longest))
    }
}
