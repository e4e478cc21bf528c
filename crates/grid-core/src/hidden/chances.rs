//! Where the pieces are likely to be.

use super::{Chart, Coord, Ruleset};
use crate::CellSet;
use alloc::{vec, vec::Vec};

/// How likely each placement is, and so each cell. It is what a bot aims by.
///
/// They come from [`Odds::chances`](super::Odds::chances), or [roughly](Self::rough) from the chart
/// alone, and can be [shifted](Self::expecting) towards an opponent who hides well.
#[derive(Clone, Debug)]
pub struct Chances<R: Ruleset> {
    pub(super) rules: R,
    pub(super) pieces: Vec<(R::Piece, f64)>,
    /// For each cell, the chance of a piece on it and of a head on it.
    pub(super) cells: Vec<[f64; 2]>,
}

impl<R: Ruleset> Chances<R> {
    /// The most that an estimate says of a cell, unless that cell is certain.
    const LIKELIEST: f64 = 0.99;
    /// More rounds of fitting change no bot's score.
    const FITTING_ROUNDS: usize = 12;

    /// Chances that need no budget. They take each piece by itself, so they rank the cells well but
    /// are not true enough to show.
    ///
    /// They come from iterative proportional fitting: the placements are scaled in turn so that each
    /// length has its number of pieces, and each hit has one piece on it.
    ///
    /// ```
    /// use sea_battle_rules::{Chart, Rules, grid_core::hidden::Chances};
    ///
    /// let rough = Chances::rough(&Chart::parse(&Rules::RUSSIAN, "E5=hit")?);
    /// assert!(rough.piece("E6".parse()?) > rough.piece("A1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rough(chart: &Chart<R>) -> Self {
        let (rules, pieces) = (chart.rules(), clear_of_wrecks(chart));
        let remaining: Vec<usize> = chart.remaining().collect();
        let afloat = chart.pieces_left() as f64 / remaining.len().max(1) as f64;
        let mut sums: Vec<(f64, Vec<usize>)> = Vec::new();
        for alike in remaining.chunk_by(|one, other| one == other) {
            let is_alike =
                |&id: &usize| rules.length(pieces[id]) == alike[0] && !is_down(chart, pieces[id]);
            sums.push((alike.len() as f64 * afloat, (0..pieces.len()).filter(is_alike).collect()));
        }
        let on_hits = on_each_hit(chart, &pieces).into_iter().map(|ids| (1.0, ids));
        sums.extend(on_hits);

