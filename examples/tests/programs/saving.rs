use crate::common::{Ran, command, finish};
use std::io::{BufRead, BufReader, Write};
use std::{fs, path::Path};

fn run_in(folder: &Path, line: &str, input: &str) -> Ran {
    finish(command(line).current_dir(folder), input)
}

fn last_view(ran: &Ran) -> serde_json::Value {
    ran.json().into_iter().filter_map(|line| line.get("view").cloned()).next_back().unwrap()
}

#[test]
fn a_killed_game_resumes_with_no_move_lost() {
    for (program, moves) in [
        ("reversi", "f5\n"),
        ("gomoku", "h8\na1\n"),
        ("planes", "c4\nd5\n"),
        ("sea-battle", "a1\nb2\n"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut child =
            command(&format!("{program} --level easy --seed 1 --json --save game.json"))
                .current_dir(&folder)
                .spawn()
                .unwrap();
        child.stdin.as_mut().unwrap().write_all(moves.as_bytes()).unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(|line| line.unwrap().parse::<serde_json::Value>().unwrap());
        let shown =
            lines.filter_map(|line| line.get("view").cloned()).nth(moves.lines().count()).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();

        let resumed = run_in(
            folder.path(),
            &format!("{program} --json --load game.json --save game.json"),
            "",
        );
        assert_eq!(last_view(&resumed), shown, "{program}");
        run_in(folder.path(), &format!("{program} --load game.json --save game.json"), "giveup\n");
        let replayed = run_in(folder.path(), &format!("{program} replay --json game.json"), "")
            .json()
            .remove(0);
        assert!(replayed["over"] == true && replayed["moves"].as_u64() >= Some(2), "{replayed}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_damaged_or_foreign_file_gives_its_reason_and_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, run) =
        (folder.path().join("game.json"), |line| run_in(folder.path(), line, "f5\nd6\n"));
    run("reversi --opponent person --save game.json");
    let good = fs::read_to_string(&path).unwrap();
    for (damaged, reason) in [
        (good[..50].to_owned(), "cannot be read as a saved game: EOF"),
        (good.replace("d6", "a1"), "action 2: a1 flips nothing"),
        (good.replace("\"version\":1", "\"version\":9"), "format version 9"),
        (good.replace("reversi", "gomoku"), "the record is of `gomoku`"),
    ] {
        fs::write(&path, &damaged).unwrap();
        for line in ["reversi --load game.json --save game.json", "reversi --save game.json"] {
            let ran = run(line);
            assert!(
                ran.status == 1 && ran.err.contains("game.json") && ran.err.contains(reason),
                "{ran:?}"
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
        }
    }
}

#[test]
fn a_new_game_replaces_a_finished_one_and_never_an_unfinished_one() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str, input| {
        run_in(folder.path(), &format!("planes --save game.json {flags}"), input)
    };
    assert!(!run("", "c4\n").out.contains("Seed"), "the seed gives away a game that can go on");
    assert!(run("", "").err.contains("resume that with --load game.json"));
    assert_eq!([run("--load game.json", "giveup\n").status, run("", "").status], [0, 0]);
}

#[test]
fn saving_without_a_name_takes_one_that_is_free() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["gomoku-1.json", "gomoku-2.json"] {
        assert!(
            run_in(folder.path(), "gomoku --opponent person", "save\nh8\n")
                .out
                .contains(&format!("Saved: {name}"))
        );
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().contains("h8"));
    }
}
