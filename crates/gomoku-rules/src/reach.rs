//! The winning runs through a stone in eight bytes, which keeps an event cheap to return.

use crate::{Action, Point, PointSet};
use grid_core::{Coordinate, Direction};

/// How many stones of a winning run follow the played one, in each [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reach([u8; 8]);

impl Reach {
    pub(crate) const NONE: Self = Self([0; 8]);

    #[cold]
    pub(crate) fn of(line: PointSet, action: Action) -> Self {
        let Some(stone) = action.point() else { return Self::NONE };
        Self(Direction::ALL.map(|direction| {
            let (rows, columns) = direction.offset();
            let ray = core::iter::successors(Some(stone.indices()), |at| at.offset(rows, columns));
            ray.skip(1).take_while(|&at| line.contains(Point::from_indices(at))).count() as u8
        }))
    }

    pub(crate) const fn points(self, action: Action) -> PointSet {
        let (mut words, mut way) = ([0; 26], 0);
        while let (Action::Place(stone), ..8) = (action, way) {
            let ((rows, columns), last) = (Direction::ALL[way].offset(), self.0[way] as i8);
            let mut step = 0;
            while last > 0 && step <= last {
                let (row, column) =
                    (stone.row() as i8 + rows * step, stone.column() as i8 + columns * step);
                words[row as usize] |= 1 << column;
                step += 1;
            }
            way += 1;
        }
        PointSet::from_words(words)
    }
}
