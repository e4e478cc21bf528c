//! The programs that `grid` takes as its first argument.

mod gomoku;
mod gtp;
mod nboard;
mod pbrain;
mod planes;
mod referee;
mod reversi;
mod sea_battle;

use clap::Parser;
use std::{env, ffi::OsString, process::ExitCode};

/// Grid games in the terminal, with their engines and a referee.
#[derive(Parser)]
#[command(name = "grid", version)]
enum Program {
    Reversi(reversi::Cli),
    Gomoku(gomoku::Cli),
    Planes(planes::Cli),
    SeaBattle(sea_battle::Cli),
    Gtp(gtp::Cli),
    Nboard(nboard::Cli),
    Pbrain(pbrain::Cli),
    Referee(referee::Cli),
}

/// Runs `grid` with the arguments of this process.
pub fn main() -> ExitCode {
    run(env::args_os().skip(1))
}

/// Runs `grid NAME` with the arguments of this process.
pub fn main_of(name: &str) -> ExitCode {
    run([name.into()].into_iter().chain(env::args_os().skip(1)))
}

fn run(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    match Program::parse_from(["grid".into()].into_iter().chain(arguments)) {
        Program::Reversi(cli) => reversi::main(cli),
        Program::Gomoku(cli) => gomoku::main(cli),
        Program::Planes(cli) => planes::main(cli),
        Program::SeaBattle(cli) => sea_battle::main(cli),
        Program::Gtp(cli) => gtp::main(cli),
        Program::Nboard(cli) => nboard::main(cli),
        Program::Pbrain(cli) => pbrain::main(cli),
        Program::Referee(cli) => referee::main(cli),
    }
}
