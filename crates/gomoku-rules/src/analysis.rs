//! Wins in one, forced blocks and symmetries.

use crate::board::{Spots, Tally, Uncounted};
use crate::{PointSet, Position, Variant};
use grid_core::{Color, Symmetry};

impl Position {
    /// The points on which the side to move wins at once.
    ///
    /// ```
    /// # use gomoku_rules::{Position, Variant};
    /// let position: Position = "e8 f8 g8 h8 / d8".parse()?;
    /// assert!(position.winning_points(Variant::Renju).iter().eq(["i8".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_points(&self, variant: Variant) -> PointSet {
        self.winning_points_of(self.to_move(), variant)
    }

    /// The points on which the other side would win at once, if it were its turn.
    ///
    /// ```
    /// # use gomoku_rules::{Position, Variant};
    /// let position: Position = "/ e8 f8 g8 h8 / black".parse()?;
    /// assert_eq!(position.threats(Variant::Renju).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threats(&self, variant: Variant) -> PointSet {
        self.winning_points_of(self.to_move().other(), variant)
    }

    /// The legal points that stop every one of the [`threats`](Self::threats). There are none if
    /// nothing threatens, or if the game is lost. In Caro the far end of a four may serve too.
    ///
    /// ```
    /// use gomoku_rules::{Position, Variant};
    ///
    /// let position: Position = "d8 / e8 f8 g8 h8 / black".parse()?;
    /// assert!(position.blocks(Variant::Renju).iter().eq(["i8".parse()?]));
    /// assert!(position.blocks(Variant::Caro).iter().eq(["i8".parse()?, "j8".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn blocks(&self, variant: Variant) -> PointSet {
        let Ok(blocks) = self.blocks_counted(variant, &mut Uncounted);
        blocks
    }

    pub(crate) fn blocks_counted<T: Tally + ?Sized>(
        &self,
        variant: Variant,
        tally: &mut T,
    ) -> Result<PointSet, T::Stop> {
        let threats = self.threats(variant);
        let Some(first) = threats.iter().next() else { return Ok(PointSet::new()) };
        let mut blocks = PointSet::new();
        if variant.ends_can_be_blocked() {
            let mut next = self.clone();
            for point in Spots::AROUND.points(first).chain([first]) {
                if next.play(point).is_ok() {
                    let holds = !threats.iter().any(|threat| next.wins(threat, variant));
                    blocks.extend(holds.then_some(point));
                    next.undo(point);
                }
            }
        } else if threats.len() == 1 && self.foul_counted(first, variant, tally)?.is_none() {
            blocks.insert(first);
        }
        Ok(blocks)
    }

    fn winning_points_of(&self, color: Color, variant: Variant) -> PointSet {
        let candidates = self.board.in_rooms::<4>(color, self.size()).into_iter();
        candidates.filter(|&point| self.board.star(point, color, variant).wins()).collect()
    }

    /// The position rotated or reflected. A quarter turn exchanges the width and the height.
    ///
    /// ```
    /// # use gomoku_rules::{Position, Symmetry};
    /// let position: Position = "a1 /".parse()?;
    /// assert_eq!(position.transformed(Symmetry::FlipColumns), "o1 /".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let map = |color| {
            let stones = self.stones(color).into_iter();
            stones.filter_map(|point| point.transformed(symmetry, self.size())).collect()
        };
        let stones = [Color::Black, Color::White].map(map);
        Self::assemble(symmetry.size(self.size()), stones, self.to_move())
    }

    /// The one position that stands for all symmetric ones on the same board, and the symmetry
    /// that gives it.
    ///
    /// ```
    /// use gomoku_rules::Position;
    ///
    /// let [left, right] = ["h8 / g9", "h8 / i7"].map(|text| text.parse::<Position>().unwrap());
    /// assert_eq!(left.canonical().0, right.canonical().0);
    /// ```
    pub fn canonical(&self) -> (Self, Symmetry) {
        let rows = |image: &Self| -> [[u32; 32]; 2] {
            [Color::Black, Color::White]
                .map(|color| core::array::from_fn(|row| image.board.stones(color, row)))
        };
        let images =
            Symmetry::of(self.size()).map(|symmetry| (self.transformed(symmetry), symmetry));
        let least = images.min_by_key(|(image, _)| rows(image));
        least.unwrap_or_else(|| (self.clone(), Symmetry::Identity))
    }
}
