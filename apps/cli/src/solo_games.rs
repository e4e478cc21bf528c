//! The `selfplay` command of the hidden games.

use crate::cli::{Files, Flags};
use crate::limits::LimitFlags;
use crate::output::{Output, progress};
use anyhow::{Result, anyhow, ensure};
use grid_core::hidden::{Layout, SelfPlay, Tactics};
use grid_core::{Budget, Level, text};
use serde_json::json;
use std::{ops::ControlFlow, path::PathBuf};

/// The bot shoots at uniformly drawn layouts, or at those of a file
#[derive(Debug, clap::Args)]
pub(crate) struct Series {
    /// How many games
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// Play every layout once
    #[arg(long, conflicts_with = "games")]
    all: bool,
    /// Play each layout in a file once: a line has the names of one layout's pieces
    #[arg(long, value_name = "FILE", conflicts_with_all = ["games", "all"])]
    layouts: Option<PathBuf>,
}

impl Series {
    pub(crate) fn run<R: Tactics>(
        &self,
        rules: &R,
        level: Level,
        flags: &Flags,
        output: &mut Output,
    ) -> Result<()> {
        let layouts = self.layouts.clone().map(|file| read(file, rules, output)).transpose()?;
        let games = layouts.as_ref().map_or(self.games, |layouts| layouts.len() as u64);
        let (seed, bar) = (flags.seed()?, progress((!self.all).then_some(games), "games"));
        let mut budget = Budget::unlimited().with_hook(move |nodes| {
            bar.set_position(nodes / SelfPlay::<R>::NODES_PER_GAME);
            ControlFlow::Continue(())
        });
        let (mut series, limits) =
            (SelfPlay::new(rules, level, seed), flags.limits.for_level(level));
        if limits != LimitFlags::default() {
            series = series.with_limits(move || limits.start());
        }
        let tally = match layouts {
            Some(layouts) => series.against(layouts, &mut budget),
            None if self.all => series.all(&mut budget),
            None => series.random(games, &mut budget),
        }?;
        drop(budget);
        let (games, mean, error, worst) =
            (tally.games(), tally.mean_shots(), tally.std_error(), tally.worst());
        let json = json!({"games": games, "mean_shots": mean, "std_error": error, "worst": worst, "seed": seed});
        let result = format!("{games} games: {mean:.3} ± {error:.3} shots, at worst {worst}");
        Ok(output.report(json, format!("{level}, {result}\nSeed: {seed}"))?)
    }
}

/// The layouts of a file. A bad line is reported, and the rest are kept.
fn read<R: Tactics>(file: PathBuf, rules: &R, output: &mut Output) -> Result<Vec<Layout<R>>> {
    let parse = |line: &str| {
        let line = text::normalize(line);
        let names = line.split([' ', ',', ';']).filter(|name| !name.is_empty());
        anyhow::Ok(Layout::new(rules, names.map(str::parse).collect::<Result<Vec<_>, _>>()?)?)
    };
    let mut layouts = Vec::new();
    output.each_file(&Files { paths: vec![file] }, |bytes, output| {
        for line in text::lines(&grid_formats::decode(&bytes)) {
            output.mark_as_read();
            match parse(line.text) {
                Ok(layout) => layouts.push(layout),
                Err(error) => output.item(Err(anyhow!("line {}: {error}", line.number)))?,
            }
        }
        Ok(())
    })?;
    ensure!(!layouts.is_empty(), "there is no layout to play");
    Ok(layouts)
}
