//! Reversi.

use crate::cli::{Flags, usage};
use crate::play::Program;
use anyhow::Result;
use grid_games::AnyRules;
use reversi_rules::{Centre, Rules};

// Reversi's own flags.
#[allow(missing_docs)]
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Options {
    /// The first four discs: crossed or parallel
    #[arg(long, global = true)]
    centre: Option<Centre>,
    /// Begin after so many random moves [default: 0; 4 for selfplay]
    #[arg(long, global = true, value_name = "MOVES")]
    opening: Option<usize>,
}

impl Options {
    /// The rules that the flags ask for.
    pub fn rules(&self, flags: &Flags) -> Result<Rules> {
        let rules: Rules = flags.preset()?.unwrap_or_default();
        let rules = self.centre.map_or(rules, |centre| rules.with_centre(centre));
        rules.with_size(flags.size.unwrap_or(rules.size())).map_err(usage)
    }
}

impl Program for Options {
    fn any_rules(&self, flags: &Flags) -> Result<AnyRules> {
        self.rules(flags).map(AnyRules::Reversi)
    }

    fn random_moves(&self) -> Option<usize> {
        self.opening
    }
}
