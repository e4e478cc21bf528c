//! Bombing planes.

use crate::cli::{Flags, Opponent, usage};
use crate::play::Program;
use anyhow::{Context, Result};
use grid_games::AnyRules;
use plane_rules::{Repeats, Reveal, Rules};
use std::path::PathBuf;

// The flags of planes alone.
#[allow(missing_docs)]
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Options {
    /// How many planes
    #[arg(long, global = true)]
    planes: Option<usize>,
    /// A drawing of the plane, with H for the head and x for the body
    #[arg(long, global = true, value_name = "FILE")]
    shape: Option<PathBuf>,
    /// A kill shows the whole plane
    #[arg(long, global = true)]
    reveal: bool,
    /// A repeated shot: refused or wasted
    #[arg(long, global = true)]
    repeats: Option<Repeats>,
    /// The second player gets a last shot
    #[arg(long, global = true)]
    equal_turns: bool,
}

impl Options {
    /// The rules that the flags ask for.
    pub fn rules(&self, flags: &Flags) -> Result<Rules> {
        let mut rules: Rules = flags.preset()?.unwrap_or_default();
        if let Some(path) = &self.shape {
            let read = || anyhow::Ok(grid_formats::decode(&std::fs::read(path)?).parse()?);
            rules = rules.with_shape(read().context(path.display().to_string())?);
        }
        rules =
            rules.with_size(flags.size.unwrap_or(rules.size())).with_equal_turns(self.equal_turns);
        rules = rules.with_reveal(if self.reveal { Reveal::Plane } else { Reveal::Nothing });
        rules = rules.with_repeats(self.repeats.unwrap_or(Repeats::Refused));
        rules.with_planes(self.planes.unwrap_or(rules.planes())).map_err(usage)
    }
}

impl Program for Options {
    const OPPONENTS: &[Opponent] = &[Opponent::Solo, Opponent::Bot, Opponent::Person];

    fn any_rules(&self, flags: &Flags) -> Result<AnyRules> {
        self.rules(flags).map(AnyRules::of::<plane_rules::Duel>)
    }
}
