//! A number that is called a chance is one.

use super::{Hidden, Planes, drawn};
use crate::rules;
use grid_core::hidden::{Bot, Chart, Engine, Odds, Solo};
use sea_battle_rules::{Budget, Game, Generator, Level, Limits, Rules as Sea, Value};

fn best<R: Hidden>(chart: &Chart<R>, nodes: u64) -> Vec<Value> {
    let analysis = Engine::default().analyze_chart(chart, &mut Limits::new(nodes).with_top(2));
    analysis.unwrap().moves.iter().map(|ranked| ranked.value).collect()
}

#[test]
fn too_few_nodes_give_a_ranking_and_more_give_true_chances() {
    let chart = Chart::parse(&Sea::RUSSIAN, "E5=hit").unwrap();
    assert_eq!(best(&chart, 500), [Value::Rank(1), Value::Rank(2)]);
    let analysis = Engine::default().analyze_chart(&chart, &mut Limits::new(100_000).with_top(99));
    let beside = ["D5", "E4", "E6", "F5"].map(crate::at);
    for ranked in analysis.unwrap().moves.iter().filter(|ranked| beside.contains(&ranked.action)) {
        // The exact chances are all about 31%.
        assert!(matches!(ranked.value, Value::Chance(0.25..0.37)), "{ranked:?}");
    }
}

#[test]
fn an_estimate_is_certain_of_a_shot_that_cannot_miss() {
    let chart = Chart::parse(&Sea::RUSSIAN, "E5=hit E6=hit E4=miss").unwrap();
    assert_eq!(best(&chart, 100_000)[0], Value::Chance(1.0));
    assert_eq!(Value::Chance(0.9999).to_string(), "99.9%");
}

#[test]
fn the_chances_shown_in_a_game_add_up_to_its_successes() {
    fn check<R: Hidden>(rules: &R, games: u64) {
        let (mut shown, mut successes, mut variance) = (0.0, 0.0, 0.0);
        for seed in 0..games {
            let layout = drawn(rules, seed);
            let (mut game, mut bot) = (Solo::new(layout.clone()), Bot::new(Level::Easy, seed));
            while let Some(at) = bot.choose(game.chart()) {
                let analysis =
                    Engine::default().analyze_chart(game.chart(), &mut Limits::new(20_000));
                let best = &analysis.unwrap().moves[0];
                if let Value::Chance(chance) = best.value {
                    let piece = layout.get(best.action);
                    let succeeds = piece.is_some_and(|piece| {
                        rules.head(piece).is_none_or(|head| head == best.action)
                    });
                    assert!(succeeds || chance < 1.0, "{}", game.chart());
                    (shown, successes) =
                        (shown + chance, successes + f64::from(u8::from(succeeds)));
                    variance += chance * (1.0 - chance);
                }
                game.play(at).unwrap();
            }
        }
        // One cell is often advised many times over, which widens the spread about threefold.
        assert!(
            shown > 50.0 && (shown - successes).abs() < 8.0 * variance.sqrt(),
            "{shown} {successes}"
        );
    }
    check(&Sea::RUSSIAN, 8);
    check(&Sea::AMERICAN, 8);
    check(&Planes::STANDARD, 20);
}

#[test]
fn samples_too_poor_to_use_are_called_rough_and_still_add_up() {
    let chart = Chart::new(&rules("26", &["3"; 40].join(",")));
    let odds = Odds::estimate(&chart, 20, &mut Generator::new(1), &mut Budget::default()).unwrap();
    let chances: Vec<f64> = chart.open().iter().map(|at| odds.piece(at)).collect();
    assert!(odds.is_rough() && chances.iter().all(|&chance| chance < 0.3));
    assert!((chances.iter().sum::<f64>() - 120.0).abs() < 1e-6);
    assert_eq!(best(&chart, 200_000)[0], Value::Rank(1));
}
