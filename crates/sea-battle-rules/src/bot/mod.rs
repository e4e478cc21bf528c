//! How the bots aim.
//!
//! - easy: At random where a ship fits, and along its hits.
//! - medium: As hard, but for one shot in three, which it takes as easy does.
//! - hard: By odds over whole fleets, sampled for speed, with the three rules below.
//! - expert: The same, by more samples for as long as its limits last, by the exact odds once they
//!   are in reach, and by playing every fleet out once they are few enough.
//!
//! - While it hunts, it favours the diagonals that meet every ship afloat in the fewest shots.
//! - It values one-deck ships less, since sinking the others clears water around them for free.
//! - It avoids cells that a sinking would probably show as water.
//!
//! Where ships keep their distance, all but easy open on any of their 16 best cells until the first
//! hit. They seek the last one-deck ships in a random order, the sooner where they would clear little.
//! Without the time for 100 samples (300 where ships may not touch), they aim by chances that take
//! each ship by itself.

mod endgame;
mod lots;
mod styles;

use crate::{CellSet, CellState, Chart, Coord, Generator, Rules, Ship};
use crate::{Size, Touching, Turns};
use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;
use grid_core::hidden::{Chances, Effort, Hiding, Scores, Survey, Tactics};
use grid_core::{Direction, Meter};

// The hard level's weights come from self-play.
/// What a ship of one deck counts for while hunting. It is best found once the others have cleared
/// the water around them.
const SINGLE_WORTH: f64 = 0.3;
/// The cost of a miss in open water, which would mostly have been shot in the end, against one
/// beside a ship, which the sinking would have shown for free.
const OPEN_WATER_COST: f64 = 0.3;
/// How much more a cell of the hunting lattice counts.
const LATTICE_FACTOR: f64 = 2.0;
/// The medium level takes one shot in so many as the easy level does.
const SHOTS_TO_A_SLIP: u32 = 3;
/// The nodes for counting, where the samples of one move find no fleet.
const ODDS_NODES: u64 = 2_000_000;

/// | Level | Shoots |
/// |---|---|
/// | Easy | at random where a ship fits, and along its hits |
/// | Medium | as hard, but for one shot in three, which it takes as easy does |
/// | Hard | by the odds over whole fleets, on a lattice while hunting, and away from water that a sinking would show |
/// | Expert | the same, by ever more samples and the exact odds, and by playing every fleet out once they are few enough |
///
/// All but easy allow for an opponent who hides well.
impl Tactics for Rules {
    fn hiding(&self) -> Hiding {
        if self.touching() == Touching::Allowed { styles::touching() } else { styles::apart() }
    }

    fn expected(&self) -> Hiding {
        if self.touching() == Touching::Allowed {
            styles::expected_touching()
        } else {
            styles::expected_apart()
        }
    }

    fn lots(chart: &Chart, scores: &Scores) -> Option<Scores> {
        lots::lots(chart, scores)
    }

    fn easy(chart: &Chart) -> Scores {
        hunt_and_follow(chart)
    }

    /// It mixes the levels on either side. With an aim of its own, some layouts would suit it better
    /// than they suit the hard level.
    fn medium(
        chart: &Chart,
        expected: &Hiding,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Scores {
        if generator.below(SHOTS_TO_A_SLIP) == 0 {
            return Self::easy(chart);
        }
        let chances = Self::survey(chart, generator, meter).chances();
        Self::judge(chart, &chances.expecting(chart, expected), generator)
    }

    /// Samples are far quicker than exact odds. They fail where few fleets agree, and there the
    /// exact odds are quick.
    fn survey(chart: &Chart, generator: &mut Generator, meter: &mut Meter) -> Survey<Self> {
        // Ships that keep their distance get in each other's way more, which makes samples noisier.
        let samples = if chart.rules().touching() == Touching::Allowed { 100 } else { 300 };
        let mut survey = Survey::new(chart);
        if survey.sample(samples, generator, meter).is_ok() {
            meter.share(ODDS_NODES, |meter| {
                while survey.odds().is_none() && survey.refine(generator, meter).is_ok() {}
            });
        }
        survey
    }

    fn judge(chart: &Chart, chances: &Chances<Rules>, generator: &mut Generator) -> Scores {
        worth(chart, chances, generator).on(chart.open())
    }

    fn look_ahead(
        chart: &Chart,
        survey: &Survey<Self>,
        expected: &Chances<Self>,
        effort: Effort,
        _: &mut Generator,
        meter: &mut Meter,
        on_pass: &mut dyn FnMut(&Scores, u64) -> ControlFlow<()>,
    ) -> Scores {
        // The search counts on each answer before the next shot, which a salvo does not get.
        let is_salvo = chart.rules().turns() == Turns::Salvo || !chart.called().is_empty();
        if effort == Effort::Hard
            || is_salvo
            || chart.open().iter().any(|at| expected.piece(at) == 1.0)
        {
            return Scores::new();
        }
        endgame::scores(chart, survey, expected, meter, on_pass)
    }
}

/// A number for each cell.
struct Sheet(Size, Vec<f64>);

impl Sheet {
    fn new(size: Size) -> Self {
        Self(size, vec![0.0; size.area()])
    }

    fn get(&self, at: Coord) -> f64 {
        self.0.index(at.into()).map_or(0.0, |index| self.1[index])
    }

    fn on(&self, cells: CellSet<Coord>) -> Scores {
        cells.iter().map(|at| (at, self.get(at))).collect()
    }

