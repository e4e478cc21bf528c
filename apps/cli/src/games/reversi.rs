//! Reversi.

use crate::cli::{Flags, usage};
use crate::play::Program;
use anyhow::Result;
use grid_games::{AnyRules, AnySetup, Budget, Generator};
use reversi_rules::{Centre, Engine, Rules};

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
    /// Draw only openings that the expert finds even
    #[arg(long, global = true, requires = "opening")]
    even: bool,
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
        self.rules(flags).map(AnyRules::of::<reversi_rules::Reversi>)
    }

    fn random_moves(&self) -> Option<usize> {
        self.opening
    }

    fn setup(&self, rules: &AnyRules, moves: usize, generator: &mut Generator) -> Result<AnySetup> {
        Ok(match rules.get::<reversi_rules::Reversi>() {
            Some(&rules) if self.even => {
                let budget = &mut Budget::unlimited();
                AnySetup::of::<reversi_rules::Reversi>(
                    Engine::default().even_opening(rules, moves, generator, budget)?,
                )
            }
            _ => AnySetup::random(rules, moves, generator)?,
        })
    }
}
