//! Play gomoku, replay its records, and find forbidden points and wins by fours.

use anyhow::Result;
use clap::{Parser, Subcommand};
use examples::games::gomoku::Options;
use examples::output::{Output, Report, watched};
use examples::{cli, play, replay, selfplay};
use gomoku_rules::formats::{self, Scoresheet};
use gomoku_rules::{Budget, Point, Position, Variant};
use serde_json::json;
use std::process::ExitCode;

/// Five in a row. The presets are freestyle, red-black, standard, renju, caro and omok.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: cli::Flags,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal (the default)
    Play,
    /// Check each game in move lists, PSQ, SGF or saved games
    Replay(cli::Files),
    /// List the forbidden points of each position, such as `h8 h9 / i8 i9 / black`; renju by default
    Forbidden(cli::Files),
    /// Find a shortest win by continuous fours in each position; renju by default
    Vcf(cli::Files),
    Selfplay(selfplay::Match),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    cli::run(cli.flags.json, |output| run(&cli, output))
}

fn run(Cli { command, flags, options }: &Cli, output: &mut Output) -> Result<()> {
    let (rules, for_files) = (options.rules(flags)?, options.for_files(flags)?);
    let variant = for_files.rules.map_or(Variant::Renju, |rules| rules.variant());
    let position = |line: &str| Position::parse(line, rules.size());
    match command.as_ref().unwrap_or(&Command::Play) {
        Command::Play => play::run(options, flags, output),
        Command::Replay(files) => output.each_item(files, |bytes| {
            replay::scoresheets(&bytes, |bytes| formats::read(bytes, &for_files))
                .into_iter()
                .map(|sheet| Ok(result(&sheet?)))
        }),
        Command::Forbidden(files) => {
            output.each_line(files, |line| Ok(forbidden(&position(line)?, variant)))
        }
        Command::Vcf(files) => output.each_line(files, |line| vcf(&position(line)?, variant)),
        Command::Selfplay(games) => games.run(options, flags, output),
    }
}

fn result(Scoresheet { history, info, .. }: &Scoresheet) -> Report {
    let game = history.game();
    let set_up = history.setup().start.as_ref().map_or(0, Position::stone_count);
    replay::report(game, game.move_count() - set_up, info, game, |player| {
        game.color_of(player).to_string()
    })
}

fn forbidden(position: &Position, variant: Variant) -> Report {
    let points = position.forbidden(variant);
    let reason =
        |point: Point| position.foul(point, variant).map(|foul| format!("{point} ({foul})"));
    let list = points
        .iter()
        .filter_map(reason)
        .reduce(|list, next| list + ", " + &next)
        .unwrap_or("nothing".into());
    Report {
        json: json!({"forbidden": points}),
        text: format!("{position:#}\nForbidden to {}: {list}\n", position.to_move()),
    }
}

fn vcf(position: &Position, variant: Variant) -> Result<Report> {
    let line = position.vcf_within(variant, &mut watched(Budget::default()))?;
    let moves = line
        .iter()
        .flatten()
        .map(Point::to_string)
        .reduce(|list, next| list + " " + &next)
        .unwrap_or("none".into());
    Ok(Report {
        json: json!({"line": line}),
        text: format!("{position:#}\nA win by fours for {}: {moves}\n", position.to_move()),
    })
}
