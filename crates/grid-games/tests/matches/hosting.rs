//! What every hosted game gets from its set: names, looks and calls.

use crate::{ask, new};
use grid_games::Player::{First, Second};
use grid_games::calls::{Call, Caller};
use grid_games::serde_json::json;
use grid_games::snapshot::Hue;
use grid_games::*;

#[test]
fn a_seat_cannot_take_the_other_seats_name() {
    let (mut duel, name) = (new("planes", json!(null)), json!({"type": "name", "name": "Bo"}));
    assert_eq!(ask(&mut duel, Second, name.clone()), "ok");
    assert_eq!(ask(&mut duel, Second, name.clone()), "ok");
    assert_eq!(ask(&mut duel, First, name), "name-taken");
    assert_eq!(duel.seat_of("Bo"), Some(Second));

    let mut stored = duel.store();
    stored["names"][0] = "Bo".into();
    let twins = Match::load(&stored, 0).unwrap();
    assert_eq!((twins.seat_of("Bo"), twins.store()), (None, stored));
}

#[test]
fn red_and_black_go_with_the_preset_and_not_with_the_size() {
    for (rules, hue) in [
        (json!("red-black"), Hue::Red),
        (json!({"preset": "red-black", "size": 12, "variant": "standard"}), Hue::Red),
        (json!({"size": 10}), Hue::Black),
        (json!({"colors": "red-black"}), Hue::Red),
    ] {
        let game = new("gomoku", rules);
        let tree = Tree::load(&Tree::from_match(&game).unwrap().store()).unwrap();
        let file = tree.write(files::Format::Json).unwrap();
        let read = files::read(&file[..], files::Expected::Any).next().unwrap().unwrap();
        assert_eq!(read.rules(), *game.rules());
        let random = Match::random(game.rules().clone(), 2, 1).unwrap();
        for game in
            [Match::load(&game.store(), 0).unwrap(), tree.to_match(0).unwrap(), random, game]
        {
            assert_eq!(game.snapshot(First).look.black, hue, "{:?}", game.rules());
        }
    }
    // As version 1 stores the preset, with no word of colours.
    assert_eq!(new("gomoku", json!("red-black")).store()["rules"].get("colors"), None);
}

#[test]
fn each_action_has_a_number_of_its_own() {
    for rules in Games::default().iter() {
        let game = AnyGame::new(rules, &mut Generator::new(1)).unwrap();
        for action in game.view(First).arrays().unwrap().actions {
            assert_eq!(game.parse(&action.to_string()), Ok(action));
        }
    }
}

#[test]
fn a_call_is_held_to_the_callers_memory_and_reports_its_progress() {
    let (engine, generator) = (&mut AnyEngine::default(), &mut Generator::new(1));
    let reports = std::cell::Cell::new(0);
    let count = |_: &str| reports.set(reports.get() + 1);
    let caller = &mut Caller::new(engine, generator, &|| Some(Millis(0)));
    caller.report = Some(&count);
    caller.most_memory = 1 << 20;
    assert_eq!(caller.limits(from_json(&json!({"memory": 1 << 30})).unwrap()).memory(), 1 << 20);

    let game = new("reversi", json!(null));
    let hint = Call::from_json(&json!({"type": "hint", "limits": {"depth": 3}})).unwrap();
    let hints: Hints = serde_json::from_str(&game.ask(hint, caller).unwrap()).unwrap();
    assert_eq!((hints.depth, reports.get(), hints.untrained), (3, 3, !cfg!(feature = "weights")));
    assert_eq!(game.ask(Call::Undo { seat: None }, caller).unwrap_err().code(), "malformed");
    let refusal =
        Call::from_json(&json!({"type": "hint", "limits": {"depth": "far"}})).unwrap_err();
    assert!(refusal.to_string().starts_with("field `limits.depth`"), "{refusal}");
}

#[test]
fn four_in_a_row_is_an_option_that_the_threat_solvers_refuse() {
    let game = crate::played(new("gomoku", json!({"size": 6, "length": 4})), "a1 f6 b1 f5 c1 a6");
    assert_eq!(Match::load(&game.store(), 0).unwrap().rules().options()["length"], "4");
    assert!(game.rules().explain().contains(&"4 or more in a row wins.".into()));
    assert_eq!(game.vcf(&mut Budget::default()).unwrap_err().code(), "needs-five");
    let hints = game.hint(First, &mut AnyEngine::default(), &mut Limits::new(1_000)).unwrap();
    assert_eq!((&*hints.moves[0].action, &*hints.moves[0].text), ("d1", "win in 1"));
    assert_eq!(
        AnyRules::from_json("gomoku", &json!({"preset": "renju", "length": 4})).unwrap_err().code(),
        "bad-option"
    );
}
