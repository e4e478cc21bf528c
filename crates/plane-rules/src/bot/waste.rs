//! Playing every agreeing layout out: an expectimax search over the best bombs, with greedy rollouts.
//!
//! Each head must be bombed once whatever else happens, so a strategy is judged by its *waste*:
//! the bombs that kill nothing, summed over a set of layouts. That depends on the set alone, and
//! not on the shots that led to it. What a kill may reveal is not counted on.

use super::KILL_BITS;
use super::transpositions::{Key, Transpositions};
use crate::{Coord, Rules, Ruleset, Stop};
use alloc::{vec, vec::Vec};
use grid_core::{Meter, hidden::Survey};

/// Sets this small are solved exactly.
const MOST_SOLVED: usize = 10;
/// Above this many layouts, two cells with the same counts are mirror images of each other.
const FEWEST_MIRRORED: usize = 500;

const MISS: usize = 0;
const HURT: usize = 1;
const KILL: usize = 2;

/// A cell that tells some layouts of a set apart.
#[derive(Clone, Copy)]
pub(super) struct Bomb {
    pub cell: usize,
    hurts: u32,
    kills: u32,
    promise: f32,
}

/// The layouts that agree with a chart. A *set* is a list of their numbers.
pub(super) struct Playouts {
    planes_each: usize,
    /// The planes of each layout.
    layouts: Vec<u16>,
    length: usize,
    /// The cells of each plane, its head first.
    cells: Vec<u16>,
    /// By cell and plane.
    answers: Vec<u8>,
    /// `n log n` for each count.
    information: Vec<f32>,
    /// For each plane, the layouts of the current set that have it.
    uses: Vec<u32>,
    /// For each cell, the layouts of the current set that answer hurt and kill.
    counts: Vec<[u32; 2]>,
    table: Transpositions,
    /// Whether some bomb was left untried, so that a wider search might waste less.
    skipped: bool,
}

impl Playouts {
    pub fn new(rules: &Rules, survey: &Survey<Rules>, meter: &mut Meter) -> Result<Self, Stop> {
        let (size, Some(odds)) = (rules.size(), survey.odds()) else {
            return Err(Stop::OverBudget);
        };
        // Each layout is in the survey's list, which grows by doubling, and in three tables here.
        let bytes = odds.layouts().to_f64() * (8 * rules.planes() + 8) as f64
            + (odds.placements().len() * (size.area() + 4 * rules.shape().cell_count())) as f64;
        if bytes > meter.memory() as f64 || odds.layouts().to_f64() > f64::from(u32::MAX) {
            return Err(Stop::OverBudget);
        }
        let index = |at: Coord| size.index(at.into()).unwrap_or(0);
        let (mut ids, mut planes) = (vec![None; 4 * size.area()], Vec::new());
        let all = survey.layouts(meter)?;
        let mut layouts = Vec::with_capacity(all.len() * rules.planes());
        for layout in all {
            meter.spend(4 * rules.planes() as u64)?;
            layouts.extend(layout.pieces().iter().map(|&plane| {
                *ids[4 * index(plane.head()) + plane.heading() as usize].get_or_insert_with(|| {
                    planes.push(plane);
                    planes.len() as u16 - 1
                })
            }));
        }
        let (mut cells, mut answers) = (Vec::new(), vec![MISS as u8; size.area() * planes.len()]);
        for (id, &plane) in planes.iter().enumerate() {
            let body = rules.cells(plane).filter(|&at| at != plane.head()).map(|at| (at, HURT));
            for (at, answer) in [(plane.head(), KILL)].into_iter().chain(body) {
                cells.push(index(at) as u16);
                answers[index(at) * planes.len() + id] = answer as u8;
            }
        }
        let counts = 0..=layouts.len() / rules.planes();
        Ok(Self {
            planes_each: rules.planes(),
            information: counts
                .map(|count| count as f32 * libm::log2f(count.max(1) as f32))
                .collect(),
            layouts,
            length: rules.shape().cell_count(),
            cells,
            answers,
            uses: vec![0; planes.len()],
            counts: vec![[0; 2]; size.area()],
            table: Transpositions::new(meter.memory().saturating_sub(bytes as usize)),
            skipped: false,
        })
    }

