//! Choosing among the methods.

use super::estimate::Estimator;
use super::number::{Number, fits_64_bits};
use super::rejection::{Covers, Singles};
use super::search::{Index, Search};
use super::tables::Tables;
use super::{Choice, Detail, Packing, Shares, Weights};
use crate::hidden::Touching;
use crate::{Budget, Generator, Stop};
use alloc::{boxed::Box, vec, vec::Vec};

/// A packing problem of any width.
pub trait Packer: Send + Sync {
    /// Exact counts if the budget allows, and otherwise an estimate.
    fn weigh(&self, detail: Detail, budget: &mut Budget) -> Result<Weights, Stop>;

    /// An estimate from so many samples.
    #[cfg(feature = "bot")]
    fn estimate(
        &self,
        samples: u32,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Shares<f64>, Stop>;

    /// Every layout's placements, one layout after another.
    fn list(&self, budget: &mut Budget) -> Result<Vec<u16>, Stop>;

    /// A uniform layout, or `None` if there is none. Which one never depends on the budget.
    fn draw(
        &mut self,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Stop>;

    /// A layout that is nearly uniform among so many.
    fn guess(
        &self,
        among: u32,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Choice, Stop>;
}

/// One way to count exactly.
type Exact<'a> = &'a dyn Fn(&mut Budget) -> Result<Shares<u128>, Stop>;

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
fn unless_over_budget<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::OverBudget) => Ok(None),
        other => other.map(Some),
    }
}

impl<const W: usize> Solver<W> {
    /// A search this cheap is quicker than setting up tables.
    const CHEAP_SEARCH: u64 = 50_000;
    /// The most nodes that are kept back for an estimate.
    const RESERVE: u64 = 10_000_000;
    const SAMPLES: u32 = 20_000;

    pub fn new(packing: Packing<W>) -> Self {
        Self { packing, method: Method::Unprepared }
    }

    fn scan<N: Number>(&self, detail: Detail, budget: &mut Budget) -> Result<Shares<u128>, Stop> {
        let mut tables = Tables::<N>::new(&self.packing, budget)?;
        match detail {
            Detail::Total => Ok(Shares { total: tables.total, each: Vec::new() }),
            Detail::Each => tables.reverse(self.packing.places.len(), budget),
        }
    }

    fn exact(
        &self,
        index: &Index<W>,
        detail: Detail,
        budget: &mut Budget,
    ) -> Result<Shares<u128>, Stop> {
        let search = |budget: &mut Budget| Search::new(index).tally(detail, budget);
        let scan = |budget: &mut Budget| match fits_64_bits(&self.packing) {
            true => self.scan::<u64>(detail, budget),
            false => self.scan::<u128>(detail, budget),
        };
        // The cost is a rough guess, so each method first gets a share that leaves room for the other.
        let cost = Estimator::new(index, &mut Generator::new(0)).tally_cost(detail, budget)?;
        let is_affordable = cost <= budget.left() / 16;
        // A few pieces that may touch have more outlines than a search has nodes.
        let suits_tables = self.packing.touching != Touching::Allowed || self.packing.pieces() > 5;
        let plan: [(bool, u64, Exact); 3] = [
            (is_affordable && suits_tables && cost > Self::CHEAP_SEARCH, cost, &scan),
            (is_affordable, cost.max(Self::CHEAP_SEARCH).saturating_mul(8), &search),
            (suits_tables, u64::MAX, &scan),
        ];
        for (_, nodes, method) in plan.into_iter().filter(|step| step.0) {
            if let Some(shares) = unless_over_budget(budget.share(nodes, method))? {
                return Ok(shares);
            }
        }
        if cost <= budget.left() { search(budget) } else { Err(Stop::OverBudget) }
    }

    fn tables<N: Number + Send + Sync + 'static>(
        &self,
        budget: &mut Budget,
    ) -> Result<DrawFromTables, Stop> {
        let mut tables = Tables::<N>::new(&self.packing, budget)?;
        tables.reverse(self.packing.places.len(), budget)?;
        Ok(Box::new(move |generator| tables.draw(generator)))
    }
}

impl<const W: usize> Packer for Solver<W> {
    fn weigh(&self, detail: Detail, budget: &mut Budget) -> Result<Weights, Stop> {
        if self.packing.is_overfull() {
            return Ok(Weights::Exact(Shares {
                total: 0,
                each: vec![0; self.packing.places.len()],
            }));
        }
        let index = Index::new(&self.packing);
        let nodes = budget.left() - Self::RESERVE.min(budget.left() / 4);
        match unless_over_budget(budget.share(nodes, |budget| self.exact(&index, detail, budget)))?
        {
            Some(shares) => Ok(Weights::Exact(shares)),
            None => budget.share(Self::RESERVE, |budget| {
                let generator = &mut Generator::new(0);
                Estimator::new(&index, generator)
                    .shares(Self::SAMPLES, budget)
                    .map(Weights::Estimate)
            }),
        }
    }

    #[cfg(feature = "bot")]
    fn estimate(
        &self,
        samples: u32,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Shares<f64>, Stop> {
        Estimator::new(&Index::new(&self.packing), generator).shares(samples, budget)
    }

    fn list(&self, budget: &mut Budget) -> Result<Vec<u16>, Stop> {
        if self.packing.is_overfull() {
            return Ok(Vec::new());
        }
        Search::new(&Index::new(&self.packing)).list(budget)
    }

    fn draw(
        &mut self,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Stop> {
        loop {
            self.method = match &self.method {
                Method::Unprepared if self.packing.is_overfull() => return Ok(None),
                Method::Unprepared => match Covers::new(&self.packing, budget)? {
                    Some(covers) if covers.is_empty() => return Ok(None),
                    Some(covers) => Method::Rejection(covers, Singles::new(&self.packing)),
                    None => Method::NeedsTables,
                },
                Method::Rejection(covers, singles) => {
                    match covers.draw(&self.packing, singles.as_ref(), generator, budget)? {
                        Some(chosen) => return Ok(Some(chosen)),
                        None => Method::NeedsTables,
                    }
                }
                Method::NeedsTables if fits_64_bits(&self.packing) => {
                    Method::Tables(self.tables::<u64>(budget)?)
                }
                Method::NeedsTables => Method::Tables(self.tables::<u128>(budget)?),
                Method::Tables(draw) => return Ok(draw(generator)),
            };
        }
    }

    fn guess(
        &self,
        among: u32,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Choice, Stop> {
        Estimator::new(&Index::new(&self.packing), generator).guess(among, budget)
    }
}
