//! The `play` command: who plays, on which front end, and where the game is saved.

mod command;
mod face;
mod lines;
mod save;
mod session;

pub use face::{ActionOf, Face, Playable, Scene, ViewOf};
pub(crate) use {command::Command, face::capitalized, session::Session};

use crate::cli::{Flags, Opponent, usage};
use crate::output::Output;
use crate::screen::{self, Device, Next};
use anyhow::{Context, Result, anyhow};
use grid_core::{Game, Generator, History, Level, Player, Seed};
use serde_json::{Value, json};
use std::io::{self, IsTerminal};

/// One of the four games, as its own flags.
pub trait Program: Default + PartialEq {
    /// Its name on the screen.
    const TITLE: &str;
    /// The opponents that it offers, the default first.
    const OPPONENTS: &[Opponent] = &[Opponent::Bot, Opponent::Person];

    /// The names of its presets, the default first.
    fn presets() -> Vec<&'static str>;

    /// Sets a game up and plays it with [`Launch::play`].
    fn launch(&self, launch: &mut Launch) -> Result<Next>;
}

/// Where a game is shown.
#[derive(Debug)]
pub enum Front<'a> {
    /// By lines.
    Lines(&'a Output),
    /// On the full screen.
    Screen(&'a mut dyn Device),
}

/// All that is chosen before a game begins.
#[derive(Debug)]
pub struct Launch<'a> {
    /// The flags, with the menu's choices in them.
    pub flags: Flags,
    /// Where the game is shown.
    pub front: Front<'a>,
    /// The source of layouts and of the bots' seeds.
    pub generator: Generator,
    /// The record to resume.
    pub record: Option<Value>,
    seed: Seed,
    file: Option<save::SaveFile>,
    /// Whether the seed would give away a layout of a game that can go on.
    seed_is_secret: bool,
}

/// Plays on the full screen where there is one, and otherwise by lines.
pub fn run<P: Program>(program: &P, flags: &Flags, output: &Output) -> Result<()> {
    let by_lines =
        flags.plain || flags.json || !io::stdin().is_terminal() || !io::stdout().is_terminal();
    let farewell = match by_lines {
        true => run_on(program, flags, Front::Lines(output))?,
        false => run_on(program, flags, Front::Screen(&mut screen::Tty::open()?))?,
    };
    Ok(farewell.into_iter().try_for_each(|(key, value)| {
        output.report(json!({key: value}), format!("{}: {value}", capitalized(key)))
    })?)
}

/// Plays games until the player leaves, and returns what to tell them then.
pub fn run_on<P: Program>(
    program: &P,
    flags: &Flags,
    front: Front,
) -> Result<Vec<(&'static str, String)>> {
    if flags.opponent.is_some_and(|opponent| !P::OPPONENTS.contains(&opponent)) {
        return Err(usage(format!("{} cannot be played solo", P::TITLE)));
    }
    let record = flags.load.as_deref().map(save::load).transpose()?;
    let (seed, file) = (
        flags.seed()?,
        flags.save.clone().map(|path| save::SaveFile::new(path, flags.load.as_deref())),
    );
    let mut launch = Launch {
        flags: flags.clone(),
        front,
        generator: Generator::new(seed),
        record,
        seed,
        file,
        seed_is_secret: true,
    };
    let Flags { rules, size, seed, opponent, side, level, load, .. } = flags;
    let chosen = [
        rules.is_some(),
        size.is_some(),
        seed.is_some(),
        opponent.is_some(),
        side.is_some(),
        level.is_some(),
        load.is_some(),
    ];
    loop {
        if let Front::Screen(device) = &mut launch.front
            && !(chosen.contains(&true) || *program != P::default())
            && !screen::menu::<P>(*device, &mut launch.flags)?
        {
            break;
        }
        launch.flags.opponent.get_or_insert(P::OPPONENTS[0]);
        if program.launch(&mut launch)? == Next::Leave {
            break;
        }
        launch.seed = launch.generator.seed();
        (launch.generator, launch.seed_is_secret) = (Generator::new(launch.seed), true);
    }
    let saved =
        launch.file.filter(save::SaveFile::is_written).map(|file| ("saved", file.to_string()));
    let seed =
        (!launch.seed_is_secret && flags.seed.is_none()).then(|| ("seed", launch.seed.to_string()));
    Ok(saved.into_iter().chain(seed).collect())
}

impl Launch<'_> {
    /// The level of the bot in a seat, or `None` for a person.
    pub fn bot(&self, player: Player) -> Option<Level> {
        let is_bot = self.flags.opponent == Some(Opponent::Bot)
            && player != self.flags.side.unwrap_or(Player::First);
        is_bot.then(|| self.flags.level.unwrap_or(Level::Medium))
    }

    /// The game that `--load` names, if it has not been played yet.
    pub fn resumed<G: Playable>(&mut self) -> Result<Option<History<G>>> {
        let name =
            self.flags.load.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
        self.record.take().map(|record| crate::replay::history(&record).context(name)).transpose()
    }

    /// The resumed game, or else a new one.
    pub fn resumed_or<G: Playable>(
        &mut self,
        setup: impl FnOnce(&mut Generator) -> Result<G::Setup>,
    ) -> Result<History<G>> {
        match self.resumed()? {
            Some(history) => Ok(history),
            None => {
                History::start(&setup(&mut self.generator)?).map_err(|error| anyhow!("{error}"))
            }
        }
    }

    /// Plays a game until it ends or the player leaves.
    pub fn play<F: Face>(&mut self, face: F, history: History<F::Game>) -> Result<Next> {
        let bots = [Player::First, Player::Second].map(|player| self.bot(player));
        let mut session = Session::new(
            face,
            history,
            bots,
            Generator::new(self.generator.seed()),
            self.file.take(),
        )?;
        let next = match &mut self.front {
            Front::Lines(output) => lines::play(&mut session, output).map(|()| Next::Leave),
            Front::Screen(device) => screen::play(&mut session, *device),
        };
        self.seed_is_secret =
            F::HAS_SECRETS && !session.history.status().is_over() && session.file.is_some();
        // A file that the player did not name belongs to this one game.
        self.file =
            session.file.filter(|_| self.flags.save.is_some() || matches!(next, Ok(Next::Leave)));
        next
    }
}
