//! The `convert` command.

use crate::cli::usage;
use crate::output::Output;
use crate::replay::{Input, Recorded, advice};
use anyhow::{Result, anyhow};
use grid_formats::{Charset, Remark, WriteOptions};
use grid_games::{AnyRules, Match, Tree, files, files::Format};
use std::io::{self, IsTerminal};
use std::str::FromStr;

/// Write the games of any files in another format, to standard output
#[derive(Debug, clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// sgf, json, moves, position or svg; for reversi ggf; for gomoku psq or lib
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    /// The encoding of the comments in a lib, such as gbk [default: --charset, or else UTF-8]
    #[arg(long, value_name = "CHARSET")]
    to_charset: Option<Charset>,
}

/// A format of games, or a diagram, which cannot be read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Games(Format),
    Svg,
}

impl FromStr for Target {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.eq_ignore_ascii_case("svg") {
            true => Ok(Self::Svg),
            false => name.parse().map(Self::Games).map_err(|error| format!("{error} or svg")),
        }
    }
}

impl Convert {
    /// Writes each game of each file.
    pub fn run<G: Recorded>(&self, options: &G::Options, output: &mut Output) -> Result<()> {
        if let Target::Games(format) = self.to {
            // A game of no moves can be written in every format that its kind has.
            let blank = Tree::from_match(&Match::new(AnyRules::new(G::NAME)?, 0)?)?;
            blank.write(format).map_err(usage)?;
        }
        let is_library = self.to == Target::Games(Format::Lib);
        if is_library && (output.is_json() || io::stdout().is_terminal()) {
            return Err(usage("a RenLib library is binary: send it to a file, without --json"));
        }
        if !is_library && self.to_charset.is_some() {
            return Err(usage("--to-charset is for --to lib: all else is written in UTF-8"));
        }
        let charset = self.to_charset.or(self.input.charset);
        let how = charset.into_iter().fold(WriteOptions::default(), WriteOptions::with_charset);
        write_each::<G>(&self.input, options, output, self.to, |tree| match self.to {
            Target::Games(format) => {
                let file = tree.write_with(format, &how)?;
                Ok((file.bytes, file.left_out))
            }
            Target::Svg => Ok((tree.draw()?.into(), Vec::new())),
        })
    }
}

/// Prints the file that `write` makes of each game, and warns of what that leaves out.
pub(crate) fn write_each<G: Recorded>(
    input: &Input,
    options: &G::Options,
    output: &mut Output,
    target: Target,
    write: impl Fn(Tree) -> Result<(Vec<u8>, Vec<files::Remark>)>,
) -> Result<()> {
    let holds_one = match target {
        Target::Games(Format::Lib) => Some("a RenLib library holds one tree, and has it"),
        Target::Svg if !output.is_json() => {
            Some("a picture holds one game: --json gives one for each")
        }
        _ => None,
    };
    let mut written = 0;
    input.each::<G>(options, output, |game, number, output| {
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
        if let Some(cause) = holds_one.filter(|_| written > 0) {
            return output.item(Err(anyhow!("game {number}: {cause}")));
        }
        match write(Tree::from(reading)) {
            Ok((bytes, left_out)) => {
                written += 1;
                left_out
                    .iter()
                    .for_each(|part| output.warn(format!("game {number}: {}", part.text)));
                output.file(&bytes, target)
            }
            Err(error) => output.item(Err(anyhow!("game {number}: {error}"))),
        }
    })
}
