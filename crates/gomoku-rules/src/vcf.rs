//! Victory by continuous fours.
//!
//! The search deepens by the number of fours, with a transposition table of failed attacks. Its
//! cost grows exponentially with the number of unrelated fours on the board, so it runs under a
//! budget of five million positions unless given another.

use crate::board::Spots;
use crate::{Point, Position, Variant};
use alloc::{vec, vec::Vec};
use grid_core::{Budget, Meter, Stop};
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
    ///
    /// # Errors
    /// [`Stop::OverBudget`] when five million positions do not settle it.
    pub fn vcf(&self, variant: Variant) -> Result<Option<Vec<Point>>, Stop> {
        self.vcf_within(variant, &mut Budget::new(5_000_000))
    }

    /// Like [`vcf`](Self::vcf). Each position with the attacker to move spends one node, or more
    /// if it has dozens of fours or threes that depend on each other. The transposition table of
    /// failed attacks stays within the budget's memory.
    ///
    /// ```
    /// use gomoku_rules::{Budget, Position, Stop, Variant};
    ///
    /// let position: Position = "e8 f8 g8 h6 h7 / d8".parse()?;
    /// assert_eq!(position.vcf_within(Variant::Renju, &mut Budget::new(1)), Err(Stop::OverBudget));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget runs out or its hook stops the search.
    pub fn vcf_within(
        &self,
        variant: Variant,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Point>>, Stop> {
        Solver::new(variant, budget.memory()).shortest(self, UNLIMITED, budget)
    }
}

/// More fours than any board has room for.
pub(crate) const UNLIMITED: u16 = u16::MAX;

/// The bytes that an entry of a table can take, while the table grows.
pub(crate) const ENTRY_BYTES: usize = 64;

/// A position costs a node more for each so many points that might make a four. Only boards that
/// are crowded on purpose have many.
const POINTS_A_NODE: usize = 32;

/// A line with its last move first, or `None` if the attack fails.
type Attack = Result<Option<Vec<Point>>, Stop>;

pub(crate) struct Solver {
    variant: Variant,
    /// By a position's key, the most fours that are known not to win there.
    failures: HashMap<u64, u16>,
    capacity: usize,
    /// Whether the limit on fours has cut a line short, so that a failure is not final.
    cut_short: bool,
}

impl Solver {
    pub(crate) fn new(variant: Variant, memory: usize) -> Self {
        Self { variant, failures: HashMap::new(), capacity: memory / ENTRY_BYTES, cut_short: false }
    }

    /// A shortest line of at most `most` fours, in the order of play, by iterative deepening.
    pub(crate) fn shortest(&mut self, start: &Position, most: u16, meter: &mut Meter) -> Attack {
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
            match self.attack(position, threatened, fours, meter)? {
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
        meter: &mut Meter,
    ) -> Attack {
        meter.spend(1)?;
        let key = position.key();
        if let Some(&failed) = self.failures.get(&key).filter(|&&failed| failed >= fours) {
            self.cut_short |= failed != UNLIMITED;
            return Ok(None);
        }
        let cut_elsewhere = core::mem::take(&mut self.cut_short);
        let candidates = if threatened {
            position.blocks_counted(self.variant, meter)?
        } else {
            position.board.in_rooms::<3>(position.to_move(), position.size())
        };
        let candidates = candidates.into_iter();
        meter.spend((candidates.len() / POINTS_A_NODE) as u64)?;
        for point in candidates {
            let fives = position.star(point, self.variant).five_points();
            if fives.is_empty() || position.foul_counted(point, self.variant, meter)?.is_some() {
                continue;
            }
            position.put(point);
            let defended = self.answer(position, point, fives, fours, meter);
            position.undo(point);
            if let Some(mut line) = defended? {
                line.push(point);
                return Ok(Some(line));
            }
        }
        if self.failures.len() < self.capacity {
            self.failures.insert(key, if self.cut_short { fours } else { UNLIMITED });
        }
        self.cut_short |= cut_elsewhere;
        Ok(None)
    }

    /// The defender is to move, after a four on `point` that `fives` would complete.
    #[inline]
    fn answer(
        &mut self,
        position: &mut Position,
        point: Point,
        fives: Spots,
        fours: u16,
        meter: &mut Meter,
    ) -> Attack {
        if self.variant.ends_can_be_blocked() {
            let blocks = position.blocks(self.variant);
            return self.defend(position, blocks, fours, meter);
        }
        // The same as `blocks`, without its search for the points that make five.
        let block = match fives.points(point).next().filter(|_| !fives.has_several()) {
            Some(only) if position.foul_counted(only, self.variant, meter)?.is_none() => Some(only),
            _ => None,
        };
        self.defend(position, block, fours, meter)
    }

    /// The defender answers the first of `fours` fours. The attack must beat every block.
    fn defend(
        &mut self,
        position: &mut Position,
        blocks: impl IntoIterator<Item = Point>,
        fours: u16,
        meter: &mut Meter,
    ) -> Attack {
        let mut longest = Vec::new();
        for block in blocks {
            if fours == 1 {
                self.cut_short = true;
                return Ok(None);
            }
            let threatens = !position.star(block, self.variant).five_points().is_empty();
            position.put(block);
            let attacked = self.attack(position, threatens, fours - 1, meter);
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
