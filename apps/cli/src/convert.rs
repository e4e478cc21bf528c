//! The `convert` command.

use crate::cli::usage;
use crate::output::Output;
use crate::replay::{Input, Recorded, advice};
use anyhow::{Result, anyhow};
use grid_formats::{Charset, Remark, WriteOptions};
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
    /// The encoding of the comments in a lib, such as gbk [default: --charset, or else UTF-8]
    #[arg(long, value_name = "CHARSET")]
    to_charset: Option<Charset>,
}

impl Convert {
    /// Writes each game of each file.
    pub fn run<G: Recorded>(&self, options: &G::Options, output: &mut Output) -> Result<()> {
        // A game of no moves can be written in every format that its kind has.
        Tree::from_match(&Match::new(AnyRules::new(G::NAME)?, 0)?)?
            .write(self.to)
            .map_err(usage)?;
        if self.to == Format::Lib && (output.is_json() || io::stdout().is_terminal()) {
            return Err(usage("a RenLib library is binary: send it to a file, without --json"));
        }
        if self.to != Format::Lib && self.to_charset.is_some() {
            return Err(usage("--to-charset is for --to lib: all else is written in UTF-8"));
        }
        let charset = self.to_charset.or(self.input.charset);
        let how = charset.into_iter().fold(WriteOptions::default(), WriteOptions::with_charset);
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
            if self.to == Format::Lib && written > 0 {
                let cause = "a RenLib library holds one tree, and has it";
                return output.item(Err(anyhow!("game {number}: {cause}")));
            }
            match Tree::from(reading).write_with(self.to, &how) {
                Ok(file) => {
                    written += 1;
                    for part in &file.left_out {
                        output.warn(format!("game {number}: {}", part.text));
                    }
                    output.file(&file.bytes, self.to)
                }
                Err(error) => output.item(Err(anyhow!("game {number}: {error}"))),
            }
        })
    }
}
