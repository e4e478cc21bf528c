//! Stones and a side to move, for engines.

use crate::board::{Board, Star};
use crate::{PlayError, Point, PointSet, Rules, SetupError, Variant, zobrist};
use core::hash::{Hash, Hasher};
use grid_core::{Color, Coordinate, Size};

/// The stones on a board and the side to move, with no history and no rules: whatever depends on
/// the [`Variant`] takes it as an argument. Nothing here allocates but the text.
///
/// The text is the black stones, the white stones and the side to move, and then the size unless
/// it is 15×15. `{:#}` draws a picture.
///
/// ```
/// use gomoku_rules::{Position, Variant};
///
/// let mut position: Position = "h8 i8 j8 k8 / g8 h9 i9 j9 / black".parse()?;
/// let (before, point) = (position.clone(), "l8".parse()?);
/// assert!(position.wins(point, Variant::Renju));
/// position.play(point)?;
/// assert_eq!(position.winning_line(point, Variant::Renju).len(), 5);
/// position.undo(point);
/// assert_eq!(position, before);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    /// The exclusive or of the stones' keys.
    stone_keys: u64,
    stone_count: u16,
    size: Size,
    to_move: Color,
}

impl Position {
    /// Any stones on a board of 5 to 26 points a side.
    ///
    /// ```
    /// # use gomoku_rules::{Color, PointSet, Position, Size};
    /// let black: PointSet = ["c3".parse()?].into_iter().collect();
    /// let position = Position::new(Size::new(5, 5)?, black, PointSet::new(), Color::White)?;
    /// assert_eq!(position.to_string(), "c3 / / white / 5x5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When a side is under 5, a stone is off the board, or a point has both colours.
    pub fn new(
        size: Size,
        black: PointSet,
        white: PointSet,
        to_move: Color,
    ) -> Result<Self, SetupError> {
        crate::rules::check_size(size)?;
        if let Some(point) = ((black | white) - PointSet::full(size)).iter().next() {
            return Err(SetupError::OffBoard(point));
        }
        match (black & white).iter().next() {
            Some(point) => Err(SetupError::Overlap(point)),
            None => Ok(Self::assemble(size, [black, white], to_move)),
        }
    }

    pub(crate) fn blank(size: Size) -> Self {
        Self { board: Board::new(size), stone_keys: 0, stone_count: 0, size, to_move: Color::Black }
    }

    pub(crate) fn assemble(size: Size, [black, white]: [PointSet; 2], to_move: Color) -> Self {
        let mut position = Self { stone_count: (black | white).len() as u16, ..Self::blank(size) };
        black.iter().for_each(|point| position.toggle(point, Color::Black));
        white.iter().for_each(|point| position.toggle(point, Color::White));
        position.with_to_move(to_move)
    }

    /// The same stones, with this side to move.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Position};
    /// assert_eq!(Position::default().with_to_move(Color::White).to_string(), "/ / white");
    /// ```
    #[must_use]
    pub fn with_to_move(self, to_move: Color) -> Self {
        Self { to_move, ..self }
    }

