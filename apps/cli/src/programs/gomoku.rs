//! Play gomoku, replay its records, and find forbidden points and forced wins.

use crate::games::gomoku::Options;
use crate::limits::LimitFlags;
use crate::output::{Output, Report, watched};
use crate::replay::{self, Input, each_game, each_position};
use crate::{analyze, cli, convert, play, review, selfplay};
use anyhow::{Result, anyhow};
use clap::Subcommand;
use gomoku_rules::{Budget, Gomoku, Point, Position, Variant, VctSolver};
use serde_json::json;
use std::process::ExitCode;

/// Five in a row. The presets are freestyle, red-black, standard, renju, caro and omok.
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
    /// Check each game in pastes, PSQ, SGF, RenLib, RenjuNet's database or saved games
    Replay(Input),
    Convert(convert::Convert),
    /// Rank the best moves of each position, or at the end of each game
    Analyze {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        top: analyze::Top,
    },
    /// List the forbidden points of each position, such as `h8 h9 / i8 i9 / black`; renju by default
    Forbidden(Input),
    /// Find a shortest win by continuous fours in each position; renju by default
    Vcf(Input),
    /// Find a win by fours and threes in each position; renju by default [default: 200 million nodes]
    Vct {
        #[command(flatten)]
        input: Input,
        /// The most moves of the attacker, not counting the five
        #[arg(long, default_value_t = VctSolver::ATTACKS, value_name = "N")]
        attacks: u8,
    },
    /// Show each move of each game beside the best one, and the forced wins that were missed or allowed [default: 100,000 nodes a search]
    Review(Input),
    Selfplay(selfplay::Match),
}

pub(crate) fn main(cli: Cli) -> ExitCode {
    cli::run(cli.flags.json, |output| run(&cli, output))
}

fn run(Cli { command, flags, options }: &Cli, output: &mut Output) -> Result<()> {
    options.rules(flags)?;
    let for_files = options.for_files(flags)?;
    let as_renju = for_files.with_usual(Variant::Renju);
    match command.as_ref().unwrap_or(&Command::Play) {
        Command::Play => play::run(options, flags, output),
        Command::Replay(input) => replay::run::<Gomoku>(input, &for_files, output),
        Command::Convert(convert) => convert.run::<Gomoku>(&for_files, output),
        Command::Analyze { input, top } => {
            each_position::<Gomoku>(input, &for_files, output, |posed| {
                top.analyze(posed.game()?, flags)
            })
        }
        Command::Forbidden(input) => each_position::<Gomoku>(input, &as_renju, output, |posed| {
            Ok(forbidden(&posed.position, posed.setup.rules.variant()))
        }),
        Command::Vcf(input) => each_position::<Gomoku>(input, &as_renju, output, |posed| {
            vcf(&posed.position, posed.setup.rules.require_five()?)
        }),
        Command::Vct { input, attacks } => {
            let mut solver = VctSolver::default();
            each_position::<Gomoku>(input, &as_renju, output, |posed| {
                let variant = posed.setup.rules.require_five()?;
                vct(&mut solver, &posed.position, variant, *attacks, flags.limits)
            })
        }
        Command::Review(input) => each_game(input, &for_files, output, |sheet| {
            Ok(review::gomoku(&sheet.history, flags.limits))
        }),
        Command::Selfplay(games) => games.run(options, flags, output),
    }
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
    Ok(win(position, "by fours", line))
}

fn vct(
    solver: &mut VctSolver,
    position: &Position,
    variant: Variant,
    attacks: u8,
    flags: LimitFlags,
) -> Result<Report> {
    let line = match (flags.nodes, flags.time) {
        (None, None) => solver.solve(position, variant, attacks, &mut watched(Budget::default())),
        _ => solver.solve(position, variant, attacks, &mut flags.start()),
    };
    let line = line.map_err(|_| anyhow!("out of budget before a win was found or ruled out"))?;
    Ok(win(position, &format!("by threats within {attacks} attacks"), line))
}

fn win(position: &Position, kind: &str, line: Option<Vec<Point>>) -> Report {
    let moves = line
        .iter()
        .flatten()
        .map(Point::to_string)
        .reduce(|list, next| list + " " + &next)
        .unwrap_or("none".into());
    Report {
        json: json!({"line": line}),
        text: format!("{position:#}\nA win {kind} for {}: {moves}\n", position.to_move()),
    }
}
