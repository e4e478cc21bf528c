//! Gomoku and its variants.

use crate::cli::{Flags, usage};
use crate::play::{Look, Program};
use anyhow::Result;
use gomoku_rules::{Opening, Passing, Penalty, Rules, Variant, formats};
use grid_games::AnyRules;

// Gomoku's own flags.
#[allow(missing_docs)]
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Options {
    /// pro, long-pro, swap-first, swap, swap2, rif, yamaguchi, soosyrv-8 or taraguchi-10
    #[arg(long, global = true)]
    opening: Option<Opening>,
    /// What wins, if not as in the preset; caro-overline is in no preset
    #[arg(long, global = true)]
    variant: Option<Variant>,
    /// How many in a row win, under freestyle or standard [default: 5]
    #[arg(long, global = true, value_name = "K")]
    length: Option<u8>,
    /// What comes of a forbidden move: refused or loses
    #[arg(long, global = true)]
    penalty: Option<Penalty>,
    /// When a player may pass: forced or allowed
    #[arg(long, global = true)]
    passing: Option<Passing>,
    /// A draw after so many moves
    #[arg(long, global = true, value_name = "MOVES")]
    move_limit: Option<u16>,
    /// Begin after so many random stones, if there is no opening rule [default: 0; 4 for selfplay]
    #[arg(long, global = true, value_name = "STONES", conflicts_with = "opening")]
    random_opening: Option<usize>,
}

impl Options {
    /// The rules that the flags ask for.
    pub fn rules(&self, flags: &Flags) -> Result<Rules> {
        let rules: Rules = flags.preset()?.unwrap_or_default();
        let rules = rules
            .with_variant(self.variant.unwrap_or(rules.variant()))
            .with_move_limit(self.move_limit);
        let rules = rules
            .with_penalty(self.penalty.unwrap_or_default())
            .with_passing(self.passing.unwrap_or_default());
        let rules = rules.with_size(flags.size.unwrap_or(rules.size())).map_err(usage)?;
        let rules = rules.with_length(self.length.unwrap_or(rules.length())).map_err(usage)?;
        rules.with_opening(self.opening.unwrap_or(rules.opening())).map_err(usage)
    }

    /// What the flags put in place of a file's own rules.
    pub fn for_files(&self, flags: &Flags) -> Result<formats::Options> {
        let given = [
            flags.rules.is_some(),
            self.variant.is_some(),
            self.length.is_some(),
            self.penalty.is_some(),
            self.passing.is_some(),
            self.move_limit.is_some(),
        ];
        let mut options = formats::Options::default();
        (options.rules, options.size, options.opening) =
            (given.contains(&true).then_some(self.rules(flags)?), flags.size, self.opening);
        Ok(options)
    }
}

impl Program for Options {
    fn any_rules(&self, flags: &Flags) -> Result<AnyRules> {
        self.rules(flags).map(AnyRules::of::<gomoku_rules::Gomoku>)
    }

    fn random_moves(&self) -> Option<usize> {
        self.random_opening.or(self.opening.map(|_| 0))
    }

    fn look(&self, flags: &Flags, rules: &AnyRules) -> Result<Look> {
        let is_unflagged = flags.size.is_none() && rules.preset_name() == Some("red-black");
        Ok(Look {
            red: is_unflagged || flags.preset()? == Some(Rules::RED_BLACK),
            ..Look::default()
        })
    }
}