    /// The set of every layout.
    pub fn all(&self) -> Vec<u32> {
        (0..(self.layouts.len() / self.planes_each) as u32).collect()
    }

    /// Prepares for a search with other widths, and says whether the last left a bomb untried.
    pub fn next_pass(&mut self) -> bool {
        self.table.forget_bounds();
        core::mem::take(&mut self.skipped)
    }

    /// The cells that split a set.
    pub fn telling_bombs(&mut self, set: &[u32]) -> Vec<Bomb> {
        self.count(set);
        self.bombs(set.len()).collect()
    }

    #[inline]
    fn planes(&self, layout: u32) -> &[u16] {
        &self.layouts[layout as usize * self.planes_each..][..self.planes_each]
    }

    #[inline]
    fn answer(&self, layout: u32, cell: usize) -> usize {
        let answers = &self.answers[cell * self.uses.len()..];
        self.planes(layout).iter().map(|&plane| usize::from(answers[usize::from(plane)])).sum()
    }

    fn count(&mut self, set: &[u32]) {
        self.counts.fill([0; 2]);
        let planes = || {
            let of = |&layout: &u32| {
                &self.layouts[layout as usize * self.planes_each..][..self.planes_each]
            };
            set.iter().flat_map(of).map(|&plane| usize::from(plane))
        };
        planes().for_each(|plane| self.uses[plane] += 1);
        planes().for_each(|plane| {
            let uses = core::mem::take(&mut self.uses[plane]);
            if uses > 0 {
                let cells = &self.cells[plane * self.length..][..self.length];
                self.counts[usize::from(cells[0])][1] += uses;
                cells[1..].iter().for_each(|&cell| self.counts[usize::from(cell)][0] += uses);
            }
        });
    }

    /// The cells that split the set last counted. The promise is the layouts times the bits of the
    /// answer and the worth of a kill, less a constant.
    #[inline]
    fn bombs(&self, layouts: usize) -> impl Iterator<Item = Bomb> {
        let all = layouts as u32;
        self.counts.iter().enumerate().filter_map(move |(cell, &[hurts, kills])| {
            let misses = all - hurts - kills;
            (misses.max(hurts).max(kills) < all).then(|| {
                let known: f32 = [misses, hurts, kills]
                    .iter()
                    .map(|&part| self.information[part as usize])
                    .sum();
                Bomb { cell, hurts, kills, promise: KILL_BITS as f32 * kills as f32 - known }
            })
        })
    }

    /// Whether two bombs split a set alike.
    pub fn are_alike(&self, one: &Bomb, other: &Bomb, set: &[u32]) -> bool {
        let agree =
            |&layout: &u32| self.answer(layout, one.cell) == self.answer(layout, other.cell);
        (one.hurts, one.kills) == (other.hurts, other.kills)
            && (set.len() > FEWEST_MIRRORED || set.iter().all(agree))
    }

    /// The most promising bombs that differ. For a small set, all that differ.
    pub fn shortlist(&mut self, mut bombs: Vec<Bomb>, set: &[u32], width: usize) -> Vec<Bomb> {
        bombs.sort_by(|one, other| other.promise.total_cmp(&one.promise));
        let mut list: Vec<Bomb> = Vec::new();
        for bomb in bombs {
            if list.len() >= width && set.len() > MOST_SOLVED {
                self.skipped = true;
                break;
            }
            if !list.iter().any(|other| self.are_alike(&bomb, other, set)) {
                list.push(bomb);
            }
        }
        list
    }

    /// Whether two layouts have their heads on the same cells. Planes are sorted by their heads.
    fn same_heads(&self, one: u32, other: u32) -> bool {
        let head = |&plane: &u16| self.cells[usize::from(plane) * self.length];
        self.planes(one).iter().map(head).eq(self.planes(other).iter().map(head))
    }

