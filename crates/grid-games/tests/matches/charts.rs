//! Games on paper.

use crate::new;
use grid_games::serde_json::json;
use grid_games::*;

#[test]
fn a_chart_with_a_games_answers_looks_and_advises_like_the_game() {
    for (name, rules) in
        [("planes", json!({"planes": 1})), ("sea-battle", json!({"size": 5, "fleet": "3,2"}))]
    {
        let mut solo = new(&format!("{name}-solo"), rules);
        let mut chart = Chart::parse(solo.rules().clone(), "").unwrap();
        while !solo.is_over() {
            assert_eq!(chart.snapshot().boards, solo.snapshot(Player::First).boards);
            let budget = &mut Budget::default();
            assert_eq!(chart.heat(budget), solo.heat(Player::First, budget));
            let cell = chart.hint(&mut Limits::new(5_000)).unwrap().moves.remove(0).action;
            let shot = snapshot::Event::from(&solo.play(&cell).unwrap()[0]).shots.remove(0);
            assert!(chart.answers(&cell).unwrap().contains(&shot.answer), "{shot:?}");
            let before = chart.clone();
            chart.record(&cell, &shot.answer).unwrap();
            let mut undone = Chart::parse(solo.rules().clone(), &chart.to_string()).unwrap();
            assert_eq!((undone.undo(), undone), (Ok(()), before));
        }
        assert_eq!(chart.snapshot().phase, snapshot::Phase::Over);
    }
}

#[test]
fn a_chart_refuses_what_is_no_answer_and_finds_a_contradiction() {
    let mut chart = Chart::parse(AnyRules::new("planes").unwrap(), "C4=miss").unwrap();
    assert_eq!(chart.answers("A1").unwrap(), ["miss", "hurt", "kill"]);
    for (cell, answer, code) in
        [("C4", "kill", "already-shot"), ("Z1", "miss", "off-board"), ("A1", "sunk", "unreadable")]
    {
        assert_eq!(chart.record(cell, answer).unwrap_err().code(), code);
    }
    chart.record("A1", "kill").unwrap();
    assert_eq!(chart.hint(&mut Limits::new(1_000_000)).unwrap_err().code(), "contradiction");
    assert_eq!(chart.heat(&mut Budget::default()).unwrap().count, "0");
    let board_game = Chart::parse(AnyRules::new("gomoku").unwrap(), "");
    assert_eq!(board_game.unwrap_err().code(), "nothing-hidden");
}
