//! The answers from a game on paper.

use super::charting::OfChart;
use crate::{AnyRules, Budget, Player, Refusal, Snapshot, snapshot::Piece};
#[cfg(feature = "bot")]
use crate::{Heat, Hints, Limits};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;
use serde::{Deserialize, Serialize};

/// A shot on a chart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChartShot {
    /// Where it fell.
    pub cell: String,
    /// What it was told.
    pub answer: String,
    /// The piece that it showed, or that the hits made evident.
    pub shown: Option<String>,
    /// The answers that there were to choose from.
    pub answers: Vec<String>,
}

/// A shooter's sheet in planes or sea battle, filled in by hand. Answers are taken on trust.
///
/// `Display` writes the shots as [`parse`](Self::parse) reads them.
///
/// ```
/// use grid_games::{AnyRules, Chart, Limits};
///
/// let mut chart = Chart::parse(AnyRules::preset("sea-battle", "beginner")?, "A1=hit")?;
/// chart.record("A2", "miss")?;
/// assert_eq!(chart.hint(&mut Limits::new(100_000))?.moves[0].action, "B1");
/// assert_eq!(chart.to_string(), "A1=hit A2=miss");
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chart {
    rules: AnyRules,
    sheet: Box<dyn OfChart>,
}

impl Chart {
    /// Reads shots such as `C4=miss D5=hurt`. No text gives a blank chart.
    ///
    /// # Errors
    /// In a board game, when the rules have no layout, or when a shot is unreadable or off the sheet.
    pub fn parse(rules: AnyRules, shots: &str) -> Result<Self, Refusal> {
        let sheet = rules.sheets()?.0.chart(shots)?;
        Ok(Self { rules, sheet })
    }

    /// The rules.
    pub fn rules(&self) -> &AnyRules {
        &self.rules
    }

    /// The answers to choose from for a shot at a cell.
    ///
    /// # Errors
    /// When the rules allow no shot there.
    pub fn answers(&self, cell: &str) -> Result<Vec<String>, Refusal> {
        self.sheet.answers(cell)
    }

    /// Writes down a shot and its answer. The piece that it showed may follow a colon, as in
    /// `kill:C5-up`.
    ///
    /// # Errors
    /// When the rules allow no shot there, or the answer is none of this game's.
    pub fn record(&mut self, cell: &str, answer: &str) -> Result<(), Refusal> {
        self.sheet.answer(cell, answer)
    }

    /// The pieces that an answer on a cell may have shown. There are none unless it brings a piece
    /// down and the rules show that. For a cell that is shot, they are those at that time.
    ///
    /// # Errors
    /// When the cell is off the sheet, or the answer is none of this game's.
    pub fn pieces(&self, cell: &str, answer: &str) -> Result<Vec<Piece>, Refusal> {
        self.sheet.pieces(cell, answer)
    }

    /// The shots in order. They are numbered from 1.
    pub fn shots(&self) -> Vec<ChartShot> {
        self.sheet.shots()
    }

    /// The number of the first shot after which no layout agrees with the chart, if there is one.
    ///
    /// ```
    /// # use grid_games::{AnyRules, Budget, Chart};
    /// let mut chart = Chart::parse(AnyRules::new("sea-battle")?, "A1=hit B2=hit C5=miss")?;
    /// assert_eq!(chart.contradiction(&mut Budget::default())?, Some(2));
    /// chart.change(1, "miss")?;
    /// assert_eq!(chart.contradiction(&mut Budget::default())?, None);
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the budget cannot settle it.
    pub fn contradiction(&self, budget: &mut Budget) -> Result<Option<usize>, Refusal> {
        self.sheet.contradiction(budget)
    }

    /// Gives the shot with this number another answer.
    ///
    /// # Errors
    /// When there is no such shot, or the answer is none of this game's.
    pub fn change(&mut self, number: usize, answer: &str) -> Result<(), Refusal> {
        self.sheet.change(number, answer)
    }

    /// Rubs out the shot with this number. The later ones move up.
    ///
    /// # Errors
    /// When there is no such shot.
    pub fn remove(&mut self, number: usize) -> Result<(), Refusal> {
        self.sheet.remove(number)
    }

    /// Rubs out the last answer.
    ///
    /// # Errors
    /// When there is none.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.sheet.undo()
    }

    /// The chart as the first seat would see a solo game. One that no layout agrees with is never over.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::blank(&self.rules, Player::First.into());
        self.sheet.draw(&mut snapshot);
        snapshot
    }

    /// The best shots.
    ///
    /// # Errors
    /// When every piece is down, or the answers are found to contradict each other.
    #[cfg(feature = "bot")]
    pub fn hint(&self, limits: &mut Limits) -> Result<Hints, Refusal> {
        self.sheet.hint(limits)
    }

    /// A whole salvo of [`Limits::top`] shots, which do not hunt twice for one piece.
    ///
    /// # Errors
    /// As for [`hint`](Self::hint).
    #[cfg(feature = "bot")]
    pub fn salvo(&self, limits: &mut Limits) -> Result<Hints, Refusal> {
        self.sheet.salvo(limits)
    }

    /// The odds of each cell.
    ///
    /// # Errors
    /// When the budget does not allow even an estimate.
    #[cfg(feature = "bot")]
    pub fn heat(&self, budget: &mut Budget) -> Result<Heat, Refusal> {
        self.sheet.heat(budget)
    }
}

impl PartialEq for Chart {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.sheet.equals(&*other.sheet)
    }
}

impl Eq for Chart {}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.sheet, f)
    }
}
