//! Depth-first proof-number search.
//!
//! A stone is never taken off, so no position repeats along a line, and within one search a
//! position always has the same number of attacks left. The table is thus exact.

use super::moves::Options;
use super::table::{NEVER, Standing, Table};
use crate::Point;
use crate::patterns::Patterns;
use alloc::vec::Vec;
use grid_core::{Color, Meter, Stop};

/// Sets apart the keys of the positions in which white attacks.
const WHITE_ATTACKS: u64 = grid_core::scramble(u64::MAX);

/// A move, and how the attack stands after it.
#[derive(Clone, Copy)]
struct Child {
    point: Point,
    standing: Standing,
}

pub(super) struct Search<'a, 'm> {
    pub(super) patterns: &'a mut Patterns,
    pub(super) meter: &'a mut Meter<'m>,
    pub(super) attacker: Color,
    table: &'a mut Table,
    /// The moves of each position on the current line. They hold their own numbers, so the search
    /// gets on however much the table forgets.
    children: Vec<Child>,
}

impl<'a, 'm> Search<'a, 'm> {
    /// The side to move attacks.
    pub(super) fn new(
        patterns: &'a mut Patterns,
        table: &'a mut Table,
        meter: &'a mut Meter<'m>,
    ) -> Self {
        let attacker = patterns.position().to_move();
        Self { patterns, meter, attacker, table, children: Vec::new() }
    }

    pub(super) fn is_attacking(&self) -> bool {
        self.patterns.position().to_move() == self.attacker
    }

    /// Looks at the position after a move.
    #[inline]
    pub(super) fn after<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.patterns.put(point);
        let seen = look(self);
        self.patterns.undo();
        seen
    }

    /// Searches until the attack is proved or disproved.
    pub(super) fn settle(&mut self, attacks: u8) -> Result<Standing, Stop> {
        match self.table.get(self.salted(self.patterns.position().key()), attacks) {
            Some(known) if known.is_settled() => self.meter.spend(1).map(|()| known),
            _ => self.visit(attacks, [NEVER; 2]),
        }
    }

    fn salted(&self, key: u64) -> u64 {
        if self.attacker == Color::White { key ^ WHITE_ATTACKS } else { key }
    }

    /// Searches until the mover's number or the opponent's reaches its threshold.
    fn visit(&mut self, attacks: u8, thresholds: [u32; 2]) -> Result<Standing, Stop> {
        self.meter.spend(1)?;
        let first = self.children.len();
        let standing = match self.expand(attacks)? {
            Some(settled) => settled,
            None => self.deepen(first, attacks, thresholds)?,
        };
        self.children.truncate(first);
        self.table.insert(self.salted(self.patterns.position().key()), standing);
        Ok(standing)
    }

    /// Lists the moves, unless the position is settled without them.
    #[inline(never)]
    fn expand(&mut self, attacks: u8) -> Result<Option<Standing>, Stop> {
        let points = match self.options(attacks)? {
            Options::Settled(standing) => return Ok(Some(standing)),
            Options::Moves(points) => points,
        };
        let attacks = attacks - u8::from(self.is_attacking());
        for point in points {
            let key = self.salted(self.patterns.position().key_after(point));
            let standing =
                self.table.get(key, attacks).unwrap_or_else(|| self.guess(point, attacks));
            self.children.push(Child { point, standing });
        }
        Ok(None)
    }

    fn deepen(
        &mut self,
        first: usize,
        attacks: u8,
        [own_most, other_most]: [u32; 2],
    ) -> Result<Standing, Stop> {
        let is_attacking = self.is_attacking();
        // The work left for the mover to get its way, and for the opponent.
        let numbers = |child: &Child| match is_attacking {
            true => (child.standing.proof, child.standing.disproof),
            false => (child.standing.disproof, child.standing.proof),
        };
        loop {
            // The mover needs one move to work, and the opponent needs them all to fail.
            let (mut best, mut own, mut second, mut sum) = (first, NEVER, NEVER, 0_u64);
            for (child, index) in self.children[first..].iter().zip(first..) {
                let (mine, theirs) = numbers(child);
                sum += u64::from(theirs);
                second = second.min(mine.max(own));
                if mine < own {
                    (best, own) = (index, mine);
                }
            }
            let other = sum.min((NEVER - 1).into()) as u32;
            if own == 0 || other == 0 {
                return Ok(self.settled(first, best, (own == 0) == is_attacking, attacks));
            }
            if own >= own_most || other >= other_most {
                let (proof, disproof) = if is_attacking { (own, other) } else { (other, own) };
                return Ok(Standing { proof, disproof, attacks, best: None });
            }
            // Going half as far again as the second best (the 1 + ε trick) saves switching to and fro.
            let child = self.children[best];
            let thresholds = [
                (other_most - other + numbers(&child).1).min(NEVER),
                own_most.min(second + second / 2 + 1),
            ];
            let attacks = attacks - u8::from(is_attacking);
            self.children[best].standing =
                self.after(child.point, |search| search.visit(attacks, thresholds))?;
        }
    }

    fn settled(&self, first: usize, best: usize, is_won: bool, attacks: u8) -> Standing {
        if !is_won {
            Standing::failed(attacks)
        } else if self.is_attacking() {
            let Child { point, standing } = self.children[best];
            Standing::won(standing.attacks + 1, Some(point))
        } else {
            let lengths = self.children[first..].iter().map(|child| child.standing.attacks);
            Standing::won(lengths.max().unwrap_or(1), None)
        }
    }
}
