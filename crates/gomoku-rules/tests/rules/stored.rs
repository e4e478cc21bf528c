//! Stored games: the version 1 fixtures, and what reading checks.

use crate::{history, played};
use gomoku_rules::{
    Ending, Game, Gomoku, History, Opening, Passing, Penalty, Player, Rules, Setup, View, Viewer,
};
use serde_json::{Value, json};

const OFFERS: &str = "h8 h9 h7 take-black h6 declare-3 take-white i8 i9";
const WON: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

fn tournament() -> Rules {
    let rules = Rules::RENJU.with_penalty(Penalty::Loses).with_passing(Passing::Allowed);
    rules.with_move_limit(Some(200)).with_opening(Opening::Soosyrv8).unwrap()
}

#[test]
fn version_1_records_open() {
    let open = |text| serde_json::from_str::<History<Gomoku>>(text).unwrap();
    let mut resigned = history(tournament(), &format!("{OFFERS} j10 i9 g8 pass g7"));
    resigned.end(Ending::Resign(Player::First)).unwrap();
    assert_eq!(open(include_str!("../fixtures/v1/record.json")), resigned);
    let set_up = history(Rules::CARO, "a1 / b2 c3 / white / 7x5; d4 g5");
    assert_eq!(open(include_str!("../fixtures/v1/record-set-up.json")), set_up);
}

#[test]
fn version_1_views_open() {
    let open = |text| serde_json::from_str::<View>(text).unwrap();
    let offering = played(tournament(), OFFERS).view(Viewer::Spectator);
    assert_eq!(open(include_str!("../fixtures/v1/view-opening.json")), offering);
    let won = played(Rules::RED_BLACK, WON).view(Player::First);
    assert_eq!(open(include_str!("../fixtures/v1/view-won.json")), won);
}

fn loads_with(game: &Gomoku, pointer: &str, value: Value) -> bool {
    let mut stored = json!(game);
    *stored.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value::<View>(stored).is_ok()
}

#[test]
fn a_stored_opening_must_follow_from_its_actions() {
    let game = played(tournament(), OFFERS);
    assert!(loads_with(&game, "/black", json!("first")));
    for (pointer, value) in [
        ("/black", json!("second")),
        ("/opening/2", json!("h5")),
        ("/opening/5", json!("declare-9")),
        ("/opening", json!(null)),
        ("/offered", json!(["i8", "i7"])),
        ("/decision", json!("keep")),
        ("/position/rows/0", json!("X--------------")),
        ("/rules/opening", json!("rif")),
    ] {
        assert!(!loads_with(&game, pointer, value), "{pointer}");
    }
}

#[test]
fn a_stored_result_must_follow_from_the_last_stone() {
    let game = played(Rules::RED_BLACK, WON);
    assert!(loads_with(&game, "/last_stone", json!("c1")));
    for (pointer, value) in [
        ("/status", json!({"turn": "second"})),
        ("/status/over/outcome", json!("draw")),
        ("/last_stone", json!("a2")),
        ("/last_stone", json!("j10")),
        ("/last_stone", json!(null)),
        ("/position/rows/0", json!("OOOOO-----")),
        ("/passes", json!(65535)),
        ("/passes_in_a_row", json!(1)),
        ("/rules/size", json!("15x15")),
    ] {
        assert!(!loads_with(&game, pointer, value), "{pointer}");
    }
}

#[test]
fn stored_rules_are_checked_and_need_only_a_variant_and_a_size() {
    let read = |rules| serde_json::from_value::<Setup>(json!({"rules": rules})).ok();
    assert_eq!(read(json!({"variant": "renju", "size": "15"})), Some(Rules::RENJU.into()));
    assert_eq!(read(json!({"variant": "renju", "size": "4"})), None);
    assert_eq!(read(json!({"variant": "renju", "size": "19", "opening": "rif"})), None);
}

#[test]
fn an_event_keeps_its_winning_lines_and_refuses_stones_that_are_on_none() {
    let stored = r#"{"player":"first","action":"e1","stone":"black","swapped":false,"winning_line":["a1","b1","c1","d1","e1","d2","c3","b4","a5"]}"#;
    let event: gomoku_rules::Event = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_string(&event).unwrap(), stored);
    assert!(serde_json::from_str::<gomoku_rules::Event>(&stored.replace("a5", "z26")).is_err());
}
