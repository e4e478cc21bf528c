//! The gomoku bot over the Gomocup protocol.

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use examples::{cli, limits::LimitFlags, output::input_lines};
use gomoku_rules::{
    Action, Analyst, Cell, Color, Engine, Game, Generator, Gomoku, Level, Opening, Point, PointSet,
    Position, Rules, Seed, Setup, Size, Variant, Viewer,
};
use std::io::{self, Write};
use std::process::ExitCode;

/// The gomoku bot over the Gomocup protocol, on standard input and output.
#[derive(Parser)]
struct Cli {
    /// The preset that holds until `INFO rule`: freestyle, standard, renju, caro or omok
    #[arg(long, default_value = "freestyle")]
    rules: Rules,
    /// easy, medium, hard or expert
    #[arg(long, default_value = "hard")]
    level: Level,
    /// A number or 64 hex digits [default: a fresh one]
    #[arg(long)]
    seed: Option<Seed>,
    #[command(flatten)]
    limits: LimitFlags,
}

/// The stones as the protocol gives them: by owner, and with no colours.
#[derive(Clone, Copy)]
struct Board {
    size: Size,
    own: PointSet,
    other: PointSet,
}

/// What `INFO` has set. Times are in milliseconds, and 0 is no limit for the match or the memory.
#[derive(Default)]
struct Settings {
    variant: Variant,
    turn: Option<i64>,
    whole_match: Option<i64>,
    left: Option<i64>,
    memory: usize,
}

struct Brain {
    engine: Engine,
    level: Level,
    generator: Generator,
    limits: LimitFlags,
    board: Option<Board>,
    settings: Settings,
}

