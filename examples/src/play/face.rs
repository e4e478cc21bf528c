//! A game's own part of the shell: how to draw it, and how to turn input into actions.

use crate::screen::Board;
use anyhow::Result;
use grid_core::{Budget, Encode, Game, GameView, Level, Player, Seed};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Display;

/// A game that can be stored, shown and thought about on another thread.
pub trait Playable:
    Encode<
        Setup: Serialize + DeserializeOwned,
        Action: Display + Serialize + DeserializeOwned + Send + 'static,
        Event: Serialize,
        Reason: Display + Serialize,
        View: Serialize + Send + 'static,
    > + 'static
{
}

impl<G> Playable for G where
    G: Encode<
            Setup: Serialize + DeserializeOwned,
            Action: Display + Serialize + DeserializeOwned + Send + 'static,
            Event: Serialize,
            Reason: Display + Serialize,
            View: Serialize + Send + 'static,
        > + 'static
{
}

/// The view of a face's game.
pub type ViewOf<F> = <<F as Face>::Game as Game>::View;
/// The action of a face's game.
pub type ActionOf<F> = <<F as Face>::Game as Game>::Action;

/// A game as the screen shows it. The cursor is on the last board.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The boards, from the left.
    pub boards: Vec<Board>,
    /// Lines of text beside or below them.
    pub notes: Vec<String>,
}

/// How one game looks. It is given views alone, so it cannot show a secret.
pub trait Face: 'static {
    /// The game.
    type Game: Playable;
    /// Whether the players must not see each other's views. Such a game has no undo.
    const HAS_SECRETS: bool = false;

    /// Whether the second seat takes no turns.
    fn is_solo(_view: &ViewOf<Self>) -> bool {
        false
    }

    /// The game and its preset.
    fn title(&self) -> String;

    /// What a seat is called, in lower case.
    fn side(&self, view: &ViewOf<Self>, player: Player) -> String;

    /// Reads an action as a player types it.
    fn parse(&self, text: &str) -> Result<ActionOf<Self>>;

    /// An action as a player types it.
    fn show(&self, action: ActionOf<Self>) -> String {
        action.to_string()
    }

    /// What an action did, as the rest of a sentence that begins with the player.
    fn describe(&self, action: ActionOf<Self>, event: &<Self::Game as Game>::Event) -> String;

    /// What is due, or the result. `caveat` says why a rank may flatter.
    fn status(&self, view: &ViewOf<Self>, _caveat: Option<&str>) -> String {
        crate::replay::status_text::<Self::Game>(&view.status(), |player| self.side(view, player))
    }

    /// The view in plain text.
    fn picture(&self, view: &ViewOf<Self>) -> String;

    /// The view on the screen. `heat` asks for the odds.
    fn scene(&self, view: &ViewOf<Self>, last: Option<ActionOf<Self>>, heat: bool) -> Scene;

    /// The bot's move.
    fn think(
        view: &ViewOf<Self>,
        level: Level,
        seed: Seed,
        budget: &mut Budget,
    ) -> Option<ActionOf<Self>>;
}

pub(crate) fn capitalized(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
