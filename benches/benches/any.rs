//! A move through `AnyGame` beside the same move on the concrete type.

use grid_games::{AnyAction, AnyGame, Game, Generator, Host};
use std::hint::black_box;
use std::time::{Duration, Instant};

const GAMES: usize = 200;
const ROUNDS: usize = 301;

/// Plays each list of actions from its start. Copying the starts is not timed.
fn replay<G: Game>(games: &[(G, Vec<G::Action>)]) -> Duration {
    let mut fresh: Vec<G> = games.iter().map(|(start, _)| start.clone()).collect();
    let begun = Instant::now();
    for (game, (_, actions)) in fresh.iter_mut().zip(games) {
        for &action in actions {
            // Behind `black_box` the compiler cannot learn which game it is once for the whole loop.
            assert!(black_box(&black_box(&mut *game).play(action)).is_ok());
        }
    }
    begun.elapsed()
}

/// The two take turns, so that each round's ratio has seen the same load.
fn compare<G: Host>(name: &str, start: impl Fn(&mut Generator) -> G) {
    let generator = &mut Generator::new(1);
    let mut random_game = || {
        let (first, mut actions) = (start(generator), Vec::new());
        let mut game = first.clone();
        while let Some(action) =
            generator.pick(game.legal_actions()).filter(|&action| game.play(action).is_ok())
        {
            actions.push(action);
        }
        (first, actions)
    };
    let own: Vec<_> = (0..GAMES).map(|_| random_game()).collect();
    let wrap = |(start, actions): (G, Vec<G::Action>)| {
        (start.into(), actions.into_iter().map(AnyAction::of::<G>).collect())
    };
    let any: Vec<(AnyGame, Vec<AnyAction>)> = own.iter().cloned().map(wrap).collect();
    let mut rounds: Vec<_> = (0..ROUNDS)
        .map(|_| (replay(&own), replay(&any)))
        .map(|(own, any)| (any.div_duration_f64(own), own))
        .collect();
    rounds.sort_by(|one, other| one.0.total_cmp(&other.0));
    let ([low, (ratio, time), high], moves) = (
        [1, 2, 3].map(|quarter| rounds[ROUNDS * quarter / 4]),
        own.iter().map(|game| game.1.len() as u32).sum(),
    );
    println!(
        "{name}: {:.0?} a move; through AnyGame {ratio:.2}× (quartiles {:.2}–{:.2})",
        time / moves,
        low.0,
        high.0
    );
}

fn main() {
    compare("Othello", |_| reversi_rules::Reversi::default());
    compare("Freestyle", |_| gomoku_rules::Gomoku::default());
    compare("Renju", |_| gomoku_rules::Gomoku::new(gomoku_rules::Rules::RENJU));
    compare("Planes", |generator| {
        plane_rules::Duel::random(&Default::default(), generator).unwrap()
    });
    compare("Russian", |generator| {
        sea_battle_rules::Duel::random(&Default::default(), generator).unwrap()
    });
}
