//! Planes and sea battle: draws beside plain rejection, shots and odds.

use criterion::Criterion;
use grid_core::hidden::{Builder, Chart, Duel, Layout, Odds, Ruleset, Sampler};
use grid_core::{Direction, Generator, playout};
use plane_rules::Rules as Planes;
use sea_battle_rules::Rules as Sea;
use std::hint::black_box;

/// The baseline: throw ship after ship, and start again at the first clash. It has the same
/// generator as ours, and its masks are made before the clock starts.
struct PlainRejection {
    /// For each ship, the cells and the surroundings of each of its places.
    ships: Vec<Vec<(u128, u128)>>,
}

impl PlainRejection {
    fn new(rules: &Sea) -> Self {
        let (size, blank) = (rules.size(), Builder::new(rules));
        let bit = |cell| 1u128 << size.index(cell).unwrap();
        let masks = |ship: sea_battle_rules::Ship| {
            let around =
                ship.cells().flat_map(|at| Direction::ALL.map(|way| size.step(at.into(), way)));
            let body = ship.cells().map(|at| bit(at.into())).sum();
            (body, around.flatten().fold(body, |all, cell| all | bit(cell)))
        };
        Self {
            ships: rules
                .lengths()
                .map(|length| blank.legal_placements(length).map(masks).collect())
                .collect(),
        }
    }

    fn draw(&self, generator: &mut Generator) -> u128 {
        loop {
            let fleet = self.ships.iter().try_fold((0, 0), |(decks, blocked), places| {
                let (body, halo) = places[generator.below(places.len() as u32) as usize];
                (body & blocked == 0).then_some((decks | body, blocked | halo))
            });
            if let Some((decks, _)) = fleet {
                return decks;
            }
        }
    }
}

fn draws(criterion: &mut Criterion) {
    let (rules, generator) = (black_box(Sea::RUSSIAN), &mut Generator::new(1));
    let (plain, mut sampler) = (PlainRejection::new(&rules), Sampler::new(&Chart::new(&rules)));
    let mut group = benches::group(criterion, "uniform Russian fleet", 1);
    group.bench_function("plain rejection", |b| b.iter(|| plain.draw(generator)));
    group.bench_function("ours", |b| b.iter(|| sampler.draw(generator)));
    group.bench_function("ours, with its set-up", |b| b.iter(|| Layout::random(&rules, generator)));
}

/// Whole random duels, each from a clone of the start.
fn shots<R: Ruleset>(criterion: &mut Criterion, name: &str, rules: R) {
    let start = Duel::random(&rules, &mut Generator::new(1)).unwrap();
    let series = || {
        let generator = &mut Generator::new(2);
        let shots = |mut game: Duel<R>| {
            playout(&mut game, generator);
            grid_core::Player::ALL
                .iter()
                .map(|&seat| game.chart(seat).shots().len() as u64)
                .sum::<u64>()
        };
        std::iter::repeat_n(&start, 100).cloned().map(shots).sum()
    };
    benches::group(criterion, "random shots", series()).bench_function(name, |b| b.iter(series));
}

fn blank_chart(criterion: &mut Criterion) {
    let (planes, russian) = (Chart::new(&Planes::STANDARD), Chart::new(&Sea::RUSSIAN));
    let mut group = benches::group(criterion, "blank chart", 1);
    group.bench_function("planes odds", |b| b.iter(|| Odds::new(&planes)));
    group.bench_function("russian odds", |b| b.iter(|| Odds::new(&russian)));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    draws(&mut criterion);
    shots(&mut criterion, "planes", Planes::STANDARD);
    shots(&mut criterion, "russian", Sea::RUSSIAN);
    shots(&mut criterion, "salvo", Sea::SALVO);
    blank_chart(&mut criterion);
    criterion.final_summary();
}
