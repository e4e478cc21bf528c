//! How a game's boards look, so that no front end has to know the game.

use crate::Color;
use alloc::{format, string::String};
use serde::{Deserialize, Serialize};

/// How a game's boards look.
///
/// ```
/// use grid_games::{AnyRules, Color, snapshot::Hue};
///
/// let look = AnyRules::preset("gomoku", "red-black")?.with_options([("size", "12")])?.look();
/// assert_eq!(look.hue(Color::Black), Hue::Red);
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Look {
    /// What the board is made of.
    pub surface: Surface,
    /// Whether marks stand where the lines cross, and not in the squares between them.
    pub on_points: bool,
    /// How the colour `black` is shown and called.
    pub black: Hue,
    /// The same for `white`.
    pub white: Hue,
}

/// What a board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Surface {
    /// Paper, or anything neutral.
    Plain,
    /// Green cloth.
    Felt,
    /// Light wood.
    Wood,
    /// Deep blue.
    Sea,
    /// Pale blue.
    Sky,
}

/// The colour in which discs or stones are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Hue {
    Black,
    White,
    Red,
    Yellow,
    Blue,
}

grid_core::named!(Hue, "a colour":
    Black => "black", White => "white", Red => "red", Yellow => "yellow", Blue => "blue");

impl Look {
    /// Black and white, in the squares of a surface.
    pub const fn on(surface: Surface) -> Self {
        Self { surface, on_points: false, black: Hue::Black, white: Hue::White }
    }

    /// How a side's colour is shown.
    pub const fn hue(&self, color: Color) -> Hue {
        match color {
            Color::Black => self.black,
            Color::White => self.white,
        }
    }

    /// The value of the option `colors`, such as `red-black`.
    pub(crate) fn colors(&self) -> String {
        format!("{}-{}", self.black, self.white)
    }

    pub(crate) fn with_colors(self, colors: &str) -> Self {
        let mut hues = colors.split('-').flat_map(str::parse);
        let (black, white) = hues.next().zip(hues.next()).unwrap_or((self.black, self.white));
        Self { black, white, ..self }
    }
}
