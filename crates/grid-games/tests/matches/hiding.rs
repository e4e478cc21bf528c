//! Well-hidden and chosen layouts, and charts that are corrected.

use crate::{ask, new};
use grid_games::serde_json::json;
use grid_games::*;

fn names(pieces: &[snapshot::Piece]) -> Vec<&str> {
    pieces.iter().map(|piece| piece.name.as_str()).collect()
}

#[test]
fn hiding_keeps_what_is_placed_and_is_ready_only_if_asked() {
    let mut duel = new("sea-battle", json!("russian"));
    assert_eq!(ask(&mut duel, Player::First, json!({"type": "place", "cell": "E3"})), "ok");
    assert_eq!(ask(&mut duel, Player::First, json!({"type": "hide"})), "ok");
    let own = &duel.snapshot(Player::First).boards[0].pieces;
    assert_eq!((own.len(), names(own)[0]), (10, "E3-E6"));
    assert!(duel.waits_for(Player::First));
    assert_eq!(ask(&mut duel, Player::First, json!({"type": "hide", "ready": true})), "ok");
    assert!(!duel.waits_for(Player::First));
}

#[test]
fn hard_and_expert_hide_well_and_the_others_at_random() {
    let duel = new("planes", json!("standard"));
    let (engine, generator) = (&mut AnyEngine::default(), &mut Generator::new(1));
    let asked = Level::ALL.iter().map(|&level| {
        duel.bot_request(Player::First, level, engine, generator, &mut Limits::new(0)).unwrap()
    });
    let (random, hide) = (Request::Layout { pieces: None }, Request::Hide { ready: true });
    assert!(asked.eq([random.clone(), random, hide.clone(), hide]));
}

#[test]
fn the_host_chooses_a_solo_layout_until_the_first_shot() {
    let mut solo = new("sea-battle-solo", json!({"fleet": "2"}));
    let layout = |ship| json!({"type": "layout", "pieces": [ship]});
    let before = solo.clone();
    assert_eq!(ask(&mut solo, Player::Second, layout("A1-A3")), "none-left");
    assert_eq!(ask(&mut solo, Player::First, layout("A1-A2")), "not-placing");
    assert!(solo == before);
    assert_eq!(ask(&mut solo, Player::Second, json!({"type": "hide", "ready": true})), "ok");
    assert_eq!(ask(&mut solo, Player::Second, layout("A1-A2")), "ok");
    solo.play("A1").unwrap();
    assert_eq!(ask(&mut solo, Player::Second, layout("B1-B2")), "no-opponent");
    solo.play("A2").unwrap();
    assert!(solo.is_over());
}

fn chart(game: &str, rules: serde_json::Value, shots: &str) -> Result<Chart, Refusal> {
    Chart::parse(AnyRules::from_json(game, &rules)?, shots)
}

#[test]
fn an_impossible_chart_is_not_over_until_it_is_mended() {
    let mut chart = chart("sea-battle", json!({"fleet": "1"}), "J1=miss C3=hit A1=sunk").unwrap();
    assert_eq!(chart.snapshot().result, None);
    assert_eq!(chart.contradiction(&mut Budget::default()), Ok(Some(2)));
    assert_eq!(chart.hint(&mut Limits::new(0)).unwrap_err().code(), "contradiction");
    assert_eq!(chart.shots()[1].answers, ["miss", "hit", "sunk1"]);
    assert_eq!(chart.change(4, "miss").unwrap_err().code(), "no-such-shot");
    let mut shorter = chart.clone();
    chart.change(2, "miss").unwrap();
    shorter.remove(2).unwrap();
    assert!(chart.snapshot().result.is_some() && shorter.snapshot().result.is_some());
}

#[test]
fn rules_with_no_layout_have_no_chart() {
    assert_eq!(chart("sea-battle", json!({"size": "6"}), "").unwrap_err().code(), "no-layout");
}

#[test]
fn a_chart_takes_the_plane_that_a_kill_showed() {
    let mut chart = chart("planes", json!({"reveal": "plane"}), "").unwrap();
    assert_eq!(names(&chart.pieces("A5", "kill").unwrap()), ["A5-up"]);
    assert_eq!(chart.pieces("A5", "hurt").unwrap(), []);
    chart.record("E5", "kill:E5-left").unwrap();
    assert_eq!(chart.pieces("E5", "kill").unwrap().len(), 4);
    assert_eq!(names(&chart.snapshot().boards[0].pieces), ["E5-left"]);
    assert_eq!(Chart::parse(chart.rules().clone(), &chart.to_string()), Ok(chart));
}

#[test]
fn a_salvo_on_too_few_nodes_is_ranked_with_no_percentage() {
    let salvo =
        chart("sea-battle", json!("salvo"), "").unwrap().salvo(&mut Limits::new(0).with_top(3));
    let told = salvo.unwrap().moves.into_iter().map(|hint| (hint.unit, hint.text));
    assert!(told.eq([1, 2, 3].map(|place| (Unit::Rank, format!("rank {place}")))));
}
