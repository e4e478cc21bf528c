//! The discs and the side to move.

use crate::action::Actions;
use crate::kernel::{self, Kernel, with_kernel};
use crate::packed::Packed;
use crate::{Action, Backend, PlayError, Rules, SetupError, Square, SquareSet, rules, wide};
use grid_core::{Color, Size, TurnError};

/// The discs, the side to move and its legal moves: a small `Copy` value for engines.
///
/// Its text is a board string: the squares row by row as `X`, `O` or `-`, then the side to move.
/// The alternate form, `{:#}`, is a picture.
///
/// ```
/// use reversi_rules::{Color, Position};
///
/// let mut position: Position = "---- -OX- -XO- ---- X".parse()?;
/// let flipped = position.play("b1".parse()?)?;
/// assert_eq!((flipped.len(), position.to_move()), (1, Color::White));
/// assert_eq!(position.to_string(), "-X---XX--XO----- O");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(Packed);

impl Position {
    /// Any discs on a board of 4, 6, 8 or 10 a side. Play need not be able to reach them.
    ///
    /// ```
    /// use reversi_rules::{Color, Position, Size, SquareSet};
    ///
    /// let (black, white) = (SquareSet::from_bits(0b001), SquareSet::from_bits(0b010));
    /// let position = Position::new(Size::of::<8, 8>(), black, white, Color::Black)?;
    /// assert_eq!(position.moves().bits(), 0b100);
    /// # Ok::<(), reversi_rules::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// When no rules have the size, or a disc is off the board or has both colours.
    pub fn new(
        size: Size,
        black: SquareSet,
        white: SquareSet,
        to_move: Color,
    ) -> Result<Self, SetupError> {
        rules::check_size(size)?;
        if let Some(square) = (black & white).iter().next() {
            return Err(SetupError::Overlap(square));
        }
        if let Some(square) = ((black | white) - SquareSet::board(size.width())).iter().next() {
            return Err(SetupError::OffBoard(square));
        }
        let (own, opp) = if to_move == Color::Black { (black, white) } else { (white, black) };
        Ok(Self::assemble(size, own, opp, to_move))
    }

    pub(crate) fn assemble(size: Size, own: SquareSet, opp: SquareSet, to_move: Color) -> Self {
        Self(Packed::new(size, [own, opp, find_moves(size, own, opp)], to_move))
    }

    /// The discs of the side to move.
    #[inline(always)]
    pub(crate) const fn own(&self) -> SquareSet {
        self.0.own()
    }

    /// The other side's discs.
    #[inline(always)]
    pub(crate) const fn opp(&self) -> SquareSet {
        self.0.opp()
    }

    /// The mover's discs and the other side's, from a1 to h8.
    #[inline(always)]
    pub(crate) const fn bitboards(&self) -> [u64; 2] {
        [self.own().bits(), self.opp().bits()]
    }

    /// The size of the board.
    #[inline]
    pub const fn size(&self) -> Size {
        match self.0.side() {
            4 => Size::of::<4, 4>(),
            6 => Size::of::<6, 6>(),
            8 => Size::of::<8, 8>(),
            _ => Size::of::<10, 10>(),
        }
    }

    /// Whose turn it is. After the last move, that is the side that did not make it.
    #[inline]
    pub const fn to_move(&self) -> Color {
        self.0.to_move()
    }

