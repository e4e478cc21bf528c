//! The flags that every engine has.

use crate::{cli, limits::LimitFlags};
use anyhow::Result;
use grid_games::{AnyGame, AnyRules, Book, Generator, Host, Seed};
use std::path::PathBuf;

// A doc comment here would replace each engine's own in `--help`.
#[derive(clap::Args)]
pub(super) struct EngineFlags {
    /// A number or 64 hex digits, for a book and the levels below expert [default: a fresh one]
    #[arg(long)]
    seed: Option<Seed>,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
    /// Follow the games or the tree in this file while they last
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
}

/// The book that an engine follows, if it has one.
pub(super) struct Repertoire(Option<Book>);

impl EngineFlags {
    pub(super) fn generator(&self) -> Result<Generator> {
        Ok(Generator::new(self.seed.map_or_else(cli::fresh_seed, Ok)?))
    }

    pub(super) fn book<G: Host>(&self, rules: G::Rules) -> Result<Repertoire> {
        let rules = AnyRules::of::<G>(rules);
        Ok(Repertoire(self.book.as_ref().map(|path| crate::book::load(path, &rules)).transpose()?))
    }
}

impl Repertoire {
    pub(super) fn choose<G: Host>(&self, game: &G, generator: &mut Generator) -> Option<G::Action> {
        self.0.as_ref()?.choose(&AnyGame::from(game.clone()), generator)?.get::<G>().ok()
    }
}
