//! The reversi engine over GTP version 2.

use super::clock::Clock;
use super::flags::{EngineFlags, Repertoire};
use crate::{cli, limits::LimitFlags, output::input_lines};
use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_rules::{
    Action, Analyst, Color, Engine, Game, Generator, History, Level, Reversi, Rules, Size, Viewer,
};
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{cmp::Ordering, process::ExitCode};

const COMMANDS: [&str; 25] = [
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
    "gogui-rules_game_id",
    "gogui-rules_board_size",
    "gogui-rules_board",
    "gogui-rules_side_to_move",
    "gogui-rules_legal_moves",
    "gogui-rules_final_result",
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
    #[command(flatten)]
    flags: EngineFlags,
}

struct Session {
    rules: Rules,
    game: History<Reversi>,
    /// The game before each `play` and `genmove`.
    earlier: Vec<History<Reversi>>,
    engine: Engine,
    book: Repertoire,
    generator: Generator,
    level: Option<Level>,
    limits: LimitFlags,
    /// What each colour begins a game with.
    full_clock: Option<Clock>,
    clocks: [Option<Clock>; 2],
    /// GTP has no column I, so the last two of 10×10 are J and K. Othello's own controllers use I and J.
    skips_i: bool,
}

pub(crate) fn main(Cli { rules, level, flags }: Cli) -> ExitCode {
    cli::run(false, |_| {
        let mut session = Session {
            rules,
            game: History::new(rules)?,
            earlier: Vec::new(),
            engine: Engine::default(),
            book: flags.book::<Reversi>(rules)?,
            generator: flags.generator()?,
            level,
            limits: flags.limits,
            full_clock: None,
            clocks: [None; 2],
            skips_i: true,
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
            ["reg_genmove", side] => {
                return self.choose(color(side)?).map(|action| self.vertex(action));
            }
            ["genmove", side] => {
                let (side, begun) = (color(side)?, Instant::now());
                let action = self.choose(side)?;
                self.clocks[side as usize]
                    .iter_mut()
                    .for_each(|clock| clock.charge(begun.elapsed()));
                return self.play(side, action).map(|()| self.vertex(action));
            }
            ["play", side, vertex] => {
                let action = self.action(vertex)?;
                self.play(color(side)?, action)?;
            }
            [query] if query.starts_with("gogui-rules_") => return self.for_gogui(query),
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
            ["set_game", name] => {
                ensure!(name.eq_ignore_ascii_case("othello"), "unsupported game");
                self.skips_i = false;
            }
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

    fn vertex(&self, action: Action) -> String {
        match self.skips_i {
            true => action.to_string().replace('j', "k").replace('i', "j"),
            false => action.to_string(),
        }
    }

    fn action(&mut self, vertex: &str) -> Result<Action> {
        let vertex = vertex.to_lowercase();
        self.skips_i &= !(vertex.starts_with('i') && self.rules.size().width() > 8);
        number(&if self.skips_i { vertex.replace('j', "i").replace('k', "j") } else { vertex })
    }

    /// GoGui knows no rule of Othello, and draws row 1 at the bottom.
    fn for_gogui(&self, query: &str) -> Result<String> {
        let position = self.game.game().position();
        let mark =
            |(_, disc): (_, Option<Color>)| disc.map_or('.', |color| ['X', 'O'][color as usize]);
        Ok(match query {
            "gogui-rules_game_id" => "Othello".into(),
            "gogui-rules_board_size" => position.size().width().to_string(),
            "gogui-rules_side_to_move" => position.to_move().to_string(),
            "gogui-rules_board" => {
                let rows =
                    position.rows().map(|row| row.flat_map(|square| [mark(square), ' ']).collect());
                rows.fold(String::new(), |below, row: String| format!("\n{row}{below}"))
                    .trim_start()
                    .into()
            }
            "gogui-rules_legal_moves" => position
                .legal_actions()
                .map(|action| self.vertex(action))
                .collect::<Vec<_>>()
                .join(" "),
            "gogui-rules_final_result" => {
                self.final_score().unwrap_or("The game is not over.".into())
            }
            _ => bail!("unknown command"),
        })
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
        if let Some(action) = self.book.choose::<Reversi>(&view, &mut self.generator) {
            return Ok(action);
        }
        if let Some(clock) = self.clocks[side as usize] {
            flags = clock.bound(flags, view.position().empty().len());
        }
        let level =
            self.level.unwrap_or(if flags.is_limited() { Level::Expert } else { Level::Hard });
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
