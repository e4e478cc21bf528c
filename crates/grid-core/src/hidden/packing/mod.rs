//! The one problem behind counts, odds and draws: choose so many placements of each kind, none in
//! another's way, that together cover every hit.
//!
//! It has no answers or rules in it, since whether a placement agrees with a chart depends on that
//! placement alone.

mod bits;
mod estimate;
mod graph;
mod number;
mod rejection;
mod search;
mod solver;
mod tables;

pub use bits::Bits;
#[cfg(feature = "bot")]
pub use estimate::Samples;
pub use solver::Packer;
#[cfg(feature = "bot")]
pub use solver::unless_over_budget;

use super::Touching;
use crate::Size;
use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;
use smallvec::SmallVec;
use solver::Solver;

/// The placements of one layout, by their index in [`Packing::places`].
pub type Choice = SmallVec<[usize; 16]>;

#[derive(Clone, Copy)]
struct Place<const W: usize> {
    body: Bits<W>,
    /// The body, and the cells around it that no other piece may have.
    halo: Bits<W>,
}

/// Pieces that are alike.
struct Kind {
    count: usize,
    /// Its placements. They start on a multiple of 64, so that sets of them are whole words.
    places: Range<usize>,
    /// How many of them cover no hit. These come first.
    free: usize,
}

impl Kind {
    fn words(&self) -> Range<usize> {
        self.places.start / 64..self.places.end.div_ceil(64)
    }
}

pub struct Packing<const W: usize> {
    size: Size,
    touching: Touching,
    hits: Bits<W>,
    kinds: Vec<Kind>,
    /// Empty ones fill the gaps between kinds.
    places: Vec<Place<W>>,
    /// The kind of each 64 placements.
    word_kinds: Vec<u8>,
    sheet: Bits<W>,
    /// The sheet without its right column, and without its left.
    inner: [Bits<W>; 2],
}

impl<const W: usize> Packing<W> {
    pub fn new(size: Size, touching: Touching, hits: Bits<W>) -> Self {
        let (width, sheet) = (usize::from(size.width()), !Bits::starting_at(size.area()));
        let inner = [width - 1, 0]
            .map(|edge| sheet & !(edge..size.area()).step_by(width).collect::<Bits<W>>());
        let (kinds, places, word_kinds) = Default::default();
        Self { size, touching, hits, kinds, places, word_kinds, sheet, inner }
    }

    /// The cells with their neighbours to the left and right.
    #[inline]
    fn sideways(&self, cells: Bits<W>) -> Bits<W> {
        cells.spread(1, self.inner[0], self.inner[1])
    }

    /// The cells with their neighbours above and below.
    #[inline]
    fn upright(&self, cells: Bits<W>) -> Bits<W> {
        cells.spread(self.size.width().into(), self.sheet, self.sheet)
    }

    #[inline]
    fn place(&self, body: Bits<W>) -> Place<W> {
        let halo = match self.touching {
            Touching::Forbidden => self.upright(self.sideways(body)),
            Touching::Corners => self.upright(body) | self.sideways(body),
            Touching::Allowed => body,
        };
        Place { body, halo }
    }

    /// Adds `count` alike pieces. `names` gets each placement's name at its index. A placement
    /// that touches a hit without covering it is left out, as no piece could cover that hit.
    pub fn add_kind<T>(
        &mut self,
        count: usize,
        bodies: impl Iterator<Item = (T, Bits<W>)>,
        names: &mut Vec<Option<T>>,
    ) {
        let (start, mut on_hits) = (self.places.len(), Vec::new());
        self.places.reserve(2 * self.size.area());
        names.reserve(2 * self.size.area());
        bodies.for_each(|(name, body)| {
            let place = self.place(body);
            if !place.halo.meets(&self.hits) {
                self.places.push(place);
                names.push(Some(name));
            } else if !(place.halo & !body).meets(&self.hits) {
                on_hits.push((name, place));
            }
        });
        let free = self.places.len() - start;
        for (name, place) in on_hits {
            self.places.push(place);
            names.push(Some(name));
        }
        let kind = Kind { count, places: start..self.places.len(), free };
        self.places.resize(kind.words().end * 64, Place { body: Bits::EMPTY, halo: Bits::EMPTY });
        names.resize_with(self.places.len(), || None);
        self.word_kinds.resize(kind.words().end, self.kinds.len() as u8);
        self.kinds.push(kind);
    }

    #[inline]
    fn kind_of(&self, place: usize) -> usize {
        self.word_kinds[place / 64].into()
    }

    fn pieces(&self) -> usize {
        self.kinds.iter().map(|kind| kind.count).sum()
    }

    fn ids(&self) -> impl Iterator<Item = usize> {
        self.kinds.iter().flat_map(|kind| kind.places.clone())
    }

    /// Whether it is plain that there is no layout: the pieces outnumber their places or cells.
    fn is_overfull(&self) -> bool {
        let cells = |kind: &Kind| kind.count * self.places[kind.places.start].body.len();
        self.kinds.iter().any(|kind| kind.places.len() < kind.count)
            || self.kinds.iter().map(cells).sum::<usize>() > self.size.area()
    }
}

/// The number of layouts, and how many of them have each placement.
#[derive(Clone, Debug)]
pub struct Shares<N> {
    pub total: N,
    /// It may be empty where only the total was asked for.
    pub each: Vec<N>,
}

#[derive(Clone, Debug)]
pub enum Weights {
    Exact(Shares<u128>),
    Estimate {
        shares: Shares<f64>,
        /// How many samples of equal weight would be as good: Kish's effective sample size.
        #[cfg_attr(not(feature = "bot"), expect(dead_code))]
        effective_samples: f64,
    },
}

/// How much a count has to tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Total,
    Each,
}

/// The solver of a sheet of up to 128 cells. Neither this nor [`wide`] is generic, so the solver is
/// compiled once, here, and not again in each crate that has a hidden game.
#[inline(never)]
pub fn narrow(packing: Packing<2>) -> Box<dyn Packer> {
    Box::new(Solver::new(packing))
}

/// The solver of any sheet.
#[inline(never)]
pub fn wide(packing: Packing<11>) -> Box<dyn Packer> {
    Box::new(Solver::new(packing))
}
