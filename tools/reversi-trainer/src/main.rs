//! Trains reversi's pattern evaluation: each generation plays games with the weights of the one
//! before, and fits new weights to them.

extern crate alloc;

mod games;
mod model;
#[path = "../../../crates/reversi-rules/src/search/patterns.rs"]
mod patterns;
mod samples;
mod spreads;

use anyhow::{Context, Result};
use clap::Parser;
use model::Model;
use reversi_rules::{Engine, Generator, Weights};
use std::{fs, path::PathBuf, str::FromStr};

/// The estimates of a generation that searched so deep are kept for later ones to learn from.
const LASTING_DEPTH: u32 = 4;

/// Trains reversi's weights. Run the same command again to resume it.
#[derive(Parser)]
struct Cli {
    /// Where each generation's games and weights go
    folder: PathBuf,
    /// Each generation, as GAMES:DEPTH:SOLVES:LAMBDA:EPOCHS. It searches DEPTH moves ahead, plays exactly
    /// from SOLVES empty squares, passes LAMBDA percent of each correction back a move, and goes
    /// EPOCHS times over its positions
    #[arg(required = true)]
    generations: Vec<Generation>,
    /// Decides the games and the order of the fit
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

#[derive(Clone, Copy)]
struct Generation {
    games: u32,
    depth: u32,
    solves: u32,
    lambda: u32,
    epochs: u32,
}

impl FromStr for Generation {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split(':').map(str::parse).collect::<Result<Vec<_>, _>>()?;
        let [games, depth, solves, lambda, epochs] =
            numbers.try_into().ok().context("five numbers are due")?;
        Ok(Self { games, depth, solves, lambda, epochs })
    }
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    fs::create_dir_all(&cli.folder)?;
    for number in 0..cli.generations.len() {
        let file = cli.file(number, "weights");
        if !file.exists() {
            let partial = cli.file(number, "partial");
            fs::write(&partial, cli.train(number)?)?;
            fs::rename(partial, &file)?;
        }
        eprintln!("{} is done", file.display());
    }
    Ok(())
}

impl Cli {
    fn file(&self, number: usize, kind: &str) -> PathBuf {
        self.folder.join(format!("{number}.{kind}"))
    }

    /// Who plays a generation. The first has nothing to go on but mobility.
    fn engine(&self, number: usize) -> Result<Engine> {
        let Some(before) = number.checked_sub(1) else {
            return Ok(Engine::default().with_evaluation(|position| position.moves().len() as f64));
        };
        Ok(Engine::default()
            .with_weights(Weights::from_bytes(fs::read(self.file(before, "weights"))?)?))
    }

    /// Plays a generation's games, and gives the weights file that is fitted to them.
    fn train(&self, number: usize) -> Result<Vec<u8>> {
        let generation = self.generations[number];
        let generator = |part: u32| {
            Generator::new(u64::from(self.seed) << 32 | (number as u64) << 24 | u64::from(part))
        };
        let engine = || self.engine(number);
        games::play(&self.file(number, "games"), generation, engine, |batch| generator(batch + 1))?;

        let (mut samples, generator) = (Vec::new(), &mut generator(0));
        for (earlier, played) in self.generations[..=number].iter().enumerate() {
            // Estimates go stale as the weights improve, and exact margins never do.
            let is_fresh = earlier == number || played.depth >= LASTING_DEPTH;
            let lambda = is_fresh.then_some(played.lambda as f32 / 100.0);
            for game in games::read(&self.file(earlier, "games"))? {
                samples::add(&game?, lambda, generator, &mut samples);
            }
        }
        let model = Model::fit(&mut samples, generation.epochs, generator)?;
        let rough = Weights::from_bytes(model.to_bytes(spreads::ROUGH))?;
        Ok(model.to_bytes(spreads::fit(&rough, &samples, generation.games as usize / 500)?))
    }
}
