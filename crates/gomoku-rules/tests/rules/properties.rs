//! Properties over lists of stones and choices, which shrink to the smallest case that fails.

use crate::reference::Naive;
use gomoku_rules::{
    Color, Game, Gomoku, Point, PointSet, Position, Reason, Rules, Size, Status, Symmetry, Variant,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// A fixed seed, unless `PROPTEST_RNG_SEED` gives one. `PROPTEST_CASES` holds too.
pub fn config(cases: u32) -> ProptestConfig {
    let quick = ProptestConfig { cases, failure_persistence: None, ..ProptestConfig::default() };
    let mut config = proptest::test_runner::contextualize_config(quick);
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

fn sizes(longest: usize) -> impl Strategy<Value = Size> {
    (5..=longest, 5..=longest).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

/// Up to `most` stones, of which a share belongs to the side to move.
pub fn positions(longest: usize, most: usize, own: f64) -> impl Strategy<Value = Position> {
    let stones = vec((any::<Index>(), prop::bool::weighted(own)), 0..most);
    (sizes(longest), stones, select(Color::ALL)).prop_map(|(size, stones, mover)| {
        let mut position = Rules::default().with_size(size).unwrap().start();
        for (place, is_own) in stones {
            position = position.with_to_move(if is_own { mover } else { mover.other() });
            // A second stone on a point is left out, so that none moves when another is dropped.
            position.play(PointSet::full(size).iter().nth(place.index(size.area())).unwrap()).ok();
        }
        position.with_to_move(mover)
    })
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn fouls_and_wins_are_as_defined(position in positions(10, 50, 0.85), variant in select(Variant::ALL)) {
        let (mut naive, mover) = (Naive::new(&position, variant), position.to_move());
        for point in position.empty() {
            prop_assert_eq!(position.foul(point, variant), naive.foul(point, mover), "{}", point);
        }
        prop_assert_eq!(position.moves(variant), naive.allowed(mover));
        prop_assert_eq!(position.winning_points(variant), naive.winning_points(mover));
    }

    #[test]
    fn no_rule_tells_symmetric_positions_apart(
        position in positions(12, 60, 0.6),
        variant in select(Variant::ALL),
        symmetry in select(&Symmetry::ALL),
    ) {
        let image = position.transformed(symmetry);
        for find in [Position::forbidden, Position::threats, Position::blocks] {
            let points = find(&position, variant).into_iter();
            let moved = points.filter_map(|point| point.transformed(symmetry, position.size()));
            prop_assert_eq!(find(&image, variant), moved.collect());
        }
    }

    #[test]
    fn a_position_and_its_key_depend_on_the_stones_alone(start in positions(26, 30, 0.5), choices in vec(any::<Index>(), 0..20)) {
        let (mut position, mut played) = (start.clone(), Vec::new());
        for choice in choices.iter().take(start.empty().len()) {
            let point = position.empty().iter().nth(choice.index(position.empty().len())).unwrap();
            position.play(point).unwrap();
            played.push(point);
        }
        let fresh: Position = position.to_string().parse().unwrap();
        prop_assert_eq!((&fresh, fresh.key()), (&position, position.key()));
        for point in played.into_iter().rev() {
            position.undo(point);
        }
        prop_assert_eq!(position, start);
    }

    #[test]
    fn a_game_is_won_by_its_first_winning_stone_and_shows_whole_runs(
        size in sizes(8),
        variant in select(Variant::ALL),
        choices in vec(any::<Index>(), 0..100),
    ) {
        let mut game = Gomoku::new(Rules::from(variant).with_size(size).unwrap());
        for choice in choices {
            let (legal, mover) = (game.legal_actions().collect::<Vec<_>>(), game.position().to_move());
            let Some(&action) = legal.get(choice.index(legal.len().max(1))) else { break };
            let wins = |point| Naive::new(game.position(), variant).wins(point, mover);
            let wins = action.point().is_some_and(wins);
            game.play(action).unwrap();
            prop_assert_eq!(matches!(game.status(), Status::Over { reason: Reason::Five, .. }), wins);
            let lines: Vec<Vec<Point>> = game.winning_lines().map(|line| line.stones().collect()).collect();
            let runs = action.point().map(|stone| Naive::new(game.position(), variant).winning_runs(stone, mover));
            prop_assert_eq!(lines, runs.unwrap_or_default());
        }
    }
}

#[cfg(feature = "bot")]
mod analysis {
    use super::*;
    use gomoku_rules::{Limits, Passing, Penalty, Player, Setup, Value};

    /// Games with few empty points and any options. A stone that would win is left out.
    fn endings() -> impl Strategy<Value = Gomoku> {
        let options = (select(Variant::ALL), select(Penalty::ALL), select(Passing::ALL));
        (positions(6, 90, 0.5), options, 1..16_u16).prop_map(|(mut start, options, left)| {
            let ((variant, penalty, passing), mover) = (options, start.to_move());
            for point in PointSet::full(start.size()) {
                if start.winning_lines(point, variant).next().is_some() {
                    start.undo(point);
                }
            }
            let rules = Rules::from(variant).with_penalty(penalty);
            let rules = rules.with_passing(passing).with_size(start.size()).unwrap();
            let rules = rules.with_move_limit(Some(start.stone_count() as u16 + left));
            Gomoku::start(&Setup::new(rules, start.with_to_move(mover))).unwrap()
        })
    }

    /// Whether a seat can force a win within so many moves of its own, by plain minimax.
    fn forces_a_win(game: &Gomoku, seat: Player, moves: u32) -> bool {
        let after = |action, moves| {
            let mut next = game.clone();
            next.play(action).unwrap();
            forces_a_win(&next, seat, moves)
        };
        match game.status().turn() {
            None => game.status().winner() == Some(seat),
            _ if moves == 0 => false,
            Some(turn) if turn == seat => {
                game.legal_actions().any(|action| after(action, moves - 1))
            }
            Some(_) => game.legal_actions().all(|action| after(action, moves)),
        }
    }

    proptest! {
        #![proptest_config(config(24))]

        #[test]
        fn an_exact_win_or_loss_holds_against_every_defence(game in endings(), top in 1..6_usize, nodes in 0..4000_u64) {
            let Some(seat) = game.status().turn() else { return Ok(()) };
            let found = crate::engine::analysis(&game, Limits::new(nodes).with_top(top));
            for ranked in found.moves.iter().filter(|ranked| ranked.exact) {
                let mut next = game.clone();
                next.play(ranked.action).unwrap();
                let holds = match ranked.value {
                    Value::WinIn(moves) => forces_a_win(&next, seat, moves - 1),
                    Value::LossIn(moves) => forces_a_win(&next, seat.other(), moves),
                    _ => next.status().is_over() && next.status().winner().is_none(),
                };
                prop_assert!(holds, "{:?}", ranked);
            }
        }
    }
}
