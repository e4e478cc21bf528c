//! What a position tells besides its moves.

use crate::{Position, Square, SquareSet, position::find_moves, stability, wide};
use grid_core::{Color, Direction, Symmetry, scramble};

impl Position {
    /// How many moves a colour would have if it were its turn.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Position::default().mobility(Color::White), 4);
    /// ```
    pub fn mobility(&self, color: Color) -> usize {
        if color == self.to_move() {
            self.moves()
        } else {
            find_moves(self.size(), self.opp(), self.own())
        }
        .len()
    }

    /// A colour's discs that have an empty neighbour.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let position: Position = "XX-- XX-- ---- ---O O".parse()?;
    /// assert_eq!(format!("{:?}", position.frontier(Color::Black)), "{b1, a2, b2}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn frontier(&self, color: Color) -> SquareSet {
        let empty = self.empty();
        if self.size().width() <= 8 {
            return self.discs(color) & SquareSet::from_bits(stability::neighbours(empty.bits()));
        }
        self.discs(color) & wide::neighbours(empty)
    }

    /// In how many directions, 0 to 8, only a disc's own colour lies between it and the edge.
    /// `None` for an empty square.
    ///
    /// ```
    /// let position: reversi_rules::Position = "XXXX O--- ---- ---- O".parse()?;
    /// assert_eq!(position.firmness("a1".parse()?), Some(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn firmness(&self, square: Square) -> Option<u8> {
        let own = self.discs(self.get(square)?);
        let is_firm = |&direction: &Direction| {
            self.size().ray(square.into(), direction).all(|cell| own.contains(cell.into()))
        };
        Some(Direction::ALL.into_iter().filter(is_firm).count() as u8)
    }

    /// Discs of a colour that no sequence of moves can flip. It may miss some, but it has every
    /// corner and every run along an edge from a corner.
    ///
    /// ```
    /// use reversi_rules::{Color, Position};
    ///
    /// let position: Position = "XXO- ---- ---- ---- O".parse()?;
    /// assert_eq!(format!("{:?}", position.stable(Color::Black)), "{a1, b1}");
    /// # Ok::<(), reversi_rules::SetupError>(())
    /// ```
    pub fn stable(&self, color: Color) -> SquareSet {
        match self.size().width() {
            8 => SquareSet::from_bits(stability::stable_bits(
                self.discs(color).bits(),
                self.empty().bits(),
            )),
            _ => stability::stable(self.size(), self.discs(color), self.empty()),
        }
    }

    /// The position rotated or reflected.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let position = Position::default().after("f5".parse()?)?;
    /// let (canonical, symmetry) = position.canonical();
    /// assert_eq!(position.transformed(symmetry), canonical);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let map = |discs: SquareSet| {
            discs.iter().filter_map(|square| square.transformed(symmetry, self.size())).collect()
        };
        Self::assemble(self.size(), map(self.own()), map(self.opp()), self.to_move())
    }

    /// The one position that stands for all eight symmetric ones, and the symmetry that gives it.
    ///
    /// ```
    /// use reversi_rules::Position;
    ///
    /// let mut openings = Position::default().children().map(|(_, child)| child.canonical().0);
    /// let first = openings.next().unwrap();
    /// assert!(openings.all(|other| other == first));
    /// ```
    pub fn canonical(&self) -> (Self, Symmetry) {
        let images = Symmetry::ALL.map(|symmetry| (self.transformed(symmetry), symmetry));
        images.into_iter().min_by_key(|(image, _)| (image.own(), image.opp())).unwrap_or(images[0])
    }

    /// A hash of the discs, the size and the side to move that is the same on every platform and
    /// in every release.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let keys: std::collections::HashSet<u64> =
    ///     Position::default().children().map(|(_, child)| child.key()).collect();
    /// assert_eq!(keys.len(), 4);
    /// ```
    pub fn key(&self) -> u64 {
        let header = u64::from(self.size().width()) << 1 | self.to_move() as u64;
        [self.own().words(), self.opp().words()]
            .as_flattened()
            .iter()
            .fold(scramble(header), |key, word| scramble(key ^ word))
    }
}
