//! Choosing among the methods.

use super::estimate::{Estimator, Samples};
use super::number::{Number, fits_64_bits};
use super::rejection::{Covers, Singles};
use super::search::{Index, Search};
use super::tables::Tables;
use super::{Choice, Detail, Packing, Shares, Weights};
use crate::hidden::Touching;
use crate::{Generator, Meter, Stop};
use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::ControlFlow;

/// The most nodes that are kept back for an estimate.
const RESERVE: u64 = 10_000_000;
const SAMPLES: u32 = 20_000;

/// A packing problem of any width.
pub trait Packer: Send + Sync {
    /// Exact counts.
    fn count(&self, detail: Detail, meter: &mut Meter) -> Result<Shares<u128>, Stop>;

    /// Adds so many weighted samples. Those that were made before a stop are kept.
    fn sample(
        &self,
        sum: &mut Samples,
        more: u32,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<(), Stop>;

    /// An estimate from so many samples, or from as many as the meter has room for.
    fn estimate(
        &self,
        samples: u32,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<Weights, Stop> {
        let mut sum = Samples::default();
        unless_over_budget(self.sample(&mut sum, samples, generator, meter))?;
        sum.mean().ok_or(Stop::OverBudget)
    }

    /// Exact counts if the meter allows, and otherwise an estimate.
    fn weigh(&self, detail: Detail, meter: &mut Meter) -> Result<Weights, Stop> {
        let nodes = meter.left() - RESERVE.min(meter.left() / 4);
        match unless_over_budget(meter.share(nodes, |meter| self.count(detail, meter)))? {
            Some(shares) => Ok(Weights::Exact(shares)),
            None => {
                meter.share(RESERVE, |meter| self.estimate(SAMPLES, &mut Generator::new(0), meter))
            }
        }
    }

    /// Every layout's placements, one layout after another.
    fn list(&self, meter: &mut Meter) -> Result<Vec<u16>, Stop>;

    /// A uniform layout, or `None` if there is none. Which one never depends on the budget.
    fn draw(
        &mut self,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<Option<Choice>, Stop>;

    /// One more round of the method by which [`draw`](Self::draw) last found a layout. It changes
    /// nothing, so what it finds depends on no draw since that one.
    fn redraw(&self, generator: &mut Generator) -> Option<Choice>;

    /// A layout that is nearly uniform among so many.
    fn guess(
        &self,
        among: u32,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<Choice, Stop>;
}

/// One way to count exactly.
type Exact<'a> = &'a dyn Fn(&mut Meter) -> Result<Shares<u128>, Stop>;

type DrawFromTables = Box<dyn Fn(&mut Generator) -> Option<Choice> + Send + Sync>;

/// How the next layout is drawn. Once rejection has failed, the tables serve every draw.
enum Method {
    Unprepared,
    Rejection(Covers, Option<Singles>),
    NeedsTables,
    Tables(DrawFromTables),
}

pub struct Solver<const W: usize> {
    packing: Packing<W>,
    method: Method,
}

/// `None` for a method that ran out of its share, so that the next may be tried.
pub fn unless_over_budget<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::OverBudget) => Ok(None),
        other => other.map(Some),
    }
}

impl<const W: usize> Solver<W> {
    /// A search this cheap is quicker than setting up tables.
    const CHEAP_SEARCH: u64 = 50_000;

    /// What an edge of the tables costs a draw, in quarters of a node. A draw that a budget once
    /// allowed must still end, so this never rises.
    const EDGE_IN_DRAWS: usize = 32;
    /// The same for a count. It is set so that a node of the largest tables, which miss the cache
    /// at most edges, takes about as long as any other.
    const EDGE_IN_COUNTS: usize = if W <= 2 { 64 } else { 96 };

    pub fn new(packing: Packing<W>) -> Self {
        Self { packing, method: Method::Unprepared }
    }

    fn scan<N: Number>(&self, detail: Detail, meter: &mut Meter) -> Result<Shares<u128>, Stop> {
        let mut tables = Tables::<N>::new(&self.packing, Self::EDGE_IN_COUNTS, meter)?;
        match detail {
            Detail::Total => Ok(Shares { total: tables.total, each: Vec::new() }),
            Detail::Each => tables.reverse(self.packing.places.len(), meter),
        }
    }

