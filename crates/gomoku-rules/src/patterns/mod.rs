//! What a stone would make at each point, kept up to date move by move.
//!
//! A move changes one shape of each empty point within five steps along its four lines. Those are
//! looked up again, and a journal of what they were makes the undo a copy.

mod defence;
mod journal;
pub(crate) mod shape;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use journal::Change;
pub(crate) use shape::Shape;
pub(crate) use tables::{Threat, boxed};

use crate::board::Tally;
use crate::{Point, PointSet, Position, Variant};
use alloc::{boxed::Box, vec::Vec};
use grid_core::Color;
use journal::Entry;
use tables::{Shapes, Summary, Tables};

/// A point's place is its row times 32 and its column.
pub(crate) const PLACES: usize = 1024;
/// What a point of each threat adds to a colour's counts: one to each ten bits up to its own.
const TALLIES: [u64; 8] = {
    let (mut tallies, mut rank) = ([0; 8], 1);
    while rank < 7 {
        tallies[rank] = tallies[rank - 1] << 10 | 1;
        rank += 1;
    }
    tallies
};

#[inline(always)]
pub(crate) fn place(point: Point) -> usize {
    (usize::from(point.row()) * 32 + usize::from(point.column())) % PLACES
}

/// The line through a point in each direction, and the first of the point's two bits in it.
#[inline(always)]
fn slots(point: Point) -> [(usize, u32); 4] {
    crate::board::slots(point).map(|(line, bit)| (line, 2 * bit))
}

/// What each colour would make on a point. It is all zeros if the point is occupied.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Prospect {
    shapes: [Shapes; 2],
    marks: [Summary; 2],
}

/// A position under a variant, with each point's shapes for both colours.
#[derive(Clone)]
pub(crate) struct Patterns {
    variant: Variant,
    position: Position,
    tables: Tables,
    /// The lines of [`Board`](crate::board::Board) with the colours interleaved: for each point,
    /// whether black can use it and whether white can.
    lines: [[u64; 32]; 4],
    prospects: Box<[Prospect; PLACES]>,
    /// Each colour's threats again, as bytes that can be scanned eight at a time.
    ranks: Box<[u8; 2 * PLACES]>,
    counts: [u64; 2],
    /// Its first `moves` entries are in use.
    journal: Vec<Entry>,
    moves: usize,
}

impl Patterns {
    pub(crate) fn new(position: &Position, variant: Variant) -> Self {
        let mut patterns = Self {
            variant,
            position: position.clone(),
            tables: Tables::new(variant),
            lines: [[0; 32]; 4],
            prospects: boxed(Prospect::default()),
            ranks: boxed(0),
            counts: [0; 2],
            journal: Vec::new(),
            moves: 0,
        };
        patterns.reset(position);
        patterns
    }

    /// Starts again from a position of any size.
    pub(crate) fn reset(&mut self, position: &Position) {
        self.position.clone_from(position);
        (self.lines, self.counts, self.moves) = ([[0; 32]; 4], [0; 2], 0);
        self.prospects.fill(Prospect::default());
        self.ranks.fill(0);
        for color in [Color::Black, Color::White] {
            for point in position.empty() | position.stones(color) {
                self.flip(point, color);
            }
        }
        for point in position.empty() {
            let mut shapes = [Shapes::default(); 2];
            for direction in 0..4 {
                let found = self.tables.shapes(self.window(point, direction, 5));
                shapes = [0, 1].map(|color| shapes[color].with(direction, found[color]));
            }
            let prospect = marked(&self.tables, shapes);
            store(&mut self.prospects, &mut self.ranks, place(point), prospect);
            self.counts = recounted(self.counts, Prospect::default(), prospect);
        }
    }

    #[inline]
    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    #[inline]
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// Hands the turn over. A second call undoes the first.
    #[inline]
    pub(crate) fn pass(&mut self) {
        self.position.pass();
    }

    /// In the order of the board's directions.
    #[inline]
    pub(crate) fn shapes(&self, point: Point, color: Color) -> [Shape; 4] {
        self.prospects[place(point)].shapes[color as usize].all()
    }

