//! Play sea battle, and ask where to shoot next.

use crate::cli;
use crate::games::{hidden, sea_battle::Options};
use std::process::ExitCode;

/// Sea battle. The presets are russian, beginner, american and salvo.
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
