//! The lobby's file: an object with a stored match under each room's name.

use crate::secret::{self, Digest};
use crate::table::{Holder, Table};
use crate::{Server, api::ID_LENGTH};
use grid_games::{Level, Player, Viewer};
use serde_json::Value;
use std::{collections::BTreeMap, path::Path};

/// Adds the rooms that are new, and prints a line for each open seat. A damaged room is passed over.
pub(crate) async fn import(server: &Server, file: &Path, url: &str) -> anyhow::Result<()> {
    let rooms: BTreeMap<String, Value> = serde_json::from_slice(&std::fs::read(file)?)?;
    for (name, stored) in rooms {
        let game = match server.games.load_match(&stored, secret::seed()?) {
            Ok(game) => game,
            Err(refusal) => {
                tracing::error!("room {name:?} is not imported: {refusal}");
                continue;
            }
        };
        // The same room gets the same id, and its generators make that hard to guess.
        let digest = Digest::of(format!("{name}{stored}"));
        let id = server.options.prefix.clone() + &digest.0[..ID_LENGTH];
        let (mut holders, mut lines) = ([Holder::Nobody, Holder::Nobody], Vec::new());
        let seats = Player::ALL.iter().zip(game.snapshot(Viewer::Spectator).seats);
        for (&seat, player) in seats.take(if game.rules().is_solo() { 1 } else { 2 }) {
            holders[seat.index()] = if game.seat_of("bot") == Some(seat) {
                Holder::Bot(Level::Expert)
            } else {
                let (invitation, player) = (secret::fresh()?, player.name.unwrap_or_default());
                lines.push(format!("{name:?} {seat} {player:?} {url}/#join/{id}/{invitation}"));
                Holder::Invited(Digest::of(invitation))
            };
        }
        if server.store.add(id.clone(), Table::new(game, holders).stored()?, u32::MAX).await? {
            lines.iter().for_each(|line| println!("{line}"));
        } else {
            tracing::info!(room = id, "{name:?} was imported before");
        }
    }
    Ok(())
}
