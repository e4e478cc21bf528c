//! Files and pastes through `replay`, `convert` and the commands that take positions.

use crate::common::{command, finish, run};
use serde_json::{Value, json};
use std::path::Path;

const TREE: &str = "(;GM[4]RU[Renju]PB[Ada]PW[Bo];B[hh](;W[hg]C[Direct];B[ig])(;W[ig]))";

#[test]
fn every_sample_gives_its_answer() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/tests/fixtures/inputs");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 56);
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let [file, program, expected] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let ran = finish(command(program).arg("--json").arg(folder.join(file)), "");
        let (found, expected) = (ran.json(), serde_json::from_str::<Vec<Value>>(expected).unwrap());
        assert_eq!((ran.status, found.len()), (0, expected.len()), "{file}: {ran:?}");
        for (found, expected) in found.iter().zip(&expected) {
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(&found[key], value, "{key} of {file}");
            }
        }
    }
}

#[test]
fn a_tree_survives_each_format_that_holds_one() {
    for format in ["sgf", "json"] {
        let written = run(&format!("gomoku convert --to {format} -"), TREE);
        assert!(written.out.contains("Direct") && written.err.is_empty(), "{written:?}");
        let read = run("gomoku replay --json -", &written.out).json().remove(0);
        assert_eq!(
            [&read["moves"], &read["tree_moves"], &read["black_name"]],
            [&json!(3), &json!(4), &json!("Ada")]
        );
    }
    let main_line = run("gomoku convert --to moves -", TREE);
    assert!(main_line.out == "h8h9i9\n" && main_line.err.contains("only the main line"));
}

#[test]
fn convert_writes_each_game_and_refuses_what_a_format_cannot_hold() {
    for format in ["sgf", "ggf", "json", "moves"] {
        let written = run(&format!("reversi convert --to {format} -"), "f5d6\nf5f5\nf5f6e6\n");
        assert_eq!(written.status, 1);
        assert_eq!(run("reversi convert --to moves -", &written.out).out, "f5d6\nf5f6e6\n");
    }
    assert_eq!(run("reversi convert --to psq -", "f5").status, 2);
    assert!(run("gomoku convert --to psq -", "h8 i9 a1 pass").err.contains("only stones"));
    assert_eq!(
        run("gomoku convert --json --to position -", "h8").json(),
        [json!({"text": "h8 / / white\n"})]
    );
}

#[test]
fn an_ambiguous_list_names_the_flag_that_settles_it() {
    let replay = |flags: &str| run(&format!("gomoku replay --json {flags} -"), "h8 h9\ni8 i9\n");
    let (unsure, sure) = (replay(""), replay("--split never"));
    assert!(unsure.err.contains("--split never") && unsure.json()[0]["notes"].is_array());
    assert_eq!((unsure.json().len(), sure.json().len(), sure.err), (2, 1, String::new()));
}

#[test]
fn a_strangers_text_reaches_no_terminal_raw() {
    let named = "(;GM[4]PB[\x1b[2J\u{9b}\u{202e}]PW[Bo\nAfter 9 moves: white wins];B[hh])";
    let field = r#"{"version":1,"game":"gomoku","\u001b[2J\n\u202e":1}"#;
    for input in [named, field, r#"{"version":1,"game":"\u001b[2J"}"#, "h8 \x1b\u{202e} h9"] {
        for flags in ["", "--json"] {
            let ran = run(&format!("gomoku replay {flags} -"), input);
            let shown = ran.out + &ran.err;
            assert!(
                !shown.is_empty() && !shown.contains(['\x1b', '\u{9b}', '\u{202e}']),
                "{shown:?}"
            );
            assert!(!shown.contains("\nAfter 9") && ran.err.lines().count() <= 1, "{shown:?}");
        }
    }
    let name = &run("gomoku replay --json -", named).json()[0]["black_name"];
    assert_eq!(name, "\x1b[2J\u{9b}\u{202e}");
}
