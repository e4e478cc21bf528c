//! The `explore` command, and the books that the programs follow.

use crate::cli::usage;
use crate::output::{Output, complain, read_file};
use crate::replay::{Input, Recorded};
use anyhow::{Context, Result, anyhow, ensure};
use grid_core::text::printable;
use grid_games::files::{self, Expected};
use grid_games::{AnyRules, Book, BookBuilder, BookFilter, BookMove, Color, Explored, Match, Tree};
use serde_json::json;
use std::{fmt::Write, path::Path};

/// Show what was played after some moves in the files' games, under any symmetry or order
#[derive(Debug, clap::Args)]
pub(crate) struct Explore {
    #[command(flatten)]
    input: Input,
    /// The moves so far, or a board [default: the start]
    #[arg(long, value_name = "MOVES")]
    at: Option<String>,
    /// Only the games of a player whose name has these words
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those in which the player had this colour
    #[arg(long, requires = "player")]
    color: Option<Color>,
    /// Only games of this year or later
    #[arg(long, value_name = "YEAR")]
    since: Option<u16>,
    /// Only games of this year or earlier
    #[arg(long, value_name = "YEAR")]
    until: Option<u16>,
}

/// The rules under which bare moves are stones in turn.
fn without_opening(rules: &AnyRules) -> AnyRules {
    rules.with_options([("opening", "free")]).unwrap_or_else(|_| rules.clone())
}

impl Explore {
    /// `--at` is read under the rules of the first game, with no opening rule unless a flag gives one.
    pub(crate) fn run<G: Recorded>(
        &self,
        options: &G::Options,
        flagged: &AnyRules,
        output: &mut Output,
    ) -> Result<()> {
        let mut filter = BookFilter::default();
        (filter.player, filter.color) = (self.player.clone(), self.color);
        (filter.since, filter.until) = (self.since, self.until);
        let mut builder = BookBuilder::new(filter)?;
        self.input.each::<G>(options, output, |game, _, output| {
            output.mark_as_read();
            let added = game.and_then(|reading| Ok(builder.add(&Tree::from(reading))?));
            added.or_else(|error| output.item(Err(error)))
        })?;
        let book = builder.finish();
        // Each file has said why it gave no game.
        let Ok(rules) = book.rules() else { return Ok(()) };
        let opening = flagged.options().into_iter().filter(|(name, _)| name == "opening");
        let rules = rules.with_options(opening)?;
        let game = match self.at.as_deref().filter(|moves| !moves.trim().is_empty()) {
            Some(moves) => {
                let mut trees = files::read(moves, Expected::Rules(rules));
                let tree = trees.next().context("there are no moves")?;
                tree.and_then(|tree| tree.to_match(0))
                    .map_err(|why| usage(format!("--at: {why}")))?
            }
            None => Match::new(rules, 0)?,
        };
        let found = book.explore(&game)?;
        let json = json!({"games": book.games(), "opening": found.opening, "moves": found.moves});
        Ok(output.report(json, table(&found, book.games()))?)
    }
}

fn table(Explored { opening, moves, .. }: &Explored, games: usize) -> String {
    let mut text = opening.iter().map(|name| format!("Opening: {name}\n")).collect::<String>();
    if moves.is_empty() {
        return text + &format!("None of the {games} games goes on from here.");
    }
    let width = moves.iter().map(|one| one.action.len()).fold(4, usize::max);
    _ = writeln!(text, "{:width$}   games    wins   draws  losses  score", "move");
    for BookMove { action, games, wins, draws, losses, opening, examples, .. } in moves {
        let score = match wins + draws + losses {
            0 => "-".into(),
            ended => format!("{:.0}%", (100 * wins + 50 * draws) as f64 / ended as f64),
        };
        let example = examples.iter().find_map(|game| {
            let players = format!("{} against {}", game.black.as_ref()?, game.white.as_ref()?);
            Some([players].into_iter().chain(game.date.clone()).collect::<Vec<_>>().join(", "))
        });
        let about: Vec<_> = opening.iter().cloned().chain(example).collect();
        let counts = format!("{games:>7} {wins:>7} {draws:>7} {losses:>7} {score:>6}");
        let line = format!("{action:width$} {counts}  {}", printable(&about.join("; ")));
        _ = writeln!(text, "{}", line.trim_end());
    }
    text + &format!("Results are for the side to move. The book has {games} games.")
}

/// The book of a file's games. One that cannot be read is left out, with a warning.
pub(crate) fn load(path: &Path, rules: &AnyRules) -> Result<Book> {
    let read = || {
        let (bytes, mut builder) = (read_file(path)?, BookBuilder::new(BookFilter::default())?);
        for game in files::read(&bytes[..], Expected::Rules(without_opening(rules))) {
            if let Err(refusal) = game.and_then(|tree| builder.add(&tree)) {
                complain("warning", format!("{}: {refusal}", path.display()));
            }
        }
        let book = builder.finish();
        ensure!(book.games() > 0, "it has no game of {}", rules.name());
        Ok(book)
    };
    read().map_err(|error| anyhow!("{}: {error}", path.display()))
}
