//! Uniform draws by rejection: place every piece at random, and start again on any clash.
//!
//! Random pieces would seldom cover the hits, so the ways to cover them are listed first. A try
//! takes one of those, in proportion to the ways to throw the other pieces, and then throws them.

use super::bits::select;
use super::search::{Index, Search};
use super::{Bits, Choice, Packing};
use crate::hidden::Touching;
use crate::{Budget, Generator, Stop};
use alloc::{vec, vec::Vec};
use smallvec::SmallVec;

// What a seed draws depends on these limits, so they never change.
const MOST_COVERS: usize = 1 << 20;
const MOST_COVER_NODES: u64 = 1 << 24;
/// The most outcomes that one random word is split into.
const MOST_OUTCOMES: u64 = 1 << 52;

/// The ways to cover the hits.
pub struct Covers {
    /// For each, the sum of the weights up to it and the end of its placements.
    ends: Vec<(u128, usize)>,
    places: Vec<u16>,
}

impl Covers {
    /// `None` if they are too many to list, whatever the budget.
    pub fn new<const W: usize>(
        packing: &Packing<W>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        if packing.hits.is_empty() {
            return Ok(Some(Self { ends: vec![(1, 0)], places: Vec::new() }));
        }
        let mut covers = Self { ends: Vec::new(), places: Vec::new() };
        let (index, start, mut too_many) = (Index::new(packing), budget.spent(), false);
        let has_room = budget.left() >= MOST_COVER_NODES;
        let mut add = |search: &mut Search<W>, budget: &mut Budget| {
            let sum = covers.total().saturating_add(weight(packing, &search.left));
            covers.places.extend(search.chosen.iter().map(|&id| id as u16));
            covers.ends.push((sum, covers.places.len()));
            too_many =
                covers.ends.len() > MOST_COVERS || (sum == u128::MAX && covers.ends.len() > 1);
            let bytes = 3 * (size_of_val(&covers.ends[..]) + size_of_val(&covers.places[..]));
            if too_many || bytes > budget.memory() { Err(Stop::OverBudget) } else { Ok(()) }
        };
        match budget
            .share(MOST_COVER_NODES, |budget| Search::new(&index).each_cover(budget, &mut add))
        {
            Ok(()) => Ok(Some(covers)),
            Err(Stop::OverBudget) if too_many => Ok(None),
            Err(Stop::OverBudget) if has_room && budget.spent() - start > MOST_COVER_NODES => {
                Ok(None)
            }
            Err(stop) => Err(stop),
        }
    }

    fn total(&self) -> u128 {
        self.ends.last().map_or(0, |end| end.0)
    }

    /// Whether this shows that there is no layout.
    pub fn is_empty(&self) -> bool {
        self.total() == 0
    }

    fn pick(&self, generator: &mut Generator) -> &[u16] {
        if self.ends.len() == 1 {
            return &self.places;
        }
        let rank = generator.below_wide(self.total());
        let index = self.ends.partition_point(|end| end.0 <= rank);
        &self.places[index.checked_sub(1).map_or(0, |it| self.ends[it].1)..self.ends[index].1]
    }

    /// A layout, unless a fixed number of tries all fail.
    pub fn draw<const W: usize>(
        &self,
        packing: &Packing<W>,
        singles: Option<&Singles>,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Stop> {
        // Tables are seldom within reach on a large sheet, so it gets more tries.
        let tries = if W <= 2 { 1 << 19 } else { 1 << 22 };
        let per_cover = if self.ends.len() == 1 { 256 } else { 1 };
        for _ in 0..tries / per_cover {
            budget.spend((per_cover * W as u64 + packing.pieces() as u64) * 2)?;
            let mut throw = Throw::new(packing, self.pick(generator), singles.is_some());
            for _ in 0..per_cover {
                let Some(blocked) = throw.attempt(packing, generator) else { continue };
                let thrown = throw.chosen.len();
                if singles.is_none_or(|it| it.place(packing, blocked, &mut throw.chosen, generator))
                {
                    return Ok(Some(throw.chosen));
                }
                throw.chosen.truncate(thrown);
            }
        }
        Ok(None)
    }
}

/// `n` placements give `k` alike pieces `n^k / k!` throws. This is that product over the kinds,
/// times the factorial of each kind's full count, which makes it whole.
fn weight<const W: usize>(packing: &Packing<W>, left: &[usize]) -> u128 {
    let factors = packing.kinds.iter().zip(left).flat_map(|(kind, &left)| {
        (1..=kind.count).map(move |piece| if piece <= left { kind.free } else { piece })
    });
    factors.fold(1, |product, factor| product.saturating_mul(factor as u128))
}

/// The pieces that are left to throw beside one cover.
struct Throw<const W: usize> {
    blocked: Bits<W>,
    /// The cover, and then a slot for each die.
    chosen: Choice,
    /// For each piece, its first placement and how many it has.
    dice: SmallVec<[(usize, u64); 16]>,
    /// Runs of dice that share a random word: how many, and the product of their sides.
    runs: SmallVec<[(usize, u64); 16]>,
}

impl<const W: usize> Throw<W> {
    fn new(packing: &Packing<W>, cover: &[u16], without_singles: bool) -> Self {
        let chosen: Choice = cover.iter().map(|&id| id.into()).collect();
        let blocked = chosen.iter().fold(Bits::EMPTY, |all, &id| all | packing.places[id].halo);
        let mut throw = Self { blocked, chosen, dice: SmallVec::new(), runs: SmallVec::new() };
        for kind in &packing.kinds[..packing.kinds.len() - usize::from(without_singles)] {
            let placed = cover.iter().filter(|&&id| kind.places.contains(&id.into())).count();
            for _ in placed..kind.count {
                let sides = kind.free as u64;
                throw.dice.push((kind.places.start, sides));
                throw.chosen.push(0);
                match throw.runs.last_mut() {
                    Some((dice, product)) if product.saturating_mul(sides) <= MOST_OUTCOMES => {
                        (*dice, *product) = (*dice + 1, *product * sides);
                    }
                    _ => throw.runs.push((1, sides)),
                }
            }
        }
        throw
    }

