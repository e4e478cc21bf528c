//! Placing pieces by hand.

use super::layout::Pieces;
use super::ruleset::{fits, placements, rows};
use super::{Coord, DrawError, Layout, PlaceError, Ruleset, Sampler};
use crate::{Budget, CellSet, Generator};

/// A layout in the making. It holds only legally placed pieces, and can be stored half-finished.
///
/// `Display` draws the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Builder<R: Ruleset> {
    rules: R,
    pieces: Pieces<R>,
    pub(super) taken: CellSet<Coord>,
}

impl<R: Ruleset> Builder<R> {
    /// An empty sheet.
    pub fn new(rules: &R) -> Self {
        Self { rules: *rules, pieces: Pieces::<R>::new(), taken: CellSet::new() }
    }

    pub(super) fn with_pieces(
        rules: &R,
        pieces: impl IntoIterator<Item = R::Piece>,
    ) -> Result<Self, PlaceError> {
        let mut builder = Self::new(rules);
        pieces.into_iter().try_for_each(|piece| builder.place(piece))?;
        Ok(builder)
    }

    /// The rules.
    pub const fn rules(&self) -> &R {
        &self.rules
    }

    /// The pieces so far, in the order placed.
    pub fn pieces(&self) -> &[R::Piece] {
        &self.pieces
    }

    /// The piece on a cell.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Rules};
    /// let mut builder = Builder::new(&Rules::BEGINNER);
    /// builder.place("A1-A4".parse()?)?;
    /// assert_eq!(builder.get("A2".parse()?), Some("A1-A4".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn get(&self, at: Coord) -> Option<R::Piece> {
        self.pieces.iter().copied().find(|&piece| self.rules.covers(piece, at))
    }

    /// Each cell with the piece on it, row by row.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (Coord, Option<R::Piece>)>> {
        rows(self.rules.size(), |at| self.get(at))
    }

    /// The length of each piece that is still to be placed, longest first.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Rules};
    /// let mut builder = Builder::new(&Rules::BEGINNER);
    /// builder.place("A1-A4".parse()?)?;
    /// assert!(builder.remaining().eq([1, 1, 1, 1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remaining(&self) -> impl Iterator<Item = usize> {
        let mut placed = self.pieces.clone();
        self.rules.lengths().filter(move |&length| {
            let found = placed.iter().position(|&piece| self.rules.length(piece) == length);
            found.map(|index| placed.swap_remove(index)).is_none()
        })
    }

    /// Says whether [`place`](Self::place) would accept the piece.
    ///
    /// # Errors
    /// When no such piece is left, or it runs off the sheet, overlaps another or is too near one.
    pub fn check(&self, piece: R::Piece) -> Result<(), PlaceError> {
        let rules = &self.rules;
        self.check_length(rules.length(piece))?;
        if !fits(rules, piece) {
            return Err(PlaceError::OffBoard);
        }
        if let Some(at) = rules.cells(piece).find(|&at| self.taken.contains(at)) {
            return Err(PlaceError::Overlaps(at));
        }
        let mut near = rules.cells(piece).flat_map(|at| rules.touching().kept_clear(at));
        near.find(|&at| self.taken.contains(at)).map_or(Ok(()), |at| Err(PlaceError::Touches(at)))
    }

    pub(super) fn check_length(&self, length: usize) -> Result<(), PlaceError> {
        let placed =
            self.pieces.iter().filter(|&&other| self.rules.length(other) == length).count();
        let wanted = self.rules.lengths().filter(|&other| other == length).count();
        if placed < wanted { Ok(()) } else { Err(PlaceError::NoneLeft(length)) }
    }

    /// Adds a piece. A refusal changes nothing.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, PlaceError, Rules};
    /// let mut builder = Builder::new(&Rules::BEGINNER);
    /// builder.place("A1-A4".parse()?)?;
    /// assert_eq!(builder.place("A2".parse()?), Err(PlaceError::Overlaps("A2".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When no such piece is left, or it runs off the sheet, overlaps another or is too near one.
    pub fn place(&mut self, piece: R::Piece) -> Result<(), PlaceError> {
        self.check(piece)?;
        self.taken.extend(self.rules.cells(piece));
        self.pieces.push(self.rules.normal(piece));
        Ok(())
    }

    /// Takes away the piece on a cell, and returns it.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Rules};
    /// let mut builder = Builder::new(&Rules::BEGINNER);
    /// builder.place("A1-A4".parse()?)?;
    /// assert_eq!(builder.remove("A3".parse()?), Some("A1-A4".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove(&mut self, at: Coord) -> Option<R::Piece> {
        let piece = self.get(at)?;
        self.pieces.retain(|other| *other != piece);
        self.rules.cells(piece).for_each(|cell| self.taken.remove(cell));
        Some(piece)
    }

    /// Every piece of a length that may be placed now, by anchor row by row.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Rules};
    /// assert_eq!(Builder::new(&Rules::RUSSIAN).legal_placements(4).count(), 140);
    /// ```
    pub fn legal_placements(&self, length: usize) -> impl Iterator<Item = R::Piece> {
        placements(&self.rules, length).filter(|&piece| self.check(piece).is_ok())
    }

    /// The layout, once every piece is placed.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, PlaceError, Rules};
    /// let mut builder = Builder::new(&Rules::BEGINNER);
    /// builder.place("A1-A4".parse()?)?;
    /// assert_eq!(builder.finish(), Err(PlaceError::Unfinished(4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When some piece is not placed.
    pub fn finish(&self) -> Result<Layout<R>, PlaceError> {
        match self.remaining().count() {
            0 => Ok(Layout::assemble(&self.rules, self.pieces.iter().copied())),
            left => Err(PlaceError::Unfinished(left)),
        }
    }

    /// Draws one of the layouts that keep the pieces placed so far, each equally likely.
    ///
    /// ```
    /// # use sea_battle_rules::{Builder, Generator, Rules};
    /// let mut builder = Builder::new(&Rules::BEGINNER);
    /// builder.place("A1-A4".parse()?)?;
    /// assert_eq!(builder.complete(&mut Generator::new(1))?.pieces()[0], builder.pieces()[0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the other pieces have no room, or the budget ends first.
    pub fn complete(&self, generator: &mut Generator) -> Result<Layout<R>, DrawError> {
        self.complete_within(generator, &mut Budget::default())
    }

    /// Like [`Self::complete`], under a budget.
    ///
    /// # Errors
    /// When the other pieces have no room, or the budget ends first.
    pub fn complete_within(
        &self,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Layout<R>, DrawError> {
        Sampler::around(&self.rules, &[], &self.pieces).draw_within(generator, budget)
    }
}

/// A finished sheet, to be changed.
impl<R: Ruleset> From<&Layout<R>> for Builder<R> {
    fn from(layout: &Layout<R>) -> Self {
        let (rules, pieces) = (*layout.rules(), layout.pieces());
        let taken = pieces.iter().flat_map(|&piece| rules.cells(piece)).collect();
        Self { rules, pieces: pieces.into(), taken }
    }
}
