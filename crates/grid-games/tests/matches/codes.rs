//! Clients translate and branch on these codes, so none may change.

use crate::{ask, new, played, small_duel};
use grid_games::Player::{First, Second};
use grid_games::serde_json::json;
use grid_games::*;

#[test]
fn refused_requests_keep_their_codes() {
    let action = |action: &str| json!({"type": "action", "action": action});
    let offer = |offer: &str| json!({"type": "offer", "offer": offer});
    let place = |cell: &str| json!({"type": "place", "cell": cell});
    let othello = new("reversi", json!(null));
    let renju = played(new("gomoku", json!("renju")), "f8 a1 g8 a2 h6 a3 h7 a4");
    let mut placing = new("sea-battle", json!(null));
    assert_eq!(ask(&mut placing, First, place("A1")), "ok");
    let mut offered = renju.clone();
    assert_eq!(ask(&mut offered, Second, offer("draw")), "ok");
    for (game, seat, request, code) in [
        (&othello, First, action("a1"), "flips-nothing"),
        (&othello, First, action("d4"), "occupied"),
        (&othello, First, action("z9"), "off-board"),
        (&othello, First, action("pass"), "cannot-pass"),
        (&othello, First, action("what"), "unreadable"),
        (&othello, Second, action("f5"), "out-of-turn"),
        (&othello, First, json!({"type": "fill"}), "not-placing"),
        (&othello, First, json!({"type": "dance"}), "malformed"),
        (&othello, First, json!({"type": "name", "name": "two\nlines"}), "bad-name"),
        (&othello, First, offer("takeback"), "nothing-to-undo"),
        (&othello, First, offer("rematch"), "not-over"),
        (&othello, First, json!({"type": "accept", "offer": "draw"}), "no-offer"),
        (&offered, First, offer("takeback"), "offer-pending"),
        (&renju, First, action("h8"), "double-three"),
        (&renju, First, action("take-white"), "not-due"),
        (&placing, First, action("A1"), "still-placing"),
        (&placing, First, place("A2"), "overlaps"),
        (&placing, First, place("B2"), "touches"),
        (&placing, First, place("C10"), "off-board"),
        (&placing, First, json!({"type": "place", "cell": "J1", "length": 4}), "none-left"),
        (&placing, First, json!({"type": "remove", "cell": "J1"}), "no-piece"),
        (&placing, First, json!({"type": "ready"}), "unfinished"),
        (&new("sea-battle", json!({"size": 6})), First, json!({"type": "layout"}), "no-layout"),
        (&played(small_duel(json!({})), "B3"), First, action("B3"), "already-shot"),
        (&played(small_duel(json!({})), "B3"), First, offer("takeback"), "no-takeback"),
        (
            &played(small_duel(json!({"turns": "salvo"})), "B3"),
            First,
            action("B3"),
            "already-called",
        ),
        (&played(small_duel(json!({})), "B3 B4 A1"), Second, action("B3"), "game-over"),
        (&new("planes-solo", json!(null)), Second, json!({"type": "resign"}), "no-opponent"),
    ] {
        assert_eq!(ask(&mut game.clone(), seat, request), code);
    }
}

#[test]
fn what_the_host_is_refused_keeps_its_codes() {
    let (reversi, usual) = (AnyRules::new("reversi").unwrap(), Settings::default());
    let game = new("reversi", json!(null));
    let foreign = AnyAction::of::<plane_rules::Duel>(Default::default());
    let refusals = [
        (AnyRules::new("chess").err(), "unknown-game"),
        (AnyRules::preset("planes", "russian").err(), "unknown-preset"),
        (reversi.with_options([("fleet", "1")]).err(), "unknown-option"),
        (reversi.with_options([("size", "7")]).err(), "bad-option"),
        (Match::with_settings(reversi.clone(), 1, usual.with_first(Second)).err(), "first-begins"),
        (
            Match::with_settings(
                reversi.clone(),
                1,
                usual.with_clock(TimeControl::PerMove(Millis(0))),
            )
            .err(),
            "bad-clock",
        ),
        (game.history().unwrap().check(foreign).err(), "other-game"),
        (game.heat(First, &mut Budget::default()).err(), "nothing-hidden"),
        (
            Match::load(&json!({"match_of": "planes", "later": 1, "version": 2}), 0).err(),
            "unknown-version",
        ),
    ];
    for (refusal, code) in refusals {
        assert_eq!(refusal.unwrap().code(), code);
    }
}

#[test]
fn a_refusal_has_its_cells_and_values_and_quotes_no_control_character() {
    let refusal =
        played(new("gomoku", json!("renju")), "f8 a1 g8 a2 h6 a3 h7 a4").play("h8").unwrap_err();
    assert_eq!(
        json!(refusal),
        json!({"error": "h8 is forbidden to black: double three", "code": "double-three", "cells": ["h8"], "values": {"color": "black"}})
    );
    let hostile = "\u{1b}[2J\n";
    for refusal in [
        AnyRules::new(hostile).unwrap_err(),
        AnyRules::from_json("planes", &json!({hostile: 1})).unwrap_err(),
        AnyRules::from_json("planes", &json!({"planes": hostile})).unwrap_err(),
        Request::from_json(&json!({"type": "ready", hostile: 1})).unwrap_err(),
        Match::load(&json!({"version": 1, "game": "reversi", hostile: 1}), 0).unwrap_err(),
    ] {
        assert!(!refusal.to_string().contains(char::is_control), "{refusal:?}");
    }
}
