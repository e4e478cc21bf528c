//! Wins that the patterns show at a glance, and the quiescence search for wins by fours.
//!
//! Every win that is found here holds against any defence. Some long ones are missed.

use super::search::Search;
use crate::patterns::{Shape, Threat};
use crate::{Point, PointSet};
use grid_core::{Meter, Stop};

/// How many moves of both sides a win takes, its five included.
type Win = Result<Option<i32>, Stop>;

impl Search {
    /// A win that needs no search, if the opponent threatens no five. Its first move is left as
    /// the variation.
    #[inline]
    pub(super) fn evident_win(&mut self, meter: &mut Meter) -> Win {
        let mover = self.mover();
        if self.patterns.count(mover, Threat::DoubleThree) == 0 {
            return Ok(None);
        }
        self.decisive_point(meter)
    }

    #[inline(never)]
    fn decisive_point(&mut self, meter: &mut Meter) -> Win {
        let (patterns, mover) = (&self.patterns, self.mover());
        let count = |threat| patterns.count(mover, threat);
        if count(Threat::OpenFour) > 0 {
            for point in patterns.points(mover, Threat::OpenFour) {
                if !patterns.is_forbidden(point, mover, meter)? {
                    self.variation.push(point.into());
                    return Ok(Some(3));
                }
            }
        }
        // One stone cannot stop two lines, so only a four or a foul could save the opponent.
        let has_fork =
            count(Threat::FourThree) > 0 || count(Threat::DoubleThree) > count(Threat::Four);
        if !has_fork
            || patterns.variant().restricts(mover)
            || patterns.count(mover.other(), Threat::Four) > 0
        {
            return Ok(None);
        }
        let mut threats = patterns.points(mover, Threat::DoubleThree).into_iter();
        let fork = threats.find(|&point| patterns.threat(point, mover) != Threat::Four);
        self.variation.extend(fork.map(crate::Action::Place));
        Ok(Some(5))
    }

    /// A win with at most so many fours before the evident one. After the first, each four is a
    /// fork or in line with the `last`. The side to move cannot make five.
    pub(super) fn win_by_fours(
        &mut self,
        last: Option<Point>,
        fours: u32,
        meter: &mut Meter,
    ) -> Win {
        let mover = self.mover();
        let is_forced = self.patterns.count(mover.other(), Threat::Five) > 0;
        if !is_forced
            && last.is_some()
            && let Some(moves) = self.evident_win(meter)?
        {
            return Ok(Some(moves));
        }
        if fours == 0 || self.patterns.count(mover, Threat::Four) == 0 {
            return Ok(None);
        }
        let first = self.moves.len();
        self.list_fours(last, is_forced, meter)?;
        let mut win = Ok(None);
        while self.moves.len() > first && win == Ok(None) {
            let Some((_, four)) = self.moves.pop() else { break };
            win = self.after_four(four, fours, meter);
        }
        self.moves.truncate(first);
        win
    }

    /// The fours that can lead on, with the forks last.
    #[inline(never)]
    fn list_fours(
        &mut self,
        last: Option<Point>,
        is_forced: bool,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (patterns, mover, first) = (&self.patterns, self.mover(), self.moves.len());
        let mut fours = patterns.points(mover, Threat::Four);
        if is_forced {
            fours = fours & patterns.blocks(meter)?;
        }
        let block_may_be_foul = patterns.variant().restricts(mover.other());
        for four in fours {
            let is_fork = patterns.threat(four, mover) > Threat::Four;
            let leads_on = || {
                let lines = patterns.shapes(four, mover).into_iter();
                lines.filter(|&shape| shape >= Shape::Three).count() > 1
                    || block_may_be_foul && patterns.may_force_a_foul(four, mover)
            };
            if is_fork || is_forced || last.is_none_or(|last| in_line(last, four)) && leads_on() {
                self.moves.push((0, four));
                if !is_fork {
                    let newest = self.moves.len() - 1;
                    self.moves.swap(first, newest);
                }
            }
        }
        Ok(())
    }

    fn after_four(&mut self, four: Point, fours: u32, meter: &mut Meter) -> Win {
        meter.spend(1)?;
        if self.patterns.is_forbidden(four, self.mover(), meter)? {
            return Ok(None);
        }
        self.patterns.put(four);
        let win = if self.patterns.variant().ends_can_be_blocked() {
            self.after_each_block(four, fours, meter)
        } else {
            self.only_block(meter).and_then(|block| match block {
                Some(block) => self.after_block(block, four, fours, meter),
                None => Ok(Some(3)),
            })
        };
        self.patterns.undo();
        if let Ok(Some(_)) = win {
            self.variation.push(four.into());
        }
        win
    }

    /// The legal answer to the last stone's four, where a five can be stopped only on its point.
    pub(super) fn only_block(&self, meter: &mut Meter) -> Result<Option<Point>, Stop> {
        let (patterns, mover) = (&self.patterns, self.mover());
        let is_alone = patterns.count(mover.other(), Threat::Five) == 1;
        Ok(match patterns.five_point() {
            Some(five) if is_alone && !patterns.is_forbidden(five, mover, meter)? => Some(five),
            _ => None,
        })
    }

    #[inline(never)]
    fn after_each_block(&mut self, four: Point, fours: u32, meter: &mut Meter) -> Win {
        let (blocks, mut longest): (PointSet, _) = (self.patterns.blocks(meter)?, 3);
        for block in blocks {
            self.variation.clear();
            let Some(moves) = self.after_block(block, four, fours, meter)? else { return Ok(None) };
            longest = longest.max(moves);
        }
        Ok(Some(longest))
    }

    fn after_block(&mut self, block: Point, four: Point, fours: u32, meter: &mut Meter) -> Win {
        self.patterns.put(block);
        let win = self.win_by_fours(Some(four), fours - 1, meter);
        self.patterns.undo();
        if let Ok(Some(_)) = win {
            self.variation.push(block.into());
        }
        Ok(win?.map(|moves| moves + 2))
    }
}

/// Whether two points could be part of one five.
fn in_line(one: Point, other: Point) -> bool {
    let (rows, columns) = (one.row().abs_diff(other.row()), one.column().abs_diff(other.column()));
    rows.max(columns) < 5 && (rows == 0 || columns == 0 || rows == columns)
}
