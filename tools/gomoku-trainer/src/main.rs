//! Trains the network of gomoku's expert: it plays games with the weights that it was built with,
//! and fits new weights to them.

mod games;
mod model;
#[path = "../../../crates/gomoku-rules/src/bot/expert/evaluation/network.rs"]
mod network;
mod row;
mod samples;
#[path = "../../../crates/gomoku-rules/src/patterns/shape.rs"]
mod shape;
mod slopes;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use gomoku_rules::Generator;
use model::Model;
use std::io::{Write, stdout};
use std::{fs, path::PathBuf};

/// Trains the weights of gomoku's expert.
#[derive(Parser)]
enum Cli {
    /// Prints games of self-play, one a line
    Play {
        games: u32,
        /// The nodes for a move. With 0 the medium level plays, which needs no weights
        #[arg(long)]
        nodes: u64,
        /// Decides the openings
        #[arg(long)]
        seed: u64,
    },
    /// Fits weights to files of games
    Fit {
        /// Where the weights go
        weights: PathBuf,
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// Passes over the positions
        #[arg(long, default_value_t = 8)]
        epochs: usize,
        /// Weights to start from, in place of random ones
        #[arg(long)]
        from: Option<PathBuf>,
    },
}

fn main() -> Result<()> {
    match Cli::parse() {
        Cli::Play { games, nodes, seed } => {
            let generator = &mut Generator::new(seed);
            (0..games)
                .try_for_each(|_| Ok(writeln!(stdout(), "{}", games::play(nodes, generator)?)?))
        }
        Cli::Fit { weights, games, epochs, from } => {
            let read = |path: &PathBuf| fs::read(path).with_context(|| path.display().to_string());
            let (generator, mut samples) = (&mut Generator::new(1), Vec::new());
            let mut reader = samples::Reader::default();
            for path in &games {
                for line in String::from_utf8(read(path)?)?.lines() {
                    let game =
                        line.parse().with_context(|| format!("{}: {line}", path.display()))?;
                    samples.extend(reader.samples(&game));
                }
            }
            ensure!(samples.len() >= 1000, "{} positions are too few", samples.len());
            let mut model = match from {
                Some(path) => Model::from_bytes(&read(&path)?)?,
                None => Model::random(generator),
            };
            model.fit(&samples, epochs, generator);
            Ok(fs::write(weights, model.to_bytes())?)
        }
    }
}
