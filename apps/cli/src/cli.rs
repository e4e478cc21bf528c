//! The flags of every program, and its exit status.

use crate::{limits::LimitFlags, output::Output};
use anyhow::Result;
use grid_core::{Level, Player, Seed};
use std::{collections::BTreeMap, fmt, io, path::PathBuf, process::ExitCode};

/// Who takes the other seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Opponent {
    /// Someone at the same keyboard.
    Person,
    /// The computer.
    Bot,
    /// Nobody: shoot at a hidden layout.
    Solo,
}

impl Opponent {
    pub(crate) fn name(self) -> &'static str {
        ["person", "bot", "solo"][self as usize]
    }
}

// The flags of every program. A doc comment here would replace each program's own in `--help`.
#[allow(missing_docs)]
#[derive(Debug, clap::Args)]
pub struct Flags {
    /// The preset
    #[arg(long, global = true, value_name = "PRESET")]
    pub rules: Option<String>,
    /// The options of the catalogue that are given, each a flag.
    #[arg(skip)]
    pub options: BTreeMap<&'static str, String>,
    /// A number or 64 hex digits [default: a fresh one]
    #[arg(long, global = true)]
    pub seed: Option<Seed>,
    /// Who takes the other seat
    #[arg(long, global = true)]
    pub opponent: Option<Opponent>,
    /// Your seat: first or second
    #[arg(long, global = true)]
    pub side: Option<Player>,
    /// easy, medium, hard or expert [default: medium; hard for selfplay and advise]
    #[arg(long, global = true)]
    pub level: Option<Level>,
    #[command(flatten)]
    pub limits: LimitFlags,
    /// Write the record here after each move
    #[arg(long, global = true, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Resume this record
    #[arg(long, global = true, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Play by lines, not on the full screen
    #[arg(long, global = true)]
    pub plain: bool,
    /// Print one JSON object per line
    #[arg(long, global = true)]
    pub json: bool,
}

// The files of a command.
#[allow(missing_docs)]
#[derive(Debug, clap::Args)]
pub struct Files {
    /// `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    pub paths: Vec<PathBuf>,
}

impl Flags {
    /// The given seed, or a fresh one.
    pub fn seed(&self) -> Result<Seed> {
        self.seed.map_or_else(fresh_seed, Ok)
    }
}

/// A seed that nobody can guess.
pub fn fresh_seed() -> Result<Seed> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)?;
    Ok(bytes.into())
}

#[derive(Debug)]
struct Usage(String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An error in the flags, which exits with 2.
pub fn usage(error: impl fmt::Display) -> anyhow::Error {
    anyhow::Error::msg(Usage(error.to_string()))
}

/// Runs a program. It exits with 1 if anything failed, and quietly if its reader went away.
pub fn run(json: bool, program: impl FnOnce(&mut Output) -> Result<()>) -> ExitCode {
    let mut output = Output::new(json);
    match program(&mut output) {
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe) => {}
        Err(error) => {
            let _ = output.fail(format!("{error:#}"));
            if error.is::<Usage>() {
                return ExitCode::from(2);
            }
        }
        Ok(()) => {}
    }
    ExitCode::from(u8::from(output.has_failed()))
}
