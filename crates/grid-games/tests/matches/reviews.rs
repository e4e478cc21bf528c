//! Reviews, solvers and their limits.

use crate::{new, played, small_duel};
use grid_games::serde_json::json;
use grid_games::*;

fn review(game: &Match) -> Vec<ReviewedAction> {
    game.review(&mut AnyEngine::default(), &mut || Limits::new(3_000)).unwrap().moves
}

#[test]
fn a_review_leaves_out_forced_passes_and_keeps_each_moves_index() {
    let moves = review(&played(new("reversi", json!(null)), "d3 c3 b3 b2 f5 a3 a1 c1 e3"));
    let last = &moves[8];
    assert_eq!((moves.len(), last.index, last.seat), (9, 9, Player::Second));
    assert_eq!((&*last.played.action, last.color), ("e3", Some(Color::White)));
}

#[test]
fn a_review_of_gomoku_marks_the_win_that_was_allowed_and_then_missed() {
    let moves = review(&played(new("gomoku", json!(null)), "h8 a1 i8 a15 j8 o1 o15"));
    assert!(moves[6].missed_win && moves[6].best.unit == Unit::Win, "{:?}", moves[6]);
    assert!(moves[5].played.unit == Unit::Loss && moves[5].lead == 1.0, "{:?}", moves[5]);
}

#[test]
fn a_review_of_a_duel_judges_each_shot_by_its_chance() {
    let moves = review(&played(small_duel(json!({})), "B3 B4 C1"));
    assert_eq!(moves.iter().map(|shot| shot.lead).collect::<Vec<_>>(), [0.0, 0.5, 0.5]);
    assert!(moves.iter().all(|shot| shot.played.unit == Unit::Chance && shot.loss >= 0.0));
}

#[test]
fn a_solver_refuses_another_game_and_tells_none_from_out_of_budget() {
    let (reversi, gomoku) = (new("reversi", json!(null)), new("gomoku", json!(null)));
    let (engine, budget) = (&mut AnyEngine::default(), &mut Budget::new(1_000));
    assert_eq!(gomoku.vcf(budget), Ok(None));
    assert_eq!(reversi.vcf(budget).unwrap_err().code(), "other-game");
    assert_eq!(gomoku.solve(engine, budget).unwrap_err().code(), "other-game");
    let small = &mut Budget::new(1_000).with_memory(1 << 16);
    assert_eq!(reversi.solve(engine, small).unwrap_err().code(), "over-budget");
}

#[test]
fn an_allowance_stops_when_its_time_is_up_or_its_clock_says_so() {
    let mut times = [Some(Millis(100)), Some(Millis(149)), Some(Millis(150))].into_iter();
    let mut limits = Allowance::default().or_time(Millis(50)).limits(|| times.next().flatten());
    assert_eq!([1, 2000].map(|nodes| limits.spend(nodes).is_ok()), [true, false]);
    assert!(Allowance::default().budget(|| None).spend(1).is_err());
    let mut deep = Allowance::default();
    deep.depth = Some(3);
    assert_eq!(deep.for_level(Level::Expert).time, None);
    assert_eq!(Allowance::default().for_level(Level::Expert).time, Some(Allowance::HINT_TIME));
}

#[test]
fn a_review_totals_its_losses_and_is_kept_in_sgf() {
    use grid_games::files::{self, Expected, Format};
    let read = |text: &[u8]| files::read(text, Expected::Any).next().unwrap().unwrap();
    let mut tree = read(b"(;GM[2];B[d3]C[Mine];W[c3];B[b3];W[d2];B[e1];W[d6];B[d7];W[e3];B[f4])");
    let (game, engine) = (tree.to_match(0).unwrap(), &mut AnyEngine::default());
    let review = game.review(engine, &mut || Limits::new(2_000)).unwrap();
    let of_white = review.moves.iter().skip(1).step_by(2).map(|step| step.loss);
    assert!((review.losses[1].game - of_white.sum::<f64>()).abs() < 1e-9);
    assert_eq!(review.losses[1].endgame, 0.0);
    let late = review.clone().after(7);
    assert_eq!((late.moves[0].number, late.losses[1].game), (8, review.moves[7].loss));
    assert_eq!(late.losses[1].mistakes, 1);

    let mut other = read(b"f5d6");
    assert_eq!(other.annotate(&review).unwrap_err().code(), "malformed");
    assert_eq!(other, read(b"f5d6"));
    tree.annotate(&review).unwrap();
    let sgf = tree.write(Format::Sgf).unwrap();
    let kept = read(&sgf);
    let line = kept.line();
    assert_eq!(kept.to_match(0).unwrap().record(), game.record());
    assert!(line[1].comment.starts_with("Mine\n") && line[8].comment.starts_with("A mistake"));
    assert_eq!(
        kept.node(line[7].children[1].into()).unwrap().action.unwrap(),
        review.moves[7].best.action
    );
    assert!(String::from_utf8(sgf).unwrap().contains("V[64.00]BM[1]"));
}
