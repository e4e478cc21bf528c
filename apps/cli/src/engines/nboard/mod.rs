//! The reversi engine over the NBoard protocol, version 2.

mod clocks;
mod input;

use super::flags::{EngineFlags, Repertoire};
use crate::output::complain;
use crate::{cli, limits::LimitFlags};
use anyhow::{Context, Result};
use clocks::Clocks;
use input::Input;
use reversi_rules::formats::ggf;
use reversi_rules::grid_core::{Analysis, text::printable};
use reversi_rules::{
    Action, Analyst, Color, Engine, Game, Generator, History, Level, Limits, Position, Reversi,
    Rules, Viewer,
};
use std::io::{self, Write};
use std::{process::ExitCode, time::Instant};

/// The reversi engine over the NBoard protocol, on standard input and output.
#[derive(clap::Args)]
pub(crate) struct Cli {
    /// Who answers `go`: easy, medium, hard or expert
    #[arg(long, default_value = "expert")]
    level: Level,
    #[command(flatten)]
    flags: EngineFlags,
}

struct Session<'a> {
    input: &'a Input,
    /// When the command in hand arrived.
    asked: Instant,
    clocks: Clocks,
    game: History<Reversi>,
    engine: Engine,
    book: Repertoire,
    generator: Generator,
    level: Level,
    flags: LimitFlags,
    /// What `set depth` gave, which replaces `--depth`.
    midgame_depth: Option<u32>,
}

pub(crate) fn main(Cli { level, flags }: Cli) -> ExitCode {
    cli::run(false, |_| {
        let (game, engine) = (History::new(Rules::OTHELLO)?, Engine::default());
        let generator = flags.generator()?;
        let (input, asked, clocks) = (&Input::listen(), Instant::now(), Clocks::default());
        let mut session = Session {
            input,
            asked,
            clocks,
            game,
            engine,
            book: flags.book::<Reversi>(Rules::OTHELLO)?,
            generator,
            level,
            flags: flags.limits,
            midgame_depth: None,
        };
        while let Some(command) = input.next() {
            let line = command.line?;
            session.asked = command.arrived;
            match split(&line) {
                ("quit", _) => break,
                (command, rest) => match session.obey(command, rest) {
                    Err(error) if error.is::<io::Error>() => return Err(error),
                    Err(error) => {
                        complain("error", &error);
                        say(format!("status {}", printable(&error.to_string())))?;
                    }
                    Ok(()) => {}
                },
            }
        }
        Ok(())
    })
}

