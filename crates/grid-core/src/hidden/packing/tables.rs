//! Exact counts by broken-profile dynamic programming: a scan of the sheet, cell by cell.
//!
//! A node is the next open cell with the set of later cells that earlier pieces block. An edge
//! leaves that cell empty or starts a piece on it. Each node holds a count for every *tally*, the
//! number of pieces of each kind placed so far, so one look-up of a node serves all its tallies.

use super::graph::{Cells, Edge, Frontier, Layer, Node};
use super::number::Number;
use super::{Bits, Choice, Packing, Shares};
use crate::{Generator, Meter, Stop};
use alloc::{vec, vec::Vec};
use core::mem;

pub struct Tables<N> {
    layers: Vec<Layer<N>>,
    root: Node,
    /// The number of tallies. The last is the whole fleet, and the one after it means "none".
    tallies: usize,
    /// By kind and tally, the tally with one piece more, and with one fewer.
    more: Vec<Vec<u16>>,
    fewer: Vec<Vec<u16>>,
    pub total: u128,
}

impl<N: Number> Tables<N> {
    fn empty<const W: usize>(packing: &Packing<W>, meter: &Meter) -> Result<Self, Stop> {
        let tallies = (packing.kinds.iter())
            .try_fold(1u16, |product, kind| product.checked_mul(kind.count as u16 + 1))
            .filter(|&tallies| {
                usize::from(tallies) * (4 * packing.kinds.len() + 64) <= meter.memory()
            })
            .ok_or(Stop::OverBudget)?;
        let (mut more, mut fewer, mut stride) = (Vec::new(), Vec::new(), 1);
        for kind in &packing.kinds {
            let count = kind.count as u16;
            let placed = |tally: u16| tally / stride % (count + 1);
            let all = 0..tallies;
            more.push(
                all.clone()
                    .map(|tally| if placed(tally) < count { tally + stride } else { tallies })
                    .collect(),
            );
            fewer.push(
                all.map(|tally| if placed(tally) > 0 { tally - stride } else { tallies }).collect(),
            );
            stride *= count + 1;
        }
        more.push((0..tallies).collect());
        fewer.push((0..tallies).collect());
        Ok(Self {
            layers: Vec::new(),
            root: Node(0),
            tallies: tallies.into(),
            more,
            fewer,
            total: 0,
        })
    }

    #[inline]
    fn counts(&self, node: Node) -> (&[u16], &[N]) {
        let (layer, place) = node.split();
        let (layer, range) = (&self.layers[layer], self.layers[layer].ranges(place).0);
        (&layer.tallies[range.clone()], &layer.counts[range])
    }

    fn count(&self, node: Node, tally: usize) -> u128 {
        let (tallies, counts) = self.counts(node);
        tallies.binary_search(&(tally as u16)).map_or(0, |index| counts[index].into())
    }

    /// Scans forwards, so that each count is of the ways to reach its node. An edge costs
    /// so many quarters of a node.
    pub fn new<const W: usize>(
        packing: &Packing<W>,
        edge_cost: usize,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let (mut tables, cells) = (Self::empty(packing, meter)?, Cells::new(packing));
        let area = packing.size.area();
        let mut frontiers: Vec<Frontier<W>> = (0..=area).map(|_| Frontier::default()).collect();
        let (first, blocked) = cells.advance(0, Bits::EMPTY);
        tables.root = Node::new(first, frontiers[first].place(blocked))?;
        let mut sums = vec![N::default(); tables.tallies + 1];
        sums[0] = N::from(1);
        let mut kept = 0;
        for cell in 0..=area {
            let (frontier, mut layer) = (mem::take(&mut frontiers[cell]), Layer::default());
            for (place, &(blocked, last)) in frontier.nodes.iter().enumerate() {
                if place % 256 == 0 {
                    let waiting: usize = frontiers[cell..].iter().map(Frontier::bytes).sum();
                    // The vectors of this layer and the next ones may be about to double.
                    if kept + frontier.bytes() + 2 * waiting + 3 * layer.bytes() > meter.memory() {
                        return Err(Stop::OverBudget);
                    }
                }
                let start = layer.tallies.len();
                meter.spend(tables.gather(&frontier, last, edge_cost, &mut sums, &mut layer))?;
                if cell < area {
                    let from = Node::new(cell, place)?;
                    for (place, kind, after) in
                        tables.choices(packing, &cells, cell, blocked, &layer.tallies[start..])
                    {
                        let (next, after) = cells.advance(cell + 1, after);
                        let target = &mut frontiers[next];
                        let index = target.place(after);
                        let before =
                            mem::replace(&mut target.nodes[index].1, target.arrivals.len() as u32);
                        target.arrivals.push((Edge { node: from, place, kind }, before));
                        layer.edges.push(Edge { node: Node::new(next, index)?, place, kind });
                    }
                }
                let end = |length| u32::try_from(length).map_err(|_| Stop::OverBudget);
                layer.ends.push((end(layer.tallies.len())?, end(layer.edges.len())?));
            }
            layer.ends.shrink_to_fit();
            layer.tallies.shrink_to_fit();
            layer.counts.shrink_to_fit();
            layer.edges.shrink_to_fit();
            kept += layer.bytes();
            tables.layers.push(layer);
        }
        if !tables.layers[area].ends.is_empty() {
            tables.total = tables.count(Node::new(area, 0)?, tables.tallies - 1);
        }
        if tables.total == u128::MAX { Err(Stop::OverBudget) } else { Ok(tables) }
    }

