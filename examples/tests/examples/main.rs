//! The examples, run as users run them.

#[cfg(unix)]
mod manual;
mod mcts;
mod peers;

use std::process::{Command, Stdio};
use std::{env, fs, path::Path, path::PathBuf};

/// Cargo names no example's binary to a test, and builds none under `--test`. So the binary is
/// checked against the list of its sources, which cargo writes beside it.
fn example(name: &str) -> PathBuf {
    let profile = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_path_buf();
    let example = profile.join("examples").join(name);
    let binary = example.with_extension(env::consts::EXE_EXTENSION);
    let advice = "run `cargo test -p examples` with no `--test`, which builds the examples";
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).expect(advice);
    let rule = fs::read_to_string(example.with_extension("d")).expect(advice).replace("\\ ", "\0");
    for source in rule.split_whitespace().skip(1).map(|source| source.replace('\0', " ")) {
        assert!(changed(source.as_ref()) <= changed(&binary), "{source} has changed: {advice}");
    }
    binary
}

/// A command line such as `peers --join`, ready to start with pipes on all three streams.
fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(example(words.next().unwrap()));
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}
