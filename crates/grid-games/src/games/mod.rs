//! Our own games, which come through the same door as anyone's.

#[cfg(feature = "gomoku")]
pub(crate) mod gomoku;
#[cfg(feature = "planes")]
mod planes;
#[cfg(feature = "reversi")]
pub(crate) mod reversi;
#[cfg(feature = "sea-battle")]
mod sea_battle;

use crate::{Games, Host, catalogue::GameInfo};

/// A game's entry in the catalogue, and what adds it to a set.
type Entry = (GameInfo, fn(Games) -> Games);

/// The one list of the games.
pub(crate) const OURS: &[Entry] = &[
    #[cfg(feature = "reversi")]
    entry::<reversi_rules::Reversi>(),
    #[cfg(feature = "gomoku")]
    entry::<gomoku_rules::Gomoku>(),
    #[cfg(feature = "planes")]
    entry::<plane_rules::Duel>(),
    #[cfg(feature = "sea-battle")]
    entry::<sea_battle_rules::Duel>(),
];

#[allow(dead_code, reason = "a build may have none of our games")]
const fn entry<G: Host>() -> Entry {
    (G::INFO, Games::with::<G>)
}
