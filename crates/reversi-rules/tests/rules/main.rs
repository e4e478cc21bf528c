//! The rules against known answers, a naive board and the laws.

mod analysis;
#[cfg(feature = "bot")]
mod engine;
#[cfg(feature = "weights")]
mod expert;
mod formats;
mod known_answers;
mod laws;
mod naive;
mod players;
mod refusals;
#[cfg(feature = "bot")]
mod search;
mod stored;

use reversi_rules::formats::move_list;
use reversi_rules::{Centre, Game, Generator, History, Position, Reversi, Rules, Size};

fn sized(rules: Rules, side: usize) -> Rules {
    rules.with_size(Size::new(side, side).unwrap()).unwrap()
}

/// Every preset on every size, with both centres.
fn all_rules() -> impl Iterator<Item = Rules> {
    let presets =
        Rules::PRESETS.iter().flat_map(|&(_, rules)| [4, 6, 8, 10].map(|side| sized(rules, side)));
    presets.flat_map(|rules| Centre::ALL.iter().map(move |&centre| rules.with_centre(centre)))
}

fn played(moves: &str) -> History<Reversi> {
    move_list::parse(moves, Rules::OTHELLO).unwrap()
}

fn random_game(rules: Rules, seed: u64) -> History<Reversi> {
    let Ok(mut history) = History::start(&rules.into());
    reversi_rules::playout(&mut history, &mut Generator::new(seed));
    history
}

/// Every position of a game, the last included.
fn positions(history: &History<Reversi>) -> Vec<Position> {
    history.steps().map(|(game, _)| *game.position()).chain([*history.game().position()]).collect()
}

/// Seeded, so that a run repeats.
fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

fn any_rules() -> impl proptest::strategy::Strategy<Value = Rules> {
    proptest::sample::select(all_rules().collect::<Vec<_>>())
}
