use crate::common::{command, run};
use serde_json::json;

#[test]
fn replay_reports_each_game_and_a_bad_one_in_its_place() {
    let ran = run("reversi replay --json -", "d3c3b3d2e1d6d7e3f4\nf5f5\nd3c3b3b2f5a3a1c1e3\n");
    let error = "-: game 2, line 2, move 2, `f5`: f5 is occupied";
    assert_eq!(
        ran.json(),
        [
            json!({"moves": 9, "over": true, "winner": "black", "black": 64, "white": 0, "black_name": null, "white_name": null, "tree_moves": 9}),
            json!({"error": error}),
            json!({"moves": 9, "over": false, "winner": null, "black": 6, "white": 7, "black_name": null, "white_name": null, "tree_moves": 9}),
        ]
    );
    assert_eq!((ran.status, ran.err), (1, format!("error: {error}\n")));
}

#[test]
fn a_missing_file_fails_and_the_rest_still_run() {
    let ran = run("gomoku replay --json no-such-file -", "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    assert_eq!(
        (ran.status, &ran.json()[1]),
        (
            1,
            &json!({"moves": 9, "over": true, "winner": "black", "black_name": null, "white_name": null, "tree_moves": 9})
        )
    );
    assert!(ran.err.starts_with("error: no-such-file: "));
}

#[test]
fn an_empty_file_is_an_error() {
    for command in ["reversi replay", "gomoku vcf", "planes advise", "sea-battle replay"] {
        let ran = run(&format!("{command} --json -"), "");
        assert!(ran.status == 1 && ran.err.starts_with("error: -: there is no"), "{ran:?}");
        assert!(matches!(&ran.json()[..], [only] if only["error"].is_string()), "{ran:?}");
    }
}

#[test]
fn a_files_own_size_holds_unless_a_flag_is_given() {
    let status =
        |flags: &str| run(&format!("gomoku replay {flags} -"), "(;GM[4]SZ[20];B[ta])").status;
    assert_eq!([status(""), status("--rules renju"), status("--size 15")], [0, 0, 1]);
}