        let mut chances = vec![1.0; pieces.len()];
        for _ in 0..Self::FITTING_ROUNDS {
            for (wanted, ids) in &sums {
                let scale = wanted / ids.iter().map(|&id| chances[id]).sum::<f64>();
                ids.iter().for_each(|&id| chances[id] *= scale);
            }
        }
        Self::estimated(chart, pieces.iter().copied().zip(chances).collect(), &pieces)
    }

    /// Sums an estimate for each cell. Samples that all agree prove nothing, so a cell is certain
    /// only where every one of the possible placements on some hit has it.
    pub(super) fn estimated(
        chart: &Chart<R>,
        pieces: Vec<(R::Piece, f64)>,
        possible: &[R::Piece],
    ) -> Self {
        let rules = chart.rules();
        let mut certain = [CellSet::new(); 2];
        for ids in on_each_hit(chart, possible) {
            let on_hit = || ids.iter().map(|&id| possible[id]);
            certain[0] = certain[0] | common(on_hit().map(|piece| rules.cells(piece).collect()));
            let heads = on_hit().map(|piece| rules.head(piece).into_iter().collect());
            certain[1] = certain[1] | common(heads);
        }
        Self::summed(rules, pieces, |at, part| certain[part].contains(at))
    }

    /// `is_certain` is asked of a cell, with 0 for any piece on it or 1 for a head.
    pub(super) fn summed(
        rules: &R,
        pieces: Vec<(R::Piece, f64)>,
        is_certain: impl Fn(Coord, usize) -> bool,
    ) -> Self {
        let size = rules.size();
        let mut cells = vec![[0.0f64; 2]; size.area()];
        for &(piece, chance) in &pieces {
            rules.cells(piece).for_each(|at| cells[size.index_unchecked(at.into())][0] += chance);
            if let Some(head) = rules.head(piece) {
                cells[size.index_unchecked(head.into())][1] += chance;
            }
        }
        for (at, sums) in size.cells().zip(&mut cells) {
            for (part, sum) in sums.iter_mut().enumerate() {
                *sum = if is_certain(at.into(), part) { 1.0 } else { sum.min(Self::LIKELIEST) };
            }
        }
        Self { rules: *rules, pieces, cells }
    }

    pub(super) fn cell(&self, at: Coord) -> [f64; 2] {
        self.rules.size().index(at.into()).map_or([0.0; 2], |index| self.cells[index])
    }

    /// The chance that any part of a piece is on a cell.
    pub fn piece(&self, at: Coord) -> f64 {
        self.cell(at)[0]
    }

    /// The chance that a head is on a cell. Ships have none.
    pub fn head(&self, at: Coord) -> f64 {
        self.cell(at)[1]
    }

    /// The chance that a piece is on a cell, but not its head.
    pub fn body(&self, at: Coord) -> f64 {
        (self.piece(at) - self.head(at)).max(0.0)
    }

    /// The chance that a cell has what the game is won by: a head, or a deck where there are no heads.
    pub fn target(&self, at: Coord) -> f64 {
        let has_heads =
            self.pieces.first().is_some_and(|&(piece, _)| self.rules.head(piece).is_some());
        if has_heads { self.head(at) } else { self.piece(at) }
    }

    /// Each piece that may be on the sheet, with the chance that it is.
    pub fn placements(&self) -> impl ExactSizeIterator<Item = (R::Piece, f64)> {
        self.pieces.iter().copied()
    }
}

fn common(sets: impl Iterator<Item = CellSet<Coord>>) -> CellSet<Coord> {
    sets.reduce(|one, other| one & other).unwrap_or_default()
}

fn is_down<R: Ruleset>(chart: &Chart<R>, piece: R::Piece) -> bool {
    chart.rules().cells(piece).any(|at| chart.downs.contains(at))
}

/// For each hit that some of the pieces cover, their places in the list.
fn on_each_hit<R: Ruleset>(chart: &Chart<R>, pieces: &[R::Piece]) -> Vec<Vec<usize>> {
    let (rules, size) = (chart.rules(), chart.rules().size());
    let mut on_cell = vec![Vec::new(); size.area()];
    for (id, &piece) in pieces.iter().enumerate() {
        let hits = rules.cells(piece).filter(|&at| chart.hits.contains(at));
        hits.for_each(|at| on_cell[size.index_unchecked(at.into())].push(id));
    }
    on_cell.retain(|ids| !ids.is_empty());
    on_cell
}

/// The placements of the pieces that are down, and of those that are not and keep off the cells
/// which the former must have.
fn clear_of_wrecks<R: Ruleset>(chart: &Chart<R>) -> Vec<R::Piece> {
    let (rules, mut pieces) = (chart.rules(), chart.placements().collect::<Vec<_>>());
    let mut wrecks = CellSet::new();
    for shot in &chart.felled {
        let felled = pieces.iter().filter(|&&piece| rules.covers(piece, shot.at));
        wrecks = wrecks | common(felled.map(|&piece| rules.cells(piece).collect()));
    }
    let remaining: Vec<usize> = chart.remaining().collect();
    pieces.retain(|&piece| {
        let is_clear = || !rules.cells(piece).any(|at| wrecks.contains(at));
        is_down(chart, piece) || (remaining.contains(&rules.length(piece)) && is_clear())
    });
    pieces
}
