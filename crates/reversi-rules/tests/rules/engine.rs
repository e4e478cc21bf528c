use crate::search::with_empties;
use crate::{any_rules, cases, played, sized};
use proptest::prelude::*;
use reversi_rules::grid_core::Analysis;
use reversi_rules::{
    Action, AnalysisError, Analyst, Backend, Bot, Budget, Ending, Engine, Game, Generator, Goal,
    Level, Limits, Position, Reversi, Rules, Setup, Solver, View, Viewer,
};
use std::{cell::Cell, rc::Rc};

pub fn view(position: Position, goal: Goal) -> View {
    Reversi::new(Setup::new(goal, position)).view(Viewer::Spectator)
}

fn values(analysis: &Analysis<Action>) -> Vec<f64> {
    analysis.moves.iter().map(|ranked| ranked.value.number()).collect()
}

/// The moves are different and in order, their lines are legal, and what is called exact is.
pub fn check(analysis: &Analysis<Action>, position: Position, goal: Goal, top: usize) {
    assert_eq!(analysis.moves.len(), top.min(position.legal_actions().len()));
    assert!(values(analysis).is_sorted_by(|a, b| a >= b), "{analysis:?}");
    let solved =
        analysis.moves.iter().any(|ranked| ranked.exact).then(|| {
            Solver::new(1 << 16).margins(&position, goal, &mut Budget::unlimited()).unwrap()
        });
    for (rank, ranked) in analysis.moves.iter().enumerate() {
        assert!(analysis.moves[..rank].iter().all(|other| other.action != ranked.action));
        assert_eq!(ranked.line[0], ranked.action);
        let end =
            ranked.line.iter().fold(position, |position, &action| position.after(action).unwrap());
        if let Some(margins) = &solved {
            let margin = ranked.value.number() as i32;
            assert!(margins.contains(&(ranked.action, margin)) && margins[rank].1 == margin);
            let sign = if end.to_move() == position.to_move() { 1 } else { -1 };
            assert!(!end.is_over() || sign * end.margin(goal) == margin);
        }
    }
}

