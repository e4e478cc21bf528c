//! Making a move and taking it back.

use super::{PLACES, Patterns, Prospect, Threat, marked, place, reached, recounted, store};
use crate::Point;
use crate::board::STEPS;

/// What to add to a stone's place for each bit of the word of points that it reaches.
const AHEAD: [u16; 64] = {
    let (mut ahead, mut bit) = ([0; 64], 0);
    while bit < 64 {
        let ((rows, columns), steps) = (STEPS[direction_of(bit)], (bit % 32 / 2) as i32 - 5);
        ahead[bit] = (steps * (rows as i32 * 32 + columns as i32)).rem_euclid(PLACES as i32) as u16;
        bit += 1;
    }
    ahead
};

const fn direction_of(bit: usize) -> usize {
    bit % 2 + bit / 32 % 2 * 2
}

/// The most points that a move changes: its own, and five each way.
const REACHED: usize = 41;

/// What a move changed.
#[derive(Clone)]
pub(super) struct Entry {
    stone: Point,
    counts: [u64; 2],
    changed: usize,
    places: [u16; REACHED],
    before: [Prospect; REACHED],
}

/// Each colour's mix on a point, before and after a stone.
pub(crate) struct Change {
    pub(crate) place: usize,
    pub(crate) before: [usize; 2],
    pub(crate) after: [usize; 2],
}

impl Patterns {
    /// Makes a move on a point that is known to be empty.
    pub(crate) fn put(&mut self, stone: Point) {
        self.flip(stone, self.position.to_move().other());
        self.position.put(stone);
        let lines = [0, 1, 2, 3].map(|direction| self.window(stone, direction, 10));
        if self.moves == self.journal.len() {
            let (places, before) = ([0; REACHED], [Prospect::default(); REACHED]);
            self.journal.push(Entry { stone, counts: [0; 2], changed: 0, places, before });
        }
        let Self { tables, prospects, ranks, .. } = self;
        let (entry, centre) = (&mut self.journal[self.moves], place(stone));
        (entry.stone, entry.counts) = (stone, self.counts);
        (entry.places[0], entry.before[0]) = (centre as u16, prospects[centre]);
        store(prospects, ranks, centre, Prospect::default());

        // Shapes first and marks after, in two loops, keeps the chains of look-ups short. One word
        // holds the points of all four lines, so that only one loop's end is hard to predict.
        let [a, b, c, d] = lines.map(|line| u64::from(reached(line)));
        let (mut reached, mut changed) = (a | b << 1 | c << 32 | d << 33, 1);
        while reached != 0 {
            let bit = reached.trailing_zeros() as usize;
            reached &= reached - 1;
            let (direction, place) =
                (direction_of(bit), (centre + usize::from(AHEAD[bit])) % PLACES);
            let (before, found) = (prospects[place], tables.shapes(lines[direction] >> (bit & 30)));
            let shapes = [0, 1].map(|color| before.shapes[color].with(direction, found[color]));
            prospects[place].shapes = shapes;
            (entry.places[changed], entry.before[changed]) = (place as u16, before);
            changed += usize::from(before.shapes != shapes);
        }
        let mut counts = recounted(self.counts, entry.before[0], Prospect::default());
        for (&place, &before) in entry.places[1..changed].iter().zip(&entry.before[1..]) {
            let place = usize::from(place) % PLACES;
            let after = marked(tables, prospects[place].shapes);
            counts = recounted(counts, before, after);
            store(prospects, ranks, place, after);
        }
        entry.changed = changed;
        (self.counts, self.moves) = (counts, self.moves + 1);
    }

    /// Takes back the last stone that was put, and gives the turn to its colour.
    pub(crate) fn undo(&mut self) {
        self.moves -= 1;
        let entry = &self.journal[self.moves];
        for (&place, &before) in entry.places[..entry.changed].iter().zip(&entry.before) {
            store(&mut self.prospects, &mut self.ranks, usize::from(place) % PLACES, before);
        }
        let stone = entry.stone;
        self.counts = entry.counts;
        self.position.undo(stone);
        self.flip(stone, self.position.to_move().other());
    }

    /// The stones that were put since the start, and are still there.
    #[inline]
    pub(crate) fn moves(&self) -> usize {
        self.moves
    }

    /// The points that the last stone changed.
    #[inline]
    pub(crate) fn changes(&self) -> impl Iterator<Item = Change> {
        let entry = &self.journal[self.moves - 1];
        let mixes = |Prospect { marks, .. }| [marks[0].mix(), marks[1].mix()];
        entry.places[..entry.changed].iter().zip(&entry.before).map(move |(&place, &before)| {
            let place = usize::from(place) % PLACES;
            Change { place, before: mixes(before), after: mixes(self.prospects[place]) }
        })
    }

    /// A point that completes a four which the last stone made.
    #[inline]
    pub(crate) fn five_point(&self) -> Option<Point> {
        let (entry, color) = (&self.journal[self.moves - 1], self.position.to_move().other());
        let is_five = |&&place: &&u16| {
            self.prospects[usize::from(place)].marks[color as usize].threat() == Threat::Five
        };
        let place = entry.places[..entry.changed].iter().find(is_five)?;
        Point::new((place / 32) as u8, (place % 32) as u8)
    }
}
