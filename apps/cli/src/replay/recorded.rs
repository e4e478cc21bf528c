//! What the programs need to know of a board game to report it.

use gomoku_rules::Gomoku;
use grid_core::History;
use grid_formats::Notation;
use reversi_rules::Reversi;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::fmt::Display;

/// A game whose files the programs read.
pub trait Recorded:
    grid_games::Host
    + Notation<
        Setup: Serialize + DeserializeOwned,
        Action: Serialize + DeserializeOwned,
        Reason: Display,
        SetupError: Send + Sync + 'static,
        Error: Send + Sync + 'static,
    >
{
    /// The moves of a game, as players count them.
    fn moves(history: &History<Self>) -> usize;

    /// Adds the game's own keys to a report.
    fn add_keys(&self, _json: &mut Value) {}

    /// The board, for people.
    fn picture(&self) -> String;
}

impl Recorded for Reversi {
    fn moves(history: &History<Self>) -> usize {
        history.actions().iter().filter_map(|action| action.square()).count()
    }

    fn add_keys(&self, json: &mut Value) {
        let score = score(self);
        (json["black"], json["white"]) = (score.black.into(), score.white.into());
    }

    fn picture(&self) -> String {
        let score = score(self);
        format!("{:#}\nBlack {}, white {}", self.position(), score.black, score.white)
    }
}

fn score(game: &Reversi) -> reversi_rules::Score {
    let position = game.position();
    if position.is_over() { position.tournament_score() } else { position.disc_count() }
}

impl Recorded for Gomoku {
    fn moves(history: &History<Self>) -> usize {
        let set_up = history.setup().start.as_ref().map_or(0, |start| start.stone_count());
        history.game().move_count() - set_up
    }

    fn picture(&self) -> String {
        self.to_string()
    }
}
