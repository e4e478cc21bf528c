//! Playing every agreeing fleet out: an expectimax search over the likeliest cells, with greedy
//! rollouts.
//!
//! Each deck must be hit once whatever else happens, so a plan is judged by its misses.

use crate::{Chart, Coord, Rules, Ruleset, Ship, Stop};
use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::ControlFlow;
use grid_core::Meter;
use grid_core::hidden::{Chances, Scores, Survey};

/// For each pass, how many cells are tried for this shot and for the next.
const PASSES: [&[usize]; 2] = [&[16], &[16, 4]];

/// The open cells that may hold a deck, as bits.
type Cells = u128;

/// The best few cells, each scored by the misses that are expected from it on.
pub(super) fn scores(
    chart: &Chart,
    survey: &Survey<Rules>,
    expected: &Chances<Rules>,
    meter: &mut Meter,
    on_pass: &mut dyn FnMut(&Scores, u64) -> ControlFlow<()>,
) -> Scores {
    let mut scores = Scores::new();
    let Ok((endgame, mut fleets)) = Endgame::new(chart, survey, expected, meter) else {
        return scores;
    };
    for widths in PASSES {
        let Ok(tried) = endgame.try_cells(&mut fleets, 0, widths, meter) else { break };
        scores = tried.into_iter().map(|(cell, misses)| (endgame.cells[cell], -misses)).collect();
        if on_pass(&scores, meter.spent()).is_break() {
            break;
        }
    }
    scores
}

/// A layout that agrees with the chart.
#[derive(Clone, Copy)]
struct Fleet {
    decks: Cells,
    /// How likely it is, in proportion to the others.
    weight: f64,
    /// Where its ships begin in [`Endgame::ships`].
    first_ship: usize,
}

struct Endgame {
    cells: Vec<Coord>,
    /// The ships afloat of one fleet after another: their open decks, and what their sinking tells.
    ships: Vec<(Cells, Sinking)>,
}

/// A length, and the ship where the rules show it.
type Sinking = (u8, Option<Ship>);

impl Endgame {
    fn new(
        chart: &Chart,
        survey: &Survey<Rules>,
        expected: &Chances<Rules>,
        meter: &mut Meter,
    ) -> Result<(Self, Vec<Fleet>), Stop> {
        let odds = survey.odds().ok_or(Stop::OverBudget)?;
        let cells: Vec<Coord> = chart.open().iter().filter(|&at| odds.piece(at) > 0.0).collect();
        let (layouts, ships) = (odds.layouts().to_f64(), chart.rules().fleet().lengths().count());
        // The survey's own list takes up to 6 bytes a ship.
        let bytes =
            size_of::<Fleet>() + chart.pieces_left() * size_of::<(Cells, Sinking)>() + 6 * ships;
        let nodes = ships + PASSES[0][0] * cells.len() / 4;
        if cells.len() > Cells::BITS as usize
            || layouts * bytes as f64 > meter.memory() as f64
            || layouts * nodes as f64 > meter.left() as f64
        {
            return Err(Stop::OverBudget);
        }
        // Each placement's open decks, and how much likelier the opponent's hiding makes it.
        let mut places = BTreeMap::new();
        for (ship, chance) in odds.placements() {
            let decks = ship.cells().filter_map(|at| cells.binary_search(&at).ok());
            places.insert(ship, (decks.fold(0, |all, cell| all | 1 << cell), 1.0 / chance));
        }
        for (ship, chance) in expected.placements() {
            places.entry(ship).and_modify(|(_, factor)| *factor *= chance);
        }
        let mut fleets = Vec::with_capacity(layouts as usize);
        let mut endgame =
            Self { cells, ships: Vec::with_capacity(layouts as usize * chart.pieces_left()) };
        for layout in survey.layouts(meter)? {
            meter.spend(4 * ships as u64)?;
            let mut fleet = Fleet { decks: 0, weight: 1.0, first_ship: endgame.ships.len() };
            for &ship in layout.pieces() {
                let (decks, factor) = places[&ship];
                (fleet.decks, fleet.weight) = (fleet.decks | decks, fleet.weight * factor);
                if decks != 0 {
                    let shown = chart.rules().shows_pieces().then_some(ship);
                    endgame.ships.push((decks, (ship.length() as u8, shown)));
                }
            }
            fleets.push(fleet);
        }
        Ok((endgame, fleets))
    }

