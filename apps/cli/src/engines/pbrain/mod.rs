//! The gomoku expert over the Gomocup protocol and its Yixin dialect.

mod board;
mod brain;
mod input;
mod settings;

use super::book::BookFlag;
use crate::{cli, limits::LimitFlags};
use brain::Brain;
use gomoku_rules::{Generator, Gomoku, Level, Rules, Seed};
use input::Input;
use settings::Settings;
use std::io::{self, Write};
use std::process::ExitCode;

/// The gomoku expert over the Gomocup protocol and its Yixin dialect, on standard input and output.
#[derive(clap::Args)]
pub(crate) struct Cli {
    /// The preset that holds until `INFO rule`: freestyle, standard, renju, caro or omok
    #[arg(long, default_value = "freestyle")]
    rules: Rules,
    /// easy, medium, hard or expert
    #[arg(long, default_value = "expert")]
    level: Level,
    /// A number or 64 hex digits [default: a fresh one]
    #[arg(long)]
    seed: Option<Seed>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    book: BookFlag,
}

pub(crate) fn main(Cli { rules, level, seed, limits, book }: Cli) -> ExitCode {
    cli::run(false, |_| {
        let generator = Generator::new(seed.map_or_else(cli::fresh_seed, Ok)?);
        let book = book.load::<Gomoku>(rules)?;
        let mut brain = Brain::new(level, book, generator, Settings::new(rules.variant(), limits));
        for command in Input::listen() {
            match brain.answer(&command) {
                Ok(None) => {}
                Ok(Some(reply)) => writeln!(io::stdout(), "{reply}")?,
                Err(error) => writeln!(io::stdout(), "ERROR {error}")?,
            }
        }
        Ok(())
    })
}
