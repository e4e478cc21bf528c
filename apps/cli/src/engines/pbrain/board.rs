//! The stones as the protocol gives them: by owner, and with no colours.

use anyhow::{Context, Result, bail, ensure};
use gomoku_rules::{Cell, Color, Point, PointSet, Position, Size};

/// Whose move it is.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Own,
    Other,
    /// The side to move has the stones that are called own, and the next command tells who that is.
    Untold,
}

#[derive(Clone, Copy)]
pub struct Board {
    pub size: Size,
    own: PointSet,
    other: PointSet,
    turn: Turn,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self { size, own: PointSet::new(), other: PointSet::new(), turn: Turn::Untold }
    }

    /// From lines of `x,y,owner`, where 1 is the side to move.
    pub fn read(size: Size, lines: &[String]) -> Result<Self> {
        let mut board = Self::new(size);
        for line in lines {
            let [x, y, owner] = numbers(line)?;
            let point = board.require_empty(board.point_at([x, y])?)?;
            match owner {
                1 => board.own.insert(point),
                2 => board.other.insert(point),
                _ => bail!("a stone is marked 1 or 2, not {owner}"),
            }
        }
        Ok(board)
    }

    /// A position in which the opponent is to move.
    pub fn awaiting(position: &Position) -> Self {
        let theirs = position.to_move();
        let (own, other) = (position.stones(theirs.other()), position.stones(theirs));
        Self { size: position.size(), own, other, turn: Turn::Other }
    }

    pub fn point(&self, text: &str) -> Result<Point> {
        self.point_at(numbers(text)?)
    }

    /// The two numbers of a point.
    pub fn pair(&self, point: Point) -> [u8; 2] {
        let cell = point.to_cell(self.size).unwrap_or_default();
        [cell.column(), cell.row()]
    }

    pub fn name(&self, point: Point) -> String {
        let [x, y] = self.pair(point);
        format!("{x},{y}")
    }

    pub fn with_own(mut self, point: Point) -> Result<Self> {
        self.own.insert(self.require_empty(point)?);
        Ok(Self { turn: Turn::Other, ..self })
    }

    pub fn with_other(self, point: Point) -> Result<Self> {
        let mut board = if self.turn == Turn::Untold { self.swapped() } else { self };
        board.other.insert(self.require_empty(point)?);
        Ok(Self { turn: Turn::Own, ..board })
    }

    pub fn without(mut self, point: Point) -> Result<Self> {
        ensure!((self.own | self.other).contains(point), "{} is empty", self.name(point));
        self.turn = if self.own.contains(point) { Turn::Own } else { Turn::Other };
        self.own.remove(point);
        self.other.remove(point);
        Ok(self)
    }

    /// The board with the engine in the seat of whoever is to move.
    pub fn for_mover(self) -> Self {
        if self.turn == Turn::Other { Self { turn: Turn::Own, ..self.swapped() } } else { self }
    }

    /// With the engine to move. Black begins, so the engine is white only when it is a stone behind.
    pub fn position(&self) -> Result<Position> {
        Ok(if self.own.len() < self.other.len() {
            Position::new(self.size, self.other, self.own, Color::White)?
        } else {
            Position::new(self.size, self.own, self.other, Color::Black)?
        })
    }

    fn swapped(self) -> Self {
        Self { own: self.other, other: self.own, ..self }
    }

    fn point_at(&self, [x, y]: [u8; 2]) -> Result<Point> {
        let point = Cell::new(y, x).and_then(|cell| Point::from_cell(cell, self.size));
        point.with_context(|| format!("{x},{y} is off the board"))
    }

    fn require_empty(&self, point: Point) -> Result<Point> {
        ensure!(!(self.own | self.other).contains(point), "{} is occupied", self.name(point));
        Ok(point)
    }
}

fn numbers<const N: usize>(text: &str) -> Result<[u8; N]> {
    let all: Option<Vec<u8>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    all.and_then(|all| all.try_into().ok()).with_context(|| format!("cannot read {text:?}"))
}
