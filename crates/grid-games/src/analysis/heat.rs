//! The odds on a chart in plain values.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use grid_core::hidden::{Chart, Coord, Odds, Ruleset};
use serde::{Deserialize, Serialize};

/// The odds of each cell of a chart, for a heat map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Heat {
    /// Each cell's chance, row by row from the top. It is 0 where a shot has fallen or is called.
    /// With no cell called, they add up to the heads or decks that are left to find.
    pub chances: Vec<Vec<f64>>,
    /// Whether they are the chances of a head, and not of any part of a piece.
    pub of_heads: bool,
    /// The number of layouts that agree with the chart, for people: `66816` or `about 1.8e15`.
    pub layouts: String,
    /// The same in decimal digits. It is `0` when the answers contradict each other.
    pub count: String,
    /// Whether the numbers are exact, and not estimates.
    pub exact: bool,
    /// Whether the samples were too poor to use. The numbers then only rank the cells: draw them as
    /// colours, and not as percentages.
    #[serde(default)]
    pub rough: bool,
}

impl Heat {
    pub(crate) fn new<R: Ruleset>(
        chart: &Chart<R>,
        budget: &mut crate::Budget,
    ) -> Result<Self, crate::Refusal> {
        Ok(Self::from_odds(chart, &Odds::new_within(chart, budget)?))
    }

    /// The heat map of a chart with its odds.
    pub fn from_odds<R: Ruleset>(chart: &Chart<R>, odds: &Odds<R>) -> Self {
        let (rules, open) = (chart.rules(), chart.open());
        let of_heads = odds.placements().any(|(piece, _)| rules.head(piece).is_some());
        let chance = |at: Coord| if open.contains(at) { odds.chances().target(at) } else { 0.0 };
        let chances = rules.size().rows().map(|row| row.map(|cell| chance(cell.into())).collect());
        Self {
            chances: chances.collect(),
            of_heads,
            layouts: alloc::format!("{:#}", odds.layouts()),
            count: odds.layouts().to_string(),
            exact: odds.is_exact(),
            rough: odds.is_rough(),
        }
    }
}
