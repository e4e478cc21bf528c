//! The nodes and edges of a scan.

use super::{Bits, Packing};
use crate::{Stop, scramble};
use alloc::{vec, vec::Vec};
use core::ops::Range;
use hashbrown::HashTable;

/// A layer in the high bits, and a place in it in the low ones.
#[derive(Clone, Copy)]
pub struct Node(pub u32);

impl Node {
    const PLACE_BITS: u32 = 22;

    pub fn new(layer: usize, place: usize) -> Result<Self, Stop> {
        let node = Self((layer << Self::PLACE_BITS | place) as u32);
        if place >> Self::PLACE_BITS == 0 { Ok(node) } else { Err(Stop::OverBudget) }
    }

    #[inline]
    pub fn split(self) -> (usize, usize) {
        ((self.0 >> Self::PLACE_BITS) as usize, (self.0 % (1 << Self::PLACE_BITS)) as usize)
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    /// The other end.
    pub node: Node,
    /// Meaningless for an empty cell.
    pub place: u16,
    /// The number of kinds stands for an empty cell.
    pub kind: u16,
}

/// The nodes of one cell. Tallies without a count are left out.
#[derive(Default)]
pub struct Layer<N> {
    /// Where each node's counts and edges end.
    pub ends: Vec<(u32, u32)>,
    pub tallies: Vec<u16>,
    pub counts: Vec<N>,
    pub edges: Vec<Edge>,
}

impl<N> Layer<N> {
    #[inline]
    pub fn ranges(&self, place: usize) -> (Range<usize>, Range<usize>) {
        let (start, end) =
            (place.checked_sub(1).map_or((0, 0), |before| self.ends[before]), self.ends[place]);
        (start.0 as usize..end.0 as usize, start.1 as usize..end.1 as usize)
    }

    pub fn bytes(&self) -> usize {
        8 * (self.ends.len() + self.edges.len()) + (2 + size_of::<N>()) * self.counts.len()
    }
}

/// The nodes of a cell that the scan has not reached.
#[derive(Default)]
pub struct Frontier<const W: usize> {
    places: HashTable<u32>,
    /// The blocked cells, and the last edge that arrives.
    pub nodes: Vec<(Bits<W>, u32)>,
    /// Each with the one before it that arrives at the same node.
    pub arrivals: Vec<(Edge, u32)>,
}

impl<const W: usize> Frontier<W> {
    const NONE: u32 = u32::MAX;

    #[inline]
    pub fn place(&mut self, blocked: Bits<W>) -> usize {
        // The blocked cells lie in a few rows, so most words of a large sheet are 0.
        let hash = |bits: &Bits<W>| {
            bits.0.iter().filter(|&&word| word != 0).fold(0, |hash, word| scramble(hash ^ word))
        };
        let nodes = &mut self.nodes;
        let is_same = |&place: &u32| nodes[place as usize].0 == blocked;
        let entry =
            self.places.entry(hash(&blocked), is_same, |&place| hash(&nodes[place as usize].0));
        let add = || {
            nodes.push((blocked, Self::NONE));
            nodes.len() as u32 - 1
        };
        *entry.or_insert_with(add).get() as usize
    }

    pub fn bytes(&self) -> usize {
        self.places.allocation_size()
            + self.nodes.capacity() * size_of::<(Bits<W>, u32)>()
            + self.arrivals.capacity() * size_of::<(Edge, u32)>()
    }
}

/// What the scan needs to know of each cell.
pub struct Cells<const W: usize> {
    /// The placements that start on it.
    pub starts: Vec<Vec<u16>>,
    /// The cells from it on whose being blocked still matters.
    ahead: Vec<Bits<W>>,
    /// The cells that are hits or start a placement.
    stops: Bits<W>,
}

impl<const W: usize> Cells<W> {
    pub fn new(packing: &Packing<W>) -> Self {
        let area = packing.size.area();
        let (mut starts, mut stops) = (vec![Vec::new(); area], packing.hits);
        for id in packing.ids() {
            let first = packing.places[id].body.iter().next().unwrap_or(0);
            starts[first].push(id as u16);
            stops.insert(first);
        }
        let (mut ahead, mut reached) = (vec![Bits::EMPTY; area + 1], packing.hits);
        for cell in (0..area).rev() {
            starts[cell].iter().for_each(|&id| reached |= packing.places[usize::from(id)].body);
            ahead[cell] = reached & Bits::starting_at(cell);
        }
        Self { starts, ahead, stops }
    }

    /// The next cell with a choice. A blocked hit is a covered one, as no halo lies on a hit.
    #[inline]
    pub fn advance(&self, from: usize, blocked: Bits<W>) -> (usize, Bits<W>) {
        let open = self.stops & self.ahead[from] & !blocked;
        let cell = open.iter().next().unwrap_or(self.starts.len());
        (cell, blocked & self.ahead[cell])
    }
}
