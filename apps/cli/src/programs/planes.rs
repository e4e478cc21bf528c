//! Play bombing planes, and ask where to bomb next.

use crate::cli;
use crate::games::{hidden, planes::Options};
use std::process::ExitCode;

/// Bombing planes: find the heads of three hidden planes.
#[derive(clap::Args)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<hidden::Command>,
    #[command(flatten)]
    flags: cli::Flags,
    #[command(flatten)]
    options: Options,
}

pub(crate) fn main(Cli { command, flags, options }: Cli) -> ExitCode {
    cli::run(flags.json, |output| {
        hidden::run(command.as_ref(), &options, &flags, options.rules(&flags)?, output)
    })
}
