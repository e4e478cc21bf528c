//! The answer to each command.

use super::board::Board;
use super::input::{Command, first_word};
use super::settings::Settings;
use crate::engines::flags::Repertoire;
use crate::limits::LimitFlags;
use anyhow::{Context, Error, Result, ensure};
use gomoku_rules::{
    Action, Analysis, Analyst, Engine, Game, Generator, Gomoku, Level, Limits, Opening, Rules,
    Setup, Viewer,
};
use std::io::{self, Write};
use std::time::Duration;

/// Depths that are finished sooner than this are not reported: nobody could read them.
const QUIET: Duration = Duration::from_millis(200);
/// The most actions in one reply of Swap2.
const SWAP2_ACTIONS: u64 = 3;

pub struct Brain {
    engine: Engine,
    book: Repertoire,
    level: Level,
    generator: Generator,
    settings: Settings,
    board: Option<Board>,
    /// `INFO` takes no reply, so a complaint about it waits for a command that does.
    complaint: Option<Error>,
}

impl Brain {
    pub(super) fn new(
        level: Level,
        book: Repertoire,
        generator: Generator,
        settings: Settings,
    ) -> Self {
        Self {
            engine: Engine::default(),
            book,
            level,
            generator,
            settings,
            board: None,
            complaint: None,
        }
    }

    /// The reply, if the command takes one. A command that fails leaves the board as it was.
    pub fn answer(&mut self, command: &Command) -> Result<Option<String>> {
        self.settings.is_yixin |= command.name.starts_with("YX");
        match command.name.as_str() {
            "INFO" => {
                let complaint = self.settings.set(&command.argument).err();
                self.complaint = self.complaint.take().or(complaint);
            }
            // There is no database, so no position has an entry to report.
            name if name == "YXSHOWINFO" || name.starts_with("YXQUERYDATABASE") => {}
            "YXHASHCLEAR" => self.engine = Engine::default(),
            "YXBOARD" => self.board = Some(Board::read(self.board()?.size, &command.block)?),
            _ => return self.complaint.take().map_or_else(|| self.reply(command), Err).map(Some),
        }
        Ok(None)
    }

    fn reply(&mut self, command: &Command) -> Result<String> {
        let Command { name, argument, block, .. } = command;
        let (board, reply) = match name.as_str() {
            "ABOUT" => {
                let version = env!("CARGO_PKG_VERSION");
                return Ok(format!(r#"name="gomoku-rules", version="{version}""#));
            }
            "START" | "RECTSTART" => (self.start(argument)?, "OK".into()),
            "RESTART" => (self.start(&self.board()?.size.to_string())?, "OK".into()),
            "BEGIN" => self.play(self.board()?, None, command)?,
            "TURN" => {
                let board = self.board()?;
                self.play(board.with_other(board.point(argument)?)?, None, command)?
            }
            "BOARD" => self.play(Board::read(self.board()?.size, block)?, None, command)?,
            "SWAP2BOARD" => self.swap2(self.board()?, command)?,
            "PLAY" => {
                let board = self.board()?;
                let point = board.point(argument)?;
                (board.with_own(point)?, board.name(point))
            }
            "TAKEBACK" => {
                let board = self.board()?;
                (board.without(board.point(argument)?)?, "OK".into())
            }
            "YXNBEST" => {
                let top =
                    argument.parse().ok().with_context(|| format!("cannot read {argument:?}"));
                self.play(self.board()?.for_mover(), Some(top?), command)?
            }
            "YXSHOWFORBID" => return self.forbidden(),
            _ => return Ok(format!("UNKNOWN {name:?} is not a command of this engine")),
        };
        self.board = Some(board);
        Ok(reply)
    }

    fn board(&self) -> Result<Board> {
        self.board.context("the game has not been started")
    }

    fn rules(&self, board: &Board) -> Result<Rules> {
        Ok(Rules::from(self.settings.variant()?).with_size(board.size)?)
    }

    fn start(&mut self, argument: &str) -> Result<Board> {
        let (width, height) = first_word(argument);
        let is_yixin = [width, height].iter().all(|side| side.parse::<u32>().is_ok());
        // The dialect's pairs are row and column, which is x and y on the board turned over.
        let size = if is_yixin { format!("{height}x{width}") } else { argument.replace(',', "x") };
        let size = Rules::default().with_size(size.parse()?)?.size();
        self.settings.is_yixin |= is_yixin;
        self.settings.restart();
        Ok(Board::new(size))
    }

    fn forbidden(&self) -> Result<String> {
        let board = self.board()?.for_mover();
        let points = board.position()?.forbidden(self.settings.variant()?);
        let pairs = points.iter().map(|point| board.pair(point));
        Ok(pairs.fold("FORBID ".into(), |text: String, [x, y]| format!("{text}{x:02}{y:02}")) + ".")
    }

    /// The limits of a search that may go on until `parts` of so many of the reply's time are gone.
    fn limits<'a>(&self, command: &'a Command, [parts, whole]: [u64; 2]) -> Limits<'a> {
        let flags = self.settings.limits();
        let is_endless = self.level == Level::Expert || command.name == "YXNBEST";
        let flags = if is_endless { flags.or_a_second() } else { flags };
        let time = flags.time.map(|time| Duration::from_millis(time / whole * parts));
        let limits = LimitFlags { time: None, ..flags }.start_until(move || {
            command.is_interrupted() || time.is_some_and(|time| command.begun.elapsed() >= time)
        });
        match self.settings.memory() {
            Some(bytes) => limits.with_memory(bytes),
            None => limits,
        }
    }

