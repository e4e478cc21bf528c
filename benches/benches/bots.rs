//! How long the hard bots think: the mean and the slowest move of some games.

use grid_core::hidden::{self, Solo, Tactics};
use grid_core::{Game, Generator, Level, Player};
use std::time::{Duration, Instant};

/// Each move is a new bot's, so that none remembers.
fn think<G: Game>(
    name: &str,
    games: u64,
    start: impl Fn(&mut Generator) -> G,
    choose: impl Fn(&G::View, u64) -> Option<G::Action>,
) {
    let mut times = Vec::new();
    for seed in 0..games {
        let mut game = start(&mut Generator::new(seed));
        while let Some(player) = game.status().turn() {
            let (view, began) = (game.view(player), Instant::now());
            let action = choose(&view, seed);
            times.push(began.elapsed());
            game.play(action.unwrap()).unwrap();
        }
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let slowest = times.iter().max().unwrap();
    println!(
        "{name}: {} moves in {games} games, mean {mean:.1?}, slowest {slowest:.1?}",
        times.len()
    );
}

fn aim<R: Tactics>(name: &str, rules: R) {
    think(
        name,
        50,
        |generator| Solo::random(&rules, generator).unwrap(),
        |view, seed| hidden::Bot::new(Level::Hard, seed).choose(view.chart(Player::First)),
    );
}

fn main() {
    aim("planes", plane_rules::Rules::STANDARD);
    aim("russian", sea_battle_rules::Rules::RUSSIAN);
    aim("american", sea_battle_rules::Rules::AMERICAN);
    {
        use reversi_rules::{Bot, Reversi, Rules, Setup};
        think(
            "othello",
            4,
            |generator| Reversi::new(Setup::random_opening(Rules::OTHELLO, 4, generator)),
            |view, seed| Bot::new(Level::Hard, seed).choose(view),
        );
    }
    for (name, rules) in gomoku_rules::Rules::PRESETS {
        use gomoku_rules::{Bot, Gomoku, Setup};
        think(
            name,
            4,
            |generator| Gomoku::start(&Setup::random_opening(*rules, 4, generator)).unwrap(),
            |view, seed| Bot::new(Level::Hard, seed).choose(view),
        );
    }
}
