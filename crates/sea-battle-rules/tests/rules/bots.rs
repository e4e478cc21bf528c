use crate::{at, crowded, rules, solo_after, variants};
use sea_battle_rules::*;
use std::{collections::HashSet, ops::ControlFlow};

/// Enough for the hard level. The expert spends whatever it is given.
fn budget() -> Budget<'static> {
    Budget::new(100_000)
}

#[test]
fn bots_finish_a_duel_under_every_preset_and_option() {
    let generator = &mut Generator::new(1);
    let presets = Rules::PRESETS.iter().map(|preset| preset.1);
    for rules in variants(rules("5", "3,2,1")).into_iter().chain(presets) {
        for &level in Level::ALL {
            let (mut game, mut bot) =
                (Duel::random(&rules, generator).unwrap(), Bot::new(level, 1));
            while let Some(shooter) = game.status().turn() {
                let at = bot.choose_within(game.chart(shooter), &mut budget()).unwrap();
                let mark = game.chart(shooter).get(at);
                assert!(
                    mark == CellState::Unknown
                        || (mark == CellState::Water && rules.turns() == Turns::Salvo)
                );
                game.play(at).unwrap();
            }
            assert_eq!(bot.choose(game.chart(game.status().winner().unwrap())), None);
        }
    }
}

#[test]
fn higher_levels_need_fewer_shots() {
    let mean = |level| {
        let tally = SelfPlay::new(&Rules::AMERICAN, level, 1).random(80, &mut Budget::default());
        tally.unwrap().mean_shots()
    };
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(mean);
    assert!(easy > medium + 3.0 && medium < 51.0 && hard < 47.5, "{easy} {medium} {hard}");
}

#[test]
fn every_level_follows_a_line_of_hits() {
    let chart = Chart::parse(&Rules::RUSSIAN, "E5=hit E6=hit E4=miss").unwrap();
    for &level in Level::ALL {
        assert_eq!(Bot::new(level, 1).choose_within(&chart, &mut budget()), Some(at("E7")));
    }
}

#[test]
fn the_seed_breaks_ties_and_repeats_them() {
    let chart = Chart::new(&Rules::RUSSIAN);
    for &level in Level::ALL {
        let openings = || {
            (0..12)
                .map(|seed| Bot::new(level, seed).choose_within(&chart, &mut budget()))
                .collect::<Vec<_>>()
        };
        assert_eq!(openings(), openings());
        assert!(HashSet::<_>::from_iter(openings()).len() > 3);
    }
}

#[test]
fn a_stopped_or_deceived_bot_still_has_a_shot() {
    let lie = Chart::parse(&Rules::RUSSIAN, "A1=hit B2=hit").unwrap();
    let late = solo_after(&Rules::AMERICAN, 60, &mut Generator::new(2)).chart().clone();
    for chart in [lie, late, Chart::new(&crowded()), Chart::new(&rules("2", "4"))] {
        for &level in Level::ALL {
            let stopped = Budget::default().with_hook(|_| ControlFlow::Break(()));
            for mut budget in [Budget::new(2_000_000), Budget::new(0), stopped] {
                let at = Bot::new(level, 3).choose_within(&chart, &mut budget).unwrap();
                assert!(chart.open().contains(at));
            }
        }
    }
}

#[test]
fn a_tally_has_the_mean_its_error_and_the_worst() {
    let series = || SelfPlay::new(&rules("4x1", "1"), Level::Hard, 1);
    let mut games = 0;
    let hook = |nodes| {
        games = nodes / SelfPlay::NODES_PER_GAME;
        ControlFlow::Continue(())
    };
    let tally = series().all(&mut Budget::default().with_hook(hook)).unwrap();
    // Whatever the order of the shots, the four layouts take 1, 2, 3 and 4.
    assert_eq!((games, tally.games(), tally.mean_shots(), tally.worst()), (4, 4, 2.5, 4));
    assert!((tally.std_error() - (5.0f64 / 12.0).sqrt()).abs() < 1e-12);
    assert_eq!(series().random(9, &mut Budget::new(2000)), Err(Stop::OverBudget.into()));
    assert_eq!(series().random(0, &mut Budget::default()).map(|tally| tally.std_error()), Ok(0.0));
}
