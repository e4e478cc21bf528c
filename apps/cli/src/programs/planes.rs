//! Bombing planes.

use super::{Program, hidden};
use crate::cli::{Flags, Opponent, usage};
use crate::output::Output;
use crate::play::Table;
use anyhow::{Context, Result};
use plane_rules::{Duel, Shape};
use std::{fs, path::PathBuf};

#[derive(clap::Args)]
pub(super) struct Cli {
    #[command(flatten)]
    shared: hidden::Shared,
    /// A drawing of the plane, with H for the head and x for the body
    #[arg(long, global = true, value_name = "FILE")]
    shape: Option<PathBuf>,
    /// A kill shows the whole plane
    #[arg(long, global = true)]
    reveal: bool,
    /// The second player gets a last shot
    #[arg(long, global = true)]
    equal_turns: bool,
}

impl Program for Cli {
    fn adjust(&self, table: &mut Table) -> Result<()> {
        table.hides_well = self.shared.well_hidden;
        let mut options = Vec::new();
        if let Some(path) = &self.shape {
            let read = || anyhow::Ok(grid_formats::decode(&fs::read(path)?).parse::<Shape>()?);
            options.push(("shape", read().context(path.display().to_string())?.to_string()));
        }
        options.extend(self.reveal.then(|| ("reveal", "plane".into())));
        options.extend(self.equal_turns.then(|| ("equal_turns", "true".into())));
        table.rules = table.rules.with_options(options).map_err(usage)?;
        table.opponent = Opponent::Solo;
        Ok(())
    }

    fn run(&self, table: Table, flags: &Flags, output: &mut Output) -> Result<()> {
        let rules = *table.own_rules::<Duel>()?;
        hidden::run(self.shared.command.as_ref(), table, flags, rules, Default::default(), output)
    }
}
