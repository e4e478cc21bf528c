//! The shooter's second sheet.

use super::ruleset::rows;
use super::{Coord, Impact, PlayError, Repeats, Ruleset, Shot};
use crate::CellSet;
use smallvec::SmallVec;

/// What a chart has on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Mark {
    /// Nothing.
    Unknown,
    /// Called in a salvo, and not answered yet.
    Called,
    /// Shot, and empty.
    Miss,
    /// Shot, and part of a piece.
    Hit,
    /// The shot that killed or sank a piece, or any deck of a sunk ship that is shown.
    Down,
    /// Not shot, and empty because a shown piece may not be touched.
    Water,
    /// Not shot, and part of a shown piece.
    Shown,
}

/// Shots and their answers, in order, with the cells of any salvo that is being called.
///
/// A chart holds no secret. It can be filled in by hand, and takes answers on trust: where they
/// contradict each other, no layout agrees with it. `Display` writes the shots as
/// [`Chart::parse`] reads them, and `{:#}` draws the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chart<R: Ruleset> {
    rules: R,
    shots: SmallVec<[Shot<R>; 128]>,
    called: SmallVec<[Coord; 16]>,
    pub(super) fired: CellSet<Coord>,
    hits: CellSet<Coord>,
    downs: CellSet<Coord>,
    shown: CellSet<Coord>,
    pieces_left: usize,
}

impl<R: Ruleset> Chart<R> {
    /// A blank chart.
    pub fn new(rules: &R) -> Self {
        let none = CellSet::new();
        Self {
            rules: *rules,
            shots: SmallVec::new(),
            called: SmallVec::new(),
            fired: none,
            hits: none,
            downs: none,
            shown: none,
            pieces_left: rules.lengths().count(),
        }
    }

    /// The rules.
    pub const fn rules(&self) -> &R {
        &self.rules
    }

    /// The answered shots, in order, wasted ones included.
    pub fn shots(&self) -> &[Shot<R>] {
        &self.shots
    }

    /// The cells that are called and not answered yet, in order.
    pub fn called(&self) -> &[Coord] {
        &self.called
    }

    /// The number of pieces that are not down.
    pub const fn pieces_left(&self) -> usize {
        self.pieces_left
    }

    /// The length of each piece that is not known to be down, longest first.
    pub fn remaining(&self) -> impl Iterator<Item = usize> {
        let mut lengths: SmallVec<[usize; 16]> = self.rules.lengths().collect();
        let mut seen = CellSet::new();
        for shot in &self.shots {
            if shot.impact() == Impact::Down && !seen.contains(shot.at) {
                let shown = shot.shown.map(|piece| self.rules.length(piece));
                let alike = lengths.first().copied().filter(|it| Some(it) == lengths.last());
                let length = R::told_length(shot.answer).or(shown).or(alike);
                if let Some(index) = lengths.iter().position(|&it| Some(it) == length) {
                    lengths.remove(index);
                }
            }
            seen.insert(shot.at);
        }
        lengths.into_iter()
    }

    /// The mark on a cell.
    pub fn get(&self, at: Coord) -> Mark {
        let beside_shown =
            || self.rules.touching().kept_clear(at).any(|it| self.shown.contains(it));
        match at {
            _ if self.downs.contains(at) => Mark::Down,
            _ if self.hits.contains(at) => Mark::Hit,
            _ if self.fired.contains(at) => Mark::Miss,
            _ if self.called.contains(&at) => Mark::Called,
            _ if self.shown.contains(at) => Mark::Shown,
            _ if beside_shown() => Mark::Water,
            _ => Mark::Unknown,
        }
    }

    /// Each cell with its mark, row by row.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (Coord, Mark)>> {
        rows(self.rules.size(), |at| self.get(at))
    }

    /// The cells that are neither shot nor called.
    #[inline]
    pub fn open(&self) -> CellSet<Coord> {
        self.uncalled() - self.fired
    }

    #[inline]
    fn uncalled(&self) -> CellSet<Coord> {
        let mut cells = CellSet::full(self.rules.size());
        self.called.iter().for_each(|&at| cells.remove(at));
        cells
    }

    /// The cells that [`check`](Self::check) accepts.
    #[inline]
    pub(super) fn legal(&self) -> CellSet<Coord> {
        if self.rules.repeats() == Repeats::Refused { self.open() } else { self.uncalled() }
    }

    /// Says whether the rules allow a shot at the cell.
    #[inline]
    pub fn check(&self, at: Coord) -> Result<(), PlayError> {
        if !self.rules.size().contains(at.into()) {
            Err(PlayError::OffBoard(at))
        } else if self.called.contains(&at) {
            Err(PlayError::AlreadyCalled(at))
        } else if self.rules.repeats() == Repeats::Refused && self.fired.contains(at) {
            Err(PlayError::AlreadyShot(at))
        } else {
            Ok(())
        }
    }

    /// Marks a cell as called, until its answer is recorded.
    #[inline]
    pub fn call(&mut self, at: Coord) -> Result<(), PlayError> {
        self.check(at).map(|()| self.called.push(at))
    }

    /// Writes down an answer, and works out the piece that it shows if that is evident.
    ///
    /// Only a cell off the sheet is refused. A second answer for a cell changes no mark.
    #[inline]
    pub fn record(&mut self, mut shot: Shot<R>) -> Result<(), PlayError> {
        let at = shot.at;
        if !self.rules.size().contains(at.into()) {
            return Err(PlayError::OffBoard(at));
        }
        shot.shown = shot.shown.map(|piece| self.rules.normal(piece));
        self.called.retain(|other| *other != at);
        if !self.fired.contains(at) {
            self.fired.insert(at);
            if matches!(shot.impact(), Impact::Hit | Impact::Down) {
                self.hits.insert(at);
            }
            if shot.impact() == Impact::Down {
                shot.shown = shot.shown.or_else(|| self.rules.evident_piece(at, &self.hits));
                self.bring_down(at, shot.shown);
            }
        }
        self.shots.push(shot);
        Ok(())
    }

    fn bring_down(&mut self, at: Coord, shown: Option<R::Piece>) {
        self.pieces_left = self.pieces_left.saturating_sub(1);
        self.downs.insert(at);
        if let Some(piece) = shown {
            self.shown.extend(self.rules.cells(piece));
            if self.rules.head(piece).is_none() {
                self.downs.extend(self.rules.cells(piece).filter(|&it| self.hits.contains(it)));
            }
        }
    }
}
