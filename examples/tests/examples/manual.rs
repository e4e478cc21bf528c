//! The commands of today's manual and of the released ones, as a shell runs them.

use crate::example;
use std::process::{Command, Stdio};
use std::{fs, path::Path};

/// Runs the examples that are built already.
const STAND_INS: &str = r#"
grid() { name=$1; shift; "$EXAMPLES/$name" "$@"; }
cargo() { while [ "$1" != --example ]; do shift; done; name=$2; shift 2; [ $# = 0 ] || shift; grid "$name" "$@"; }
"#;

/// The output of commands that must succeed, in a folder of their own.
fn shell(commands: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let named = |word: &&str| Path::new(&format!("{}.rs", word.replace('-', "_"))).exists();
    commands.split_whitespace().filter(named).for_each(|name| drop(example(name)));
    let output = Command::new("sh")
        .args(["-c", &format!("{STAND_INS}{commands}")])
        .env("EXAMPLES", example("reversi").parent().unwrap())
        .current_dir(&folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    assert!(output.status.success(), "{commands}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

#[test]
fn the_released_commands_give_what_they_gave() {
    let scripts = [
        include_str!("../../../tools/promises/0.1.1/commands.txt"),
        include_str!("../../../tools/promises/0.2.0/commands.txt"),
    ];
    for step in scripts.iter().flat_map(|script| script.split("\n$ ").skip(1)) {
        let mut lines = step.lines().filter(|line| !line.starts_with('#'));
        let command = lines.next().unwrap();
        let output = shell(command);
        for word in lines.flat_map(str::split_whitespace) {
            assert!(output.contains(word), "{command}\nlacks {word} in\n{output}");
        }
    }
}

/// The peers, which need a port, and the referee's Python client have tests of their own. The
/// measurements of the page on performance take hours.
#[test]
fn the_manuals_commands_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .chain([root.join("README.md")])
        .filter(|page| page.is_file() && !page.ends_with("performance.md"));
    let manual: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
    let blocks = manual.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let starts_a_program = |part: &str| {
        part.starts_with("grid ") || part.starts_with("cargo run") && part.contains("--example")
    };
    let commands: Vec<_> = (blocks.flat_map(str::lines))
        .filter(|line| line.split("| ").any(starts_a_program) && !line.contains("--port"))
        .collect();
    assert!(commands.len() >= 8, "{commands:?}");
    for command in commands {
        assert!(!shell(command).is_empty(), "{command}");
    }
}
