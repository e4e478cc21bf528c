//! The games, presets and options, each with a line of description, so that a menu is built from data.
//!
//! ```
//! use grid_games::{AnyRules, catalogue::GAMES};
//!
//! for game in GAMES {
//!     for preset in game.presets {
//!         println!("{}, {}: {}", game.title, preset.name, preset.description);
//!         AnyRules::preset(game.name, preset.name)?;
//!     }
//! }
//! # Ok::<(), grid_games::Refusal>(())
//! ```

use crate::games;
use serde::Serialize;

/// The games of this build.
pub const GAMES: &[GameInfo] = &[
    #[cfg(feature = "reversi")]
    games::reversi::INFO,
    #[cfg(feature = "gomoku")]
    games::gomoku::INFO,
    #[cfg(feature = "planes")]
    games::planes::INFO,
    #[cfg(feature = "sea-battle")]
    games::sea_battle::INFO,
];

/// A game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameInfo {
    /// Its name in code and in records.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// What it is about.
    pub description: &'static str,
    /// What each player hides, in the plural, if anything. Such a game has no takebacks.
    pub hides: Option<&'static str>,
    /// The name of its form for one player, if it has one.
    pub solo: Option<&'static str>,
    /// Its presets, the default first.
    pub presets: &'static [Choice],
    /// What can be changed in a preset.
    pub options: &'static [OptionInfo],
}

/// A preset, or a value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// The text that chooses it.
    pub name: &'static str,
    /// What it means.
    pub description: &'static str,
}

/// An option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its name.
    pub name: &'static str,
    /// What it sets, and the form of its value where `values` is empty.
    pub description: &'static str,
    /// Its values, unless it takes a number or free text.
    pub values: &'static [Choice],
}

impl GameInfo {
    /// What a value of an option means.
    ///
    /// ```
    /// let gomoku = grid_games::AnyRules::new("gomoku")?.info();
    /// assert!(gomoku.describe("opening", "swap2").is_some_and(|line| line.contains("three stones")));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    pub fn describe(&self, option: &str, value: &str) -> Option<&'static str> {
        let values = self.options.iter().find(|info| info.name == option)?.values;
        Some(values.iter().find(|choice| choice.name == value)?.description)
    }
}

pub(crate) const fn choice(name: &'static str, description: &'static str) -> Choice {
    Choice { name, description }
}

pub(crate) const fn option(
    name: &'static str,
    description: &'static str,
    values: &'static [Choice],
) -> OptionInfo {
    OptionInfo { name, description, values }
}
