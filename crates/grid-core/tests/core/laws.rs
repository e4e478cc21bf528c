use crate::connect_four::{ConnectFour, Fault};
use grid_core::laws::Laws;
use grid_core::{Budget, Game, perft};

#[test]
fn a_new_game_keeps_the_laws() {
    Laws::<ConnectFour>::new(|_| None, 0..=7).check().unwrap();
}

#[test]
fn columns_are_encoded_and_a_lopsided_observation_is_caught() {
    let check = |fault| Laws::<ConnectFour>::new(move |_| fault, 0..=7).check_encoding();
    check(None).unwrap();
    let violation = check(Some(Fault::HidesAColumn)).unwrap_err().to_string();
    assert!(violation.starts_with("FlipColumns does not map the game"), "{violation}");
}

#[test]
fn the_laws_catch_each_fault() {
    for (fault, law) in [
        (Fault::RefusalChangesTheTurn, "refusing 7 changed the game"),
        (Fault::ListsFullColumns, "`play` and the list disagree"),
        (Fault::EndsTwice, "a game can end twice"),
        (Fault::ViewIsStale, "the first view has another status"),
    ] {
        let violation =
            Laws::<ConnectFour>::new(|_| Some(fault), 0..=7).check().unwrap_err().to_string();
        assert!(violation.starts_with(law), "{violation}");
    }
}

/// Seven columns are open until one is full, and each is full in one line of six moves.
#[test]
fn perft_counts_connect_four() {
    let Ok(game) = ConnectFour::start(&None);
    assert_eq!(perft(&game, 7, &mut Budget::unlimited()), Ok(7u64.pow(7) - 7));
}
