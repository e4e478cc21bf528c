use crate::{common::run, every_cell};
use serde_json::json;

#[test]
fn two_people_play_reversi_to_its_end_and_a_refusal_costs_nothing() {
    let ran = run(
        "reversi --opponent person",
        &"a1 what d3 c3 undo C3 b3 d2 e1 d6 d7 e3 f4".replace(' ', "\r\n"),
    );
    for expected in [
        "Refused: a1 flips nothing.",
        "Refused: `what` is not a move",
        "Taken back.",
        "Black wins (one colour is gone).",
        "Seed: ",
    ] {
        assert!(ran.out.contains(expected), "{expected} is not in {}", ran.out);
    }
    assert_eq!(ran.status, 0);
}

#[test]
fn a_forced_pass_is_announced_and_undone_with_the_move_before_it() {
    let out = run(
        "reversi --opponent person --seed 1",
        &"d3 c3 b3 b2 f5 a3 a1 c1 undo c1".replace(' ', "\n"),
    )
    .out;
    assert_eq!(
        out.matches("White plays c1 and flips 1. Black has no move and passes.").count(),
        2,
        "{out}"
    );
}

#[test]
fn undo_against_the_bot_takes_back_both_moves() {
    let lines = run("gomoku --level easy --nodes 20000 --seed 1 --json", "h8\nhint\nundo\n").json();
    let views: Vec<_> = lines.iter().filter_map(|line| line.get("view")).collect();
    assert!(views.len() == 3 && views[0] == views[2] && views[0] != views[1]);
    assert!(
        lines
            .iter()
            .any(|line| line["message"].as_str().is_some_and(|text| text.starts_with("Hint: ")))
    );
}

#[test]
fn an_opening_is_played_by_words() {
    let out = run(
        "gomoku --opening swap2 --opponent person",
        &"h8 h9 i9 a1 add-two a1 a2 take-white giveup".replace(' ', "\n"),
    )
    .out;
    assert!(
        out.contains("You can type take-black, take-white, add-two.")
            && out.contains("swaps to white")
            && out.contains("Black wins (resignation)"),
        "{out}"
    );
}

#[test]
fn a_solo_game_of_planes_ends_in_a_rank_that_tells_of_hints() {
    let last_line =
        |input: &str| run("planes --seed 1", input).out.lines().last().unwrap().to_owned();
    let plain = last_line(&every_cell());
    assert!(plain.starts_with("You win in ") && plain.contains("Rank: "), "{plain}");
    assert_eq!(
        last_line(&format!("hint\nundo\n{}", every_cell())),
        format!("{} (with hints).", plain.trim_end_matches('.'))
    );
}

#[test]
fn giving_up_shows_the_planes_and_only_then_the_seed() {
    let out = run("planes", "c4\ngiveup\n").out;
    let (before, after) = out.split_once("gives up").unwrap();
    assert!(
        !before.contains('#')
            && !before.contains("Seed")
            && after.contains('#')
            && after.contains("Seed: ")
    );
}

#[test]
fn a_whole_sea_battle_is_played_under_each_preset() {
    for preset in ["russian", "beginner", "american", "salvo"] {
        let ran = run(
            &format!("sea-battle --rules {preset} --level easy --seed 1 --json"),
            &every_cell(),
        );
        assert_eq!(
            (ran.status, &ran.json().last().unwrap()["status"]["over"]["reason"]),
            (0, &json!("all-down")),
            "{preset}"
        );
    }
}

#[test]
fn two_people_by_lines_see_neither_fleet() {
    let out = run("sea-battle --opponent person --seed 1", "a1\nb2\ncurrent\nc3\n").out;
    assert!(out.contains("Second's ships") && !out.contains('#'));
}

#[test]
fn russian_labels_are_read_and_written_in_every_message() {
    let out = run("sea-battle --labels cyrillic --opponent solo --seed 1", "б7\nБ7\nz1\n").out;
    assert!(
        out.contains("fires at Б7: ")
            && out.contains("Б7 is already shot")
            && out.contains("such as Б7"),
        "{out}"
    );
}

#[test]
fn analyze_ranks_the_shots_on_a_chart() {
    let lines = run("planes analyze - --top 2 --nodes 3000000 --json", "start\nA1=kill\n").json();
    let best = &lines[0]["moves"][0];
    assert!(
        lines[0]["moves"][1].is_object()
            && lines[0]["moves"][2].is_null()
            && lines[0]["nodes"].is_u64()
    );
    assert!(
        best["exact"] == true
            && best["line"][0] == best["move"]
            && best["value"].as_f64() > Some(0.0),
        "{best}"
    );
    assert!(lines[1]["error"].as_str().unwrap().contains("no layout agrees"));
}

#[test]
fn an_even_opening_passes_over_a_lopsided_one() {
    let start = |flags| {
        let line = format!("reversi --opening 6 --seed 2 --json --opponent person {flags}");
        run(&line, "").json().remove(1)["view"].take()
    };
    let even = start("--even");
    assert!(even.is_object() && even != start(""));
}

#[test]
fn a_hidden_games_selfplay_keeps_to_the_limits() {
    let mean = |flags| {
        run(&format!("planes selfplay --games 30 --seed 1 --json {flags}"), "").json()[0]["mean_shots"].as_f64().unwrap()
    };
    assert!(mean("--level expert --nodes 20000") < mean("--level expert --nodes 0"));
}

#[test]
fn rules_with_no_layout_are_an_error() {
    let ran = run("sea-battle --size 6", "");
    assert!(ran.status == 1 && ran.err.contains("no layout"), "{ran:?}");
}
