//! The referee of our own games, on standard input and output. `docs/referee.md` describes the messages.

use crate::{cli, output::input_lines};
use grid_games::{Games, referee};
use serde_json::Value;
use std::{process::ExitCode, time::Instant};

/// A referee on standard input and output, in JSON lines.
#[derive(clap::Args)]
pub(crate) struct Cli {}

pub(crate) fn main(_: Cli) -> ExitCode {
    cli::run(true, |output| {
        let origin = Instant::now();
        let mut answer = referee(Games::default(), cli::fresh_seed()?, || origin.elapsed().into());
        for line in input_lines() {
            let line = line?;
            if !line.trim().is_empty() {
                output.report(answer(&line).parse::<Value>()?, "")?;
            }
        }
        Ok(())
    })
}
