use crate::{all_rules, any_rules, cases, naive::Naive, positions, random_game, sized};
use proptest::prelude::*;
use reversi_rules::{
    Backend, Bot, Budget, Ending, Game, Generator, Goal, Level, Player, Position, Reversi, Rules,
    Setup, Solver, Stop, Viewer,
};
use std::ops::ControlFlow;

pub fn with_empties(rules: Rules, seed: u64, empties: usize) -> Option<Position> {
    positions(&random_game(rules, seed))
        .into_iter()
        .find(|position| position.empty().len() == empties)
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn the_solver_agrees_with_minimax(rules in prop_oneof![any_rules(), Just(Rules::OTHELLO)], seed: u64, empties in 0..8usize) {
        let (position, goal, budget) = (with_empties(rules, seed, empties), rules.goal(), &mut Budget::unlimited());
        prop_assume!(position.is_some());
        let (position, mut solver) = (position.unwrap(), Solver::new(1 << 12));
        let expected = Naive::new(&position).minimax(goal);
        prop_assert_eq!(solver.win_draw_loss(&position, goal, budget), Ok(expected.cmp(&0)));
        for (action, margin) in solver.margins(&position, goal, budget).unwrap() {
            prop_assert_eq!(margin, -Naive::new(&position.after(action).unwrap()).minimax(goal));
        }
        let solution = solver.solve(&position, goal, budget).unwrap();
        let end = solution.line.iter().fold(position, |position, &action| position.after(action).unwrap());
        prop_assert!(end.is_over());
        prop_assert_eq!(solution.margin, expected);
        prop_assert_eq!(end.margin(goal), if end.to_move() == position.to_move() { expected } else { -expected });
    }

    /// Deep enough for the table, the look-ahead and the cut-offs from stable discs.
    #[test]
    fn the_solver_agrees_with_alpha_beta_whatever_its_table_and_backend(seed: u64, empties in 9..14usize, table in 0..20u32) {
        fn alpha_beta(position: Position, mut alpha: i32, beta: i32) -> i32 {
            let mut children: Vec<_> = position.children().map(|(_, child)| child).collect();
            children.sort_by_key(|child| child.moves().len());
            for child in children {
                if alpha < beta {
                    alpha = alpha.max(-alpha_beta(child, -beta, -alpha));
                }
            }
            if position.is_over() { position.margin(Goal::Most) } else { alpha }
        }
        let position = with_empties(Rules::OTHELLO, seed, empties);
        prop_assume!(position.is_some());
        let solve = |backend| Solver::new(1 << table).with_backend(backend).solve(&position.unwrap(), Goal::Most, &mut Budget::unlimited());
        prop_assert_eq!(solve(Backend::Fastest).unwrap().margin, alpha_beta(position.unwrap(), -64, 64));
        prop_assert_eq!(solve(Backend::Fastest), solve(Backend::Portable));
    }
}

#[test]
fn on_four_by_four_white_wins_by_10_and_black_wins_anti_by_4() {
    let (start, mut solver) = (sized(Rules::OTHELLO, 4).start(), Solver::new(1 << 16));
    let margins = [Goal::Most, Goal::Fewest]
        .map(|goal| solver.solve(&start, goal, &mut Budget::default()).unwrap().margin);
    assert_eq!(margins, [-10, 4]);
}

#[test]
fn a_search_too_deep_to_finish_ends_promptly() {
    for rules in [Rules::OTHELLO, Rules::ANTI] {
        let solve = |budget: &mut Budget| {
            Solver::new(1 << 16).win_draw_loss(&rules.start(), rules.goal(), budget)
        };
        let mut budget = Budget::new(100_000);
        assert_eq!(solve(&mut budget), Err(Stop::OverBudget));
        assert!(budget.spent() < 400_000, "{budget:?}");
        assert_eq!(
            solve(&mut Budget::unlimited().with_hook(|_| ControlFlow::Break(()))),
            Err(Stop::Cancelled)
        );
    }
}

#[test]
fn a_bot_with_no_budget_still_plays_legally_and_stops_at_the_end() {
    for rules in all_rules() {
        let (mut game, mut bot) = (Reversi::new(rules), Bot::new(Level::Hard, 1));
        while let Some(action) =
            bot.choose_within(&game.view(Viewer::Spectator), &mut Budget::new(0))
        {
            game.play(action).unwrap();
        }
        assert!(game.status().is_over());
    }
    let mut game = Reversi::default();
    game.end(Ending::Abort).unwrap();
    assert_eq!(Bot::new(Level::Easy, 1).choose(&game.view(Viewer::Spectator)), None);
}

#[test]
fn medium_plays_the_last_squares_perfectly() {
    for seed in 0..10 {
        let late = with_empties(Rules::OTHELLO, seed, 7).unwrap();
        let action = Bot::new(Level::Medium, 1).choose(&crate::engine::view(late, Goal::Most));
        let [before, after] =
            [late, late.after(action.unwrap()).unwrap()].map(|at| Naive::new(&at));
        assert_eq!(before.minimax(Goal::Most), -after.minimax(Goal::Most));
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let view = crate::played("d3c3b3d2e1d6d7e3").view(Viewer::Spectator);
    for &level in Level::ALL {
        assert_eq!(Bot::new(level, 1).choose(&view), "f4".parse().ok());
    }
}

#[test]
fn medium_beats_easy_and_easy_beats_random_play_under_both_goals() {
    for rules in [Rules::OTHELLO, Rules::ANTI, sized(Rules::OTHELLO, 6)] {
        for (strong, weak) in [(Level::Easy, None), (Level::Medium, Some(Level::Easy))] {
            let wins = (0..30).filter(|&seed| {
                let (mut generator, seat) = (Generator::new(seed), Player::ALL[seed as usize % 2]);
                let mut game = Reversi::new(Setup::random_opening(rules, 2, &mut generator));
                while let Some(turn) = game.status().turn() {
                    let action = match if turn == seat { Some(strong) } else { weak } {
                        Some(level) => Bot::new(level, generator.seed()).choose(&game.view(turn)),
                        None => generator.pick(game.legal_actions()),
                    };
                    game.play(action.unwrap()).unwrap();
                }
                game.status().winner() == Some(seat)
            });
            let wins = wins.count();
            assert!(wins >= 21, "{strong} won {wins} of 30 under {rules:?}");
        }
    }
}
