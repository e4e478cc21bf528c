//! The answers from a game on paper.

use crate::games::hidden::{Hidden, sheets};
use crate::snapshot::texts;
use crate::{AnyRules, Player, Refusal, Snapshot, error::Fault};
use alloc::{string::String, vec, vec::Vec};
use core::fmt;
use grid_core::hidden::{self, Coord, Shot};

hidden_enum!(Sheet: hidden::Chart);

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    rules: AnyRules,
    sheet: Sheet,
}

impl Chart {
    /// Reads shots such as `C4=miss D5=hurt`. No text gives a blank chart.
    ///
    /// # Errors
    /// In a board game, or when a shot is unreadable or off the sheet.
    pub fn parse(rules: AnyRules, shots: &str) -> Result<Self, Refusal> {
        let sheet = each_hidden!(&rules, AnyRules(own) => Sheet(hidden::Chart::parse(own, shots)?));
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
        each_hidden!(&self.sheet, Sheet(chart) => answers(chart, cell))
    }

    /// Writes down a shot and its answer.
    ///
    /// # Errors
    /// When the rules allow no shot there, or the answer is none of this game's.
    pub fn record(&mut self, cell: &str, answer: &str) -> Result<(), Refusal> {
        each_hidden!(&mut self.sheet, Sheet(chart) => {
            let shot = Shot::new(target(chart, cell)?, answer.parse()?);
            Ok(chart.record(shot)?)
        })
    }

    /// Rubs out the last answer.
    ///
    /// # Errors
    /// When there is none.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        each_hidden!(&mut self.sheet, Sheet(chart) => {
            let (_, earlier) = chart.shots().split_last().ok_or(Fault::NothingToUndo)?;
            let mut shorter = hidden::Chart::new(chart.rules());
            earlier.iter().try_for_each(|&shot| shorter.record(shot))?;
            chart.called().iter().try_for_each(|&at| shorter.call(at))?;
            *chart = shorter;
            Ok(())
        })
    }

    /// The chart as the first seat would see a solo game.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::blank(self.rules.name(), Player::First.into());
        each_hidden!(&self.sheet, Sheet(chart) => sheets::draw_chart(chart, &mut snapshot));
        self.rules.frame(&mut snapshot);
        snapshot
    }

    /// The best shots.
    ///
    /// # Errors
    /// When every piece is down, or the answers are found to contradict each other.
    #[cfg(feature = "bot")]
    pub fn hint(&self, limits: &mut crate::Limits) -> Result<crate::Hints, Refusal> {
        each_hidden!(&self.sheet, Sheet(chart) => {
            Ok((&hidden::Engine::default().analyze_chart(chart, limits)?).into())
        })
    }

    /// The odds of each cell.
    ///
    /// # Errors
    /// When the budget does not allow even an estimate.
    #[cfg(feature = "bot")]
    pub fn heat(&self, budget: &mut crate::Budget) -> Result<crate::Heat, Refusal> {
        each_hidden!(&self.sheet, Sheet(chart) => crate::Heat::new(chart, budget))
    }
}

/// A cell that may be shot at, or that is called and waits for its answer.
fn target<R: Hidden>(chart: &hidden::Chart<R>, cell: &str) -> Result<Coord, Refusal> {
    let at = cell.parse()?;
    if chart.pieces_left() == 0 {
        return Err(grid_core::TurnError::GameOver.into());
    } else if !chart.called().contains(&at) {
        chart.check(at)?;
    }
    Ok(at)
}

fn answers<R: Hidden>(chart: &hidden::Chart<R>, cell: &str) -> Result<Vec<String>, Refusal> {
    target(chart, cell)?;
    let mut answers = vec![R::MISS, R::HIT];
    answers.extend(chart.remaining().map(R::down));
    answers[2..].reverse();
    answers.dedup();
    Ok(texts(answers))
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each_hidden!(&self.sheet, Sheet(chart) => chart.fmt(f))
    }
}
