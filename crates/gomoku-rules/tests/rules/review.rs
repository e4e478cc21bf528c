//! Reviews of whole games.

use crate::{action, any_history, history};
use gomoku_rules::{Action, Engine, Game, Generator, Limits, ReviewedMove, Rules, Value};

fn review(rules: Rules, moves: &str) -> Vec<ReviewedMove<Action>> {
    Engine::default().review(&history(rules, moves), || Limits::new(500))
}

/// The numbers of the moves that missed a win, and of those that allowed one.
fn faults(review: &[ReviewedMove<Action>]) -> [Vec<usize>; 2] {
    [ReviewedMove::missed_win, ReviewedMove::allowed_win]
        .map(|is_fault| (1..=review.len()).filter(|number| is_fault(&review[number - 1])).collect())
}

/// Black's stones on the edge have no room for a win until white leaves its three open.
const OPEN_THREE: &str = "f1 a15 g1 o15 h1 a13";

#[test]
fn a_win_that_is_played_out_blames_only_the_move_that_allowed_it() {
    let review = review(Rules::STANDARD, &format!("{OPEN_THREE} i1 j1 e1"));
    assert_eq!(faults(&review), [vec![], vec![6]]);
    let values: Vec<_> = review[5..].iter().map(|step| step.played.value).collect();
    assert_eq!(values, [Value::LossIn(2), Value::WinIn(2), Value::LossIn(1), Value::WinIn(1)]);
    assert!(review[5..].iter().all(|step| step.played.exact));
    assert!(["e1", "i1"].map(action).contains(&review[5].best.action));
}

#[test]
fn a_missed_win_comes_with_its_line() {
    let review = review(Rules::STANDARD, &format!("{OPEN_THREE} o13 i1"));
    assert_eq!(faults(&review), [vec![7], vec![6]]);
    assert_eq!((review[6].best.value, review[6].best.exact), (Value::WinIn(2), true));
    assert_eq!(review[5].played.line[1..], review[6].best.line);
}

#[test]
fn a_slower_win_is_not_a_missed_one() {
    // With two threes on the board, black has time for a quiet move.
    let review = review(Rules::STANDARD, &format!("{OPEN_THREE} f8 o13 g8 o11 h8 a11 c15"));
    assert!(!review[12].missed_win() && review[12].loss() > 0.0, "{:?}", review[12]);
    assert!(!review[11].allowed_win());
}

#[test]
fn a_win_beyond_the_move_limit_is_none() {
    let moves = format!("{OPEN_THREE} o13");
    let within = |limit| faults(&review(Rules::STANDARD.with_move_limit(Some(limit)), &moves));
    assert_eq!([within(8), within(9)], [[vec![], vec![]], [vec![7], vec![6]]]);
}

#[test]
fn any_game_has_each_action_reviewed_with_no_gain_on_any_budget() {
    let generator = &mut Generator::new(1);
    for nodes in [0, 1, 30, 200].repeat(3) {
        let game = any_history(generator);
        let review = Engine::default().review(&game, || Limits::new(nodes));
        assert!(review.iter().map(|step| &step.played.action).eq(game.actions()));
        for ((before, _), step) in game.steps().zip(review) {
            assert!(step.loss() >= 0.0, "{step:?}");
            for ranked in [step.played, step.best] {
                let mut game = before.clone();
                assert_eq!(ranked.line[0], ranked.action);
                assert!(ranked.line.iter().all(|&action| game.play(action).is_ok()), "{ranked:?}");
            }
        }
    }
}
