//! One game in progress, whichever front end shows it.

use super::save::SaveFile;
use super::{ActionOf, Face, ViewOf, capitalized};
use anyhow::{Context, Result, anyhow, ensure};
use grid_core::{Budget, Encode, Ending, Game, Generator, History, Level, Player, Viewer};

pub(crate) struct Session<F: Face> {
    pub(crate) face: F,
    pub(crate) history: History<F::Game>,
    pub(super) file: Option<SaveFile>,
    bots: [Option<Level>; 2],
    generator: Generator,
    /// Why a rank may flatter.
    caveat: Option<&'static str>,
}

/// Each method that changes the game returns a sentence about it, or the reason why not.
impl<F: Face> Session<F> {
    pub(super) fn new(
        face: F,
        history: History<F::Game>,
        bots: [Option<Level>; 2],
        generator: Generator,
        mut file: Option<SaveFile>,
    ) -> Result<Self> {
        file.as_mut().map(|file| file.write(&history)).transpose()?;
        let caveat = (!history.actions().is_empty()).then_some("in a resumed game");
        Ok(Self { face, history, file, bots, generator, caveat })
    }

    /// The level of the bot whose turn it is.
    pub(crate) fn bot_to_move(&self) -> Option<Level> {
        self.bots[self.history.status().turn()?.index()]
    }

    /// The seat of the one person who plays against a bot.
    pub(crate) fn lone_person(&self) -> Option<Player> {
        Player::ALL.iter().copied().find(|player| self.bots[player.other().index()].is_some())
    }

    /// What everyone who is at the keyboard may see.
    pub(crate) fn shared_view(&self) -> ViewOf<F> {
        self.history.view(self.lone_person().map_or(Viewer::Spectator, Viewer::Player))
    }

    /// A seat's name, which says who holds it when a bot plays.
    pub(crate) fn name(&self, player: Player) -> String {
        let side = capitalized(&self.face.side(&self.shared_view(), player));
        match (self.bots[player.index()], self.lone_person()) {
            (Some(level), _) => format!("{side} ({level} bot)"),
            (None, Some(_)) => format!("{side} (you)"),
            (None, None) => side,
        }
    }

    pub(crate) fn status(&self) -> String {
        capitalized(&self.face.status(&self.shared_view(), self.caveat)) + "."
    }

    /// The legal actions that are on no cell.
    pub(crate) fn choices(&self) -> Vec<ActionOf<F>> {
        let view = self.shared_view();
        let [_, rows, columns] = F::Game::encoding(&view).shape();
        self.history
            .legal_actions()
            .filter(|&action| F::Game::action_index(&view, action) >= Some(rows * columns))
            .collect()
    }

    /// The search for the next move, to run on any thread. It sees the mover's view alone.
    pub(crate) fn search(
        &mut self,
        level: Level,
    ) -> impl FnOnce(&mut Budget) -> Option<ActionOf<F>> + Send + use<F> {
        let view = self
            .history
            .view(self.history.status().turn().map_or(Viewer::Spectator, Viewer::Player));
        let seed = self.generator.seed();
        move |budget| F::think(&view, level, seed, budget)
    }

    pub(crate) fn hint(&mut self, action: ActionOf<F>) -> String {
        self.mark_as_helped();
        format!("Hint: {}.", self.face.show(action))
    }

    pub(crate) fn mark_as_helped(&mut self) {
        if !self.history.status().is_over() {
            self.caveat = Some("with hints");
        }
    }

    pub(crate) fn act(&mut self, action: ActionOf<F>) -> Result<String> {
        let name = self.name(self.history.status().require_turn()?);
        // The reason names the cell, which must be in the player's own labels.
        let refusal = |error| {
            anyhow!(format!("{error}").replace(&action.to_string(), &self.face.show(action)))
        };
        let (event, passer) = self.history.play_and_pass(action).map_err(refusal)?;
        let pass = passer.map(|player| format!(" {} has no move and passes.", self.name(player)));
        Ok(self.saved(format!(
            "{name} {}.{}",
            self.face.describe(action, &event),
            pass.unwrap_or_default()
        )))
    }

    pub(crate) fn undo(&mut self) -> Result<String> {
        ensure!(
            !F::HAS_SECRETS,
            "there is no undo in this game, since an answer cannot be forgotten"
        );
        let undone = match self.lone_person() {
            Some(person) if self.history.ending().is_none() => self.history.undo_turn(person),
            _ => self.history.undo(),
        };
        ensure!(undone, "there is nothing to undo");
        while self.history.forced_pass().is_some() && self.history.undo() {}
        Ok(self.saved("Taken back.".into()))
    }

    pub(crate) fn redo(&mut self) -> Result<String> {
        let redone = match self.lone_person() {
            Some(person) => self.history.redo_turn(person),
            None => self.history.redo(),
        };
        ensure!(redone, "there is nothing to redo");
        while self.history.forced_pass().is_some() && self.history.redo() {}
        Ok(self.saved("Played again.".into()))
    }

    pub(crate) fn give_up(&mut self) -> Result<String> {
        let player =
            self.lone_person().or(self.history.status().turn()).context("the game is over")?;
        self.history.end(Ending::Resign(player)).map_err(|error| anyhow!("{error}"))?;
        Ok(self.saved(format!("{} gives up.", self.name(player))))
    }

    pub(crate) fn save(&mut self) -> Result<String> {
        let file = self.file.get_or_insert_with(|| SaveFile::unused(F::Game::NAME));
        file.write(&self.history)?;
        Ok(format!("Saved to {file}, and again after each move."))
    }

    /// A file that cannot be written must not end the game, which would lose it for good.
    fn saved(&mut self, news: String) -> String {
        match self.file.as_mut().map(|file| file.write(&self.history)) {
            Some(Err(error)) => format!("{news} NOT SAVED: {error:#}."),
            _ => news,
        }
    }
}
