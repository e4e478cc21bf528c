//! Sea battle.

use super::{Program, hidden};
use crate::cli::{Flags, usage};
use crate::output::Output;
use crate::play::{Lettering, Table};
use anyhow::Result;
use grid_games::Size;
use sea_battle_rules::{Coord, Duel, Labels};
use std::sync::Arc;

#[derive(clap::Args)]
pub(super) struct Cli {
    #[command(flatten)]
    shared: hidden::Shared,
    /// latin, cyrillic or respublika
    #[arg(long, global = true, default_value = "latin")]
    labels: Labels,
}

impl Program for Cli {
    fn adjust(&self, table: &mut Table) -> Result<()> {
        table.hides_well = self.shared.well_hidden;
        table.lettering = Some(Arc::new(self.labels));
        self.labels.check(table.rules.size()).map_err(usage)
    }

    fn run(&self, table: Table, flags: &Flags, output: &mut Output) -> Result<()> {
        let rules = *table.own_rules::<Duel>()?;
        hidden::run(self.shared.command.as_ref(), table, flags, rules, self.labels, output)
    }
}

impl Lettering for Labels {
    fn check(&self, size: Size) -> Result<()> {
        Labels::check(*self, size).map_err(usage)
    }

    fn edges(&self, size: Size) -> Option<[Vec<String>; 2]> {
        let columns = (0..size.width()).map(|column| self.column(column)).collect();
        let rows = (0..size.height()).map(|row| self.row(row)).collect();
        (*self != Self::Latin).then_some([columns, rows])
    }

    fn rename(&self, cell: &str) -> Option<String> {
        cell.parse::<Coord>().ok().filter(|_| *self != Self::Latin).map(|at| self.show(at))
    }

    fn read(&self, typed: &str) -> Result<String> {
        Ok(self.parse(typed)?.to_string())
    }
}
