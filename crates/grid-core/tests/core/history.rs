use crate::connect_four::ConnectFour;
use grid_core::{Budget, Ending, Game, History, Player, Record, RecordHeader, ReplayError, Stop};
use std::ops::ControlFlow;

fn played(actions: &[u8]) -> History<ConnectFour> {
    History::replay(&Record::new(None, actions.to_vec(), None)).unwrap()
}

#[test]
fn undo_and_redo_step_over_an_ending_and_each_action() {
    let mut game = played(&[3, 4]);
    game.end(Ending::Abort).unwrap();
    let ended = game.clone();
    assert_eq!([(); 4].map(|()| game.undo()), [true, true, true, false]);
    assert_eq!(game.game(), played(&[]).game());
    assert_eq!([(); 4].map(|()| game.redo()), [true, true, true, false]);
    assert_eq!(game, ended);
}

#[test]
fn a_new_action_empties_the_redo_list_and_a_refused_one_does_not() {
    let mut game = played(&[3, 4, 5]);
    assert!(game.undo_turn(Player::Second) && game.actions() == [3]);
    assert!(game.play(9).is_err() && game.redo());
    assert!(game.play(0).is_ok() && !game.redo());
    assert!(!played(&[3]).undo_turn(Player::Second));
}

#[test]
fn a_turn_is_redone_up_to_the_players_next_choice() {
    let mut game = played(&[3, 4, 5, 6]);
    assert!(game.undo_turn(Player::First) && game.undo_turn(Player::First));
    assert!(game.redo_turn(Player::First));
    assert_eq!(game, played(&[3, 4]));
    assert!(game.redo_turn(Player::First) && !game.redo_turn(Player::First));
}

#[test]
fn a_bad_record_names_the_action() {
    let error = History::<ConnectFour>::replay(&Record::new(None, vec![0; 7], None)).unwrap_err();
    assert!(matches!(error, ReplayError::Action { number: 7, action: 0, .. }));
    assert_eq!(error.to_string(), "action 7: column 0 has no room");
}

#[test]
fn the_version_is_checked_before_the_rest_is_read() {
    let later = r#"{"version": 2, "game": "connect-four", "setup": {"of": "a later kind"}}"#;
    let error = serde_json::from_str::<Record<ConnectFour>>(later).unwrap_err().to_string();
    assert!(error.starts_with("the record has format version 2, and this release reads version 1"));
    assert!(serde_json::from_str::<RecordHeader>(later).unwrap().check::<ConnectFour>().is_err());
}

#[test]
fn a_budget_allows_exactly_its_nodes_and_a_share_comes_out_of_it() {
    let mut budget = Budget::new(10);
    assert_eq!(
        budget.share(3, |share| [share.spend(3), share.spend(1)]),
        [Ok(()), Err(Stop::OverBudget)]
    );
    assert_eq!([budget.spend(6), budget.spend(1)], [Ok(()), Err(Stop::OverBudget)]);
}

#[test]
fn a_hook_that_breaks_once_stops_everything() {
    let mut budget = Budget::unlimited().with_hook(|spent| {
        if spent == 5000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(
        [budget.spend(1), budget.spend(4999), budget.spend(1)],
        [Ok(()), Err(Stop::Cancelled), Err(Stop::Cancelled)]
    );
}

#[test]
fn seeking_goes_both_ways_and_keeps_the_ending_to_redo() {
    let mut game = played(&[3, 4, 5]);
    game.end(Ending::Abort).unwrap();
    let ended = game.clone();
    assert!(!game.seek(4) && game == ended);
    for length in [1, 0, 3, 2, 3] {
        assert!(game.seek(length) && !game.seek(4));
        assert_eq!(game.game(), played(&[3, 4, 5][..length]).game());
        assert_eq!(game.events().count(), length);
    }
    assert!(game.redo() && game == ended);
}
