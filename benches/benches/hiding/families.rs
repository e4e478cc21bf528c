//! The ways in which people hide.

use grid_core::Generator;
use grid_core::hidden::{Builder, Coord, Layout, Ruleset};
use hiding_trainer::turned;

/// A part of a 10×10 sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    Anywhere,
    /// A ship lies along the border, and a plane has its wing or its tail there.
    Border,
    /// No cell is on the border.
    Inside,
    /// The fewest rows along one edge that hold two rows of ships, or two planes side by side.
    Rows,
    /// The smallest square in a corner that holds them with ease.
    Corner,
    /// As `Border`, on the top and the bottom edge alone.
    OppositeEdges,
}

/// Where the long pieces go, and where the shortest do. Of alike planes, one counts as shortest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Family(pub Zone, pub Zone);

impl Family {
    pub fn all() -> impl Iterator<Item = Self> {
        use Zone::*;
        let longer = [Anywhere, Border, Rows, Corner, OppositeEdges, Inside].into_iter();
        longer.flat_map(|longer| [Inside, Border, Anywhere].map(|shortest| Self(longer, shortest)))
    }

    pub fn name(self) -> String {
        format!("{:?}, shortest {:?}", self.0, self.1)
    }

    /// Places the pieces one by one, with the zones turned any way round, and starts again at a
    /// dead end.
    pub fn draw<R: Ruleset>(self, rules: &R, generator: &mut Generator) -> Layout<R> {
        let lengths: Vec<usize> = rules.lengths().collect();
        let longer = lengths.iter().filter(|&length| Some(length) != lengths.last()).count();
        let longer = if longer == 0 { lengths.len() - 1 } else { longer };
        let (blank, turn) = (Builder::new(rules), generator.below(8));
        let places: Vec<Vec<R::Piece>> = (lengths.iter().enumerate())
            .map(|(index, &length)| {
                let zone = if index < longer { self.0 } else { self.1 };
                let all = blank.legal_placements(length);
                all.filter(|&piece| zone.holds(rules, piece, turn)).collect()
            })
            .collect();
        loop {
            let mut builder = blank.clone();
            let mut place = |places: &Vec<R::Piece>| {
                let legal = places.iter().filter(|&&piece| builder.check(piece).is_ok());
                let piece = generator.pick(legal.copied().collect::<Vec<_>>());
                piece.is_some_and(|piece| builder.place(piece).is_ok())
            };
            if places.iter().all(&mut place) {
                return builder.finish().unwrap();
            }
        }
    }
}

impl Zone {
    fn holds<R: Ruleset>(self, rules: &R, piece: R::Piece, turn: u32) -> bool {
        let cells: Vec<[u8; 2]> = rules.cells(piece).map(|at| turned(at, turn)).collect();
        let (rows, corner, along) = match rules.head(piece) {
            Some(_) => (5, 7, 3),
            None if rules.shows_pieces() => (3, 6, cells.len()),
            None => (2, 5, cells.len()),
        };
        let is_edge = |line: &u8| [0, 9].contains(line);
        let on_border = cells.iter().filter(|cell| cell.iter().any(is_edge)).count();
        match self {
            Self::Anywhere => true,
            Self::Border => on_border >= along,
            Self::Inside => on_border == 0,
            Self::Rows => cells.iter().all(|&[row, _]| row < rows),
            Self::Corner => cells.iter().flatten().all(|&line| line < corner),
            Self::OppositeEdges => cells.iter().filter(|[row, _]| is_edge(row)).count() >= along,
        }
    }
}

/// The layout under any of the eight symmetries.
pub fn turn_layout<R: Ruleset>(layout: &Layout<R>, generator: &mut Generator) -> Layout<R> {
    let (rules, turn) = (layout.rules(), generator.below(8));
    let turn = |at| turned(at, turn);
    let turn = |at| Coord::new(turn(at)[0], turn(at)[1]).unwrap();
    let pieces = layout.pieces().iter().map(|&piece| {
        let cells = || rules.cells(piece).map(turn);
        let mut near = cells().flat_map(|anchor| rules.pieces_at(rules.length(piece), anchor));
        near.find(|&other| cells().all(|at| rules.covers(other, at))).unwrap()
    });
    Layout::new(rules, pieces).unwrap()
}
