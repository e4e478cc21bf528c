//! The gomoku expert over the Gomocup protocol and its Yixin dialect.

mod board;
mod brain;
mod input;
mod settings;

use super::flags::EngineFlags;
use crate::cli;
use brain::Brain;
use gomoku_rules::{Gomoku, Level, Rules};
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
    #[command(flatten)]
    flags: EngineFlags,
}

pub(crate) fn main(Cli { rules, level, flags }: Cli) -> ExitCode {
    cli::run(false, |_| {
        let generator = flags.generator()?;
        let book = flags.book::<Gomoku>(rules)?;
        let mut brain =
            Brain::new(level, book, generator, Settings::new(rules.variant(), flags.limits));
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
