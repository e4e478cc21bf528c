//! A planes shooter that has studied the hider's earlier layouts.
//!
//! A bot weighs each piece by itself, which misses most of what is known about three planes. This
//! shooter weighs every layout by how often it, or a mirror image, was seen.

use grid_core::Budget;
use grid_core::hidden::{Chart, Coord, Layout, Ruleset};
use std::collections::HashMap;

/// What a layout that was never seen counts for.
const UNSEEN: f64 = 0.2;
/// What the chance of a kill is worth, in bits of information.
const KILL_BITS: f64 = 1.25;

/// The cells of a 10×10 sheet that have a head, and those that have any part of a plane.
type Sheet = [u128; 2];

/// The layouts that have been seen, each under its least mirror image.
#[derive(Debug, Default)]
pub struct Student(HashMap<Sheet, f64>);

impl Student {
    /// Takes note of a layout.
    pub fn see<R: Ruleset>(&mut self, layout: &Layout<R>) {
        *self.0.entry(least_image(layout)).or_default() += 1.0;
    }

    /// Plans for every layout, and gives the bombs that the plan takes for one.
    pub fn plan<R: Ruleset>(&self, rules: &R) -> impl Fn(&Layout<R>) -> usize + use<R> {
        let all =
            Chart::new(rules).layouts(&mut Budget::default()).expect("the layouts can be listed");
        let weigh = |layout| {
            (sheet(&layout, 0), self.0.get(&least_image(&layout)).unwrap_or(&0.0) + UNSEEN)
        };
        let mut bombs = HashMap::new();
        play_out(all.map(weigh).collect(), 0, &mut bombs);
        move |layout| bombs[&sheet(layout, 0)]
    }
}

/// Bombs the cell whose answer tells most, until the heads are known.
fn play_out(set: Vec<(Sheet, f64)>, wasted: usize, bombs: &mut HashMap<Sheet, usize>) {
    if set.iter().all(|(sheet, _)| sheet[0] == set[0].0[0]) {
        return bombs.extend(
            set.iter().map(|&(sheet, _)| (sheet, wasted + sheet[0].count_ones() as usize)),
        );
    }
    // 0 is a miss, 1 a hurt and 2 a kill.
    let answer =
        |sheet: &Sheet, cell: usize| ((sheet[0] >> cell & 1) + (sheet[1] >> cell & 1)) as usize;
    let promise = |cell| {
        let mut sums = [0.0; 3];
        set.iter().for_each(|(sheet, weight)| sums[answer(sheet, cell)] += weight);
        let chances = sums.map(|sum| sum / sums.iter().sum::<f64>());
        let bits: f64 = chances
            .iter()
            .filter(|&&chance| chance > 0.0)
            .map(|chance| -chance * chance.log2())
            .sum();
        (bits > 0.0).then_some((cell, bits + KILL_BITS * chances[2]))
    };
    let best = (0..100).filter_map(promise).max_by(|one, other| one.1.total_cmp(&other.1));
    let (cell, _) = best.expect("layouts with other heads differ somewhere");
    for told in 0..3 {
        let part = set.iter().copied().filter(|(sheet, _)| answer(sheet, cell) == told);
        play_out(part.collect(), wasted + usize::from(told < 2), bombs);
    }
}

fn least_image<R: Ruleset>(layout: &Layout<R>) -> Sheet {
    (1..8).map(|turn| sheet(layout, turn)).fold(sheet(layout, 0), Sheet::min)
}

fn sheet<R: Ruleset>(layout: &Layout<R>, turn: u32) -> Sheet {
    let (rules, pieces) = (layout.rules(), layout.pieces().iter());
    let bit = |at| {
        let [row, column] = turned(at, turn);
        1 << (10 * row + column)
    };
    let heads = pieces.clone().filter_map(|&piece| rules.head(piece));
    [heads.map(bit).sum(), pieces.flat_map(|&piece| rules.cells(piece)).map(bit).sum()]
}

/// The row and column of a cell of a 10×10 sheet, under one of the eight symmetries.
pub fn turned(at: Coord, turn: u32) -> [u8; 2] {
    let flip = |line: u8, bit: u32| if turn & bit == 0 { line } else { 9 - line };
    let [row, column] = [flip(at.row(), 1), flip(at.column(), 2)];
    if turn & 4 == 0 { [row, column] } else { [column, row] }
}
