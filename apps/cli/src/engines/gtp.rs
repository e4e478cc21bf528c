//! The reversi engine over GTP version 2.

use crate::{cli, limits::LimitFlags, output::input_lines};
use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_rules::{
    Action, Analyst, Color, Engine, Game, Generator, History, Level, Reversi, Rules, Seed, Size,
    Viewer,
};
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{cmp::Ordering, process::ExitCode};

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

/// The reversi engine over GTP, on standard input and output.
#[derive(clap::Args)]
pub(crate) struct Cli {
    /// othello, white-first or anti
    #[arg(long, default_value = "othello")]
    rules: Rules,
    /// easy, medium, hard or expert [default: expert on a clock or a limit, and otherwise hard]
    #[arg(long)]
    level: Option<Level>,
    /// A number or 64 hex digits [default: a fresh one]
    #[arg(long)]
    seed: Option<Seed>,
    #[command(flatten)]
    limits: LimitFlags,
}

struct Session {
    rules: Rules,
    game: History<Reversi>,
    /// The game before each `play` and `genmove`.
    earlier: Vec<History<Reversi>>,
    engine: Engine,
    generator: Generator,
    level: Option<Level>,
    limits: LimitFlags,
    /// What each colour begins a game with.
    full_clock: Option<Clock>,
    clocks: [Option<Clock>; 2],
}

/// Main time, and then periods in which so many moves are due (Canadian byo-yomi).
#[derive(Clone, Copy, Default)]
struct Clock {
    left: Duration,
    /// The moves due in what is left, or 0 in main time.
    moves: u32,
    period: Duration,
    period_moves: u32,
}

pub(crate) fn main(Cli { rules, level, seed, limits }: Cli) -> ExitCode {
    cli::run(false, |_| {
        let mut session = Session {
            rules,
            game: History::new(rules)?,
            earlier: Vec::new(),
            engine: Engine::default(),
            generator: Generator::new(seed.map_or_else(cli::fresh_seed, Ok)?),
            level,
            limits,
            full_clock: None,
            clocks: [None; 2],
        };
        for line in input_lines() {
            let line = line?.replace(|mark: char| mark.is_ascii_control() && mark != '\t', "");
            let mut words: Vec<&str> =
                line.split('#').take(1).flat_map(str::split_whitespace).collect();
            let Some(first) = words.first() else { continue };
            let id =
                if first.bytes().all(|byte| byte.is_ascii_digit()) { words.remove(0) } else { "" };
            match session.answer(&words) {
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

fn seconds(word: &str) -> Result<Duration> {
    number(word).map(Duration::from_secs)
}

impl Clock {
    /// The time for a move with so many empty squares: a share of what is left, less a tenth and
    /// 20 ms for the controller to hear of it.
    fn allowance(&self, empties: usize) -> Duration {
        let share = match self.moves {
            // The last sixteen squares or so take no time.
            0 => {
                let to_come = empties.saturating_sub(16) as u32 / 2 + 3;
                (self.left / to_come)
                    .max(self.period.checked_div(self.period_moves).unwrap_or_default())
            }
            moves => self.left / moves,
        };
        (share - share / 10).saturating_sub(Duration::from_millis(20))
    }

    /// Not every controller sends `time_left`.
    fn charge(&mut self, mut time: Duration) {
        if self.moves == 0 && time >= self.left {
            (time, self.left, self.moves) = (time - self.left, self.period, self.period_moves);
        }
        (self.left, self.moves) = match self.moves {
            1 => (self.period, self.period_moves),
            moves => (self.left.saturating_sub(time), moves.saturating_sub(1)),
        };
    }
}

impl Session {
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
                let (side, begun) = (color(side)?, Instant::now());
                let action = self.choose(side)?;
                self.clocks[side as usize]
                    .iter_mut()
                    .for_each(|clock| clock.charge(begun.elapsed()));
                return self.play(side, action).map(|()| action.to_string());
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
                let (left, period, period_moves) =
                    (seconds(main)?, seconds(period)?, number(moves)?);
                // A period with no moves in it means no limit.
                self.full_clock = (period.is_zero() || period_moves > 0).then_some(Clock {
                    left,
                    moves: 0,
                    period,
                    period_moves,
                });
                self.clocks = [self.full_clock; 2];
            }
            ["time_left", side, left, moves] => {
                let (side, left, moves) = (color(side)?, seconds(left)?, number(moves)?);
                self.clocks[side as usize] =
                    Some(Clock { left, moves, ..self.full_clock.unwrap_or_default() });
            }
            ["quit", ..] => {}
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn clear(&mut self, rules: Rules) -> Result<()> {
        (self.rules, self.game, self.earlier) = (rules, History::new(rules)?, Vec::new());
        self.clocks = [self.full_clock; 2];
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
        let (view, mut flags) = (self.turned_to(side)?.view(Viewer::Spectator), self.limits);
        if let Some(clock) = self.clocks[side as usize] {
            let allowance = clock.allowance(view.position().empty().len()).as_millis();
            flags.time = Some(allowance.min(flags.time.unwrap_or(u64::MAX).into()) as u64);
        }
        let is_limited = flags != LimitFlags::default();
        let level = self.level.unwrap_or(if is_limited { Level::Expert } else { Level::Hard });
        let mut limits = flags.for_level(level).start();
        Ok(self
            .engine
            .choose(&view, level, &mut self.generator, &mut limits)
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
