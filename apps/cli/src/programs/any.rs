//! The commands of a game that has no program of its own. Its files are our records.

use super::Program;
use crate::analyze::{self, Top};
use crate::cli::{Files, Flags};
use crate::output::Output;
use crate::play::{self, Table};
use crate::{replay, review, selfplay};
use anyhow::Result;
use grid_games::{AnyEngine, Viewer};

/// For each search of a review, unless a limit is given.
const REVIEW_NODES: u64 = 100_000;

#[derive(clap::Args)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play in the terminal (the default)
    Play,
    /// Check each saved game
    Replay(Files),
    /// Rank the best moves at the end of each saved game
    Analyze {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        top: Top,
    },
    /// Show each move of each saved game beside the best one
    Review(Files),
    Selfplay(selfplay::Series),
}

impl Program for Cli {
    fn run(&self, table: Table, flags: &Flags, output: &mut Output) -> Result<()> {
        match self.command.as_ref().unwrap_or(&Command::Play) {
            Command::Play => play::run(table, flags, output),
            Command::Replay(files) => replay::saved(files, &table, output),
            Command::Analyze { files, top } => replay::each_saved(files, &table, output, |game| {
                let hints = game.hint(
                    game.mover()?,
                    &mut AnyEngine::default(),
                    &mut top.limits(flags.limits),
                )?;
                Ok(analyze::report(&hints, game.snapshot(Viewer::Spectator)))
            }),
            Command::Review(files) => replay::each_saved(files, &table, output, |game| {
                review::report(game, 0, flags.limits.or_nodes(REVIEW_NODES))
            }),
            Command::Selfplay(series) => series.run(&table, flags, output),
        }
    }
}
