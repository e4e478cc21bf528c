//! The games that seeds give. A line of `games.txt` never changes, on any target or in any release.

use grid_core::hidden::{Duel, DuelSetup, Layout, Ruleset};
use grid_core::{Game, Generator, History, Size, playout};
use std::{error::Error, fmt::Display};

/// What [`games`] must give.
pub const PINNED: &str = include_str!("../games.txt");

type Line = Result<String, Box<dyn Error>>;

/// One line for each seeded draw.
///
/// # Errors
/// When a game refuses a setup or a draw.
pub fn games() -> Line {
    let mut lines = String::new();
    for seed in [1, u64::MAX] {
        let mut add = |name: &str, draw: &dyn Fn(&mut Generator) -> Line| {
            draw(&mut Generator::new(seed))
                .map(|drawn| lines += &format!("{name}, seed {seed}: {drawn}\n"))
        };
        for side in [6, 8, 10] {
            let rules = reversi_rules::Rules::OTHELLO.with_size(Size::new(side, side)?)?;
            add(&format!("reversi {side}"), &|generator| reversi(rules, generator))?;
        }
        for (name, rules) in gomoku_rules::Rules::PRESETS {
            add(&format!("gomoku {name}"), &|generator| gomoku(*rules, generator))?;
        }
        for &opening in gomoku_rules::Opening::ALL {
            let rules = gomoku_rules::Rules::RENJU.with_opening(opening)?.with_move_limit(Some(8));
            add(&format!("gomoku {opening}"), &|generator| {
                play::<gomoku_rules::Gomoku>(&rules.into(), generator)
            })?;
        }
        add("planes", &|generator| duel(&plane_rules::Rules::STANDARD, generator))?;
        for (name, rules) in sea_battle_rules::Rules::PRESETS {
            add(&format!("sea battle {name}"), &|generator| duel(rules, generator))?;
            add(&format!("largest first {name}"), &|generator| {
                Ok(list(sea_battle_rules::largest_first(rules, generator)?.pieces()))
            })?;
        }
        // So tight that the fleet is drawn from the counting tables.
        let tight = sea_battle_rules::Rules::RUSSIAN.with_size(Size::of::<7, 7>());
        add("sea battle 7", &|generator| Ok(list(Layout::random(&tight, generator)?.pieces())))?;
    }
    Ok(lines)
}

fn list(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn play<G: Game<Action: Display, SetupError: 'static>>(
    setup: &G::Setup,
    generator: &mut Generator,
) -> Line {
    let mut game = History::<G>::start(setup)?;
    let outcome = playout(&mut game, generator);
    Ok(format!("{} / {outcome:?}", list(game.actions())))
}

fn reversi(rules: reversi_rules::Rules, generator: &mut Generator) -> Line {
    let setup = reversi_rules::Setup::random_opening(rules, 6, generator);
    let (start, tally) = (setup.start, setup.start.playouts(setup.goal, 100, generator));
    let game = play::<reversi_rules::Reversi>(&setup, generator)?;
    Ok(format!(
        "{start} / {:x} {:x} / {} {} / {game}",
        start.key(),
        start.canonical().0.key(),
        tally.wins,
        tally.margin
    ))
}

fn gomoku(rules: gomoku_rules::Rules, generator: &mut Generator) -> Line {
    let setup = gomoku_rules::Setup::random_opening(rules, 5, generator);
    let start = gomoku_rules::Gomoku::start(&setup)?.position().clone();
    let game = play::<gomoku_rules::Gomoku>(&setup, generator)?;
    Ok(format!("{start} / {:x} {:x} / {game}", start.key(), start.canonical().0.key()))
}

fn duel<R: Ruleset>(rules: &R, generator: &mut Generator) -> Line {
    let setup = DuelSetup::random(rules, generator)?;
    let [first, second] = setup.layouts.each_ref().map(|layout| list(layout.pieces()));
    Ok(format!("{first} / {second} / {} / {}", setup.first, play::<Duel<R>>(&setup, generator)?))
}

#[test]
fn each_seed_gives_its_pinned_game() {
    let games = games().unwrap();
    games.lines().zip(PINNED.lines()).for_each(|(game, pinned)| assert_eq!(game, pinned));
    assert_eq!(games.lines().count(), PINNED.lines().count());
}
