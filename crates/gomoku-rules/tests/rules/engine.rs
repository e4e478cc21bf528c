//! The analysis.

use crate::forbidden::deep_threes;
use crate::{action, any_history, played, set_up, sized};
use gomoku_rules::{
    Action, Analysis, AnalysisError, Analyst, Budget, Engine, Game, Generator, Gomoku, Level,
    Limits, Opening, Passing, Player, Rules, Setup, Stop, Value, Viewer,
};
use std::collections::HashSet;
use std::ops::ControlFlow;

pub fn analysis(game: &Gomoku, mut limits: Limits) -> Analysis<Action> {
    Engine::default().analyze(&game.view(Viewer::Spectator), &mut limits).unwrap()
}

fn best(game: &Gomoku, nodes: u64) -> (String, Value, bool) {
    let best = analysis(game, Limits::new(nodes)).moves.remove(0);
    (best.action.to_string(), best.value, best.exact)
}

fn check_shape(game: &Gomoku, top: usize, analysis: &Analysis<Action>) {
    let actions: HashSet<_> = analysis.moves.iter().map(|ranked| ranked.action).collect();
    let wanted = top.min(game.legal_actions().len());
    assert_eq!((analysis.moves.len(), actions.len()), (wanted, wanted), "{game:?}");
    assert!(analysis.moves.is_sorted_by_key(|ranked| -ranked.value.number()), "{analysis:?}");
    for ranked in &analysis.moves {
        assert_eq!(ranked.line[0], ranked.action);
        let mut game = game.clone();
        assert!(ranked.line.iter().all(|&action| game.play(action).is_ok()), "{ranked:?}");
    }
}

#[test]
fn any_game_stopped_anywhere_gives_as_many_legal_lines_as_asked_in_order() {
    let generator = &mut Generator::new(1);
    for _ in 0..150 {
        let game = any_history(generator).game().clone();
        let top = generator.pick([1, 2, 5, 700]).unwrap();
        let limits = &mut Limits::new(generator.pick([0, 30, 300, 3000]).unwrap()).with_top(top);
        let report = &mut |analysis: &_| check_shape(&game, top, analysis);
        match Engine::default().analyze_with(&game.view(Viewer::Spectator), limits, report) {
            Ok(analysis) => check_shape(&game, top, &analysis),
            Err(error) => assert!(error == AnalysisError::GameOver && game.status().is_over()),
        }
    }
}

#[test]
fn every_decision_of_every_opening_is_ranked() {
    for &opening in Opening::ALL {
        // The last answer takes the branches that add two stones and offer ten.
        let mut game = Gomoku::new(Rules::RENJU.with_opening(opening).unwrap());
        while game.position().stone_count() < 6 {
            check_shape(&game, 3, &analysis(&game, Limits::new(600).with_top(3)));
            game.play(game.legal_actions().last().unwrap()).unwrap();
        }
    }
}

#[test]
fn it_takes_the_colour_that_is_ahead_and_keeps_the_worst_fifth_move() {
    let opened = |opening, moves| played(Rules::RENJU.with_opening(opening).unwrap(), moves);
    assert_eq!(best(&opened(Opening::Swap, "h8 a1 h9"), 5000).0, "take-black");
    assert_eq!(best(&opened(Opening::Swap2, "a1 h8 o15"), 5000).0, "take-white");
    assert_eq!(best(&opened(Opening::Rif, "h8 h9 i8 take-white g10 g8 o15"), 5000).0, "o15");
}

#[test]
fn a_double_three_is_a_proved_win_and_the_search_ends_there() {
    let game = set_up(Rules::STANDARD, "f8 g8 h6 h7 / a1 a15 o1 o15");
    let found = analysis(&game, Limits::unlimited());
    assert_eq!((found.moves[0].value, found.moves[0].exact), (Value::WinIn(3), true));
    assert_eq!(found.best(), Some(action("h8")));
}

#[test]
fn a_win_that_only_the_urgent_defences_lose_to_is_not_exact_and_is_withdrawn() {
    let stones = "e4 k6 d7 f7 h7 d9 l9 f10 g10 d12 e12 / i5 l6 e7 i8 g9 j9 j10 d11 g11 h12 / white";
    let game = set_up(Rules::CARO, stones);
    let [first, second] =
        [1, 2].map(|depth| analysis(&game, Limits::unlimited().with_depth(depth)).moves.remove(0));
    assert_eq!((first.value, first.exact), (Value::WinIn(6), false));
    assert!(matches!(second.value, Value::Score(_)));
}

