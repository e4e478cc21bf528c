//! The points that might be forbidden, found a whole row at a time.
//!
//! A *room* is five points in a line with no opposing stone among them. The loops have fixed
//! lengths and no branches, so that they compile to vector code.

use super::Board;
use crate::PointSet;
use grid_core::{Color, Size};

/// The blank rows below the board, and above the largest.
const MARGIN: usize = 4;

/// A word for each row, between the margins.
type Rows = [u32; 28 + 2 * MARGIN];

const BLANK: Rows = [0; 28 + 2 * MARGIN];

/// What a stone on each point might make, along the directions that were added so far.
struct Shapes {
    three: Rows,
    four: Rows,
    foul: Rows,
}

impl Board {
    /// Every forbidden point and few others: those that might make two threes, two fours, or a run
    /// of five or more.
    pub(crate) fn suspects(&self, color: Color, size: Size) -> PointSet {
        let fouls =
            if size.height() <= 16 { self.fouls::<16>(color) } else { self.fouls::<28>(color) };
        PointSet::from_rows(size, |row| fouls[row] & self.empty(row))
    }

    #[inline(always)]
    fn fouls<const ROWS: usize>(&self, color: Color) -> Rows {
        let (mut own, mut empty) = (BLANK, BLANK);
        for row in 0..ROWS {
            (own[MARGIN + row], empty[MARGIN + row]) = (self.stones(color, row), self.empty(row));
        }
        let mut shapes = Shapes { three: BLANK, four: BLANK, foul: BLANK };
        shapes.add::<ROWS, 0, 1>(&own, &empty);
        shapes.add::<ROWS, 1, 0>(&own, &empty);
        shapes.add::<ROWS, 1, 1>(&own, &empty);
        shapes.add::<ROWS, 1, -1>(&own, &empty);
        shapes.foul
    }
}

/// For each point of a row, the point so many steps along a direction.
#[inline(always)]
fn ahead<const UP: isize, const RIGHT: isize>(rows: &Rows, row: usize, steps: isize) -> u32 {
    let (word, columns) = (rows[(MARGIN + row).wrapping_add_signed(steps * UP)], steps * RIGHT);
    if columns >= 0 { word >> columns } else { word << -columns }
}

impl Shapes {
    #[inline(always)]
    fn add<const ROWS: usize, const UP: isize, const RIGHT: isize>(
        &mut self,
        own: &Rows,
        empty: &Rows,
    ) {
        // By its first point: each four points with two stones and both ends empty, where a stone
        // makes a three; each room with three stones or more; and each with four or more.
        let (mut threes, mut fours, mut fives) = (BLANK, BLANK, BLANK);
        for row in 0..ROWS {
            let stone = |steps| ahead::<UP, RIGHT>(own, row, steps);
            let gap = |steps| ahead::<UP, RIGHT>(empty, row, steps);
            let [a, b, c, d, e] = [stone(0), stone(1), stone(2), stone(3), stone(4)];
            let free = (a | gap(0)) & (b | gap(1)) & (c | gap(2)) & (d | gap(3));
            let two = a & b | c & d | (a | b) & (c | d);
            let three = a & b & (c | d) | c & d & (a | b);
            let room = free & (e | gap(4));
            threes[MARGIN + row] = free & two & !three & gap(-1) & gap(4);
            fours[MARGIN + row] = room & (three | two & e);
            fives[MARGIN + row] = room & (a & b & c & d | three & e);
        }
        for row in 0..ROWS {
            let behind = |starts: &Rows| {
                let at = |steps: isize| ahead::<UP, RIGHT>(starts, row, -steps);
                [at(0), at(1), at(2), at(3), at(4)]
            };
            let [a, b, c, d, _] = behind(&threes);
            let three = a | b | c | d;
            let [a, b, c, d, e] = behind(&fives);
            let five = a | b | c | d | e;
            let [a, b, c, d, e] = behind(&fours);
            let four = a | b | c | d | e;
            // Rooms that start side by side hold one and the same four, or a straight one.
            let fours_in_line = a & (c | d | e) | b & (d | e) | c & e;
            self.foul[row] |=
                self.three[row] & three | self.four[row] & four | fours_in_line | five;
            self.three[row] |= three;
            self.four[row] |= four;
        }
    }
}
