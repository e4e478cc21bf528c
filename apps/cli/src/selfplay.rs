//! Matches between bots in the board games.

use crate::cli::Flags;
use crate::output::{Output, progress};
use crate::play::Program;
use anyhow::{Context, Result};
use grid_games::{Analyst, AnyEngine, AnyGame, Game, Generator, Level, Outcome, Player};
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
pub struct Match {
    /// How many games
    #[arg(long, default_value_t = 10)]
    games: u64,
    /// The other bot's level, or random [default: --level]
    #[arg(long, value_name = "LEVEL")]
    against: Option<Rival>,
}

impl Match {
    /// Plays each random opening twice, once from each seat.
    pub fn run(&self, program: &impl Program, flags: &Flags, output: &Output) -> Result<()> {
        let (rules, random_moves) =
            (program.any_rules(flags)?, program.random_moves().unwrap_or(4));
        let (level, seed) = (flags.level.unwrap_or(Level::Hard), flags.seed()?);
        let rival = self.against.map_or(Some(level), |rival| rival.0);
        let (mut generator, bar) = (Generator::new(seed), progress(Some(self.games), "games"));
        let [mut wins, mut draws, mut losses] = [0; 3];
        for pair in (0..self.games).step_by(2) {
            let start = AnyGame::start(&program.setup(&rules, random_moves, &mut generator)?)?;
            for (&seat, _) in Player::ALL.iter().zip(pair..self.games) {
                let level_of = |player| if player == seat { Some(level) } else { rival };
                match play(start.clone(), level_of, flags, &mut generator)? {
                    Some(Outcome::Win(winner)) if winner == seat => wins += 1,
                    Some(Outcome::Win(_)) => losses += 1,
                    _ => draws += 1,
                }
                bar.inc(1);
            }
        }
        drop(bar);
        let (games, rival) = (self.games, rival.map_or("random", Level::name));
        let json = serde_json::json!({"games": games, "wins": wins, "draws": draws, "losses": losses, "seed": seed});
        Ok(output.report(json, format!("{level} against {rival}, {games} games: {wins} won, {draws} drawn, {losses} lost\nSeed: {seed}"))?)
    }
}

/// The limits are the expert's if one plays, and otherwise both bots'.
fn play(
    mut game: AnyGame,
    level_of: impl Fn(Player) -> Option<Level>,
    flags: &Flags,
    generator: &mut Generator,
) -> Result<Option<Outcome>> {
    let mut engines: [AnyEngine; 2] = Default::default();
    while let Some(player) = game.status().turn() {
        let limits = match (level_of(player), level_of(player.other())) {
            (Some(Level::Expert), _) => flags.limits.or_a_second(),
            (_, Some(Level::Expert)) => Default::default(),
            _ => flags.limits,
        };
        let action = match level_of(player) {
            Some(level) => {
                let (view, generator) = (game.view(player), &mut Generator::new(generator.seed()));
                engines[player.index()].choose(&view, level, generator, &mut limits.start())
            }
            None => generator.pick(game.legal_actions()),
        };
        game.play(action.context("a bot has no move")?).context("a bot's move is refused")?;
    }
    Ok(game.status().outcome())
}