fn main() -> ExitCode {
    let Cli { rules, level, seed, limits } = Cli::parse();
    cli::run(false, |_| {
        let generator = Generator::new(seed.map_or_else(cli::fresh_seed, Ok)?);
        let settings = Settings { variant: rules.variant(), ..Settings::default() };
        let mut brain =
            Brain { engine: Engine::default(), level, generator, limits, board: None, settings };
        let mut complaint = None;
        let mut lines = input_lines()
            .map_while(Result::ok)
            .map(|line| line.trim().to_uppercase())
            .filter(|line| !line.is_empty())
            .take_while(|line| line != "END");
        while let Some(line) = lines.next() {
            let (command, argument) = first_word(&line);
            if command == "INFO" {
                // `INFO` takes no reply, so a complaint waits for a command that does.
                complaint = complaint.or(brain.settings.set(argument).err());
                continue;
            }
            let mut block = Vec::new();
            if matches!(command, "BOARD" | "SWAP2BOARD") {
                loop {
                    match lines.next() {
                        Some(line) if line == "DONE" => break,
                        Some(line) => block.push(line),
                        None => return Ok(()),
                    }
                }
            }
            match complaint.take().map_or_else(|| brain.answer(command, argument, &block), Err) {
                Ok(reply) => writeln!(io::stdout(), "{reply}")?,
                Err(error) => writeln!(io::stdout(), "ERROR {error}")?,
            }
        }
        Ok(())
    })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn numbers<const N: usize>(text: &str) -> Result<[u8; N]> {
    let all: Option<Vec<u8>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    all.and_then(|all| all.try_into().ok()).with_context(|| format!("cannot read {text:?}"))
}

impl Settings {
    fn set(&mut self, argument: &str) -> Result<()> {
        let (key, value) = first_word(argument);
        let number = || value.parse::<i64>().ok().with_context(|| format!("cannot read {value:?}"));
        match key {
            "TIMEOUT_TURN" => self.turn = Some(number()?),
            "TIMEOUT_MATCH" => (self.whole_match, self.left) = (Some(number()?), None),
            "TIME_LEFT" => self.left = Some(number()?),
            "MAX_MEMORY" => self.memory = number()?.try_into().unwrap_or(0),
            "RULE" => {
                self.variant = match number()? {
                    0 => Variant::Freestyle,
                    1 => Variant::Standard,
                    4 | 5 => Variant::Renju,
                    8 => Variant::CaroOverline,
                    9 => Variant::Caro,
                    rule => bail!("rule {rule} is not supported"),
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The time for one reply: half of the turn's, and a small share of the match's.
    fn time(&self) -> Option<u64> {
        let left = self.left.or(self.whole_match).filter(|_| self.whole_match != Some(0));
        let time = self.turn.into_iter().chain(left.map(|left| left / 15)).min()?;
        Some(u64::try_from(time).unwrap_or(0) / 2)
    }
}

impl Board {
    fn new(size: Size) -> Self {
        Self { size, own: PointSet::new(), other: PointSet::new() }
    }

    fn point(&self, [x, y]: [u8; 2]) -> Result<Point> {
        let point = Cell::new(y, x).and_then(|cell| Point::from_cell(cell, self.size));
        point.with_context(|| format!("{x},{y} is off the board"))
    }

    fn empty_point(&self, at: [u8; 2]) -> Result<Point> {
        let point = self.point(at)?;
        ensure!(!(self.own | self.other).contains(point), "{} is occupied", self.name(point));
        Ok(point)
    }

    fn name(&self, point: Point) -> String {
        let cell = point.to_cell(self.size).unwrap_or_default();
        format!("{},{}", cell.column(), cell.row())
    }
}

impl Brain {
    /// A command that fails leaves the board as it was.
    fn answer(&mut self, command: &str, argument: &str, block: &[String]) -> Result<String> {
        let board = || self.board.context("the game has not been started");
        let done = |board| (board, "OK".into());
        let (board, reply) = match command {
            "ABOUT" => {
                return Ok(format!(
                    r#"name="gomoku-rules", version="{}""#,
                    env!("CARGO_PKG_VERSION")
                ));
            }
            "START" | "RECTSTART" => {
                let size = argument.replace(',', "x").parse()?;
                done(Board::new(Rules::default().with_size(size)?.size()))
            }
            "RESTART" => done(Board::new(board()?.size)),
            "BEGIN" => self.play(board()?)?,
            "TURN" => {
                let mut board = board()?;
                board.other.insert(board.empty_point(numbers(argument)?)?);
                self.play(board)?
            }
            "BOARD" => {
                let mut board = Board::new(board()?.size);
                for line in block {
                    let [x, y, owner] = numbers(line)?;
                    let point = board.empty_point([x, y])?;
                    match owner {
                        1 => board.own.insert(point),
                        2 => board.other.insert(point),
                        _ => bail!("a stone is marked 1 or 2, not {owner}"),
                    }
                }
                self.play(board)?
            }
            "SWAP2BOARD" => self.swap2(Board::new(board()?.size), block)?,
            "PLAY" => {
                let mut board = board()?;
                let point = board.empty_point(numbers(argument)?)?;
                board.own.insert(point);
                (board, board.name(point))
            }
            "TAKEBACK" => {
                let mut board = board()?;
                let point = board.point(numbers(argument)?)?;
                ensure!((board.own | board.other).contains(point), "{argument} is empty");
                board.own.remove(point);
                board.other.remove(point);
                done(board)
            }
            _ => return Ok(format!("UNKNOWN {command:?} is not a command of this engine")),
        };
        self.board = Some(board);
        Ok(reply)
    }

    fn rules(&self, board: &Board) -> Result<Rules> {
        Ok(Rules::default().with_variant(self.settings.variant).with_size(board.size)?)
    }

    /// One of at most `actions` that share the time for a reply.
    fn choose(&mut self, game: &Gomoku, actions: u64) -> Option<Action> {
        let time = self.limits.time.into_iter().chain(self.settings.time()).min();
        let flags = LimitFlags { time: time.map(|time| time / actions), ..self.limits };
        let mut limits =
            if self.level == Level::Expert { flags.or_a_second() } else { flags }.start();
        if self.settings.memory != 0 {
            limits = limits.with_memory(self.settings.memory / 4);
        }
        let view = game.view(Viewer::Spectator);
        self.engine.choose(&view, self.level, &mut self.generator, &mut limits)
    }

    fn play(&mut self, mut board: Board) -> Result<(Board, String)> {
        // Black begins, so the side to move is white only when it is a stone behind.
        let position = if board.own.len() < board.other.len() {
            Position::new(board.size, board.other, board.own, Color::White)?
        } else {
            Position::new(board.size, board.own, board.other, Color::Black)?
        };
        let game = Gomoku::start(&Setup::new(self.rules(&board)?, position))?;
        let chosen = self.choose(&game, 1);
        // The protocol has no pass, so with only forbidden points left the engine takes one.
        let point = chosen.and_then(Action::point).or(game.position().empty().iter().next());
        let point = point.context("the board is full")?;
        board.own.insert(point);
        Ok((board, board.name(point)))
    }

    fn swap2(&mut self, board: Board, stones: &[String]) -> Result<(Board, String)> {
        ensure!(matches!(stones.len(), 0 | 3 | 5), "Swap2 has 0, 3 or 5 stones");
        let mut game = Gomoku::new(self.rules(&board)?.with_opening(Opening::Swap2)?);
        for (index, line) in stones.iter().enumerate() {
            if index == 3 {
                game.play(Action::AddTwo)?;
            }
            game.play(board.point(numbers(line)?)?.into())?;
        }
        let (seat, mut points) = (game.status().turn(), vec![]);
        while game.status().turn() == seat
            && let Some(action) = self.choose(&game, 3)
        {
            game.play(action)?;
            points.extend(action.point().map(|point| board.name(point)));
        }
        // If a `TURN` comes next, it is the colour to move that the opponent has.
        let (position, theirs) = (game.position(), game.position().to_move());
        let (own, other) = (position.stones(theirs.other()), position.stones(theirs));
        let reply = if points.is_empty() { "SWAP".into() } else { points.join(" ") };
        Ok((Board { own, other, ..board }, reply))
    }
}
