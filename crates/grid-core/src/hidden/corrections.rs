//! Mending a chart that is kept by hand.

use super::{Chart, PlayError, Ruleset, Shot};
use alloc::vec::Vec;

impl<R: Ruleset> Chart<R> {
    /// Puts a shot in the place of the one with this number, from 1, and gives the old one.
    ///
    /// ```
    /// # use sea_battle_rules::{Answer, Chart, Rules, Shot};
    /// let mut chart = Chart::parse(&Rules::RUSSIAN, "A1=miss A2=sunk")?;
    /// chart.change(1, Shot::new("A1".parse()?, Answer::Hit))?;
    /// assert_eq!(chart.piece_at("A2".parse()?), Some("A1-A2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When there is no such shot, or the cell is off the sheet. Nothing changes then.
    pub fn change(&mut self, number: usize, shot: Shot<R>) -> Result<Shot<R>, PlayError> {
        self.splice(number, Some(shot))
    }

    /// Takes back the shot with this number, from 1, and gives it. The later ones move up.
    ///
    /// # Errors
    /// When there is no such shot.
    pub fn remove(&mut self, number: usize) -> Result<Shot<R>, PlayError> {
        self.splice(number, None)
    }

    /// Writes the chart afresh. A piece that the hits made evident is worked out again, since those
    /// hits may have changed.
    fn splice(&mut self, number: usize, new: Option<Shot<R>>) -> Result<Shot<R>, PlayError> {
        let index = number.wrapping_sub(1);
        let old = *self.shots().get(index).ok_or(PlayError::NoSuchShot(number))?;
        let (mut before, mut told) = (Self::new(self.rules()), Vec::new());
        for &shot in self.shots() {
            before.record(shot)?;
            let evident = self.rules().evident_piece(shot.at, &before.hits);
            told.push(Shot { shown: shot.shown.filter(|&piece| Some(piece) != evident), ..shot });
        }
        told.splice(index..=index, new);
        let mut chart = Self::new(self.rules());
        told.into_iter().try_for_each(|shot| chart.record(shot))?;
        for &at in self.called().iter().filter(|&&at| new.is_none_or(|shot| shot.at != at)) {
            chart.call(at)?;
        }
        *self = chart;
        Ok(old)
    }
}
