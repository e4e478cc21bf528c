//! Uniform draws by rejection: place every piece at random, and start again on any clash.
//!
//! Random pieces would seldom cover the hits, so the ways to cover them are listed first. A try
//! takes one of those, in proportion to the ways to throw the other pieces, and then throws them.

use super::bits::select;
use super::search::{Index, Search};
use super::{Bits, Choice, Packing, Place};
use crate::hidden::Touching;
use crate::{Generator, Meter, Stop};
use alloc::{vec, vec::Vec};
use core::ops::Range;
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
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stop> {
        if packing.hits.is_empty() {
            return Ok(Some(Self { ends: vec![(1, 0)], places: Vec::new() }));
        }
        let mut covers = Self { ends: Vec::new(), places: Vec::new() };
        let (index, start, mut too_many) = (Index::new(packing), meter.spent(), false);
        let has_room = meter.left() >= MOST_COVER_NODES;
        let mut add = |search: &mut Search<W>, meter: &mut Meter| {
            let sum = covers.total().saturating_add(weight(packing, &search.left));
            covers.places.extend(search.chosen.iter().map(|&id| id as u16));
            covers.ends.push((sum, covers.places.len()));
            too_many =
                covers.ends.len() > MOST_COVERS || (sum == u128::MAX && covers.ends.len() > 1);
            let bytes = 3 * (size_of_val(&covers.ends[..]) + size_of_val(&covers.places[..]));
            if too_many || bytes > meter.memory() { Err(Stop::OverBudget) } else { Ok(()) }
        };
        match meter.share(MOST_COVER_NODES, |meter| Search::new(&index).each_cover(meter, &mut add))
        {
            Ok(()) => Ok(Some(covers)),
            Err(Stop::OverBudget) if too_many => Ok(None),
            Err(Stop::OverBudget) if has_room && meter.spent() - start > MOST_COVER_NODES => {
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
        &self.places
            [index.checked_sub(1).map_or(0, |before| self.ends[before].1)..self.ends[index].1]
    }

    /// A layout, unless a fixed number of tries all fail.
    pub fn draw<const W: usize>(
        &self,
        packing: &Packing<W>,
        singles: Option<&Singles>,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<Option<Choice>, Stop> {
        // Tables are seldom within reach on a large sheet, so it gets more tries.
        let tries = if W <= 2 { 1 << 19 } else { 1 << 22 };
        let per_cover = if self.ends.len() == 1 { 256 } else { 1 };
        for _ in 0..tries / per_cover {
            meter.spend((per_cover * W as u64 + packing.pieces() as u64) * 2)?;
            let cover = self.pick(generator);
            let throw = Throw::new(packing, cover, singles.is_some());
            let mut words: SmallVec<[u64; 4]> = throw.runs.iter().map(|_| 0).collect();
            let (runs, dice, words) = (&throw.runs[..], &throw.dice[..], &mut words[..]);
            for _ in 0..per_cover {
                let Some(blocked) = attempt(runs, dice, throw.blocked, words, generator) else {
                    continue;
                };
                let mut chosen = Choice::new();
                if singles
                    .is_none_or(|singles| singles.place(packing, blocked, &mut chosen, generator))
                {
                    chosen.extend(cover.iter().map(|&id| id.into()));
                    throw.read(words, &mut chosen);
                    return Ok(Some(chosen));
                }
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

/// The placements that one piece is thrown among.
struct Die<'a, const W: usize> {
    first: usize,
    sides: &'a [Place<W>],
}

impl<const W: usize> Die<'_, W> {
    /// Takes a side out of a random word. Dice rolled in turn give the digits of
    /// `word × outcomes / 2^64`, and leave the remainder that [`Generator::below`] tests for bias.
    #[inline]
    fn roll(&self, word: &mut u64) -> usize {
        let scaled = u128::from(*word) * self.sides.len() as u128;
        *word = scaled as u64;
        (scaled >> 64) as usize
    }
}

/// Dice that share a random word, and the product of their sides.
type Run = (Range<usize>, u64);

/// The pieces that are left to throw beside one cover.
struct Throw<'a, const W: usize> {
    blocked: Bits<W>,
    dice: SmallVec<[Die<'a, W>; 16]>,
    runs: SmallVec<[Run; 4]>,
}

impl<'a, const W: usize> Throw<'a, W> {
    fn new(packing: &'a Packing<W>, cover: &[u16], without_singles: bool) -> Self {
        let cover = cover.iter().map(|&id| usize::from(id));
        let blocked = cover.clone().fold(Bits::EMPTY, |all, id| all | packing.places[id].halo);
        let mut throw = Self { blocked, dice: SmallVec::new(), runs: SmallVec::new() };
        for kind in &packing.kinds[..packing.kinds.len() - usize::from(without_singles)] {
            let (first, sides) = (kind.places.start, kind.free as u64);
            for _ in cover.clone().filter(|id| kind.places.contains(id)).count()..kind.count {
                throw.dice.push(Die { first, sides: &packing.places[first..][..kind.free] });
                let end = throw.dice.len();
                match throw.runs.last_mut() {
                    Some((dice, outcomes)) if outcomes.saturating_mul(sides) <= MOST_OUTCOMES => {
                        (dice.end, *outcomes) = (end, *outcomes * sides);
                    }
                    _ => throw.runs.push((end - 1..end, sides)),
                }
            }
        }
        throw
    }

    /// The placements that the words of an [`attempt`] stand for.
    fn read(&self, words: &mut [u64], chosen: &mut Choice) {
        for ((dice, _), word) in self.runs.iter().zip(words) {
            chosen.extend(self.dice[dice.clone()].iter().map(|die| die.first + die.roll(word)));
        }
    }
}

/// Throws the pieces with a new word for each run, and gives the cells that they block unless they
/// clash. A run has no early exit, since a mispredicted branch costs more than the pieces it skips.
#[inline]
fn attempt<const W: usize>(
    runs: &[Run],
    dice: &[Die<W>],
    mut blocked: Bits<W>,
    words: &mut [u64],
    generator: &mut Generator,
) -> Option<Bits<W>> {
    for ((run, outcomes), kept) in runs.iter().zip(words) {
        let (mut word, mut clash) = (generator.word(), Bits::EMPTY);
        *kept = word;
        for die in &dice[run.clone()] {
            let place = &die.sides[die.roll(&mut word)];
            clash |= blocked & place.body;
            blocked |= place.halo;
        }
        if !clash.is_empty() || (word < *outcomes && word < outcomes.wrapping_neg() % outcomes) {
            return None;
        }
    }
    Some(blocked)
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
        // Grown by half a cell all round, such pieces still do not overlap, and lie on blocked cells
        // alone. So they block at least their grown areas, which are least in a corner.
        let middle = !Bits::starting_at(area - usize::from(packing.size.width()))
            & Bits::starting_at(packing.size.width().into());
        let edges = [!middle, !(packing.inner[0] & packing.inner[1])];
        let in_quarters = |&Place { body, halo }: &Place<W>| {
            body.len() + packing.sideways(body).len() + packing.upright(body).len() + halo.len()
        };
        let (mut quarters, mut bounds) = (0, Vec::new());
        for kind in &packing.kinds {
            let places = packing.places[kind.places.clone()].iter();
            let cornered = places.filter(|place| edges.iter().all(|edge| place.body.meets(edge)));
            let least = cornered.map(in_quarters).min()?;
            bounds.clear();
            for _ in 0..kind.count {
                bounds.push(area.saturating_sub(usize::div_ceil(quarters, 4)) as u32);
                quarters += least;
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
