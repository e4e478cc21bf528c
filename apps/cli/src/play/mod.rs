//! The `play` command: who plays, on which front end, and where the game is saved.

mod command;
mod lines;
mod look;
mod replace;
mod save;
mod session;
pub(crate) mod words;

pub(crate) use session::{Search, Session};
pub(crate) use {command::Command, look::capitalized};
pub use {look::Look, replace::replace, save::history};

use crate::cli::{Flags, Opponent, usage};
use crate::output::Output;
use crate::screen::{self, Device, Next};
use anyhow::{Context, Result};
use grid_games::{AnyGame, AnyRules, AnySetup, Game, Generator, History, Level, Match, Player};
use grid_games::{Request, Seed, Settings, Viewer};
use save::SaveFile;
use serde_json::json;
use std::io::{self, IsTerminal};

/// One of the four games, as its own flags.
pub trait Program: Default + PartialEq {
    /// The opponents that it offers, the default first.
    const OPPONENTS: &[Opponent] = &[Opponent::Bot, Opponent::Person];

    /// The rules that the flags ask for.
    fn any_rules(&self, flags: &Flags) -> Result<AnyRules>;

    /// The random moves that the flags ask to begin with.
    fn random_moves(&self) -> Option<usize> {
        None
    }

    /// A start after so many random moves, or with drawn layouts.
    fn setup(&self, rules: &AnyRules, moves: usize, generator: &mut Generator) -> Result<AnySetup> {
        Ok(AnySetup::random(rules, moves, generator)?)
    }

    /// How a game under some rules is shown.
    fn look(&self, _flags: &Flags, _rules: &AnyRules) -> Result<Look> {
        Ok(Look::default())
    }
}

/// Where a game is shown.
#[derive(Debug)]
pub enum Front<'a> {
    /// By lines.
    Lines(&'a Output),
    /// On the full screen.
    Screen(&'a mut dyn Device),
}

/// What the flags or the menu choose.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) rules: AnyRules,
    pub(crate) random_moves: usize,
    pub(crate) opponent: Opponent,
    pub(crate) level: Level,
    pub(crate) side: Player,
}

impl Table {
    /// The level of the bot in each seat, or `None` for a person.
    fn bots(&self, rules: &AnyRules) -> [Option<Level>; 2] {
        let has_a_bot = self.opponent != Opponent::Person && !rules.is_solo();
        [Player::First, Player::Second]
            .map(|seat| (has_a_bot && seat != self.side).then_some(self.level))
    }

