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

use crate::games::OURS;
use crate::snapshot::{Look, Surface};
use alloc::{string::String, vec::Vec};
use serde::Serialize;

/// The games of this build. [`Games::catalogue`](crate::Games::catalogue) lists any other set.
pub const GAMES: &[GameInfo] = &{
    let (mut entries, mut index) = ([GameInfo::new("", "", ""); OURS.len()], 0);
    while index < entries.len() {
        entries[index] = OURS[index].0;
        index += 1;
    }
    entries
};

/// The name of an option that sets no rule, but the colours of the [`Look`]. Its values are pairs
/// such as `red-black`, and a preset that has the name of one is in those colours.
pub const COLORS: &str = "colors";

/// A game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// How its boards look, unless the option `colors` changes that.
    pub look: Look,
    /// Other letters that players put on the edge of its board.
    pub alphabets: &'static [Alphabet],
    /// Whether its expert has trained weights that a build may leave out.
    pub has_weights: bool,
}

/// Letters to show along the top of a board, with numbers down its side. Cells keep their names in
/// requests and snapshots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Alphabet {
    /// The text that chooses it.
    pub name: &'static str,
    /// The language whose players use it, such as `ru`.
    pub language: &'static str,
    /// A letter for each column, from the left.
    pub letters: &'static str,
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
    /// Its value where the game's stored rules leave it out.
    #[serde(skip)]
    pub unless_stored: Option<&'static str>,
}

impl GameInfo {
    /// A game in black and white on a plain board, with the one preset `standard` and no option.
    /// Later releases may add fields, so write an entry as `GameInfo { look, ..GameInfo::new(..) }`.
    pub const fn new(name: &'static str, title: &'static str, description: &'static str) -> Self {
        Self {
            name,
            title,
            description,
            hides: None,
            solo: None,
            presets: const { &[choice("standard", "The usual rules.")] },
            options: &[],
            look: Look::on(Surface::Plain),
            alphabets: &[],
            has_weights: false,
        }
    }

    /// What each option's value means, where the third part says that it matters.
    pub fn sentences(&self, options: &[(&str, &str, bool)]) -> Vec<String> {
        let mattering = options.iter().filter(|(.., matters)| *matters);
        mattering
            .filter_map(|(option, value, _)| self.describe(option, value))
            .map(Into::into)
            .collect()
    }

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

/// A preset, or a value of an option.
pub const fn choice(name: &'static str, description: &'static str) -> Choice {
    Choice { name, description }
}

/// An option with its values, or with none if it takes a number or free text.
pub const fn option(
    name: &'static str,
    description: &'static str,
    values: &'static [Choice],
) -> OptionInfo {
    OptionInfo { name, description, values, unless_stored: None }
}

impl OptionInfo {
    /// Sets the value that the game's stored rules leave out, as for an option that came later.
    #[must_use]
    pub const fn unless_stored(self, value: &'static str) -> Self {
        Self { unless_stored: Some(value), ..self }
    }
}
