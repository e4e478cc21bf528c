use crate::{ask, new, played, small_duel};
use grid_games::Player::{First, Second};
use grid_games::serde_json::json;
use grid_games::*;

fn say(game: &mut Match, seat: Player, what: &str, offer: &str) -> String {
    ask(game, seat, json!({"type": what, "offer": offer}))
}

#[test]
fn a_takeback_needs_the_other_seat_and_undoes_the_askers_last_choice() {
    let mut game = played(new("gomoku", json!(null)), "h8 h9 i8 i9");
    assert_eq!(say(&mut game, First, "offer", "takeback"), "ok");
    assert_eq!(say(&mut game, First, "accept", "takeback"), "no-offer");
    assert_eq!(say(&mut game, Second, "accept", "draw"), "no-offer");
    assert_eq!(say(&mut game, Second, "accept", "takeback"), "ok");
    assert_eq!(game, played(new("gomoku", json!(null)), "h8 h9"));
}

#[test]
fn a_forced_pass_is_made_for_the_player_and_taken_back_with_the_move_before_it() {
    let before = played(new("reversi", json!(null)), "d3 c3 b3 b2 f5 a3 a1");
    let mut game = before.clone();
    assert_eq!(game.play("c1").unwrap().len(), 2);
    assert_eq!(game.snapshot(First).boards[0].last.as_deref(), Some("c1"));
    game.undo(None).unwrap();
    assert_eq!(game, before);

    let manual = Settings::default().with_passes(Passes::Manual);
    let game = played(
        Match::with_settings(before.rules().clone(), 1, manual).unwrap(),
        "d3 c3 b3 b2 f5 a3 a1 c1",
    );
    assert_eq!(game.snapshot(First).legal, ["pass"]);
}

#[test]
fn a_draw_stands_through_the_offerers_move_and_lapses_with_the_others() {
    let mut game = new("gomoku", json!(null));
    assert_eq!(say(&mut game, First, "offer", "draw"), "ok");
    let mut game = played(game, "h8");
    assert_eq!(played(game.clone(), "h9").snapshot(Second).offer, None);
    assert_eq!(say(&mut game, Second, "accept", "draw"), "ok");
    assert_eq!(game.status().unwrap().outcome(), Some(Outcome::Draw));
}

#[test]
fn a_rematch_changes_the_seats_and_clears_the_sheets() {
    let mut duel = small_duel(json!({}));
    assert_eq!(ask(&mut duel, First, json!({"type": "name", "name": "Ann"})), "ok");
    let mut duel = played(duel, "B3 B4 A1");
    assert_eq!([First, Second].map(|seat| say(&mut duel, seat, "offer", "rematch")), ["ok", "ok"]);
    let snapshot = duel.snapshot(First);
    assert_eq!(
        (snapshot.round, snapshot.to_place, duel.seat_of("Ann")),
        (2, vec![2, 1], Some(Second))
    );
}

#[test]
fn a_solo_rematch_hides_other_planes() {
    let mut solo = new("planes-solo", json!(null));
    let layouts = [(); 2].map(|()| {
        assert_eq!(ask(&mut solo, First, json!({"type": "resign"})), "ok");
        let layout = solo.snapshot(First).boards[0].pieces.clone();
        assert_eq!(say(&mut solo, First, "offer", "rematch"), "ok");
        layout
    });
    assert!(layouts[0].len() == 3 && layouts[0] != layouts[1]);
}

#[test]
fn a_bot_grants_a_takeback_and_declines_a_draw() {
    let reply = |offer| {
        let mut game = played(new("reversi", json!(null)), "f5 d6");
        assert_eq!(say(&mut game, First, "offer", offer), "ok");
        let (engine, generator) = (&mut AnyEngine::default(), &mut Generator::new(1));
        game.bot_request(Second, Level::Easy, engine, generator, &mut Limits::new(100))
    };
    assert_eq!(reply("takeback"), Some(Request::Accept { offer: Offer::Takeback }));
    assert_eq!(reply("draw"), Some(Request::Decline { offer: Offer::Draw }));
}
