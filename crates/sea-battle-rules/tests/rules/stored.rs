use crate::{at, rules, text::mutated};
use sea_battle_rules::*;
use serde_json::{Value, from_str, from_value, json};

const RECORD: &str = include_str!("../fixtures/v1/record.json");
const SOLO: &str = include_str!("../fixtures/v1/solo.json");
const VIEWS: &str = include_str!("../fixtures/v1/views.json");

#[test]
fn version_1_records_and_views_open() {
    let duel: History<Duel> = from_str(RECORD).unwrap();
    assert_eq!((duel.game().rules(), duel.actions().len()), (&Rules::SALVO, 22));
    let viewers = [Player::First.into(), Player::Second.into(), Viewer::Spectator];
    assert_eq!(from_str::<[View; 3]>(VIEWS).unwrap(), viewers.map(|viewer| duel.view(viewer)));
    assert_eq!(json!(duel), from_str::<Value>(RECORD).unwrap());

    let solo: History<Solo> = from_str(SOLO).unwrap();
    assert_eq!(solo.status().winner(), Some(Player::First));
    assert!(from_str::<History<Duel>>(SOLO).is_err());
}

#[test]
fn a_hand_edited_save_is_refused_with_the_reason() {
    let edited = |pointer: &str, value| {
        let mut record: Value = from_str(RECORD).unwrap();
        *record.pointer_mut(&format!("/setup/layouts/0/{pointer}")).unwrap() = value;
        from_value::<History<Duel>>(record).unwrap_err().to_string()
    };
    assert_eq!(edited("pieces", json!(["A1-A5", "A3-D3"])), "the piece overlaps another at A3");
    assert_eq!(edited("pieces", json!(["A1-A5"])), "the layout lacks 4 of its pieces");
    assert_eq!(edited("rules/fleet", json!("")), "a fleet has 1 to 64 ships");
    assert_eq!(
        edited("rules/turns", json!("alternate")),
        "the setup: the two layouts have different rules"
    );
}

#[test]
fn a_view_that_no_game_gives_is_refused() {
    let [view, other, _]: [Value; 3] = from_str(VIEWS).unwrap();
    let flipped = if view["seats"][1]["shots"][0]["answer"] == "miss" { "hit" } else { "miss" };
    let other_seat = if view["first"] == "first" { "second" } else { "first" };
    for (pointer, value) in [
        ("/seats/1/layout", other["seats"][1]["layout"].clone()),
        ("/seats/0/layout", Value::Null),
        ("/seats/1/shots/0/answer", json!(flipped)),
        ("/seats/0/shots/1", view["seats"][0]["shots"][0].clone()),
        ("/seats/0/shots", json!([])),
        ("/status", json!({"over": {"outcome": "draw", "reason": "all-down"}})),
        ("/first", json!(other_seat)),
        ("/solo", json!(true)),
    ] {
        let mut changed = view.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        assert!(from_value::<View>(changed).is_err(), "{pointer}");
    }

    let mut lost = json!(Solo::new(crate::layout(&rules("1", "1"), "A1")).view(Viewer::Spectator));
    lost["seats"][0]["shots"] = json!([{"at": "A1", "answer": "miss", "shown": null}]);
    assert!(from_value::<View>(lost).is_err());
}

#[test]
fn a_half_finished_builder_and_a_chart_are_stored() {
    let mut builder = Builder::new(&Rules::RUSSIAN);
    builder.place("B2-B4".parse().unwrap()).unwrap();
    assert_eq!(from_value::<Builder>(json!(builder)).unwrap().get(at("B3")), builder.get(at("B3")));
    assert!(from_value::<Layout>(json!(builder)).is_err());
    let chart = Chart::parse(&Rules::SALVO, "A1=hit A2=sunk2 C3=?").unwrap();
    assert_eq!(from_value::<Chart>(json!(chart)).unwrap(), chart);
}

#[test]
fn no_mutated_file_panics_a_deserializer() {
    let (generator, mut opened) = (&mut Generator::new(1), 0);
    let view = from_str::<Value>(VIEWS).unwrap()[2].to_string();
    for _ in 0..2000 {
        let _ = from_str::<History<Duel>>(&mutated(RECORD, generator));
        if let Ok(view) = from_str::<View>(&mutated(&view, generator)) {
            Duel::observe(&view, &mut [0.0; 2100]).ok();
            opened += 1;
        }
    }
    assert!(opened > 10);
}
