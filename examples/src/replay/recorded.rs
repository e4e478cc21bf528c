//! What the programs need to know of a board game to report it and to write it.

use crate::convert::Format;
use anyhow::{Result, bail};
use gomoku_rules::Gomoku;
use grid_core::read::{Notation, Reading};
use grid_core::{History, sgf::Dialect};
use reversi_rules::Reversi;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::fmt::Display;

/// A game whose files the programs read and write.
pub trait Recorded:
    Dialect
    + Notation<
        Setup: Serialize + DeserializeOwned,
        Action: Serialize + DeserializeOwned,
        Reason: Display,
        SetupError: Send + Sync + 'static,
        Cause: Send + Sync + 'static,
    >
{
    /// The formats that it has, besides SGF and JSON.
    const FORMATS: &[Format];

    /// The moves of a game, as players count them.
    fn moves(history: &History<Self>) -> usize;

    /// Adds the game's own keys to a report, and gives its picture.
    fn describe(&self, json: &mut Value) -> String;

    /// A game in one of [`Self::FORMATS`].
    fn write(reading: Reading<Self>, format: Format) -> Result<Vec<u8>>;
}

impl Recorded for Reversi {
    const FORMATS: &[Format] = &[Format::Moves, Format::Position, Format::Ggf];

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

    fn write(Reading { sheet, .. }: Reading<Self>, format: Format) -> Result<Vec<u8>> {
        use reversi_rules::formats::{ggf, move_list};
        Ok(match format {
            Format::Moves => move_list::write(&sheet.history) + "\n",
            Format::Position => format!("{}\n", sheet.history.game().position()),
            Format::Ggf => ggf::write(&sheet),
            _ => bail!("reversi is not written so"),
        }
        .into())
    }
}

impl Recorded for Gomoku {
    const FORMATS: &[Format] = &[Format::Moves, Format::Position, Format::Psq, Format::Lib];

    fn moves(history: &History<Self>) -> usize {
        let set_up = history.setup().start.as_ref().map_or(0, |start| start.stone_count());
        history.game().move_count() - set_up
    }

    fn describe(&self, _: &mut Value) -> String {
        self.to_string()
    }

    fn write(reading: Reading<Self>, format: Format) -> Result<Vec<u8>> {
        use gomoku_rules::formats::{move_list, psq, renlib};
        Ok(match format {
            Format::Moves => (move_list::write(&reading.sheet.history) + "\n").into(),
            Format::Position => format!("{}\n", reading.sheet.history.game().position()).into(),
            Format::Psq => psq::write(&reading.sheet)?.into(),
            Format::Lib => renlib::write(&reading.into_tree())?,
            _ => bail!("gomoku is not written so"),
        })
    }
}
