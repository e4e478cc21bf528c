//! What a game tells the machine about itself.

use super::{CellState, Coord};
use crate::text::ParseError;
use crate::{CellSet, Direction, Size, Symmetry};
use core::{fmt::Debug, fmt::Display, hash::Hash, str::FromStr};

/// Each cell of a sheet with what is on it, row by row.
pub(super) fn rows<T>(
    size: Size,
    content: impl Fn(Coord) -> T + Copy,
) -> impl Iterator<Item = impl Iterator<Item = (Coord, T)>> {
    size.rows().map(move |row| row.map(Coord::from).map(move |at| (at, content(at))))
}

/// The most pieces that one side may hide.
pub const MAX_PIECES: usize = 64;

/// How near two pieces may stand. They never overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Touching {
    /// Not even at a corner.
    Forbidden,
    /// At a corner, but not along a side.
    Corners,
    /// Anywhere.
    Allowed,
}

crate::named!(Touching, "a touching rule":
    Forbidden => "forbidden", Corners => "corners", Allowed => "allowed");

impl Touching {
    /// The neighbours of a piece's cell where no other piece may be.
    ///
    /// ```
    /// use grid_core::hidden::Touching;
    ///
    /// assert_eq!(Touching::Corners.kept_clear("E5".parse()?).count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn kept_clear(self, at: Coord) -> impl Iterator<Item = Coord> {
        let directions: &[Direction] = match self {
            Self::Forbidden => &Direction::ALL,
            Self::Corners => &Direction::SIDES,
            Self::Allowed => &[],
        };
        directions
            .iter()
            .map(|direction| direction.offset())
            .filter_map(move |(down, right)| at.offset(down, right))
    }
}

/// Who shoots next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turns {
    /// One shot each, whatever the answer.
    Alternate,
    /// A shooter goes on until a miss.
    AgainAfterHit,
    /// One shot for each piece that the shooter has left, all called before any is answered.
    Salvo,
}

crate::named!(Turns, "a turn rule":
    Alternate => "alternate", AgainAfterHit => "again-after-hit", Salvo => "salvo");

/// What becomes of a second shot at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Repeats {
    /// It is illegal, and costs nothing.
    Refused,
    /// It is counted, does no damage and earns no extra shot. Players can then stall for ever, so a
    /// server should limit the shots.
    Wasted,
}

crate::named!(Repeats, "a rule for repeats": Refused => "refused", Wasted => "wasted");

/// What an answer means, in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Impact {
    /// No piece is there.
    Miss,
    /// A piece is there, and this shot does not bring it down.
    Hit,
    /// The shot kills or sinks a piece.
    Down,
    /// The cell was shot before.
    Repeat,
}

