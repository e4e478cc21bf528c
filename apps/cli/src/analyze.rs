//! The `analyze` command.

use crate::limits::LimitFlags;
use crate::output::Report;
use anyhow::Result;
use grid_games::{Analyst, AnyEngine, AnyGame, Game, Hints, Limits, Viewer};
use serde_json::json;
use std::fmt::Display;

// A doc comment here would replace the command's own in `--help`.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Top {
    /// How many moves to rank
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    top: u16,
}

impl Top {
    /// The limits of a search that begins now.
    pub fn limits(self, limits: LimitFlags) -> Limits<'static> {
        limits.or_a_second().start().with_top(self.top.into())
    }

    /// Ranks the moves of a game.
    pub fn analyze(self, game: impl Into<AnyGame>, limits: LimitFlags) -> Result<Report> {
        let game = game.into();
        let analysis = AnyEngine::default()
            .analyze(&game.view(Viewer::Spectator), &mut self.limits(limits))?;
        Ok(report(&Hints::from(&analysis), game))
    }
}

/// The best moves below a picture.
pub fn report(hints: &Hints, picture: impl Display) -> Report {
    let mut text = format!("{picture}\nDepth {}, {} nodes:\n", hints.depth, hints.nodes);
    for hint in &hints.moves {
        let proof = if hint.exact { "exact" } else { "" };
        text +=
            &format!("{:>4} {:>10} {proof:5} {}\n", hint.action, hint.text, hint.line.join(" "));
    }
    Report { json: json!(hints), text }
}
