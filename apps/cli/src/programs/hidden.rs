//! The commands of both hidden games.

use crate::analyze::{self, Top};
use crate::cli::{Files, Flags};
use crate::output::{Output, Report, prints_color, watched};
use crate::play::{self, Table};
use crate::screen::{heat_color, heat_digit};
use crate::{replay, solo_games};
use anyhow::{Context, Result, anyhow};
use grid_core::hidden::{Bot, Chart, Coord, Engine, Odds, Tactics, View};
use grid_core::text;
use grid_games::Viewer;
use grid_games::{AnyRules, Budget, Game, GameView, Heat, Hints, Level};
use ratatui::crossterm::style::{Color, Stylize};
use sea_battle_rules::Labels;
use serde::de::DeserializeOwned;
use serde_json::json;

// What both programs take. A doc comment here would replace their own in `--help`.
#[derive(Debug, clap::Args)]
pub(super) struct Shared {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    /// Hide as the hard bot does: the layout of a solo game, and yours when you play by lines
    #[arg(long, global = true)]
    pub(super) well_hidden: bool,
}

// A doc comment here would replace each program's own in `--help`.
#[allow(missing_docs)]
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Play in the terminal (the default)
    Play,
    /// Check each saved game
    Replay(Files),
    /// Give the odds and the best shot for the chart on each line, such as `C4=miss D5=...` or `start`
    Advise(Files),
    /// Rank the best shots on each chart, or at the end of each saved game
    Analyze {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        top: Top,
    },
    Selfplay(solo_games::Series),
}

/// Runs a command.
pub fn run<R: Tactics + DeserializeOwned>(
    command: Option<&Command>,
    table: Table,
    flags: &Flags,
    rules: R,
    labels: Labels,
    output: &mut Output,
) -> Result<()> {
    let (level, any) = (flags.level.unwrap_or(Level::Hard), table.rules.clone());
    let each_chart =
        |output: &mut Output, files, answer: &mut dyn FnMut(&Chart<R>) -> Result<Report>| {
            output.each_file(files, |bytes, output| {
                let text = grid_formats::decode(&bytes);
                charts(&text, &rules, &any, labels)
                    .try_for_each(|chart| output.item(chart.and_then(|chart| answer(&chart))))
            })
        };
    let limits = flags.limits.for_level(level);
    match command.unwrap_or(&Command::Play) {
        Command::Play => play::run(table, flags, output),
        Command::Replay(files) => replay::saved(files, &table, output),
        Command::Advise(files) => {
            let seed = flags.seed()?;
            each_chart(output, files, &mut |chart| {
                let best = || match level {
                    Level::Expert => {
                        Engine::default().analyze_chart(chart, &mut limits.start()).ok()?.best()
                    }
                    _ => Bot::new(level, seed).choose(chart),
                };
                advise(chart, best, labels)
            })
        }
        Command::Analyze { files, top } => each_chart(output, files, &mut |chart| {
            let analysis = Engine::default().analyze_chart(chart, &mut top.limits(flags.limits))?;
            let picture = labels.picture(chart.rules().size(), |at| chart.symbol(at))?;
            let (mut hints, look) = (Hints::from(&analysis), table.look());
            for hint in &mut hints.moves {
                hint.line
                    .iter_mut()
                    .chain([&mut hint.action])
                    .for_each(|cell| *cell = look.say(cell));
            }
            Ok(analyze::report(&hints, picture))
        }),
        Command::Selfplay(series) => series.run(&rules, level, flags, output),
    }
}

/// The chart on each line, or the mover's chart at the end of each saved game.
fn charts<'a, R: Tactics>(
    text: &'a str,
    rules: &'a R,
    any: &'a AnyRules,
    labels: Labels,
) -> Box<dyn Iterator<Item = Result<Chart<R>>> + 'a>
where
    View<R>: DeserializeOwned,
{
    if text.trim_start().starts_with('{') {
        return Box::new(replay::records(text.as_bytes(), |record| {
            let view = play::history(record, any)?.view(Viewer::Spectator).to_json();
            let view: View<R> = serde_json::from_value(view)?;
            Ok(view.chart(view.status().turn().context("the game is over")?).clone())
        }));
    }
    Box::new(text::lines(text).map(move |line| {
        Chart::parse_with(rules, line.text, |cell| labels.parse(cell))
            .map_err(|error| anyhow!("line {}: {error}", line.number))
    }))
}

fn advise<R: Tactics>(
    chart: &Chart<R>,
    best: impl FnOnce() -> Option<Coord>,
    labels: Labels,
) -> Result<Report> {
    let odds = Odds::new_within(chart, &mut watched(Budget::default()))?;
    let (layouts, possible) = (odds.layouts(), odds.layouts().exact() != Some(0));
    let best = (possible && !chart.is_finished()).then(best).flatten().map(|at| labels.show(at));
    let heat = Heat::from_odds(chart, &odds);
    let symbol = |at: Coord| heat_digit(&heat, at.into()).unwrap_or(chart.symbol(at));
    let picture = labels.picture(chart.rules().size(), symbol)?;
    let likeliest = if heat.of_heads { "heads" } else { "cells" };
    let advice = match (odds.contradiction(), &best) {
        (Some(shot), _) if shot > 0 => format!("No layout is left after shot {shot}."),
        (_, Some(best)) => {
            format!(
                "Layouts: {layouts:#}.\nThe likeliest {likeliest} are marked 9. The bot would shoot at {best}."
            )
        }
        (_, None) => format!("Layouts: {layouts:#}. There is nothing to shoot at."),
    };
    Ok(Report {
        json: json!({"layouts": layouts.to_string(), "exact": odds.is_exact(), "best": best, "contradiction": odds.contradiction()}),
        text: format!("{}\n{advice}\n", if prints_color() { colored(&picture) } else { picture }),
    })
}

/// Colours the digits of a heat map, and not those of its labels.
fn colored(picture: &str) -> String {
    let paint = |row, column, symbol: char| match symbol.is_ascii_digit() && row > 0 && column > 1 {
        true => symbol.black().on(Color::AnsiValue(heat_color(symbol))).to_string(),
        false => symbol.into(),
    };
    let line = |(row, line): (usize, &str)| {
        line.chars().enumerate().map(|(column, symbol)| paint(row, column, symbol)).collect()
    };
    picture.lines().enumerate().map(line).collect::<Vec<String>>().join("\n")
}
