//! Matches between bots in the board games.

use crate::cli::Flags;
use crate::limits::LimitFlags;
use crate::output::{Output, progress};
use crate::play::Table;
use anyhow::Result;
use grid_games::{Generator, Level};
use std::str::FromStr;

/// A bot's level, or `None` for random play.
#[derive(Clone, Copy, Debug)]
pub struct Rival(pub Option<Level>);

impl FromStr for Rival {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name == "random" {
            Ok(Self(None))
        } else {
            name.parse()
                .map(|level| Self(Some(level)))
                .map_err(|error| format!("{error} or random"))
        }
    }
}

/// Bots play each other, colours alternated
#[derive(Debug, clap::Args)]
pub struct Series {
    /// How many games
    #[arg(long, default_value_t = 10)]
    games: u64,
    /// The other bot's level, or random [default: --level]
    #[arg(long, value_name = "LEVEL")]
    against: Option<Rival>,
}

impl Series {
    /// Plays each random opening twice, once from each seat.
    pub(crate) fn run(&self, table: &Table, flags: &Flags, output: &Output) -> Result<()> {
        let (level, seed) = (flags.level.unwrap_or(Level::Hard), flags.seed()?);
        let rival = self.against.map_or(Some(level), |rival| rival.0);
        let (generator, bar) = (&mut Generator::new(seed), progress(Some(self.games), "games"));
        // The limits are the expert's if one plays, and otherwise both bots'.
        let limits = |mover| match mover {
            Level::Expert => flags.limits.or_a_second().start(),
            _ if [Some(level), rival].contains(&Some(Level::Expert)) => {
                LimitFlags::default().start()
            }
            _ => flags.limits.start(),
        };
        let mut series = grid_games::Series::new(Some(level), rival);
        while series.games < self.games {
            let opening = table.opening(4, generator)?;
            for _ in 0..(self.games - series.games).min(2) {
                series.play(opening.game().clone(), generator, limits)?;
                bar.inc(1);
            }
        }
        drop(bar);
        let grid_games::Series { games, wins, draws, losses, .. } = series;
        let (mut json, rival) = (serde_json::json!(series), rival.map_or("random", Level::name));
        json["seed"] = seed.to_string().into();
        let result = format!("{games} games: {wins} won, {draws} drawn, {losses} lost");
        Ok(output.report(json, format!("{level} against {rival}, {result}\nSeed: {seed}"))?)
    }
}
