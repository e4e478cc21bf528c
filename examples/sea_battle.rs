//! Play sea battle, and ask where to shoot next.

use clap::Parser;
use examples::cli;
use examples::games::{hidden, sea_battle::Options};
use std::process::ExitCode;

/// Sea battle. The presets are russian, beginner, american and salvo.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<hidden::Command>,
    #[command(flatten)]
    flags: cli::Flags,
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    let Cli { command, flags, options } = Cli::parse();
    cli::run(flags.json, |output| {
        hidden::run(command.as_ref(), &options, &flags, options.rules(&flags)?, output)
    })
}
