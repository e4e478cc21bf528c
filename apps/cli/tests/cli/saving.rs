use crate::common::{Ran, command, finish};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};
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

/// A game by lines that is waiting for its next command.
struct Waiting(Child, Lines<BufReader<ChildStdout>>);

impl Waiting {
    fn start(folder: &Path, line: &str) -> Self {
        let mut child = command(&format!("{line} --json")).current_dir(folder).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut waiting = Self(child, lines);
        waiting.send("");
        waiting
    }

    /// Returns what is printed up to the next board.
    fn send(&mut self, command: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{command}").unwrap();
        self.1.by_ref().map(Result::unwrap).take_while(|line| !line.contains("\"view\"")).collect()
    }

    /// The exit status, and all that is printed from now on.
    fn exit(mut self) -> (Option<i32>, String) {
        let printed = self.send("exit");
        (self.0.wait().unwrap().code(), printed)
    }
}

#[test]
fn a_save_that_failed_is_tried_again_on_leaving_and_never_called_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (here, away) = (folder.path().join("saves"), folder.path().join("away"));
    fs::create_dir(&here).unwrap();
    for comes_back in [false, true] {
        let mut game =
            Waiting::start(folder.path(), "reversi --opponent person --save saves/game.json");
        fs::rename(&here, &away).unwrap();
        assert!(game.send("f5").contains("NOT SAVED"));
        let back = || fs::rename(&away, &here).unwrap();
        comes_back.then(back);
        let (status, printed) = game.exit();
        (!comes_back).then(back);
        assert_eq!(
            (status == Some(0), printed.contains("\"saved\"")),
            (comes_back, comes_back),
            "{printed}"
        );
        assert_eq!(fs::read_to_string(here.join("game.json")).unwrap().contains("f5"), comes_back);
    }
}

#[test]
fn of_two_programs_with_one_file_the_second_is_told_and_can_save_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Waiting::start(folder.path(), "gomoku --opponent person --save game.json");
    let (mut one, mut other, mut third) = (start(), start(), start());
    assert!(!one.send("h8").contains("NOT SAVED"));
    assert!(other.send("a1").contains("another program has changed it"));
    third.send("b2");
    assert!(other.send("save\ncurrent").contains("Saved to gomoku-1.json"));
    assert_eq!([one, other, third].map(|game| game.exit().0), [Some(0), Some(0), Some(1)]);
    let holds = |file, point| fs::read_to_string(folder.path().join(file)).unwrap().contains(point);
    assert!(holds("game.json", "h8") && holds("gomoku-1.json", "a1"));
}

#[test]
fn layouts_or_an_opening_with_no_move_yet_are_a_game_to_keep() {
    for program in ["sea-battle", "planes", "reversi --opening 9", "gomoku --random-opening 3"] {
        let folder = tempfile::tempdir().unwrap();
        let run =
            |seed| run_in(folder.path(), &format!("{program} --save game.json --seed {seed}"), "");
        let saved = || fs::read(folder.path().join("game.json")).unwrap();
        let (status, first) = (run(1).status, saved());
        assert!(
            status == 0 && run(2).err.contains("an unfinished game") && saved() == first,
            "{program}"
        );
    }
}

#[test]
#[cfg(unix)]
fn saving_keeps_a_files_mode_and_leaves_no_draft_behind() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    fs::write(path(".game.json.saving"), "left by a kill").unwrap();
    let usual = mode(".game.json.saving");
    run_in(folder.path(), "gomoku --opponent person --save game.json", "h8\n");
    assert_eq!((mode("game.json"), fs::read_dir(&folder).unwrap().count()), (usual, 1));
    for (own, status) in [(0o640, 0), (0o444, 1)] {
        fs::set_permissions(path("game.json"), PermissionsExt::from_mode(own)).unwrap();
        let ran = run_in(
            folder.path(),
            "gomoku --opponent person --load game.json --save game.json",
            "h9\n",
        );
        assert_eq!((ran.status, mode("game.json")), (status, own));
    }
}

#[test]
fn a_strangers_record_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    for record in
        [r#"{"version":1,"game":"\u001b[2J"}"#, r#"{"version":1,"game":"planes","\u001b[2J":1}"#]
    {
        fs::write(folder.path().join("game.json"), record).unwrap();
        for flags in
            ["--load game.json", "--save game.json", "replay game.json", "analyze game.json"]
        {
            let ran = run_in(folder.path(), &format!("planes {flags}"), "");
            assert!(
                ran.status == 1
                    && ran.err.contains("[2J")
                    && !(ran.out + &ran.err).contains('\u{1b}')
            );
        }
    }
}

#[test]
fn a_drawn_opening_is_saved_as_moves_that_cannot_be_taken_back() {
    for (program, flag) in [("reversi", "--opening"), ("gomoku", "--random-opening")] {
        let folder = tempfile::tempdir().unwrap();
        let line = format!("{program} {flag} 5 --seed 1 --save game.json");
        let played = run_in(folder.path(), &line, "undo\n").out;
        assert!(played.contains("White to move") && played.contains("nothing to undo"), "{played}");
        let replayed = run_in(folder.path(), &format!("{program} replay --json game.json"), "");
        assert_eq!(replayed.json()[0]["moves"], 5);
    }
}

#[test]
fn the_hard_bot_and_whoever_asks_get_another_layout_than_the_seeds_uniform_one() {
    let setup = |flags: &str| {
        let folder = tempfile::tempdir().unwrap();
        run_in(folder.path(), &format!("sea-battle --seed 1 --save game.json {flags}"), "");
        let record = fs::read_to_string(folder.path().join("game.json")).unwrap();
        record.parse::<serde_json::Value>().unwrap()["setup"].take()
    };
    let uniform = setup("--level medium");
    for (flags, changed) in [("--level hard", [false, true]), ("--well-hidden", [true, false])] {
        let other = setup(flags);
        assert_eq!([0, 1].map(|seat| other["layouts"][seat] != uniform["layouts"][seat]), changed);
    }
    assert_ne!(setup("--opponent solo"), setup("--opponent solo --well-hidden"));
}
