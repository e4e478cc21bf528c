//! What must stay the same in every release. Never change a fixture or a pinned value.

use crate::{cases, played};
use proptest::prelude::*;
use reversi_rules::{Ending, Game, History, Player, Reversi, Rules, View, Viewer};

const RECORD: &str = include_str!("../fixtures/v1/record.json");
const VIEW: &str = include_str!("../fixtures/v1/view.json");

#[test]
fn version_1_opens_whole() {
    let mut game = played("d3c3b3b2f5a3a1c1e3");
    game.end(Ending::Resign(Player::Second)).unwrap();
    assert_eq!(serde_json::from_str::<History<Reversi>>(RECORD).unwrap(), game);
    assert_eq!(serde_json::from_str::<View>(VIEW).unwrap(), game.view(Viewer::Spectator));
}

#[test]
fn a_bad_record_names_the_action_and_the_reason() {
    let fault = |from, to| {
        serde_json::from_str::<History<Reversi>>(&RECORD.replace(from, to)).unwrap_err().to_string()
    };
    assert_eq!(fault("\"b3\"", "\"d3\""), "action 3: d3 is occupied");
    assert!(
        fault("\"version\": 1", "\"version\": 2").starts_with("the record has format version 2")
    );
    assert!(fault("reversi", "gomoku").starts_with("the record is of `gomoku`"));
    assert!(fault("---OX---", "---OX--").starts_with("row 4 is not as long"));
}

#[test]
fn stored_rules_are_checked() {
    let load = serde_json::from_str::<Rules>;
    let stored = r#"{"size":"8x8","centre":"crossed","first":"white","goal":"most"}"#;
    assert_eq!(load(stored).unwrap(), Rules::WHITE_FIRST);
    assert!(load(r#"{"size":"7x7"}"#).unwrap_err().to_string().starts_with("a reversi board is"));
    assert!(load(r#"{"komi":1}"#).unwrap_err().to_string().starts_with("unknown field"));
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn damaged_data_is_refused_or_plays_on(place: usize, mark in "[-XO0-9a-j\",]?") {
        let damaged = |text: &str| {
            let place = place % text.len();
            format!("{}{mark}{}", &text[..place], &text[place + 1..])
        };
        let record = serde_json::from_str::<History<Reversi>>(&damaged(RECORD)).map(|history| history.game().clone());
        let view = serde_json::from_str::<View>(&damaged(VIEW)).map(|view| (*view).clone());
        for game in record.into_iter().chain(view) {
            prop_assert_eq!(game.legal_actions().len() == 0, game.status().is_over());
        }
    }
}