    /// The misses after each of the likeliest cells, summed over the fleets by their weights.
    fn try_cells(
        &self,
        fleets: &mut [Fleet],
        shot: Cells,
        widths: &[usize],
        meter: &mut Meter,
    ) -> Result<Vec<(usize, f64)>, Stop> {
        let mut cells: Vec<_> =
            density(fleets, shot).into_iter().enumerate().filter(|&(_, sum)| sum > 0.0).collect();
        cells.sort_by(|one, other| other.1.total_cmp(&one.1));
        cells.truncate(widths[0]);
        for (cell, misses) in &mut cells {
            let (hit, missed) = split(fleets, *cell);
            let shot = shot | 1 << *cell;
            *misses = weight(missed)
                + self.misses(missed, shot, &widths[1..], meter)?
                + self.after_hit(hit, *cell, shot, &widths[1..], meter)?;
        }
        Ok(cells)
    }

    /// The misses when the next shots are the best of so many, and the rest go to the likeliest cell.
    fn misses(
        &self,
        mut fleets: &mut [Fleet],
        mut shot: Cells,
        widths: &[usize],
        meter: &mut Meter,
    ) -> Result<f64, Stop> {
        let is_settled =
            |fleets: &[Fleet]| fleets.iter().all(|fleet| fleet.decks == fleets[0].decks);
        if is_settled(fleets) {
            return Ok(0.0);
        }
        meter.spend(fleets.len() as u64)?;
        if !widths.is_empty() {
            let tried = self.try_cells(fleets, shot, widths, meter)?;
            return Ok(tried.iter().map(|&(_, misses)| misses).reduce(f64::min).unwrap_or(0.0));
        }
        let (mut sums, mut left, mut misses) = (density(fleets, shot), weight(fleets), 0.0);
        while !is_settled(fleets) {
            meter.spend((fleets.len() + self.cells.len()) as u64 / 4 + 1)?;
            let open = ones(fleets.iter().fold(0, |all, fleet| all | fleet.decks) & !shot);
            let Some(cell) = open.max_by(|&one, &other| sums[one].total_cmp(&sums[other])) else {
                break;
            };
            let (hit, missed) = split(fleets, cell);
            for fleet in &*hit {
                ones(fleet.decks & !shot).for_each(|deck| sums[deck] -= fleet.weight);
                left -= fleet.weight;
            }
            shot |= 1 << cell;
            misses += left + self.after_hit(hit, cell, shot, widths, meter)?;
            fleets = missed;
        }
        Ok(misses)
    }

    /// The misses of the fleets that were just hit on a cell, which its answer may tell apart.
    fn after_hit(
        &self,
        fleets: &mut [Fleet],
        cell: usize,
        shot: Cells,
        widths: &[usize],
        meter: &mut Meter,
    ) -> Result<f64, Stop> {
        let sinking = |fleet: &Fleet| {
            let ship =
                self.ships[fleet.first_ship..].iter().find(|(decks, _)| decks >> cell & 1 == 1);
            ship.filter(|(decks, _)| decks & !shot == 0).map(|&(_, sinking)| sinking)
        };
        fleets.sort_unstable_by_key(sinking);
        let parts = fleets.chunk_by_mut(|one, other| sinking(one) == sinking(other));
        parts.map(|part| self.misses(part, shot, widths, meter)).sum()
    }
}

fn ones(mut cells: Cells) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

fn weight(fleets: &[Fleet]) -> f64 {
    fleets.iter().map(|fleet| fleet.weight).sum()
}

/// For each cell that is not shot, the weight of the fleets with a deck on it.
fn density(fleets: &[Fleet], shot: Cells) -> [f64; Cells::BITS as usize] {
    let mut sums = [0.0; Cells::BITS as usize];
    for fleet in fleets {
        ones(fleet.decks & !shot).for_each(|cell| sums[cell] += fleet.weight);
    }
    sums
}

/// The fleets with a deck on a cell, and the others.
fn split(fleets: &mut [Fleet], cell: usize) -> (&mut [Fleet], &mut [Fleet]) {
    let mut found = 0;
    for index in 0..fleets.len() {
        if fleets[index].decks >> cell & 1 == 1 {
            fleets.swap(found, index);
            found += 1;
        }
    }
    fleets.split_at_mut(found)
}
