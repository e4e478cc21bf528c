//! Books, kept reviews and diagrams, and flags that a command has no use for.

use crate::common::{Ran, run};
use serde_json::json;

/// Runs a command line in which `FILE` is a file with some text.
fn with_file(line: &str, text: &str, input: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    run(&line.replace("FILE", file.path().to_str().unwrap()), input)
}

#[test]
fn explore_counts_for_the_side_to_move_and_reports_a_bad_game() {
    let ran = run("reversi explore - --at c4 --json", "d3c3b3d2e1d6d7e3f4\nf5f6\nf5f5\nf5d6\n");
    let (lines, keys) = (ran.json(), ["move", "games", "wins", "draws", "losses"]);
    assert_eq!((ran.status, lines[0]["error"].is_string()), (1, true));
    assert_eq!(json!(keys.map(|key| &lines[1]["moves"][0][key])), json!(["c3", 2, 0, 0, 1]));
    assert_eq!(run("reversi explore - --at f5f5", "f5d6\n").status, 2);
    let larger = run("gomoku explore - --at k11 --json", "(;GM[4]SZ[20];B[kj];W[aa])").json();
    assert_eq!(larger[0]["moves"][0]["move"], "a20");
}

#[test]
fn play_and_the_engines_follow_a_book_while_it_lasts() {
    let played = with_file("gomoku --seed 1 --book FILE --json", "h8 a2 b9 o15\n", "h8\nb9\nj9\n");
    assert!(played.out.contains("a2") && played.out.contains("o15") && played.status == 0);
    let gtp =
        with_file("gtp --level easy --book FILE", "f5f4\n", "play b d3\ngenmove w\ngenmove b\n");
    assert_eq!(gtp.out.split_whitespace().nth(2), Some("e3"));
    assert_eq!(with_file("nboard --book FILE", "f5f4\n", "move F5\ngo\n").out, "=== F4\n");
    assert_eq!(with_file("pbrain --book FILE", "a15 b15\n", "START 15\nBEGIN\n").out, "OK\n0,0\n");
    assert_eq!(with_file("gtp --book FILE", "h8 h9\n", "").status, 1);
}

#[test]
fn a_game_begins_from_a_line_of_a_list_or_from_even_stones() {
    let saved = |flags: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        let line = format!("{flags} --opponent person --seed 1 --save {}", path.display());
        assert_eq!(with_file(&line, "f5d6c3d3\n", "").status, 0);
        serde_json::from_slice::<serde_json::Value>(&std::fs::read(path).unwrap()).unwrap()["actions"].take()
    };
    assert_eq!(saved("reversi --openings FILE"), json!(["f5", "d6", "c3", "d3"]));
    assert_eq!(saved("gomoku --random-opening 4 --even").as_array().unwrap().len(), 4);
}

#[test]
fn a_review_leaves_out_the_opening_and_reads_back_from_sgf() {
    let game = "d3c3b3d2e1d6d7e3f4\n";
    let review = run("reversi review - --nodes 2000 --from 7 --json", game).json().remove(0);
    assert_eq!(
        (&review["moves"][0]["move"], &review["moves"][0]["mistake"]),
        (&json!("e3"), &json!(true))
    );
    assert_eq!(review["losses"]["white"]["game"], review["moves"][0]["loss"]);
    let sgf = run("reversi review - --nodes 2000 --to sgf", game).out;
    let replayed = run("reversi replay - --json", &sgf).json().remove(0);
    assert!(replayed["moves"] == 9 && replayed["tree_moves"].as_u64() > Some(9));
}

#[test]
fn a_diagram_is_of_one_game_unless_each_has_its_line() {
    let ran = run("reversi convert - --to svg", "f5d6\nf5f6\n");
    assert_eq!((ran.status, ran.out.matches("<svg").count()), (1, 1));
    assert_eq!(run("reversi convert - --to svg --json", "f5d6\nf5f6\n").json().len(), 2);
}

#[test]
fn a_flag_that_a_command_would_ignore_is_refused() {
    for (line, flag) in [
        ("reversi selfplay --save x", "--save"),
        ("reversi --save x selfplay", "--save"),
        ("planes selfplay --well-hidden", "--well-hidden"),
        ("gomoku replay - --level hard", "--level"),
        ("reversi perft 1 --opening 2", "--opening"),
        ("reversi solve - --depth 2", "--depth"),
        ("sea-battle analyze - --load x", "--load"),
    ] {
        let ran = run(line, "");
        assert!(
            ran.status == 2 && ran.err.contains(&format!("no use for {flag}")),
            "{line}: {ran:?}"
        );
    }
    assert_eq!(run("reversi solve - --nodes 1000", "f5d6\n").status, 1);
    assert_eq!(run("reversi solve - --time 10", "f5d6\n").status, 1);
}