#[test]
fn a_usage_error_exits_with_2() {
    for line in [
        "reversi --rules chess",
        "reversi --size 7",
        "reversi --opponent solo",
        "reversi perft",
        "gomoku --opening rif --size 19",
        "gomoku --seed x",
        "planes --planes 65",
        "sea-battle --labels respublika --size 12",
    ] {
        let ran = run(line, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{line}");
        assert!(ran.err.starts_with("error: "), "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command("reversi replay -").spawn().unwrap();
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), b"f5\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn perft_and_solve_follow_the_flags() {
    assert_eq!(run("reversi perft 5 --json", "").json(), [json!({"leaves": 1396})]);
    assert_eq!(run("reversi --size 6 perft 5 --json", "").json(), [json!({"leaves": 1364})]);
    let score = |rules: &str| {
        run(&format!("reversi solve --json --rules {rules} -"), "# 4x4\n-----OX--XO----- X\n")
            .json()[0]["score"]
            .clone()
    };
    assert_eq!([score("othello"), score("anti")], [-10, 4]);
}

#[test]
fn forbidden_and_vcf_answer_each_line() {
    let ran =
        run("gomoku forbidden --json -", "f8 g8 h6 h7 / a1\n\nf8 g8 h6 h7 / e8 / black\nh8 / h8\n");
    assert_eq!(ran.json()[..2], [json!({"forbidden": ["h8"]}), json!({"forbidden": []})]);
    assert!(ran.status == 1 && ran.err.starts_with("error: -: line 4: "));
    let lines = run("gomoku vcf --json -", "b2 c2 d2 / o15 / black\nb2 / o15\n").json();
    assert_eq!(lines, [json!({"line": ["e2"]}), json!({"line": null})]);
}

#[test]
fn vct_tells_a_win_from_none_and_from_running_out_of_budget() {
    let vct = |flags| run(&format!("gomoku vct --json {flags} -"), "f8 g8 h6 h7 / a1 / black\n");
    let line = &vct("--rules standard --attacks 2").json()[0]["line"];
    assert_eq!((&line[0], line.as_array().unwrap().len()), (&json!("h8"), 3));
    assert_eq!(vct("--attacks 2").json(), [json!({"line": null})]);
    let stopped = vct("--nodes 1");
    assert!(stopped.status == 1 && stopped.json()[0]["error"].is_string(), "{stopped:?}");
}

#[test]
fn a_gomoku_review_points_out_missed_and_allowed_wins() {
    let review =
        |flags| run(&format!("gomoku review --nodes 2000 {flags} -"), "f1 a15 g1 o15 h1 a13 o13");
    let moves = &review("--json").json()[0]["moves"];
    assert!(moves[5]["allowed_win"] == true && moves[6]["missed_win"] == true, "{moves}");
    assert!(moves[6]["move"] == "o13" && moves[6]["loss"].as_f64() > Some(0.0));
    let text = review("").out;
    assert!(text.contains("6. white's a13 allowed a win in 2: "), "{text}");
    assert!(text.contains("7. black's o13 missed a win in 2: "), "{text}");
}

#[test]
fn advice_counts_layouts_and_a_contradiction_is_no_error() {
    let ran = run("planes advise --json --level medium -", "start\nH7=miss F2=hurt\nA1=kill\n");
    let field = |key: &str| ran.json().iter().map(|line| line[key].clone()).collect::<Vec<_>>();
    assert_eq!(
        (ran.status, field("layouts"), field("exact")),
        (0, vec![json!("66816"), json!("9447"), json!("0")], vec![json!(true); 3])
    );
    assert!(field("best")[1].is_string() && field("best")[2].is_null());
    let advice =
        run("sea-battle advise --json --size 3x1 --fleet 2 --labels cyrillic -", "А1=ранил")
            .json()
            .remove(0);
    assert_eq!([&advice["layouts"], &advice["best"]], ["1", "Б1"]);
}

#[test]
fn selfplay_repeats_for_a_seed() {
    for (line, games) in [
        ("reversi selfplay --level easy --against random --games 5", 5),
        ("gomoku selfplay --level easy --against easy --games 3", 3),
        ("planes selfplay --level medium --size 8 --all", 328),
        ("sea-battle selfplay --level easy --games 4", 4),
    ] {
        let tally = || run(&format!("{line} --seed 1 --json"), "").json().remove(0);
        let first = tally();
        assert_eq!((&first["games"], &first), (&json!(games), &tally()), "{line}");
        match ["wins", "draws", "losses"].iter().map(|key| first[key].as_u64()).sum::<Option<u64>>()
        {
            Some(sum) => assert_eq!(sum, games),
            None => assert!(
                first["mean_shots"].as_f64() <= first["worst"].as_f64()
                    && first["std_error"].as_f64() > Some(0.0)
            ),
        }
    }
}

#[test]
fn analyze_and_review_take_a_games_moves() {
    let best = |line: &str, moves| run(line, moves).json()[0]["moves"][0]["move"].clone();
    assert_eq!(best("reversi analyze --json --depth 2 -", "d3c3b3d2e1d6d7e3"), "f4");
    assert_eq!(best("gomoku analyze --json --nodes 2000 -", "a1 c3 a2 d5 a3 h8 a4 k9"), "a5");
    let review = run("reversi review --json --depth 2 -", "d3c3b3d2e1d6d7e3f4").json();
    assert_eq!(review[0]["moves"][7]["value"], -64.0);
}

#[test]
fn the_manuals_record_replays() {
    let record = include_str!("../../../../docs/formats.md")
        .split("```")
        .nth(1)
        .unwrap()
        .trim_start_matches("json");
    assert_eq!(
        run("reversi replay --json -", record).json(),
        [
            json!({"moves": 2, "over": true, "winner": "white", "black": 3, "white": 3, "black_name": null, "white_name": null, "tree_moves": 2})
        ]
    );
}

#[test]
fn a_review_draws_the_lead_and_names_the_opening_or_the_wins_let_slip() {
    let reversi = run("reversi review --depth 2 -", "d3c3b3d2e1d6d7e3f4").out;
    assert!(
        reversi.starts_with("Opening: Diagonal") && reversi.contains("|#############"),
        "{reversi}"
    );
    let gomoku = run("gomoku review --nodes 2000 -", "h8 h9 i8 i9 j8 a1 a15").out;
    assert!(gomoku.contains("7. black's a15 missed a win in 2: "), "{gomoku}");
}

#[test]
fn four_in_a_row_is_played_and_the_threat_solvers_refuse_it() {
    let (flags, moves) = ("gomoku --size 6 --length 4", "a1\na2\nb1\nb2\nc1\nc2\nd1\n");
    assert!(
        run(&format!("{flags} --opponent person"), moves).out.contains("Black wins (4 in a row)")
    );
    assert_eq!(run(&format!("{flags} replay --json -"), moves).json()[0]["winner"], "black");
    let series = run(
        &format!("{flags} selfplay --json --seed 1 --games 4 --level medium --against random"),
        "",
    );
    assert_eq!(series.json()[0]["wins"], 4);
    for command in ["vcf", "vct"] {
        let ran = run(&format!("{flags} {command} -"), "a1 b1 / c3");
        assert!(ran.status == 1 && ran.err.contains("only for five in a row"), "{ran:?}");
    }
    assert_eq!(run("gomoku --rules renju --length 4", "").status, 2);
}

#[test]
fn selfplay_shoots_at_the_layouts_of_a_file_and_names_a_bad_one() {
    let flags = "sea-battle --size 4 --fleet 2,1 selfplay --json --level medium --layouts -";
    let ran = run(flags, "\u{feff}A1-A2 C4\r\n# a comment\nA1-A2 B2\nd1-d2, a4\n");
    assert!(ran.status == 1 && ran.err.contains("line 3") && ran.err.contains("touch"), "{ran:?}");
    assert_eq!(ran.json()[1]["games"], 2);
}

#[test]
fn a_bare_ranking_shows_no_percentage() {
    let analyze =
        |nodes| run(&format!("sea-battle analyze - --top 2 --nodes {nodes}"), "E5=hit").out;
    assert!(analyze(0).contains("rank 2") && !analyze(0).contains('%'), "{}", analyze(0));
    assert!(!analyze(20_000).contains("100.0%"));
}
