//! The analysis contract.

use super::{Hidden, Planes, choose, drawn, duel};
use crate::{at, cases, choices, crowded};
use grid_core::hidden::{Bot, Chances, Chart, Engine, Odds, Solo, Tactics};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestCaseResult;
use sea_battle_rules::{AnalysisError, Analyst, Budget, CellSet, Ending, Game, Generator, Level};
use sea_battle_rules::{Limits, Rules as Sea, Value, Viewer};
use std::{cell::Cell, ops::ControlFlow, rc::Rc};

fn check_analysis<R: Hidden>(
    rules: &R,
    choices: Vec<Index>,
    nodes: u64,
    top: usize,
) -> TestCaseResult {
    let (mut game, choices) = (duel(rules, nodes), &mut choices.into_iter());
    while choices.len() > 0 && !game.status().is_over() {
        game.play(choose(&game.view(Viewer::Spectator), choices)).unwrap();
    }
    let (view, mut depths) = (game.view(Viewer::Spectator), Vec::new());
    let limits = || Limits::new(nodes).with_top(top);
    let analysis =
        Engine::default().analyze_with(&view, &mut limits(), &mut |pass| depths.push(pass.depth));
    let Some(shooter) = game.status().turn() else {
        prop_assert_eq!(analysis, Err(AnalysisError::GameOver));
        return Ok(());
    };
    let (analysis, chart) = (analysis.unwrap(), game.chart(shooter));
    prop_assert!(depths.into_iter().eq(1..=analysis.depth) && analysis.nodes < nodes + 20_000);
    let cells: CellSet<_> = analysis.moves.iter().map(|ranked| ranked.action).collect();
    prop_assert_eq!([cells.len(), analysis.moves.len()], [top.min(game.legal_actions().len()); 2]);
    let truth = analysis.moves[0].exact.then(|| Odds::new(chart).unwrap());
    for (place, ranked) in (1..).zip(&analysis.moves) {
        prop_assert!(game.check(ranked.action).is_ok() && ranked.line == [ranked.action]);
        let is_rank = ranked.value == Value::Rank(place) && analysis.depth == 0;
        prop_assert!(is_rank || matches!(ranked.value, Value::Chance(0.0..=1.0)));
        if let Some(odds) = truth.as_ref().filter(|_| chart.open().contains(ranked.action)) {
            prop_assert_eq!(ranked.value, Value::Chance(odds.chances().target(ranked.action)));
        }
    }
    for &level in Level::ALL {
        let shot = Engine::default().choose(&view, level, &mut Generator::new(1), &mut limits());
        prop_assert!(chart.open().contains(shot.unwrap()));
    }
    Ok(())
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn an_analysis_under_any_limit_ranks_legal_shots_and_is_right_where_it_is_exact(
        sea in Sea::any(),
        planes in Planes::any(),
        choices in choices(30),
        nodes in prop_oneof![Just(0), 0..3000u64, 0..100_000u64],
        top in prop_oneof![1..5usize, Just(usize::MAX)],
    ) {
        check_analysis(&sea, choices.clone(), nodes, top)?;
        check_analysis(&planes, choices, nodes, top)?;
    }
}