    /// For each direction, a colour's shape in the high four bits and the other's in the low four.
    #[inline(always)]
    pub(crate) fn shape_pairs(&self, point: Point, color: Color) -> [u8; 4] {
        let shapes = &self.prospects[place(point)].shapes;
        shapes[color as usize].beside(shapes[color.other() as usize])
    }

    #[inline]
    pub(crate) fn threat(&self, point: Point, color: Color) -> Threat {
        self.mark(point, color).threat()
    }

    /// The [mix](shape::mix) of a point's shapes.
    #[inline]
    pub(crate) fn mix(&self, point: Point, color: Color) -> usize {
        self.mark(point, color).mix()
    }

    /// How many points give a colour at least this threat, which is not [`Threat::None`].
    #[inline]
    pub(crate) fn count(&self, color: Color, at_least: Threat) -> u32 {
        (self.counts[color as usize] >> (10 * (at_least as u32 - 1))) as u32 % 1024
    }

    /// The points that [`count`](Self::count) counts.
    #[inline]
    pub(crate) fn points(&self, color: Color, at_least: Threat) -> PointSet {
        const BYTES: u64 = u64::MAX / 255;
        let (rows, _) = self.ranks[color as usize * PLACES..].as_chunks::<32>();
        // The sum carries into the top bit of each byte that is high enough, and the product
        // gathers those bits.
        let eight = |row: usize, part: usize| {
            let ranks = u64::from_le_bytes(rows[row].as_chunks().0[part]);
            let high = (ranks + BYTES * (128 - at_least as u64)) & (BYTES << 7);
            ((high.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32) << (8 * part)
        };
        let size = self.position.size();
        match size.width() {
            ..=16 => PointSet::from_rows(size, |row| eight(row, 0) | eight(row, 1)),
            _ => PointSet::from_rows(size, |row| (0..4).map(|part| eight(row, part)).sum()),
        }
    }

    /// Whether a point has the shapes of a forbidden one. If not, it is legal.
    #[inline]
    pub(crate) fn may_be_forbidden(&self, point: Point, color: Color) -> bool {
        self.mark(point, color).is_suspect() && self.variant.restricts(color)
    }

    #[inline]
    pub(crate) fn is_forbidden<T: Tally + ?Sized>(
        &self,
        point: Point,
        color: Color,
        tally: &mut T,
    ) -> Result<bool, T::Stop> {
        Ok(self.may_be_forbidden(point, color)
            && self.position.board.foul(point, color, self.variant, tally)?.is_some())
    }

    #[inline(always)]
    fn mark(&self, point: Point, color: Color) -> Summary {
        self.prospects[place(point)].marks[color as usize]
    }

    /// Changes whether a colour can use a point.
    #[inline(always)]
    fn flip(&mut self, point: Point, color: Color) {
        for (lines, (line, bit)) in self.lines.iter_mut().zip(slots(point)) {
            lines[line] ^= 1 << ((bit + color as u32) % 64);
        }
    }

    /// A line from so many steps before a point.
    #[inline(always)]
    fn window(&self, point: Point, direction: usize, before: u32) -> u64 {
        let (line, bit) = slots(point)[direction];
        self.lines[direction][line].rotate_right(bit.wrapping_sub(2 * before))
    }
}

#[inline(always)]
fn marked(tables: &Tables, shapes: [Shapes; 2]) -> Prospect {
    Prospect { shapes, marks: [0, 1].map(|color| tables.mark(color, shapes[color])) }
}

#[inline(always)]
fn store(
    prospects: &mut [Prospect; PLACES],
    ranks: &mut [u8; 2 * PLACES],
    place: usize,
    prospect: Prospect,
) {
    prospects[place] = prospect;
    (ranks[place], ranks[PLACES + place]) = (prospect.marks[0].rank(), prospect.marks[1].rank());
}

#[inline(always)]
fn recounted(counts: [u64; 2], before: Prospect, after: Prospect) -> [u64; 2] {
    let tally =
        |prospect: Prospect, color: usize| TALLIES[usize::from(prospect.marks[color].rank())];
    [0, 1].map(|color| counts[color] - tally(before, color) + tally(after, color))
}

/// The empty points within five steps of the eleventh point of a line, as the shifts that bring
/// each to the middle of a window.
#[inline(always)]
fn reached(line: u64) -> u32 {
    ((line & line >> 1) >> 10) as u32 & 0x15_5555
}
