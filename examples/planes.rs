//! Play bombing planes, and ask where to bomb next.

use clap::Parser;
use examples::cli;
use examples::games::{hidden, planes::Options};
use std::process::ExitCode;

/// Bombing planes: find the heads of three hidden planes.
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
