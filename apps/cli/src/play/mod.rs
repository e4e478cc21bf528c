//! The `play` command: who plays, on which front end, and where the game is saved.

mod command;
mod lines;
mod look;
mod replace;
mod save;
mod session;
mod table;
pub(crate) mod words;

pub use save::history;
pub(crate) use session::{Search, Session};
pub(crate) use {command::Command, look::Lettering, look::Look, look::capitalized, table::Table};

use crate::cli::{Flags, Opponent, usage};
use crate::output::Output;
use crate::screen::{self, Device, Next};
use anyhow::{Context, Result};
use grid_games::{AnyGame, Game, Generator, History, Match, Player, Seed, Settings, Viewer};
use save::SaveFile;
use serde_json::json;
use std::io::{self, IsTerminal};

/// Where a game is shown.
#[derive(Debug)]
pub enum Front<'a> {
    /// By lines.
    Lines(&'a Output),
    /// On the full screen.
    Screen(&'a mut dyn Device),
}

/// Plays on the full screen where there is one, and otherwise by lines.
pub(crate) fn run(table: Table, flags: &Flags, output: &Output) -> Result<()> {
    let by_lines =
        flags.plain || flags.json || !io::stdin().is_terminal() || !io::stdout().is_terminal();
    let farewell = match by_lines {
        true => run_on(table, flags, Front::Lines(output))?,
        false => run_on(table, flags, Front::Screen(&mut screen::Tty::open()?))?,
    };
    Ok(farewell.into_iter().try_for_each(|(key, value)| {
        output.report(json!({key: value}), format!("{}: {value}", capitalized(key)))
    })?)
}

/// Plays games until the player leaves, and returns what to tell them then.
pub(crate) fn run_on(
    mut table: Table,
    flags: &Flags,
    mut front: Front,
) -> Result<Vec<(&'static str, String)>> {
    if !table.opponents().contains(&table.opponent) {
        return Err(usage(format!("{} cannot be played solo", table.rules.info().title)));
    }
    let mut file = flags.save.clone().map(SaveFile::new);
    let mut resumed = flags
        .load
        .as_ref()
        .map(|path| save::load(path, &table.rules, file.as_mut()))
        .transpose()?;
    let (mut seed, mut farewell) = (flags.seed()?, Vec::new());
    loop {
        if let (Front::Screen(device), true) = (&mut front, table.has_a_menu)
            && !screen::menu(*device, &mut table)?
        {
            return Ok(farewell);
        }
        let rules = resumed.as_ref().map_or(table.rules.clone(), |history| history.setup().rules());
        let (mut look, mut generator) = (table.look_of(&rules)?, Generator::new(seed));
        if let Some(history) = resumed.as_ref().filter(|_| look.boards == rules.info().look) {
            look.boards = Match::resume(history, 0, Settings::default())?.rules().look();
        }
        if let (Front::Screen(_), Some(file), Some(_), false) =
            (&front, &file, rules.info().hides, table.opponent == Opponent::Solo)
        {
            // Nobody should place a fleet only to be told that the game cannot be saved.
            file.check_nothing_is_lost(&rules, &[])?;
        }
        let (history, drawn) = match resumed.take() {
            Some(history) => (history, 0),
            None => {
                let Some(history) = table.open(&mut front, &mut generator)? else {
                    return Ok(farewell);
                };
                let drawn = history.actions().len();
                (history, drawn)
            }
        };
        let mut session =
            start(&history, drawn, &table, flags, look, generator.seed(), file.take())?;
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

/// The first `drawn` actions are a random opening.
fn start(
    history: &History<AnyGame>,
    drawn: usize,
    table: &Table,
    flags: &Flags,
    look: Look,
    seed: Seed,
    mut file: Option<SaveFile>,
) -> Result<Session> {
    let game = Match::resume(history, seed, Settings::default())?.with_look(look.boards);
    file.as_mut().map(|file| file.write(&game)).transpose()?;
    let shown = game.snapshot(Viewer::Spectator);
    let mut bots = table.bots(game.rules());
    // `--side first` moves first after a random opening, whichever colour that is.
    if drawn > 0 && history.status().turn() == Some(Player::Second) {
        bots.reverse();
    }
    let mut session = Session {
        bots,
        drawn,
        caveat: (!history.actions().is_empty()).then_some("in a resumed game"),
        is_unsaved: file.is_none() && flags.load.is_none() && shown.boards.len() > 1,
        shown,
        game,
        look,
        limits: flags.limits,
        engine: Default::default(),
        book: table.book.clone(),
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
