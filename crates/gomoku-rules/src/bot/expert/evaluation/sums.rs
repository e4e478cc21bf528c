//! The sums of the features over each line, each region and the board, kept up to date move by move.

use super::features::{Features, Halves, SUM_UNIT, added, halves};
use super::kernel::{Kernel, Lanes};
use super::network::{Groups, Row, SUMMED};
use crate::patterns::{Change, PLACES, boxed, place};
use crate::{Point, Size};
use alloc::{boxed::Box, vec::Vec};

/// Few lines of a search have more moves.
const USUAL_LINE: usize = 48;

/// Black's channels are the first half of each sum.
#[derive(Clone)]
pub(super) struct Board {
    floors: Halves,
    groups: Groups,
    /// The lines and the regions of each place.
    members: Box<[[[u8; 4]; 2]; PLACES]>,
    /// For the root and each move since, a frame: the sum of each group, and then the totals.
    frames: Vec<Halves>,
    frame: usize,
}

impl Board {
    pub(super) fn new(floors: &Row) -> Self {
        let (floors, groups) = (halves(floors, SUM_UNIT), Groups { side: 0 });
        Self { floors, groups, members: boxed([[0; 4]; 2]), frames: Vec::new(), frame: 0 }
    }

    /// Leaves one frame, to which no point has added anything.
    pub(super) fn clear(&mut self, size: Size) {
        let groups = Groups { side: size.width().max(size.height()) };
        if core::mem::replace(&mut self.groups, groups) != groups {
            let row = |row| (0..groups.side).filter_map(move |column| Point::new(row, column));
            for point in (0..groups.side).flat_map(row) {
                self.members[place(point)] = groups.of(point.row(), point.column());
            }
        }
        self.frame = groups.count() + SUMMED;
        self.frames.clear();
        self.frames.reserve(USUAL_LINE * self.frame);
        self.frames.resize(groups.lines(), [self.floors[0]; 2]);
        self.frames.resize(groups.count(), [self.floors[1]; 2]);
        self.frames.resize(self.frame, Halves::default());
    }

    /// Whether it has a frame for the position after so many moves.
    #[inline(always)]
    pub(super) fn has_reached(&self, moves: usize) -> bool {
        self.frames.len() > moves * self.frame
    }

    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.frames.extend_from_within(self.frames.len() - self.frame..);
    }

    #[inline(always)]
    pub(super) fn go_back_to(&mut self, moves: usize) {
        self.frames.truncate((moves + 1) * self.frame);
    }

    /// Changes the last frame. Only a board that is crowded with threats on purpose can wrap a sum round.
    #[inline(always)]
    pub(super) fn change(
        &mut self,
        kernel: impl Kernel,
        features: &mut Features,
        changes: impl Iterator<Item = Change>,
    ) {
        let start = self.frames.len() - self.frame;
        let (sums, totals) = self.frames[start..].split_at_mut(self.frame - SUMMED);
        let mut points = totals[0];
        for Change { place, before, after } in changes {
            features.meet(0, after[0]);
            features.meet(1, after[1]);
            let (old, new) = (joined(kernel, features, before), joined(kernel, features, after));
            for half in 0..2 {
                let gain = kernel.sub(kernel.positive(new[0][half]), kernel.positive(old[0][half]));
                points[half] = kernel.add(points[half], gain);
            }
            for (kind, groups) in (1..SUMMED).zip(&self.members[place]) {
                let (new, old) = (new[kind], old[kind]);
                let gain = [kernel.sub(new[0], old[0]), kernel.sub(new[1], old[1])];
                for &group in groups {
                    let sum = &mut sums[usize::from(group)];
                    *sum = added(kernel, *sum, gain);
                }
            }
        }
        let (lines, regions) = sums.split_at(self.groups.lines());
        totals.copy_from_slice(&[points, total(kernel, lines), total(kernel, regions)]);
    }

    /// The sum of each group, and then the totals.
    #[inline(always)]
    pub(super) fn last(&self) -> (&[Halves], &[Halves]) {
        self.frames[self.frames.len() - self.frame..].split_at(self.frame - SUMMED)
    }

    #[inline(always)]
    pub(super) fn lines_of(&self, point: Point) -> [u8; 4] {
        self.members[place(point)][0]
    }
}

/// What a point with each colour's mix adds to the sums.
#[inline(always)]
fn joined(kernel: impl Kernel, features: &Features, mixes: [usize; 2]) -> [Halves; SUMMED] {
    let (black, white) = (features.of(0, mixes[0]), features.of(1, mixes[1]));
    let mut rows = [Halves::default(); SUMMED];
    for (kind, row) in rows.iter_mut().enumerate() {
        let ([own, other], white) = (black[kind], white[kind]);
        *row = [kernel.add(own, white[1]), kernel.add(other, white[0])];
    }
    rows
}

#[inline(always)]
fn total(kernel: impl Kernel, sums: &[Halves]) -> Halves {
    let mut total = [Lanes::default(); 2];
    for sum in sums {
        total[0] = kernel.saturating_add(total[0], kernel.positive(sum[0]));
        total[1] = kernel.saturating_add(total[1], kernel.positive(sum[1]));
    }
    total
}
