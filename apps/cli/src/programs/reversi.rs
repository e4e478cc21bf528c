//! Play reversi, replay its records, count its moves and solve its endgames.

use super::{Program, openings::Openings};
use crate::cli::Flags;
use crate::limits::LimitFlags;
use crate::output::{Output, Report, watched};
use crate::play::{self, Table};
use crate::replay::{self, Input, each_position};
use crate::{analyze, book, convert, review, selfplay};
use anyhow::Result;
use clap::Subcommand;
use reversi_rules::{Backend, Budget, Goal, Position, Reversi, Setup, Solver, Weights};
use serde_json::json;

/// For each search of a review, unless a limit is given.
const REVIEW_NODES: u64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Begin after so many random moves [default: 0; 4 for selfplay]
    #[arg(long = "opening", global = true, value_name = "MOVES", conflicts_with = "load")]
    random_opening: Option<usize>,
    #[command(flatten)]
    openings: Openings,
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
    Review(review::Review),
    Explore(book::Explore),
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
    Selfplay(selfplay::Series),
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

impl Program for Cli {
    fn adjust(&self, table: &mut Table) -> Result<()> {
        table.random_moves = self.random_opening;
        table.draw = match self.openings.even {
            false => |table, moves, generator| {
                table.after(Setup::random_moves(*table.own_rules::<Reversi>()?, moves, generator))
            },
            true => Table::draw_even::<Reversi>,
        };
        self.openings.apply(table)
    }

    fn run(&self, table: Table, flags: &Flags, output: &mut Output) -> Result<()> {
        let rules = *table.own_rules::<Reversi>()?;
        match self.command.as_ref().unwrap_or(&Command::Play) {
            Command::Play => play::run(table, flags, output),
            Command::Replay(input) => replay::run::<Reversi>(input, &rules, output),
            Command::Convert(convert) => convert.run::<Reversi>(&rules, output),
            Command::Analyze { input, top } => each_position::<Reversi>(
                input,
                &rules,
                flags.limits.or_every_core(),
                output,
                |found, limits| top.analyze(found.game()?, limits),
            ),
            Command::Review(review) => {
                review.run::<Reversi>(&rules, flags.limits, REVIEW_NODES, output)
            }
            Command::Explore(explore) => explore.run::<Reversi>(&rules, &table.rules, output),
            Command::Perft { depth, kernel } => {
                let leaves = rules.start().perft_on(
                    (*kernel).into(),
                    *depth,
                    &mut watched(Budget::unlimited()),
                )?;
                Ok(output.report(json!({"leaves": leaves}), leaves)?)
            }
            Command::Solve { input, table, kernel } => {
                // Endgames differ too much in length to be solved side by side, so each gets every thread.
                let limits = flags.limits.or_every_core();
                each_position::<Reversi>(input, &rules, Default::default(), output, |found, _| {
                    let solver =
                        Solver::new(usize::from(*table) << 20).with_backend((*kernel).into());
                    solve(&found.position, found.setup.goal, solver, limits)
                })
            }
            Command::Selfplay(series) => series.run(&table, flags, output),
        }
    }
}

fn solve(position: &Position, goal: Goal, solver: Solver, limits: LimitFlags) -> Result<Report> {
    let mut budget = limits.budget_or(Budget::unlimited());
    let solution = solver.with_weights(Weights::built_in()).solve(position, goal, &mut budget)?;
    let (score, nodes, side) = (solution.margin, budget.spent(), position.to_move());
    let line: Vec<String> = solution.line.iter().map(ToString::to_string).collect();
    Ok(Report {
        json: json!({"score": score, "best": solution.best(), "line": line, "nodes": nodes}),
        text: format!("{position:#}\n{score:+} for {side}, in {nodes} nodes: {}\n", line.join(" ")),
    })
}
