//! The reversi engine over the NBoard protocol, version 2.

use crate::output::{complain, input_lines};
use crate::{cli, limits::LimitFlags};
use anyhow::{Context, Result};
use reversi_rules::formats::ggf;
use reversi_rules::grid_core::{Analysis, text::printable};
use reversi_rules::{
    Action, Analyst, Engine, Game, Generator, History, Level, Limits, Position, Reversi, Rules,
    Seed, Viewer,
};
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{process::ExitCode, sync::mpsc, thread};

/// A search may run so long before a waiting `ping` stops it, so that a script which sends its
/// commands all at once gets whole answers.
const GRACE: Duration = Duration::from_secs(1);

/// The `ping`s that have been read and not yet answered.
static PINGS: AtomicUsize = AtomicUsize::new(0);

/// The reversi engine over the NBoard protocol, on standard input and output.
#[derive(clap::Args)]
pub(crate) struct Cli {
    /// Who answers `go`: easy, medium, hard or expert
    #[arg(long, default_value = "expert")]
    level: Level,
    /// A number or 64 hex digits, for the levels below expert [default: a fresh one]
    #[arg(long)]
    seed: Option<Seed>,
    #[command(flatten)]
    limits: LimitFlags,
}

struct Session {
    game: History<Reversi>,
    engine: Engine,
    generator: Generator,
    level: Level,
    flags: LimitFlags,
    /// What `set depth` gave, which replaces `--depth`.
    midgame_depth: Option<u32>,
}

pub(crate) fn main(Cli { level, seed, limits: flags }: Cli) -> ExitCode {
    cli::run(false, |_| {
        let (game, engine) = (History::new(Rules::OTHELLO)?, Engine::default());
        let generator = Generator::new(seed.map_or_else(cli::fresh_seed, Ok)?);
        let mut session = Session { game, engine, generator, level, flags, midgame_depth: None };
        for line in read_ahead() {
            let line = line?;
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

/// Standard input, read on another thread so that a search can see a `ping` coming.
fn read_ahead() -> mpsc::Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        input_lines().try_for_each(|line| {
            if line.as_ref().is_ok_and(|line| split(line).0 == "ping") {
                PINGS.fetch_add(1, Ordering::Relaxed);
            }
            sender.send(line)
        })
    });
    receiver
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

/// NBoard's depth is for the midgame. An endgame that costs about as much is solved.
fn limits(
    flags: LimitFlags,
    midgame_depth: Option<u32>,
    position: &Position,
    begun: Instant,
) -> Limits<'static> {
    let empties = position.empty().len() as u32;
    let depth = midgame_depth
        .map(|depth| if empties <= depth.saturating_add(depth.min(8)) { u32::MAX } else { depth });
    let flags = LimitFlags { depth: depth.or(flags.depth), ..flags };
    flags
        .or_a_second()
        .start_until(move || PINGS.load(Ordering::Relaxed) > 0 && begun.elapsed() > GRACE)
}

impl Session {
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
                self.game = game;
            }
            ("move", _) => self.play(rest.split('/').next().unwrap_or(rest).parse()?)?,
            ("go", _) => self.go()?,
            ("hint", (count, _)) => self.hint(count.parse().context("bad number of hints")?)?,
            ("analyze", _) => self.analyze()?,
            ("ping", (number, _)) => {
                PINGS.fetch_sub(1, Ordering::Relaxed);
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

    fn limits(&self) -> Limits<'static> {
        limits(self.flags, self.midgame_depth, self.game.game().position(), Instant::now())
    }

    fn go(&mut self) -> Result<()> {
        let (view, mut limits, begun) =
            (self.game.view(Viewer::Spectator), self.limits(), Instant::now());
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
        let (view, mut limits) = (self.game.view(Viewer::Spectator), self.limits().with_top(count));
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
            let mut limits = limits(self.flags, self.midgame_depth, game.position(), begun);
            let value = match self.engine.analyze(&game.view(Viewer::Spectator), &mut limits) {
                Ok(analysis) => analysis.moves[0].value.number(),
                Err(_) => game.position().margin(game.goal()).into(),
            };
            say(format!("analysis {number} {value:.2}"))?;
        }
        Ok(())
    }
}
