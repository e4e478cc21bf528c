//! More threads change no proved value, and keep to the limits.

use crate::{new, played};
use grid_games::serde_json::json;
use grid_games::*;
use std::ops::ControlFlow;

fn best(game: &Match, limits: Limits) -> Hints {
    game.hint(game.mover().unwrap(), &mut AnyEngine::default(), &mut { limits }).unwrap()
}

#[test]
fn an_endgame_has_the_same_margin_on_any_number_of_threads() {
    for seed in 0..3 {
        let game = Match::random(AnyRules::new("reversi").unwrap(), 43, seed).unwrap();
        let solved = [1, 2, 5].map(|threads| {
            let budget = &mut Budget::unlimited().with_threads(threads);
            let solution = game.solve(&mut AnyEngine::default(), budget).unwrap();
            let hint = best(&game, Limits::new(u64::MAX).with_threads(threads)).moves.remove(0);
            assert_eq!((hint.value, hint.exact), (solution.margin.into(), true));
            solution.margin
        });
        assert_eq!(solved, [solved[0]; 3]);
    }
}

#[test]
fn a_forced_win_is_proved_on_any_number_of_threads() {
    let game = played(new("gomoku", json!(null)), "f8 a1 g8 a3 h6 a5 h7 o1");
    for threads in [1, 2, 5] {
        let hint = best(&game, Limits::new(200_000).with_threads(threads)).moves.remove(0);
        assert_eq!((hint.unit, hint.exact), (Unit::Win, true), "{threads}");
    }
}

#[test]
fn a_search_on_threads_stops_at_its_hook_and_its_nodes() {
    for name in ["reversi", "gomoku"] {
        let game = played(new(name, json!(null)), "f5 f6");
        let stops =
            |spent| if spent > 50_000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        for limits in [Limits::new(u64::MAX).with_hook(stops), Limits::new(50_000)] {
            let hints = best(&game, limits.with_threads(3));
            assert!(hints.depth > 0 && hints.nodes < 200_000, "{name}: {hints:?}");
        }
    }
}
