//! Sequential importance sampling: random descents of the search, each weighted by the product of
//! the choices that it had.

use super::bits::{count, intersect, ones, select};
use super::search::{Index, Search};
use super::{Choice, Detail, Shares, Weights};
use crate::{Generator, Meter, Stop};
use alloc::{vec, vec::Vec};

/// 2^32 over the golden ratio. Its multiples spread evenly, however many are taken.
const GOLDEN_STEP: u32 = 0x9e37_79b9;

/// The weights of some descents, summed in all and for each placement.
#[derive(Default)]
pub struct Samples {
    made: f64,
    total: f64,
    /// The sum of the squares of the weights, as shares of the total.
    concentration: f64,
    each: Vec<f64>,
}

impl Samples {
    fn add(&mut self, weight: f64) {
        let share = weight / (self.total + weight);
        self.total += weight;
        self.concentration = self.concentration * (1.0 - share) * (1.0 - share) + share * share;
    }

    /// `None` if no layout was found, which does not show that there is none.
    pub fn mean(&self) -> Option<Weights> {
        let each = self.each.iter().map(|share| share / self.made);
        (self.total > 0.0).then(|| Weights::Estimate {
            shares: Shares { total: self.total / self.made, each: each.collect() },
            effective_samples: 1.0 / self.concentration,
        })
    }
}

pub struct Estimator<'a, const W: usize> {
    search: Search<'a, W>,
    generator: &'a mut Generator,
    /// A fraction of 2^32 that makes the first choices of a descent, so that they come evenly.
    phase: u32,
    options: Vec<u64>,
    /// The sum over descents of Knuth's estimate of the nodes that a full count would cost.
    work: f64,
    /// Every placement.
    all: Vec<u64>,
    /// For each piece of a layout, the placements that it leaves possible; then those that at most
    /// one piece rules out, and those that none does.
    beside: Vec<u64>,
}

impl<'a, const W: usize> Estimator<'a, W> {
    pub fn new(index: &'a Index<'a, W>, generator: &'a mut Generator) -> Self {
        let (search, phase) = (Search::new(index), generator.word() as u32);
        let (options, all) = (vec![0; index.words], search.alive().to_vec());
        let beside = vec![0; (index.packing.pieces() + 2) * index.words];
        Self { search, generator, phase, options, work: 0.0, all, beside }
    }

    /// Draws a layout into the search. Its weight is the number of layouts that it stands for,
    /// and 0 at a dead end.
    fn descend(&mut self, detail: Detail, meter: &mut Meter) -> Result<f64, Stop> {
        let (index, search) = (self.search.index, &mut self.search);
        let pieces = index.packing.pieces();
        meter.spend(pieces as u64 * index.step * 2)?;
        (0..search.chosen.len()).for_each(|_| search.pop());
        self.phase = self.phase.wrapping_add(GOLDEN_STEP);
        let (mut weight, mut phase, mut spanned) = (1.0, self.phase, 1u64);
        let (mut alike, mut in_bulk) = ((usize::MAX, 0), false);
        loop {
            let (first, options, orders) = match (search.open_hit(), search.next_kind()) {
                (Some(hit), _) => {
                    self.options.copy_from_slice(search.alive());
                    intersect(&mut self.options, index.on_cell(hit));
                    (0, &self.options[..], 1)
                }
                (None, Some(kind)) => {
                    if !in_bulk && pieces - search.chosen.len() <= 2 {
                        self.work += weight * search.bulk_cost(detail) as f64;
                        in_bulk = true;
                    }
                    // Alike pieces could have come in any order.
                    alike = (kind, if alike.0 == kind { alike.1 + 1 } else { 1 });
                    let words = index.packing.kinds[kind].words();
                    (words.start * 64, &search.alive()[words], alike.1)
                }
                (None, None) => return Ok(weight),
            };
            let choices = count(options) as u64;
            spanned = spanned.saturating_mul(choices);
            let pick = if spanned <= 1 << 16 {
                let scaled = u64::from(phase) * choices;
                phase = scaled as u32;
                (scaled >> 32) as u32
            } else {
                self.generator.below(choices as u32)
            };
            let Some(id) = select(options, pick as usize) else { return Ok(0.0) };
            weight *= choices as f64 / f64::from(orders);
            self.work += if in_bulk { 0.0 } else { weight * index.step as f64 };
            search.push(first + id);
        }
    }

    /// Shares a layout's weight, for each piece, among all the places that the piece could move
    /// to while the others stay. This Rao-Blackwellisation keeps the mean and takes out most of
    /// the noise.
    fn spread(&mut self, weight: f64, each: &mut [f64]) {
        let (index, chosen) = (self.search.index, &self.search.chosen);
        let (packing, words) = (index.packing, index.words);
        let (rows, sums) = self.beside.split_at_mut(chosen.len() * words);
        let (nearly_clear, clear) = sums.split_at_mut(words);
        nearly_clear.copy_from_slice(&self.all);
        clear.copy_from_slice(&self.all);
        for (&id, row) in chosen.iter().zip(rows.chunks_mut(words)) {
            row.fill(u64::MAX);
            index.exclude(id, row, 0);
            for ((nearly, clear), row) in nearly_clear.iter_mut().zip(&mut *clear).zip(row) {
                *nearly &= *clear | *row;
                *clear &= *row;
            }
        }
        for (&id, row) in chosen.iter().zip(rows.chunks(words)) {
            let range = packing.kinds[packing.kind_of(id)].words();
            for word in range.clone() {
                self.options[word] = clear[word] | (nearly_clear[word] & !row[word]);
            }
            let moves = &mut self.options[range.clone()];
            let hits = packing.places[id].body & packing.hits;
            hits.iter().for_each(|hit| intersect(moves, &index.on_cell(hit)[range.clone()]));
            let (share, each) = (weight / count(moves) as f64, &mut each[range.start * 64..]);
            ones(moves).for_each(|other| each[other] += share);
        }
    }

    /// Adds so many descents to the samples. Those that were made before a stop are kept.
    pub fn sample(mut self, sum: &mut Samples, more: u32, meter: &mut Meter) -> Result<(), Stop> {
        let index = self.search.index;
        sum.each.resize(index.packing.places.len(), 0.0);
        let spreading =
            index.packing.pieces() as u64 * (index.step + index.packing.size.area() as u64 / 8);
        for _ in 0..more {
            meter.spend(spreading)?;
            let weight = self.descend(Detail::Each, meter)?;
            if weight > 0.0 {
                sum.add(weight);
                self.spread(weight, &mut sum.each);
            }
            sum.made += 1.0;
        }
        Ok(())
    }

    /// Estimates the nodes that [`Search::tally`] would spend.
    pub fn tally_cost(mut self, detail: Detail, meter: &mut Meter) -> Result<u64, Stop> {
        const DESCENTS: u32 = 32;
        (0..DESCENTS).try_for_each(|_| self.descend(detail, meter).map(drop))?;
        Ok((self.work / f64::from(DESCENTS)) as u64)
    }

    /// One of the first layouts found, chosen by weight: nearly uniform.
    pub fn guess(mut self, mut among: u32, meter: &mut Meter) -> Result<Choice, Stop> {
        let (mut total, mut kept) = (0.0, None);
        while among > 0 {
            let weight = match self.descend(Detail::Total, meter) {
                Err(Stop::OverBudget) => break,
                other => other?,
            };
            total += weight;
            among -= u32::from(weight > 0.0);
            if self.generator.fraction() * total < weight {
                kept = Some(self.search.chosen.clone());
            }
        }
        kept.ok_or(Stop::OverBudget)
    }
}