#[test]
fn a_win_after_the_move_limit_is_none() {
    let limited =
        |moves| set_up(Rules::STANDARD.with_move_limit(Some(moves)), "f8 g8 h8 / a1 a3 a5");
    assert_eq!(best(&limited(9), 2000).1, Value::WinIn(2));
    assert!(matches!(best(&limited(8), 2000).1, Value::Score(_)));
}

#[test]
fn a_lost_side_passes_if_that_draws() {
    let rules = Rules::STANDARD.with_passing(Passing::Allowed);
    let game = played(rules, "e8 a1 f8 a3 g8 a5 h8 a7 pass");
    assert_eq!(best(&game, 2000), ("pass".into(), Value::Score(0), true));
}

#[test]
fn each_depth_is_reported_and_more_nodes_go_deeper() {
    let game = played(Rules::RENJU, "h8 h9 j10 g7");
    let mut depths = Vec::new();
    let (view, limits) = (game.view(Player::First), &mut Limits::unlimited().with_depth(3));
    let last = Engine::default().analyze_with(&view, limits, &mut |found| depths.push(found.depth));
    assert_eq!((depths, last.unwrap().nodes), (vec![1, 2, 3], limits.spent()));
    let [few, many] = [1000, 40_000].map(|nodes| analysis(&game, Limits::new(nodes)));
    assert!(few.depth < many.depth && many.nodes >= 40_000 && many.moves[0].line.len() > 2);
}

#[test]
fn the_tables_stay_within_the_memory() {
    let game = played(Rules::RENJU, "h8 h9 j10 g7");
    let peak = |bytes| {
        let limits = Limits::new(20_000).with_memory(bytes);
        allocation_counter::measure(|| drop(analysis(&game, limits))).bytes_max
    };
    let [none, little, ample] = [0, 8000, 1 << 30].map(peak);
    assert!(little <= none + 8000 && ample > none + 8000, "{none} {little} {ample}");
}

#[test]
fn threes_that_depend_on_each_other_are_counted_and_can_be_stopped() {
    for (position, variant) in deep_threes() {
        let rules = sized(Rules::default().with_variant(variant), 26, 26);
        let game = Gomoku::start(&Setup::new(rules, position.clone())).unwrap();
        let view = game.view(Viewer::Spectator);
        for &level in Level::ALL {
            let choose = |limits: &mut Limits| {
                Engine::default().choose(&view, level, &mut Generator::new(1), limits).unwrap()
            };
            let (stopped, free) =
                (&mut Limits::unlimited().until(|| true), &mut Limits::new(50_000));
            assert_eq!((game.check(choose(stopped)), game.check(choose(free))), (Ok(()), Ok(())));
            assert!(free.spent() > 500, "{level} counts {} in {variant}", free.spent());
        }
    }
}

#[test]
fn a_search_for_fours_counts_more_than_its_positions_among_such_threes() {
    let (position, variant) = deep_threes().next().unwrap();
    assert_eq!(position.vcf(variant).unwrap().unwrap().len(), 1);
    assert_eq!(position.vcf_within(variant, &mut Budget::new(1)), Err(Stop::OverBudget));
}

/// The percentage that one player scores, with each opening played from both sides. A player is
/// a level, and the nodes after which a hook stops it.
fn score(rules: Rules, players: [(Level, u64); 2], games: u64) -> u64 {
    let half_points = |number: u64| {
        let generator = &mut Generator::new(number / 2);
        let mut game = Gomoku::start(&Setup::random_opening(rules, 4, generator)).unwrap();
        let side = |seat: Player| (seat.index() + number as usize) % 2;
        while let Some(seat) = game.status().turn() {
            let (level, last) = players[side(seat)];
            let limits = &mut Limits::unlimited().with_hook(|nodes| match nodes < last {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            });
            let chosen = Engine::default().choose(&game.view(seat), level, generator, limits);
            game.play(chosen.unwrap()).unwrap();
        }
        game.status().winner().map_or(1, |seat| 2 * u64::from(side(seat) == 0))
    };
    let percent = (0..games).map(half_points).sum::<u64>() * 50 / games;
    println!("{} {players:?}: {percent}% of {games} games", rules.variant());
    percent
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_more_nodes_win() {
    for rules in [Rules::FREESTYLE, Rules::RENJU] {
        assert!(score(rules, [(Level::Expert, 30_000), (Level::Expert, 2000)], 200) >= 60);
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_a_stronger_level_cut_short_holds_its_own() {
    // Two standard errors below even.
    const EVEN: u64 = 43;
    for nodes in [1000, 10_000] {
        for pair in Level::ALL.windows(2) {
            assert!(score(Rules::FREESTYLE, [(pair[1], nodes), (pair[0], nodes)], 200) >= EVEN);
        }
    }
}