    /// The waste of a set, where it is plain or was solved before.
    #[inline]
    fn known(&self, set: &[u32]) -> Option<u64> {
        match set {
            _ if set.iter().skip(1).all(|&other| self.same_heads(set[0], other)) => Some(0),
            [_, _] => Some(1),
            _ if set.len() <= MOST_SOLVED => self.table.solved(Key::of(set)),
            _ => None,
        }
    }

    /// The nodes that counting a set costs.
    fn cost(&self, set: &[u32]) -> u64 {
        (set.len() * self.planes_each + self.counts.len() / 4) as u64
    }

    /// The waste of a set when the next bombs are the best of so many, and the rest go by promise.
    fn waste(&mut self, set: &mut [u32], widths: &[usize], meter: &mut Meter) -> Result<u64, Stop> {
        let Some((&width, deeper)) = widths.split_first() else { return self.rollout(set, meter) };
        if let Some(waste) = self.known(set) {
            return Ok(waste);
        }
        meter.spend(self.cost(set))?;
        let key = Key::of(set);
        if let Some(waste) = self.table.solved(key) {
            return Ok(waste);
        }
        if let Some(waste) = self.table.bound(key, widths.len()) {
            self.skipped = true;
            return Ok(waste);
        }
        let skipped_before = core::mem::take(&mut self.skipped);
        let (bombs, mut best) = (self.telling_bombs(set), u64::MAX);
        let deeper = if set.len() <= MOST_SOLVED { widths } else { deeper };
        for bomb in self.shortlist(bombs, set, width) {
            best = best.min(self.after(bomb, set, deeper, best, meter)?);
        }
        self.table.insert(key, self.skipped.then_some(widths.len()), best);
        self.skipped |= skipped_before;
        Ok(best)
    }

    /// The waste of a set when every bomb goes by promise. A line of play can have a bomb for each
    /// cell, so the largest part of each split is followed in a loop: the others are at most half the
    /// set, which keeps the stack shallow.
    fn rollout(&mut self, mut set: &mut [u32], meter: &mut Meter) -> Result<u64, Stop> {
        let mut waste = 0;
        loop {
            if let Some(rest) = self.known(set) {
                return Ok(waste + rest);
            }
            meter.spend(self.cost(set))?;
            self.count(set);
            self.skipped = true;
            let better =
                |one: Bomb, other: Bomb| if other.promise > one.promise { other } else { one };
            let Some(bomb) = self.bombs(set.len()).reduce(better) else { return Ok(waste) };
            waste += set.len() as u64 - u64::from(bomb.kills);
            let mut parts = self.parts(set, bomb);
            parts.sort_unstable_by_key(|part| part.len());
            let [least, middle, most] = parts;
            waste += self.rollout(least, meter)? + self.rollout(middle, meter)?;
            set = most;
        }
    }

    /// The waste with this bomb first, or any number from `enough` up if it is that much.
    pub fn after(
        &mut self,
        bomb: Bomb,
        set: &mut [u32],
        widths: &[usize],
        enough: u64,
        meter: &mut Meter,
    ) -> Result<u64, Stop> {
        let mut waste = set.len() as u64 - u64::from(bomb.kills);
        for part in self.parts(set, bomb) {
            if waste < enough {
                waste += self.waste(part, widths, meter)?;
            }
        }
        Ok(waste)
    }

    /// The layouts in which a bomb misses, hurts and kills.
    #[inline]
    fn parts<'a>(&self, set: &'a mut [u32], bomb: Bomb) -> [&'a mut [u32]; 3] {
        let (kills, rest) = self.split(set, bomb.cell, KILL);
        let (hurts, misses) = self.split(rest, bomb.cell, HURT);
        [misses, hurts, kills]
    }

    /// The layouts that give an answer on a cell, and the others.
    #[inline]
    fn split<'a>(
        &self,
        set: &'a mut [u32],
        cell: usize,
        answer: usize,
    ) -> (&'a mut [u32], &'a mut [u32]) {
        let mut found = 0;
        for index in 0..set.len() {
            let gives_it = self.answer(set[index], cell) == answer;
            set.swap(found, index);
            found += usize::from(gives_it);
        }
        set.split_at_mut(found)
    }
}
