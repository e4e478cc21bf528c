//! The library's tree search plays all four games, through the public traits alone. It sees only its
//! own view, and draws a game that agrees with that view for each descent.

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use grid_cli::cli;
use grid_core::{Analyst, Generator, Level, Limits, Mcts, Player, Sample, Seed};
use std::process::ExitCode;

/// Monte Carlo tree search against random play, seats alternated.
#[derive(Parser)]
struct Cli {
    /// The games [default: all four]
    #[arg(value_parser = NAMES)]
    names: Vec<String>,
    /// How many of each
    #[arg(long, default_value_t = 10)]
    games: usize,
    /// Descents for each move, rounded up to a power of two from 128
    #[arg(long, default_value_t = 1000)]
    descents: usize,
    /// A number or 64 hex digits
    #[arg(long, default_value = "1")]
    seed: Seed,
    /// Print one JSON object per line
    #[arg(long)]
    json: bool,
}

const NAMES: [&str; 4] = ["reversi", "gomoku", "planes", "sea-battle"];

impl Cli {
    /// The search's wins, draws and losses.
    fn contest<G: Sample>(
        &self,
        start: impl Fn(&mut Generator) -> Result<G>,
    ) -> Result<[usize; 3]> {
        let (generator, mut tally) = (&mut Generator::new(self.seed), [0; 3]);
        let (mut search, depth) =
            (Mcts::<G>::default(), 1 + (self.descents.saturating_sub(1) / 64).max(1).ilog2());
        for &seat in Player::ALL.iter().cycle().take(self.games) {
            let mut game = start(generator)?;
            while let Some(mover) = game.status().turn() {
                let limits = &mut Limits::unlimited().with_depth(depth);
                let action = match mover == seat {
                    true => search.choose(&game.view(seat), Level::Expert, generator, limits),
                    false => generator.pick(game.legal_actions()),
                };
                game.play(action.context("there is no move")?)
                    .map_err(|error| anyhow!("{error}"))?;
            }
            tally[game.status().winner().map_or(1, |winner| if winner == seat { 0 } else { 2 })] +=
                1;
        }
        Ok(tally)
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    cli::run(cli.json, |output| {
        for name in NAMES
            .into_iter()
            .filter(|name| cli.names.is_empty() || cli.names.iter().any(|asked| asked == name))
        {
            // Random playouts tell little on large boards, so two of the games are small.
            let fleet = sea_battle_rules::Rules::RUSSIAN
                .with_size("6".parse()?)
                .with_fleet("3,2,2".parse()?);
            let [wins, draws, losses] = match name {
                "reversi" => cli.contest(|_| Ok(reversi_rules::Reversi::default())),
                "gomoku" => {
                    cli.contest(|_| Ok(gomoku_rules::Gomoku::new(gomoku_rules::Rules::RED_BLACK)))
                }
                "planes" => cli.contest(|generator| {
                    Ok(plane_rules::Duel::random(&Default::default(), generator)?)
                }),
                _ => {
                    cli.contest(|generator| Ok(sea_battle_rules::Duel::random(&fleet, generator)?))
                }
            }?;
            let json = serde_json::json!({"game": name, "games": cli.games, "wins": wins, "draws": draws, "losses": losses});
            output.report(json, format!("{name}: {wins} won, {draws} drawn, {losses} lost"))?;
        }
        Ok(())
    })
}
