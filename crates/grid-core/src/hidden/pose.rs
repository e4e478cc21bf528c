//! A piece as a player holds it over the sheet, whether or not it fits there.

use super::{Builder, Coord, PlaceError, Ruleset};
use crate::{CellSet, text::ParseError};
use alloc::vec::Vec;
use core::{fmt::Debug, fmt::Display, hash::Hash, str::FromStr};

/// How a game's pieces turn.
pub trait Oriented: Ruleset {
    /// A way for a piece to lie, such as `across` or `left`.
    type Orientation: Copy
        + Debug
        + Display
        + FromStr<Err = ParseError>
        + Eq
        + Hash
        + Send
        + Sync
        + 'static;

    /// The ways that differ for a piece of this length, in the order of turning. There is at least one.
    fn orientations(&self, length: usize) -> &'static [Self::Orientation];

    /// Each cell of a piece, as rows down and columns right of its anchor.
    fn outline(
        &self,
        length: usize,
        orientation: Self::Orientation,
    ) -> impl Iterator<Item = (i8, i8)>;

    /// The piece in a pose. It may be `None` only if no sheet holds that piece.
    fn piece(&self, pose: Pose<Self>) -> Option<Self::Piece>;

    /// The pose of a piece.
    fn pose(&self, piece: Self::Piece) -> Pose<Self>;
}

/// Which piece is held, over which cell and which way round. Unlike a piece, it may hang over any edge.
///
/// ```
/// use sea_battle_rules::{Orientation, Oriented, Pose, Rules};
///
/// let pose = Pose::new(3, "B2".parse()?, Orientation::Across).turned(&Rules::RUSSIAN);
/// assert_eq!(Rules::RUSSIAN.piece(pose), Some("B2-D2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose<R: Oriented> {
    /// The number of cells.
    pub length: usize,
    /// A plane's head, or a ship's top or left end.
    pub anchor: Coord,
    /// The way that it lies.
    pub orientation: R::Orientation,
}

impl<R: Oriented> Pose<R> {
    /// A pose from its parts.
    pub const fn new(length: usize, anchor: Coord, orientation: R::Orientation) -> Self {
        Self { length, anchor, orientation }
    }

    /// The next way round, about the same anchor.
    #[must_use]
    pub fn turned(self, rules: &R) -> Self {
        let all = rules.orientations(self.length);
        let next = all.iter().skip_while(|&&way| way != self.orientation).nth(1).or(all.first());
        Self { orientation: next.copied().unwrap_or(self.orientation), ..self }
    }
}

/// What would come of putting a piece down, with the cells to draw.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Preview<R: Ruleset> {
    /// The piece, or why it is refused.
    pub piece: Result<R::Piece, PlaceError>,
    /// Its cells that are on the sheet.
    pub cells: CellSet<Coord>,
    /// Its other cells, as a row and a column from 0, which are negative above and left of the sheet.
    pub off_board: Vec<(i8, i8)>,
    /// The cells that it would share with other pieces.
    pub overlaps: CellSet<Coord>,
    /// The further cells of other pieces that it would be too near.
    pub touches: CellSet<Coord>,
}

impl<R: Ruleset> Preview<R> {
    /// The cells of other pieces that it overlaps or is too near.
    pub fn in_the_way(&self) -> CellSet<Coord> {
        self.overlaps | self.touches
    }
}

