//! One tree search for all four games, through the public traits alone. It sees only its own view,
//! and draws a game that agrees with that view for each descent.

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use grid_cli::cli;
use grid_core::{Game, Generator, Player, Sample, Seed};
use std::{collections::HashMap, hash::Hash, process::ExitCode};

/// What is known of one action after one line of play.
struct Node<A> {
    visits: f64,
    /// The total reward of the player who takes the action.
    reward: f64,
    children: HashMap<A, Node<A>>,
}

impl<A: Copy + Eq + Hash> Node<A> {
    fn new() -> Self {
        Self { visits: 0.0, reward: 0.0, children: HashMap::new() }
    }

    /// Plays one game on, and returns the first player's reward, from -1 to 1.
    fn descend<G: Game<Action = A>>(&mut self, game: &mut G, generator: &mut Generator) -> f64 {
        let mut actions: Vec<A> = game.legal_actions().collect();
        generator.shuffle(&mut actions);
        let urge = |action: &A| match self.children.get(action) {
            Some(child) => {
                child.reward / child.visits + 0.5 * (self.visits.ln() / child.visits).sqrt()
            }
            None => f64::INFINITY,
        };
        let chosen = actions
            .into_iter()
            .map(|action| (urge(&action), action))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let (Some(mover), Some((_, action)), 1.0..) = (game.status().turn(), chosen, self.visits)
        else {
            self.visits += 1.0;
            return finish(game, generator);
        };
        let child = self.children.entry(action).or_insert_with(Node::new);
        let reward = game.play(action).map_or(0.0, |_| child.descend(game, generator));
        child.reward += reward * sign(mover);
        self.visits += 1.0;
        reward
    }
}

fn sign(player: Player) -> f64 {
    if player == Player::First { 1.0 } else { -1.0 }
}

/// Plays at random to the end. A quick win counts for more, and so does a slow loss.
fn finish<G: Game>(game: &mut G, generator: &mut Generator) -> f64 {
    let mut worth = 1.0;
    while generator.pick(game.legal_actions()).is_some_and(|action| game.play(action).is_ok()) {
        worth *= 0.99;
    }
    game.status().winner().map_or(0.0, sign) * worth
}

fn search<G: Sample<Action: Hash>>(
    view: &G::View,
    descents: usize,
    generator: &mut Generator,
) -> Result<G::Action> {
    let mut root = Node { visits: 1.0, ..Node::new() };
    let games = G::samples(view, generator).map_err(|error| anyhow!("{error}"))?;
    games.take(descents.max(1)).for_each(|mut game| _ = root.descend(&mut game, generator));
    let worth = |action: &G::Action| {
        root.children
            .get(action)
            .map_or(f64::MIN, |child| child.visits + child.reward / child.visits)
    };
    grid_core::GameView::legal_actions(view)
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))
        .context("there is no move")
}

/// Monte Carlo tree search against random play, seats alternated.
#[derive(Parser)]
struct Cli {
    /// The games [default: all four]
    #[arg(value_parser = NAMES)]
    names: Vec<String>,
    /// How many of each
    #[arg(long, default_value_t = 10)]
    games: usize,
    /// Descents for each move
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
    fn contest<G: Sample<Action: Hash>>(
        &self,
        start: impl Fn(&mut Generator) -> Result<G>,
    ) -> Result<[usize; 3]> {
        let (generator, mut tally) = (&mut Generator::new(self.seed), [0; 3]);
        for &seat in Player::ALL.iter().cycle().take(self.games) {
            let mut game = start(generator)?;
            while let Some(mover) = game.status().turn() {
                let action = match mover == seat {
                    true => search::<G>(&game.view(seat), self.descents, generator)?,
                    false => generator.pick(game.legal_actions()).context("there is no move")?,
                };
                game.play(action).map_err(|error| anyhow!("{error}"))?;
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
