//! The answers from a game on paper.

use super::{HiddenRules, sheets};
use crate::snapshot::texts;
use crate::{AnyRules, Player, Refusal, Snapshot, error::Fault};
#[cfg(feature = "bot")]
use crate::{Budget, Heat, Hints, Limits};
use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::{any::Any, fmt};
use dyn_clone::DynClone;
use grid_core::hidden::{self, Coord, Shot};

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
    /// In a board game, or when a shot is unreadable or off the sheet.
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

    /// Writes down a shot and its answer.
    ///
    /// # Errors
    /// When the rules allow no shot there, or the answer is none of this game's.
    pub fn record(&mut self, cell: &str, answer: &str) -> Result<(), Refusal> {
        self.sheet.answer(cell, answer)
    }

    /// Rubs out the last answer.
    ///
    /// # Errors
    /// When there is none.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.sheet.undo()
    }

    /// The chart as the first seat would see a solo game.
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

    /// The odds of each cell.
    ///
    /// # Errors
    /// When the budget does not allow even an estimate.
    #[cfg(feature = "bot")]
    pub fn heat(&self, budget: &mut Budget) -> Result<Heat, Refusal> {
        self.sheet.heat(budget)
    }
}

/// A cell that may be shot at, or that is called and waits for its answer.
fn target<R: HiddenRules>(chart: &hidden::Chart<R>, cell: &str) -> Result<Coord, Refusal> {
    let at = cell.parse()?;
    if chart.pieces_left() == 0 {
        return Err(grid_core::TurnError::GameOver.into());
    } else if !chart.called().contains(&at) {
        chart.check(at)?;
    }
    Ok(at)
}

pub(crate) trait OfChart: Any + DynClone + fmt::Debug + fmt::Display + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
    fn answers(&self, cell: &str) -> Result<Vec<String>, Refusal>;
    fn answer(&mut self, cell: &str, answer: &str) -> Result<(), Refusal>;
    fn undo(&mut self) -> Result<(), Refusal>;
    fn draw(&self, snapshot: &mut Snapshot);
    #[cfg(feature = "bot")]
    fn hint(&self, limits: &mut Limits) -> Result<Hints, Refusal>;
    #[cfg(feature = "bot")]
    fn heat(&self, budget: &mut Budget) -> Result<Heat, Refusal>;
}

dyn_clone::clone_trait_object!(OfChart);

impl<R: HiddenRules> OfChart for hidden::Chart<R> {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn answers(&self, cell: &str) -> Result<Vec<String>, Refusal> {
        target(self, cell)?;
        let mut answers = vec![R::MISS, R::HIT];
        answers.extend(self.remaining().map(R::down));
        answers[2..].reverse();
        answers.dedup();
        Ok(texts(answers))
    }

    fn answer(&mut self, cell: &str, answer: &str) -> Result<(), Refusal> {
        Ok(self.record(Shot::new(target(self, cell)?, answer.parse()?))?)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let (_, earlier) = self.shots().split_last().ok_or(Fault::NothingToUndo)?;
        let mut shorter = Self::new(self.rules());
        earlier.iter().try_for_each(|&shot| shorter.record(shot))?;
        self.called().iter().try_for_each(|&at| shorter.call(at))?;
        *self = shorter;
        Ok(())
    }

    fn draw(&self, snapshot: &mut Snapshot) {
        sheets::draw_chart(self, snapshot);
    }

    #[cfg(feature = "bot")]
    fn hint(&self, limits: &mut Limits) -> Result<Hints, Refusal> {
        Ok((&hidden::Engine::default().analyze_chart(self, limits)?).into())
    }

    #[cfg(feature = "bot")]
    fn heat(&self, budget: &mut Budget) -> Result<Heat, Refusal> {
        Heat::new(self, budget)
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
