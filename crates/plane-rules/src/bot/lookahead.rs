//! Iterative widening: passes over the best bombs, each with more bombs tried after them.

use super::waste::{Bomb, Playouts};
use crate::{Coord, Generator, Rules, Stop};
use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;
use grid_core::Meter;
use grid_core::hidden::{Effort, Scores, Survey};

/// The best few cells, each scored by the least waste found for it.
pub(super) fn scores(
    rules: &Rules,
    survey: &Survey<Rules>,
    effort: Effort,
    generator: &mut Generator,
    meter: &mut Meter,
    on_pass: &mut dyn FnMut(&Scores, u64) -> ControlFlow<()>,
) -> Scores {
    let Ok(mut playouts) = Playouts::new(rules, survey, meter) else { return Scores::new() };
    let set = playouts.all();
    let mut bombs = playouts.telling_bombs(&set);
    generator.shuffle(&mut bombs);
    let mut widths = first_widths(set.len() * rules.planes() * rules.size().area().max(100) / 300);
    let mut root = Root { rules, playouts, set, bombs, effort, tried: Vec::new() };
    while root.pass(&widths, meter).is_ok()
        && on_pass(&root.scores(), meter.spent()).is_continue()
        && effort != Effort::Hard
        && root.playouts.next_pass()
    {
        widen(&mut widths);
    }
    root.scores()
}

/// How many bombs the hard level tries at each depth, for the work of so many standard layouts.
fn first_widths(layouts: usize) -> Vec<usize> {
    match layouts {
        30_001.. => vec![10],
        8_001.. => vec![20],
        _ => vec![14, 4],
    }
}

/// Half as many bombs again at each depth, and a choice of two one bomb deeper.
fn widen(widths: &mut Vec<usize>) {
    widths.iter_mut().for_each(|width| *width = width.saturating_add(*width / 2));
    widths.push(2);
}

struct Root<'a> {
    rules: &'a Rules,
    playouts: Playouts,
    set: Vec<u32>,
    bombs: Vec<Bomb>,
    effort: Effort,
    /// Outside the best few, the waste may be only a bound that puts the bomb behind them.
    tried: Vec<(Bomb, u64)>,
}

impl Root<'_> {
    /// Tries the best bombs so far first, so that a pass which is stopped has done its best work.
    fn pass(&mut self, widths: &[usize], meter: &mut Meter) -> Result<(), Stop> {
        let top = if let Effort::Expert { top } = self.effort { top } else { 1 };
        self.tried.sort_by_key(|&(_, waste)| waste);
        let mut order: Vec<Bomb> = self.tried.iter().map(|&(bomb, _)| bomb).collect();
        let mut new = self.playouts.shortlist(self.bombs.clone(), &self.set, widths[0].max(top));
        new.retain(|bomb| order.iter().all(|old| old.cell != bomb.cell));
        order.extend(new);
        for (index, bomb) in order.into_iter().enumerate() {
            let enough = self.enough(top);
            let waste = self.playouts.after(bomb, &mut self.set, &widths[1..], enough, meter)?;
            match self.tried.get_mut(index) {
                Some((_, least)) if waste < enough => *least = waste.min(*least),
                Some(_) => {}
                None => self.tried.push((bomb, waste)),
            }
        }
        Ok(())
    }

    /// The least waste that keeps a bomb out of the best few.
    fn enough(&self, top: usize) -> u64 {
        let mut wastes: Vec<u64> = self.tried.iter().map(|&(_, waste)| waste).collect();
        wastes.sort_unstable();
        wastes.get(top - 1).map_or(u64::MAX, |waste| waste + 1)
    }

    /// An analysis lists the mirror images of a bomb too, which were not tried.
    fn scores(&self) -> Scores {
        let mut scores = Scores::new();
        for (tried, waste) in &self.tried {
            let shares_score = |bomb: &&Bomb| match self.effort {
                Effort::Hard => bomb.cell == tried.cell,
                Effort::Expert { .. } => self.playouts.are_alike(bomb, tried, &self.set),
            };
            let cells = self.bombs.iter().filter(shares_score);
            let cells = cells.filter_map(|bomb| self.rules.size().cell(bomb.cell));
            scores.extend(cells.map(|cell| (Coord::from(cell), -(*waste as f64))));
        }
        scores
    }
}
