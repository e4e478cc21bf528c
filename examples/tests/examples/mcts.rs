use crate::command;
use serde_json::Value;

/// The games that the search won, for each kind of game that it played.
fn wins(flags: &str) -> Vec<u64> {
    let output = command(&format!("mcts {flags} --seed 1 --json")).output().unwrap();
    let results = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    results.map(|result| result.unwrap()["wins"].as_u64().unwrap()).collect()
}

/// Random play would win 15 of 20 about one time in fifty.
#[test]
#[ignore = "exhaustive"]
fn exhaustive_mcts_beats_random_play_in_all_four_games() {
    let wins = wins("--games 20 --descents 400");
    assert!(wins.len() == 4 && wins.iter().all(|&wins| wins >= 15), "{wins:?}");
}

#[test]
fn mcts_beats_random_play_at_reversi() {
    let wins = wins("reversi --games 6 --descents 60");
    assert!(wins.len() == 1 && wins[0] >= 5, "{wins:?}");
}
