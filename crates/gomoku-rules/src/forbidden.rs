//! The points on which the side to move may not play.

use crate::board::{Tally, Uncounted};
use crate::{Foul, Point, PointSet, Position, Variant};

impl Position {
    /// Why an empty point is forbidden to the side to move, if it is.
    ///
    /// Whether a three is real can depend on other threes without limit, and the check follows
    /// them all. That takes well under a microsecond in play, but far longer on a large board
    /// that is patterned with threes on purpose.
    ///
    /// ```
    /// use gomoku_rules::{Foul, Position, Variant};
    ///
    /// let position: Position = "e8 g8 i8 k8 /".parse()?;
    /// assert_eq!(position.foul("h8".parse()?, Variant::Renju), Some(Foul::DoubleFour));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn foul(&self, point: Point, variant: Variant) -> Option<Foul> {
        let Ok(foul) = self.foul_counted(point, variant, &mut Uncounted);
        foul
    }

    /// Every point that is forbidden to the side to move.
    ///
    /// ```
    /// use gomoku_rules::{Position, Variant};
    ///
    /// let position: Position = "f8 g8 h6 h7 /".parse()?;
    /// assert!(position.forbidden(Variant::Renju).iter().eq(["h8".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn forbidden(&self, variant: Variant) -> PointSet {
        let Ok(forbidden) = self.forbidden_counted(variant, &mut Uncounted);
        forbidden
    }

    /// The points on which the side to move may play: the empty ones that are not forbidden.
    ///
    /// ```
    /// use gomoku_rules::{Position, Variant};
    ///
    /// let position: Position = "f8 g8 h6 h7 /".parse()?;
    /// assert_eq!(position.moves(Variant::Renju).len(), 220);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn moves(&self, variant: Variant) -> PointSet {
        self.empty() - self.forbidden(variant)
    }

    #[inline]
    pub(crate) fn foul_counted<T: Tally + ?Sized>(
        &self,
        point: Point,
        variant: Variant,
        tally: &mut T,
    ) -> Result<Option<Foul>, T::Stop> {
        if self.is_empty(point) {
            self.board.foul(point, self.to_move(), variant, tally)
        } else {
            Ok(None)
        }
    }

    #[inline]
    pub(crate) fn forbidden_counted<T: Tally + ?Sized>(
        &self,
        variant: Variant,
        tally: &mut T,
    ) -> Result<PointSet, T::Stop> {
        let (color, mut forbidden) = (self.to_move(), PointSet::new());
        if variant.restricts(color) {
            for point in self.board.suspects(color, self.size()) {
                if self.board.foul(point, color, variant, tally)?.is_some() {
                    forbidden.insert(point);
                }
            }
        }
        Ok(forbidden)
    }
}