    fn exact(
        &self,
        index: &Index<W>,
        detail: Detail,
        meter: &mut Meter,
    ) -> Result<Shares<u128>, Stop> {
        let search = |meter: &mut Meter| Search::new(index).tally(detail, meter);
        let scan = |meter: &mut Meter| match fits_64_bits(&self.packing) {
            true => self.scan::<u64>(detail, meter),
            false => self.scan::<u128>(detail, meter),
        };
        // The cost is a rough guess, so each method first gets a share that leaves room for the other.
        let cost = Estimator::new(index, &mut Generator::new(0)).tally_cost(detail, meter)?;
        let is_affordable = cost <= meter.left() / 3;
        let for_search = cost.max(Self::CHEAP_SEARCH).saturating_mul(8).min(meter.left() / 2);
        // A few pieces that may touch have more outlines than a search has nodes.
        let suits_tables = self.packing.touching != Touching::Allowed || self.packing.pieces() > 5;
        let plan: [(bool, u64, Exact); 3] = [
            (is_affordable && suits_tables && cost > Self::CHEAP_SEARCH, cost, &scan),
            (is_affordable, for_search, &search),
            (suits_tables, u64::MAX, &scan),
        ];
        for (_, nodes, method) in plan.into_iter().filter(|step| step.0) {
            if let Some(shares) = unless_over_budget(meter.share(nodes, method))? {
                return Ok(shares);
            }
        }
        if cost <= meter.left() { search(meter) } else { Err(Stop::OverBudget) }
    }

    fn tables<N: Number + Send + Sync + 'static>(
        &self,
        meter: &mut Meter,
    ) -> Result<DrawFromTables, Stop> {
        let mut tables = Tables::<N>::new(&self.packing, Self::EDGE_IN_DRAWS, meter)?;
        tables.reverse(self.packing.places.len(), meter)?;
        Ok(Box::new(move |generator| tables.draw(generator)))
    }
}

impl<const W: usize> Packer for Solver<W> {
    fn count(&self, detail: Detail, meter: &mut Meter) -> Result<Shares<u128>, Stop> {
        if self.packing.is_overfull() {
            return Ok(Shares { total: 0, each: vec![0; self.packing.places.len()] });
        }
        self.exact(&Index::new(&self.packing), detail, meter)
    }

    fn sample(
        &self,
        sum: &mut Samples,
        more: u32,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        Estimator::new(&Index::new(&self.packing), generator).sample(sum, more, meter)
    }

    fn list(&self, meter: &mut Meter) -> Result<Vec<u16>, Stop> {
        if self.packing.is_overfull() {
            return Ok(Vec::new());
        }
        Search::new(&Index::new(&self.packing)).list(meter)
    }

    fn draw(
        &mut self,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<Option<Choice>, Stop> {
        loop {
            self.method = match &self.method {
                Method::Unprepared if self.packing.is_overfull() => return Ok(None),
                Method::Unprepared => match Covers::new(&self.packing, meter)? {
                    Some(covers) if covers.is_empty() => return Ok(None),
                    Some(covers) => Method::Rejection(covers, Singles::new(&self.packing)),
                    None => Method::NeedsTables,
                },
                Method::Rejection(covers, singles) => {
                    match covers.draw(&self.packing, singles.as_ref(), generator, meter)? {
                        Some(chosen) => return Ok(Some(chosen)),
                        None => Method::NeedsTables,
                    }
                }
                Method::NeedsTables if fits_64_bits(&self.packing) => {
                    Method::Tables(self.tables::<u64>(meter)?)
                }
                Method::NeedsTables => Method::Tables(self.tables::<u128>(meter)?),
                Method::Tables(draw) => return Ok(draw(generator)),
            };
        }
    }

    fn redraw(&self, generator: &mut Generator) -> Option<Choice> {
        match &self.method {
            Method::Rejection(covers, singles) => {
                let unlimited = &mut Meter::new(u64::MAX, |_| ControlFlow::Continue(()));
                covers.draw(&self.packing, singles.as_ref(), generator, unlimited).ok()?
            }
            Method::Tables(draw) => draw(generator),
            Method::Unprepared | Method::NeedsTables => None,
        }
    }

    fn guess(
        &self,
        among: u32,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<Choice, Stop> {
        Estimator::new(&Index::new(&self.packing), generator).guess(among, meter)
    }
}
