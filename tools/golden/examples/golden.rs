//! Prints the seeded games, and fails unless they are the pinned ones.
//! WebAssembly has nowhere to print, so there the exit status tells all.

use std::process::ExitCode;

fn main() -> ExitCode {
    let games = golden::games().unwrap_or_else(|error| error.to_string());
    print!("{games}");
    if games.lines().eq(golden::PINNED.lines()) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
