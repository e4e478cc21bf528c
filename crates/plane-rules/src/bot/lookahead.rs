//! Playing every agreeing layout out.
//!
//! Each head must be bombed once whatever else happens, so a strategy is judged by its *waste*:
//! the bombs that kill nothing, summed over a set of layouts. That depends on the set alone, and
//! not on the shots that led to it. What a kill may reveal is not counted on.

use super::KILL_BITS;
use crate::{Budget, Chart, Coord, Generator, Ruleset, Stop};
use alloc::{vec, vec::Vec};
use grid_core::scramble;
use hashbrown::HashMap;

/// Sets this small are solved exactly.
const MOST_SOLVED: usize = 10;
/// Above this many layouts, two cells with the same counts are mirror images of each other.
const FEWEST_MIRRORED: usize = 500;

const MISS: usize = 0;
const HURT: usize = 1;
const KILL: usize = 2;

/// A cell that tells some layouts of a set apart.
#[derive(Clone, Copy)]
struct Bomb {
    cell: usize,
    hurts: u32,
    kills: u32,
    promise: f32,
}

pub(super) struct Lookahead {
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
    /// The least waste of small sets, by a hash of their members.
    solved: HashMap<u64, u32>,
}

impl Lookahead {
    /// The most layouts times planes that one move plays out.
    pub const MOST_PLANES: f64 = 210_000.0;

    /// The best few cells, each scored by its waste.
    pub fn scores(
        chart: &Chart,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Vec<(Coord, f64)>, Stop> {
        let mut this = Self::new(chart, budget)?;
        let mut set: Vec<u32> = (0..(this.layouts.len() / this.planes_each) as u32).collect();
        let widths = widths(set.len() * this.planes_each * this.counts.len().max(100) / 300);
        this.count(&set);
        let mut bombs: Vec<Bomb> = this.bombs(set.len()).collect();
        generator.shuffle(&mut bombs);
        let (mut best, mut scores) = (u32::MAX, Vec::new());
        for bomb in this.shortlist(bombs, &set, widths[0]) {
            let waste = this.waste_after(bomb, &mut set, &widths[1..], best, budget)?;
            best = best.min(waste.saturating_add(1));
            let at = chart.rules().size().cell(bomb.cell).map(Coord::from);
            scores.extend(at.map(|at| (at, -f64::from(waste))));
        }
        Ok(scores)
    }

    fn new(chart: &Chart, budget: &mut Budget) -> Result<Self, Stop> {
        let (rules, size) = (chart.rules(), chart.rules().size());
        let index = |at: Coord| size.index(at.into()).unwrap_or(0);
        let (mut ids, mut planes, mut layouts) =
            (vec![None; 4 * size.area()], Vec::new(), Vec::new());
        for layout in chart.layouts(budget)? {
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
            information: counts.map(|it| it as f32 * libm::log2f(it.max(1) as f32)).collect(),
            layouts,
            length: rules.shape().cell_count(),
            cells,
            answers,
            uses: vec![0; planes.len()],
            counts: vec![[0; 2]; size.area()],
            solved: HashMap::new(),
        })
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
                let known: f32 =
                    [misses, hurts, kills].iter().map(|&it| self.information[it as usize]).sum();
                Bomb { cell, hurts, kills, promise: KILL_BITS as f32 * kills as f32 - known }
            })
        })
    }

    /// The most promising bombs that differ. For a small set, all that differ.
    fn shortlist(&self, mut bombs: Vec<Bomb>, set: &[u32], width: usize) -> Vec<Bomb> {
        bombs.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        let are_alike = |a: &Bomb, b: &Bomb| {
            let agree = |&layout: &u32| self.answer(layout, a.cell) == self.answer(layout, b.cell);
            (a.hurts, a.kills) == (b.hurts, b.kills)
                && (set.len() > FEWEST_MIRRORED || set.iter().all(agree))
        };
        let mut list: Vec<Bomb> = Vec::new();
        for bomb in bombs {
            if list.len() >= width && set.len() > MOST_SOLVED {
                break;
            }
            if !list.iter().any(|other| are_alike(&bomb, other)) {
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

    /// The waste of a set when the next bombs are the best of so many, and the rest go by promise.
    fn waste(
        &mut self,
        set: &mut [u32],
        widths: &[usize],
        budget: &mut Budget,
    ) -> Result<u32, Stop> {
        if set.iter().skip(1).all(|&other| self.same_heads(set[0], other)) {
            return Ok(0);
        }
        if set.len() == 2 {
            return Ok(1);
        }
        let is_small = set.len() <= MOST_SOLVED;
        let key = is_small.then(|| set.iter().fold(0, |hash, &it| hash ^ scramble(it.into())));
        if let Some(&waste) = key.and_then(|key| self.solved.get(&key)) {
            return Ok(waste);
        }
        budget.spend((set.len() * self.planes_each + self.counts.len() / 4) as u64)?;
        self.count(set);
        let Some((&width, deeper)) = widths.split_first() else {
            let best =
                self.bombs(set.len()).reduce(|a, b| if b.promise > a.promise { b } else { a });
            return best.map_or(Ok(0), |bomb| self.waste_after(bomb, set, &[], u32::MAX, budget));
        };
        let mut best = u32::MAX;
        for bomb in self.shortlist(self.bombs(set.len()).collect(), set, width) {
            let deeper = if is_small { widths } else { deeper };
            best = best.min(self.waste_after(bomb, set, deeper, best, budget)?);
        }
        self.solved.extend(key.map(|key| (key, best)));
        Ok(best)
    }

    /// The waste with this bomb first, or any number from `enough` up if it is that much.
    fn waste_after(
        &mut self,
        bomb: Bomb,
        set: &mut [u32],
        widths: &[usize],
        enough: u32,
        budget: &mut Budget,
    ) -> Result<u32, Stop> {
        let mut waste = set.len() as u32 - bomb.kills;
        let (kills, rest) = self.split(set, bomb.cell, KILL);
        let (hurts, misses) = self.split(rest, bomb.cell, HURT);
        for part in [misses, hurts, kills] {
            if waste < enough {
                waste += self.waste(part, widths, budget)?;
            }
        }
        Ok(waste)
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

/// How many bombs to try at each depth, for the work of so many standard layouts.
fn widths(layouts: usize) -> &'static [usize] {
    match layouts {
        30_001.. => &[10],
        8_001.. => &[20],
        _ => &[14, 4],
    }
}
