//! The reversi bot over GTP version 2.

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Parser;
use examples::{cli, output::input_lines};
use reversi_rules::{
    Action, Bot, Budget, Color, Game, History, Level, Reversi, Rules, Seed, Size, Viewer,
};
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{cmp::Ordering, ops::ControlFlow, process::ExitCode};

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "list_games",
    "set_game",
];

/// The reversi bot over GTP, on standard input and output.
#[derive(Parser)]
struct Cli {
    /// othello, white-first or anti
    #[arg(long, default_value = "othello")]
    rules: Rules,
    /// easy, medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,
    /// A number or 64 hex digits [default: a fresh one]
    #[arg(long)]
    seed: Option<Seed>,
}

struct Engine {
    rules: Rules,
    game: History<Reversi>,
    /// The game before each `play` and `genmove`.
    earlier: Vec<History<Reversi>>,
    bot: Bot,
    /// The time for one move of each colour.
    allowance: [Option<Duration>; 2],
}

fn main() -> ExitCode {
    let Cli { rules, level, seed } = Cli::parse();
    cli::run(false, |_| {
        let bot = Bot::new(level, seed.map_or_else(cli::fresh_seed, Ok)?);
        let mut engine = Engine {
            rules,
            game: History::new(rules)?,
            earlier: Vec::new(),
            bot,
            allowance: [None; 2],
        };
        for line in input_lines() {
            let line = line?;
            let mut words: Vec<&str> =
                line.split('#').take(1).flat_map(str::split_whitespace).collect();
            let Some(first) = words.first() else { continue };
            let id =
                if first.bytes().all(|byte| byte.is_ascii_digit()) { words.remove(0) } else { "" };
            match engine.answer(&words) {
                Ok(text) => writeln!(io::stdout(), "={id} {text}\n")?,
                Err(error) => writeln!(io::stdout(), "?{id} {error}\n")?,
            }
            if words.first() == Some(&"quit") {
                break;
            }
        }
        Ok(())
    })
}

fn color(word: &str) -> Result<Color> {
    match word.to_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => bail!("syntax error"),
    }
}

fn number<T: std::str::FromStr>(word: &str) -> Result<T> {
    word.parse().ok().context("syntax error")
}

/// An even share of a period for so many moves, with a margin.
fn share(seconds: u64, moves: u32) -> Duration {
    Duration::from_secs(seconds) / if moves == 0 { 30 } else { moves } / 2
}

impl Engine {
    fn answer(&mut self, words: &[&str]) -> Result<String> {
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("reversi-rules".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok("Othello".into()),
            ["showboard"] => return Ok(format!("\n{}", self.game.game())),
            ["final_score"] => return self.final_score(),
            ["reg_genmove", side] => return Ok(self.choose(color(side)?)?.to_string()),
            ["genmove", side] => {
                let action = self.choose(color(side)?)?;
                return self.play(color(side)?, action).map(|()| action.to_string());
            }
            ["play", side, vertex] => self.play(color(side)?, number(vertex)?)?,
            ["undo"] => self.game = self.earlier.pop().context("cannot undo")?,
            ["boardsize", side] => {
                let size = Size::new(number(side)?, number(side)?).ok();
                self.clear(
                    size.and_then(|size| self.rules.with_size(size).ok())
                        .context("unacceptable size")?,
                )?;
            }
            ["clear_board"] => self.clear(self.rules)?,
            ["komi", komi] => _ = number::<f64>(komi)?,
            ["set_game", name] => ensure!(name.eq_ignore_ascii_case("othello"), "unsupported game"),
            ["time_settings", main, period, moves] => {
                let (main, period, moves) = (number(main)?, number(period)?, number(moves)?);
                // A period with no moves in it means no limit.
                self.allowance = [(period == 0 || moves > 0)
                    .then(|| share(main, 0).max(share(period, moves)));
                    2];
            }
            ["time_left", side, seconds, moves] => {
                self.allowance[color(side)? as usize] =
                    Some(share(number(seconds)?, number(moves)?))
            }
            ["quit", ..] => {}
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn clear(&mut self, rules: Rules) -> Result<()> {
        (self.rules, self.game, self.earlier) = (rules, History::new(rules)?, Vec::new());
        Ok(())
    }

    /// The game with `side` to move. Controllers may leave a forced pass out.
    fn turned_to(&self, side: Color) -> Result<History<Reversi>> {
        let mut game = self.game.clone();
        if game.game().position().to_move() != side && !game.status().is_over() {
            game.play(game.forced_pass().context("wrong color")?)?;
        }
        Ok(game)
    }

    fn play(&mut self, side: Color, action: Action) -> Result<()> {
        let mut game = self.turned_to(side)?;
        // Controllers that come from Go close a game with passes.
        if !(action == Action::Pass && game.status().is_over()) {
            game.play(action).map_err(|_| anyhow!("illegal move"))?;
        }
        self.earlier.push(std::mem::replace(&mut self.game, game));
        Ok(())
    }

    fn choose(&mut self, side: Color) -> Result<Action> {
        let (view, allowance, start) = (
            self.turned_to(side)?.view(Viewer::Spectator),
            self.allowance[side as usize],
            Instant::now(),
        );
        let in_time = |_| {
            if allowance.is_none_or(|time| start.elapsed() < time) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        Ok(self
            .bot
            .choose_within(&view, &mut Budget::unlimited().with_hook(in_time))
            .unwrap_or(Action::Pass))
    }

    fn final_score(&self) -> Result<String> {
        let position = self.game.game().position();
        ensure!(position.is_over(), "cannot score");
        let lead = position.margin(self.rules.goal())
            * if position.to_move() == Color::Black { 1 } else { -1 };
        Ok(match lead.cmp(&0) {
            Ordering::Greater => format!("B+{lead}"),
            Ordering::Less => format!("W+{}", -lead),
            Ordering::Equal => "0".into(),
        })
    }
}
