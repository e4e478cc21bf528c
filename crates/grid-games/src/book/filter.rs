//! Which games a book takes.

use crate::Color;
use alloc::string::String;
use grid_core::Info;
use serde::{Deserialize, Serialize};

/// Which games a [`Book`](crate::Book) takes. The default takes all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BookFilter {
    /// Only games of a player whose name has each of these words, in any order or case.
    pub player: Option<String>,
    /// Only games in which that player had this colour.
    pub color: Option<Color>,
    /// Only games of this year or later.
    pub since: Option<u16>,
    /// Only games of this year or earlier.
    pub until: Option<u16>,
}

fn words(name: &str) -> impl Iterator<Item = String> {
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// Dates are stored as their files give them, so the year is the first run of four digits or more.
fn year(date: &str) -> Option<u16> {
    date.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.get(..4)?.parse().ok())
}

impl BookFilter {
    pub(super) fn takes(&self, info: &Info) -> bool {
        let is_named = |wanted: &str, color| {
            let name = [&info.black, &info.white][color as usize].as_deref().unwrap_or_default();
            self.color.is_none_or(|own| own == color)
                && words(wanted).all(|word| words(name).any(|own| own == word))
        };
        let has_played = |wanted| is_named(wanted, Color::Black) || is_named(wanted, Color::White);
        let year = info.date.as_deref().and_then(year);
        self.player.as_deref().is_none_or(has_played)
            && self.since.is_none_or(|since| year.is_some_and(|year| year >= since))
            && self.until.is_none_or(|until| year.is_some_and(|year| year <= until))
    }
}
