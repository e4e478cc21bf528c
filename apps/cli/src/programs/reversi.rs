//! Play reversi, replay its records, count its moves and solve its endgames.

use crate::games::reversi::Options;
use crate::output::{Output, Report, watched};
use crate::replay::{self, Input, each_game, each_position};
use crate::{analyze, cli, convert, play, review, selfplay};
use anyhow::Result;
use clap::Subcommand;
use reversi_rules::{Backend, Budget, Goal, Position, Reversi, Solver, Weights};
use serde_json::json;
use std::process::ExitCode;

/// Reversi. The presets are othello, white-first and anti.
#[derive(clap::Args)]
pub(crate) struct Cli {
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
    /// Check each game in pastes, WTHOR, GGF, SGF, PGN or saved games
    Replay(Input),
    Convert(convert::Convert),
    /// Rank the best moves of each position, or at the end of each game
    Analyze {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        top: analyze::Top,
    },
    /// Show each move of each game beside the best one [default: a million nodes a move]
    Review(Input),
    /// Count the lines of play of a length
    Perft {
        depth: u32,
        #[command(flatten)]
        kernel: Kernel,
    },
    /// Solve each position, or the end of each game, exactly
    Solve {
        #[command(flatten)]
        input: Input,
        /// The size of the table
        #[arg(long, default_value_t = 64, value_name = "MB")]
        table: u16,
        #[command(flatten)]
        kernel: Kernel,
    },
    Selfplay(selfplay::Match),
}

#[derive(Clone, Copy, clap::Args)]
struct Kernel {
    /// Use no vector instructions
    #[arg(long)]
    portable: bool,
}

impl From<Kernel> for Backend {
    fn from(kernel: Kernel) -> Self {
        if kernel.portable { Self::Portable } else { Self::Fastest }
    }
}

pub(crate) fn main(cli: Cli) -> ExitCode {
    cli::run(cli.flags.json, |output| run(&cli, output))
}

fn run(Cli { command, flags, options }: &Cli, output: &mut Output) -> Result<()> {
    let rules = options.rules(flags)?;
    match command.as_ref().unwrap_or(&Command::Play) {
        Command::Play => play::run(options, flags, output),
        Command::Replay(input) => replay::run::<Reversi>(input, &rules, output),
        Command::Convert(convert) => convert.run::<Reversi>(&rules, output),
        Command::Analyze { input, top } => {
            each_position::<Reversi>(input, &rules, output, |posed| {
                top.analyze(posed.game()?, flags)
            })
        }
        Command::Review(input) => each_game(input, &rules, output, |sheet| {
            Ok(review::reversi(&sheet.history, flags.limits))
        }),
        Command::Perft { depth, kernel } => {
            let leaves = rules.start().perft_on(
                (*kernel).into(),
                *depth,
                &mut watched(Budget::unlimited()),
            )?;
            Ok(output.report(json!({"leaves": leaves}), leaves)?)
        }
        Command::Solve { input, table, kernel } => {
            each_position::<Reversi>(input, &rules, output, |posed| {
                let solver = Solver::new(usize::from(*table) << 20).with_backend((*kernel).into());
                solve(&posed.position, posed.setup.goal, solver)
            })
        }
        Command::Selfplay(games) => games.run(options, flags, output),
    }
}

fn solve(position: &Position, goal: Goal, solver: Solver) -> Result<Report> {
    let mut budget = watched(Budget::unlimited());
    let solution = solver.with_weights(Weights::built_in()).solve(position, goal, &mut budget)?;
    let (score, nodes, side) = (solution.margin, budget.spent(), position.to_move());
    let line: Vec<String> = solution.line.iter().map(ToString::to_string).collect();
    Ok(Report {
        json: json!({"score": score, "best": solution.best(), "line": line, "nodes": nodes}),
        text: format!("{position:#}\n{score:+} for {side}, in {nodes} nodes: {}\n", line.join(" ")),
    })
}