/// The mean shots of a bot whose hook stops each move at so many nodes.
fn hurried<R: Hidden>(rules: &R, level: Level, nodes: u64, games: u64) -> f64 {
    let hook =
        |spent| if spent > nodes { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let shots = |seed| {
        let (mut game, mut bot) = (Solo::new(drawn(rules, seed)), Bot::new(level, seed));
        while let Some(at) = bot.choose_within(game.chart(), &mut Budget::default().with_hook(hook))
        {
            game.play(at).unwrap();
        }
        game.chart().shots().len() as f64
    };
    (0..games).map(shots).sum::<f64>() / games as f64
}

fn assert_no_level_falls_behind(nodes: u64, games: u64) {
    let [medium, hard, expert] = [Level::Medium, Level::Hard, Level::Expert]
        .map(|level| hurried(&Planes::STANDARD, level, nodes, games));
    assert!(
        hard <= medium && expert <= medium && medium < 21.0,
        "{nodes}: {medium} {hard} {expert}"
    );
}

#[test]
fn a_deadline_leaves_the_hard_planes_bot_ahead_of_medium() {
    assert_no_level_falls_behind(9250, 60);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_no_deadline_puts_a_stronger_planes_bot_behind() {
    [0, 2000, 9250, 50_000].into_iter().for_each(|nodes| assert_no_level_falls_behind(nodes, 300));
}

#[test]
fn a_sea_battle_bot_without_time_for_its_samples_takes_each_ship_by_itself() {
    let chart = Chart::parse(&Sea::RUSSIAN, "C3=miss E5=hit").unwrap();
    let chances = Chances::rough(&chart).expecting(&chart, &Sea::RUSSIAN.expected());
    let rough = Sea::judge(&chart, &chances, &mut Generator::new(1));
    let [hard, expert] = [Level::Hard, Level::Expert]
        .map(|level| Sea::aim(&chart, level, &mut Generator::new(1), &mut Limits::new(5000)));
    assert!(hard == rough && expert == rough);
}

#[test]
fn more_nodes_bring_the_chances_nearer_and_then_make_them_exact() {
    let chart = Chart::parse(&Sea::RUSSIAN, "C3=miss E5=miss G7=miss D8=miss H2=miss").unwrap();
    let truth = Odds::new(&chart).unwrap();
    let errors = [50_000, 500_000, 5_000_000, u64::MAX].map(|nodes| {
        let analysis =
            Engine::default().analyze_chart(&chart, &mut Limits::new(nodes).with_top(100)).unwrap();
        assert!(analysis.moves.iter().all(|ranked| ranked.exact == (nodes == u64::MAX)));
        analysis
            .moves
            .iter()
            .map(|ranked| (ranked.value.number() - truth.piece(ranked.action)).abs())
            .sum()
    });
    assert!(errors.is_sorted_by(|more: &f64, less| more > less) && errors[3] == 0.0, "{errors:?}");
}

#[test]
fn the_expert_spends_what_it_is_given_and_a_depth_ends_it() {
    fn assert_spends<R: Hidden>(rules: &R, nodes: u64) {
        let (view, limits) = (duel(rules, 1).view(Viewer::Spectator), &mut Limits::new(nodes));
        Engine::default().choose(&view, Level::Expert, &mut Generator::new(1), limits).unwrap();
        assert!((nodes..nodes + nodes / 10).contains(&limits.spent()), "{limits:?}");
        let shallow = Engine::default().analyze(&view, &mut Limits::unlimited().with_depth(2));
        assert_eq!(shallow.unwrap().depth, 2);
    }
    assert_spends(&Sea::AMERICAN, 2_000_000);
    assert_spends(
        &Planes::STANDARD.with_size("8".parse().unwrap()).with_planes(2).unwrap(),
        2_000_000,
    );
}

#[test]
fn a_flag_that_is_not_send_stops_the_search_at_once() {
    let stop = Rc::new(Cell::new(false));
    let limits = &mut Limits::unlimited().until(|| stop.get());
    let mut spent = 0;
    let mut report = |pass: &sea_battle_rules::Analysis<_>| {
        spent = pass.nodes;
        stop.set(true);
    };
    let analysis =
        Engine::default().analyze_chart_with(&Chart::new(&Planes::STANDARD), limits, &mut report);
    let analysis = analysis.unwrap();
    assert!(analysis.depth == 1 && analysis.moves[0].exact && analysis.nodes < spent + 2000);
}

#[test]
fn an_analysis_keeps_to_its_memory() {
    fn assert_within<R: Hidden>(rules: &R) {
        let limits = &mut Limits::new(4_000_000).with_memory(1_000_000);
        let heap = allocation_counter::measure(|| {
            Engine::default().analyze_chart(&Chart::new(rules), limits).unwrap();
        });
        assert!(heap.bytes_max < 1_200_000, "{heap:?}");
    }
    assert_within(&Planes::STANDARD);
    assert_within(&Sea::RUSSIAN);
}

#[test]
fn a_finished_or_impossible_chart_has_no_best_shot() {
    let analysis = |rules, shots| {
        Engine::default()
            .analyze_chart(&Chart::parse(&rules, shots).unwrap(), &mut Limits::new(500_000))
    };
    assert_eq!(analysis(Sea::RUSSIAN, "A1=hit B2=hit"), Err(AnalysisError::Contradiction));
    assert_eq!(analysis(crate::rules("2", "1"), "A1=sunk"), Err(AnalysisError::GameOver));
    assert!(analysis(crowded(), "A1=hit A2=miss").unwrap().best() == Some(at("B1")));
    let mut game = duel(&Planes::STANDARD, 1);
    game.end(Ending::Abort).unwrap();
    let (view, limits) = (game.view(Viewer::Spectator), &mut Limits::new(0));
    assert_eq!(Engine::default().choose(&view, Level::Hard, &mut Generator::new(1), limits), None);
}
