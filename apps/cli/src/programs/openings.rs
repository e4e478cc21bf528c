//! The flags that choose how a board game begins, and what its bot follows.

use crate::book;
use crate::cli::usage;
use crate::play::Table;
use anyhow::Result;
use std::{path::PathBuf, sync::Arc};

// A doc comment here would replace each program's own in `--help`.
#[derive(Debug, clap::Args)]
pub(super) struct Openings {
    /// Draw only random openings that the expert finds even
    #[arg(long, global = true, requires = "random_opening")]
    pub(super) even: bool,
    /// Begin with a random line of this file, such as a list of XOT openings
    #[arg(long, global = true, value_name = "FILE", conflicts_with_all = ["random_opening", "load"])]
    openings: Option<PathBuf>,
    /// The bot follows the games or the tree in this file while they last
    #[arg(long, global = true, value_name = "FILE")]
    book: Option<PathBuf>,
}

impl Openings {
    /// Loads the files. A list of openings takes the place of the table's random moves.
    pub(super) fn apply(&self, table: &mut Table) -> Result<()> {
        if [&self.openings, &self.book].into_iter().flatten().any(|path| path.as_os_str() == "-") {
            return Err(usage("standard input is for the moves, so give the book in a file"));
        }
        let load = |path: &Option<PathBuf>| {
            path.as_ref().map(|path| book::load(path, &table.rules).map(Arc::new)).transpose()
        };
        (table.lines, table.book) = (load(&self.openings)?, load(&self.book)?);
        Ok(())
    }
}
