//! The commands of both hidden games.

use super::{Hidden, face, sheet};
use crate::cli::{Files, Flags};
use crate::output::{Output, Report, prints_color, progress, watched};
use crate::play::{self, Playable, Program};
use crate::{replay, screen::heat_color};
use anyhow::Result;
use grid_core::hidden::{Bot, Chart, Duel, Odds, SelfPlay, Solo, View};
use grid_core::{Budget, Info, Level, Viewer};
use ratatui::crossterm::style::{Color, Stylize};
use sea_battle_rules::Labels;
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
pub fn run<R: Hidden>(
    command: Option<&Command>,
    program: &impl Program,
    flags: &Flags,
    (rules, labels): (R, Labels),
    output: &mut Output,
) -> Result<()> {
    let level = flags.level.unwrap_or(Level::Hard);
    match command.unwrap_or(&Command::Play) {
        Command::Play => play::run(program, flags, output),
        Command::Replay(files) => output.each_item(files, |bytes| {
            replay::records(&bytes, |record| match record["game"] == R::SOLO {
                true => result::<R, Solo<R>>(record, labels),
                false => result::<R, Duel<R>>(record, labels),
            })
        }),
        Command::Advise(files) => {
            let seed = flags.seed()?;
            output.each_line(files, |line| {
                advise(
                    &Chart::parse_with(&rules, line, |cell| labels.parse(cell))?,
                    Bot::new(level, seed),
                    labels,
                )
            })
        }
        &Command::Selfplay { games, all } => {
            let (seed, bar) = (flags.seed()?, progress((!all).then_some(games), "games"));
            let mut budget = Budget::unlimited().with_hook(move |nodes| {
                bar.set_position(nodes / SelfPlay::<R>::NODES_PER_GAME);
                ControlFlow::Continue(())
            });
            let bot = SelfPlay::new(&rules, level, seed);
            let tally = if all { bot.all(&mut budget) } else { bot.random(games, &mut budget) }?;
            drop(budget);
            let (games, mean, error, worst) =
                (tally.games(), tally.mean_shots(), tally.std_error(), tally.worst());
            let json = json!({"games": games, "mean_shots": mean, "std_error": error, "worst": worst, "seed": seed});
            Ok(output.report(json, format!("{level}, {games} games: {mean:.3} ± {error:.3} shots, at worst {worst}\nSeed: {seed}"))?)
        }
    }
}

fn result<R: Hidden, G: Playable<View = View<R>>>(
    record: &Value,
    labels: Labels,
) -> Result<Report> {
    let history = replay::history::<G>(record)?;
    let picture = face::picture(&history.game().view(Viewer::Spectator), labels);
    Ok(replay::report(
        history.game(),
        history.actions().len(),
        &Info::default(),
        picture,
        |player| player.to_string(),
    ))
}

fn advise<R: Hidden>(chart: &Chart<R>, mut bot: Bot<R>, labels: Labels) -> Result<Report> {
    let odds = Odds::new_within(chart, &mut watched(Budget::default()))?;
    let (layouts, possible) = (odds.layouts(), odds.layouts().exact() != Some(0));
    let best = (possible && chart.pieces_left() > 0)
        .then(|| bot.choose(chart))
        .flatten()
        .map(|at| labels.show(at));
    let heat = sheet::heat(chart, &odds);
    let picture = sheet::picture(chart.rules().size(), labels, |at| {
        heat(at).map_or(chart.symbol(at), sheet::digit)
    });
    let advice = match (odds.contradiction(), &best) {
        (Some(shot), _) if shot > 0 => format!("No layout is left after shot {shot}."),
        (_, Some(best)) => {
            format!(
                "Layouts: {layouts}.\nThe likeliest cells are marked 9. The bot would shoot at {best}."
            )
        }
        (_, None) => format!("Layouts: {layouts}. There is nothing to shoot at."),
    };
    let decimal =
        layouts.exact().map_or(format!("{:.0}", layouts.to_f64()), |count| count.to_string());
    Ok(Report {
        json: json!({"layouts": decimal, "exact": odds.is_exact(), "best": best, "contradiction": odds.contradiction()}),
        text: format!("{}\n{advice}\n", if prints_color() { colored(&picture) } else { picture }),
    })
}

/// Colours the digits of a heat map, and not those of its labels.
fn colored(picture: &str) -> String {
    let paint =
        |row, column, symbol: char| match symbol.to_digit(10).filter(|_| row > 0 && column > 1) {
            Some(heat) => symbol.black().on(Color::AnsiValue(heat_color(heat))).to_string(),
            None => symbol.into(),
        };
    let line = |(row, line): (usize, &str)| {
        line.chars().enumerate().map(|(column, symbol)| paint(row, column, symbol)).collect()
    };
    picture.lines().enumerate().map(line).collect::<Vec<String>>().join("\n")
}