    /// The cells that the pieces block, if they do not clash.
    ///
    /// A run is thrown without a branch, since a mispredicted one costs more than the pieces that
    /// it would skip. Multiplying the word by each die in turn gives the digits of
    /// `word × product / 2^64`, and leaves the remainder that [`Generator::below`] tests for bias.
    #[inline]
    fn attempt(&mut self, packing: &Packing<W>, generator: &mut Generator) -> Option<Bits<W>> {
        let (mut blocked, mut dice) = (self.blocked, &self.dice[..]);
        let covering = self.chosen.len() - dice.len();
        let mut slots = self.chosen[covering..].iter_mut();
        for &(length, product) in &self.runs {
            let (mut word, mut clash) = (generator.word(), Bits::EMPTY);
            for (&(first, sides), slot) in dice[..length].iter().zip(&mut slots) {
                let scaled = u128::from(word) * u128::from(sides);
                (*slot, word) = (first + (scaled >> 64) as usize, scaled as u64);
                let place = &packing.places[*slot];
                clash |= blocked & place.body;
                blocked |= place.halo;
            }
            if !clash.is_empty() || (word < product && word < product.wrapping_neg() % product) {
                return None;
            }
            dice = &dice[length..];
        }
        Some(blocked)
    }
}

/// A quicker way to throw pieces of one cell on a blank sheet where pieces may not touch.
///
/// A throw at any cell succeeds with chance `free / area`. Drawing below a bound on the free cells
/// and taking that free cell, if there are so many, is as uniform and succeeds more often.
pub struct Singles {
    bounds: Vec<u32>,
}

impl Singles {
    pub fn new<const W: usize>(packing: &Packing<W>) -> Option<Self> {
        let (singles, area) = (packing.kinds.last()?, packing.size.area());
        let applies = packing.touching == Touching::Forbidden
            && singles.free == area
            && packing.places[singles.places.start].body.len() == 1;
        if !applies {
            return None;
        }
        // At most four pieces touch one cell, so a piece blocks its own cells and at least a
        // quarter of each cell around it.
        let (mut quarters, mut bounds) = (0, Vec::new());
        for kind in &packing.kinds {
            let places = &packing.places[kind.places.clone()];
            let halo = places.iter().map(|place| place.halo.len()).min()?;
            bounds.clear();
            for _ in 0..kind.count {
                bounds.push(area.saturating_sub(usize::div_ceil(quarters, 4)) as u32);
                quarters += halo + 3 * places[0].body.len();
            }
        }
        Some(Self { bounds })
    }

    #[inline]
    fn place<const W: usize>(
        &self,
        packing: &Packing<W>,
        mut blocked: Bits<W>,
        chosen: &mut Choice,
        generator: &mut Generator,
    ) -> bool {
        let first = packing.kinds[packing.kinds.len() - 1].places.start;
        self.bounds.iter().all(|&bound| {
            let cell = select(&(packing.sheet & !blocked).0, generator.below(bound) as usize);
            cell.inspect(|cell| {
                blocked |= packing.places[first + cell].halo;
                chosen.push(first + cell);
            })
            .is_some()
        })
    }
}