/// The rules of a hidden game: its sheet, pieces, answers and options.
///
/// A piece's *length* is its number of cells, and pieces of one length are alike. A piece with a
/// [`head`](Self::head) goes down when that is hit, and any other when all its cells are.
pub trait Ruleset: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The name of the solo game in records.
    const SOLO: &'static str;
    /// The name of the duel in records.
    const DUEL: &'static str;

    /// A piece with its place on the sheet. Layouts list their pieces in this type's order.
    type Piece: Copy + Debug + Display + FromStr<Err = ParseError> + Ord + Hash + Send + Sync;
    /// What a shooter is told.
    type Answer: Copy + Debug + Display + FromStr<Err = ParseError> + Eq + Hash + Send + Sync;

    /// The answer where there is no piece.
    const MISS: Self::Answer;
    /// The answer for a piece that the shot does not bring down.
    const HIT: Self::Answer;
    /// The answer to a wasted repeat, or `None` if the first answer is given again.
    const REPEAT: Option<Self::Answer>;

    /// The answer that brings down a piece of this length.
    fn down(length: usize) -> Self::Answer;

    /// The length that an answer tells, if any.
    fn told_length(_answer: Self::Answer) -> Option<usize> {
        None
    }

    /// What an answer means.
    #[inline]
    fn impact(answer: Self::Answer) -> Impact {
        match answer {
            _ if answer == Self::MISS => Impact::Miss,
            _ if answer == Self::HIT => Impact::Hit,
            _ if Some(answer) == Self::REPEAT => Impact::Repeat,
            _ => Impact::Down,
        }
    }

    /// The size of the sheet.
    fn size(&self) -> Size;

    /// The length of each piece that a side hides, longest first: 1 to [`MAX_PIECES`] of them.
    fn lengths(&self) -> impl Iterator<Item = usize>;

    /// The pieces of a length that have their head or first cell here, one for each way to turn
    /// them, on the sheet or not. No two give the same answers to every shot.
    fn pieces_at(&self, length: usize, anchor: Coord) -> impl Iterator<Item = Self::Piece>;

    /// The piece as [`pieces_at`](Self::pieces_at) names it, where a symmetric one has two names.
    fn normal(&self, piece: Self::Piece) -> Self::Piece {
        piece
    }

    /// The number of cells in a piece.
    fn length(&self, piece: Self::Piece) -> usize;

    /// A piece's cells, without those that no sheet has.
    fn cells(&self, piece: Self::Piece) -> impl Iterator<Item = Coord>;

    /// Whether the cell is one of the piece's.
    fn covers(&self, piece: Self::Piece, at: Coord) -> bool {
        self.cells(piece).any(|cell| cell == at)
    }

    /// The one cell that brings the piece down, if it has one.
    fn head(&self, piece: Self::Piece) -> Option<Coord>;

    /// How near two pieces may stand.
    fn touching(&self) -> Touching;

    /// Who shoots next.
    fn turns(&self) -> Turns;

    /// What becomes of a second shot at a cell.
    fn repeats(&self) -> Repeats;

    /// Whether the player who did not begin gets a last turn, to draw with.
    fn equal_turns(&self) -> bool {
        false
    }

    /// Whether a piece is shown when it goes down.
    fn shows_pieces(&self) -> bool;

    /// The piece that went down here, where the cells hit so far leave no doubt of it.
    fn evident_piece(&self, _at: Coord, _hits: &CellSet<Coord>) -> Option<Self::Piece> {
        None
    }

    /// The cells around a hit that no piece can have, wherever the hit one lies.
    fn water_around_hit(&self, _at: Coord) -> CellSet<Coord> {
        CellSet::new()
    }

    /// Whether a piece, mapped by the symmetry, is a piece again.
    fn is_symmetric(&self, _symmetry: Symmetry) -> bool {
        true
    }

    /// The character for a mark in text pictures.
    fn symbol(mark: CellState) -> char {
        match mark {
            CellState::Unknown => '.',
            CellState::Called => '?',
            CellState::Miss => '-',
            CellState::Hit => 'X',
            CellState::Down => 'O',
            CellState::Water => '~',
            CellState::Shown => 'x',
        }
    }
}

/// Whether the whole piece is on the sheet.
pub(super) fn fits<R: Ruleset>(rules: &R, piece: R::Piece) -> bool {
    let size = rules.size();
    rules.cells(piece).filter(|&at| size.contains(at.into())).count() == rules.length(piece)
}

/// Every piece of a length that is on the sheet, by anchor row by row.
pub(super) fn placements<R: Ruleset>(rules: &R, length: usize) -> impl Iterator<Item = R::Piece> {
    let anchors = rules.size().cells();
    anchors
        .flat_map(move |at| rules.pieces_at(length, at.into()))
        .filter(|&piece| fits(rules, piece))
}

/// The answer that a repeat gets in place of the first one, if any.
pub(super) fn repeat_answer<R: Ruleset>(rules: &R) -> Option<R::Answer> {
    R::REPEAT.filter(|_| rules.repeats() == Repeats::Wasted)
}
