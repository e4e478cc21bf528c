//! The commands of both hidden games.

use crate::analyze::{self, Top};
use crate::cli::{Files, Flags};
use crate::limits::LimitFlags;
use crate::output::{Output, Report, prints_color, progress, result_sentence, watched};
use crate::play::{self, Look, Program};
use crate::replay;
use crate::screen::{heat_color, heat_digit};
use anyhow::{Context, Result, anyhow};
use grid_core::hidden::{Bot, Chart, Coord, Engine, Odds, SelfPlay, Tactics, View};
use grid_core::text;
use grid_games::{AnyRules, Budget, Game, GameView, Heat, Hints, Level, Match, Player};
use grid_games::{Settings, Viewer};
use ratatui::crossterm::style::{Color, Stylize};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::ops::ControlFlow;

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
    /// The bot shoots at uniformly drawn layouts
    Selfplay {
        /// How many games
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// Play every layout once
        #[arg(long, conflicts_with = "games")]
        all: bool,
    },
}

/// Runs a command.
pub fn run<R: Tactics + DeserializeOwned>(
    command: Option<&Command>,
    program: &impl Program,
    flags: &Flags,
    rules: R,
    output: &mut Output,
) -> Result<()> {
    let (level, any) = (flags.level.unwrap_or(Level::Hard), program.any_rules(flags)?);
    let look = program.look(flags, &any)?;
    let each_chart =
        |output: &mut Output, files, answer: &mut dyn FnMut(&Chart<R>) -> Result<Report>| {
            output.each_file(files, |bytes, output| {
                let text = grid_formats::decode(&bytes);
                charts(&text, &rules, &any, look)
                    .try_for_each(|chart| output.item(chart.and_then(|chart| answer(&chart))))
            })
        };
    let limits = flags.limits.for_level(level);
    match command.unwrap_or(&Command::Play) {
        Command::Play => play::run(program, flags, output),
        Command::Replay(files) => output.each_file(files, |bytes, output| {
            replay::records(&bytes, |record| result(record, &any, look))
                .try_for_each(|game| output.item(game))
        }),
        Command::Advise(files) => {
            let seed = flags.seed()?;
            each_chart(output, files, &mut |chart| {
                let best = || match level {
                    Level::Expert => {
                        Engine::default().analyze_chart(chart, &mut limits.start()).ok()?.best()
                    }
                    _ => Bot::new(level, seed).choose(chart),
                };
                advise(chart, best, look)
            })
        }
        Command::Analyze { files, top } => each_chart(output, files, &mut |chart| {
            let analysis = Engine::default().analyze_chart(chart, &mut top.limits(flags))?;
            let picture = look.labels.picture(chart.rules().size(), |at| chart.symbol(at))?;
            let mut hints = Hints::from(&analysis);
            for hint in &mut hints.moves {
                hint.line
                    .iter_mut()
                    .chain([&mut hint.action])
                    .for_each(|cell| *cell = look.say(cell));
            }
            Ok(analyze::report(&hints, picture))
        }),
        &Command::Selfplay { games, all } => {
            let (seed, bar) = (flags.seed()?, progress((!all).then_some(games), "games"));
            let mut budget = Budget::unlimited().with_hook(move |nodes| {
                bar.set_position(nodes / SelfPlay::<R>::NODES_PER_GAME);
                ControlFlow::Continue(())
            });
            let mut series = SelfPlay::new(&rules, level, seed);
            if limits != LimitFlags::default() {
                series = series.with_limits(move || limits.start());
            }
            let tally =
                if all { series.all(&mut budget) } else { series.random(games, &mut budget) }?;
            drop(budget);
            let (games, mean, error, worst) =
                (tally.games(), tally.mean_shots(), tally.std_error(), tally.worst());
            let json = json!({"games": games, "mean_shots": mean, "std_error": error, "worst": worst, "seed": seed});
            Ok(output.report(json, format!("{level}, {games} games: {mean:.3} ± {error:.3} shots, at worst {worst}\nSeed: {seed}"))?)
        }
    }
}

/// The chart on each line, or the mover's chart at the end of each saved game.
fn charts<'a, R: Tactics>(
    text: &'a str,
    rules: &'a R,
    any: &'a AnyRules,
    look: Look,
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
        Chart::parse_with(rules, line.text, |cell| look.labels.parse(cell))
            .map_err(|error| anyhow!("line {}: {error}", line.number))
    }))
}

fn result(record: &Value, rules: &AnyRules, look: Look) -> Result<Report> {
    let history = play::history(record, rules)?;
    look.labels.check(history.setup().rules().size())?;
    let shown = Match::resume(&history, 0, Settings::default())?.snapshot(Viewer::Spectator);
    let (moves, status) = (shown.events.len(), history.status());
    let verdict = match &shown.result {
        None => format!("{} to move", shown.turn.unwrap_or(Player::First)),
        Some(result) => result_sentence(result.outcome, &result.text, |seat| seat),
    };
    Ok(Report {
        json: json!({"moves": moves, "over": status.is_over(), "winner": status.winner()}),
        text: format!("{}\nAfter {moves} moves: {verdict}.\n", look.picture(&shown)),
    })
}

fn advise<R: Tactics>(
    chart: &Chart<R>,
    best: impl FnOnce() -> Option<Coord>,
    Look { labels, .. }: Look,
) -> Result<Report> {
    let odds = Odds::new_within(chart, &mut watched(Budget::default()))?;
    let (layouts, possible) = (odds.layouts(), odds.layouts().exact() != Some(0));
    let best = (possible && chart.pieces_left() > 0).then(best).flatten().map(|at| labels.show(at));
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
