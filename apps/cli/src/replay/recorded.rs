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

    /// Adds the game's own keys to a report, and gives its picture.
    fn describe(&self, json: &mut Value) -> String;
}

impl Recorded for Reversi {
    fn moves(history: &History<Self>) -> usize {
        history.actions().iter().filter_map(|action| action.square()).count()
    }

    fn describe(&self, json: &mut Value) -> String {
        let position = self.position();
        let score =
            if position.is_over() { position.tournament_score() } else { position.disc_count() };
        (json["black"], json["white"]) = (score.black.into(), score.white.into());
        format!("{position:#}\nBlack {}, white {}", score.black, score.white)
    }
}

impl Recorded for Gomoku {
    fn moves(history: &History<Self>) -> usize {
        let set_up = history.setup().start.as_ref().map_or(0, |start| start.stone_count());
        history.game().move_count() - set_up
    }

    fn describe(&self, _: &mut Value) -> String {
        self.to_string()
    }
}