    /// Adds up what arrives at a node and appends it to the layer. Returns the nodes of work.
    #[inline]
    fn gather<const W: usize>(
        &self,
        frontier: &Frontier<W>,
        mut arrival: u32,
        edge_cost: usize,
        sums: &mut [N],
        layer: &mut Layer<N>,
    ) -> u64 {
        let mut work = self.tallies / 2;
        while let Some(&(edge, before)) = frontier.arrivals.get(arrival as usize) {
            let ((tallies, counts), more) =
                (self.counts(edge.node), &self.more[usize::from(edge.kind)][..]);
            for (&tally, &count) in tallies.iter().zip(counts) {
                let sum = &mut sums[usize::from(more[usize::from(tally)])];
                *sum = sum.plus(count);
            }
            (arrival, work) = (before, work + edge_cost + tallies.len());
        }
        for (tally, sum) in (0..).zip(&mut sums[..self.tallies]) {
            if *sum != N::default() {
                layer.tallies.push(tally);
                layer.counts.push(mem::take(sum));
            }
        }
        work as u64 / 4
    }

    /// What may be done on a cell: each placement, its kind and the cells blocked after it.
    #[inline]
    fn choices<const W: usize>(
        &self,
        packing: &Packing<W>,
        cells: &Cells<W>,
        cell: usize,
        blocked: Bits<W>,
        tallies: &[u16],
    ) -> impl Iterator<Item = (u16, u16, Bits<W>)> {
        let empty =
            (!packing.hits.contains(cell)).then_some((0, packing.kinds.len() as u16, blocked));
        let pieces = cells.starts[cell].iter().filter_map(move |&id| {
            let (place, kind) = (&packing.places[usize::from(id)], packing.kind_of(id.into()));
            let has_room =
                |&tally: &u16| usize::from(self.more[kind][usize::from(tally)]) < self.tallies;
            (!place.body.meets(&blocked) && tallies.iter().any(has_room))
                .then(|| (id, kind as u16, blocked | place.halo))
        });
        empty.into_iter().chain(pieces)
    }

    /// Scans backwards, as in the forward-backward algorithm.
    ///
    /// The layouts through an edge are the ways to reach it times the ways to
    /// finish from it, and the latter then take the place of the former in the tables.
    pub fn reverse(&mut self, places: usize, meter: &mut Meter) -> Result<Shares<u128>, Stop> {
        let (mut each, zero) = (vec![0u128; places], N::default());
        let (mut reach, mut finish) = (vec![zero; self.tallies + 1], vec![zero; self.tallies + 1]);
        let (last, empty) = (self.layers.len() - 1, self.more.len() - 1);
        for cell in (0..=last).rev() {
            let mut layer = mem::take(&mut self.layers[cell]);
            for place in 0..layer.ends.len() {
                let (range, edges) = layer.ranges(place);
                let (own, counts) = (&layer.tallies[range.clone()], &mut layer.counts[range]);
                for (&tally, &count) in own.iter().zip(&*counts) {
                    let is_whole = cell == last && usize::from(tally) == self.tallies - 1;
                    reach[usize::from(tally)] = count;
                    finish[usize::from(tally)] = N::from(is_whole.into());
                }
                for edge in &layer.edges[edges] {
                    let ((tallies, counts), mut through) = (self.counts(edge.node), zero);
                    let fewer = &self.fewer[usize::from(edge.kind)][..];
                    meter.spend(2 + tallies.len() as u64 / 4)?;
                    for (&tally, &count) in tallies.iter().zip(counts) {
                        let before = usize::from(fewer[usize::from(tally)]);
                        finish[before] = finish[before].plus(count);
                        through = through.plus(reach[before].times(count));
                    }
                    if usize::from(edge.kind) != empty {
                        each[usize::from(edge.place)] += through.into();
                    }
                }
                for (&tally, count) in own.iter().zip(counts) {
                    (*count, reach[usize::from(tally)]) = (finish[usize::from(tally)], zero);
                }
            }
            self.layers[cell] = layer;
        }
        Ok(Shares { total: self.total, each })
    }

    /// The layout with a random rank, from reversed tables. `None` if there is no layout.
    pub fn draw(&self, generator: &mut Generator) -> Option<Choice> {
        let (mut rank, mut chosen) = (generator.below_wide(self.total), Choice::new());
        let (mut node, mut tally) = (self.root, 0);
        while node.split().0 + 1 < self.layers.len() {
            let layer = &self.layers[node.split().0];
            let after = |edge: &Edge| usize::from(self.more[usize::from(edge.kind)][tally]);
            let edge = layer.edges[layer.ranges(node.split().1).1].iter().find(|edge| {
                let past = rank.checked_sub(self.count(edge.node, after(edge)));
                past.map(|rest| rank = rest).is_none()
            })?;
            if after(edge) != tally {
                chosen.push(edge.place.into());
            }
            (node, tally) = (edge.node, after(edge));
        }
        (self.total > 0).then_some(chosen)
    }
}
