//! Play reversi, replay its records, count its moves and solve its endgames.

use anyhow::Result;
use clap::{Parser, Subcommand};
use examples::games::reversi::Options;
use examples::output::{Output, Report, watched};
use examples::{cli, play, replay, selfplay};
use reversi_rules::formats::{self, Scoresheet, obf};
use reversi_rules::{Backend, Budget, Goal, Position, Solver};
use serde_json::json;
use std::process::ExitCode;

/// Reversi. The presets are othello, white-first and anti.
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
    /// Check each game in transcripts, WTHOR, GGF, SGF, PGN or saved games
    Replay(cli::Files),
    /// Count the lines of play of a length
    Perft {
        depth: u32,
        /// Use no vector instructions
        #[arg(long)]
        portable: bool,
    },
    /// Solve the position on each line exactly
    Solve {
        #[command(flatten)]
        files: cli::Files,
        /// The size of the table
        #[arg(long, default_value_t = 64, value_name = "MB")]
        table: u16,
    },
    Selfplay(selfplay::Match),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    cli::run(cli.flags.json, |output| run(&cli, output))
}

fn run(Cli { command, flags, options }: &Cli, output: &mut Output) -> Result<()> {
    let rules = options.rules(flags)?;
    match command.as_ref().unwrap_or(&Command::Play) {
        Command::Play => play::run(options, flags, output),
        Command::Replay(files) => output.each_item(files, |bytes| {
            replay::scoresheets(&bytes, |bytes| formats::read(bytes, rules))
                .into_iter()
                .map(|sheet| Ok(result(&sheet?)))
        }),
        Command::Perft { depth, portable } => {
            let backend = if *portable { Backend::Portable } else { Backend::Fastest };
            let leaves =
                rules.start().perft_on(backend, *depth, &mut watched(Budget::unlimited()))?;
            Ok(output.report(json!({"leaves": leaves}), leaves)?)
        }
        Command::Solve { files, table } => output.each_item(files, |bytes| {
            obf::read(&bytes)
                .into_iter()
                .map(|problem| solve(&problem?.position, rules.goal(), usize::from(*table) << 20))
        }),
        Command::Selfplay(games) => games.run(options, flags, output),
    }
}

fn result(Scoresheet { history, info, .. }: &Scoresheet) -> Report {
    let (game, position) = (history.game(), history.game().position());
    let moves = history.actions().iter().filter_map(|action| action.square()).count();
    let score =
        if position.is_over() { position.tournament_score() } else { position.disc_count() };
    let picture = format!("{position:#}\nBlack {}, white {}", score.black, score.white);
    let mut report =
        replay::report(game, moves, info, picture, |player| game.color_of(player).to_string());
    (report.json["black"], report.json["white"]) = (score.black.into(), score.white.into());
    report
}

fn solve(position: &Position, goal: Goal, table_bytes: usize) -> Result<Report> {
    let mut budget = watched(Budget::unlimited());
    let solution = Solver::new(table_bytes).solve(position, goal, &mut budget)?;
    let (score, nodes, side) = (solution.margin, budget.spent(), position.to_move());
    let line: Vec<String> = solution.line.iter().map(ToString::to_string).collect();
    Ok(Report {
        json: json!({"score": score, "best": solution.best(), "line": line, "nodes": nodes}),
        text: format!("{position:#}\n{score:+} for {side}, in {nodes} nodes: {}\n", line.join(" ")),
    })
}
