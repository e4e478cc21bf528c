//! Play gomoku, replay its records, and find forbidden points and forced wins.

use super::{Program, openings::Openings};
use crate::cli::Flags;
use crate::limits::LimitFlags;
use crate::output::{Output, Report};
use crate::play::{self, Table};
use crate::replay::{self, Input, each_position};
use crate::{analyze, book, convert, review, selfplay};
use anyhow::{Result, anyhow};
use clap::Subcommand;
use gomoku_rules::{Budget, Gomoku, Point, Position, Rules, Setup, Variant, VctSolver, formats};
use serde_json::json;

/// For each search of a review, unless a limit is given.
const REVIEW_NODES: u64 = 100_000;

#[derive(clap::Args)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Begin after so many random stones, if there is no opening rule [default: 0; 4 for selfplay]
    #[arg(long, global = true, value_name = "STONES", conflicts_with_all = ["opening", "load"])]
    random_opening: Option<usize>,
    #[command(flatten)]
    openings: Openings,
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
    Review(review::Review),
    Explore(book::Explore),
    Selfplay(selfplay::Series),
}

impl Program for Cli {
    fn adjust(&self, table: &mut Table) -> Result<()> {
        table.random_moves = self.random_opening;
        table.draw = match self.openings.even {
            false => |table, moves, generator| {
                table.after(Setup::random_moves(*table.own_rules::<Gomoku>()?, moves, generator))
            },
            true => Table::draw_even::<Gomoku>,
        };
        self.openings.apply(table)
    }

    fn run(&self, table: Table, flags: &Flags, output: &mut Output) -> Result<()> {
        let for_files = for_files(*table.own_rules::<Gomoku>()?, flags);
        let as_renju = for_files.with_usual(Variant::Renju);
        match self.command.as_ref().unwrap_or(&Command::Play) {
            Command::Play => play::run(table, flags, output),
            Command::Replay(input) => replay::run::<Gomoku>(input, &for_files, output),
            Command::Convert(convert) => convert.run::<Gomoku>(&for_files, output),
            Command::Analyze { input, top } => each_position::<Gomoku>(
                input,
                &for_files,
                flags.limits.or_every_core(),
                output,
                |found, limits| top.analyze(found.game()?, limits),
            ),
            Command::Forbidden(input) => {
                each_position::<Gomoku>(input, &as_renju, flags.limits, output, |found, _| {
                    Ok(forbidden(&found.position, found.setup.rules.variant()))
                })
            }
            Command::Vcf(input) => {
                each_position::<Gomoku>(input, &as_renju, flags.limits, output, |found, _| {
                    vcf(&found.position, found.setup.rules.require_five()?, flags.limits)
                })
            }
            Command::Vct { input, attacks } => {
                each_position::<Gomoku>(input, &as_renju, flags.limits, output, |found, _| {
                    let variant = found.setup.rules.require_five()?;
                    vct(&found.position, variant, *attacks, flags.limits)
                })
            }
            Command::Review(review) => {
                review.run::<Gomoku>(&for_files, flags.limits, REVIEW_NODES, output)
            }
            Command::Explore(explore) => explore.run::<Gomoku>(&for_files, &table.rules, output),
            Command::Selfplay(series) => series.run(&table, flags, output),
        }
    }
}

/// What the flags put in place of a file's own rules.
fn for_files(rules: Rules, flags: &Flags) -> formats::Options {
    let is_given = |option| flags.options.contains_key(option);
    let binds = flags.rules.is_some()
        || ["variant", "length", "penalty", "passing", "move_limit"].into_iter().any(is_given);
    let mut options = formats::Options::default();
    options.rules = binds.then_some(rules);
    options.size = is_given("size").then_some(rules.size());
    options.opening = is_given("opening").then_some(rules.opening());
    options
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

fn vcf(position: &Position, variant: Variant, flags: LimitFlags) -> Result<Report> {
    let line = position.vcf_within(variant, &mut flags.budget_or(Budget::default()))?;
    Ok(win(position, "by fours", line))
}

fn vct(position: &Position, variant: Variant, attacks: u8, flags: LimitFlags) -> Result<Report> {
    let budget = &mut flags.budget_or(Budget::default());
    let line = VctSolver::default().solve(position, variant, attacks, budget);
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
