//! Running the programs.

use std::io::Write;
use std::process::{Command, Stdio};

/// What a program did.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Each line of standard output, which must all be JSON.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}")))
            .collect()
    }
}

pub const GRID: &str = env!("CARGO_BIN_EXE_grid");

/// A command line such as `reversi perft 3`, ready to start with pipes on all three streams.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(GRID);
    command
        .args(line.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs a command line on some input.
pub fn run(line: &str, input: &str) -> Ran {
    finish(&mut command(line), input)
}

/// Runs a command on some input.
pub fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The program may end without reading it all.
    std::thread::spawn(move || _ = stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}