    /// Whether neither side can move.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert!("XXX- ---- ---- ---O O".parse::<Position>()?.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_over(&self) -> bool {
        self.moves().bits() == 0 && self.who_can_move() == [false, false]
    }

    /// The side to move, and the other. It is seldom asked, since the bitboard of moves is seldom empty.
    #[cold]
    #[inline(never)]
    fn who_can_move(self) -> [bool; 2] {
        [self.to_move(), self.to_move().other()].map(|color| self.mobility(color) > 0)
    }

    /// A colour's discs.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(format!("{:?}", Position::default().discs(Color::Black)), "{e4, d5}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn discs(&self, color: Color) -> SquareSet {
        if color == self.to_move() { self.own() } else { self.opp() }
    }

    /// The empty squares.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Position::default().empty().len(), 60);
    /// ```
    #[inline]
    pub fn empty(&self) -> SquareSet {
        SquareSet::board(self.0.side()) - self.0.filled()
    }

    /// The disc on a square.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Position::default().get("d4".parse()?), Some(Color::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn get(&self, square: Square) -> Option<Color> {
        Color::ALL.iter().copied().find(|&color| self.discs(color).contains(square))
    }

    /// Every square with its disc, row by row from the top.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// for row in Position::default().rows() {
    ///     let marks = row.map(|(_, disc)| disc.map_or('·', |color| ['●', '○'][color as usize]));
    ///     println!("{}", String::from_iter(marks));
    /// }
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (Square, Option<Color>)>> {
        self.size().rows().map(|row| row.map(|cell| (cell.into(), self.get(cell.into()))))
    }

    /// Where the side to move may place a disc.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert!(Position::default().moves().contains("f5".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn moves(&self) -> SquareSet {
        self.0.moves()
    }

    /// The legal moves row by row, or else the pass, or nothing at the end.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Position::default().legal_actions().next(), Some("d3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        // Saying that 8×8 has no other squares lets a loop that plays these drop its tests for them.
        let moves = match self.0.side() {
            8 => SquareSet::from_bits(self.moves().bits()),
            _ => self.moves(),
        };
        Actions { squares: moves.iter(), pass: self.must_pass() }
    }

    /// Whether the side to move cannot place a disc, though the other can.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let position: Position = "XO-- ---- ---- ---- O".parse()?;
    /// assert!(position.must_pass() && position.legal_actions().eq([Action::Pass]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn must_pass(&self) -> bool {
        self.moves().bits() == 0 && self.who_can_move() == [false, true]
    }

    /// The discs that a move would flip: none if it is illegal.
    ///
    /// ```
    /// let position = reversi_rules::Position::default();
    /// assert!(position.moves().iter().all(|square| position.flips(square).len() == 1));
    /// ```
    pub fn flips(&self, square: Square) -> SquareSet {
        { *self }.play(square.into()).unwrap_or_default()
    }

    /// Says whether a move is legal, and if not, why.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Position::default().check(Action::Pass), Err(PlayError::CannotPass));
    /// ```
    ///
    /// # Errors
    /// When the game is over, the square is off the board, occupied or flips nothing, or the
    /// move is a pass and a disc can be placed.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), PlayError> {
        match action {
            Action::Place(square) if self.moves().contains(square) => Ok(()),
            Action::Pass if self.must_pass() => Ok(()),
            _ => Err(self.refusal(action)),
        }
    }

    #[cold]
    fn refusal(&self, action: Action) -> PlayError {
        match action {
            _ if self.is_over() => TurnError::GameOver.into(),
            Action::Pass => PlayError::CannotPass,
            Action::Place(square) if !self.size().contains(square.into()) => {
                PlayError::OffBoard(square)
            }
            Action::Place(square) if self.get(square).is_some() => PlayError::Occupied(square),
            Action::Place(square) => PlayError::FlipsNothing(square),
        }
    }

    /// Makes a move, and returns the discs that it flipped.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let mut position = Position::default();
    /// assert_eq!(format!("{:?}", position.play("f5".parse()?)?), "{e5}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Self::check`]. The position is then unchanged.
    #[inline(always)]
    pub fn play(&mut self, action: Action) -> Result<SquareSet, PlayError> {
        let bit = action.square().and_then(Square::bit);
        let is_usual = |bit: &u32| self.0.side() == 8 && self.moves().bits() >> bit & 1 == 1;
        let Some(bit) = bit.filter(is_usual) else {
            let flips;
            (*self, flips) = self.after_unusual(action)?;
            return Ok(flips);
        };
        let [own, opp] = self.bitboards();
        let (mine, movers) = kernel::play(own, opp, bit);
        self.0 = self.0.next(mine | opp, movers);
        Ok(SquareSet::from_bits(mine & opp))
    }

    /// A pass, a refusal or a move on another size. It takes a copy, so that the usual move can keep a
    /// position in registers.
    #[cold]
    #[inline(never)]
    fn after_unusual(mut self, action: Action) -> Result<(Self, SquareSet), PlayError> {
        self.check(action)?;
        let flips = match action.square().and_then(Square::bit) {
            Some(bit) if self.0.side() <= 8 => {
                let [own, opp] = self.bitboards();
                let (mine, movers) = kernel::play(own, opp, bit);
                self.hand_over(mine | opp, movers);
                SquareSet::from_bits(mine & opp)
            }
            _ => self.play_plainly(action),
        };
        Ok((self, flips))
    }

    /// Gives the turn to the other side, whose discs and moves are `movers`. Smaller boards are a
    /// corner of the bitboard, whose other squares stay empty.
    #[inline(always)]
    pub(crate) fn hand_over(&mut self, filled: u64, movers: u64) {
        self.0 = self.0.next(filled, movers & SquareSet::board(self.0.side()).bits());
    }

    pub(crate) fn play_plainly(&mut self, action: Action) -> SquareSet {
        let (disc, flips) = match action {
            Action::Place(square) => {
                (square.into(), wide::flips(self.own(), self.opp(), square.into()))
            }
            Action::Pass => Default::default(),
        };
        *self = Self::assemble(
            self.size(),
            self.opp() - flips,
            self.own() | flips | disc,
            self.to_move().other(),
        );
        flips
    }

    /// The position after a move.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let position = Position::default().after("f5".parse()?)?.after("d6".parse()?)?;
    /// assert_eq!(position.to_move(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Self::check`].
    #[inline(always)]
    pub fn after(mut self, action: Action) -> Result<Self, PlayError> {
        self.play(action).map(|_| self)
    }

    /// Each legal move with the position after it.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert!(Position::default().children().all(|(_, child)| child.moves().len() == 3));
    /// ```
    #[inline]
    pub fn children(self) -> impl Iterator<Item = (Action, Self)> {
        self.legal_actions().filter_map(move |action| Some((action, self.after(action).ok()?)))
    }
}

pub(crate) fn find_moves(size: Size, own: SquareSet, opp: SquareSet) -> SquareSet {
    if size.width() > 8 {
        return wide::moves(size, own, opp);
    }
    let moves = with_kernel!(Backend::Fastest, |kernel| kernel.moves(own.bits(), opp.bits()));
    SquareSet::from_bits(moves) & SquareSet::board(size.width())
}

/// The Othello start.
impl Default for Position {
    fn default() -> Self {
        Rules::OTHELLO.start()
    }
}