    /// Moves, after an analysis of the `top` best moves if that is asked for.
    fn play(
        &mut self,
        board: Board,
        top: Option<usize>,
        command: &Command,
    ) -> Result<(Board, String)> {
        let game = Gomoku::start(&Setup::new(self.rules(&board)?, board.position()?))?;
        let (view, position) = (game.view(Viewer::Spectator), game.position());
        let mut limits = self.limits(command, [1, 1]).with_top(top.unwrap_or(1));
        let known = top.is_none().then(|| self.book.choose(&game, &mut self.generator)).flatten();
        // The protocol has no pass.
        let chosen = if let Some(action @ Action::Place(_)) = known {
            Some(action)
        } else if self.level == Level::Expert || top.is_some() {
            let is_plain =
                position.stone_count() == 0 || position.blocks(game.rules().variant()).len() == 1;
            if is_plain && top.is_none() {
                limits = limits.with_depth(1);
            }
            let analysis = self.engine.analyze_with(&view, &mut limits, &mut |analysis| {
                if command.begun.elapsed() >= QUIET {
                    report(analysis, &board, command);
                }
            });
            analysis.ok().inspect(|last| report(last, &board, command)).and_then(|last| last.best())
        } else {
            self.engine.choose(&view, self.level, &mut self.generator, &mut limits)
        };
        self.settings.spend(command.begun.elapsed());
        // The protocol has no pass, so with only forbidden points left the engine takes one.
        let point = chosen.and_then(Action::point).or(position.empty().iter().next());
        let point = point.context("the board is full")?;
        Ok((board.with_own(point)?, board.name(point)))
    }

    fn swap2(&mut self, board: Board, command: &Command) -> Result<(Board, String)> {
        ensure!(matches!(command.block.len(), 0 | 3 | 5), "Swap2 has 0, 3 or 5 stones");
        let mut game = Gomoku::new(self.rules(&board)?.with_opening(Opening::Swap2)?);
        for (index, line) in command.block.iter().enumerate() {
            if index == 3 {
                game.play(Action::AddTwo)?;
            }
            game.play(board.point(line)?.into())?;
        }
        let (seat, mut points) = (game.status().turn(), vec![]);
        for part in 1..=SWAP2_ACTIONS {
            if game.status().turn() != seat {
                break;
            }
            let view = game.view(Viewer::Spectator);
            let mut limits = self.limits(command, [part, SWAP2_ACTIONS]);
            let known = self.book.choose(&game, &mut self.generator);
            let action = known.or_else(|| {
                self.engine.choose(&view, self.level, &mut self.generator, &mut limits)
            });
            let action = action.context("the game is over")?;
            game.play(action)?;
            points.extend(action.point().map(|point| board.name(point)));
        }
        self.settings.spend(command.begun.elapsed());
        let reply = if points.is_empty() { "SWAP".into() } else { points.join(" ") };
        Ok((Board::awaiting(game.position()), reply))
    }
}

/// A `MESSAGE` for each move of an analysis. A closed pipe shows when the move is written.
fn report(analysis: &Analysis<Action>, board: &Board, command: &Command) {
    let Analysis { moves, depth, nodes, .. } = analysis;
    let time = command.begun.elapsed().as_millis();
    for (ranked, rank) in moves.iter().zip(1..) {
        let name =
            |action: &Action| action.point().map_or("pass".into(), |point| board.name(point));
        let (value, line) =
            (ranked.value, ranked.line.iter().map(name).collect::<Vec<_>>().join(" "));
        _ = writeln!(
            io::stdout(),
            "MESSAGE rank {rank} depth {depth} nodes {nodes} time {time} value {value} line {line}"
        );
    }
}
