//! The programs that `grid` takes as its first argument: each game in the catalogue, the engines and
//! the referee.

mod any;
mod game;
mod gomoku;
mod hidden;
mod openings;
mod planes;
mod referee;
mod reversi;
mod sea_battle;

use crate::cli;
use crate::engines::{gtp, nboard, pbrain};
use crate::play::{self, Front};
use crate::screen::Script;
use anyhow::{Context, Result};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use game::{Entry, Invocation, Program};
use grid_games::catalogue::GAMES;
use std::{env, ffi::OsString, process::ExitCode};

/// The games that have commands or flags of their own. Any other gets those of [`any::Cli`].
const OWN_PROGRAMS: [(&str, Entry); 4] = [
    ("reversi", Entry::of::<reversi::Cli>()),
    ("gomoku", Entry::of::<gomoku::Cli>()),
    ("planes", Entry::of::<planes::Cli>()),
    ("sea-battle", Entry::of::<sea_battle::Cli>()),
];

/// Grid games in the terminal, with their engines and a referee.
#[derive(Parser)]
#[command(name = "grid", version, next_display_order = 1)]
enum Tool {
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

/// Plays a command line such as `gomoku --rules renju` on a terminal in memory.
pub fn play_script(line: &str, script: &mut Script) -> Result<()> {
    let matches = command().try_get_matches_from(line.split_whitespace())?;
    let game = invocation(&matches).context("that is no game")?;
    play::run_on(game.table()?, &game.flags, Front::Screen(script)).map(drop)
}

fn entry(game: &str) -> Entry {
    let own = OWN_PROGRAMS.iter().find(|(name, _)| *name == game);
    own.map_or(Entry::of::<any::Cli>(), |&(_, entry)| entry)
}

fn command() -> clap::Command {
    let games = GAMES.iter().map(|info| entry(info.name).command(info).display_order(0));
    Tool::command().subcommands(games).no_binary_name(true).bin_name("grid")
}

fn invocation(matches: &ArgMatches) -> Option<Invocation> {
    let (name, matches) = matches.subcommand()?;
    let info = GAMES.iter().find(|info| info.name == name)?;
    Some(entry(name).invocation(info, matches).unwrap_or_else(|error| error.exit()))
}

fn run(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let matches = command().get_matches_from(arguments);
    if let Some(game) = invocation(&matches) {
        let Invocation { program, flags, .. } = &game;
        return cli::run(flags.json, |output| program.run(game.table()?, flags, output));
    }
    match Tool::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()) {
        Tool::Gtp(cli) => gtp::main(cli),
        Tool::Nboard(cli) => nboard::main(cli),
        Tool::Pbrain(cli) => pbrain::main(cli),
        Tool::Referee(cli) => referee::main(cli),
    }
}
