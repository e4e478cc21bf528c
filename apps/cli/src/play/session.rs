//! One game in progress, whichever front end shows it.

use super::{Look, save::SaveFile};
use crate::limits::LimitFlags;
use anyhow::{Context, Result, anyhow, ensure};
use grid_games::{AnyEngine, Book, Generator, Level, Match, Player, Request, Snapshot, Viewer};
use std::sync::{Arc, Mutex, PoisonError};

/// A search for a move, to run on any thread. It stops once its argument returns true.
pub(crate) type Search = Box<dyn FnOnce(&dyn Fn() -> bool) -> Result<String> + Send>;

pub(crate) struct Session {
    pub(crate) game: Match,
    /// What everyone who is at the keyboard may see.
    pub(crate) shown: Snapshot,
    pub(crate) look: Look,
    pub(super) bots: [Option<Level>; 2],
    /// The actions of a random opening, which are not the players' to take back.
    pub(super) drawn: usize,
    pub(super) limits: LimitFlags,
    pub(super) engine: Arc<Mutex<AnyEngine>>,
    pub(super) book: Option<Arc<Book>>,
    pub(super) generator: Generator,
    pub(super) file: Option<SaveFile>,
    /// The match before each undo, the latest last.
    pub(super) undone: Vec<Match>,
    /// Why a rank may flatter.
    pub(super) caveat: Option<&'static str>,
    /// Whether leaving now would lose what no file holds.
    pub(crate) is_unsaved: bool,
}

/// Each method that changes the game returns a sentence about it, or the reason why not.
impl Session {
    /// The level of the bot whose turn it is.
    pub(crate) fn bot_to_move(&self) -> Option<Level> {
        self.bots[self.shown.turn?.index()]
    }

    /// The seat of the one person who plays against a bot.
    pub(crate) fn lone_person(&self) -> Option<Player> {
        Player::ALL.iter().copied().find(|seat| self.bots[seat.other().index()].is_some())
    }

    pub(crate) fn viewer(&self) -> Viewer {
        self.lone_person().map_or(Viewer::Spectator, Viewer::Player)
    }

    /// The bot's move if it is due, and otherwise a hint from the hard bot or the expert.
    pub(crate) fn search(&mut self) -> Result<Search> {
        let seat = self.shown.turn.context("the game is over")?;
        let (level, engine) = match self.bot_to_move() {
            Some(level) => (level, self.engine.clone()),
            None => (self.bots.into_iter().flatten().fold(Level::Hard, Level::max), Arc::default()),
        };
        let limits = self.limits.for_level(level);
        let (game, mut generator) = (self.game.clone(), Generator::new(self.generator.seed()));
        if let Some(book) = self.book.as_ref().filter(|_| self.bot_to_move().is_some())
            && let Some(action) = book.choose(game.history()?.game(), &mut generator)
        {
            return Ok(Box::new(move |_| Ok(action.to_string())));
        }
        Ok(Box::new(move |is_cancelled| {
            let engine = &mut engine.lock().unwrap_or_else(PoisonError::into_inner);
            match game.bot_request(
                seat,
                level,
                engine,
                &mut generator,
                &mut limits.start_until(is_cancelled),
            ) {
                Some(Request::Action { action }) => Ok(action),
                _ => Err(anyhow!("the bot has no move")),
            }
        }))
    }

    pub(crate) fn hint(&mut self, action: &str) -> String {
        self.mark_as_helped();
        format!("Hint: {}.", self.look.say(action))
    }

    pub(crate) fn mark_as_helped(&mut self) {
        if !self.game.is_over() {
            self.caveat = Some("with hints");
        }
    }

    /// Takes an action in the match's own notation.
    pub(crate) fn act(&mut self, action: &str) -> Result<String> {
        let before = self.game.events().len();
        self.game.play(action).map_err(|refusal| anyhow!(self.look.say(&refusal.to_string())))?;
        self.undone.clear();
        // A swap is told under the name that the player had before it.
        let events = self.game.events()[before..].iter();
        let news: Vec<_> = events.map(|event| self.sentence(&event.into())).collect();
        Ok(self.changed(news.join(" ")))
    }

    pub(crate) fn undo(&mut self) -> Result<String> {
        let mut game = self.game.clone();
        game.undo(self.lone_person())?;
        ensure!(game.events().len() >= self.drawn, "there is nothing to undo");
        self.undone.push(std::mem::replace(&mut self.game, game));
        Ok(self.changed("Taken back.".into()))
    }

    pub(crate) fn redo(&mut self) -> Result<String> {
        self.game = self.undone.pop().context("there is nothing to redo")?;
        Ok(self.changed("Played again.".into()))
    }

    pub(crate) fn give_up(&mut self) -> Result<String> {
        let seat = self.lone_person().or(self.shown.turn).context("the game is over")?;
        self.game.request(seat, Request::Resign {})?;
        self.undone.clear();
        Ok(self.changed(format!("{} gives up.", self.name(seat))))
    }

    /// Saves to the game's file, or to a new one if it has none or that one fails.
    pub(crate) fn save(&mut self) -> Result<String> {
        let failure = match self.file.as_mut().map(|file| (file.write(&self.game), file)) {
            Some((Ok(()), file)) => {
                self.is_unsaved = false;
                return Ok(format!("Saved to {file}, and again after each move."));
            }
            Some((Err(error), _)) => format!("{error:#}. "),
            None => String::new(),
        };
        let mut file = SaveFile::unused(self.game.rules().name());
        file.write(&self.game).map_err(|error| anyhow!("{failure}{error:#}"))?;
        self.is_unsaved = false;
        Ok(format!("{failure}Saved to {}, and again after each move.", self.file.insert(file)))
    }

    /// A file that cannot be written must not end the game, which would lose it for good.
    fn changed(&mut self, news: String) -> String {
        self.shown = self.game.snapshot(self.viewer());
        let written = self.file.as_mut().map(|file| file.write(&self.game));
        self.is_unsaved = written.as_ref().map_or(!self.game.is_over(), Result::is_err);
        match written {
            Some(Err(error)) => format!("{news} {}{error:#}.", Self::NOT_SAVED),
            _ => news,
        }
    }

    /// What precedes the cause in the news of a save that failed.
    pub(crate) const NOT_SAVED: &str = "NOT SAVED: ";
}