fn negamax(position: Position, depth: u32, evaluate: fn(&Position) -> f64) -> f64 {
    match position.after(Action::Pass) {
        Ok(passed) => -negamax(passed, depth, evaluate),
        Err(_) if depth == 0 => evaluate(&position),
        Err(_) => {
            let scores = position.children().map(|(_, child)| -negamax(child, depth - 1, evaluate));
            scores.fold(f64::MIN, f64::max)
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn every_answer_is_sound_wherever_the_search_stops(rules in prop_oneof![any_rules(), Just(Rules::OTHELLO)], seed: u64, empties in 1..9usize, top in 1..5usize, nodes in 0..3000u64) {
        let (position, goal) = (with_empties(rules, seed, empties).filter(|position| !position.is_over()), rules.goal());
        prop_assume!(position.is_some());
        let (position, mut engine) = (position.unwrap(), Engine::default());
        for nodes in [0, nodes / 10, nodes, u64::MAX] {
            let report = &mut |analysis: &_| check(analysis, position, goal, top);
            let analysis = engine.analyze_with(&view(position, goal), &mut Limits::new(nodes).with_top(top), report).unwrap();
            check(&analysis, position, goal, top);
            if nodes == u64::MAX {
                prop_assert!(analysis.moves.iter().all(|ranked| ranked.exact));
                prop_assert!(analysis.moves.iter().all(|ranked| ranked.line.iter().try_fold(position, |position, &action| position.after(action)).unwrap().is_over()));
            }
        }
    }

    #[test]
    fn with_a_callers_evaluation_the_values_are_those_of_negamax(seed: u64, side in prop_oneof![Just(6), Just(8)], empties in 20..30usize, depth in 1..4u32) {
        let evaluate = |position: &Position| position.moves().len() as f64 - position.frontier(position.to_move()).len() as f64 / 4.0;
        let position = with_empties(sized(Rules::OTHELLO, side), seed, empties);
        prop_assume!(position.is_some_and(|position| !position.is_over()));
        let position = position.unwrap();
        let mut expected: Vec<_> = position.children().map(|(_, child)| -negamax(child, depth - 1, evaluate)).collect();
        prop_assume!(expected.iter().all(|value| value.abs() < 64.0));
        expected.sort_by(|a, b| b.total_cmp(a));
        expected.truncate(3);
        let mut limits = Limits::unlimited().with_depth(depth).with_top(3);
        let analysis = Engine::default().with_evaluation(evaluate).analyze(&view(position, Goal::Most), &mut limits).unwrap();
        prop_assert_eq!((values(&analysis), analysis.depth), (expected, depth));
    }
}

#[test]
fn a_wild_evaluation_spoils_no_exact_result() {
    for rules in [Rules::OTHELLO, Rules::ANTI] {
        for value in [f64::NAN, f64::INFINITY, f64::MIN] {
            let (position, goal) = (with_empties(rules, 3, 8).unwrap(), rules.goal());
            let mut engine = Engine::default().with_evaluation(move |_| value);
            let analysis = engine.analyze(&view(position, goal), &mut Limits::unlimited()).unwrap();
            assert!(analysis.moves[0].exact);
            check(&analysis, position, goal, 1);
        }
    }
}

#[test]
fn more_nodes_buy_more_depth_and_each_depth_is_reported() {
    for rules in [Rules::OTHELLO, Rules::ANTI, sized(Rules::OTHELLO, 6)] {
        let depth = |nodes| {
            let (view, mut depths) = (view(rules.start(), rules.goal()), Vec::new());
            let report = &mut |analysis: &Analysis<_>| depths.push(analysis.depth);
            let analysis =
                Engine::default().analyze_with(&view, &mut Limits::new(nodes), report).unwrap();
            assert!(depths.into_iter().eq(1..=analysis.depth));
            assert!((nodes..nodes + 500).contains(&analysis.nodes), "{analysis:?}");
            analysis.depth
        };
        assert!(depth(200) < depth(2_000) && depth(2_000) < depth(30_000));
    }
}

#[test]
fn a_flag_that_is_not_send_stops_the_search_at_the_next_look() {
    let (stop, view) = (Rc::new(Cell::new(false)), view(Position::default(), Goal::Most));
    let (mut limits, mut nodes) = (Limits::unlimited().until(|| stop.get()), 0);
    let analysis = Engine::default().analyze_with(&view, &mut limits, &mut |analysis| {
        if analysis.depth == 6 {
            (nodes, _) = (analysis.nodes, stop.replace(true));
        }
    });
    assert!((nodes..nodes + 1500).contains(&analysis.unwrap().nodes));
}

#[test]
fn the_table_is_kept_and_any_memory_will_do() {
    let view = played("f5d6c3d3c4").view(Viewer::Spectator);
    let (mut engine, limits) = (Engine::default(), || Limits::unlimited().with_depth(7));
    let [first, again] = [(); 2].map(|()| engine.analyze(&view, &mut limits()).unwrap().nodes);
    assert!(2 * again < first, "{first} nodes, then {again}");
    assert_eq!(engine.analyze(&view, &mut limits().with_memory(0)).unwrap().depth, 7);
}

#[test]
fn the_backends_give_one_answer() {
    let view = played("f5d6c3d3c4").view(Viewer::Spectator);
    let [fastest, portable] = [Backend::Fastest, Backend::Portable].map(|backend| {
        Engine::default().with_backend(backend).analyze(&view, &mut Limits::new(20_000).with_top(2))
    });
    assert_eq!(fastest, portable);
}

#[test]
fn a_game_that_is_over_has_no_best_move() {
    let mut resigned = played("f5");
    resigned.end(Ending::Abort).unwrap();
    for game in [resigned, played("d3c3b3d2e1d6d7e3f4")] {
        let (view, limits) = (game.view(Viewer::Spectator), &mut Limits::new(100));
        assert_eq!(Engine::default().analyze(&view, limits), Err(AnalysisError::GameOver));
        for &level in Level::ALL {
            assert_eq!(
                Engine::default().choose(&view, level, &mut Generator::new(1), limits),
                None
            );
        }
    }
}

#[test]
fn the_levels_for_people_are_the_bots() {
    let view = played("f5d6c3d3c4").view(Viewer::Spectator);
    for level in [Level::Easy, Level::Medium] {
        let (generator, limits) = (&mut Generator::new(7), &mut Limits::unlimited());
        let chosen = Engine::default().choose(&view, level, generator, limits);
        assert_eq!(chosen, Bot::new(level, 7).choose(&view));
    }
}

#[test]
fn on_the_work_that_medium_needs_to_solve_the_stronger_levels_play_perfectly_too() {
    for seed in 0..8 {
        let position = with_empties(Rules::OTHELLO, seed, 10).unwrap();
        let margins =
            Solver::new(1 << 16).margins(&position, Goal::Most, &mut Budget::unlimited()).unwrap();
        let (view, mut work) = (view(position, Goal::Most), Limits::unlimited());
        Engine::default().choose(&view, Level::Medium, &mut Generator::new(1), &mut work);
        for level in [Level::Hard, Level::Expert] {
            let limits = &mut Limits::new(work.spent());
            let action = Engine::default().choose(&view, level, &mut Generator::new(1), limits);
            assert!(margins.contains(&(action.unwrap(), margins[0].1)), "{level}, seed {seed}");
        }
    }
}
