use crate::ask;
use grid_games::Player::{First, Second};
use grid_games::serde_json::json;
use grid_games::*;

const FISCHER: TimeControl =
    TimeControl::Increment { base: Millis(10_000), increment: Millis(1000) };

fn timed(game: &str, control: TimeControl) -> Match {
    let settings = Settings::default().with_clock(control);
    let mut game = Match::with_settings(AnyRules::new(game).unwrap(), 1, settings).unwrap();
    assert_eq!(game.tick(Millis(500_000)), None);
    game
}

fn left(game: &Match) -> [u64; 2] {
    game.snapshot(Viewer::Spectator).seats.map(|seat| seat.time_left.unwrap().0)
}

#[test]
fn the_movers_clock_runs_and_each_action_earns_the_increment() {
    let mut game = timed("gomoku", FISCHER);
    game.tick(Millis(503_000));
    game.play("h8").unwrap();
    game.tick(Millis(504_000));
    assert_eq!(left(&game), [8000, 9000]);
    assert_eq!((game.tick(Millis(1)), left(&game)), (None, [8000, 9000]), "time does not run back");
    assert_eq!(game.tick(Millis(512_999)), None);
    assert_eq!(game.tick(Millis(u64::MAX)), Some(Ending::Timeout(Second)));
    assert_eq!((game.play("h9").unwrap_err().code(), left(&game)), ("game-over", [8000, 0]));
    assert_eq!(game.tick(Millis(u64::MAX)), None);
}

#[test]
fn a_limit_for_each_move_does_not_carry_over() {
    let mut game = timed("reversi", TimeControl::PerMove(Millis(5000)));
    for (square, now) in [("f5", 504_999), ("d6", 505_000), ("c3", 509_999)] {
        assert_eq!(game.tick(Millis(now)), None);
        game.play(square).unwrap();
    }
    assert_eq!(left(&game), [5000, 5000]);
    assert_eq!(game.tick(Millis(514_999)), Some(Ending::Timeout(Second)));
}

#[test]
fn takebacks_earn_no_time() {
    let mut game = timed("gomoku", FISCHER);
    game.tick(Millis(503_000));
    game.play("h8").unwrap();
    game.undo(None).unwrap();
    assert_eq!(left(&game), [7000, 10_000]);
}

#[test]
fn a_seat_cannot_hold_a_match_up_by_never_placing() {
    let mut duel = timed("sea-battle", FISCHER);
    duel.tick(Millis(502_000));
    assert_eq!(ask(&mut duel, First, json!({"type": "layout"})), "ok");
    for now in [504_000, 509_000] {
        assert_eq!(duel.tick(Millis(now)), None);
        assert_eq!(ask(&mut duel, Second, json!({"type": "sheet", "pieces": ["A1"]})), "ok");
    }
    assert_eq!(duel.tick(Millis(510_000)), Some(Ending::Timeout(Second)));
    assert_eq!(duel.snapshot(First).result.unwrap().outcome, Outcome::Win(First));
    assert_eq!(ask(&mut duel, Second, json!({"type": "layout"})), "game-over");

    assert_eq!(timed("planes", FISCHER).tick(Millis(600_000)), Some(Ending::Abort));

    // With no clocks, the other seat can leave, and the host can end the match or place for the seat.
    let untimed = || crate::new("planes", json!(null));
    assert_eq!(ask(&mut untimed(), First, json!({"type": "resign"})), "ok");
    let mut duel = untimed();
    duel.end(Ending::Timeout(Second)).unwrap();
    assert_eq!(duel.status().unwrap().winner(), Some(First));
}

#[test]
fn the_time_for_placing_is_not_taken_from_the_game() {
    let mut duel = timed("planes", FISCHER);
    duel.tick(Millis(509_000));
    for seat in [First, Second] {
        assert_eq!(ask(&mut duel, seat, json!({"type": "layout"})), "ok");
    }
    assert_eq!(left(&duel), [10_000, 10_000]);
}

#[test]
fn paused_clocks_charge_nobody_and_resume_from_any_origin() {
    let mut game = timed("gomoku", FISCHER);
    game.tick(Millis(503_000));
    game.resume_clocks(Millis(0));
    game.pause_clocks();
    let mut game = Match::load(&game.store(), 1).unwrap();
    assert_eq!((game.tick(Millis(900_000)), left(&game)), (None, [7000, 10_000]));
    assert_eq!(game.snapshot(First).seats.map(|seat| seat.clock_runs), [false; 2]);
    assert_eq!(game.time_to_flag(), None);
    game.play("h8").unwrap();
    game.resume_clocks(Millis(5));
    assert_eq!((game.tick(Millis(1005)), left(&game)), (None, [8000, 9000]));
    assert_eq!(game.time_to_flag(), Some(Millis(9000)));
}
