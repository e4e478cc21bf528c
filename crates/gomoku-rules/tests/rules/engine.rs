//! The analysis.

use crate::forbidden::deep_threes;
use crate::{action, any_history, played, set_up, sized, strewn};
use gomoku_rules::{
    Action, Analysis, AnalysisError, Analyst, Backend, Budget, Engine, Game, Generator, Gomoku,
    Level, Limits, Opening, Passing, Player, Point, Position, Rules, Setup, Stop, Value, Variant,
    Viewer,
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
    check_any_games(40);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_any_game_stopped_anywhere_gives_legal_lines() {
    check_any_games(3000);
}

#[test]
fn the_vector_code_and_the_portable_code_give_one_analysis() {
    let generator = &mut Generator::new(2);
    for _ in 0..20 {
        let view = any_history(generator).view(Viewer::Spectator);
        let [fastest, portable] = [Backend::Fastest, Backend::Portable].map(|backend| {
            Engine::default()
                .with_backend(backend)
                .analyze(&view, &mut Limits::new(500).with_top(5))
        });
        assert_eq!(fastest, portable, "{view:?}");
    }
}

fn check_any_games(games: usize) {
    let (generator, mut engine) = (&mut Generator::new(1), Engine::default());
    for _ in 0..games {
        let game = any_history(generator).game().clone();
        let top = generator.pick([1, 2, 5, 700]).unwrap();
        let limits = &mut Limits::new(generator.pick([0, 30, 300, 3000]).unwrap()).with_top(top);
        let report = &mut |analysis: &_| check_shape(&game, top, analysis);
        match engine.analyze_with(&game.view(Viewer::Spectator), limits, report) {
            Ok(analysis) => check_shape(&game, top, &analysis),
            Err(error) => assert!(error == AnalysisError::GameOver && game.status().is_over()),
        }
    }
}

#[test]
fn every_decision_of_every_opening_is_ranked() {
    rank_every_decision(30);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_every_decision_of_every_opening_is_ranked() {
    rank_every_decision(600);
    rank_every_decision(20_000);
}

fn rank_every_decision(nodes: u64) {
    let mut engine = Engine::default();
    for &opening in Opening::ALL {
        // The last answer takes the branches that add two stones and offer ten.
        let mut game = Gomoku::new(Rules::RENJU.with_opening(opening).unwrap());
        while game.position().stone_count() < 6 {
            let (view, limits) =
                (game.view(Viewer::Spectator), &mut Limits::new(nodes).with_top(3));
            check_shape(&game, 3, &engine.analyze(&view, limits).unwrap());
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

/// Whether the side to move wins within so many moves, by trying everything.
fn wins_within(position: &Position, variant: Variant, moves: u32) -> bool {
    let wins = |next: Position| loses_within(&next, variant, moves - 1);
    moves > 0 && !position.winning_points(variant).is_empty()
        || moves > 1 && successors(position, variant).any(wins)
}

fn loses_within(position: &Position, variant: Variant, moves: u32) -> bool {
    let is_threatened = !position.threats(variant).is_empty();
    position.winning_points(variant).is_empty()
        && (is_threatened || moves > 1 && !position.moves(variant).is_empty())
        && successors(position, variant).all(|next| wins_within(&next, variant, moves))
}

/// The positions after each legal move that leaves no five to be made.
fn successors(position: &Position, variant: Variant) -> impl Iterator<Item = Position> {
    let is_free = position.threats(variant).is_empty();
    let points = if is_free { position.moves(variant) } else { position.blocks(variant) };
    points.into_iter().map(|point| after(position, point))
}

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play(point).unwrap();
    next
}

/// One engine serves all positions of a variant. Returns the number of wins in three or four and
/// losses in three: longer ones take the reference too long.
fn check_proofs(positions: usize) -> usize {
    let (generator, mut checked) = (&mut Generator::new(4), 0);
    for &variant in Variant::ALL {
        let (mut engine, rules) = (Engine::default(), sized(Rules::from(variant), 8, 8));
        for _ in 0..positions {
            let start = strewn(rules.size(), [17, 17], generator);
            let Ok(game) = Gomoku::start(&Setup::new(rules, start.clone())) else { continue };
            let limits = &mut Limits::new(1500).with_top(3);
            let found = engine.analyze(&game.view(Viewer::Spectator), limits).unwrap();
            for ranked in found.moves.iter().filter(|ranked| ranked.exact) {
                let next = after(&start, ranked.action.point().unwrap());
                let holds = match ranked.value {
                    Value::WinIn(moves @ 3..=4) => loses_within(&next, variant, moves - 1),
                    Value::LossIn(moves @ 3) => wins_within(&next, variant, moves),
                    _ => continue,
                };
                assert!(holds, "{ranked:?} in {variant} {start}");
                checked += 1;
            }
        }
    }
    checked
}

#[test]
fn proved_wins_and_losses_hold_against_every_defence() {
    assert!(check_proofs(8) > 10);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_proved_wins_and_losses_hold() {
    assert!(check_proofs(500) > 600);
}

#[test]
fn an_engine_forgets_what_held_under_other_rules() {
    let mut engine = Engine::default();
    let mut value = |rules| {
        let view = set_up(rules, "f8 g8 h6 h7 / a1 a15 o1 o15").view(Viewer::Spectator);
        engine.analyze(&view, &mut Limits::new(3000)).unwrap().moves[0].value
    };
    assert_eq!(value(Rules::STANDARD), Value::WinIn(3));
    assert!(matches!(value(Rules::STANDARD.with_move_limit(Some(12))), Value::Score(_)));
    assert_ne!(value(Rules::RENJU), Value::WinIn(3));
}

#[test]
fn a_search_of_the_largest_board_fits_a_small_stack() {
    let game = played(sized(Rules::RENJU, 26, 26), "m13 m14 o15 l12");
    let search = move || analysis(&game, Limits::new(30_000)).depth;
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(search);
    assert!(thread.unwrap().join().unwrap() > 5);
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
    // The line in hand takes some kilobytes too, more or less as the search goes.
    let [none, little, ample] = [0, 80_000, 1 << 30].map(peak);
    assert!(little <= none + 80_000 && ample > none + 160_000, "{none} {little} {ample}");
}

#[test]
fn threes_that_depend_on_each_other_are_counted_and_can_be_stopped() {
    for (position, variant) in deep_threes() {
        let rules = sized(Rules::from(variant), 26, 26);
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
/// a level, and the nodes after which a hook stops it. The openings are even, since either player
/// wins a lopsided one.
fn score(rules: Rules, players: [(Level, u64); 2], games: u64) -> u64 {
    let half_points = |number: u64| {
        let generator = &mut Generator::new(number / 2);
        let opening = Engine::default().even_moves(rules, 4, generator, &mut Budget::unlimited());
        let mut game = Gomoku::new(rules);
        for point in opening.unwrap() {
            game.play(point.into()).unwrap();
        }
        let mut engines = [Engine::default(), Engine::default()];
        let side = |seat: Player| (seat.index() + number as usize) % 2;
        while let Some(seat) = game.status().turn() {
            let (level, last) = players[side(seat)];
            let limits = &mut Limits::unlimited().with_hook(|nodes| match nodes < last {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            });
            let chosen = engines[side(seat)].choose(&game.view(seat), level, generator, limits);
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
        assert!(score(rules, [(Level::Expert, 30_000), (Level::Expert, 2000)], 60) >= 80);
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
