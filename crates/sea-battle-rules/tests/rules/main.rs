//! Sea battle, and through it the machinery that the hidden games share.

mod both;
mod bots;
mod codes;
mod corrections;
mod draws;
mod laws;
mod odds;
mod placing;
mod play;
mod properties;
mod reference;
mod secrecy;
mod stored;
mod text;

use proptest::prelude::{ProptestConfig, Strategy, any};
use proptest::test_runner::{RngSeed, contextualize_config};
use sea_battle_rules::*;

/// So many cases from a fixed seed, unless proptest's environment variables say otherwise.
fn cases(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    contextualize_config(ProptestConfig {
        cases,
        rng_seed,
        failure_persistence,
        max_shrink_iters: 4096,
        ..Default::default()
    })
}

/// A game as up to so many choices among the legal cells. It shrinks to few and early ones.
fn choices(most: usize) -> impl Strategy<Value = Vec<proptest::sample::Index>> {
    proptest::collection::vec(any::<proptest::sample::Index>(), 0..=most)
}

fn at(cell: &str) -> Coord {
    cell.parse().unwrap()
}

/// Russian rules on another sheet with another fleet.
fn rules(size: &str, fleet: &str) -> Rules {
    Rules::RUSSIAN.with_size(size.parse().unwrap()).with_fleet(fleet.parse().unwrap())
}

fn layout(rules: &Rules, ships: &str) -> Layout {
    Layout::new(rules, ships.split(' ').map(|ship| ship.parse().unwrap())).unwrap()
}

/// Sixty-four ships on the largest sheet.
fn crowded() -> Rules {
    let fleet = Fleet::new((0..64).map(|ship| ship % 4 + 1)).unwrap();
    Rules::RUSSIAN.with_size(Size::of::<26, 26>()).with_fleet(fleet)
}

/// Every combination of the options.
fn variants(base: Rules) -> Vec<Rules> {
    let mut all = Vec::new();
    for &touching in Touching::ALL {
        for &turns in Turns::ALL {
            for &sinking in Sinking::ALL {
                let rules = base.with_touching(touching).with_turns(turns).with_sinking(sinking);
                all.extend(Repeats::ALL.iter().map(|&repeats| rules.with_repeats(repeats)));
            }
        }
    }
    all
}

/// A solo game after so many random shots, or at its end.
fn solo_after(rules: &Rules, shots: usize, generator: &mut Generator) -> Solo {
    let mut game = Solo::random(rules, generator).unwrap();
    for _ in 0..shots {
        if let Some(at) = generator.pick(game.legal_actions()) {
            game.play(at).unwrap();
        }
    }
    game
}