    /// The size of the board.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The colour of the next stone.
    #[inline]
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// The stones of one colour.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Position};
    /// let position: Position = "h8 i9 / h9 / white".parse()?;
    /// assert_eq!(position.stones(Color::Black).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stones(&self, color: Color) -> PointSet {
        PointSet::from_rows(self.size, |row| self.board.stones(color, row))
    }

    /// The number of stones of both colours.
    #[inline]
    pub const fn stone_count(&self) -> usize {
        self.stone_count as usize
    }

    /// The empty points.
    ///
    /// ```
    /// # use gomoku_rules::Position;
    /// let position: Position = "h8 i9 / h9 / white".parse()?;
    /// assert_eq!(position.empty().len(), 222);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn empty(&self) -> PointSet {
        PointSet::from_rows(self.size, |row| self.board.empty(row))
    }

    /// The stone on a point, or `None` if it is empty or off the board.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Position};
    /// let position: Position = "h8 i9 / h9 / white".parse()?;
    /// assert_eq!(position.get("h9".parse()?), Some(Color::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        let holds = |color| self.board.stones(color, point.row().into()) >> point.column() & 1 != 0;
        [Color::Black, Color::White].into_iter().find(|&color| holds(color))
    }

    /// Each row's points and stones as they are drawn: the top row first, from the left.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Position};
    /// let position: Position = "a15 /".parse()?;
    /// assert_eq!(position.rows().flatten().next(), Some(("a15".parse()?, Some(Color::Black))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (Point, Option<Color>)>> {
        self.size.rows().map(move |row| {
            let points = row.filter_map(move |cell| Point::from_cell(cell, self.size));
            points.map(move |point| (point, self.get(point)))
        })
    }

    /// Places a stone for the side to move and hands the turn over. It knows no variant: see
    /// [`wins`](Self::wins) and [`foul`](Self::foul) for what the stone does.
    ///
    /// ```
    /// let mut position = gomoku_rules::Position::default();
    /// position.play("h8".parse()?)?;
    /// assert_eq!(position.to_string(), "h8 / / white");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the point is occupied or off the board.
    #[inline]
    pub fn play(&mut self, point: Point) -> Result<(), PlayError> {
        self.require_empty(point).map(|()| self.put(point))
    }

    /// Takes a stone off and gives the turn to its colour. Returns that colour, or `None` if there
    /// was no stone.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Position};
    /// let mut position: Position = "h8 i9 / h9 / white".parse()?;
    /// assert_eq!(position.undo("i9".parse()?), Some(Color::Black));
    /// assert_eq!(position.to_string(), "h8 / h9 / black");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn undo(&mut self, point: Point) -> Option<Color> {
        let color = self.get(point)?;
        self.toggle(point, color);
        (self.stone_count, self.to_move) = (self.stone_count - 1, color);
        Some(color)
    }

    /// Hands the turn over. A second call undoes the first.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Position};
    /// let mut position = Position::default();
    /// position.pass();
    /// assert_eq!(position.to_move(), Color::White);
    /// ```
    #[inline]
    pub fn pass(&mut self) {
        self.to_move = self.to_move.other();
    }

    /// Whether the side to move would win by playing on a point, which must be empty.
    ///
    /// ```
    /// # use gomoku_rules::{Position, Variant};
    /// let position: Position = "e8 f8 g8 h8 / d8 j8".parse()?;
    /// assert!(position.wins("i8".parse()?, Variant::Standard));
    /// assert!(!position.wins("i8".parse()?, Variant::Caro));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn wins(&self, point: Point, variant: Variant) -> bool {
        self.is_empty(point) && self.star(point, variant).wins()
    }

    /// A Zobrist hash of the stones, the size and the side to move that is the same on every
    /// platform and in every release. It is kept up to date, so it costs next to nothing.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Position};
    /// let position: Position = "h8 i9 / h9 / white".parse()?;
    /// assert_ne!(position.key(), position.with_to_move(Color::Black).key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn key(&self) -> u64 {
        self.stone_keys ^ zobrist::header(self.size, self.to_move)
    }

    /// The key that the position would have after a move.
    #[cfg(feature = "bot")]
    #[inline]
    pub(crate) fn key_after(&self, point: Point) -> u64 {
        self.stone_keys
            ^ zobrist::stone(point, self.to_move)
            ^ zobrist::header(self.size, self.to_move.other())
    }

    #[inline]
    pub(crate) fn is_empty(&self, point: Point) -> bool {
        self.board.empty(point.row().into()) >> point.column() & 1 != 0
    }

    #[inline]
    pub(crate) fn require_empty(&self, point: Point) -> Result<(), PlayError> {
        match point {
            _ if self.is_empty(point) => Ok(()),
            _ if self.size.contains(point.indices()) => Err(PlayError::Occupied(point)),
            _ => Err(PlayError::OffBoard(point)),
        }
    }

    /// The lines through a point, as they would be if the side to move played there.
    #[inline(always)]
    pub(crate) fn star(&self, point: Point, variant: Variant) -> Star {
        self.board.star(point, self.to_move, variant)
    }

    /// Makes a move on a point that is known to be empty.
    #[inline]
    pub(crate) fn put(&mut self, point: Point) {
        self.toggle(point, self.to_move);
        self.stone_count += 1;
        self.pass();
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point, color: Color) {
        self.stone_keys ^= zobrist::stone(point, color);
        self.board.toggle(point, color);
    }
}

/// An empty 15×15 board, with black to move.
impl Default for Position {
    fn default() -> Self {
        Rules::default().start()
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}
