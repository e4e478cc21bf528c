//! A board or a sheet, ready to draw.

use super::texts;
use crate::{Cell, Color, Player, Refusal, Size};
use alloc::{format, string::String, vec::Vec};
use core::fmt;
use serde::{Deserialize, Serialize};

/// What is on a cell, as far as the viewer knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// Nothing, or nothing that is known.
    Empty,
    /// A black disc or stone.
    Black,
    /// A white disc or stone.
    White,
    /// Part of a piece that the viewer may see, and not shot.
    Piece,
    /// A plane's head that the viewer may see, and not shot.
    Head,
    /// Called in a salvo, and not answered yet.
    Called,
    /// Shot, and empty.
    Miss,
    /// Shot, and part of a piece.
    Hit,
    /// The shot that killed or sank a piece, or any deck of a sunk ship that is shown.
    Down,
    /// Not shot, and known to be empty.
    Water,
    /// Not shot, and part of a plane that was shown when it was killed.
    Shown,
}

impl Mark {
    /// Its character in text pictures.
    pub const fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Black | Self::Hit => 'X',
            Self::White | Self::Down => 'O',
            Self::Piece => '#',
            Self::Head => 'H',
            Self::Called => '?',
            Self::Miss => '-',
            Self::Water => '~',
            Self::Shown => 'x',
        }
    }
}

impl From<Option<Color>> for Mark {
    fn from(content: Option<Color>) -> Self {
        content.map_or(Self::Empty, |color| [Self::Black, Self::White][color as usize])
    }
}

/// Which of its two labels comes first in a cell's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Naming {
    /// As in reversi's `f5`.
    ColumnRow,
    /// As in sea battle's `C4`.
    RowColumn,
}

/// A board, or one seat's sheet with the shots at it. `Display` draws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Board {
    /// The seat whose pieces are hidden on it.
    pub owner: Option<Player>,
    /// A heading in English, if there is more than one thing that it could show.
    pub title: Option<String>,
    /// The label of each column, from the left.
    pub columns: Vec<String>,
    /// The label of each row, from the top.
    pub rows: Vec<String>,
    /// How labels make a cell's name.
    pub naming: Naming,
    /// What is on each cell, row by row from the top.
    pub marks: Vec<Vec<Mark>>,
    /// The pieces that the viewer may see, so that two that touch can be told apart.
    pub pieces: Vec<Piece>,
    /// The number of cells in each piece that is not down, longest first.
    pub afloat: Vec<u32>,
    /// The cell that was last played or shot.
    pub last: Option<String>,
}

/// A ship or a plane.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Piece {
    /// Its place in the game's notation, such as `A1-A4` or `C5-up`.
    pub name: String,
    /// Its cells.
    pub cells: Vec<String>,
    /// A plane's head.
    pub head: Option<String>,
    /// A small number from 0 that no piece beside it has, to choose a colour or a symbol by.
    pub shade: u32,
}

/// A piece held over a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Preview {
    /// Its cells on the sheet.
    pub cells: Vec<String>,
    /// The cells of other pieces that it overlaps or touches against the rules.
    pub in_the_way: Vec<String>,
    /// Its cells off the sheet, as a row and a column from 0, which may be negative.
    pub off_board: Vec<[i32; 2]>,
    /// Why it cannot be put down there, or `None` if it can.
    pub refusal: Option<Refusal>,
}

impl Board {
    /// A board with a mark on each cell. Its columns are lettered from `a`, and its rows are numbered
    /// from the top.
    pub fn new(size: Size, mark: impl Fn(Cell) -> Mark) -> Self {
        Self {
            owner: None,
            title: None,
            columns: letters(b'a', size.width()),
            rows: texts(1..=size.height()),
            naming: Naming::ColumnRow,
            marks: size.rows().map(|row| row.map(&mark).collect()).collect(),
            pieces: Vec::new(),
            afloat: Vec::new(),
            last: None,
        }
    }

    /// Numbers the rows from the bottom.
    #[must_use]
    pub fn counting_up(mut self) -> Self {
        self.rows.reverse();
        self
    }

    /// An empty sheet, whose rows are lettered from `A`.
    pub(crate) fn sheet(size: Size) -> Self {
        let (columns, rows) = (texts(1..=size.width()), letters(b'A', size.height()));
        Self { columns, rows, naming: Naming::RowColumn, ..Self::new(size, |_| Mark::Empty) }
    }

    /// The name of a cell, with row 0 on top, if it is on the board.
    ///
    /// ```
    /// # use grid_games::*;
    /// let board = &Match::new(AnyRules::new("gomoku")?, 1)?.snapshot(Viewer::Spectator).boards[0];
    /// assert_eq!(board.name(Cell::default()).as_deref(), Some("a15"));
    /// assert_eq!(board.find("a15"), Some(Cell::default()));
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn name(&self, cell: Cell) -> Option<String> {
        let row = self.rows.get(usize::from(cell.row()))?;
        let column = self.columns.get(usize::from(cell.column()))?;
        Some(match self.naming {
            Naming::ColumnRow => format!("{column}{row}"),
            Naming::RowColumn => format!("{row}{column}"),
        })
    }

    /// The cell with a name, if it is on the board.
    pub fn find(&self, name: &str) -> Option<Cell> {
        let (letter, number) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let index = |labels: &[String], label| {
            u8::try_from(labels.iter().position(|own| own == label)?).ok()
        };
        match self.naming {
            Naming::ColumnRow => {
                Cell::new(index(&self.rows, number)?, index(&self.columns, letter)?)
            }
            Naming::RowColumn => {
                Cell::new(index(&self.rows, letter)?, index(&self.columns, number)?)
            }
        }
    }

    /// The piece that has a cell, if the viewer may see it.
    pub fn piece_at(&self, cell: Cell) -> Option<&Piece> {
        let name = self.name(cell)?;
        self.pieces.iter().find(|piece| piece.cells.contains(&name))
    }

    /// What is on a cell, if it is on the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(usize::from(cell.row()))?.get(usize::from(cell.column())).copied()
    }
}

fn letters(first: u8, count: u8) -> Vec<String> {
    texts((0..count).map(|at| char::from(first + at)))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ok(size) = Size::new(self.columns.len(), self.rows.len()) else { return Ok(()) };
        self.title.iter().try_for_each(|title| writeln!(f, "{title}"))?;
        grid_core::text::picture(
            f,
            size,
            |column| &self.columns[usize::from(column)],
            |row| &self.rows[usize::from(row)],
            |cell| match (self.get(cell), self.piece_at(cell)) {
                (Some(Mark::Piece), Some(piece)) => {
                    ['#', '%', '@', '&', '$'][piece.shade as usize % 5]
                }
                (mark, _) => mark.map_or(' ', Mark::symbol),
            },
        )
    }
}