/// The first word, and the rest.
fn split(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn name(action: Action) -> String {
    action.square().map_or("PA".into(), |square| square.to_string().to_uppercase())
}

impl<'a> Session<'a> {
    fn obey(&mut self, command: &str, rest: &str) -> Result<()> {
        match (command, split(rest)) {
            ("nboard", _) => say("set myname reversi-rules")?,
            ("set", ("depth", depth)) => {
                self.midgame_depth = Some(depth.parse().context("bad depth")?)
            }
            ("set", ("game", record)) => {
                let sheet =
                    ggf::read(record.as_bytes()).into_iter().next().context("no game")??;
                // A game that was resigned or lost on time can still be analysed.
                let mut game = History::start(sheet.history.setup())?;
                sheet
                    .history
                    .actions()
                    .iter()
                    .try_for_each(|&action| game.play(action).map(drop))?;
                (self.game, self.clocks) = (game, Clocks::of(&sheet));
            }
            ("move", _) => {
                self.play(rest.split('/').next().unwrap_or(rest).parse()?)?;
                let mover = self.game.game().position().to_move().other();
                self.clocks.charge(mover, rest.split('/').nth(2).and_then(clocks::duration));
            }
            ("go", _) => self.go()?,
            ("hint", (count, _)) => self.hint(count.parse().context("bad number of hints")?)?,
            ("analyze", _) => self.analyze()?,
            ("ping", (number, _)) => {
                say(format!("pong {}", number.parse::<i64>().context("bad ping")?))?;
            }
            ("learn", _) => say("learned")?,
            _ => {}
        }
        Ok(())
    }

    /// A forced pass may be left out.
    fn play(&mut self, action: Action) -> Result<()> {
        let mut game = self.game.clone();
        if let Some(pass) = game.forced_pass().filter(|&pass| pass != action) {
            game.play(pass)?;
        }
        game.play(action)?;
        self.game = game;
        Ok(())
    }

    /// NBoard's depth is for the midgame. An endgame that costs about as much is solved.
    fn flags_for(&self, position: &Position) -> LimitFlags {
        let solves =
            |depth: u32| position.empty().len() as u32 <= depth.saturating_add(depth.min(8));
        let depth = self.midgame_depth.map(|depth| if solves(depth) { u32::MAX } else { depth });
        LimitFlags { depth: depth.or(self.flags.depth), ..self.flags }.or_a_second()
    }

    fn start(&self, flags: LimitFlags, begun: Instant) -> Limits<'a> {
        let (input, asked, will_end) =
            (self.input, self.asked, flags.time.or(flags.nodes).is_some());
        flags.start_until(move || input.interrupts(asked, begun.elapsed(), will_end))
    }

    fn go(&mut self) -> Result<()> {
        if let Some(action) = self.book.choose(self.game.game(), &mut self.generator) {
            return Ok(say(format!("=== {}", name(action)))?);
        }
        let (view, begun) = (self.game.view(Viewer::Spectator), Instant::now());
        let (position, flags) = (view.position(), self.flags_for(view.position()));
        let clock = self.clocks.get(position.to_move());
        let mut limits = self
            .start(clock.map_or(flags, |clock| clock.bound(flags, position.empty().len())), begun);
        if self.level != Level::Expert || self.game.status().is_over() {
            let action = self.engine.choose(&view, self.level, &mut self.generator, &mut limits);
            return Ok(say(format!("=== {}", name(action.unwrap_or(Action::Pass))))?);
        }
        let Analysis { moves, nodes, .. } = self.engine.analyze(&view, &mut limits)?;
        let seconds = begun.elapsed().as_secs_f64();
        say(format!("nodestats {nodes} {seconds:.3}"))?;
        Ok(say(format!(
            "=== {}/{:.2}/{seconds:.3}",
            name(moves[0].action),
            moves[0].value.number()
        ))?)
    }

    fn hint(&mut self, count: usize) -> Result<()> {
        let view = self.game.view(Viewer::Spectator);
        let mut limits =
            self.start(self.flags_for(view.position()), Instant::now()).with_top(count);
        let mut shown = Vec::new();
        // A closed pipe shows at the last write.
        let mut show = |analysis: &Analysis<Action>| {
            if std::mem::replace(&mut shown, analysis.moves.clone()) == analysis.moves {
                return;
            }
            for ranked in &analysis.moves {
                let line: String = ranked.line.iter().map(|&action| name(action)).collect();
                let depth = if ranked.exact { "100%".into() } else { analysis.depth.to_string() };
                _ = say(format!("search {line} {:.2} 0 {depth}", ranked.value.number()));
            }
        };
        let last = self.engine.analyze_with(&view, &mut limits, &mut show)?;
        show(&last);
        Ok(say("status")?)
    }

    /// From the end, so that each search gains from the later ones.
    fn analyze(&mut self) -> Result<()> {
        let games: Vec<_> =
            self.game.steps().map(|(game, _)| game).chain([self.game.game().clone()]).collect();
        let begun = Instant::now();
        for (number, game) in games.iter().enumerate().rev() {
            let mut limits = self.start(self.flags_for(game.position()), begun);
            let value = match self.engine.analyze(&game.view(Viewer::Spectator), &mut limits) {
                Ok(analysis) => analysis.moves[0].value.number(),
                Err(_) => game.position().margin(game.goal()).into(),
            };
            // NBoard plots black's lead. Subtracting from 0 gives no negative zero.
            let lead = if game.position().to_move() == Color::Black { value } else { 0.0 - value };
            say(format!("analysis {number} {lead:.2}"))?;
        }
        Ok(())
    }
}
