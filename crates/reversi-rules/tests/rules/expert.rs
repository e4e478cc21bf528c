//! The engine with its trained weights.

use crate::engine::{check, view};
use crate::search::with_empties;
use crate::{cases, played};
use proptest::prelude::*;
use reversi_rules::{
    Analyst, Bot, Budget, Engine, Game, Generator, Goal, Level, Limits, Player, Position, Reversi,
    Rules, Setup, Solver, Symmetry, Viewer, Weights, WeightsError,
};

/// Near the end, but far enough from it for the selective searches that come before the exact one.
fn exact_results_agree_with_the_plain_solver(seed: u64, empties: usize, nodes: u64) {
    let games =
        (0..).filter_map(|next| with_empties(Rules::OTHELLO, seed.wrapping_add(next), empties));
    let position = { games }.find(|position| !position.is_over()).unwrap();
    let solve = |mut solver: Solver| solver.solve(&position, Goal::Most, &mut Budget::unlimited());
    let margin = solve(Solver::new(1 << 18)).unwrap().margin;
    assert_eq!(
        solve(Solver::new(1 << 18).with_weights(Weights::built_in())).unwrap().margin,
        margin
    );

    // The first search leaves selective results in the table, which the second must not trust.
    let (view, mut engine) = (view(position, Goal::Most), Engine::default());
    for nodes in [nodes, u64::MAX] {
        let analysis = engine.analyze(&view, &mut Limits::new(nodes)).unwrap();
        let best = &analysis.moves[0];
        assert!(if best.exact {
            best.value.number() == f64::from(margin)
        } else {
            nodes < u64::MAX
        });
    }
}

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn selective_results_stay_out_of_exact_ones(seed: u64, nodes in 0..50_000u64) {
        exact_results_agree_with_the_plain_solver(seed, 15, nodes);
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    #[ignore = "exhaustive"]
    fn exhaustive_selective_results_stay_out_of_exact_ones(seed: u64, empties in 15..18usize, nodes in 0..200_000u64) {
        exact_results_agree_with_the_plain_solver(seed, empties, nodes);
    }
}

#[test]
fn a_selective_search_to_the_end_is_not_called_exact() {
    let (position, mut to_the_end) = (with_empties(Rules::OTHELLO, 2, 15).unwrap(), Vec::new());
    let limits = &mut Limits::unlimited().with_top(2);
    let analysis =
        Engine::default().analyze_with(&view(position, Goal::Most), limits, &mut |found| {
            to_the_end.extend((found.depth == 15).then_some(found.moves[0].exact));
        });
    assert_eq!(to_the_end, [false, false, true]);
    check(&analysis.unwrap(), position, Goal::Most, 2);
}

/// The search uses whole numbers only, and sizes its table in the same way on every target.
#[test]
fn a_node_limit_gives_one_answer_on_every_target() {
    let view = played("f5d6c3d3c4f4").view(Viewer::Spectator);
    let found = Engine::default().analyze(&view, &mut Limits::new(40_000)).unwrap();
    let best = &found.moves[0];
    let answer = format!("{} {:?} {} {}", best.action, best.value, found.depth, found.nodes);
    assert_eq!(answer, "f6 Discs(0.90625) 12 40026");
}

#[test]
fn the_evaluation_is_symmetric_and_near_the_truth() {
    let (weights, mut solver, mut error) = (Weights::built_in(), Solver::new(1 << 16), 0.0);
    for position in (0..).filter_map(|seed| with_empties(Rules::OTHELLO, seed, 10)).take(40) {
        let value = weights.evaluate(&position).unwrap();
        for symmetry in Symmetry::ALL {
            assert_eq!(weights.evaluate(&position.transformed(symmetry)), Some(value));
        }
        let solution = solver.solve(&position, Goal::Most, &mut Budget::unlimited()).unwrap();
        error += (value - f64::from(solution.margin)).abs() / 40.0;
    }
    assert!(error < 7.0, "off by {error} discs");
    assert_eq!(weights.evaluate(&crate::sized(Rules::OTHELLO, 6).start()), None);
}

#[test]
fn the_built_in_weights_fit_2_mb_and_load_only_when_whole() {
    let bytes = reversi_weights::BYTES;
    assert!(bytes.len() <= 2_000_000);
    let start = Position::default();
    let loaded = Weights::from_bytes(bytes.to_vec()).unwrap();
    assert_eq!(loaded.evaluate(&start), Weights::built_in().evaluate(&start));

    assert_eq!(Weights::from_bytes(&bytes[..999]).err(), Some(WeightsError::Length(999)));
    assert_eq!(Weights::from_bytes(&bytes[1..]).err(), Some(WeightsError::Format));
    for at in [16, bytes.len() / 2, bytes.len() - 1] {
        let mut damaged = bytes.to_vec();
        damaged[at] ^= 1;
        assert_eq!(Weights::from_bytes(damaged).err(), Some(WeightsError::Damaged));
    }
}

#[test]
fn on_300_nodes_a_move_the_expert_beats_medium() {
    let wins = (0..10).filter(|&seed| {
        let (mut generator, seat) = (Generator::new(seed), Player::ALL[seed as usize % 2]);
        let mut game = Reversi::new(Setup::random_opening(Rules::OTHELLO, 4, &mut generator));
        let (mut engine, mut medium) = (Engine::default(), Bot::new(Level::Medium, seed));
        while let Some(turn) = game.status().turn() {
            let (view, limits) = (game.view(turn), &mut Limits::new(300));
            let action = match turn == seat {
                true => engine.choose(&view, Level::Expert, &mut generator, limits),
                false => medium.choose(&view),
            };
            game.play(action.unwrap()).unwrap();
        }
        game.status().winner() == Some(seat)
    });
    assert!(wins.count() >= 8);
}
