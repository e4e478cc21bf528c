//! The `convert` command.

use crate::cli::usage;
use crate::output::Output;
use crate::replay::{Input, Recorded, advice};
use anyhow::{Result, anyhow};
use grid_formats::{Reading, Remark};
use grid_games::{AnyRules, Match, Tree, files::Format};
use std::io::{self, IsTerminal};

/// Write the games of any files in another format, to standard output
#[derive(Debug, clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// sgf, json, moves or position; for reversi ggf; for gomoku psq or lib
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

impl Convert {
    /// Writes each game of each file.
    pub fn run<G: Recorded>(&self, options: &G::Options, output: &mut Output) -> Result<()>
    where
        Tree: From<Reading<G>>,
    {
        // A game of no moves can be written in every format that its kind has.
        Tree::from_match(&Match::new(AnyRules::new(G::NAME)?, 0)?)?
            .write(self.to)
            .map_err(usage)?;
        if self.to == Format::Lib && (output.is_json() || io::stdout().is_terminal()) {
            return Err(usage("a RenLib library is binary: send it to a file, without --json"));
        }
        let mut written = 0;
        self.input.each::<G>(options, output, |game, number, output| {
            let reading = match game {
                Ok(reading) => reading,
                Err(error) => return output.item(Err(error)),
            };
            for remark in &reading.remarks {
                let message = format!("game {number}: {}", advice(remark));
                match remark {
                    // What is written lacks a part of what was given.
                    Remark::Dropped(_) => output.item(Err(anyhow!(message)))?,
                    _ => output.warn(message),
                }
            }
            let holds_trees =
                matches!(self.to, Format::Sgf | Format::Json | Format::Lib | Format::Position);
            if !holds_trees && reading.tree_moves() > reading.sheet.history.actions().len() {
                output.warn(format!("game {number}: this format holds only the main line"));
            }
            if self.to == Format::Lib && written > 0 {
                let cause = "a RenLib library holds one tree, and has it";
                return output.item(Err(anyhow!("game {number}: {cause}")));
            }
            match Tree::from(reading).write(self.to) {
                Ok(bytes) => {
                    written += 1;
                    output.file(&bytes, self.to == Format::Json)
                }
                Err(error) => output.item(Err(anyhow!("game {number}: {error}"))),
            }
        })
    }
}
