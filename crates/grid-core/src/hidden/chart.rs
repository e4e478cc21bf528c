//! The shooter's second sheet.

#[cfg(target_has_atomic = "ptr")]
use super::log::Log;
use super::ruleset::rows;
use super::{Coord, Impact, PlayError, Repeats, Ruleset, Shot};
use crate::CellSet;
use smallvec::SmallVec;

/// Without atomics, clones share nothing.
#[cfg(not(target_has_atomic = "ptr"))]
type Log<T> = SmallVec<[T; 128]>;

/// What a chart has on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum CellState {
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
    shots: Log<Shot<R>>,
    called: SmallVec<[Coord; 16]>,
    pub(super) fired: CellSet<Coord>,
    pub(super) hits: CellSet<Coord>,
    pub(super) downs: CellSet<Coord>,
    pub(super) shown: CellSet<Coord>,
    /// The first shot at each cell that was answered as bringing a piece down.
    pub(super) felled: SmallVec<[Shot<R>; 10]>,
    pieces_left: usize,
}

impl<R: Ruleset> Chart<R> {
    /// A blank chart.
    pub fn new(rules: &R) -> Self {
        let none = CellSet::new();
        Self {
            rules: *rules,
            shots: Log::new(),
            called: SmallVec::new(),
            fired: none,
            hits: none,
            downs: none,
            shown: none,
            felled: SmallVec::new(),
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

    /// The number of pieces that are not down. An answer that names a length which is not left
    /// brings none down.
    pub const fn pieces_left(&self) -> usize {
        self.pieces_left
    }

    /// The length of each piece that is not known to be down, longest first.
    ///
    /// They are as many as [`pieces_left`](Self::pieces_left), unless an answer written by hand
    /// leaves open which of several lengths went down.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Rules};
    /// let chart = Chart::parse(&Rules::AMERICAN, "A1=hit A2=hit A3=sunk3")?;
    /// assert!(chart.remaining().eq([5, 4, 3, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remaining(&self) -> impl Iterator<Item = usize> {
        let mut lengths: SmallVec<[usize; 16]> = self.rules.lengths().collect();
        for down in self.lengths_down() {
            if let Some(index) = lengths.iter().position(|&length| length == down) {
                lengths.remove(index);
            }
        }
        if self.pieces_left == 0 || lengths.first() == lengths.last() {
            lengths.truncate(self.pieces_left);
        }
        lengths.into_iter()
    }

    fn length_down(&self, shot: &Shot<R>) -> Option<usize> {
        R::told_length(shot.answer).or(shot.shown.map(|piece| self.rules.length(piece)))
    }

    fn lengths_down(&self) -> impl Iterator<Item = usize> {
        self.felled.iter().filter_map(|shot| self.length_down(shot))
    }

    /// The pieces that were shown as they went down, in that order.
    pub fn shown(&self) -> impl Iterator<Item = R::Piece> {
        self.felled.iter().filter_map(|shot| shot.shown)
    }

    /// The shown piece that has a cell.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Rules};
    /// let chart = Chart::parse(&Rules::RUSSIAN, "A1=hit A2=sunk")?;
    /// assert_eq!(chart.piece_at("A1".parse()?), Some("A1-A2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_at(&self, at: Coord) -> Option<R::Piece> {
        self.shown().find(|&piece| self.rules.covers(piece, at))
    }

