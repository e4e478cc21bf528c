use crate::common::{self, run};
use serde_json::{Value, json};

fn replies(requests: &[Value]) -> Vec<Value> {
    let ran =
        run("referee", &requests.iter().map(|request| format!("{request}\n")).collect::<String>());
    assert_eq!((ran.status, ran.json().len()), (0, requests.len()));
    ran.json()
}

#[test]
fn the_manuals_exchanges_are_what_the_referee_says() {
    let lines = |mark| {
        include_str!("../../../../docs/referee.md")
            .lines()
            .filter_map(|line| line.strip_prefix(mark))
            .map(|line| line.parse().unwrap())
            .collect::<Vec<Value>>()
    };
    assert!(lines("> ").len() >= 6);
    assert_eq!(replies(&lines("> ")), lines("< "));
}

#[test]
fn a_bad_request_gets_an_error_and_changes_nothing() {
    for (game, action) in
        [("reversi", "f5"), ("gomoku", "h8"), ("planes", "C4"), ("sea-battle", "C4")]
    {
        let start = [
            json!({"type": "new", "game": game, "seed": "1"}),
            json!({"type": "layout", "seat": "first"}),
            json!({"type": "layout", "seat": "second"}),
        ];
        let bad = [
            json!("nonsense"),
            json!({"type": "action", "seat": "second", "action": action}),
            json!({"type": "action", "seat": "first", "action": "z26"}),
            json!({"type": "action", "seat": "first", "action": action, "twice": true}),
            json!({"type": "layout", "seat": "first"}),
            json!({"type": "new", "game": "chess"}),
            json!({"type": "new", "game": game, "rules": "unheard-of"}),
        ];
        let rest = [
            json!({"type": "action", "seat": "first", "action": action}),
            json!({"type": "record"}),
        ];
        let (clean, noisy) =
            (replies(&[&start[..], &rest].concat()), replies(&[&start[..], &bad, &rest].concat()));
        assert!(noisy[3..10].iter().all(|reply| reply["error"].is_string()), "{noisy:?}");
        assert_eq!((&noisy[10..], &clean[4]["record"]["actions"]), (&clean[3..], &json!([action])));
    }
    assert!(
        run("referee", "{\n\n{\"type\":\"record\"}")
            .json()
            .iter()
            .map(|reply| reply["error"].is_string())
            .eq([true, true])
    );
}

#[test]
fn rules_given_as_an_object_default_what_they_leave_out() {
    for (game, preset, object) in [
        ("reversi", "anti", json!({"goal": "fewest"})),
        ("planes", "standard", json!({"planes": 3})),
        ("sea-battle", "beginner", json!({"fleet": "4,1,1,1,1"})),
    ] {
        assert!(first_record(game, &object)["setup"].is_object());
        assert_eq!(first_record(game, &object), first_record(game, &json!(preset)));
    }
}

/// The record of a game that has just begun.
fn first_record(game: &str, rules: &Value) -> Value {
    let new = json!({"type": "new", "game": game, "rules": rules, "seed": "1"});
    let layouts = ["first", "second"].map(|seat| json!({"type": "layout", "seat": seat}));
    replies(&[&[new][..], &layouts, &[json!({"type": "record"})]].concat())[3]["record"].clone()
}

#[test]
fn the_rules_in_a_record_start_the_same_game_again() {
    for (game, preset, pointer) in
        [("gomoku", "renju", "/setup/rules"), ("sea-battle", "salvo", "/setup/layouts/0/rules")]
    {
        let named = first_record(game, &json!(preset));
        assert_eq!(first_record(game, named.pointer(pointer).unwrap()), named);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_script_plays_a_sea_battle_and_no_seat_is_sent_the_others_fleet() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/referee/sea_battle.py");
    let output = std::process::Command::new("python3")
        .arg(script)
        .args([common::GRID, "referee"])
        .output()
        .unwrap();
    assert!(output.status.success());
    let replies: Vec<Value> = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let end =
        replies.iter().position(|reply| reply["status"]["over"]["reason"] == "all-down").unwrap();

    for (owner, fleet) in [("first", &replies[1]["layout"]), ("second", &replies[2]["layout"])] {
        // A single deck is written as its cell, as a shot is, so the longer ships stand for the fleet.
        let mut afloat: Vec<sea_battle_rules::Ship> =
            serde_json::from_value(fleet.clone()).unwrap();
        afloat.retain(|ship| ship.length() > 1);
        let (mut shots, mut seen_by_owner) = (Vec::new(), 0);
        for reply in &replies[..end] {
            if reply["event"]["player"].is_string() && reply["event"]["player"] != owner {
                shots.push(reply["event"]["at"].as_str().unwrap().parse().unwrap());
                afloat.retain(|ship| !ship.cells().all(|cell| shots.contains(&cell)));
            }
            let shown =
                afloat.iter().any(|ship| reply.to_string().contains(&json!(ship).to_string()));
            assert!(!shown || reply["to"] == owner, "{reply}");
            seen_by_owner += usize::from(shown);
        }
        assert!(seen_by_owner > 20);
    }
}

#[test]
fn a_stored_match_goes_on_in_another_referee_with_snapshots_hints_and_a_bot() {
    for game in ["reversi", "gomoku", "planes", "sea-battle"] {
        let bot = |seat| json!({"type": "bot", "seat": seat, "level": "easy"});
        let new = json!({"type": "new", "game": game, "rules": {"size": 10}, "seed": "1"});
        let snapshot = json!({"type": "snapshot", "seat": "first"});
        let before = replies(&[
            new,
            bot("first"),
            bot("second"),
            snapshot.clone(),
            json!({"type": "store"}),
        ]);
        let after = replies(&[
            json!({"type": "load", "stored": before[4]["stored"]}),
            snapshot,
            json!({"type": "hint", "seat": "first", "top": 3, "nodes": 20_000}),
            json!({"type": "hint", "seat": "second", "top": 3}),
            json!({"type": "resign", "seat": "first"}),
            json!({"type": "offer", "seat": "first", "offer": "rematch"}),
            bot("second"),
        ]);
        assert_eq!((&after[1], &after[1]["to"]), (&before[3], &json!("first")));
        let (legal, moves) = (
            after[1]["snapshot"]["legal"].as_array().unwrap(),
            after[2]["moves"].as_array().unwrap(),
        );
        assert!(
            moves.len() == 3
                && moves
                    .iter()
                    .all(|hint| legal.contains(&hint["move"]) && hint["value"].is_number())
        );
        assert_eq!((&after[3]["code"], &after[6]["round"]), (&json!("out-of-turn"), &json!(2)));
    }
}

#[test]
fn a_sheet_is_built_piece_by_piece_and_shown_to_its_seat_alone() {
    let place = json!({"type": "place", "cell": "A9"});
    let replies = replies(&[
        json!({"type": "new", "game": "sea-battle"}),
        json!({"type": "preview", "seat": "second", "request": place}),
        json!({"type": "place", "seat": "second", "cell": "A9", "turns": 1}),
        json!({"type": "place", "seat": "second", "cell": "B8"}),
        json!({"type": "catalogue"}),
    ]);
    assert!(replies[1..4].iter().all(|reply| reply["to"] == "second"));
    assert_eq!(
        (&replies[1]["preview"]["off_board"], &replies[2]["layout"]),
        (&json!([[0, 10], [0, 11]]), &json!(["A9-D9"]))
    );
    assert_eq!(
        (&replies[3]["cells"], &replies[4]["games"][0]["name"]),
        (&json!(["B9"]), &json!("reversi"))
    );
}
