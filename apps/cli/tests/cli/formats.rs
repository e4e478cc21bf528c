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
    assert!(main_line.out == "h8h9i9\n" && main_line.status == 0);
    assert!(
        ["variations", "comments"].iter().all(|part| main_line.err.contains(part)),
        "{main_line:?}"
    );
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
        for flags in ["replay", "replay --json", "convert --to json", "convert --to sgf --json"] {
            let ran = run(&format!("gomoku {flags} -"), input);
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

#[test]
fn convert_keeps_control_codes_only_as_escapes() {
    let game = "(;GM[4];B[hh]C[a\x1b[2Jb\u{9b}])";
    let sgf = run("gomoku convert --to sgf -", game);
    assert!(sgf.out.contains("C[a[2Jb]") && sgf.err.contains("control codes"), "{sgf:?}");
    let tree = run("gomoku convert --to json -", game).json().remove(0);
    assert_eq!(tree["notes"][0]["comment"], "a\x1b[2Jb\u{9b}");
}

#[test]
fn a_library_is_written_in_the_charset_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.sgf"), "(;GM[4];B[hh]C[黑])").unwrap();
    let convert = |flags: &str| {
        command(&format!("gomoku convert a.sgf {flags}")).current_dir(&folder).output().unwrap()
    };
    assert!(
        convert("--to lib --to-charset gbk").stdout.windows(2).any(|pair| pair == [0xba, 0xda])
    );
    assert_eq!(convert("--to sgf --to-charset gbk").status.code(), Some(2));
}

#[test]
fn wthors_lists_name_the_players_of_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut players = vec![20, 24, 1, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0];
    players.extend(format!("{:\0<20}{:\0<20}", "Ada", "Bo").bytes());
    let mut games = vec![20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0];
    games.extend([0, 0, 1, 0, 0, 0, 64, 64, 34, 33, 32, 24, 15, 64, 74, 35, 46]);
    games.resize(16 + 68, 0);
    std::fs::write(folder.path().join("a.wtb"), games).unwrap();
    std::fs::write(folder.path().join("WTHOR.JOU"), players).unwrap();
    let ran = finish(command("reversi replay --json a.wtb WTHOR.JOU").current_dir(&folder), "");
    let [game] = &ran.json()[..] else { panic!("{ran:?}") };
    assert_eq!(
        (ran.status, &game["black_name"], &game["white_name"]),
        (0, &json!("Bo"), &json!("Ada"))
    );
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(257 << 20).unwrap();
    let ran = finish(command("reversi replay").arg(file.path()), "");
    assert!(ran.status == 1 && ran.err.contains("larger than 256 MB"), "{ran:?}");
}

#[test]
fn a_stored_match_replays_as_its_game() {
    let stored = run(
        "referee",
        "{\"type\":\"new\",\"game\":\"gomoku\"}\n{\"type\":\"action\",\"seat\":\"first\",\"action\":\"h8\"}\n{\"type\":\"store\"}",
    );
    let stored = stored.json()[2]["stored"].to_string();
    assert_eq!(run("gomoku replay --json -", &stored).json()[0]["moves"], 1);
    assert!(run("reversi replay -", &stored).err.contains("is of `gomoku`"));
}
