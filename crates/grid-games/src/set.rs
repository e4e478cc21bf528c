//! The games that a program hosts.

use crate::catalogue::GameInfo;
use crate::{AnyRules, Host, Refusal, error::Fault, games::OURS};
use alloc::vec::Vec;
use grid_core::text::lookup;

/// A set of games, from which rules are chosen and stored data is opened by name.
///
/// The default set has this build's games. [`AnyRules::new`], [`Match::load`](crate::Match::load) and
/// the like are this type's calls on that set.
///
/// ```
/// use grid_games::{Games, Match, reversi_rules::Reversi};
///
/// let games = Games::empty().with::<Reversi>();
/// let game = Match::new(games.rules("reversi")?.with_preset("anti")?, 1)?;
/// assert_eq!(games.load_match(&game.store(), 1)?, game);
/// assert_eq!(games.rules("gomoku").unwrap_err().code(), "unknown-game");
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Games(Vec<AnyRules>);

impl Default for Games {
    fn default() -> Self {
        OURS.iter().fold(Self::empty(), |games, (_, add)| add(games))
    }
}

impl Games {
    /// No game at all.
    pub fn empty() -> Self {
        Self(Vec::new())
    }

    /// Adds a game, in place of any with its name. A hidden duel brings its solo form.
    #[must_use]
    pub fn with<G: Host>(mut self) -> Self {
        let rules = AnyRules::of::<G>(Default::default());
        self.0.retain(|other| other.info().name != G::INFO.name);
        let solo = rules.solo().filter(|solo| *solo != rules);
        self.0.extend([rules].into_iter().chain(solo));
        self
    }

    /// Each game's entry, for a menu.
    pub fn catalogue(&self) -> Vec<GameInfo> {
        let mut entries: Vec<_> = self.iter().map(|rules| *rules.info()).collect();
        entries.dedup_by_key(|info| info.name);
        entries
    }

    /// Each game under its default preset, solo forms included.
    pub fn iter(&self) -> impl Iterator<Item = &AnyRules> {
        self.0.iter()
    }

    /// A game under its default preset.
    ///
    /// # Errors
    /// When the set has no such game.
    pub fn rules(&self, game: &str) -> Result<AnyRules, Refusal> {
        let games: Vec<_> = self.iter().map(|rules| (rules.name(), rules)).collect();
        Ok(lookup(game, "a game", &games).map_err(Fault::UnknownGame)?.clone())
    }
}
