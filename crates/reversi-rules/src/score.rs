//! Counting discs.

use crate::{Goal, Position};
use grid_core::Color;

/// A number for each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// Black's.
    pub black: u8,
    /// White's.
    pub white: u8,
}

impl core::ops::Index<Color> for Score {
    type Output = u8;

    fn index(&self, color: Color) -> &u8 {
        if color == Color::Black { &self.black } else { &self.white }
    }
}

impl Position {
    /// The discs on the board.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Position::default().disc_count()[Color::White], 2);
    /// ```
    pub fn disc_count(&self) -> Score {
        Score {
            black: self.discs(Color::Black).len() as u8,
            white: self.discs(Color::White).len() as u8,
        }
    }

    /// The score if the game ended here: the side with more discs also gets the empty squares,
    /// and a draw splits them.
    ///
    /// ```
    /// use reversi_rules::{Position, Score};
    ///
    /// let position: Position = "XXX- ---- ---- ---O O".parse()?;
    /// assert_eq!(position.disc_count(), Score { black: 3, white: 1 });
    /// assert_eq!(position.tournament_score(), Score { black: 15, white: 1 });
    /// # Ok::<(), reversi_rules::SetupError>(())
    /// ```
    pub fn tournament_score(&self) -> Score {
        let Score { black, white } = self.disc_count();
        let area = self.size().area() as i32;
        let black = (area + final_lead(black.into(), white.into(), area)) / 2;
        Score { black: black as u8, white: (area - black) as u8 }
    }

    /// By how much the side to move would win, in tournament score, if the game ended here.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let position: Position = "XXX- ---- ---- ---O O".parse()?;
    /// assert_eq!((position.margin(Goal::Most), position.margin(Goal::Fewest)), (-14, 14));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn margin(&self, goal: Goal) -> i32 {
        goal.score(final_lead(
            self.own().len() as u32,
            self.opp().len() as u32,
            self.size().area() as i32,
        ))
    }
}

/// One side's lead once the empty squares go to the side with more discs.
#[inline(always)]
pub(crate) const fn final_lead(own: u32, opp: u32, area: i32) -> i32 {
    let lead = own as i32 - opp as i32;
    lead + lead.signum() * (area - (own + opp) as i32)
}