    /// The cells that are not shot and that the touching rule keeps empty: those marked
    /// [`CellState::Water`], and those that a hit rules out before its piece is down.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Rules};
    /// let chart = Chart::parse(&Rules::RUSSIAN, "A1=hit")?;
    /// assert!(chart.known_water().iter().eq(["B2".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn known_water(&self) -> CellSet<Coord> {
        let rings = self.shown.iter().flat_map(|at| self.rules.touching().kept_clear(at));
        let around_hits = self.hits.iter().map(|at| self.rules.water_around_hit(at));
        let water = around_hits.fold(rings.collect(), |all: CellSet<Coord>, more| all | more);
        (water & CellSet::full(self.rules.size())) - self.fired - self.shown
    }

    /// What the first shot at a cell was told, without a look through the shots.
    #[inline]
    pub(super) fn first_told(&self, at: Coord) -> Option<Shot<R>> {
        let plain = || Shot::new(at, if self.hits.contains(at) { R::HIT } else { R::MISS });
        let felled = || self.felled.iter().copied().find(|shot| shot.at == at);
        self.fired.contains(at).then(|| felled().unwrap_or_else(plain))
    }

    /// The mark on a cell.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, CellState, Rules};
    /// let chart = Chart::parse(&Rules::RUSSIAN, "A1=sunk")?;
    /// assert_eq!((chart.get("A1".parse()?), chart.get("A2".parse()?)), (CellState::Down, CellState::Water));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn get(&self, at: Coord) -> CellState {
        let beside_shown =
            || self.rules.touching().kept_clear(at).any(|near| self.shown.contains(near));
        match at {
            _ if self.downs.contains(at) => CellState::Down,
            _ if self.hits.contains(at) => CellState::Hit,
            _ if self.fired.contains(at) => CellState::Miss,
            _ if self.called.contains(&at) => CellState::Called,
            _ if self.shown.contains(at) => CellState::Shown,
            _ if beside_shown() => CellState::Water,
            _ => CellState::Unknown,
        }
    }

    /// Each cell with its mark, row by row.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, CellState, Rules};
    /// let chart = Chart::parse(&Rules::RUSSIAN, "A1=miss")?;
    /// let marks: Vec<Vec<CellState>> = chart.rows().map(|row| row.map(|(_, mark)| mark).collect()).collect();
    /// assert_eq!(marks[0][..2], [CellState::Miss, CellState::Unknown]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (Coord, CellState)>> {
        rows(self.rules.size(), |at| self.get(at))
    }

    /// The cells that are neither shot nor called.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Rules};
    /// assert_eq!(Chart::parse(&Rules::SALVO, "A1=miss A2=?")?.open().len(), 98);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// # Errors
    /// When the cell is off the sheet, is called already, or is shot and the rules refuse repeats.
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
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Rules};
    /// let mut chart = Chart::new(&Rules::SALVO);
    /// chart.call("B2".parse()?)?;
    /// assert_eq!(chart.to_string(), "B2=?");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the cell is off the sheet, is called already, or is shot and the rules refuse repeats.
    #[inline]
    pub fn call(&mut self, at: Coord) -> Result<(), PlayError> {
        self.check(at).map(|()| self.called.push(at))
    }

    /// Writes down an answer, and works out the piece that it shows if that is evident.
    ///
    /// A second answer for a cell changes no mark.
    ///
    /// ```
    /// # use sea_battle_rules::{Answer, Chart, Rules, Shot};
    /// let mut chart = Chart::new(&Rules::SALVO);
    /// chart.record(Shot::new("B2".parse()?, Answer::Hit))?;
    /// assert_eq!(chart.to_string(), "B2=hit");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the cell is off the sheet. Any answer is taken on trust.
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
                self.bring_down(shot);
            }
        }
        self.shots.push(shot);
        Ok(())
    }

    fn bring_down(&mut self, shot: Shot<R>) {
        let was_left = self.length_down(&shot).is_none_or(|length| {
            let is_alike = |&other: &usize| other == length;
            self.lengths_down().filter(is_alike).count()
                < self.rules.lengths().filter(is_alike).count()
        });
        self.pieces_left = self.pieces_left.saturating_sub(was_left.into());
        self.felled.push(shot);
        self.downs.insert(shot.at);
        if let Some(piece) = shot.shown {
            self.shown.extend(self.rules.cells(piece));
            if self.rules.head(piece).is_none() {
                self.downs.extend(self.rules.cells(piece).filter(|&deck| self.hits.contains(deck)));
            }
        }
    }
}