impl<R: Oriented> Builder<R> {
    /// Shows a new piece in a pose, without placing it.
    ///
    /// ```
    /// use sea_battle_rules::{Builder, Orientation, PlaceError, Pose, Rules};
    ///
    /// let mut builder = Builder::new(&Rules::RUSSIAN);
    /// builder.place("B8".parse()?)?;
    /// let preview = builder.preview(Pose::new(3, "A9".parse()?, Orientation::Across));
    /// assert_eq!((preview.piece, &preview.off_board[..]), (Err(PlaceError::OffBoard), &[(0, 10)][..]));
    /// assert!(preview.in_the_way().iter().eq(["B8".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn preview(&self, pose: Pose<R>) -> Preview<R> {
        let (rules, Pose { length, anchor, orientation }) = (self.rules(), pose);
        let (mut cells, mut off_board) = (CellSet::new(), Vec::new());
        if rules.lengths().any(|other| other == length) {
            for (down, right) in rules.outline(length, orientation) {
                match anchor.offset(down, right).filter(|&at| rules.size().contains(at.into())) {
                    Some(at) => cells.insert(at),
                    None => off_board.push((
                        down.saturating_add_unsigned(anchor.row()),
                        right.saturating_add_unsigned(anchor.column()),
                    )),
                }
            }
        }
        let near: CellSet<Coord> =
            cells.iter().flat_map(|at| rules.touching().kept_clear(at)).collect();
        let piece = self.check_length(length).and_then(|()| {
            let piece = rules.piece(pose).ok_or(PlaceError::OffBoard)?;
            self.check(piece).map(|()| rules.normal(piece))
        });
        let (overlaps, touches) = (cells & self.taken, (near - cells) & self.taken);
        Preview { piece, cells, off_board, overlaps, touches }
    }

    /// Shows the piece that is on `from` in another pose, without moving it.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Orientation, Rules};
    /// let mut builder = Builder::new(&Rules::RUSSIAN);
    /// builder.place("A1-A2".parse()?)?;
    /// // A piece is not in its own way.
    /// let preview = builder.preview_move("A1".parse()?, "A2".parse()?, Orientation::Down)?;
    /// assert_eq!(preview.piece, Ok("A2-B2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When no piece is on `from`.
    pub fn preview_move(
        &self,
        from: Coord,
        anchor: Coord,
        orientation: R::Orientation,
    ) -> Result<Preview<R>, PlaceError> {
        let mut others = self.clone();
        let piece = others.remove(from).ok_or(PlaceError::NoPiece(from))?;
        Ok(others.preview(Pose::new(self.rules().length(piece), anchor, orientation)))
    }

    /// Moves the piece that is on `from` to an anchor and an orientation, and returns it as it then
    /// lies. It keeps its place in [`pieces`](Self::pieces).
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Orientation, Rules};
    /// let mut builder = Builder::new(&Rules::RUSSIAN);
    /// builder.place("A1-A2".parse()?)?;
    /// builder.move_piece("A2".parse()?, "C5".parse()?, Orientation::Across)?;
    /// assert_eq!(builder.pieces(), ["C5-C6".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When no piece is on `from`, or it would leave the sheet or meet another. Nothing changes then.
    pub fn move_piece(
        &mut self,
        from: Coord,
        anchor: Coord,
        orientation: R::Orientation,
    ) -> Result<R::Piece, PlaceError> {
        let moved = self.preview_move(from, anchor, orientation)?.piece?;
        let rules = *self.rules();
        let pieces = self
            .pieces()
            .iter()
            .map(|&piece| if rules.covers(piece, from) { moved } else { piece });
        *self = Self::with_pieces(&rules, pieces)?;
        Ok(moved)
    }

    /// Turns the piece that is on a cell about its anchor, the next way round that fits, and returns it
    /// as it then lies.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Rules};
    /// let mut builder = Builder::new(&Rules::RUSSIAN);
    /// builder.place("A1-A2".parse()?)?;
    /// assert_eq!(builder.turn_piece("A2".parse()?)?, "A1-B1".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When no piece is on the cell, or no other way fits: then with the cause for the next way.
    /// Nothing changes then.
    pub fn turn_piece(&mut self, at: Coord) -> Result<R::Piece, PlaceError> {
        let rules = *self.rules();
        let mut pose = rules.pose(self.get(at).ok_or(PlaceError::NoPiece(at))?).turned(&rules);
        let mut turned = self.move_piece(at, pose.anchor, pose.orientation);
        for _ in 2..rules.orientations(pose.length).len() {
            pose = pose.turned(&rules);
            turned = turned.or_else(|cause| {
                self.move_piece(at, pose.anchor, pose.orientation).map_err(|_| cause)
            });
        }
        turned
    }
}