    /// Sets a game up. Layouts are placed by hand on the screen, and otherwise drawn.
    /// Returns `None` if the player leaves.
    fn open(
        &self,
        program: &impl Program,
        front: &mut Front,
        look: Look,
        generator: &mut Generator,
    ) -> Result<Option<History<AnyGame>>> {
        let solo = self.rules.solo().filter(|_| self.opponent == Opponent::Solo);
        let rules = solo.unwrap_or(self.rules.clone());
        if rules.info().hides.is_none() || rules.is_solo() {
            return Ok(Some(History::start(&program.setup(
                &rules,
                self.random_moves,
                generator,
            )?)?));
        }
        let mut duel = Match::new(rules.clone(), 0)?;
        for (&seat, bot) in Player::ALL.iter().zip(self.bots(&rules)) {
            // Drawing first shows that there is a layout to be found.
            let pieces = Some(rules.random_layout(&[], generator)?);
            let (Front::Screen(device), None) = (&mut *front, bot) else {
                duel.request(seat, Request::Layout { pieces })?;
                continue;
            };
            let hands_over = self.opponent == Opponent::Person;
            if !screen::place(*device, &mut duel, seat, hands_over, look, generator)? {
                return Ok(None);
            }
        }
        Ok(Some(duel.history()?.clone()))
    }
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
    mut front: Front,
) -> Result<Vec<(&'static str, String)>> {
    let mut table = Table {
        rules: program.any_rules(flags)?,
        random_moves: program.random_moves().unwrap_or(0),
        opponent: flags.opponent.unwrap_or(P::OPPONENTS[0]),
        level: flags.level.unwrap_or(Level::Medium),
        side: flags.side.unwrap_or(Player::First),
    };
    if !P::OPPONENTS.contains(&table.opponent) {
        return Err(usage(format!("{} cannot be played solo", table.rules.info().title)));
    }
    let Flags { save, plain, json, limits, .. } = flags.clone();
    let has_a_menu = *flags == Flags { save, plain, json, limits, ..Flags::default() }
        && *program == P::default();
    let mut file = flags.save.clone().map(SaveFile::new);
    let mut resumed = flags
        .load
        .as_ref()
        .map(|path| save::load(path, &table.rules, file.as_mut()))
        .transpose()?;
    let (mut seed, mut farewell) = (flags.seed()?, Vec::new());
    loop {
        if let (Front::Screen(device), true) = (&mut front, has_a_menu)
            && !screen::menu(*device, P::OPPONENTS, &mut table)?
        {
            return Ok(farewell);
        }
        let rules = resumed.as_ref().map_or(table.rules.clone(), |history| history.setup().rules());
        let (look, mut generator) = (program.look(flags, &rules)?, Generator::new(seed));
        if let (Front::Screen(_), Some(file), Some(_), false) =
            (&front, &file, rules.info().hides, table.opponent == Opponent::Solo)
        {
            // Nobody should place a fleet only to be told that the game cannot be saved.
            file.check_nothing_is_lost(&rules, &[])?;
        }
        let opened = resumed.take().map_or_else(
            || table.open(program, &mut front, look, &mut generator),
            |history| Ok(Some(history)),
        );
        let Some(history) = opened? else { return Ok(farewell) };
        let mut session = start(&history, &table, flags, look, generator.seed(), file.take())?;
        let next = match &mut front {
            Front::Lines(output) => lines::play(&mut session, output).map(|()| Next::Leave),
            Front::Screen(device) => screen::play(&mut session, *device),
        };
        farewell = close(&mut session, flags.seed.is_none().then_some(seed))?;
        if next? == Next::Leave {
            return Ok(farewell);
        }
        // A file that the player did not name belongs to that one game.
        (file, seed) = (session.file.filter(|_| flags.save.is_some()), generator.seed());
    }
}

fn start(
    history: &History<AnyGame>,
    table: &Table,
    flags: &Flags,
    look: Look,
    seed: Seed,
    mut file: Option<SaveFile>,
) -> Result<Session> {
    let game = Match::resume(history, seed, Settings::default())?;
    file.as_mut().map(|file| file.write(&game)).transpose()?;
    let shown = game.snapshot(Viewer::Spectator);
    let mut session = Session {
        bots: table.bots(game.rules()),
        caveat: (!history.actions().is_empty()).then_some("in a resumed game"),
        is_unsaved: file.is_none() && flags.load.is_none() && shown.boards.len() > 1,
        shown,
        game,
        look,
        limits: flags.limits,
        engine: Default::default(),
        generator: Generator::new(seed),
        file,
        undone: Vec::new(),
    };
    session.shown = session.game.snapshot(session.viewer());
    Ok(session)
}

/// Sees to it that the file holds the game, and says where that is and which seed it had.
fn close(session: &mut Session, seed: Option<Seed>) -> Result<Vec<(&'static str, String)>> {
    let Session { game, file, .. } = session;
    // The seed would give away a layout of a saved game that can go on.
    let is_secret = game.rules().info().hides.is_some() && !game.is_over() && file.is_some();
    let saved = file.as_mut().map(|file| file.write(game).map(|()| ("saved", file.to_string())));
    let seed = seed.filter(|_| !is_secret).map(|seed| ("seed", seed.to_string()));
    Ok(saved.transpose().context("the game is not saved")?.into_iter().chain(seed).collect())
}
