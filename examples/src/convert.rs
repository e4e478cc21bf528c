//! The `convert` command.

use crate::cli::usage;
use crate::output::{Output, json_line};
use crate::replay::{Input, Recorded, advice};
use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;
use grid_core::read::{Reading, Remark};
use grid_core::sgf;
use std::io::{self, IsTerminal};

/// What `convert` writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// With variations, comments and marks.
    Sgf,
    /// Our record, or our tree if there are variations or comments.
    Json,
    /// A game a line.
    #[value(alias = "transcript")]
    Moves,
    /// The position at the end, on one line.
    #[value(alias = "obf")]
    Position,
    /// For reversi.
    Ggf,
    /// For gomoku.
    Psq,
    /// A RenLib library, for gomoku.
    #[value(alias = "renlib")]
    Lib,
}

/// Write the games of any files in another format, to standard output
#[derive(Debug, clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
}

impl Convert {
    /// Writes each game of each file.
    pub fn run<G: Recorded>(&self, options: &G::Options, output: &mut Output) -> Result<()> {
        let formats = [&[Format::Sgf, Format::Json], G::FORMATS].concat();
        if !formats.contains(&self.to) {
            let values = formats.iter().filter_map(Format::to_possible_value);
            let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
            return Err(usage(format!("{} is written as {}", G::NAME, names.join(", "))));
        } else if self.to == Format::Lib && (output.is_json() || io::stdout().is_terminal()) {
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
            match self.bytes(reading, written) {
                Ok(bytes) => {
                    written += 1;
                    output.file(&bytes, self.to == Format::Json)
                }
                Err(error) => output.item(Err(anyhow!("game {number}: {error}"))),
            }
        })
    }

    fn bytes<G: Recorded>(&self, reading: Reading<G>, written: usize) -> Result<Vec<u8>> {
        ensure!(
            self.to != Format::Lib || written == 0,
            "a RenLib library holds one tree, and has it"
        );
        Ok(match (self.to, &reading.tree) {
            (Format::Sgf, Some(tree)) => sgf::write_tree(tree).into(),
            (Format::Sgf, None) => sgf::write_sheet(&reading.sheet).into(),
            (Format::Json, Some(tree)) => (json_line(tree) + "\n").into(),
            (Format::Json, None) => (json_line(&reading.sheet.history) + "\n").into(),
            (format, _) => G::write(reading, format)?,
        })
    }
}