    #[inline]
    fn change(&mut self, at: Coord, change: impl FnOnce(f64) -> f64) {
        if let Some(index) = self.0.index(at.into()) {
            self.1[index] = change(self.1[index]);
        }
    }

    #[inline]
    fn add(&mut self, ship: Ship, amount: f64) {
        ship.cells().for_each(|at| self.change(at, |sum| sum + amount));
    }
}

fn marked(chart: &Chart, mark: CellState) -> CellSet<Coord> {
    chart.shots().iter().map(|shot| shot.at).filter(|&at| chart.get(at) == mark).collect()
}

/// A salvo does not hunt twice for one ship.
fn is_hunted(chart: &Chart, ship: Ship) -> bool {
    chart.called().iter().any(|&at| ship.covers(at))
}

/// Each place of each ship afloat, taken by itself, with the number of hits on it.
fn places_afloat(chart: &Chart) -> Vec<(Ship, usize)> {
    let (places, hits): (Vec<Ship>, _) =
        (chart.placements().collect(), marked(chart, CellState::Hit));
    let mut wrecks = CellSet::new();
    for at in marked(chart, CellState::Down) {
        let sunk = places.iter().filter(|ship| ship.covers(at)).map(|ship| ship.cells().collect());
        wrecks = wrecks | sunk.reduce(|one: CellSet<Coord>, other| one & other).unwrap_or_default();
    }
    let mut all = Vec::new();
    for length in chart.remaining() {
        for &ship in places.iter().filter(|ship| ship.length() == length) {
            let hits = ship.cells().filter(|&at| hits.contains(at)).count();
            if !ship.cells().any(|at| wrecks.contains(at)) && (hits > 0 || !is_hunted(chart, ship))
            {
                all.push((ship, hits));
            }
        }
    }
    all
}

/// Each cell where a ship fits, scored by the hits on that ship if one is next to the cell.
fn hunt_and_follow(chart: &Chart) -> Vec<(Coord, f64)> {
    let beside = |at: Coord| {
        Direction::SIDES.map(Direction::offset).map(|(down, right)| at.offset(down, right))
    };
    let near: CellSet<Coord> =
        marked(chart, CellState::Hit).iter().flat_map(beside).flatten().collect();
    let decks = |(ship, hits): (Ship, usize)| {
        ship.cells().map(move |at| (at, if near.contains(at) { hits as f64 } else { 0.0 }))
    };
    places_afloat(chart).into_iter().flat_map(decks).collect()
}

/// The chance of a useful hit on each cell, over the cost of a miss there.
fn worth(chart: &Chart, chances: &Chances<Rules>, generator: &mut Generator) -> Sheet {
    let (size, open, hits) = (chart.rules().size(), chart.open(), marked(chart, CellState::Hit));
    let (mut worth, mut is_hunting) = (Sheet::new(size), true);
    for (ship, chance) in chances.placements() {
        if ship.cells().any(|at| hits.contains(at)) {
            is_hunting &= !ship.cells().any(|at| open.contains(at));
            worth.add(ship, chance);
        } else if !is_hunted(chart, ship) {
            worth.add(ship, if ship.length() == 1 { chance * SINGLE_WORTH } else { chance });
        }
    }
    if chart.rules().touching() != Touching::Allowed {
        let beside = ships_beside(chart.rules(), chances);
        for at in open {
            let cost = OPEN_WATER_COST * (1.0 - chances.piece(at)) + beside.get(at);
            worth.change(at, |worth| worth / cost.max(1e-9));
        }
    }
    if is_hunting && let Some(lattice) = lattice(chart, chances, generator) {
        lattice.iter().for_each(|at| worth.change(at, |worth| worth * LATTICE_FACTOR));
    }
    worth
}

/// For each cell, the expected number of ships that keep it clear.
fn ships_beside(rules: &Rules, chances: &Chances<Rules>) -> Sheet {
    let mut sheet = Sheet::new(rules.size());
    for (ship, chance) in chances.placements() {
        let (bow, stern) = (ship.bow(), ship.stern());
        for row in bow.row().saturating_sub(1)..=stern.row() + 1 {
            for column in bow.column().saturating_sub(1)..=stern.column() + 1 {
                let is_corner = !(bow.row()..=stern.row()).contains(&row)
                    && !(bow.column()..=stern.column()).contains(&column);
                let is_clear = !is_corner || rules.touching() == Touching::Forbidden;
                if let Some(at) = Coord::new(row, column).filter(|&at| is_clear && !ship.covers(at))
                {
                    sheet.change(at, |sum| sum + chance);
                }
            }
        }
    }
    sheet
}

/// Every `n`-th diagonal meets every ship of `n` decks or more. This is the set of such diagonals
/// with the fewest cells left to shoot, for the shortest ship afloat that is not a single.
fn lattice(
    chart: &Chart,
    chances: &Chances<Rules>,
    generator: &mut Generator,
) -> Option<CellSet<Coord>> {
    let step = chart.remaining().filter(|&length| length > 1).last()?;
    let ships = chances.placements().map(|(ship, _)| ship).filter(|ship| ship.length() == step);
    let possible = ships.flat_map(Ship::cells).collect::<CellSet<Coord>>() & chart.open();
    let mut lattices = vec![CellSet::new(); 2 * step];
    for at in chart.open() {
        let (row, column) = (usize::from(at.row()), usize::from(at.column()));
        lattices[(row + column) % step].insert(at);
        lattices[step + (row + (step - 1) * column) % step].insert(at);
    }
    generator.shuffle(&mut lattices);
    lattices.into_iter().min_by_key(|&lattice| (lattice & possible).len())
}
