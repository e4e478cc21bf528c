//! Reviews and openings.

use crate::{played, sized};
use reversi_rules::{History, Reversi, Rules, Symmetry, opening_name};

#[test]
fn an_opening_keeps_its_name_under_symmetry_transposition_and_either_first_colour() {
    let tiger = played("f5d6c3d3c4");
    for symmetry in Symmetry::ALL {
        assert_eq!(tiger.game().position().transformed(symmetry).opening_name(), Some("Tiger"));
    }
    assert_eq!(opening_name(&played("f5d6c4d3c3")), Some("Tiger"));
    let white_first = reversi_rules::formats::move_list::parse("f5d6c3d3c4", Rules::WHITE_FIRST);
    assert_eq!(opening_name(&white_first.unwrap()), Some("Tiger"));
}

#[test]
fn a_game_is_named_for_the_last_opening_that_it_passed() {
    assert_eq!(opening_name(&played("f5d6c3d3c4f4f6f3e6")), Some("Comp'Oth"));
    assert_eq!(opening_name(&played("f5")), None);
    let mut large = History::<Reversi>::new(sized(Rules::OTHELLO, 10)).unwrap();
    reversi_rules::playout(&mut large, &mut reversi_rules::Generator::new(1));
    assert_eq!(opening_name(&large), None);
}

#[cfg(feature = "bot")]
mod with_the_engine {
    use crate::{engine::view, random_game, sized};
    use reversi_rules::{
        Analyst, Budget, Engine, Generator, Goal, Limits, Rules, Setup, Solver, Stop,
    };

    #[test]
    fn a_solved_review_gives_each_move_its_true_loss() {
        for rules in [Rules::OTHELLO, Rules::ANTI].map(|rules| sized(rules, 4)) {
            let game = random_game(rules, 5);
            let review = Engine::default().review(&game, Limits::unlimited);
            assert_eq!(review.len(), game.actions().len());
            assert!(review.iter().any(|step| step.loss() > 0.0));
            for ((before, action), step) in game.steps().zip(review) {
                let (mut solver, budget) = (Solver::new(1 << 14), &mut Budget::unlimited());
                let margins = solver.margins(before.position(), rules.goal(), budget).unwrap();
                let (_, got) = margins.iter().find(|(other, _)| *other == action).unwrap();
                assert_eq!((step.played.action, step.played.exact), (action, true));
                assert_eq!(step.played.value.number(), f64::from(*got));
                assert_eq!(step.loss(), f64::from(margins[0].1 - got));
                assert_eq!(step.best.action == action, step.loss() == 0.0);
            }
        }
    }

    #[test]
    fn a_review_that_is_cut_short_still_has_every_move_and_no_gain() {
        let game = random_game(Rules::OTHELLO, 1);
        for nodes in [0, 40, 600] {
            let review = Engine::default().review(&game, || Limits::new(nodes));
            assert!(review.iter().map(|step| &step.played.action).eq(game.actions()));
            assert!(review.iter().all(|step| step.loss() >= 0.0));
            assert_eq!(review[0].loss(), 0.0, "the four first moves are alike");
        }
    }

    #[test]
    fn an_even_opening_depends_on_the_seed_alone_and_is_even() {
        let mut engine = Engine::default();
        let mut draw = |budget: &mut Budget| {
            engine.even_opening(Rules::OTHELLO, 8, &mut Generator::new(4), budget)
        };
        let setup = draw(&mut Budget::unlimited()).unwrap();
        assert_eq!(draw(&mut Budget::new(3_000)), Err(Stop::OverBudget));
        assert_eq!(draw(&mut Budget::default().with_memory(0)), Ok(setup));

        let mut lead = |setup: Setup| {
            let found = engine.analyze(&view(setup.start, Goal::Most), &mut Limits::new(20_000));
            found.unwrap().moves[0].value.number().abs()
        };
        let first_drawn = Setup::random_opening(Rules::OTHELLO, 8, &mut Generator::new(4));
        assert!(lead(setup) < 3.0 && lead(first_drawn) > 3.0);
    }

    #[test]
    fn where_no_opening_is_even_the_draw_still_ends() {
        let (rules, budget) = (sized(Rules::OTHELLO, 4), &mut Budget::default());
        let setup = Engine::default().even_opening(rules, 1, &mut Generator::new(1), budget);
        assert_eq!(setup.unwrap().start.empty().len(), 11);
    }
}

#[test]
fn games_that_move_together_move_as_they_do_alone() {
    use reversi_rules::{Backend, Game, Generator, Reversi};
    for backend in [Backend::Fastest, Backend::Portable] {
        // More games than the kernel has lanes, and not a multiple of them.
        let (mut games, generator) = (vec![Reversi::default(); 19], &mut Generator::new(1));
        while !games.is_empty() {
            let actions: Vec<_> =
                games.iter().flat_map(|game| generator.pick(game.legal_actions())).collect();
            let mut alone = games.clone();
            alone
                .iter_mut()
                .zip(&actions)
                .for_each(|(game, &action)| _ = game.play(action).unwrap());
            Reversi::play_each(backend, &mut games, &actions).unwrap();
            for (game, alone) in games.iter().zip(&alone) {
                assert!(game == alone && game.legal_actions().eq(alone.legal_actions()));
            }
            games.retain(|game| !game.status().is_over());
        }
    }
}
