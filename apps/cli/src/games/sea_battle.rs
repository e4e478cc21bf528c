//! Sea battle.

use crate::cli::{Flags, Opponent, usage};
use crate::play::{Look, Program};
use anyhow::Result;
use grid_games::AnyRules;
use sea_battle_rules::{Fleet, Labels, Repeats, Rules, Sinking, Touching, Turns};

// Sea battle's own flags.
#[allow(missing_docs)]
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Options {
    /// latin, cyrillic or respublika
    #[arg(long, global = true, default_value = "latin")]
    labels: Labels,
    /// The ships' lengths, such as 4,3,3,2
    #[arg(long, global = true)]
    fleet: Option<Fleet>,
    /// Whether ships may touch: forbidden, corners or allowed
    #[arg(long, global = true)]
    touching: Option<Touching>,
    /// alternate, again-after-hit or salvo
    #[arg(long, global = true)]
    turns: Option<Turns>,
    /// What a sinking tells: length or cells
    #[arg(long, global = true)]
    sinking: Option<Sinking>,
    /// A repeated shot: refused or wasted
    #[arg(long, global = true)]
    repeats: Option<Repeats>,
}

impl Options {
    /// The rules that the flags ask for.
    pub fn rules(&self, flags: &Flags) -> Result<Rules> {
        let preset: Rules = flags.preset()?.unwrap_or_default();
        let rules = preset
            .with_size(flags.size.unwrap_or(preset.size()))
            .with_fleet(self.fleet.unwrap_or(*preset.fleet()))
            .with_touching(self.touching.unwrap_or(preset.touching()))
            .with_turns(self.turns.unwrap_or(preset.turns()))
            .with_sinking(self.sinking.unwrap_or(preset.sinking()))
            .with_repeats(self.repeats.unwrap_or(preset.repeats()));
        self.labels.check(rules.size()).map_err(usage).map(|()| rules)
    }
}

impl Program for Options {
    const OPPONENTS: &[Opponent] = &[Opponent::Bot, Opponent::Person, Opponent::Solo];

    fn any_rules(&self, flags: &Flags) -> Result<AnyRules> {
        self.rules(flags).map(AnyRules::of::<sea_battle_rules::Duel>)
    }

    fn look(&self, _: &Flags, rules: &AnyRules) -> Result<Look> {
        self.labels.check(rules.size()).map_err(usage)?;
        Ok(Look { labels: self.labels, red: false })
    }
}
